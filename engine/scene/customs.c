/* Checks, compares, measures and copies custom properties. */
#include "customs.h"

#include "kinds/rows.h"
#include "text.h"

#include <float.h>
#include <stdio.h>
#include <string.h>

const char *const carom_custom_type_names[] = {N_("text"),  N_("number"), N_("flag"),
                                               N_("color"), N_("object"), NULL};

bool carom_custom_parse_type(const char *name, CaromCustomType *type,
                             char reason[CAROM_REASON_SIZE])
{
    static const CaromProperty row = {
        .key = "type", .type = CAROM_PROPERTY_CHOICE, .choices = carom_custom_type_names};
    double value = CAROM_CUSTOM_COLOR;
    if (!carom_text_is_word(name, "colour") && !carom_property_parse(&row, name, &value, reason))
        return false;
    *type = (CaromCustomType)value;
    return true;
}

/* A row that reads the value, named after the property for the sake of messages. */
static bool get_row(const CaromCustom *custom, CaromProperty *row)
{
    *row = (CaromProperty){.key = custom->name, .min = -DBL_MAX, .max = DBL_MAX};
    if (custom->type == CAROM_CUSTOM_FLAG)
        row->type = CAROM_PROPERTY_BOOL;
    else if (custom->type == CAROM_CUSTOM_COLOR)
        row->type = CAROM_PROPERTY_COLOR;
    return custom->type != CAROM_CUSTOM_TEXT && custom->type != CAROM_CUSTOM_OBJECT;
}

bool carom_custom_normalise(CaromCustom *custom, char text[CAROM_VALUE_TEXT_SIZE],
                            char reason[CAROM_REASON_SIZE])
{
    CaromProperty row;
    char name[CAROM_EXCERPT_SIZE];
    double value;
    if (!get_row(custom, &row))
        return true;
    row.key = carom_text_excerpt(custom->name, name);
    if (!carom_property_parse(&row, custom->value, &value, reason))
        return false;
    custom->value = carom_property_format(&row, value, text);
    return true;
}

bool carom_custom_check(const CaromCustom *custom, char reason[CAROM_REASON_SIZE])
{
    CaromCustom normal = *custom;
    char text[CAROM_VALUE_TEXT_SIZE], name[CAROM_EXCERPT_SIZE];
    if (!carom_scene_check_text(custom->name, reason) ||
        !carom_scene_check_text(custom->value, reason) ||
        !carom_custom_normalise(&normal, text, reason))
        return false;
    if (normal.value == custom->value || strcmp(normal.value, custom->value) == 0)
        return true;
    snprintf(reason, CAROM_REASON_SIZE, "the value of \"%s\" must be written %s",
             carom_text_excerpt(custom->name, name), text);
    return false;
}

double carom_custom_get_number(const CaromCustom *custom)
{
    CaromProperty row;
    char reason[CAROM_REASON_SIZE];
    double value;
    return get_row(custom, &row) && carom_property_parse(&row, custom->value, &value, reason)
               ? value
               : 0;
}

bool carom_customs_equal(const CaromCustom *a, const CaromCustom *b, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (a[i].type != b[i].type || strcmp(a[i].name, b[i].name) != 0 ||
            strcmp(a[i].value, b[i].value) != 0)
            return false;
    return true;
}

size_t carom_customs_measure(const CaromCustom *customs, uint32_t count)
{
    size_t size = count * sizeof *customs;
    for (uint32_t i = 0; i < count; i++)
        size += strlen(customs[i].name) + strlen(customs[i].value) + 2;
    return size;
}

const char *carom_customs_pack_text(char **cursor, const char *text)
{
    size_t size = strlen(text) + 1;
    const char *copy = memcpy(*cursor, text, size);
    *cursor += size;
    return copy;
}

const CaromCustom *carom_customs_pack(char **cursor, const CaromCustom *customs, uint32_t count)
{
    CaromCustom *copies = (CaromCustom *)*cursor;
    *cursor += count * sizeof *copies;
    for (uint32_t i = 0; i < count; i++) {
        copies[i].name = carom_customs_pack_text(cursor, customs[i].name);
        copies[i].value = carom_customs_pack_text(cursor, customs[i].value);
        copies[i].type = customs[i].type;
    }
    return count > 0 ? copies : NULL;
}
