/* Rotates, flips, resizes, aligns and distributes the selection. */
#include "arrange.h"

#include "decimal.h"
#include "scene/groups.h"
#include "scene/joint.h"
#include "scene/riders.h"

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

/* The selection in parts that each move as one: a selected group, or an object in none. Joints and
 * riders follow their bodies by themselves. */
typedef struct {
    CaromBatch *batch;
    GArray *parts;  /* For each draft, its part's index as a size_t. */
    GArray *bounds; /* Of each part. */
} Parts;

static void parts_clear(Parts *self)
{
    carom_batch_free(self->batch);
    g_array_unref(self->parts);
    g_array_unref(self->bounds);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parts, parts_clear)

static CaromKey find_part(CaromDocument *document, const CaromObject *object)
{
    const CaromScene *scene = carom_document_get_scene(document);
    const CaromObject *groups[CAROM_MAX_GROUP_DEPTH];
    for (size_t i = carom_object_list_groups(object, scene, groups); i-- > 0;)
        if (carom_document_is_selected(document, groups[i]->key))
            return groups[i]->key;
    return object->key;
}

static bool follows_body(CaromDocument *document, const CaromObject *object)
{
    return carom_object_is_joint(object) ||
           (carom_rider_count_points(object) == 1 &&
            carom_document_is_selected(document, carom_rider_get_body(object, 0)));
}

static Parts get_selected_parts(CaromEditor *editor)
{
    CaromDocument *document = carom_editor_get_document(editor);
    g_autoptr(CaromBatch) selected = carom_editor_get_selected(editor);
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL); /* By key, counted from 1. */
    Parts self = {carom_batch_new(), g_array_new(FALSE, FALSE, sizeof(size_t)),
                  g_array_new(FALSE, FALSE, sizeof(CaromBounds))};
    for (size_t i = 0; i < carom_batch_get_count(selected); i++) {
        const CaromObject *draft = &carom_batch_get_drafts(selected)[i];
        CaromBounds bounds = carom_object_get_bounds(draft);
        void *key = GUINT_TO_POINTER(find_part(document, draft));
        /* A group takes its joints' ends on the world along. */
        bool is_member = carom_document_is_selected(document, draft->group);
        if (carom_object_is_joint(draft) && is_member) {
            CaromJointDef def = carom_editor_get_joint_def(editor, draft);
            bounds = carom_bounds_between(def.anchor_a, def.anchor_b);
        }
        if (carom_bounds_is_empty(bounds) || (!is_member && follows_body(document, draft)))
            continue;
        if (!g_hash_table_contains(numbers, key)) {
            g_array_append_val(self.bounds, bounds);
            g_hash_table_insert(numbers, key, GUINT_TO_POINTER(self.bounds->len));
        }
        size_t part = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, key)) - 1;
        CaromBounds *all = &g_array_index(self.bounds, CaromBounds, part);
        *all = carom_bounds_union(*all, bounds);
        g_array_append_val(self.parts, part);
        carom_batch_add(self.batch, draft);
    }
    return self;
}

static void transform_about_centre(CaromEditor *editor, const CaromCommand *command,
                                   CaromTransform transform)
{
    g_autoptr(CaromBatch) batch = carom_editor_get_selected(editor);
    if (!carom_editor_get_pivot(editor, &transform.pivot))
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

/* `distances` has one for each part. */
static void shift(CaromEditor *editor, const CaromCommand *command, Parts *parts, CaromAxis axis,
                  const double *distances)
{
    for (size_t i = 0; i < parts->parts->len; i++) {
        double distance = distances[g_array_index(parts->parts, size_t, i)];
        CaromTransform move =
            carom_transform_move(axis == CAROM_AXIS_X ? vec(distance, 0) : vec(0, distance));
        if (distance != 0)
            carom_decimal_transform_one(parts->batch, i, &move, carom_editor_get_pixel(editor));
    }
    store(editor, parts->batch, command);
}

void carom_arrange_align(CaromEditor *editor, const CaromCommand *command)
{
    CaromAxis axis = command->variant < CAROM_ALIGN_BOTTOM ? CAROM_AXIS_X : CAROM_AXIS_Y;
    double fraction = (command->variant % CAROM_ALIGN_BOTTOM) / 2.0;
    g_auto(Parts) parts = get_selected_parts(editor);
    const CaromBounds *bounds = (CaromBounds *)parts.bounds->data;
    CaromBounds all = carom_bounds_empty();
    for (size_t i = 0; i < parts.bounds->len; i++)
        all = carom_bounds_union(all, bounds[i]);
    double *distances = g_new0(double, parts.bounds->len + 1);
    for (size_t i = 0; i < parts.bounds->len; i++)
        distances[i] = interpolate(all, axis, fraction) - interpolate(bounds[i], axis, fraction);
    shift(editor, command, &parts, axis, distances);
    g_free(distances);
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
    g_auto(Parts) parts = get_selected_parts(editor);
    size_t count = parts.bounds->len;
    if (count < 3)
        return;
    g_autofree SortEntry *entries = g_new(SortEntry, count);
    for (size_t i = 0; i < count; i++)
        entries[i] =
            (SortEntry){interpolate(g_array_index(parts.bounds, CaromBounds, i), axis, 0.5), i};
    qsort(entries, count, sizeof *entries, compare_entries);
    double spacing = (entries[count - 1].centre - entries[0].centre) / (count - 1);
    double *distances = g_new0(double, count);
    for (size_t i = 1; i + 1 < count; i++)
        distances[entries[i].index] = entries[0].centre + i * spacing - entries[i].centre;
    shift(editor, command, &parts, axis, distances);
    g_free(distances);
}
