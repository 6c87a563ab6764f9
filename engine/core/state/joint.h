/* A world's joints: their lists, and what each kind measures. */
#ifndef CORE_STATE_JOINT_H
#define CORE_STATE_JOINT_H

#include "state/world.h"

enum { CORE_MAX_JOINT_ROWS = 3 };

/* A loop over a body's joints, which may not remove them. The world must have rigid states. */
#define CORE_EACH_JOINT(world, body, joint)                                                        \
    for (CoreJoint * (joint) = &(world)->joints.at[(world)->rigid_states.at[body].first_joint];    \
         (joint) != (world)->joints.at;                                                            \
         (joint) = &(world)->joints.at[(joint)->next[(joint)->bodies[0] != (body)]])

static inline uint32_t core_joint_other(const CoreJoint *joint, uint32_t body)
{
    return joint->bodies[0] ^ joint->bodies[1] ^ body;
}

/* How many degrees of freedom it takes away. Those that take any make up mechanisms. */
static inline uint32_t core_joint_row_count(CaromJointKind kind)
{
    static const uint8_t counts[] = {
        [CAROM_HINGE] = 2, [CAROM_SLIDER] = 2, [CAROM_WELD] = 3,
        [CAROM_ROD] = 1,   [CAROM_ROPE] = 0,   [CAROM_SPRING] = 0,
    };
    return counts[kind];
}

/* Whether it acts along the line between two anchors. */
static inline bool core_joint_is_link(CaromJointKind kind)
{
    return kind == CAROM_ROD || kind == CAROM_ROPE || kind == CAROM_SPRING;
}

/* Whether it has a position that limits and a motor can act on. */
static inline bool core_joint_is_driven(CaromJointKind kind)
{
    return kind == CAROM_HINGE || kind == CAROM_SLIDER;
}

static inline double core_joint_length(const CoreJoint *joint)
{
    return joint->def.kind == CAROM_ROD || joint->def.length == CAROM_LENGTH_FROM_ANCHORS
               ? joint->anchor_distance
               : joint->def.length;
}

/* `side` is 0 for the lower limit or a rope, and 1 for the upper limit. */
static inline bool core_joint_has_limit(const CoreJoint *joint, int side)
{
    if (joint->def.kind == CAROM_ROPE)
        return side == 0;
    return core_joint_is_driven(joint->def.kind) &&
           isfinite(side ? joint->def.max : joint->def.min);
}

/* The length that turns the joint's angles into distances. */
static inline double core_joint_lever(const CaromWorld *world, const CoreJoint *joint)
{
    return core_max(world->paths.at[joint->bodies[0]].radius,
                    world->paths.at[joint->bodies[1]].radius);
}

/* Needs room in `joints`. Copies `joint`, lists it with its bodies and returns its index. */
uint32_t core_joint_insert(CaromWorld *world, const CoreJoint *joint);

/* Takes it from its bodies and frees its id. The caller wakes them and predicts for them. */
void core_joint_erase(CaromWorld *world, CoreJoint *joint);

/* Makes a limit a persistent contact. */
CoreContact *core_joint_engage_limit(CoreJoint *joint, int side, const CoreManifold *manifold,
                                     double size);

/* Turns a shuttle round. */
static inline void core_joint_reach_limit(CoreJoint *joint, int side)
{
    if (joint->def.shuttle)
        joint->direction = side ? -1 : 1;
}

/* Whether a hinge, slider or weld keeps two jointed bodies from colliding. */
bool core_joint_exempts(const CaromWorld *world, uint32_t body, uint32_t other);

/* The angle, travel or length at these poses. `row` is for its rate, and may be NULL. */
double core_joint_position(const CoreJoint *joint, const CorePose *a, const CorePose *b,
                           CoreJacobian *row);

/* Writes the error of each of its rows, as a distance, and the rows themselves unless NULL. */
void core_joint_errors(const CaromWorld *world, const CoreJoint *joint, const CorePose *a,
                       const CorePose *b, double *errors, CoreJacobian *rows);

/* What its motor aims at, with the keys as they are. */
double core_joint_motor_speed(const CaromWorld *world, const CoreJoint *joint);

/* The fastest that a link, or the arm to an anchor, turns at these velocities. */
double core_joint_turn_rate(const CaromWorld *world, const CoreJoint *joint, const CorePose *a,
                            const CorePose *b, CoreTwist velocity_a, CoreTwist velocity_b);

#endif
