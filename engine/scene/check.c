/* Whether a file could hold an object or a text. */
#include "property.h"

#include "customs.h"
#include "text.h"
#include "value.h"

#include <stdio.h>

static bool refuse_character(unsigned character, char reason[CAROM_REASON_SIZE])
{
    snprintf(reason, CAROM_REASON_SIZE,
             "the text holds the character U+%04X, which a scene file cannot carry", character);
    return false;
}

bool carom_scene_check_text(const char *text, char reason[CAROM_REASON_SIZE])
{
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' && !carom_char_is_space(*text))
            return refuse_character((unsigned char)*text, reason);
        if (text[0] == '\xef' && text[1] == '\xbf' && (text[2] == '\xbe' || text[2] == '\xbf'))
            return refuse_character(text[2] == '\xbe' ? 0xfffe : 0xffff, reason);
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
    unsigned needed =
        carom_object_get_kind(draft)->closed && !carom_object_is_curved(draft) ? 3 : 2;
    if (distinct < needed)
        snprintf(reason, CAROM_REASON_SIZE, "a %s needs at least %u different points, not %u",
                 carom_object_get_kind(draft)->name, needed, (unsigned)distinct);
    return distinct >= needed;
}

static bool check_bulges(const CaromObject *draft, char reason[CAROM_REASON_SIZE])
{
    CaromShape shape = carom_object_get_shape(draft);
    for (uint32_t i = 0; i < draft->bulge_count && i < carom_shape_get_edge_count(&shape); i++) {
        CaromEdge edge = carom_shape_get_edge(&shape, i);
        double depth = fabs(edge.bulge) * vec_distance(edge.from, edge.to) / 2;
        if (!(fabs(edge.bulge) <= CAROM_MAX_MAGNITUDE && depth <= CAROM_MAX_MAGNITUDE)) {
            char text[CAROM_VALUE_TEXT_SIZE];
            snprintf(reason, CAROM_REASON_SIZE,
                     "bulges holds %s, which is out of range: a bulge, and its arc's distance "
                     "from the chord, may be up to 1e9",
                     carom_number_format(edge.bulge, text));
            return false;
        }
    }
    return true;
}

static bool check_value(const CaromProperty *row, const CaromObject *draft,
                        char reason[CAROM_REASON_SIZE])
{
    switch (row->type) {
    case CAROM_PROPERTY_TEXT:
        if (!row->required || *carom_value_get_text(row, draft))
            return carom_scene_check_text(carom_value_get_text(row, draft), reason);
        snprintf(reason, CAROM_REASON_SIZE, "\"%s\" cannot be empty", row->key);
        return false;
    case CAROM_PROPERTY_POINTS:
        return check_points(draft, reason);
    case CAROM_PROPERTY_BULGES:
        return check_bulges(draft, reason);
    case CAROM_PROPERTY_REFERENCE:
        if (!row->required || carom_value_get_reference(row, draft) != CAROM_NO_KEY)
            return true;
        snprintf(reason, CAROM_REASON_SIZE, "\"%s\" must name an object", row->key);
        return false;
    default:
        return carom_property_check(row, carom_property_get(row, draft), reason);
    }
}

bool carom_object_check(const CaromObject *draft, char reason[CAROM_REASON_SIZE])
{
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    for (size_t i = 0, count = carom_object_list_properties(draft, rows); i < count; i++)
        if (!check_value(rows[i], draft, reason))
            return false;
    for (uint32_t i = 0; i < draft->custom_count; i++)
        if (!carom_custom_check(&draft->customs[i], reason))
            return false;
    const CaromKindClass *kind = carom_object_get_kind(draft);
    return !kind->check || kind->check(draft, reason);
}
