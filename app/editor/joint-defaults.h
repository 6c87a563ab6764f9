/* Round values for a joint's motor or spring that suit what it carries. The joint is a draft as
 * carom_editor_get_object gives it, and need not be in the scene yet. */
#ifndef CAROM_JOINT_DEFAULTS_H
#define CAROM_JOINT_DEFAULTS_H

#include "editor.h"

/* A torque or force that lifts the joint's whole mechanism several times over. */
double carom_editor_suggest_motor_strength(CaromEditor *self, const CaromObject *joint);
/* A hinge lifts its body, and a wheel drives its vehicle to the right. */
double carom_editor_suggest_motor_speed(CaromEditor *self, const CaromObject *joint);

/* The lighter body stretches such a spring by a part of its length, and bobs for a while. */
double carom_editor_suggest_stiffness(CaromEditor *self, const CaromObject *joint);
double carom_editor_suggest_damping(CaromEditor *self, const CaromObject *joint);

#endif
