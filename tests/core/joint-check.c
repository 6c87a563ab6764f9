/* Measures joints from the anchors that the engine reports, and the bodies' own angles. */
#include "joint-check.h"

#include "measure.h"

void joint_check_note(JointCheck *joint, const Step *step)
{
    if (step->kind == STEP_ADD_JOINT)
        *joint = (JointCheck){.bodies = {step->bodies[0], step->bodies[1]}, .alive = true};
    joint->def = step->joint;
    joint->changed = true;
}

static double length_of(const JointCheck *joint)
{
    return joint->def.length == CAROM_LENGTH_FROM_ANCHORS ? joint->first_position
                                                          : joint->def.length;
}

static double error_of(const JointCheck *joint, const CaromJointState *state, double turn,
                       double other_angle, double reach)
{
    CaromVec offset = vec_sub(state->anchor_a, state->anchor_b);
    double twist = fabs(turn - joint->first_turn) * reach;
    double beyond = MAX(joint->def.min - state->position, state->position - joint->def.max);
    CaromVec axis = vec_add_scaled(vec_scale(joint->axis, cos(other_angle)), vec_perp(joint->axis),
                                   sin(other_angle));
    switch (joint->def.kind) {
    case CAROM_HINGE:
        return MAX(vec_length(offset), beyond * reach);
    case CAROM_SLIDER:
        return MAX(MAX(fabs(vec_cross(axis, offset)), twist), beyond);
    case CAROM_WELD:
        return MAX(vec_length(offset), twist);
    case CAROM_ROD:
        return fabs(vec_length(offset) - joint->first_position);
    case CAROM_ROPE:
        return vec_length(offset) - length_of(joint);
    case CAROM_SPRING:
        break;
    }
    return 0;
}

double joint_check_measure(JointCheck *joint, const CaromWorld *world, CaromId id,
                           const CaromObjectDef *a, const CaromObjectDef *b)
{
    CaromJointState state;
    joint->alive = carom_world_get_joint(world, id, &state) == CAROM_OK;
    if (!joint->alive)
        return 0;
    double other_angle = b ? b->motion.angle : 0, turn = a->motion.angle - other_angle;
    joint->position = state.position;
    if (!joint->measured) {
        joint->measured = true;
        joint->first_position = state.position;
        joint->first_turn = turn;
        joint->axis = vec(cos(joint->def.axis - other_angle), sin(joint->def.axis - other_angle));
    }
    b = b ? b : a;
    double error = error_of(joint, &state, turn, other_angle, MAX(reach_of(a), reach_of(b))) /
                   MIN(size_of(a), size_of(b));
    if (joint->changed)
        joint->allowance = MAX(joint->allowance, error);
    joint->changed = false;
    joint->recent = MAX(joint->recent, error);
    return error - joint->allowance;
}

void joint_check_shrink(JointCheck *joint)
{
    joint->allowance = MIN(joint->allowance, joint->recent);
    joint->recent = 0;
}

bool joint_check_exempts(const JointCheck *joint, int body, int other)
{
    if (!joint->alive || joint->def.kind > CAROM_WELD)
        return false;
    if (joint->bodies[1] < 0)
        return body == joint->bodies[0] && joint->mounted_on[other];
    return MIN(body, other) == MIN(joint->bodies[0], joint->bodies[1]) &&
           MAX(body, other) == MAX(joint->bodies[0], joint->bodies[1]);
}

bool joint_check_drives(const JointCheck *joint)
{
    return joint->alive && joint->def.kind <= CAROM_SLIDER && joint->def.motor_speed != 0;
}

double joint_check_energy(const JointCheck *joint)
{
    double stretch = joint->position - length_of(joint);
    return joint->alive && joint->def.kind == CAROM_SPRING
               ? joint->def.stiffness * stretch * stretch / 2
               : 0;
}
