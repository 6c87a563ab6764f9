/* One joint's position, force and torque at the moment on screen. */
#ifndef CAROM_JOINT_READINGS_H
#define CAROM_JOINT_READINGS_H

#include "panel.h"

#define CAROM_TYPE_JOINT_READINGS carom_joint_readings_get_type()
G_DECLARE_FINAL_TYPE(CaromJointReadings, carom_joint_readings, CAROM, JOINT_READINGS, CaromPanel)

/* Hides itself unless `key` is a joint of the frame. */
void carom_joint_readings_show(CaromJointReadings *self, CaromKey key);

#endif
