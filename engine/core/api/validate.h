/* Which inputs the engine accepts. NULL is never valid. The checks of structs name the field that
 * they refuse. */
#ifndef CORE_API_VALIDATE_H
#define CORE_API_VALIDATE_H

#include "base/refusal.h"

bool core_size_valid(double value);
bool core_vec_valid(CaromVec value);
bool core_motion_valid(const CaromMotion *motion);
bool core_rim_valid(double spin, double radius);
bool core_settings_valid(const CaromSettings *settings);
bool core_def_valid(const CaromObjectDef *def);
bool core_emitter_def_valid(const CaromEmitterDef *def);
bool core_joint_def_valid(const CaromJointDef *def);
bool core_filter_valid(const CaromFilter *filter);

#endif
