/* Packs custom properties and other text into the block of the object or scene that owns them. */
#ifndef CAROM_CUSTOMS_H
#define CAROM_CUSTOMS_H

#include "object.h"

/* Bytes that the array and its strings take. */
size_t carom_customs_measure(const CaromCustom *customs, uint32_t count);

/* These copy to `*cursor` and move it on. The array comes first, so it needs an aligned cursor. */
const CaromCustom *carom_customs_pack(char **cursor, const CaromCustom *customs, uint32_t count);
const char *carom_customs_pack_text(char **cursor, const char *text);

#endif
