/* Chooses the kind of a Tiled object, and converts its pixels to metres. */
#include "tmx-object.h"

#include "tmx.h"

#include <glib.h>
#include <string.h>

#define ELLIPSE_SIDES 64
/* Tiled saves six digits, so a circle's width and height may differ by this share. */
#define SAME_SIZE 1e-4

static double to_metres(const CaromTmxObject *object, double pixels)
{
    return round(pixels * CAROM_TMX_PIXEL_PARTS) /
               (CAROM_TMX_PIXEL_PARTS * object->pixels_per_metre) +
           0.0;
}

static double get_turn(const CaromTmxObject *object)
{
    return fmod(object->rotation, 360) * (CAROM_PI / 180);
}

/* `offset` is from the anchor, before the rotation. */
static CaromVec to_world(const CaromTmxObject *object, CaromVec offset)
{
    double turn = get_turn(object);
    CaromVec point = vec_add_scaled(vec_add_scaled(object->anchor, offset, cos(turn)),
                                    vec_perp(offset), sin(turn));
    return vec(to_metres(object, point.x), to_metres(object, -point.y));
}

static bool is_square(const CaromTmxObject *object)
{
    return fabs(object->size.x - object->size.y) <= SAME_SIZE * object->size.x;
}

/* What a shape is when its type names no kind: a wall. */
static CaromKind get_wall_kind(const CaromTmxObject *object)
{
    if (object->shape == CAROM_TMX_ELLIPSE && is_square(object))
        return CAROM_FIXED_CIRCLE;
    return object->shape == CAROM_TMX_POLYLINE ? CAROM_POLYLINE : CAROM_POLYGON;
}

static bool can_be(const CaromTmxObject *object, CaromKind kind)
{
    bool is_circle = get_wall_kind(object) == CAROM_FIXED_CIRCLE;
    switch (kind) {
    case CAROM_CIRCLE:
        return is_circle;
    case CAROM_BOX:
        return object->shape == CAROM_TMX_RECTANGLE;
    case CAROM_SENSOR:
        return is_circle || object->shape == CAROM_TMX_RECTANGLE;
    default:
        return true;
    }
}

static void add_outline(const CaromTmxObject *object, CaromBuilder *builder)
{
    CaromVec size = object->size;
    if (object->shape == CAROM_TMX_RECTANGLE) {
        const CaromVec corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
        for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
            carom_builder_add_point(builder, to_world(object, corners[i]));
    } else if (object->shape == CAROM_TMX_ELLIPSE) {
        carom_builder_warn(builder, "an ellipse that is not a circle becomes a polygon of %d sides",
                           ELLIPSE_SIDES);
        for (int i = 0; i < ELLIPSE_SIDES; i++) {
            double angle = 2 * CAROM_PI * i / ELLIPSE_SIDES;
            CaromVec offset = vec(size.x * (1 + cos(angle)) / 2, size.y * (1 + sin(angle)) / 2);
            carom_builder_add_point(builder, to_world(object, offset));
        }
    } else {
        const CaromVec *points = (const CaromVec *)object->points.bytes;
        for (size_t i = 0; i < object->points.size / sizeof *points; i++)
            carom_builder_add_point(builder, to_world(object, points[i]));
    }
}

static void set_centre_and_size(const CaromTmxObject *object, CaromBuilder *builder)
{
    CaromVec centre = to_world(object, vec_scale(object->size, 0.5));
    carom_builder_set_number(builder, "x", centre.x);
    carom_builder_set_number(builder, "y", centre.y);
    if (object->shape == CAROM_TMX_ELLIPSE) {
        carom_builder_set_number(builder, "r", to_metres(object, object->size.x) / 2);
        return;
    }
    if (remainder(object->rotation, 90) != 0)
        carom_builder_warn(builder, "a %s stays axis-aligned, so it is turned to the nearest axis",
                           carom_kind_get_name(builder->draft.kind));
    bool is_on_side = fabs(remainder(object->rotation, 180)) > 45;
    carom_builder_set_number(builder, is_on_side ? "height" : "width",
                             to_metres(object, object->size.x));
    carom_builder_set_number(builder, is_on_side ? "width" : "height",
                             to_metres(object, object->size.y));
}

void carom_tmx_set_property(CaromBuilder *builder, const char *name, const char *value)
{
    const CaromProperty *property = carom_builder_find_property(builder, name);
    if (!property || carom_tmx_is_geometry(property->key)) {
        bool is_marked = g_str_has_prefix(name, CAROM_TMX_CUSTOM_PREFIX);
        carom_builder_add_custom(builder, name + (is_marked ? strlen(CAROM_TMX_CUSTOM_PREFIX) : 0),
                                 value);
    } else if (property->type == CAROM_PROPERTY_COLOR && strlen(value) == strlen("#aarrggbb")) {
        g_autofree char *opaque = g_strconcat("#", value + strlen("#aa"), NULL);
        carom_builder_set_text(builder, name, opaque);
    } else if (value[0]) {
        carom_builder_set_text(builder, name, value);
    }
}

static void set_properties(const CaromTmxObject *object, CaromBuilder *builder)
{
    const char *name = carom_buffer_get_text(&object->properties);
    for (const char *end = name + object->properties.size; name < end;) {
        const char *value = name + strlen(name) + 1;
        carom_tmx_set_property(builder, name, value);
        name = value + strlen(value) + 1;
    }
}

/* Tiled lets many objects share a name. */
static void set_name(const char *name, CaromBuilder *builder)
{
    if (!carom_builder_has_id(builder, name)) {
        carom_builder_set_text(builder, "id", name);
        return;
    }
    carom_builder_warn(builder, "an earlier object has this name as its id, so this one keeps it "
                                "as the property \"name\"");
    carom_builder_add_custom(builder, "name", name);
}

static bool has_extent(const CaromTmxObject *object)
{
    if (object->shape == CAROM_TMX_POLYGON || object->shape == CAROM_TMX_POLYLINE)
        return true;
    return object->size.x != 0 && object->size.y != 0;
}

void carom_tmx_object_build(const CaromTmxObject *object, CaromBuilder *builder)
{
    if (!has_extent(object)) {
        carom_builder_warn(builder, "an object with no size is left out");
        return;
    }
    const char *type = carom_buffer_get_text(&object->type);
    CaromKind kind = CAROM_POLYGON;
    bool names_kind = carom_kind_find(type, &kind);
    if (!can_be(object, kind)) {
        carom_builder_fail(builder, "a %s must be drawn as %s", carom_kind_get_name(kind),
                           kind == CAROM_BOX ? "a rectangle"
                           : kind == CAROM_SENSOR
                               ? "a rectangle, or an ellipse as wide as it is high"
                               : "an ellipse as wide as it is high");
        return;
    }
    if (!carom_kind_is_body(kind) && kind != CAROM_SENSOR)
        kind = get_wall_kind(object);
    carom_builder_begin_object(builder, kind);
    set_name(carom_buffer_get_text(&object->name), builder);
    if (type[0] && !names_kind)
        carom_builder_add_custom(builder, "type", type);
    if (carom_kind_is_outline(kind))
        add_outline(object, builder);
    else
        set_centre_and_size(object, builder);
    set_properties(object, builder);
    if (kind == CAROM_CIRCLE)
        builder->draft.motion.angle -= get_turn(object);
    carom_builder_end_object(builder);
}
