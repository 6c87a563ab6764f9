/* One moment of a run: all that a picture needs. Immutable, and shared between threads. */
#ifndef CAROM_FRAME_H
#define CAROM_FRAME_H

#include "scene/joint.h"

typedef struct {
    const CaromObject *object; /* Its id, shape and colour; `object->motion` is only its start. */
    CaromMotion motion;        /* Its pose and velocity now. */
    uint32_t color;            /* Resolved. */
    bool asleep, grabbed;
} CaromFrameBody;

typedef struct {
    const CaromObject *object;
    uint64_t entered, inside;
} CaromFrameSensor;

typedef struct {
    const CaromObject *object; /* Its type, limits and motor; its own anchors are only its start. */
    CaromJointState state;     /* Its anchors, position, force and torque now. */
    /* A slider's direction now. For a hinge or weld, how far `b` has turned since the start. */
    double axis;
    double length; /* Of a rod, rope or spring, resolved. */
} CaromFrameJoint;

typedef struct {
    const CaromObject *object;
    CaromEmitterState state;
} CaromFrameEmitter;

/* A solid that has taken some of its `hits`. */
typedef struct {
    const CaromObject *object;
    uint32_t hits;
} CaromDamage;

#define CAROM_FLASH_SECONDS 0.8

/* A recent impact on an object that has a score, hits or a kick, or an entry into a sensor that
 * scores. The object may have been removed since. */
typedef struct {
    const CaromObject *object;
    CaromPose pose; /* The object's, now or when it went. */
    CaromVec point;
    double age; /* Below CAROM_FLASH_SECONDS. */
    double score;
} CaromFlash;

/* Where the body is in this frame. */
static inline CaromShape carom_frame_body_get_shape(const CaromFrameBody *body)
{
    CaromShape shape = carom_object_get_shape(body->object);
    shape.pose = carom_motion_get_pose(&body->motion);
    return shape;
}

/* The number that the sensor shows. */
static inline uint64_t carom_frame_sensor_get_reading(const CaromFrameSensor *sensor)
{
    return sensor->object->shows == CAROM_SHOWS_OCCUPANTS ? sensor->inside : sensor->entered;
}

typedef struct CaromLoads CaromLoads;

typedef struct CaromFrame {
    double time;
    const CaromScene *scene; /* The settings and objects in force, spawned bodies included. */
    CaromFrameBody *bodies; /* In scene order, without those that were removed; then the emitted. */
    const CaromObject **walls;
    CaromFrameSensor *sensors;
    CaromFrameJoint *joints;    /* In scene order, without those that broke or lost a body. */
    const CaromObject **others; /* Of every other role; they move with the bodies that they name. */
    CaromContact *contacts;     /* Only when asked for. */
    CaromLoads *loads;          /* The same; see forces.h. */
    size_t body_count, wall_count, sensor_count, joint_count, other_count, contact_count;
    uint64_t impacts; /* So far. */
    double score;
    size_t emitted_count;        /* The last of the whole frame's bodies; see emitted.h. */
    CaromKey *emitted_by;        /* The emitter of each of those. */
    CaromFrameEmitter *emitters; /* These three include what is hidden. */
    CaromDamage *damage;
    CaromFlash *flashes;
    size_t emitter_count, damage_count, flash_count;
    uint64_t removed_walls; /* A hash of those that took all their hits, or 0. */
    bool keys_down[CAROM_KEY_COUNT];
    bool has_hidden;
    const struct CaromFrame *whole; /* See carom_frame_new_visible; otherwise NULL. */
} CaromFrame;

typedef struct {
    double kinetic, potential; /* Potential is zero at the walls' lowest point, or the origin. */
    double elastic;            /* The part of `potential` that is in springs. */
    double attraction;         /* The part that is in attraction, which is zero far away. */
    CaromVec momentum;
    double mass;
} CaromTotals;

/* What attraction does to one body. It has half the energy of a pair of bodies. */
typedef struct {
    CaromVec force;
    double energy;
} CaromAttraction;

/* Time 0, without building a world. NULL when memory runs out. */
const CaromFrame *carom_frame_new_at_start(const CaromScene *scene);
/* A frame for drawing and picking, whose lists lack what is hidden. Searches by key still find it,
 * as an image or a joint may show on a hidden body. NULL when memory runs out. */
const CaromFrame *carom_frame_new_visible(const CaromFrame *whole);

/* The reverse, borrowed. */
static inline const CaromFrame *carom_frame_get_whole(const CaromFrame *frame)
{
    return frame->whole ? frame->whole : frame;
}

const CaromFrame *carom_frame_ref(const CaromFrame *frame);
void carom_frame_unref(const CaromFrame *frame); /* Accepts NULL. */

const CaromFrameBody *carom_frame_find_body(const CaromFrame *frame, CaromKey key);

/* Whether it turns about the point that it is grabbed by. A free circle does not. */
bool carom_frame_body_swings(const CaromFrame *frame, const CaromFrameBody *body);

const CaromFrameJoint *carom_frame_find_joint(const CaromFrame *frame, CaromKey key);

const CaromFrameEmitter *carom_frame_find_emitter(const CaromFrame *frame, CaromKey key);

/* The emitter of an emitted body, or CAROM_NO_KEY if it is not there. Any other key stays. */
CaromKey carom_frame_get_scene_key(const CaromFrame *frame, CaromKey key);

/* Whether a wall of the frame's scene has taken all its hits. */
bool carom_frame_lost_wall(const CaromFrame *frame, const CaromObject *wall);

/* The poses of a joint's bodies in this frame, for joint.h. False if one of them is not there. */
bool carom_frame_get_joint_poses(const CaromFrame *frame, const CaromObject *joint,
                                 CaromPose poses[2]);

/* Fills `draft` with one of `others` where it is in this frame: see riders.h. False if it rides on
 * a body that is not there. */
bool carom_frame_place(const CaromFrame *frame, const CaromObject *other, CaromObject *draft);

/* Fills `draft` with the object as it is in this frame, fit to be stored with the others as they
 * are; for a joint, see carom_joint_restate. False if it is not there. */
bool carom_frame_get_object(const CaromFrame *frame, CaromKey key, CaromObject *draft);

CaromTotals carom_frame_get_totals(const CaromFrame *frame);

/* It takes a pass over the frame. */
CaromAttraction carom_frame_get_attraction(const CaromFrame *frame, const CaromFrameBody *body);

/* What a view should fit: everything, but for bodies that fell far out of the scene. */
CaromBounds carom_frame_get_bounds(const CaromFrame *frame);

#endif
