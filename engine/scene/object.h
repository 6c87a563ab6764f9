/* One thing in a scene.
 *
 * A stored object is immutable and shared, between threads too, by scenes, undo steps and frames.
 * To change one, copy the struct to the stack as a *draft*, alter it, and store the draft. */
#ifndef CAROM_OBJECT_H
#define CAROM_OBJECT_H

#include "bounds.h"

#define CAROM_KIND_COUNT 6
/* As a colour: Carom picks one. Other colours are 0xRRGGBB. */
#define CAROM_COLOR_AUTO UINT32_MAX

/* Names an object through every edit, and is its tag in the world. Small, dense, never saved. */
typedef uint32_t CaromKey;
#define CAROM_NO_KEY 0

/* The user's own data. */
typedef struct {
    const char *name, *value;
} CaromCustom;

typedef struct {
    CaromKind kind;
    CaromKey key;
    const char *id;
    CaromMotion motion;
    double radius, width, height; /* A sensor is round if `radius` is positive. */
    double mass;                  /* Or CAROM_MASS_FROM_AREA. */
    double restitution, friction; /* Or CAROM_FROM_WORLD. */
    const CaromVec *points;
    const CaromCustom *customs;
    uint32_t point_count, custom_count;
    uint32_t color;
    CaromSensorAction action;
    bool respawn;
    uint32_t line; /* In the file that it was read from, or 0. Only for messages. */
} CaromObject;

/* A draft with every optional value unset. */
CaromObject carom_object_draft(CaromKind kind);

/* Copies the draft and all that it points to into one block. NULL when memory runs out. */
const CaromObject *carom_object_new(const CaromObject *draft);
const CaromObject *carom_object_ref(const CaromObject *object);
void carom_object_unref(const CaromObject *object); /* Accepts NULL. */

/* The rest accepts drafts too. */

bool carom_object_equal(const CaromObject *a, const CaromObject *b);
CaromObjectDef carom_object_get_def(const CaromObject *object);
CaromBounds carom_object_get_bounds(const CaromObject *object);

/* Whether a point adds nothing to its outline: it equals the one before, or closes a polygon. */
bool carom_object_repeats_point(const CaromObject *object, uint32_t index);

/* With "auto" resolved. An automatic colour depends on kind and id alone, so it survives a save. */
double carom_object_get_mass(const CaromObject *object);
uint32_t carom_object_get_color(const CaromObject *object);

/* From `point` to the object's edge: negative inside anything but a polyline. */
double carom_object_get_distance(const CaromObject *object, CaromVec point);

const char *carom_kind_get_name(CaromKind kind);  /* "fixed-circle" */
const char *carom_kind_get_label(CaromKind kind); /* "Fixed circle" */

/* By name, in any letter case. */
bool carom_kind_find(const char *name, CaromKind *kind);

static inline bool carom_kind_is_body(CaromKind kind)
{
    return kind == CAROM_CIRCLE || kind == CAROM_BOX;
}

static inline bool carom_kind_is_outline(CaromKind kind)
{
    return kind == CAROM_POLYLINE || kind == CAROM_POLYGON;
}

static inline bool carom_object_has_radius(const CaromObject *object)
{
    return object->kind == CAROM_CIRCLE || object->kind == CAROM_FIXED_CIRCLE ||
           (object->kind == CAROM_SENSOR && object->radius > 0);
}

#endif
