/* Which of a joint's values the pane shows, and how an edit of one keeps the others valid. */
#ifndef CAROM_JOINT_VALUES_H
#define CAROM_JOINT_VALUES_H

#include "run/frame.h"
#include "scene/property.h"

/* These two take any object and one of its kind's rows. The rows of the limits and of the motor
 * show only while their checkbox is ticked. */
CaromPropertySection carom_property_get_section(const CaromProperty *row,
                                                const CaromObject *object);
bool carom_property_is_shown(const CaromProperty *row, const CaromObject *object);

/* For the limits or the motor of a hinge or slider. */
bool carom_joint_uses_section(const CaromObject *joint, CaromPropertySection section);
void carom_joint_clear_section(CaromObject *draft, CaromPropertySection section);

/* The number in force, where an end or a length is unset. */
double carom_joint_resolve(const CaromProperty *row, const CaromObject *joint,
                           const CaromFrame *frame);

/* Adjusts the values that depend on those in which `draft` differs from `before`: the other limit,
 * the other coordinate of an end, an end that is now on the world, and the idle speed. */
void carom_joint_complete_edit(CaromObject *draft, const CaromObject *before,
                               const CaromFrame *frame);

#endif
