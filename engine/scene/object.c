/* Stores, compares and measures objects. */
#include "object.h"

#include "customs.h"
#include "kinds/rows.h"
#include "text.h"
#include "value.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define WALL_COLOR 0x9a9eb0
#define COUNTING_SENSOR_COLOR 0x3ecf8e

/* Its points, bulges, custom properties and texts follow in the same allocation. */
typedef struct {
    CaromObject object;
    atomic_uint references;
} StoredObject;

CaromObject carom_object_draft(const CaromKindClass *kind)
{
    /* Zeroed as a whole, since an initialiser would leave parts of the unions undefined. */
    CaromObject draft;
    memset(&draft, 0, sizeof draft);
    draft.kind_index = (uint32_t)carom_kind_get_index(kind);
    draft.color = CAROM_COLOR_AUTO;
    for (size_t i = 0; i < kind->property_count; i++) {
        const CaromProperty *row = kind->properties[i].row;
        if (row->fallback != 0)
            carom_property_set(row, &draft, row->fallback);
    }
    return draft;
}

void carom_object_set_kind(CaromObject *draft, const CaromKindClass *kind)
{
    CaromObject changed = carom_object_draft(kind);
    changed.key = draft->key;
    changed.order = draft->order;
    changed.line = draft->line;
    changed.customs = draft->customs;
    changed.custom_count = draft->custom_count;
    for (size_t i = 0; i < kind->property_count; i++)
        if (carom_property_applies(kind->properties[i].row, draft))
            carom_value_copy(kind->properties[i].row, &changed, draft);
    *draft = changed;
}

static size_t measure_texts(const CaromObject *draft)
{
    const CaromKindClass *kind = carom_object_get_kind(draft);
    size_t size = 0;
    for (size_t i = 0; i < kind->property_count; i++)
        if (kind->properties[i].row->type == CAROM_PROPERTY_TEXT)
            size += strlen(carom_value_get_text(kind->properties[i].row, draft)) + 1;
    return size;
}

static const CaromObject *copy(const CaromObject *draft, bool derives)
{
    size_t points_size = draft->point_count * sizeof *draft->points;
    CaromShape curve =
        carom_object_is_curved(draft) ? carom_object_get_shape(draft) : (CaromShape){0};
    uint32_t bulge_count = carom_shape_get_edge_count(&curve);
    StoredObject *stored =
        malloc(sizeof *stored + points_size + bulge_count * sizeof(double) + measure_texts(draft) +
               carom_customs_measure(draft->customs, draft->custom_count));
    if (!stored)
        return NULL;
    atomic_init(&stored->references, 1);
    CaromObject *object = &stored->object;
    *object = *draft;
    char *cursor = (char *)(stored + 1);
    CaromVec *points = points_size > 0 ? memcpy(cursor, draft->points, points_size) : NULL;
    object->points = points;
    cursor += points_size;
    if (carom_object_can_curve(draft)) {
        double *bulges = bulge_count > 0 ? (double *)cursor : NULL;
        for (uint32_t i = 0; i < bulge_count; i++)
            bulges[i] = carom_shape_get_edge(&curve, i).bulge + 0.0;
        object->bulges = bulges;
        object->bulge_count = bulge_count;
        cursor += bulge_count * sizeof *bulges;
    }
    object->customs = carom_customs_pack(&cursor, draft->customs, draft->custom_count);
    const CaromKindClass *kind = carom_object_get_kind(draft);
    for (size_t i = 0; i < kind->property_count; i++) {
        const CaromProperty *row = kind->properties[i].row;
        if (row->type == CAROM_PROPERTY_TEXT)
            carom_value_set_text(
                row, object, carom_customs_pack_text(&cursor, carom_value_get_text(row, draft)));
    }
    if (derives && kind->derive)
        kind->derive(object, points);
    return object;
}

const CaromObject *carom_object_new(const CaromObject *draft)
{
    return copy(draft, true);
}

const CaromObject *carom_object_new_draft(const CaromObject *draft)
{
    return copy(draft, false);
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
    if (a->kind_index != b->kind_index || a->key != b->key ||
        carom_object_get_order(a) != carom_object_get_order(b) ||
        a->custom_count != b->custom_count)
        return false;
    /* A moving polygon has no rows for its pose. */
    if (carom_object_is_body(a) &&
        (!vec_equal(a->motion.position, b->motion.position) || a->motion.angle != b->motion.angle))
        return false;
    const CaromKindClass *kind = carom_object_get_kind(a);
    for (size_t i = 0; i < kind->property_count; i++)
        if (!carom_value_equal(kind->properties[i].row, a, b))
            return false;
    return carom_customs_equal(a->customs, b->customs, a->custom_count);
}

CaromObjectDef carom_object_get_def(const CaromObject *object)
{
    CaromObjectDef def = carom_object_def_default(carom_object_get_kind(object)->engine_kind);
    def.tag = object->key;
    def.motion = object->motion;
    def.radius = object->radius;
    def.points = object->points;
    def.point_count = object->point_count;
    if (object->point_count == 0) {
        def.width = object->width;
        def.height = object->height;
    }
    def.score = object->score;
    def.attraction = object->attraction;
    def.hits = (uint32_t)object->hits;
    def.layers = object->layers;
    if (carom_object_is_sensor(object)) {
        def.action = object->action;
        return def;
    }
    if (object->catches)
        def.action = CAROM_SOLID_CATCH;
    def.restitution = object->restitution;
    def.friction = object->friction;
    if (carom_object_is_wall(object)) {
        def.surface_speed = object->surface_speed;
        def.kick = object->kick;
        def.bulges = carom_object_is_curved(object) ? object->bulges : NULL;
        return def;
    }
    def.mass = object->mass;
    def.respawn = object->respawn;
    def.rotates = object->rotates;
    return def;
}

CaromBounds carom_object_get_bounds(const CaromObject *object)
{
    CaromShape shape = carom_object_get_shape(object);
    return carom_shape_get_bounds(&shape);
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
    return carom_object_get_kind(object)->closed && index == object->point_count;
}

double carom_object_get_mass(const CaromObject *object)
{
    if (!carom_object_is_body(object) && !carom_object_is_emitter(object))
        return 0;
    if (object->mass != CAROM_MASS_FROM_AREA)
        return object->mass;
    CaromShape shape = carom_object_get_shape(object);
    return carom_shape_get_area(&shape);
}

bool carom_object_is_curved(const CaromObject *object)
{
    if (!carom_object_can_curve(object) || object->bulge_count == 0)
        return false;
    CaromShape shape = carom_object_get_shape(object);
    return carom_shape_is_curved(&shape);
}

bool carom_object_has_angle(const CaromObject *object)
{
    return carom_property_applies(&carom_common_rows[CAROM_ROW_ANGLE], object);
}

bool carom_object_can_spin(const CaromObject *object)
{
    return carom_property_applies(&carom_common_rows[CAROM_ROW_SPIN], object);
}

const char *carom_object_get_image_file(const CaromObject *object)
{
    const CaromProperty *row = &carom_common_rows[CAROM_ROW_FILE];
    return carom_object_is_decoration(object) && carom_property_applies(row, object)
               ? carom_value_get_text(row, object)
               : NULL;
}

double carom_object_get_kinetic_energy(const CaromObject *body, CaromVec velocity, double spin)
{
    CaromShape shape = carom_object_get_shape(body);
    /* The radius of the disc that has the same inertia. */
    double radius =
        shape.type == CAROM_SHAPE_DISC ? shape.radius : sqrt(2 * carom_shape_get_inertia(&shape));
    double rim_speed = radius * spin;
    return carom_object_get_mass(body) *
           (0.5 * vec_dot(velocity, velocity) + 0.25 * rim_speed * rim_speed);
}

uint32_t carom_object_get_color(const CaromObject *object)
{
    /* Amber, blue, green, red, violet and pink. */
    static const uint32_t palette[] = {0xf2b134, 0x5aa9ff, 0x3ecf8e, 0xef6461, 0xb18cff, 0xf490c8};
    if (object->color != CAROM_COLOR_AUTO)
        return object->color;
    if (carom_object_is_body(object) || carom_object_is_emitter(object))
        return palette[carom_text_hash(object->id ? object->id : "") %
                       (sizeof palette / sizeof *palette)];
    return carom_object_is_sensor(object) ? COUNTING_SENSOR_COLOR : WALL_COLOR;
}

double carom_object_get_distance(const CaromObject *object, CaromVec point)
{
    CaromShape shape = carom_object_get_shape(object);
    return carom_shape_get_distance(&shape, point);
}
