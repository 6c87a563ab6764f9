/* Switches solids between fixed and moving, and joints between their kinds. */
#include "convert.h"

#include "decimal.h"
#include "document/key-set.h"
#include "editor-private.h"
#include "joint-defaults.h"
#include "scene/flatten.h"
#include "scene/riders.h"

#include <glib/gi18n.h>

bool carom_object_can_switch_moving(const CaromObject *object)
{
    return carom_object_is_solid(object) && carom_object_get_shape(object).closed;
}

/* A body has no arcs, and only so many points. */
static double choose_tolerance(const CaromShape *shape)
{
    double tolerance = 1e-3 * carom_shape_get_half_thickness(shape);
    for (int i = 0; i < 16 && carom_shape_flatten(shape, tolerance, NULL) > CAROM_MAX_BODY_POINTS;
         i++)
        tolerance *= 2;
    return tolerance;
}

/* Returns the points that the twin borrows. */
static CaromVec *switch_role(CaromObject *draft, CaromRole role, double pixel)
{
    CaromShape shape = carom_object_get_shape(draft);
    double tolerance = choose_tolerance(&shape);
    size_t count = carom_shape_flatten(&shape, tolerance, NULL);
    CaromVec *points = g_new(CaromVec, count);
    carom_shape_flatten(&shape, tolerance, points);
    CaromObject flat = *draft;
    flat.points = points;
    flat.point_count = (uint32_t)count;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++)
        if (!carom_object_repeats_point(&flat, i))
            points[kept++] = points[i];
    for (uint32_t i = 0; i < kept; i++)
        points[i] = carom_decimal_clean_point(points[i], pixel);
    carom_object_set_kind(
        draft, carom_kind_from_shape(role, count ? CAROM_SHAPE_PATH : CAROM_SHAPE_DISC, true));
    draft->points = points;
    draft->point_count = kept;
    return points;
}

/* The position of a hinge or slider changes its sign with the order of its bodies. */
static void swap_ends(CaromObject *joint)
{
    CaromJointValues *values = &joint->joint, old = *values;
    CaromKey first = joint->links[0];
    joint->links[0] = joint->links[1];
    joint->links[1] = first;
    if (carom_joint_has_two_ends(joint)) {
        values->anchor_a = old.anchor_b;
        values->anchor_b = old.anchor_a;
    } else if (carom_joint_can_drive(joint)) {
        values->min = 0 - old.max;
        values->max = 0 - old.min;
        values->motor_speed = 0 - old.motor_speed;
        values->idle_speed = 0 - old.idle_speed;
    }
}

/* Ties the end `b` to the world, where it is on screen. */
static void tie_to_world(CaromEditor *self, CaromObject *joint)
{
    if (carom_joint_has_two_ends(joint))
        joint->joint.anchor_b = carom_editor_get_joint_def(self, joint).anchor_b;
    joint->links[1] = CAROM_NO_KEY;
    /* Limits count from the start, and the draft has them from the moment on screen. */
    CaromPose start[2], now[2];
    CaromObject at_start = *joint;
    carom_run_state_get_joint_poses(self->run_state, joint, start, now);
    carom_joint_restate(&at_start, now, start);
    if (carom_joint_can_drive(joint)) {
        joint->joint.min = at_start.joint.min;
        joint->joint.max = at_start.joint.max;
    }
}

/* Appends to `drafts` the joints that go on without the `fixed` bodies, and to `deleted` the keys
 * of those that cannot. */
static void untie_joints(CaromEditor *self, const CaromKeySet *fixed, GArray *drafts,
                         GArray *deleted)
{
    const CaromScene *scene = carom_document_get_scene(self->document);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        CaromObject joint = *carom_scene_get_objects(scene)[i];
        if (!carom_object_is_joint(&joint))
            continue;
        bool a_is_fixed = carom_key_set_contains(fixed, joint.links[0]);
        bool b_is_fixed = carom_key_set_contains(fixed, joint.links[1]);
        if (a_is_fixed && (b_is_fixed || joint.links[1] == CAROM_NO_KEY)) {
            g_array_append_val(deleted, joint.key);
        } else if (a_is_fixed || b_is_fixed) {
            CaromPose start[2], now[2];
            carom_run_state_get_joint_poses(self->run_state, &joint, start, now);
            carom_joint_restate(&joint, start, now);
            if (a_is_fixed)
                swap_ends(&joint);
            tie_to_world(self, &joint);
            g_array_append_val(drafts, joint);
        }
    }
}

/* Appends to `drafts` the riders of the `fixed` bodies, which stay where they are. */
static void set_riders_down(CaromEditor *self, const CaromKeySet *fixed, GArray *drafts)
{
    const CaromScene *scene = carom_document_get_scene(self->document);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        CaromObject rider;
        if (carom_rider_count_points(object) == 0 ||
            !carom_editor_get_object(self, object->key, &rider))
            continue;
        bool is_altered = false;
        for (size_t k = 0; k < carom_rider_count_points(&rider); k++) {
            if (!carom_key_set_contains(fixed, carom_rider_get_body(&rider, k)))
                continue;
            carom_value_set_reference(carom_object_get_kind(&rider)->rider_points[k].body, &rider,
                                      CAROM_NO_KEY);
            is_altered = true;
        }
        if (is_altered)
            g_array_append_val(drafts, rider);
    }
}

static bool store_switched(CaromEditor *self, const GArray *drafts, const GArray *deleted,
                           const char *label)
{
    carom_document_begin(self->document, label);
    carom_document_remove(self->document, (CaromKey *)deleted->data, deleted->len);
    if (!carom_editor_update(self, (CaromObject *)drafts->data, drafts->len, label)) {
        carom_document_cancel(self->document);
        return false;
    }
    carom_document_commit(self->document);
    if (deleted->len > 0)
        carom_editor_say(self,
                         ngettext("Deleted %u joint that had nothing left to hold",
                                  "Deleted %u joints that had nothing left to hold", deleted->len),
                         deleted->len);
    return true;
}

bool carom_editor_set_moving(CaromEditor *self, bool moving)
{
    g_autoptr(CaromBatch) batch = carom_editor_get_selected(self);
    g_autoptr(GArray) drafts = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    g_autoptr(GArray) deleted = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    g_autoptr(GPtrArray) outlines = g_ptr_array_new_with_free_func(g_free);
    CaromKeySet fixed = {0};
    for (size_t i = 0; i < carom_batch_get_count(batch); i++) {
        CaromObject draft = carom_batch_get_drafts(batch)[i];
        if (!carom_object_can_switch_moving(&draft) || carom_object_is_body(&draft) == moving)
            continue;
        g_ptr_array_add(outlines, switch_role(&draft, moving ? CAROM_ROLE_BODY : CAROM_ROLE_WALL,
                                              carom_editor_get_pixel(self)));
        g_array_append_val(drafts, draft);
        carom_key_set_put(&fixed, draft.key, !moving);
    }
    untie_joints(self, &fixed, drafts, deleted);
    set_riders_down(self, &fixed, drafts);
    carom_key_set_clear(&fixed);
    return store_switched(self, drafts, deleted, moving ? _("Make Moving") : _("Make Fixed"));
}

/* The middle of where the two bodies' bounds overlap, or else the centre of the first. */
static CaromVec choose_hinge_point(CaromEditor *self, const CaromObject *joint)
{
    CaromObject a, b;
    CaromVec point = carom_editor_get_joint_def(self, joint).anchor_a;
    if (carom_editor_get_object(self, joint->links[0], &a) &&
        carom_editor_get_object(self, joint->links[1], &b)) {
        CaromBounds first = carom_object_get_bounds(&a), second = carom_object_get_bounds(&b);
        CaromBounds shared = {{fmax(first.min.x, second.min.x), fmax(first.min.y, second.min.y)},
                              {fmin(first.max.x, second.max.x), fmin(first.max.y, second.max.y)}};
        if (carom_bounds_overlap(first, second))
            point = carom_bounds_centre(shared);
    }
    return carom_decimal_clean_point(point, carom_editor_get_pixel(self));
}

/* Limits and speeds have other units in the new kind, so a motor gets new values. */
static void switch_joint(CaromEditor *self, CaromObject *draft, const CaromKindClass *kind)
{
    CaromObject old = *draft;
    carom_object_set_kind(draft, kind);
    CaromJointValues *values = &draft->joint;
    if (kind->joint_type == CAROM_HINGE)
        values->anchor_a = choose_hinge_point(self, &old);
    if (kind->joint_type == CAROM_SPRING) {
        values->stiffness = carom_editor_suggest_stiffness(self, draft);
        values->damping = carom_editor_suggest_damping(self, draft);
    }
    if (!carom_joint_can_drive(draft) || !carom_joint_can_drive(&old) ||
        old.joint.motor_strength == 0)
        return;
    values->motor_strength = carom_editor_suggest_motor_strength(self, draft);
    if (old.joint.motor_speed != 0)
        values->motor_speed =
            copysign(carom_editor_suggest_motor_speed(self, draft), old.joint.motor_speed);
}

bool carom_editor_set_joint_kind(CaromEditor *self, const CaromKindClass *kind)
{
    g_autoptr(CaromBatch) batch = carom_editor_get_selected(self);
    g_autoptr(GArray) drafts = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    CaromObject model = carom_object_draft(kind);
    for (size_t i = 0; i < carom_batch_get_count(batch); i++) {
        CaromObject draft = carom_batch_get_drafts(batch)[i];
        if (!carom_object_is_joint(&draft) || carom_object_get_kind(&draft) == kind ||
            carom_joint_has_two_ends(&draft) != carom_joint_has_two_ends(&model))
            continue;
        switch_joint(self, &draft, kind);
        g_array_append_val(drafts, draft);
    }
    return carom_editor_update(self, (CaromObject *)drafts->data, drafts->len, _("Change Joint"));
}
