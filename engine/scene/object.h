/* One thing in a scene.
 *
 * A stored object is immutable and shared, between threads too, by scenes, undo steps and frames.
 * To change one, copy the struct to the stack as a *draft*, alter it, and store the draft. */
#ifndef CAROM_OBJECT_H
#define CAROM_OBJECT_H

#include "kind.h"

/* As a colour: Carom picks one. Other colours are 0xRRGGBB. */
#define CAROM_COLOR_AUTO UINT32_MAX

/* Names an object through every edit, and is its tag in the world. Small, dense, never saved. */
typedef uint32_t CaromKey;
#define CAROM_NO_KEY 0

/* A body that an emitter released is in no scene, and its key is not small: see run/emitted.h. */
static inline bool carom_key_is_emitted(CaromKey key)
{
    return key >= CAROM_FIRST_EMITTED_TAG;
}

#define CAROM_MAX_OBJECT_LINE ((1u << 26) - 1)

typedef enum {
    CAROM_CUSTOM_TEXT,
    CAROM_CUSTOM_NUMBER,
    CAROM_CUSTOM_FLAG,   /* "true" or "false" */
    CAROM_CUSTOM_COLOR,  /* "#rrggbb" */
    CAROM_CUSTOM_OBJECT, /* An id, or "" for none. The scene may lack that object. */
} CaromCustomType;

/* The user's own data. Whatever its type, the value is text as a file spells it: see customs.h. */
typedef struct {
    const char *name, *value;
    CaromCustomType type;
} CaromCustom;

typedef enum { CAROM_SHOWS_ENTRIES, CAROM_SHOWS_OCCUPANTS } CaromSensorReading;

/* As both coordinates of the end of a rod, rope or spring: the centre of its body. */
#define CAROM_AT_CENTRE INFINITY

static inline bool carom_anchor_is_given(CaromVec anchor)
{
    return anchor.x != CAROM_AT_CENTRE && anchor.y != CAROM_AT_CENTRE;
}

/* For setting a joint's values, which are as in CaromJointDef. Read them through joint.h. */
typedef struct {
    CaromVec anchor_a; /* A hinge's point. It shares its memory with `motion.position`. */
    double restitution, break_force;
    union {
        struct { /* Rods, ropes and springs. */
            CaromVec anchor_b;
            double length, stiffness, damping;
        };
        struct { /* Hinges and sliders. */
            double axis, min, max;
            double motor_speed, motor_strength, idle_speed;
            int key, reverse_key; /* Choices: see motor-keys.h. */
            bool shuttle;
        };
    };
} CaromJointValues;

/* A field means something only if the object's kind has a property row for it. A scene may hold a
 * million of these, so values that no kind has together share their memory in a union. */
struct CaromObject {
    CaromKey key;
    uint32_t order; /* See carom_object_get_order. */
    const char *id;
    union {
        struct {
            CaromMotion motion;
            double radius; /* A sensor is round if this is positive. */
            union {
                struct {
                    double width, height;
                };
                CaromVec origin; /* Of a path that moves: see CaromShape. */
                struct {         /* Of a path that is a wall. Read them through its shape. */
                    const double *bulges;
                    uint32_t bulge_count;
                };
                struct {
                    double rate, spread; /* Of an emitter. */
                };
            };
            union {
                double mass;   /* Or CAROM_MASS_FROM_AREA. */
                double kick;   /* Of a wall. */
                bool mirrored; /* Of an image: left to right, before it is turned. */
            };
            union {
                struct {
                    double restitution, friction; /* Or CAROM_FROM_WORLD. */
                };
                struct { /* Of an image. */
                    const char *file;
                    double opacity;
                };
                struct { /* Of a label, which wraps at its `width` unless that is 0. */
                    const char *text;
                    double text_size;
                };
            };
        };
        CaromJointValues joint;
        struct { /* Of a pinned control. Read it through parameter.h. */
            const char *value, *label;
            double min, max;
        } pin;
        struct {                   /* Of a graph: see graph.h. */
            int quantity, against; /* CaromQuantity */
            double span, average;
        } graph;
        struct { /* Of a ruler or protractor: see annotation.h. */
            CaromVec points[3];
            CaromKey bodies[3];
        } gauge;
    };
    union {
        double score;
        struct {
            int fire_key; /* A choice: see motor-keys.h. */
            bool waits;   /* The emitter releases a body only when the player fires it. */
        };
    };
    double attraction; /* This and the next two are 0 if unset, whatever the kind. */
    int hits;
    uint32_t layers; /* See carom_object_get_layers. */
    const CaromVec *points;
    const CaromCustom *customs;
    uint32_t point_count, custom_count;
    uint32_t color;
    uint32_t line : 26;      /* In the file that it was read from, or 0. Only for messages. */
    uint32_t kind_index : 6; /* For carom_object_get_kind. */
    CaromKey group;          /* The one that it is directly in, or CAROM_NO_KEY. */
    bool hidden, locked;     /* Its own. Its groups' count too: see groups.h. */
    bool catches;            /* Of a body or wall. */
    union {
        CaromKey links[2]; /* The objects that it refers to, or CAROM_NO_KEY. */
        double surface_speed;
        struct {
            bool respawn, rotates;
            /* Not saved. A flipped or turned circle or box may look as it did, so these tell how
             * its joints must follow: it was flipped in y, then given so many quarter turns. */
            bool flipped;
            uint8_t quarter_turns;
        };
        struct {
            CaromSensorAction action;
            CaromSensorReading shows;
        };
        struct {
            int count, seed; /* Of an emitter. A count of 0 is endless. */
        };
    };
};

/* A draft with every optional value unset. */
CaromObject carom_object_draft(const CaromKindClass *kind);

/* Copies the draft and all that it points to into one block. NULL when memory runs out. */
const CaromObject *carom_object_new(const CaromObject *draft);
/* The same, but it stays a draft to the bit: a moving polygon keeps its pose. Not for a scene. */
const CaromObject *carom_object_new_draft(const CaromObject *draft);
const CaromObject *carom_object_ref(const CaromObject *object);
void carom_object_unref(const CaromObject *object); /* Accepts NULL. */

/* The rest accepts drafts too. */

static inline const CaromKindClass *carom_object_get_kind(const CaromObject *object)
{
    return carom_kinds[object->kind_index];
}

/* Keeps the values that both kinds have, and leaves the new kind's others unset. */
void carom_object_set_kind(CaromObject *draft, const CaromKindClass *kind);

/* A scene holds its objects by rising order, which is how they are drawn and saved. Until an object
 * is moved in that list, its order is its key. */
static inline uint32_t carom_object_get_order(const CaromObject *object)
{
    return object->order > 0 ? object->order : object->key;
}

static inline CaromRole carom_object_get_role(const CaromObject *object)
{
    return carom_object_get_kind(object)->role;
}

static inline bool carom_object_is_body(const CaromObject *object)
{
    return carom_object_get_role(object) == CAROM_ROLE_BODY;
}

static inline bool carom_object_is_wall(const CaromObject *object)
{
    return carom_object_get_role(object) == CAROM_ROLE_WALL;
}

static inline bool carom_object_is_sensor(const CaromObject *object)
{
    return carom_object_get_role(object) == CAROM_ROLE_SENSOR;
}

static inline bool carom_object_is_emitter(const CaromObject *object)
{
    return carom_object_get_role(object) == CAROM_ROLE_EMITTER;
}

/* Bit n - 1 stands for layer n. Unless it is set, a wall or sensor is in all, and the rest in 1. */
static inline uint32_t carom_object_get_layers(const CaromObject *object)
{
    if (object->layers)
        return object->layers;
    return carom_object_is_wall(object) || carom_object_is_sensor(object) ? CAROM_ALL_LAYERS : 1;
}

static inline bool carom_objects_share_a_layer(const CaromObject *a, const CaromObject *b)
{
    return carom_object_get_layers(a) & carom_object_get_layers(b);
}

static inline bool carom_object_is_group(const CaromObject *object)
{
    return carom_object_get_role(object) == CAROM_ROLE_GROUP;
}

static inline bool carom_object_is_decoration(const CaromObject *object)
{
    return carom_object_get_role(object) == CAROM_ROLE_DECORATION;
}

/* The path of the picture that it shows, or NULL if it is no image. */
const char *carom_object_get_image_file(const CaromObject *object);

/* A body or a wall: what bodies bounce off. */
static inline bool carom_object_is_solid(const CaromObject *object)
{
    return carom_object_is_body(object) || carom_object_is_wall(object);
}

static inline CaromPose carom_motion_get_pose(const CaromMotion *motion)
{
    return (CaromPose){motion->position, motion->angle};
}

/* It borrows the object's points. */
static inline CaromShape carom_object_get_shape(const CaromObject *object)
{
    return carom_object_get_kind(object)->get_shape(object);
}

static inline bool carom_object_is_disc(const CaromObject *object)
{
    return carom_object_get_shape(object).type == CAROM_SHAPE_DISC;
}

/* Whether its `points` are its outline. A ruler's path is no outline. */
static inline bool carom_object_is_path(const CaromObject *object)
{
    return carom_object_get_shape(object).type == CAROM_SHAPE_PATH &&
           !carom_object_is_decoration(object);
}

/* Whether it has `bulges`, and whether any of them makes an arc. */
static inline bool carom_object_can_curve(const CaromObject *object)
{
    return object->point_count > 0 && carom_object_is_wall(object);
}

bool carom_object_is_curved(const CaromObject *object);

/* Whether `motion.angle` is one of its values. */
bool carom_object_has_angle(const CaromObject *object);

/* Whether it is a body that can turn. */
bool carom_object_can_spin(const CaromObject *object);

/* Of a body that moves like this, spin included. */
double carom_object_get_kinetic_energy(const CaromObject *body, CaromVec velocity, double spin);

/* Of a body, wall or sensor. A curved draft must have a bulge for each edge. */
CaromObjectDef carom_object_get_def(const CaromObject *object);

/* Of an emitter. */
CaromEmitterDef carom_emitter_get_def(const CaromObject *emitter);

bool carom_object_equal(const CaromObject *a, const CaromObject *b);
CaromBounds carom_object_get_bounds(const CaromObject *object);

/* Whether a point adds nothing to its outline: it equals the one before, or closes a polygon. */
bool carom_object_repeats_point(const CaromObject *object, uint32_t index);

/* With "auto" resolved. An automatic colour depends on kind and id alone, so it survives a save. */
double carom_object_get_mass(const CaromObject *object);
uint32_t carom_object_get_color(const CaromObject *object);

/* From `point` to the object's edge: negative inside a closed shape. */
double carom_object_get_distance(const CaromObject *object, CaromVec point);

#endif
