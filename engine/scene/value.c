/* Compares, copies, formats and parses an object's values, whatever their type. */
#include "value.h"

#include "joint.h"
#include "kinds/rows.h"
#include "links.h"
#include "points.h"

#include <string.h>

static bool points_equal(const CaromObject *a, const CaromObject *b)
{
    if (a->point_count != b->point_count)
        return false;
    for (uint32_t i = 0; i < a->point_count; i++)
        if (!vec_equal(a->points[i], b->points[i]))
            return false;
    return true;
}

static bool bulges_equal(const CaromObject *a, const CaromObject *b)
{
    for (uint32_t i = 0; i < a->bulge_count || i < b->bulge_count; i++)
        if ((i < a->bulge_count ? a->bulges[i] : 0) != (i < b->bulge_count ? b->bulges[i] : 0))
            return false;
    return true;
}

bool carom_value_equal(const CaromProperty *row, const CaromObject *a, const CaromObject *b)
{
    switch (row->type) {
    case CAROM_PROPERTY_TEXT:
        return strcmp(carom_value_get_text(row, a), carom_value_get_text(row, b)) == 0;
    case CAROM_PROPERTY_POINTS:
        return points_equal(a, b);
    case CAROM_PROPERTY_BULGES:
        return bulges_equal(a, b);
    case CAROM_PROPERTY_REFERENCE:
        return carom_value_get_reference(row, a) == carom_value_get_reference(row, b);
    default:
        return carom_property_get(row, a) == carom_property_get(row, b);
    }
}

void carom_value_copy(const CaromProperty *row, CaromObject *draft, const CaromObject *from)
{
    switch (row->type) {
    case CAROM_PROPERTY_TEXT:
        carom_value_set_text(row, draft, carom_value_get_text(row, from));
        break;
    case CAROM_PROPERTY_POINTS:
        draft->points = from->points;
        draft->point_count = from->point_count;
        break;
    case CAROM_PROPERTY_BULGES:
        draft->bulges = from->bulges;
        draft->bulge_count = from->bulge_count;
        break;
    case CAROM_PROPERTY_REFERENCE:
        carom_value_set_reference(row, draft, carom_value_get_reference(row, from));
        break;
    default:
        carom_property_set(row, draft, carom_property_get(row, from));
    }
}

double carom_value_get_effective(const CaromProperty *row, const CaromObject *object,
                                 const CaromSettings *world)
{
    double value = carom_property_get(row, object);
    if (!row->unset || value != row->fallback ||
        (carom_object_is_joint(object) && row->type != CAROM_PROPERTY_COLOR))
        return value;
    switch (row->offset) {
    case offsetof(CaromObject, mass):
        return carom_object_get_mass(object);
    case offsetof(CaromObject, color):
        return carom_object_get_color(object);
    case offsetof(CaromObject, restitution):
        return carom_object_is_wall(object) ? world->wall_restitution : world->restitution;
    case offsetof(CaromObject, layers):
        return carom_object_get_layers(object);
    case offsetof(CaromObject, friction):
        return world->friction;
    default:
        return value;
    }
}

bool carom_value_is_motion(const CaromProperty *row)
{
    static const int rows[] = {CAROM_ROW_X,  CAROM_ROW_Y,     CAROM_ROW_VX,
                               CAROM_ROW_VY, CAROM_ROW_ANGLE, CAROM_ROW_SPIN};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
        if (row == &carom_common_rows[rows[i]])
            return true;
    return false;
}

const CaromProperty *carom_value_get_velocity_row(void)
{
    return &carom_common_rows[CAROM_ROW_VX];
}

bool carom_value_is_file(const CaromProperty *row)
{
    return row == &carom_common_rows[CAROM_ROW_FILE];
}

static bool append(CaromBuffer *buffer, const char *separator, const char *text)
{
    return carom_buffer_append(buffer, separator, strlen(separator)) &&
           carom_buffer_append(buffer, text, strlen(text));
}

static const char *format_points(const CaromObject *object, CaromBuffer *scratch)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    for (uint32_t i = 0; i < object->point_count; i++) {
        if (carom_object_repeats_point(object, i))
            continue;
        if (!append(scratch, i > 0 ? " " : "", carom_number_format(object->points[i].x, text)) ||
            !append(scratch, ",", carom_number_format(object->points[i].y, text)))
            return NULL;
    }
    return carom_buffer_get_text(scratch);
}

/* Leaves out the edges that format_points does. */
static const char *format_bulges(const CaromObject *object, CaromBuffer *scratch)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    CaromShape shape = carom_object_get_shape(object);
    uint32_t count = carom_shape_is_curved(&shape) ? carom_shape_get_edge_count(&shape) : 0;
    for (uint32_t i = 0; i < count; i++) {
        CaromEdge edge = carom_shape_get_edge(&shape, i);
        if (!vec_equal(edge.from, edge.to) &&
            !append(scratch, scratch->size > 0 ? " " : "", carom_number_format(edge.bulge, text)))
            return NULL;
    }
    return carom_buffer_get_text(scratch);
}

const char *carom_value_format(const CaromProperty *row, const CaromObject *object,
                               const CaromScene *scene, CaromBuffer *scratch)
{
    if (row->type == CAROM_PROPERTY_TEXT)
        return carom_value_get_text(row, object);
    if (row->type == CAROM_PROPERTY_REFERENCE) {
        const CaromObject *target = carom_scene_find(scene, carom_value_get_reference(row, object));
        return target ? target->id : "";
    }
    carom_buffer_truncate(scratch, 0);
    if (row->type == CAROM_PROPERTY_POINTS)
        return format_points(object, scratch);
    if (row->type == CAROM_PROPERTY_BULGES)
        return format_bulges(object, scratch);
    return carom_buffer_reserve(scratch, CAROM_VALUE_TEXT_SIZE)
               ? carom_property_format(row, carom_property_get(row, object), scratch->bytes)
               : NULL;
}

bool carom_value_parse(const CaromProperty *row, CaromObject *draft, const char *text,
                       const CaromScene *scene, CaromBuffer *storage,
                       char reason[CAROM_REASON_SIZE])
{
    double value;
    switch (row->type) {
    case CAROM_PROPERTY_TEXT:
        carom_value_set_text(row, draft, text);
        return true;
    case CAROM_PROPERTY_POINTS:
        carom_buffer_truncate(storage, 0);
        return carom_points_parse(text, storage, reason) &&
               carom_points_assign(storage, NULL, draft, reason) &&
               (!carom_object_can_curve(draft) || carom_bulges_check_count(draft, reason));
    case CAROM_PROPERTY_BULGES:
        carom_buffer_truncate(storage, 0);
        if (!carom_bulges_parse(text, storage, reason))
            return false;
        draft->bulges = (const double *)storage->bytes;
        draft->bulge_count = (uint32_t)(storage->size / sizeof(double));
        return carom_bulges_check_count(draft, reason);
    case CAROM_PROPERTY_REFERENCE:
        return carom_links_resolve(row, draft, text, carom_scene_find_id(scene, text), reason);
    default:
        if (!carom_property_parse(row, text, &value, reason))
            return false;
        carom_property_set(row, draft, value);
        return true;
    }
}
