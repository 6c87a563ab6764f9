/* Chooses the kind of a Tiled object, and converts its pixels to metres. */
#include "tmx-object.h"

#include "tmx.h"

#include <glib.h>
#include <string.h>

#define ELLIPSE_SIDES 64
/* Tiled saves six digits, so a circle's width and height may differ by this fraction. */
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

static CaromShapeType get_shape_type(const CaromTmxObject *object)
{
    if (object->shape == CAROM_TMX_ELLIPSE && is_square(object))
        return CAROM_SHAPE_DISC;
    return object->shape == CAROM_TMX_RECTANGLE ? CAROM_SHAPE_RECTANGLE : CAROM_SHAPE_PATH;
}

static void refuse_shape(const CaromKindClass *kind, CaromBuilder *builder)
{
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    if (kind->shapes & CAROM_SHAPE_BIT(CAROM_SHAPE_RECTANGLE))
        g_strv_builder_add(list, "a rectangle");
    if (kind->shapes & CAROM_SHAPE_BIT(CAROM_SHAPE_DISC))
        g_strv_builder_add(list, "an ellipse as wide as it is high");
    if (kind->shapes & CAROM_SHAPE_BIT(CAROM_SHAPE_PATH))
        g_strv_builder_add(list, kind->closed ? "a polygon" : "a polyline");
    g_auto(GStrv) shapes = g_strv_builder_end(list);
    g_autofree char *text = g_strjoinv(", or ", shapes);
    carom_builder_fail(builder, "a %s must be drawn as %s", kind->name, text);
}

/* The kind that the object's type names, if maps carry it. */
static const CaromKindClass *find_named_kind(const char *type)
{
    const CaromKindClass *kind = carom_kind_from_name(type);
    return kind && carom_tmx_carries_kind(kind) ? kind : NULL;
}

/* A wall's kind follows from its shape alone. A shape that the kind does not take is tried as a
 * path. NULL if the named kind cannot have this shape. */
static const CaromKindClass *choose_kind(const CaromTmxObject *object, const CaromKindClass *named,
                                         CaromShapeType *type)
{
    bool closed = object->shape != CAROM_TMX_POLYLINE;
    const CaromShapeType choices[] = {get_shape_type(object), CAROM_SHAPE_PATH};
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        *type = choices[i];
        const CaromKindClass *kind = named && named->role != CAROM_ROLE_WALL
                                         ? named
                                         : carom_kind_from_shape(CAROM_ROLE_WALL, *type, closed);
        if (kind && carom_kind_takes_shape(kind, *type, closed))
            return kind;
    }
    return NULL;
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

static void add_rotation(const CaromTmxObject *object, CaromBuilder *builder)
{
    double turn = object->rotation * (CAROM_PI / 180);
    builder->draft.motion.angle -=
        object->shape == CAROM_TMX_ELLIPSE
            ? get_turn(object)
            : round(turn * CAROM_TMX_RADIAN_PARTS) / CAROM_TMX_RADIAN_PARTS;
}

/* After the properties, which say whether it can turn. */
static void set_centre_and_size(const CaromTmxObject *object, CaromBuilder *builder)
{
    CaromVec centre = to_world(object, vec_scale(object->size, 0.5));
    carom_builder_set_number(builder, "x", centre.x);
    carom_builder_set_number(builder, "y", centre.y);
    const CaromProperty *angle = carom_builder_find_property(builder, "angle");
    bool turns = angle && carom_property_applies(angle, &builder->draft);
    if (turns)
        add_rotation(object, builder);
    if (object->shape == CAROM_TMX_ELLIPSE) {
        carom_builder_set_number(builder, "r", to_metres(object, object->size.x) / 2);
        return;
    }
    if (!turns && remainder(object->rotation, 90) != 0)
        carom_builder_warn(builder,
                           "a %s stays axis-aligned%s, so it is turned to the nearest axis",
                           carom_object_get_kind(&builder->draft)->name,
                           angle ? " without the property \"rotates\"" : "");
    bool is_on_side = !turns && fabs(remainder(object->rotation, 180)) > 45;
    carom_builder_set_number(builder, is_on_side ? "height" : "width",
                             to_metres(object, object->size.x));
    carom_builder_set_number(builder, is_on_side ? "width" : "height",
                             to_metres(object, object->size.y));
}

bool carom_tmx_carries_kind(const CaromKindClass *kind)
{
    return kind->role == CAROM_ROLE_BODY || kind->role == CAROM_ROLE_WALL ||
           kind->role == CAROM_ROLE_SENSOR;
}

bool carom_tmx_is_built_in(const CaromProperty *row)
{
    static const char *const keys[] = {"id", "points", "x", "y", "r", "width", "height", NULL};
    return g_strv_contains(keys, row->key);
}

bool carom_tmx_sets_row(const CaromProperty *row, const char *value)
{
    double number;
    char reason[CAROM_REASON_SIZE];
    return row->version < 2 || !carom_property_is_scalar(row) ||
           carom_property_parse(row, value, &number, reason);
}

/* NULL if the property is the user's own. `object` is NULL for the map. */
static const CaromProperty *find_row(const CaromObject *object, const char *name, const char *value)
{
    const CaromProperty *row = object
                                   ? carom_kind_find_property(carom_object_get_kind(object), name)
                                   : carom_property_find(&carom_world_properties, name);
    return row && !carom_tmx_is_built_in(row) && carom_tmx_sets_row(row, value) &&
                   (!object || carom_property_applies(row, object))
               ? row
               : NULL;
}

void carom_tmx_set_property(CaromBuilder *builder, const char *name, const char *value)
{
    const CaromProperty *property =
        find_row(builder->in_object ? &builder->draft : NULL, name, value);
    if (!property) {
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

/* The values that every object of the kind has go first, as they decide which others it has: `spin`
 * is the user's own property on a box that does not rotate. */
static void set_properties(const CaromTmxObject *object, CaromBuilder *builder)
{
    const CaromObject plain = builder->draft;
    for (int is_first_pass = 1; is_first_pass >= 0; is_first_pass--) {
        const char *name = carom_buffer_get_text(&object->properties);
        for (const char *end = name + object->properties.size; name < end;) {
            const char *value = name + strlen(name) + 1;
            if ((find_row(&plain, name, value) != NULL) == is_first_pass)
                carom_tmx_set_property(builder, name, value);
            name = value + strlen(value) + 1;
        }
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
    const CaromKindClass *named = find_named_kind(type);
    CaromShapeType shape;
    const CaromKindClass *kind = choose_kind(object, named, &shape);
    if (!kind) {
        refuse_shape(named, builder);
        return;
    }
    carom_builder_begin_object(builder, kind);
    set_name(carom_buffer_get_text(&object->name), builder);
    if (type[0] && !named)
        carom_builder_add_custom(builder, "type", type);
    set_properties(object, builder);
    if (shape == CAROM_SHAPE_PATH)
        add_outline(object, builder);
    else
        set_centre_and_size(object, builder);
    carom_builder_end_object(builder);
}
