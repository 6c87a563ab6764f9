#include "object.h"

#include "customs.h"
#include "property.h"
#include "text.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define WALL_COLOR 0x9a9eb0
#define COUNTING_SENSOR_COLOR 0x3ecf8e

/* Its points, custom properties and id follow in the same allocation. */
typedef struct {
    CaromObject object;
    atomic_uint references;
} StoredObject;

static const struct {
    const char *name, *label;
} kinds[CAROM_KIND_COUNT] = {
    [CAROM_CIRCLE] = {"circle", "Circle"},
    [CAROM_BOX] = {"box", "Box"},
    [CAROM_FIXED_CIRCLE] = {"fixed-circle", "Fixed circle"},
    [CAROM_POLYLINE] = {"polyline", "Segments"},
    [CAROM_POLYGON] = {"polygon", "Polygon"},
    [CAROM_SENSOR] = {"sensor", "Sensor"},
};

const char *carom_kind_get_name(CaromKind kind)
{
    return kinds[kind].name;
}

const char *carom_kind_get_label(CaromKind kind)
{
    return kinds[kind].label;
}

bool carom_kind_find(const char *name, CaromKind *kind)
{
    for (int i = 0; i < CAROM_KIND_COUNT; i++) {
        if (carom_text_is_word(name, kinds[i].name)) {
            *kind = (CaromKind)i;
            return true;
        }
    }
    return false;
}

CaromObject carom_object_draft(CaromKind kind)
{
    return (CaromObject){
        .kind = kind,
        .mass = CAROM_MASS_FROM_AREA,
        .restitution = CAROM_FROM_WORLD,
        .friction = CAROM_FROM_WORLD,
        .color = CAROM_COLOR_AUTO,
    };
}

static const char *get_id(const CaromObject *object)
{
    return object->id ? object->id : "";
}

const CaromObject *carom_object_new(const CaromObject *draft)
{
    size_t points_size = draft->point_count * sizeof *draft->points;
    StoredObject *stored = malloc(sizeof *stored + points_size + strlen(get_id(draft)) + 1 +
                                  carom_customs_measure(draft->customs, draft->custom_count));
    if (!stored)
        return NULL;
    atomic_init(&stored->references, 1);
    CaromObject *object = &stored->object;
    *object = *draft;
    char *cursor = (char *)(stored + 1);
    object->points = points_size > 0 ? memcpy(cursor, draft->points, points_size) : NULL;
    cursor += points_size;
    object->customs = carom_customs_pack(&cursor, draft->customs, draft->custom_count);
    object->id = carom_customs_pack_text(&cursor, get_id(draft));
    return object;
}

const CaromObject *carom_object_ref(const CaromObject *object)
{
    atomic_fetch_add_explicit(&((StoredObject *)object)->references, 1, memory_order_relaxed);
    return object;
}

void carom_object_unref(const CaromObject *object)
{
    StoredObject *stored = (StoredObject *)object;
    if (stored && atomic_fetch_sub(&stored->references, 1) == 1)
        free(stored);
}

bool carom_object_equal(const CaromObject *a, const CaromObject *b)
{
    if (a == b)
        return true;
    if (a->kind != b->kind || a->key != b->key || a->point_count != b->point_count ||
        a->custom_count != b->custom_count || strcmp(get_id(a), get_id(b)) != 0)
        return false;
    for (size_t i = 0; i < carom_object_properties.count; i++) {
        const CaromProperty *property = &carom_object_properties.rows[i];
        if (carom_property_get(property, a) != carom_property_get(property, b))
            return false;
    }
    for (uint32_t i = 0; i < a->point_count; i++)
        if (!vec_equal(a->points[i], b->points[i]))
            return false;
    for (uint32_t i = 0; i < a->custom_count; i++)
        if (strcmp(a->customs[i].name, b->customs[i].name) != 0 ||
            strcmp(a->customs[i].value, b->customs[i].value) != 0)
            return false;
    return true;
}

CaromObjectDef carom_object_get_def(const CaromObject *object)
{
    return (CaromObjectDef){
        .kind = object->kind,
        .tag = object->key,
        .motion = object->motion,
        .radius = object->radius,
        .width = object->width,
        .height = object->height,
        .points = object->points,
        .point_count = object->point_count,
        .mass = object->mass,
        .restitution = object->restitution,
        .friction = object->friction,
        .action = object->action,
        .respawn = object->respawn,
    };
}

static CaromVec get_half_size(const CaromObject *object)
{
    return carom_object_has_radius(object) ? vec(object->radius, object->radius)
                                           : vec(object->width / 2, object->height / 2);
}

CaromBounds carom_object_get_bounds(const CaromObject *object)
{
    if (!carom_kind_is_outline(object->kind))
        return carom_bounds_around(object->motion.position, get_half_size(object));
    CaromBounds bounds = carom_bounds_empty();
    for (uint32_t i = 0; i < object->point_count; i++)
        bounds = carom_bounds_include(bounds, object->points[i]);
    return bounds;
}

bool carom_object_repeats_point(const CaromObject *object, uint32_t index)
{
    const CaromVec *points = object->points;
    if (index == 0)
        return false;
    if (vec_equal(points[index], points[index - 1]))
        return true;
    while (index < object->point_count && vec_equal(points[index], points[0]))
        index++;
    return object->kind == CAROM_POLYGON && index == object->point_count;
}

double carom_object_get_mass(const CaromObject *object)
{
    if (!carom_kind_is_body(object->kind))
        return 0;
    if (object->mass != CAROM_MASS_FROM_AREA)
        return object->mass;
    return object->kind == CAROM_CIRCLE ? CAROM_PI * object->radius * object->radius
                                        : object->width * object->height;
}

uint32_t carom_object_get_color(const CaromObject *object)
{
    /* Amber, blue, green, red, violet and pink. */
    static const uint32_t palette[] = {0xf2b134, 0x5aa9ff, 0x3ecf8e, 0xef6461, 0xb18cff, 0xf490c8};
    if (object->color != CAROM_COLOR_AUTO)
        return object->color;
    if (carom_kind_is_body(object->kind))
        return palette[carom_text_hash(get_id(object)) % (sizeof palette / sizeof *palette)];
    return object->kind == CAROM_SENSOR ? COUNTING_SENSOR_COLOR : WALL_COLOR;
}

static double get_outline_distance(const CaromObject *object, CaromVec point)
{
    bool closed = object->kind == CAROM_POLYGON;
    bool inside = false;
    double nearest = INFINITY;
    for (uint32_t i = 0; i < object->point_count; i++) {
        CaromVec from = object->points[i > 0 ? i - 1 : (closed ? object->point_count - 1 : 0)];
        CaromVec to = object->points[i];
        CaromVec offset = vec_sub(point, vec_nearest_on_segment(point, from, to));
        nearest = fmin(nearest, vec_dot(offset, offset));
        bool is_left = vec_cross(vec_sub(to, from), vec_sub(point, from)) > 0;
        if ((from.y > point.y) != (to.y > point.y) && is_left == (to.y > from.y))
            inside = !inside;
    }
    return closed && inside ? -sqrt(nearest) : sqrt(nearest);
}

double carom_object_get_distance(const CaromObject *object, CaromVec point)
{
    if (carom_kind_is_outline(object->kind))
        return get_outline_distance(object, point);
    CaromVec offset = vec_sub(point, object->motion.position);
    if (carom_object_has_radius(object))
        return vec_length(offset) - object->radius;
    CaromVec beyond = vec_sub(vec(fabs(offset.x), fabs(offset.y)), get_half_size(object));
    return vec_length(vec(fmax(beyond.x, 0), fmax(beyond.y, 0))) +
           fmin(fmax(beyond.x, beyond.y), 0);
}
