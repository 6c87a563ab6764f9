/* Groups a joint's rows, and fills in what an edit of one row implies for the others. */
#include "joint-values.h"

#define IS_FIELD(row, field) ((row)->offset == offsetof(CaromObject, joint.field))

CaromPropertySection carom_property_get_section(const CaromProperty *row, const CaromObject *object)
{
    /* A rope has the same row, and no limits. */
    if (carom_object_is_joint(object) && carom_joint_can_drive(object) &&
        IS_FIELD(row, restitution))
        return CAROM_SECTION_LIMITS;
    if (row->offset == offsetof(CaromObject, motion.angle) && carom_object_is_disc(object))
        return CAROM_SECTION_MORE;
    return row->section;
}

bool carom_joint_uses_section(const CaromObject *joint, CaromPropertySection section)
{
    const CaromJointValues *values = &joint->joint;
    if (section == CAROM_SECTION_LIMITS)
        return isfinite(values->min) || isfinite(values->max);
    return values->motor_strength > 0 || values->motor_speed != 0 || values->key != 0 ||
           values->reverse_key != 0;
}

bool carom_property_is_shown(const CaromProperty *row, const CaromObject *object)
{
    CaromPropertySection section = carom_property_get_section(row, object);
    if (section != CAROM_SECTION_LIMITS && section != CAROM_SECTION_MOTOR)
        return true;
    if (IS_FIELD(row, idle_speed))
        return object->joint.key != 0 || object->joint.reverse_key != 0;
    if (IS_FIELD(row, shuttle) && !carom_joint_uses_section(object, CAROM_SECTION_LIMITS))
        return false;
    return carom_joint_uses_section(object, section);
}

void carom_joint_clear_section(CaromObject *draft, CaromPropertySection section)
{
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    for (size_t i = 0, count = carom_object_list_properties(draft, rows); i < count; i++) {
        if (carom_property_get_section(rows[i], draft) == section)
            carom_property_set(rows[i], draft, rows[i]->fallback);
    }
}

double carom_joint_resolve(const CaromProperty *row, const CaromObject *joint,
                           const CaromFrame *frame)
{
    CaromObject resolved = *joint;
    const CaromFrameJoint *now = carom_frame_find_joint(frame, joint->key);
    if (now && carom_joint_has_two_ends(joint)) {
        resolved.joint.anchor_a = now->state.anchor_a;
        resolved.joint.anchor_b = now->state.anchor_b;
        resolved.joint.length = now->length;
    }
    return carom_property_get(row, &resolved);
}

/* An end has both coordinates or neither. */
static CaromVec complete_end(CaromVec end, CaromVec before, CaromVec resolved)
{
    if (carom_anchor_is_given(end) || (end.x == CAROM_AT_CENTRE && end.y == CAROM_AT_CENTRE))
        return end;
    if (carom_anchor_is_given(before))
        return vec(CAROM_AT_CENTRE, CAROM_AT_CENTRE);
    return end.x == CAROM_AT_CENTRE ? vec(resolved.x, end.y) : vec(end.x, resolved.y);
}

static void complete_ends(CaromObject *draft, const CaromObject *before, const CaromFrame *frame)
{
    CaromJointValues *values = &draft->joint;
    const CaromFrameJoint *now = carom_frame_find_joint(frame, before->key);
    if (!now)
        return;
    values->anchor_a = complete_end(values->anchor_a, before->joint.anchor_a, now->state.anchor_a);
    values->anchor_b = complete_end(values->anchor_b, before->joint.anchor_b, now->state.anchor_b);
    if (draft->links[1] == CAROM_NO_KEY && before->links[1] != CAROM_NO_KEY)
        values->anchor_b = now->state.anchor_b;
}

/* With limits and only one key, a motor that did not run back by itself would work just once. */
static double get_usual_idle_speed(const CaromObject *joint)
{
    const CaromJointValues *values = &joint->joint;
    if (!carom_joint_uses_section(joint, CAROM_SECTION_LIMITS) || values->shuttle ||
        (values->key != 0) == (values->reverse_key != 0))
        return 0;
    return values->key != 0 ? 0 - values->motor_speed : values->motor_speed;
}

static void complete_drive(CaromObject *draft, const CaromObject *before)
{
    CaromJointValues *values = &draft->joint;
    if (values->min > values->max && values->min != before->joint.min)
        values->max = values->min;
    else if (values->min > values->max)
        values->min = values->max;
    if (values->idle_speed == before->joint.idle_speed &&
        values->idle_speed == get_usual_idle_speed(before))
        values->idle_speed = get_usual_idle_speed(draft);
}

void carom_joint_complete_edit(CaromObject *draft, const CaromObject *before,
                               const CaromFrame *frame)
{
    if (carom_joint_has_two_ends(draft))
        complete_ends(draft, before, frame);
    else if (carom_joint_can_drive(draft))
        complete_drive(draft, before);
}
