/* Whether a file could hold an object or a text. */
#include "property.h"

#include "text.h"

#include <stdio.h>

bool carom_scene_check_text(const char *text, char reason[CAROM_REASON_SIZE])
{
    while (*text) {
        uint32_t character;
        size_t length = carom_text_decode(text, &character);
        if (length == 0) {
            snprintf(reason, CAROM_REASON_SIZE, "the text is not valid UTF-8");
            return false;
        }
        if ((character < ' ' && !carom_char_is_space(*text)) || character == 0xfffe ||
            character == 0xffff) {
            snprintf(reason, CAROM_REASON_SIZE,
                     "the text holds the character U+%04X, which a scene file cannot carry",
                     (unsigned)character);
            return false;
        }
        text += length;
    }
    return true;
}

static bool check_points(const CaromObject *draft, char reason[CAROM_REASON_SIZE])
{
    uint32_t distinct = 0;
    for (uint32_t i = 0; i < draft->point_count; i++) {
        CaromVec point = draft->points[i];
        double worst = fabs(point.x) <= CAROM_MAX_MAGNITUDE ? point.y : point.x;
        if (!(fabs(worst) <= CAROM_MAX_MAGNITUDE)) {
            char text[CAROM_VALUE_TEXT_SIZE];
            snprintf(reason, CAROM_REASON_SIZE,
                     "points holds %s, which is out of range: use numbers from -1e9 to 1e9",
                     carom_number_format(worst, text));
            return false;
        }
        distinct += !carom_object_repeats_point(draft, i);
    }
    unsigned needed = draft->kind == CAROM_POLYGON ? 3 : 2;
    if (distinct < needed)
        snprintf(reason, CAROM_REASON_SIZE, "a %s needs at least %u different points, not %u",
                 carom_kind_get_name(draft->kind), needed, (unsigned)distinct);
    return distinct >= needed;
}

bool carom_object_check(const CaromObject *draft, char reason[CAROM_REASON_SIZE])
{
    for (size_t i = 0; i < carom_object_properties.count; i++) {
        const CaromProperty *property = &carom_object_properties.rows[i];
        if (carom_property_applies(property, draft) &&
            !carom_property_check(property, carom_property_get(property, draft), reason))
            return false;
    }
    if (carom_kind_is_outline(draft->kind) && !check_points(draft, reason))
        return false;
    for (uint32_t i = 0; i < draft->custom_count; i++)
        if (!carom_scene_check_text(draft->customs[i].name, reason) ||
            !carom_scene_check_text(draft->customs[i].value, reason))
            return false;
    return !draft->id || carom_scene_check_text(draft->id, reason);
}
