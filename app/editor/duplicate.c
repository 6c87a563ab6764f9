/* Copies the selection, in a mirror or beside itself, and makes a row or a ring when repeated. */
#include "arrange.h"
#include "decimal.h"
#include "document/storing.h"
#include "editor-private.h"
#include "scene/annotation.h"
#include "scene/joint.h"
#include "scene/links.h"
#include "scene/motor-keys.h"

#include <glib/gi18n.h>

/* A copy stands beside its original, unless that is wider than this fraction of the view. */
#define MAX_SIDE_BY_SIDE_WIDTH 0.3
#define MIN_STEP_PIXELS 16
/* Two lengths that differ by less than this share are the same length, turned. */
#define SAME_LENGTH 1e-9

static CaromVec choose_first_step(CaromEditor *self, CaromBounds bounds)
{
    double pixel = carom_editor_get_pixel(self);
    double min_step = carom_decimal_round_up(MIN_STEP_PIXELS * pixel);
    double width = carom_bounds_size(bounds).x;
    bool fits_beside = width <= MAX_SIDE_BY_SIDE_WIDTH * self->viewport.width * pixel;
    return fits_beside ? vec(fmax(width, min_step), 0) : vec(min_step, -min_step);
}

/* A copy that the simulation has moved does not define the step. */
static bool continues_row(CaromEditor *self, const CaromObject *drafts, size_t count)
{
    bool continues = count == self->last_duplicate.count;
    bool is_live = carom_editor_is_live(self);
    for (size_t i = 0; continues && i < count; i++)
        continues = drafts[i].key == self->last_duplicate.first_key + i &&
                    !(is_live && carom_object_is_body(&drafts[i]));
    return continues;
}

static CaromBatch *gather_originals(CaromEditor *self)
{
    g_autoptr(GArray) keys = carom_editor_list_copied(self);
    CaromBatch *batch = carom_batch_new();
    for (size_t i = 0; i < keys->len; i++) {
        CaromObject draft;
        if (carom_run_state_get_restated(self->run_state, g_array_index(keys, CaromKey, i), &draft))
            carom_batch_add(batch, &draft);
    }
    return batch;
}

/* CaromVecs that move and turn with the objects: vertices, corners of what can turn, and centres.
 */
static GArray *list_landmarks(CaromBatch *batch)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(CaromVec));
    for (size_t i = 0; i < carom_batch_get_count(batch); i++) {
        const CaromObject *draft = &carom_batch_get_drafts(batch)[i];
        CaromShape shape = carom_object_get_shape(draft);
        if (shape.type == CAROM_SHAPE_NONE)
            continue;
        if (shape.type != CAROM_SHAPE_PATH)
            g_array_append_val(points, shape.pose.position);
        if (shape.type != CAROM_SHAPE_PATH && !carom_object_has_angle(draft))
            continue;
        CaromVec rim = vec_add(shape.pose.position,
                               carom_vec_rotate(vec(shape.half_size.x, 0), shape.pose.angle));
        for (uint32_t k = 0; k < MAX(shape.point_count, 1); k++) {
            CaromVec point = shape.points ? carom_shape_get_vertex(&shape, k) : rim;
            g_array_append_val(points, point);
        }
    }
    return points;
}

static CaromLastDuplicate describe_source(CaromBatch *batch, const GArray *landmarks)
{
    CaromLastDuplicate source = {.source = carom_bounds_centre(carom_batch_get_bounds(batch))};
    const CaromVec *points = (CaromVec *)landmarks->data;
    size_t *far = &source.landmark_indices[1];
    for (size_t i = 0; i < landmarks->len; i++)
        if (vec_distance(points[i], points[0]) > vec_distance(points[*far], points[0]))
            *far = i;
    for (int i = 0; i < 2 && landmarks->len > 0; i++)
        source.landmarks[i] = points[source.landmark_indices[i]];
    return source;
}

/* The turn that took the originals to the copies, if there was one. A lone circle has a single
 * landmark, and shows its turn only by its way round the pivot. */
static bool find_turn(CaromEditor *self, const GArray *landmarks, CaromTransform *turn)
{
    const CaromLastDuplicate *last = &self->last_duplicate;
    if (last->landmark_indices[1] >= landmarks->len)
        return false;
    CaromVec before[2], now[2];
    for (int i = 0; i < 2; i++) {
        before[i] = last->landmarks[i];
        now[i] = g_array_index(landmarks, CaromVec, last->landmark_indices[i]);
    }
    if (last->landmark_indices[1] == 0 && carom_editor_get_pivot(self, &before[0]))
        now[0] = before[0];
    CaromVec from = vec_sub(before[1], before[0]), to = vec_sub(now[1], now[0]);
    double angle = atan2(vec_cross(from, to), vec_dot(from, to));
    if (fabs(vec_length(to) - vec_length(from)) > SAME_LENGTH * vec_length(from) ||
        fabs(angle) < SAME_LENGTH)
        return false;
    double degrees = carom_decimal_round(angle * 180 / CAROM_PI, 1e-9);
    *turn = carom_transform_rotate(before[0], degrees * CAROM_PI / 180);
    turn->shift = vec_sub(now[0], before[0]);
    return true;
}

static CaromTransform choose_step(CaromEditor *self, CaromBatch *batch, const GArray *landmarks)
{
    CaromBounds bounds = carom_batch_get_bounds(batch);
    CaromVec step = vec_sub(carom_bounds_centre(bounds), self->last_duplicate.source);
    CaromTransform turn;
    if (continues_row(self, carom_batch_get_drafts(batch), carom_batch_get_count(batch))) {
        if (find_turn(self, landmarks, &turn))
            return turn;
        if (vec_length(step) >= carom_editor_get_pixel(self))
            return carom_transform_move(step);
    }
    /* About a pivot, the copy waits on its original to be turned. */
    return carom_transform_move(self->has_pivot || carom_bounds_is_empty(bounds)
                                    ? vec(0, 0)
                                    : choose_first_step(self, bounds));
}

static void mirror_key(int *choice)
{
    uint32_t key = carom_motor_key_from_choice(*choice);
    if (key == CAROM_KEY_LEFT || key == CAROM_KEY_RIGHT)
        *choice =
            carom_motor_key_get_choice(key == CAROM_KEY_LEFT ? CAROM_KEY_RIGHT : CAROM_KEY_LEFT);
}

/* The mirror image of a left flipper is a right one, and should answer to that arrow. */
static void mirror_keys(CaromObject *drafts, size_t count)
{
    for (CaromObject *draft = drafts; draft < drafts + count; draft++) {
        if (carom_object_is_joint(draft) && !carom_joint_has_two_ends(draft)) {
            mirror_key(&draft->joint.key);
            mirror_key(&draft->joint.reverse_key);
        }
    }
}

/* Returns how many were added, which are the batch's first drafts. They keep the pivot. */
static size_t add_copies(CaromEditor *self, CaromBatch *batch, const CaromTransform *transform,
                         const CaromCommand *command)
{
    CaromObject *drafts = carom_batch_get_drafts(batch);
    size_t count = carom_batch_get_count(batch);
    carom_decimal_transform(batch, transform, carom_editor_get_pixel(self));
    if (transform->scale.x < 0)
        mirror_keys(drafts, count);
    carom_require_memory(carom_links_drop_detached(drafts, &count));
    if (count == 0) {
        carom_editor_say(self, _("Nothing duplicated: also select what it is attached to"));
        return 0;
    }
    CaromVec pivot;
    bool has_pivot = carom_editor_get_pivot(self, &pivot);
    if (!carom_editor_add(self, drafts, count, _(command->label)))
        return 0;
    carom_editor_set_pivot(self, has_pivot ? &pivot : NULL);
    return count;
}

void carom_arrange_duplicate(CaromEditor *editor, const CaromCommand *command)
{
    g_autoptr(CaromBatch) batch = gather_originals(editor);
    if (carom_batch_get_count(batch) == 0)
        return;
    g_autoptr(GArray) landmarks = list_landmarks(batch);
    CaromTransform step = choose_step(editor, batch, landmarks);
    CaromLastDuplicate made = describe_source(batch, landmarks);
    made.count = add_copies(editor, batch, &step, command);
    if (made.count == 0)
        return;
    made.first_key = carom_batch_get_drafts(batch)[0].key;
    editor->last_duplicate = made;
    if (editor->has_pivot && vec_equal(step.turn, vec(1, 0)) && vec_equal(step.shift, vec(0, 0)))
        carom_editor_say(editor,
                         _("The copy lies on its original. Turn it, and Ctrl+D repeats that"));
}

static CaromVec find_mirror(CaromEditor *self, CaromBounds selection)
{
    const CaromFrame *frame = carom_editor_get_frame(self);
    CaromVec mirror = selection.max;
    double least_area = INFINITY;
    for (size_t i = 0; i < frame->wall_count; i++) {
        CaromBounds bounds = carom_object_get_bounds(frame->walls[i]);
        CaromVec size = carom_bounds_size(bounds);
        if (size.x * size.y < least_area && carom_bounds_contain(bounds, selection) &&
            !carom_document_is_selected(self->document, frame->walls[i]->key)) {
            least_area = size.x * size.y;
            mirror = carom_bounds_centre(bounds);
        }
    }
    carom_editor_get_pivot(self, &mirror);
    return mirror;
}

void carom_arrange_mirror(CaromEditor *editor, const CaromCommand *command)
{
    g_autoptr(CaromBatch) batch = gather_originals(editor);
    if (carom_bounds_is_empty(carom_batch_get_bounds(batch))) {
        carom_editor_say(editor, _("Nothing mirrored: select something that has a shape"));
        return;
    }
    bool flips_x = command->variant == CAROM_AXIS_X;
    CaromVec mirror = find_mirror(editor, carom_batch_get_bounds(batch));
    CaromTransform flip = carom_transform_scale(mirror, flips_x ? vec(-1, 1) : vec(1, -1));
    char text[CAROM_VALUE_TEXT_SIZE];
    carom_number_format(
        carom_decimal_round(flips_x ? mirror.x : mirror.y, carom_editor_get_pixel(editor) / 10),
        text);
    if (add_copies(editor, batch, &flip, command) > 0 && !editor->has_pivot)
        carom_editor_say(editor, _("Mirrored across %s = %s m; a pivot chooses another line"),
                         flips_x ? "x" : "y", text);
}

/* A flip and then a turn. It flips the axis that leaves the smaller turn, so that labels and images
 * stay as near to upright as they can. */
static CaromTransform make_reflection(CaromVec from, CaromVec to)
{
    CaromVec line = vec_sub(to, from);
    double sign = fabs(line.x) < fabs(line.y) ? -1 : 1, square = sign * vec_dot(line, line);
    CaromTransform reflection = carom_transform_scale(from, vec(sign, -sign));
    reflection.turn =
        vec((line.x * line.x - line.y * line.y) / square, 2 * line.x * line.y / square);
    return reflection;
}

void carom_arrange_mirror_across_ruler(CaromEditor *editor, const CaromCommand *command)
{
    g_autoptr(CaromBatch) originals = gather_originals(editor);
    g_autoptr(CaromBatch) batch = carom_batch_new();
    const CaromVec *ends = NULL;
    size_t rulers = 0;
    for (size_t i = 0; i < carom_batch_get_count(originals); i++) {
        const CaromObject *draft = &carom_batch_get_drafts(originals)[i];
        if (carom_annotation_get_type(draft) == CAROM_ANNOTATION_RULER &&
            carom_document_is_selected(editor->document, draft->key) &&
            !carom_document_is_selected(editor->document, draft->group)) {
            ends = draft->gauge.points;
            rulers++;
        } else {
            carom_batch_add(batch, draft);
        }
    }
    if (rulers != 1 || vec_equal(ends[0], ends[1]) || carom_batch_get_count(batch) == 0) {
        carom_editor_say(editor,
                         _("Draw a ruler along the mirror, and select it with what to copy"));
        return;
    }
    CaromTransform reflection = make_reflection(ends[0], ends[1]);
    add_copies(editor, batch, &reflection, command);
}
