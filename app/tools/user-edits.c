/* Finds what the user changed in generated objects, and applies it to their replacements. */
#include "user-edits.h"

#include "document/difference.h"
#include "document/storing.h"

#define EVERY_INDEX SIZE_MAX

/* Sets the values in which `after` differs from `before`. A NULL `after` deletes the object. */
typedef struct {
    size_t index; /* In the set, or EVERY_INDEX. */
    const CaromObject *before, *after;
    unsigned overridden; /* The CaromGeneratedValues that a later setting has replaced. */
} Edit;

struct CaromUserEdits {
    GArray *edits;    /* Oldest first. */
    GArray *indices;  /* size_t: the index in the set of each object that was added. */
    GPtrArray *added; /* Those objects, as they entered the document. */
    size_t unique_count;
};

static void clear_edit(void *data)
{
    const Edit *edit = data;
    carom_object_unref(edit->before);
    carom_object_unref(edit->after);
}

static void unref_object(void *object)
{
    carom_object_unref(object);
}

CaromUserEdits *carom_user_edits_new(size_t unique_count)
{
    CaromUserEdits *self = g_new(CaromUserEdits, 1);
    self->edits = g_array_new(FALSE, FALSE, sizeof(Edit));
    g_array_set_clear_func(self->edits, clear_edit);
    self->indices = g_array_new(FALSE, FALSE, sizeof(size_t));
    self->added = g_ptr_array_new_with_free_func(unref_object);
    self->unique_count = unique_count;
    return self;
}

void carom_user_edits_free(CaromUserEdits *self)
{
    g_array_unref(self->edits);
    g_array_unref(self->indices);
    g_ptr_array_unref(self->added);
    g_free(self);
}

/* The edit's objects may be drafts. */
static void append_edit(CaromUserEdits *self, Edit edit)
{
    edit.before = carom_object_store(edit.before);
    edit.after = edit.after ? carom_object_store(edit.after) : NULL;
    g_array_append_val(self->edits, edit);
}

static bool all_have_value(const GPtrArray *objects, const CaromProperty *row, double value)
{
    for (size_t i = 0; i < objects->len; i++)
        if (carom_property_get(row, objects->pdata[i]) != value)
            return false;
    return true;
}

static bool has_custom(const CaromObject *object, const CaromCustom *custom)
{
    for (size_t i = 0; i < object->custom_count; i++)
        if (g_str_equal(object->customs[i].name, custom->name))
            return g_str_equal(object->customs[i].value, custom->value);
    return false;
}

static bool all_have_custom(const GPtrArray *objects, const CaromCustom *custom)
{
    for (size_t i = 0; i < objects->len; i++)
        if (!has_custom(objects->pdata[i], custom))
            return false;
    return true;
}

/* A stored copy of `base` with the values and custom properties that all the objects agree on. */
static const CaromObject *store_common_values(const GPtrArray *objects, CaromObject base)
{
    const CaromObject *first = objects->pdata[0];
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    for (size_t i = 0, count = carom_object_list_properties(&base, rows); i < count; i++)
        if (carom_property_is_scalar(rows[i]) &&
            all_have_value(objects, rows[i], carom_property_get(rows[i], first)))
            carom_property_set(rows[i], &base, carom_property_get(rows[i], first));
    g_autoptr(GArray) customs = g_array_new(FALSE, FALSE, sizeof(CaromCustom));
    for (size_t i = 0; i < first->custom_count; i++)
        if (all_have_custom(objects, &first->customs[i]))
            g_array_append_vals(customs, &first->customs[i], 1);
    base.group = first->group;
    for (size_t i = 1; i < objects->len; i++)
        if (((const CaromObject *)objects->pdata[i])->group != first->group)
            base.group = CAROM_NO_KEY;
    base.customs = (const CaromCustom *)customs->data;
    base.custom_count = customs->len;
    base.motion.position = vec(0, 0);
    return carom_object_store(&base);
}

/* What the user has done to all the objects that are still in the scene; zeroed for nothing. */
static Edit find_shared_edit(const CaromUserEdits *self, const CaromScene *scene)
{
    g_autoptr(GPtrArray) added = g_ptr_array_new();
    g_autoptr(GPtrArray) current = g_ptr_array_new();
    bool any_changed = false;
    for (size_t i = 0; i < self->added->len; i++) {
        const CaromObject *before = self->added->pdata[i];
        const CaromObject *after = carom_scene_find(scene, before->key);
        if (!after || g_array_index(self->indices, size_t, i) < self->unique_count)
            continue;
        g_ptr_array_add(added, (void *)before);
        g_ptr_array_add(current, (void *)after);
        any_changed |= before != after;
    }
    if (!any_changed)
        return (Edit){0};
    const CaromObject *before =
        store_common_values(added, carom_object_draft(carom_object_get_kind(added->pdata[0])));
    return (Edit){EVERY_INDEX, before, store_common_values(current, *before), 0};
}

CaromUserEdits *carom_user_edits_collect(const CaromUserEdits *self, const CaromScene *scene,
                                         unsigned overridden)
{
    CaromUserEdits *result = carom_user_edits_new(self->unique_count);
    for (size_t i = 0; i < self->edits->len; i++) {
        Edit edit = g_array_index(self->edits, Edit, i);
        edit.overridden |= overridden;
        append_edit(result, edit);
    }
    Edit shared = find_shared_edit(self, scene);
    shared.overridden = overridden;
    if (shared.before)
        g_array_append_val(result->edits, shared);

    /* Each object's own edit is what the shared one does not explain. */
    for (size_t i = 0; i < self->added->len; i++) {
        size_t index = g_array_index(self->indices, size_t, i);
        CaromObject expected = *(const CaromObject *)self->added->pdata[i];
        if (shared.before && index >= self->unique_count)
            expected = carom_object_rebase(&expected, shared.before, shared.after);
        const CaromObject *current = carom_scene_find(scene, expected.key);
        if (!current || !carom_object_equal(&expected, current))
            append_edit(result, (Edit){index, &expected, current, overridden});
    }
    return result;
}

static void apply_edit(const Edit *edit, CaromObject *draft)
{
    CaromObject edited = carom_object_rebase(draft, edit->before, edit->after);
    if (edit->overridden & CAROM_GENERATED_LAYOUT)
        edited.motion.position = draft->motion.position;
    if (edit->overridden & CAROM_GENERATED_RADIUS)
        edited.radius = draft->radius;
    if (edit->overridden & CAROM_GENERATED_VELOCITY)
        edited.motion.velocity = draft->motion.velocity;
    if (edit->overridden & CAROM_GENERATED_POINTS) {
        edited.points = draft->points;
        edited.point_count = draft->point_count;
        if (carom_object_can_curve(&edited) && carom_object_can_curve(draft)) {
            edited.bulges = draft->bulges;
            edited.bulge_count = draft->bulge_count;
        }
    }
    *draft = edited;
}

void carom_user_edits_apply(CaromUserEdits *self, GArray *drafts)
{
    CaromObject *objects = (CaromObject *)drafts->data;
    bool *deleted = g_new0(bool, drafts->len);
    for (size_t i = 0; i < self->edits->len; i++) {
        const Edit *edit = &g_array_index(self->edits, Edit, i);
        size_t first = edit->index == EVERY_INDEX ? self->unique_count : edit->index;
        size_t end = edit->index == EVERY_INDEX ? drafts->len : MIN(first + 1, drafts->len);
        for (size_t index = first; index < end; index++) {
            if (edit->after)
                apply_edit(edit, &objects[index]);
            else if (!(edit->overridden & CAROM_GENERATED_LAYOUT))
                deleted[index] = true;
        }
    }
    for (size_t index = 0; index < drafts->len; index++) {
        if (deleted[index])
            continue;
        objects[self->indices->len] = objects[index];
        g_array_append_val(self->indices, index);
    }
    g_array_set_size(drafts, self->indices->len);
    g_free(deleted);
}

void carom_user_edits_track(CaromUserEdits *self, const CaromScene *scene,
                            const CaromObject *drafts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        g_ptr_array_add(self->added,
                        (void *)carom_object_ref(carom_scene_find(scene, drafts[i].key)));
}

/* The objects were added together, so their keys are consecutive. */
static CaromKey get_first_key(const CaromUserEdits *self)
{
    return self->added->len > 0 ? ((const CaromObject *)self->added->pdata[0])->key : CAROM_NO_KEY;
}

size_t carom_user_edits_get_index(const CaromUserEdits *self, CaromKey key)
{
    CaromKey first = get_first_key(self);
    return key >= first && key - first < self->added->len
               ? g_array_index(self->indices, size_t, key - first)
               : CAROM_NO_INDEX;
}

static int compare_indices(const void *a, const void *b)
{
    return (*(const size_t *)a > *(const size_t *)b) - (*(const size_t *)a < *(const size_t *)b);
}

CaromKey carom_user_edits_get_key(const CaromUserEdits *self, size_t index)
{
    unsigned place;
    return g_array_binary_search(self->indices, &index, compare_indices, &place) &&
                   place < self->added->len
               ? get_first_key(self) + place
               : CAROM_NO_KEY;
}
