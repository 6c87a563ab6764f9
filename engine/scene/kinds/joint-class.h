/* The rows and functions that the kinds of joint share. */
#ifndef CAROM_SCENE_KINDS_JOINT_CLASS_H
#define CAROM_SCENE_KINDS_JOINT_CLASS_H

#include "kinds.h"
#include "rows.h"
#include "scene/joint.h"
#include "scene/transform.h"

enum {
    CAROM_JOINT_ROW_A,
    CAROM_JOINT_ROW_B,
    CAROM_JOINT_ROW_AX,
    CAROM_JOINT_ROW_AY,
    CAROM_JOINT_ROW_BX,
    CAROM_JOINT_ROW_BY,
    CAROM_JOINT_ROW_LENGTH,
    CAROM_JOINT_ROW_RESTITUTION,
    CAROM_JOINT_ROW_SHUTTLE,
    CAROM_JOINT_ROW_KEY,
    CAROM_JOINT_ROW_REVERSE_KEY,
    CAROM_JOINT_ROW_BREAK_FORCE,
    CAROM_JOINT_ROW_COUNT,
};

extern const CaromProperty carom_joint_rows[CAROM_JOINT_ROW_COUNT];

#define JOINT_ROW(name) .row = (&carom_joint_rows[CAROM_JOINT_ROW_##name])
#define FORCE .max = 1e90
#define NO_MIN .fallback = (-INFINITY), .unset = N_("none"), SIGNED
#define NO_MAX .fallback = INFINITY, .unset = N_("none"), SIGNED

CaromShape carom_joint_class_get_shape(const CaromObject *joint);
bool carom_joint_class_check(const CaromObject *draft, char reason[CAROM_REASON_SIZE]);
void carom_joint_class_transform(CaromObject *draft, const CaromTransform *transform,
                                 CaromVec *points);
CaromStatus carom_joint_class_add(const CaromObject *joint, const CaromWorldContext *context,
                                  CaromId *id);
CaromStatus carom_joint_class_update(const CaromObject *joint, const CaromWorldContext *context,
                                     CaromId id);

#define ENGINE_JOINT(type)                                                                         \
    .role = CAROM_ROLE_JOINT, .version = 2, .joint_type = (type),                                  \
    .get_shape = carom_joint_class_get_shape, .check = carom_joint_class_check,                    \
    .transform = carom_joint_class_transform, .add_to_world = carom_joint_class_add,               \
    .update_in_world = carom_joint_class_update

#endif
