/* Compares each joint's share of an impact with its break force. */
#include "impact/breaking.h"

#include "mechanism/system.h"
#include "state/events.h"
#include "state/joint.h"

bool core_break_overloaded_joint(CaromWorld *world, CoreJoint *limited, CaromVec normal,
                                 double impulse)
{
    CoreJoint *weakest = NULL;
    double worst = CORE_MAX_TICK;
    if (limited && limited->def.kind == CAROM_ROPE && impulse > worst * limited->def.break_force) {
        weakest = limited;
        worst = impulse / limited->def.break_force;
    }
    CORE_EACH_FACTOR (&world->system, factor) {
        const CoreJointRow *row = &world->system.joint_rows.at[factor->rows.first];
        for (uint32_t place = 0; place < factor->mechanism->joint_count; place++) {
            CoreJoint *joint = core_factor_joint(world, factor, place);
            CaromVec sum = {0, 0};
            if (limited && joint == limited)
                sum = vec_scale(normal, impulse);
            for (uint32_t i = 0; i < core_joint_row_count(joint->def.kind); i++, row++)
                sum = vec_add_scaled(sum, row->jacobian.axis, row->impulse);
            if (vec_length(sum) > worst * joint->def.break_force) {
                weakest = joint;
                worst = vec_length(sum) / joint->def.break_force;
            }
        }
    }
    if (weakest) {
        core_record_event(world, CAROM_EVENT_BREAK, weakest->slot, weakest->bodies[0]);
        core_joint_erase(world, weakest);
    }
    return weakest;
}
