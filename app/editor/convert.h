/* Turns the selected objects into their twins of another kind, in one undo step. Objects that have
 * no such twin stay as they are. A refusal is sent as the editor's "message". */
#ifndef CAROM_CONVERT_H
#define CAROM_CONVERT_H

#include "editor.h"

/* Whether it is a body, or a wall with an inside. */
bool carom_object_can_switch_moving(const CaromObject *object);

/* A fixed box is a polygon. A joint to a body that becomes fixed is tied to the world instead, and
 * one that is left without a body is deleted. */
bool carom_editor_set_moving(CaromEditor *self, bool moving);

/* Among hinge, slider and weld, or among rod, rope and spring. */
bool carom_editor_set_joint_kind(CaromEditor *self, const CaromKindClass *kind);

#endif
