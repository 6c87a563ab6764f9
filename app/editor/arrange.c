/* Rotates, flips, resizes, aligns and distributes the selection. */
#include "arrange.h"

#include "decimal.h"
#include "scene/joint.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define RESIZE_FACTOR 1.1

typedef struct {
    double centre;
    size_t index;
} SortEntry;

static void store(CaromEditor *editor, CaromBatch *batch, const CaromCommand *command)
{
    carom_editor_update(editor, carom_batch_get_drafts(batch), carom_batch_get_count(batch),
                        _(command->label));
}

/* Joints have no bounds, so their anchors count when nothing else is selected. */
static CaromVec find_centre(CaromEditor *editor, CaromBatch *batch)
{
    const CaromObject *drafts = carom_batch_get_drafts(batch);
    size_t count = carom_batch_get_count(batch);
    CaromBounds bounds = carom_batch_get_bounds(batch);
    bool has_shapes = !carom_bounds_is_empty(bounds);
    /* Finding the middle of a circle's bounds would round its centre. */
    if (has_shapes && count == 1 && !carom_object_is_path(drafts))
        return drafts->motion.position;
    for (size_t i = 0; !has_shapes && i < count; i++) {
        if (!carom_object_is_joint(&drafts[i]))
            continue;
        CaromJointDef def = carom_editor_get_joint_def(editor, &drafts[i]);
        bounds = carom_bounds_include(carom_bounds_include(bounds, def.anchor_a), def.anchor_b);
    }
    return carom_bounds_centre(bounds);
}

/* For moves that differ from one object to the next. Joints follow their bodies by themselves. */
static CaromBatch *get_selected_shapes(CaromEditor *editor)
{
    g_autoptr(CaromBatch) selected = carom_editor_get_selected(editor);
    CaromBatch *batch = carom_batch_new();
    for (size_t i = 0; i < carom_batch_get_count(selected); i++)
        if (!carom_object_is_joint(&carom_batch_get_drafts(selected)[i]))
            carom_batch_add(batch, &carom_batch_get_drafts(selected)[i]);
    return batch;
}

static void transform_about_centre(CaromEditor *editor, const CaromCommand *command,
                                   CaromTransform transform)
{
    g_autoptr(CaromBatch) batch = carom_editor_get_selected(editor);
    transform.pivot = find_centre(editor, batch);
    carom_decimal_transform(batch, &transform, carom_editor_get_pixel(editor));
    store(editor, batch, command);
}

void carom_arrange_rotate(CaromEditor *editor, const CaromCommand *command)
{
    double angle = command->variant * CAROM_PI / 180;
    transform_about_centre(editor, command, carom_transform_rotate(vec(0, 0), angle));
}

void carom_arrange_flip(CaromEditor *editor, const CaromCommand *command)
{
    CaromVec factors = command->variant == CAROM_AXIS_X ? vec(-1, 1) : vec(1, -1);
    transform_about_centre(editor, command, carom_transform_scale(vec(0, 0), factors));
}

void carom_arrange_resize(CaromEditor *editor, const CaromCommand *command)
{
    double factor = pow(RESIZE_FACTOR, command->variant);
    transform_about_centre(editor, command, carom_transform_scale(vec(0, 0), vec(factor, factor)));
}

/* `fraction` runs from 0 at the lower edge to 1 at the upper. */
static double interpolate(CaromBounds bounds, CaromAxis axis, double fraction)
{
    CaromVec point = vec_add(vec_scale(bounds.min, 1 - fraction), vec_scale(bounds.max, fraction));
    return axis == CAROM_AXIS_X ? point.x : point.y;
}

static void shift(CaromEditor *editor, CaromBatch *batch, size_t index, CaromAxis axis,
                  double distance)
{
    CaromTransform move =
        carom_transform_move(axis == CAROM_AXIS_X ? vec(distance, 0) : vec(0, distance));
    carom_decimal_transform_one(batch, index, &move, carom_editor_get_pixel(editor));
}

void carom_arrange_align(CaromEditor *editor, const CaromCommand *command)
{
    CaromAxis axis = command->variant < CAROM_ALIGN_BOTTOM ? CAROM_AXIS_X : CAROM_AXIS_Y;
    double fraction = (command->variant % CAROM_ALIGN_BOTTOM) / 2.0;
    g_autoptr(CaromBatch) batch = get_selected_shapes(editor);
    double line = interpolate(carom_batch_get_bounds(batch), axis, fraction);
    for (size_t i = 0; i < carom_batch_get_count(batch); i++) {
        CaromBounds bounds = carom_object_get_bounds(&carom_batch_get_drafts(batch)[i]);
        shift(editor, batch, i, axis, line - interpolate(bounds, axis, fraction));
    }
    store(editor, batch, command);
}

static int compare_entries(const void *a, const void *b)
{
    const SortEntry *first = a, *second = b;
    if (first->centre != second->centre)
        return first->centre < second->centre ? -1 : 1;
    return first->index < second->index ? -1 : 1;
}

/* The outer two stay, and the centres between them are spaced evenly. */
void carom_arrange_distribute(CaromEditor *editor, const CaromCommand *command)
{
    CaromAxis axis = command->variant;
    g_autoptr(CaromBatch) batch = get_selected_shapes(editor);
    size_t count = carom_batch_get_count(batch);
    if (count < 3)
        return;
    g_autofree SortEntry *entries = g_new(SortEntry, count);
    for (size_t i = 0; i < count; i++) {
        CaromBounds bounds = carom_object_get_bounds(&carom_batch_get_drafts(batch)[i]);
        entries[i] = (SortEntry){interpolate(bounds, axis, 0.5), i};
    }
    qsort(entries, count, sizeof *entries, compare_entries);
    double spacing = (entries[count - 1].centre - entries[0].centre) / (count - 1);
    for (size_t i = 1; i + 1 < count; i++)
        shift(editor, batch, entries[i].index, axis,
              entries[0].centre + i * spacing - entries[i].centre);
    store(editor, batch, command);
}
