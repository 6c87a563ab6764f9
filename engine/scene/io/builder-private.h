/* What builder.c and builder-finish.c share. */
#ifndef CAROM_BUILDER_PRIVATE_H
#define CAROM_BUILDER_PRIVATE_H

#include "builder.h"

/* A reference may name an object that stands later in the file. */
typedef struct {
    CaromKey owner;
    const CaromProperty *row;
    size_t line;
    size_t id_offset; /* Into `link_ids`. */
} CaromPendingLink;

/* These fail the builder when they return false. */
bool carom_builder_check_memory(CaromBuilder *builder, bool is_enough);
bool carom_builder_check_text(CaromBuilder *builder, const char *text);

/* Borrowed until the list next grows. */
const CaromCustom *carom_custom_list_get(CaromCustomList *list);

/* Files of earlier versions used some later names for their own ends, and opened with a warning. */
bool carom_builder_tolerates(const CaromBuilder *builder, const CaromObject *owner,
                             const CaromProperty *row);

#endif
