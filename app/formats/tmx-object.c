/* Chooses the kind of a Tiled object or layer, and builds it in metres. */
#include "tmx-map.h"

#include "scene/groups.h"
#include "scene/kinds/kinds.h"
#include "scene/text.h"

#include <math.h>
#include <string.h>

/* Beside its points and texts. */
#define BYTES_PER_OBJECT (sizeof(CaromObject) + 64)

static double to_metres(const CaromTmxMap *map, double pixels)
{
    return round(pixels * CAROM_TMX_PIXEL_PARTS) / (CAROM_TMX_PIXEL_PARTS * map->pixels_per_metre) +
           0.0;
}

static CaromVec to_world(const CaromTmxMap *map, CaromVec point)
{
    return vec(to_metres(map, point.x - map->origin.x), to_metres(map, map->origin.y - point.y));
}

static void set_point(CaromTmxMap *map, const char *x, const char *y, CaromVec in_plane)
{
    carom_builder_set_number(&map->builder, x, to_world(map, in_plane).x);
    carom_builder_set_number(&map->builder, y, to_world(map, in_plane).y);
}

const CaromKindClass *carom_tmx_find_kind(const char *type)
{
    const CaromKindClass *kind = carom_kind_from_name(type);
    return kind && carom_tmx_carries_kind(kind) && kind->shapes && kind->role != CAROM_ROLE_JOINT
               ? kind
               : NULL;
}

bool carom_tmx_is_solid_class(const char *type)
{
    return carom_text_is_word(type, "wall") || carom_tmx_find_kind(type);
}

static const CaromKindClass *find_joint_kind(const CaromTmxObject *object)
{
    const CaromKindClass *kind = carom_kind_from_name(object->type);
    return kind && kind->role == CAROM_ROLE_JOINT ? kind : NULL;
}

/* Games have springs and ropes of their own, so a joint must also name its body. */
static bool names_body(const CaromTmxObject *object)
{
    for (guint i = 0; i < object->properties->len; i++) {
        const CaromTmxProperty *property = &g_array_index(object->properties, CaromTmxProperty, i);
        if (g_str_equal(property->name, "a") && !g_strcmp0(property->type, "object"))
            return true;
    }
    return false;
}

static CaromShapeType get_shape_type(const CaromTmxShape *shape)
{
    if (shape->type == CAROM_TMX_ELLIPSE && carom_matrix_gives_circle(&shape->matrix, shape->size))
        return CAROM_SHAPE_DISC;
    return shape->type == CAROM_TMX_RECTANGLE && carom_matrix_keeps_right_angle(&shape->matrix)
               ? CAROM_SHAPE_RECTANGLE
               : CAROM_SHAPE_PATH;
}

static void add_outline(CaromTmxMap *map, const CaromTmxShape *shape)
{
    CaromBuilder *builder = &map->builder;
    g_autoptr(GArray) bulges = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) points =
        carom_tmx_shape_trace(shape, carom_builder_takes(builder, "bulges") ? bulges : NULL);
    if (shape->type == CAROM_TMX_ELLIPSE)
        carom_builder_warn(builder, "an ellipse that is not a circle becomes a polygon of %u sides",
                           points->len);
    for (guint i = 0; i < points->len; i++)
        carom_builder_add_point(builder, to_world(map, g_array_index(points, CaromVec, i)));
    for (guint i = 0; i < bulges->len; i++)
        carom_builder_add_bulge(builder, 0 - g_array_index(bulges, double, i));
}

/* Clockwise degrees. Unless a tile turns it further, that is the number that it was given. */
static double get_rotation(const CaromTmxShape *shape)
{
    double shown = atan2(shape->matrix.yx, shape->matrix.xx) * (180 / CAROM_PI);
    return fabs(remainder(shown - shape->rotation, 360)) < 1e-6 ? shape->rotation
                                                                : round(shown * 1e9) / 1e9;
}

/* After the properties, which say whether it can turn. */
static void set_centre_and_size(CaromTmxMap *map, const CaromTmxShape *shape, CaromShapeType type)
{
    CaromBuilder *builder = &map->builder;
    CaromVec stretch = carom_matrix_get_stretch(&shape->matrix);
    CaromVec size = vec(fabs(shape->size.x) * stretch.x, fabs(shape->size.y) * stretch.y);
    set_point(map, "x", "y", carom_matrix_apply(&shape->matrix, vec_scale(shape->size, 0.5)));
    const CaromProperty *angle = carom_builder_find_property(builder, "angle");
    bool turns = angle && carom_property_applies(angle, &builder->draft);
    double rotation = get_rotation(shape);
    if (type == CAROM_SHAPE_DISC) {
        if (turns)
            builder->draft.motion.angle -= fmod(rotation, 360) * (CAROM_PI / 180);
        double across = carom_sizes_match(size.x, size.y) ? size.x : (size.x + size.y) / 2;
        carom_builder_set_number(builder, "r", to_metres(map, across) / 2);
        return;
    }
    if (turns)
        builder->draft.motion.angle -=
            round(rotation * (CAROM_PI / 180) * CAROM_TMX_RADIAN_PARTS) / CAROM_TMX_RADIAN_PARTS;
    else if (remainder(rotation, 90) != 0)
        carom_builder_warn(builder,
                           "a %s stays axis-aligned%s, so it is turned to the nearest axis",
                           carom_object_get_kind(&builder->draft)->name,
                           angle ? " without the property \"rotates\"" : "");
    bool is_on_side = !turns && fabs(remainder(rotation, 180)) > 45;
    carom_builder_set_number(builder, is_on_side ? "height" : "width", to_metres(map, size.x));
    carom_builder_set_number(builder, is_on_side ? "width" : "height", to_metres(map, size.y));
}

/* For a kind that cannot have the shape that was drawn. */
static void set_nearest_shape(CaromTmxMap *map, CaromTmxShape shape, const CaromKindClass *kind)
{
    bool is_round =
        !carom_kind_takes_shape(kind, CAROM_SHAPE_RECTANGLE, true) ||
        (shape.type == CAROM_TMX_ELLIPSE && carom_kind_takes_shape(kind, CAROM_SHAPE_DISC, true));
    if (shape.type == CAROM_TMX_POLYGON || shape.type == CAROM_TMX_POLYLINE ||
        (!is_round && !carom_matrix_keeps_right_angle(&shape.matrix))) {
        g_autoptr(GArray) points = carom_tmx_shape_trace(&shape, NULL);
        CaromBounds bounds = carom_bounds_empty();
        for (guint i = 0; i < points->len; i++)
            bounds = carom_bounds_include(bounds, g_array_index(points, CaromVec, i));
        shape = (CaromTmxShape){.size = carom_bounds_size(bounds),
                                .matrix = carom_matrix_move(bounds.min)};
    }
    carom_builder_warn(
        &map->builder, "a %s cannot have the shape that is drawn, so it becomes %s", kind->name,
        is_round ? "a circle of its mean width and height" : "the rectangle around that");
    set_centre_and_size(map, &shape, is_round ? CAROM_SHAPE_DISC : CAROM_SHAPE_RECTANGLE);
}

static void set_shape(CaromTmxMap *map, const CaromTmxShape *shape, const CaromKindClass *kind)
{
    CaromShapeType type = get_shape_type(shape);
    if (type != CAROM_SHAPE_PATH && carom_kind_takes_shape(kind, type, true))
        set_centre_and_size(map, shape, type);
    else if (kind->shapes & CAROM_SHAPE_BIT(CAROM_SHAPE_PATH))
        add_outline(map, shape);
    else
        set_nearest_shape(map, *shape, kind);
}

/* A hinge is at its shape's centre, and two ends are those of its line. */
static void set_joint_place(CaromTmxMap *map, const CaromTmxObject *object)
{
    const CaromTmxShape *shape = &object->shape;
    if (carom_builder_takes(&map->builder, "x"))
        set_point(map, "x", "y", carom_matrix_apply(&shape->matrix, vec_scale(shape->size, 0.5)));
    if (!carom_builder_takes(&map->builder, "ax") || shape->point_count == 0)
        return;
    if (g_strcmp0(carom_tmx_find_property(object->properties, CAROM_TMX_A_CENTRED), "true") != 0)
        set_point(map, "ax", "ay", carom_matrix_apply(&shape->matrix, shape->points[0]));
    if (g_strcmp0(carom_tmx_find_property(object->properties, CAROM_TMX_B_CENTRED), "true") != 0)
        set_point(map, "bx", "by",
                  carom_matrix_apply(&shape->matrix, shape->points[shape->point_count - 1]));
}

/* Tiled lets many objects share a name, and a copy has its original's properties. */
static void set_name(CaromBuilder *builder, const CaromTmxObject *object)
{
    const char *id = carom_tmx_find_property(object->properties, CAROM_TMX_OWN_PREFIX "id");
    if (*object->name && !carom_builder_has_id(builder, object->name)) {
        carom_builder_set_text(builder, "id", object->name);
        return;
    }
    if (id && !carom_builder_has_id(builder, id))
        carom_builder_set_text(builder, "id", id);
    if (!*object->name)
        return;
    carom_builder_warn(builder, "an earlier object has this name as its id, so this one keeps it "
                                "as the property \"name\"");
    carom_builder_add_custom(builder, "name", object->name);
}

static void set_properties(CaromTmxMap *map, const CaromTmxObject *object, bool is_joint)
{
    g_autoptr(GArray) rest = g_array_new(FALSE, FALSE, sizeof(CaromTmxProperty));
    for (guint i = 0; i < object->properties->len; i++) {
        const CaromTmxProperty *property = &g_array_index(object->properties, CaromTmxProperty, i);
        bool is_end = g_str_equal(property->name, CAROM_TMX_A_CENTRED) ||
                      g_str_equal(property->name, CAROM_TMX_B_CENTRED);
        if (!(is_joint && is_end) && !g_str_equal(property->name, CAROM_TMX_OWN_PREFIX "id"))
            g_array_append_val(rest, *property);
    }
    carom_tmx_set_properties(map, rest);
}

static size_t measure(const CaromTmxObject *object)
{
    size_t size = BYTES_PER_OBJECT + strlen(object->name) + strlen(object->type) +
                  strlen(object->layer->type) + object->shape.point_count * sizeof(CaromVec);
    for (guint i = 0; i < object->properties->len; i++) {
        const CaromTmxProperty *property = &g_array_index(object->properties, CaromTmxProperty, i);
        size += sizeof(CaromCustom) + strlen(property->name) + strlen(property->value);
    }
    return size;
}

/* `type` is kept as a property unless it is empty. False, with a reason, if it cannot be built. */
static bool attempt(CaromTmxMap *map, const CaromTmxObject *object, const CaromKindClass *kind,
                    const char *type, char reason[CAROM_REASON_SIZE])
{
    CaromBuilder *builder = &map->builder;
    CaromKey key = carom_scene_get_next_key(builder->scene);
    bool is_joint = kind->role == CAROM_ROLE_JOINT;
    carom_builder_begin_attempt(builder, kind, reason);
    builder->draft.group = object->layer->group;
    set_name(builder, object);
    if (*type)
        carom_builder_add_custom(builder, "type", type);
    set_properties(map, object, is_joint);
    if (!is_joint)
        set_shape(map, &object->shape, kind);
    else if (!g_strcmp0(carom_tmx_find_property(object->properties, "a"),
                        carom_tmx_find_property(object->properties, "b")))
        carom_builder_fail(builder, "it ties a body to itself");
    else
        set_joint_place(map, object);
    size_t point_bytes = builder->points.size;
    if (!carom_builder_end_attempt(builder))
        return false;
    carom_tree_spend(map->tree, point_bytes);
    if (map->keys && object->number && !g_hash_table_contains(map->keys, object->number))
        g_hash_table_insert(map->keys, (char *)object->number, GUINT_TO_POINTER(key));
    return true;
}

static void hint_class(CaromBuilder *builder, const char *type)
{
    const char *known[CAROM_MAX_KINDS + 1] = {NULL};
    for (size_t i = 0, count = 0; i < carom_kind_count; i++)
        if (carom_tmx_find_kind(carom_kinds[i]->name))
            known[count++] = carom_kinds[i]->name;
    char excerpt[CAROM_EXCERPT_SIZE];
    const char *meant = carom_tmx_find_near_miss(type, known);
    if (meant)
        carom_builder_warn(builder, "the class \"%s\" makes a wall: did you mean \"%s\"?",
                           carom_text_excerpt(type, excerpt), meant);
}

/* A wall's kind follows from its shape alone. */
static void build_shape(CaromTmxMap *map, const CaromTmxObject *object)
{
    CaromBuilder *builder = &map->builder;
    const char *type = *object->type ? object->type : object->layer->type;
    const CaromKindClass *named = carom_tmx_find_kind(type);
    const char *kept_type = named ? "" : type;
    if (!named)
        named = carom_tmx_find_kind(object->layer->type);
    if (!named && *type)
        hint_class(builder, type);
    char reason[CAROM_REASON_SIZE];
    if (named && named->role != CAROM_ROLE_WALL) {
        if (attempt(map, object, named, kept_type, reason))
            return;
        carom_builder_warn(builder, "a %s is read as a wall, as %s", named->name, reason);
        kept_type = type;
    }
    bool is_disc = get_shape_type(&object->shape) == CAROM_SHAPE_DISC ||
                   (named && named->role == CAROM_ROLE_WALL &&
                    named->shapes == CAROM_SHAPE_BIT(CAROM_SHAPE_DISC) &&
                    object->shape.type == CAROM_TMX_ELLIPSE);
    const CaromKindClass *wall =
        carom_kind_from_shape(CAROM_ROLE_WALL, is_disc ? CAROM_SHAPE_DISC : CAROM_SHAPE_PATH,
                              object->shape.type != CAROM_TMX_POLYLINE);
    if (!attempt(map, object, wall, kept_type, reason))
        carom_builder_warn(builder, "an object is left out, as %s", reason);
}

void carom_tmx_build_object(CaromTmxMap *map, const CaromTmxObject *object)
{
    CaromBuilder *builder = &map->builder;
    if (!carom_tree_spend(map->tree, measure(object)))
        return;
    if (!map->states_scale && !map->has_shapes)
        carom_builder_warn(builder,
                           "the map has no property \"" CAROM_TMX_SCALE "\", so %d is assumed",
                           CAROM_DEFAULT_PIXELS_PER_METRE);
    map->has_shapes = true;
    carom_tmx_open_layer(map, object->layer);
    const CaromKindClass *joint = find_joint_kind(object);
    CaromTmxObject simple = *object;
    CaromVec ends[2];
    char reason[CAROM_REASON_SIZE];
    if (joint && !names_body(object)) {
        carom_builder_warn(
            builder, "the class \"%s\" makes a joint only with a property \"a\" of the type object",
            joint->name);
        joint = NULL;
    }
    if (joint) {
        if (!attempt(map, object, joint, "", reason))
            carom_builder_warn(builder, "a %s is left out, as %s", joint->name, reason);
    } else if (object->shape.type >= CAROM_TMX_POINT) {
        carom_builder_warn(builder, "a <%s> object is left out, as it cannot be a wall",
                           carom_text_excerpt(object->shape.element, reason));
    } else if (!carom_tmx_shape_simplify(&simple.shape, ends)) {
        carom_builder_warn(builder, "an object with no size is left out");
    } else {
        build_shape(map, &simple);
    }
}

/* Objects keep their names as ids, so a layer with the same name gives way. */
static void set_group_name(CaromTmxMap *map, const char *name)
{
    CaromBuilder *builder = &map->builder;
    g_autofree char *id = g_strdup(name);
    for (size_t number = 2;
         carom_builder_has_id(builder, id) || g_hash_table_contains(map->object_names, id);
         number += 1 + carom_scene_get_count(builder->scene) * (number > 8)) {
        g_free(id);
        id = g_strdup_printf("%s-%zu", name, number);
    }
    carom_builder_set_text(builder, "id", id);
    if (!g_str_equal(id, name))
        carom_builder_add_custom(builder, "name", name);
}

static void add_group(CaromTmxMap *map, CaromTmxLayer *layer, const char *name)
{
    CaromBuilder *builder = &map->builder;
    g_autoptr(GArray) properties = carom_tmx_list_properties(map, &layer->node, 1, NULL);
    for (guint i = 0; i < properties->len; i++) {
        CaromTmxProperty *property = &g_array_index(properties, CaromTmxProperty, i);
        property->is_passed = carom_tmx_is_value(property, NULL);
    }
    CaromKey key = carom_scene_get_next_key(builder->scene);
    const char *type = carom_node_get(layer->node, "class");
    char reason[CAROM_REASON_SIZE];
    carom_builder_begin_attempt(builder, &carom_group_kind, reason);
    builder->draft.group = layer->group;
    set_group_name(map, name);
    if (type && *type)
        carom_builder_add_custom(builder, "type", type);
    carom_tmx_set_properties(map, properties);
    if (carom_builder_end_attempt(builder)) {
        layer->group = key;
        layer->group_depth++;
    } else {
        carom_builder_warn(builder, "a layer makes no group, as %s", reason);
    }
}

void carom_tmx_open_layer(CaromTmxMap *map, CaromTmxLayer *layer)
{
    if (layer->is_opened)
        return;
    layer->is_opened = true;
    if (layer->parent) {
        carom_tmx_open_layer(map, layer->parent);
        layer->group = layer->parent->group;
        layer->group_depth = layer->parent->group_depth;
    }
    const char *name = carom_node_get(layer->node, "name");
    if (!name || !*name ||
        (g_str_equal(name, CAROM_TMX_PLAIN_LAYER) && carom_node_is(layer->node, "objectgroup")))
        return;
    if (layer->group_depth < CAROM_MAX_GROUP_DEPTH)
        add_group(map, layer, name);
    else
        carom_builder_warn(&map->builder, "a layer more than %d deep makes no group",
                           CAROM_MAX_GROUP_DEPTH);
}
