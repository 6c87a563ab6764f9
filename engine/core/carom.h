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
#define CAROM_EXTENSION __extension__ /* C99 has no anonymous unions. */
#else
#define CAROM_API
#define CAROM_EXTENSION
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The largest size of any coordinate, length or speed. */
#define CAROM_MAX_MAGNITUDE 1e9
#define CAROM_MAX_RESTITUTION 1.5
#define CAROM_MAX_ATTRACTION 1e27
/* The most circles and fixed circles that may have an attraction. */
#define CAROM_MAX_ATTRACTORS 1000
/* The most points that a moving polygon may have. */
#define CAROM_MAX_BODY_POINTS 512
/* The most joints on one body, and the most hinges, sliders, welds and rods in one mechanism: a
 * group of bodies that those tie together. */
#define CAROM_MAX_BODY_JOINTS 128
#define CAROM_MAX_MECHANISM_JOINTS 2000
/* As an object's restitution or friction: use the world's value. */
#define CAROM_FROM_WORLD (-1.0)
/* As a body's mass: use its area. */
#define CAROM_MASS_FROM_AREA 0.0
/* As the length of a rope or spring: use the distance of its anchors when it was added. */
#define CAROM_LENGTH_FROM_ANCHORS (-1.0)
/* As an object's layers. */
#define CAROM_ALL_LAYERS UINT32_MAX
/* A world tags its emitted bodies with this number and those after it, in turn. */
#define CAROM_FIRST_EMITTED_TAG 0x80000000U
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
    CAROM_MOVING_POLYGON,
} CaromKind;

typedef enum {
    CAROM_HINGE,  /* Shares a point. Its position is the turn of `a` against `b`. */
    CAROM_SLIDER, /* Lets `a` travel along an axis. Its position is that travel. */
    CAROM_WELD,   /* Holds everything. */
    CAROM_ROD,    /* Keeps a distance. The position of these last three is that distance. */
    CAROM_ROPE,   /* Keeps a greatest distance. */
    CAROM_SPRING,
} CaromJointKind;

/* A key that works motors: one of these, or any other number below CAROM_KEY_COUNT. Scenes use the
 * ASCII codes of small letters and digits. */
enum {
    CAROM_KEY_NONE,
    CAROM_KEY_LEFT,
    CAROM_KEY_RIGHT,
    CAROM_KEY_UP,
    CAROM_KEY_DOWN,
    CAROM_KEY_COUNT = 128,
};

typedef enum {
    CAROM_SENSOR_COUNT,
    CAROM_SENSOR_REMOVE,
    /* For a body or wall, which ignores the other two. It removes each body that strikes it, as a
     * sensor would, unless that body catches too. */
    CAROM_SOLID_CATCH,
} CaromSensorAction;

typedef enum {
    CAROM_EVENT_IMPACT,
    CAROM_EVENT_ENTER,
    CAROM_EVENT_LEAVE,
    CAROM_EVENT_REMOVE, /* `b` is taken out: by a sensor, a catch, its emitter or its `hits`. */
    CAROM_EVENT_BREAK,
    CAROM_EVENT_EMIT,
} CaromEventKind;

typedef struct CaromWorld CaromWorld;

typedef struct {
    double x, y;
} CaromVec;

/* Names a body, wall, sensor, joint or emitter. A zeroed id names nothing, and an id goes stale
 * when its object is removed. A copied world answers to the same ids. */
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
    CaromVec position; /* Of the centre of mass. */
    CaromVec velocity;
    double angle, spin; /* Always zero for a box that does not rotate. */
} CaromMotion;

/* Fields that do not apply to `kind` are ignored.
 *
 * A moving polygon is solid and uniform, convex or not, in either winding; it needs an area, and
 * may not cross or touch itself. Its `points` place it, so `motion.position` is ignored, and
 * `motion.angle` turns it about their centroid. */
typedef struct { /* NOLINT(clang-analyzer-optin.performance.Padding): the ABI fixes the order. */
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
    bool respawn; /* A removing sensor, or a catch, sends this body back to `motion`. */
    /* A wall's surface moves in the order of its points, or counter-clockwise on a circle. */
    double surface_speed;
    bool rotates; /* Whether a box does. */

    double score; /* Added to the world's score at each impact, or each entry into a sensor. */
    double kick;  /* The least normal speed with which a body leaves an impact with a wall. */
    /* G x M of a circle or fixed circle. It pulls every other body by this over the squared
     * distance, and a circle is pulled back. Two that attract feel the mean of the two forces. */
    double attraction;
    uint32_t hits; /* A body or wall is removed after so many impacts; 0 for never. */
    /* Bit n - 1 stands for layer n. Two objects meet only if they share one. With 0, a body is in
     * layer 1, and a wall or sensor in all. */
    uint32_t layers;
    CAROM_EXTENSION union {
        /* Of a polyline or polygon: NULL, or a number for each edge; copied. As in DXF, it is 0 for
         * a segment, and tan(turn / 4) for an arc that turns counter-clockwise by `turn`. A polygon
         * with an arc needs only two points. */
        const double *bulges;
        double bulges_padding; /* Keeps the layout where pointers are shorter. */
    };
    double reserved[1];
} CaromObjectDef;

/* Joints have no mass and block nothing. Two bodies that share a hinge, slider or weld do not
 * collide. One of those to the world lets its body through the wall edges that it overlaps when the
 * joint is added. A hinge also lets it through a post that it then touches: a wall that is smaller
 * than the body, and within its thickness of the hinge. Fields that do not apply to `kind` are
 * ignored. */
typedef struct {
    CaromJointKind kind;
    uint32_t tag;
    CaromId a, b; /* Bodies. A zeroed `b` is the world. */
    /* World points, now. A hinge is at `anchor_a`; a slider and a weld need neither. */
    CaromVec anchor_a, anchor_b;
    double axis;     /* A slider's direction now, as an angle. It turns with `b`. */
    double position; /* What a hinge's or slider's position reads now. */

    double length;             /* Of a rope or spring. */
    double stiffness, damping; /* A spring's force for each unit of stretch, and of its rate. */

    double min, max;    /* Limits on a hinge's or slider's position; infinite for none. */
    double restitution; /* At a limit, or when a rope comes taut. */

    /* A hinge's or slider's motor aims at `motor_speed` with at most this torque or force. */
    double motor_speed, motor_strength;
    /* With keys, it aims at `motor_speed` while `key` is down, at its negative while `reverse_key`
     * is, and otherwise at `idle_speed`. */
    double idle_speed;
    uint32_t key, reverse_key;
    bool shuttle; /* The motor turns round at each limit. */

    /* It is removed above this force; infinite for never. An impact counts as lasting 1/120 s. */
    double break_force;
    double reserved[8];
} CaromJointDef;

/* An emitter blocks nothing. It releases a circle when it is added, and then at each multiple of
 * 1 / `rate`. One whose place is taken by a body waits, and the times that pass meanwhile are
 * skipped. Once there are hundreds, those that have left the scene for ever are removed. */
typedef struct {
    uint32_t tag;
    uint32_t layers; /* This and the next six are those of its circles. */
    CaromVec position, velocity;
    double radius, mass, restitution, friction;
    double rate;
    double spread;  /* Each velocity is turned at random by up to this angle, either way. */
    uint32_t seed;  /* Picks those turns. */
    uint32_t count; /* How many it releases in all; 0 for no end. */
    bool waits;     /* It releases a circle only when it is fired, and no faster than `rate`. */
    uint32_t key;   /* Fires one that waits as it goes down. */
    double reserved[8];
} CaromEmitterDef;

typedef struct {
    CaromVec velocity; /* Its aim. */
    uint32_t released; /* So far. */
    bool due;          /* Another body will come, with no need to fire. */
    double reserved[4];
} CaromEmitterState;

/* Where an emitted body came from. Zero for any other object. */
typedef struct {
    uint32_t tag;    /* The emitter's. */
    uint32_t number; /* From 1. */
} CaromEmission;

typedef struct {
    CaromMotion motion;
    double mass;
    bool asleep;
    bool grabbed;   /* Until it is released or respawns, or another is grabbed. */
    double inertia; /* About the centre of mass; 0 for a box that does not rotate. */
    CaromEmission source;
    double reserved[2];
} CaromBodyState;

typedef struct {
    double position;
    /* As of the last tick: the size of the joint's force on `a`, and the torque on `a` of a motor,
     * limit or weld. */
    double force, torque;
    CaromVec anchor_a, anchor_b; /* For a slider: the centre of `a`, and its place at position 0. */
    double reserved[4];
} CaromJointState;

typedef struct {
    uint64_t entered; /* Bodies so far. */
    uint64_t inside;  /* Bodies now. */
    uint64_t reserved[2];
} CaromSensorState;

/* One party to an event. For anything but a body, all but `id` and `tag` is zero. */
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
    CaromParty a, b; /* In an impact `a` is a body. Otherwise it is what caused the event. */
    CaromVec point;  /* The contact point, or else the centre of `b`. */
    CaromVec normal; /* Of an impact: the unit direction in which `a` is pushed. */
    double impulse;  /* Of an impact: the size of the normal impulse. */
    CaromEmission source_a, source_b;
} CaromEvent;

/* A pair that a force presses together. */
typedef struct {
    uint32_t tag_a, tag_b;
    CaromVec point, normal; /* The normal is the unit direction in which `a` is pushed. */
    double gap;             /* Negative for an overlap. */
    /* As of the last tick, or of falling asleep: the force on `a` along the normal, and along the
     * normal turned a quarter turn counter-clockwise. `b` feels the opposite. */
    double normal_force, friction_force;
} CaromContact;

typedef struct {
    double time;
    uint64_t bodies;
    uint64_t impacts; /* Resolved so far. */
    uint64_t bytes;   /* Memory that the world holds. */
    uint64_t partway; /* 1 if it rests among the events of `time`; see carom_world_advance. */
    double score;
    uint64_t reserved[6];
} CaromStats;

/* What a query looks at. NULL, or one that is all zero, means every body and wall. */
typedef struct {
    CaromId ignore;  /* Such as the body that is asking. */
    uint32_t layers; /* Only objects in one of these; 0 for all. */
    bool skip_bodies, skip_walls, find_sensors;
    /* A wall is a line, even when it is closed. With this, overlaps also find a polygon or a fixed
     * circle from inside, at the cost of a pass over every edge. */
    bool fill_walls;
    uint64_t reserved[2];
} CaromFilter;

/* An object that a query found. Only casts fill in more than `id` and `tag`. */
typedef struct {
    CaromId id;
    uint32_t tag;
    double fraction;        /* Of the translation. */
    CaromVec point, normal; /* On the object, and out of it. */
    double reserved[2];
} CaromHit;

/* That of the library, as "MAJOR.MINOR.PATCH". */
CAROM_API const char *carom_get_version(void);

/* After a carom_world_ call has returned CAROM_BAD_VALUE on this thread: the parameter or field
 * that it refused, as this header names it, such as "radius" or "motion.velocity". A static string.
 */
CAROM_API const char *carom_get_refused_name(void);

/* A static English sentence. */
CAROM_API const char *carom_status_describe(CaromStatus status);

/* No forces, no friction, perfectly elastic. */
CAROM_API CaromSettings carom_settings_default(void);

/* At rest at the origin, with the world's materials and no size yet. */
CAROM_API CaromObjectDef carom_object_def_default(CaromKind kind);

/* With no bodies yet, and no limit or motor. It never breaks. */
CAROM_API CaromJointDef carom_joint_def_default(CaromJointKind kind);

/* One circle a second, without end, and with no size yet. */
CAROM_API CaromEmitterDef carom_emitter_def_default(void);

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

/* Updates a wall that has taken `seconds` to get there. It strikes bodies with that speed, and goes
 * on doing so for as long again, so call this at each step of a drag. */
CAROM_API CaromStatus carom_world_move_wall(CaromWorld *world, CaromId wall,
                                            const CaromObjectDef *def, double seconds);

/* The wall keeps this velocity until it is given another. It pushes, strikes and carries bodies,
 * and nothing slows it. It moves in steps of 1/240 s, each of which visits every object. */
CAROM_API CaromStatus carom_world_set_wall_velocity(CaromWorld *world, CaromId wall,
                                                    CaromVec velocity);

/* Joints draw a body that is placed against them back, and mend its velocity as a plastic impact
 * would. */
CAROM_API CaromStatus carom_world_set_motion(CaromWorld *world, CaromId body,
                                             const CaromMotion *motion);

/* Changes a body's momentum at once. `point` is a world point, or NULL for its centre of mass. */
CAROM_API CaromStatus carom_world_apply_impulse(CaromWorld *world, CaromId body, CaromVec impulse,
                                                const CaromVec *point);

/* Pushes a body at its centre of mass, and turns it, until this is called again; zeros end that. */
CAROM_API CaromStatus carom_world_set_force(CaromWorld *world, CaromId body, CaromVec force,
                                            double torque);

/* Removes an object, joint or emitter. A body takes its joints with it, also when a sensor removes
 * it. If that parts a body from a sensor, the next advance starts its events with a
 * CAROM_EVENT_LEAVE. */
CAROM_API CaromStatus carom_world_remove(CaromWorld *world, CaromId id);

/* Copies `def`. `id` may be NULL. A joint past the limits above is CAROM_BAD_VALUE. */
CAROM_API CaromStatus carom_world_add_joint(CaromWorld *world, const CaromJointDef *def,
                                            CaromId *id);

/* Takes the tag and the fields from `length` on. To change the others, remove it and add it again.
 */
CAROM_API CaromStatus carom_world_update_joint(CaromWorld *world, CaromId joint,
                                               const CaromJointDef *def);

/* Copies `def`. `id` may be NULL. Its bodies outlast it. */
CAROM_API CaromStatus carom_world_add_emitter(CaromWorld *world, const CaromEmitterDef *def,
                                              CaromId *id);

/* It keeps the number of bodies that it has released, and its aim unless the velocity is new. */
CAROM_API CaromStatus carom_world_update_emitter(CaromWorld *world, CaromId emitter,
                                                 const CaromEmitterDef *def);

/* Sets the velocity of the bodies to come. */
CAROM_API CaromStatus carom_world_aim_emitter(CaromWorld *world, CaromId emitter,
                                              CaromVec velocity);

/* Has an emitter that waits release one body with its present aim, in the next advance or as soon
 * as its rate and its place allow. Firing again before then only changes that aim. */
CAROM_API CaromStatus carom_world_fire_emitter(CaromWorld *world, CaromId emitter);

CAROM_API CaromStatus carom_world_set_key(CaromWorld *world, uint32_t key, bool down);

/* Pulls a body towards `target` with a limited force, so it pushes others and stops at walls. Call
 * again to move the target. One body is grabbed at a time: grabbing another lets the first go. */
CAROM_API CaromStatus carom_world_grab(CaromWorld *world, CaromId body, CaromVec target);

/* Grabs a body by the world point `anchor`, which starts as the target. Later calls of
 * carom_world_grab pull that point, and a polygon or jointed body swings from it. */
CAROM_API CaromStatus carom_world_grab_at(CaromWorld *world, CaromId body, CaromVec anchor);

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

/* Advances by `seconds`, such as the length of a frame, with no budget. */
CAROM_API CaromStatus carom_world_step(CaromWorld *world, double seconds);

/* Off at first, as recording costs time. It never changes the outcome. */
CAROM_API CaromStatus carom_world_record_events(CaromWorld *world, bool record);

/* The last advance's events, oldest first. Those of an advance that stopped early, and that this
 * was not called after, come before them: read after each call or after the whole loop, and each
 * event comes once. Borrowed until the world next advances. */
CAROM_API const CaromEvent *carom_world_get_events(const CaromWorld *world, size_t *count);

CAROM_API CaromStatus carom_world_get_settings(const CaromWorld *world, CaromSettings *settings);

/* Writes up to `capacity` ids, of every kind, and returns how many there are. */
CAROM_API size_t carom_world_get_ids(const CaromWorld *world, CaromId *ids, size_t capacity);

/* What would add the object again as it is now, to rounding. `motion` is its present one, with a
 * wall's velocity, which only carom_world_set_wall_velocity sets. Points and bulges are borrowed
 * until this is next called for the world. */
CAROM_API CaromStatus carom_world_get_object(CaromWorld *world, CaromId id, CaromObjectDef *def);

/* The same for a joint. */
CAROM_API CaromStatus carom_world_get_joint_def(const CaromWorld *world, CaromId joint,
                                                CaromJointDef *def);

/* As it was added or last updated. Its aim and what it has released are in its state. */
CAROM_API CaromStatus carom_world_get_emitter_def(const CaromWorld *world, CaromId emitter,
                                                  CaromEmitterDef *def);

CAROM_API CaromStatus carom_world_get_body(const CaromWorld *world, CaromId body,
                                           CaromBodyState *state);

/* The rate at which forces change the body's velocity. Impacts are not in it, and contacts and
 * joints count as of the last tick. */
CAROM_API CaromStatus carom_world_get_acceleration(const CaromWorld *world, CaromId body,
                                                   CaromVec *acceleration);

CAROM_API CaromStatus carom_world_get_joint(const CaromWorld *world, CaromId joint,
                                            CaromJointState *state);

CAROM_API CaromStatus carom_world_get_sensor(const CaromWorld *world, CaromId sensor,
                                             CaromSensorState *state);

CAROM_API CaromStatus carom_world_get_emitter(const CaromWorld *world, CaromId emitter,
                                              CaromEmitterState *state);

/* Writes up to `capacity` emitted bodies, oldest first, and returns how many there are. */
CAROM_API size_t carom_world_get_emitted(const CaromWorld *world, CaromId *bodies, size_t capacity);

/* Writes up to `capacity` persistent contacts and returns how many there are. */
CAROM_API size_t carom_world_get_contacts(const CaromWorld *world, CaromContact *contacts,
                                          size_t capacity);

/* Queries see the world at its present time, and never change a run. They use the broad phase,
 * except between a change to the walls or settings and the next advance. A `shape` is a circle, box
 * or moving polygon, placed as carom_world_add would place it. */

/* The first object on the way from `origin` to `origin + translation`. With none, `hit` has a
 * zeroed id and a fraction of 1. A ray passes out of a body or sensor that it starts in. */
CAROM_API CaromStatus carom_world_cast_ray(const CaromWorld *world, CaromVec origin,
                                           CaromVec translation, const CaromFilter *filter,
                                           CaromHit *hit);

/* The same for a shape. What it touches or overlaps at the start is hit at fraction 0, with no
 * point or normal. So to look ahead of a body that rests on a floor, cast a smaller shape. */
CAROM_API CaromStatus carom_world_cast_shape(const CaromWorld *world, const CaromObjectDef *shape,
                                             CaromVec translation, const CaromFilter *filter,
                                             CaromHit *hit);

/* Each writes up to `capacity` objects, by rising slot, and sets `count` to how many there are. An
 * area is an upright rectangle. */
CAROM_API CaromStatus carom_world_overlap_point(const CaromWorld *world, CaromVec point,
                                                const CaromFilter *filter, CaromHit *hits,
                                                size_t capacity, size_t *count);
CAROM_API CaromStatus carom_world_overlap_area(const CaromWorld *world, CaromVec corner,
                                               CaromVec opposite, const CaromFilter *filter,
                                               CaromHit *hits, size_t capacity, size_t *count);
CAROM_API CaromStatus carom_world_overlap_shape(const CaromWorld *world,
                                                const CaromObjectDef *shape,
                                                const CaromFilter *filter, CaromHit *hits,
                                                size_t capacity, size_t *count);

/* Takes constant time. */
CAROM_API CaromStats carom_world_get_stats(const CaromWorld *world);

/* Over the bits of every body's present motion. */
CAROM_API uint64_t carom_world_hash(const CaromWorld *world);

#ifdef __cplusplus
}
#endif

#endif
