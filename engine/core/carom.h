/* Carom's physics engine: exact impacts and stable piles in two dimensions.
 *
 * The y axis points up and angles are counter-clockwise radians. Units are metres, kilograms and
 * seconds by convention; any consistent scale works. The same calls give the same bits everywhere.
 *
 * A world belongs to one thread at a time; worlds share nothing. A call that fails changes nothing.
 * Start every input struct from its `_default` function: `reserved` fields must stay zero, and
 * later releases give them meanings in which zero is today's behaviour. Enums may gain values. */
#ifndef CAROM_H
#define CAROM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define CAROM_API __attribute__((visibility("default")))
#else
#define CAROM_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The largest size of any coordinate, length or speed. */
#define CAROM_MAX_MAGNITUDE 1e9
#define CAROM_MAX_RESTITUTION 1.5
/* As an object's restitution or friction: use the world's value. */
#define CAROM_FROM_WORLD (-1.0)
/* As a body's mass: use its area. */
#define CAROM_MASS_FROM_AREA 0.0
/* As a budget: never stop early. */
#define CAROM_UNLIMITED UINT64_MAX

typedef enum {
    CAROM_OK,
    CAROM_UNFINISHED, /* Not a failure: the budget ran out, so call again. */
    CAROM_BAD_VALUE,  /* NULL, not finite or out of range. */
    CAROM_STALE_ID,
    CAROM_WRONG_KIND, /* Such as a velocity for a wall. */
    CAROM_NO_MEMORY,
    CAROM_BAD_FILE,
} CaromStatus;

typedef enum {
    CAROM_CIRCLE,
    CAROM_BOX,
    CAROM_FIXED_CIRCLE,
    CAROM_POLYLINE,
    CAROM_POLYGON,
    CAROM_SENSOR,
} CaromKind;

typedef enum { CAROM_SENSOR_COUNT, CAROM_SENSOR_REMOVE } CaromSensorAction;

typedef enum {
    CAROM_EVENT_IMPACT,
    CAROM_EVENT_ENTER,
    CAROM_EVENT_LEAVE,
    CAROM_EVENT_REMOVE,
} CaromEventKind;

typedef struct CaromWorld CaromWorld;

typedef struct {
    double x, y;
} CaromVec;

/* Names a body, wall or sensor. A zeroed id names nothing, and an id goes stale when its object is
 * removed. A copied world answers to the same ids. */
typedef struct {
    uint32_t slot, generation;
} CaromId;

typedef struct {
    CaromVec gravity;
    double restitution;        /* Between two bodies, 0 to CAROM_MAX_RESTITUTION. */
    double wall_restitution;   /* Between a body and a fixed object. */
    double friction;           /* Coulomb coefficient. */
    double rolling_resistance; /* Torque against spin, as a share of radius x normal force. */
    double table_friction;     /* Top-down cloth: slows bodies by this x 9.81. */
    double air_drag;           /* Per second. */
    double reserved[8];
} CaromSettings;

typedef struct {
    CaromVec position; /* Of the centre. */
    CaromVec velocity;
    double angle, spin; /* Always zero for a box. */
} CaromMotion;

/* Fields that do not apply to `kind` are ignored. */
typedef struct {
    CaromKind kind;
    uint32_t tag;           /* The caller's own; comes back in events and contacts. */
    CaromMotion motion;     /* Fixed circles and sensors use only its position. */
    double radius;          /* A sensor is round if this is positive, else a rectangle. */
    double width, height;   /* Of a box or a rectangular sensor. */
    const CaromVec *points; /* Of a polyline or polygon; copied. */
    size_t point_count;
    double mass;
    double restitution, friction;
    CaromSensorAction action;
    bool respawn; /* A removing sensor sends this body back to `motion`. */
    double reserved[8];
} CaromObjectDef;

typedef struct {
    CaromMotion motion;
    double mass;
    bool asleep;
    bool grabbed; /* Until it is released or respawns, or another is grabbed. */
    double reserved[4];
} CaromBodyState;

typedef struct {
    uint64_t entered; /* Bodies so far. */
    uint64_t inside;  /* Bodies now. */
    uint64_t reserved[2];
} CaromSensorState;

/* One party to an event. For a wall or sensor, all but `id` and `tag` is zero. */
typedef struct {
    CaromId id;
    uint32_t tag;
    double mass;
    CaromVec position, velocity_before, velocity_after;
    double spin_before, spin_after;
} CaromParty;

typedef struct {
    CaromEventKind kind;
    double time;
    CaromParty a, b; /* In an impact `a` is a body; otherwise it is the sensor. */
    CaromVec point;  /* The contact point, or for a sensor the body's centre. */
    CaromVec normal; /* Of an impact: the unit direction in which `a` is pushed. */
    double impulse;  /* Of an impact: the size of the normal impulse. */
    double reserved[2];
} CaromEvent;

/* A pair that a force presses together. */
typedef struct {
    uint32_t tag_a, tag_b;
    CaromVec point, normal;
    double gap; /* Negative for an overlap. */
    double reserved[2];
} CaromContact;

typedef struct {
    double time;
    uint64_t bodies;
    uint64_t impacts; /* Resolved so far. */
    uint64_t bytes;   /* Memory that the world holds. */
    uint64_t partway; /* 1 if it rests among the events of `time`; see carom_world_advance. */
    uint64_t reserved[7];
} CaromStats;

/* A static English sentence. */
CAROM_API const char *carom_status_describe(CaromStatus status);

/* No forces, no friction, perfectly elastic. */
CAROM_API CaromSettings carom_settings_default(void);

/* At rest at the origin, with the world's materials and no size yet. */
CAROM_API CaromObjectDef carom_object_def_default(CaromKind kind);

/* An empty world at time 0. */
CAROM_API CaromStatus carom_world_new(const CaromSettings *settings, CaromWorld **world);

/* The copy continues bit for bit like the original. */
CAROM_API CaromStatus carom_world_copy(const CaromWorld *world, CaromWorld **copy);

/* Accepts NULL. */
CAROM_API void carom_world_free(CaromWorld *world);

/* Changes take effect at the world's present time, reach persistent contacts and wake sleepers. */

CAROM_API CaromStatus carom_world_set_settings(CaromWorld *world, const CaromSettings *settings);

/* Copies `def`. `id` may be NULL. */
CAROM_API CaromStatus carom_world_add(CaromWorld *world, const CaromObjectDef *def, CaromId *id);

/* Gives an object a new shape, material and tag; only polyline and polygon may swap kinds. A body
 * keeps moving as it was: `def->motion` becomes only its respawn state. Bodies that a moved wall
 * overlaps or passes are put against it on their old side, unless another wall stops them, its
 * number of points has changed, or so many are swept so far that it would take about a second. */
CAROM_API CaromStatus carom_world_update(CaromWorld *world, CaromId id, const CaromObjectDef *def);

CAROM_API CaromStatus carom_world_set_motion(CaromWorld *world, CaromId body,
                                             const CaromMotion *motion);

CAROM_API CaromStatus carom_world_remove(CaromWorld *world, CaromId id);

/* Pulls a body towards `target` with a limited force, so it pushes others and stops at walls. Call
 * again to move the target. One body is grabbed at a time: grabbing another lets the first go. */
CAROM_API CaromStatus carom_world_grab(CaromWorld *world, CaromId body, CaromVec target);

/* Lets the grabbed body go, if there is one, with the velocity that it has. */
CAROM_API CaromStatus carom_world_release(CaromWorld *world);

/* Simulates up to the time `until`, which may not lie in the past. A unit of `budget` is about one
 * impact's work; when it runs out the world rests at an earlier time and the result is
 * CAROM_UNFINISHED. Where and how often a run pauses never changes its outcome. After
 * CAROM_NO_MEMORY the world also rests at an earlier time, and can go on.
 *
 * Whatever the scene, a call overruns its budget by no more than tens of milliseconds and a few
 * passes over the objects and contacts. An instant with more work than that takes several calls,
 * between which the time stands still and the stats say `partway`. A change made then is valid, but
 * comes after some of that instant's events, so an advance to that time would not reproduce it. */
CAROM_API CaromStatus carom_world_advance(CaromWorld *world, double until, uint64_t budget);

/* Off at first, as recording costs time. It never changes the outcome. */
CAROM_API CaromStatus carom_world_record_events(CaromWorld *world, bool record);

/* The last advance's events, oldest first. Borrowed until the world next changes. */
CAROM_API const CaromEvent *carom_world_get_events(const CaromWorld *world, size_t *count);

CAROM_API CaromStatus carom_world_get_body(const CaromWorld *world, CaromId body,
                                           CaromBodyState *state);

CAROM_API CaromStatus carom_world_get_sensor(const CaromWorld *world, CaromId sensor,
                                             CaromSensorState *state);

/* Writes up to `capacity` persistent contacts and returns how many there are. */
CAROM_API size_t carom_world_get_contacts(const CaromWorld *world, CaromContact *contacts,
                                          size_t capacity);

/* Takes constant time. */
CAROM_API CaromStats carom_world_get_stats(const CaromWorld *world);

/* Over the bits of every body's present motion. */
CAROM_API uint64_t carom_world_hash(const CaromWorld *world);

#ifdef __cplusplus
}
#endif

#endif
