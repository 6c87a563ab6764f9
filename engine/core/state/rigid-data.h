/* The records of polygons and joints, and the rigid solver's scratch. */
#ifndef CORE_STATE_RIGID_DATA_H
#define CORE_STATE_RIGID_DATA_H

#include "base/array.h"
#include "geometry/impulse.h"
#include "geometry/manifold.h"
#include "state/contact-data.h"

/* A convex part of a polygon. */
typedef struct {
    uint32_t first_vertex, count;
    CaromVec centre; /* With `radius`, its bounding circle. */
    double radius;
    double extent; /* As in CoreConvex. */
} CorePart;

/* What a body needs beyond a disc's state. */
typedef struct {
    /* A polygon's convex parts. Two more follow them: the outline's corners, and all its points. */
    uint32_t part_count;
    double cached_angle;
    CoreRotation cached_rotation;
    uint32_t first_joint;
    uint32_t mechanism; /* Or 0. */
    uint32_t next;      /* Scratch for lists of bodies; 0 between uses. */
    bool unassigned;    /* On the heap's list of that name. */

    /* The rest holds while it has its own tick. */
    uint32_t solved_epoch; /* That of the path which the solver gave it. */
    uint32_t heap_tick;    /* The heap's last that loaded it. */
    uint64_t colours;      /* Of its lanes in the heap. */
    double next_tick;
    double tick_end, tick_length; /* Of the tick that it was last solved for. */
    /* Its physical velocity is the path's, less the biases, plus this from mid-tick on. */
    CoreTwist acceleration;
    double spin_bias;  /* Path spin less physical spin. */
    double lock_spin;  /* At which its lock turns, if that has a carrier. */
    double effort;     /* Events that the solver should have spared it, fading. */
    double still_time; /* Spent below the sleep speed. */
    /* In a large island: its velocity when that last turned round, and the ticks since. */
    float heading[2];
    uint8_t steady_ticks;
    uint8_t locked_ticks; /* In a row, if it has joints. */
    /* Its tick is the world's, halved `level` times, or doubled for -1. If it has joints, the next
     * has at least `kept_level`. */
    int8_t level, kept_level;
    uint8_t finest_level; /* That its joints have needed since it was last struck. */
    bool in_large_island;
    bool struck; /* Its velocity belongs to the present, not to the middle of a tick. */
} CoreRigidState;

enum { CORE_MAX_MOUNTING_RUNS = 12 };

/* Consecutive edges of a wall, counted from its first. */
typedef struct {
    CaromId wall;
    uint32_t first, end;
} CoreEdgeRun;

/* Joint 0 stands for "none". */
typedef struct {
    uint32_t slot;      /* 0 while unused; `next[0]` then links the free list. */
    uint32_t bodies[2]; /* The second is the ground for a joint to the world. */
    uint32_t next[2];   /* In the list of each body. */
    CaromJointDef def;
    CaromVec force; /* On the first body, as of the last tick. */
    double torque;
    CaromVec anchors[2], axis; /* In the bodies' frames; the axis in the second's. */
    double axis_angle;         /* The axis again, for reading back. */
    double rest_angle;         /* The first body's angle less the second's, at position 0. */
    double anchor_distance;    /* When it was added. */
    CoreContact limits[2];     /* The lower, or a rope's, and the upper. */
    int8_t direction;          /* In which a shuttle last turned, or 0. */
    double drive;              /* The force of its motor or damper, for the next warm start. */
    /* The first row of its mechanism that shares a body with it. */
    uint32_t first_column;
    uint32_t mounting_count; /* See state/mounting.h. */
    CoreEdgeRun mounting[CORE_MAX_MOUNTING_RUNS];
} CoreJoint;

/* Bodies that hinges, sliders, welds and rods tie together. Mechanism 0 stands for "none". */
typedef struct {
    uint32_t first_body, body_count;   /* In `mechanism_bodies`. */
    uint32_t first_joint, joint_count; /* In `mechanism_joints`. */
    uint32_t row_count, factor_size;
    bool grounded;
    /* Its bodies lie in a row, with a hinge from each to the next and perhaps from either end to
     * the ground, and have no other joint. */
    bool is_chain;
    bool has_play;         /* It has given way, and its joints keep a little error. */
    uint8_t strain_ticks;  /* How long its tension has asked for very short ticks. */
    double lost_energy;    /* As a free chain; see core_permitted_energy. */
    double tried_as_chain; /* When the chain solver last had it, so that it tries only once. */
} CoreMechanism;

/* How an edge of a dragged wall moves, until `end_time`. */
typedef struct {
    CaromVec start, delta;
    double radius;
    double bend; /* Of half an arc's turn. */
    double end_time;
    bool steady; /* It is not dragged, but has a velocity. */
} CoreEdgeVelocity;

typedef struct {
    uint32_t slot;
    CaromVec velocity;
    double time; /* At which it was where its edges are. */
} CoreMovingWall;

/* The rest is scratch for one impact or tick. It numbers bodies afresh, with 0 as the ground. */

typedef struct {
    double linear, angular;
} CoreInverseMass;

typedef struct {
    uint32_t first, count;
} CoreRange;

typedef struct {
    uint32_t body;
    CoreRange group; /* Itself, or the bodies of its mechanism. */
    uint32_t factor; /* That of its mechanism, counted from 1; or 0. */
    CoreInverseMass inverse_mass;
    CorePose pose;
    CorePose next_pose; /* After a trial step. */
    bool keeps_path;    /* See impact/kept-paths.h. */
    /* For a tick. */
    bool was_free;
    uint64_t colours;         /* Of its constraints. */
    CoreTwist start, present; /* Its physical velocity now: as it was found, and as solved. */
    CoreTwist acceleration;   /* From gravity and springs. */
    CoreTwist external;       /* What all but constraints added in the last sub-step. */
    double stiffness;         /* The squared frequency of its sideways vibration under tension. */
    double spin_loss;         /* In a tick, as a share; see core_make_tension_implicit. */
} CoreSystemBody;

typedef struct {
    uint32_t a, b;
    uint32_t first_column; /* Its row of L runs from here to the diagonal... */
    uint32_t lower;        /* ...and starts here in `lowers`. */
    CoreJacobian jacobian;
    double inverse_pivot;
    double error, start_speed, target;
    double change;  /* A speed before a solve, and an impulse after it. */
    double impulse; /* The sum of those. */
} CoreJointRow;

/* A mechanism's J M^-1 J^T, as L D L^T. */
typedef struct {
    CoreMechanism *mechanism;
    CoreRange bodies, rows;
    bool soft;
} CoreFactor;

typedef struct {
    CoreJacobian jacobian;
    double response; /* The change in its speed from a unit impulse; 0 if it is not in use. */
    double impulse, target;
} CoreRow;

/* A contact has up to two normal rows and a tangent. Any other constraint has only that last row.
 */
typedef struct {
    uint32_t a, b;
    uint32_t normal_count;
    /* The last row's impulse is at most `bound`, plus `friction` times the normal impulses of the
     * constraint so many places before. */
    uint32_t load_offset;
    double friction, bound;
    double softness;
    double coupling; /* The response of one normal row to the other. */
    CoreInverseMass inverse_masses[2];
    /* If it acts through mechanisms: where each row's change to their bodies is in `responses`. */
    uint32_t first_response, response_count;
    CoreRow rows[CORE_CONTACT_ROWS];
} CoreConstraint;

/* What sweeps do not read. */
typedef struct {
    CoreContact *contact; /* Or NULL. */
    CoreJoint *joint;     /* Or NULL. */
    CoreManifold manifold;
    uint8_t colour;
    double forces[CORE_CONTACT_ROWS]; /* From the last tick. */
    double curvature_speeds[2];
    double end_rate; /* On an arc: one over the time until its end. */
    /* Conjugate gradients: the impulses' last change, and their direction. */
    double changes[CORE_CONTACT_ROWS], directions[CORE_CONTACT_ROWS];
    /* The last row aims at `speed`, with at most `max_force` or as a damper. */
    double speed, max_force, damping;
    double *stored, unit; /* Without a contact, its force times `unit` is kept at `stored`. */
} CoreConstraintDetail;

typedef struct {
    CORE_ARRAY(CoreSystemBody) bodies;
    CORE_ARRAY(double) links; /* See solver/chain/link.h. */
    CORE_ARRAY(CoreFactor) factors;
    CORE_ARRAY(CoreJointRow) joint_rows;
    CORE_ARRAY(double) lowers;
    CORE_ARRAY(CoreTwist) velocities, previous, guesses, spare, responses;
    CORE_ARRAY(CoreConstraint) constraints;
    CORE_ARRAY(CoreConstraintDetail) details;
    CORE_ARRAY(uint32_t) order; /* In which the constraints are swept. */
    CORE_ARRAY(uint32_t) joints;
} CoreSystem;

#endif
