/* Looks kinds up in the list of kinds/kinds.c. */
#include "kind.h"

#include "text.h"

#include <stdio.h>
#include <string.h>

size_t carom_kind_get_index(const CaromKindClass *kind)
{
    size_t index = 0;
    while (carom_kinds[index] != kind)
        index++;
    return index;
}

const CaromKindClass *carom_kind_from_name(const char *name)
{
    for (size_t i = 0; i < carom_kind_count; i++)
        if (carom_text_is_word(name, carom_kinds[i]->name))
            return carom_kinds[i];
    return NULL;
}

bool carom_kind_takes_shape(const CaromKindClass *kind, CaromShapeType type, bool closed)
{
    return kind->shapes & CAROM_SHAPE_BIT(type) &&
           (type != CAROM_SHAPE_PATH || kind->closed == closed);
}

const CaromKindClass *carom_kind_from_shape(CaromRole role, CaromShapeType type, bool closed)
{
    for (size_t i = 0; i < carom_kind_count; i++)
        if (carom_kinds[i]->role == role && carom_kind_takes_shape(carom_kinds[i], type, closed))
            return carom_kinds[i];
    return NULL;
}

/* A translation is not trusted as a printf format. */
char *carom_kind_format_count(const char *form, size_t count, char text[CAROM_COUNT_TEXT_SIZE])
{
    const char *mark = strstr(form, "%zu");
    if (mark)
        snprintf(text, CAROM_COUNT_TEXT_SIZE, "%.*s%zu%s", (int)(mark - form), form, count,
                 mark + strlen("%zu"));
    else
        snprintf(text, CAROM_COUNT_TEXT_SIZE, "%s", form);
    return text;
}
