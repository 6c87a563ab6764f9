/* The types of custom properties, and packing them into the block of their object or scene. */
#ifndef CAROM_CUSTOMS_H
#define CAROM_CUSTOMS_H

#include "property.h"

/* By CaromCustomType, as a file spells them, ending in NULL. */
extern const char *const carom_custom_type_names[];

bool carom_custom_parse_type(const char *name, CaromCustomType *type,
                             char reason[CAROM_REASON_SIZE]);

/* Gives a number, flag or colour its one spelling, which the property then borrows from `text`.
 * False if the value does not suit the type. */
bool carom_custom_normalise(CaromCustom *custom, char text[CAROM_VALUE_TEXT_SIZE],
                            char reason[CAROM_REASON_SIZE]);

/* Whether a file could hold it as it is. */
bool carom_custom_check(const CaromCustom *custom, char reason[CAROM_REASON_SIZE]);

/* A number's value, 1 or 0 for a flag, and 0xRRGGBB for a colour. Otherwise 0. */
double carom_custom_get_number(const CaromCustom *custom);

bool carom_customs_equal(const CaromCustom *a, const CaromCustom *b, uint32_t count);

/* Bytes that the array and its strings take. */
size_t carom_customs_measure(const CaromCustom *customs, uint32_t count);

/* These copy to `*cursor` and move it on. The array comes first, so it needs an aligned cursor. */
const CaromCustom *carom_customs_pack(char **cursor, const CaromCustom *customs, uint32_t count);
const char *carom_customs_pack_text(char **cursor, const char *text);

#endif
