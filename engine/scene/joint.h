/* What all joints share. Use these functions to read a joint: they resolve its defaults.
 *
 * A joint's anchors and axis are in world coordinates, with its bodies where its own scene stores
 * them. That holds during a run too, when the bodies are elsewhere. */
#ifndef CAROM_SCENE_JOINT_H
#define CAROM_SCENE_JOINT_H

#include "scene.h"

static inline bool carom_object_is_joint(const CaromObject *object)
{
    return carom_object_get_role(object) == CAROM_ROLE_JOINT;
}

static inline CaromJointKind carom_joint_get_type(const CaromObject *joint)
{
    return carom_object_get_kind(joint)->joint_type;
}

/* A rod, rope or spring. The others are a hinge, slider or weld. */
static inline bool carom_joint_has_two_ends(const CaromObject *joint)
{
    return carom_joint_get_type(joint) >= CAROM_ROD;
}

/* A hinge or slider: it may have limits and a motor. */
static inline bool carom_joint_can_drive(const CaromObject *joint)
{
    return carom_joint_get_type(joint) <= CAROM_SLIDER;
}

const CaromKindClass *carom_kind_from_joint_type(CaromJointKind type);

/* Of `a` and `b` as the scene stores them. The world's pose is zero. */
void carom_joint_get_poses(const CaromObject *joint, const CaromScene *scene, CaromPose poses[2]);

/* Every value, with `tag` but without `a` and `b`. Anchors are resolved as in CaromJointState, so
 * those of a slider or weld are the centre of `a`. `length` is resolved too, also for a rod. */
CaromJointDef carom_joint_get_def(const CaromObject *joint, const CaromScene *scene);

/* The same for a joint that is given with its bodies at `poses`. */
CaromJointDef carom_joint_get_def_at(const CaromObject *joint, const CaromPose poses[2]);

/* The position that a hinge or slider reads once its bodies have gone from `from` to `to`. */
double carom_joint_get_position(const CaromObject *joint, const CaromPose from[2],
                                const CaromPose to[2]);

/* Rewrites a joint that is given with its bodies at `from` as the same joint with them at `to`:
 * anchors and axis go along, limits stay where they were, and a rope or spring keeps its length.
 * From the stored poses to a frame's gives the joint as it is now; the reverse stores one that was
 * drawn during a run. */
void carom_joint_restate(CaromObject *draft, const CaromPose from[2], const CaromPose to[2]);

/* Swaps clockwise and counter-clockwise in a hinge's limits and motor. */
void carom_joint_mirror(CaromObject *draft);

/* Whether the engine takes so many joints on one body and in one mechanism. Returns NULL, or the
 * first object of the list that is one too many. Objects that are no joints are skipped. */
const CaromObject *carom_joints_find_excess(const CaromObject *const *objects, size_t count,
                                            char reason[CAROM_REASON_SIZE]);

#endif
