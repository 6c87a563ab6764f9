/* Finds what the user changed in generated objects, and applies it to their replacements. */
#include "user-edits.h"

#include "document/difference.h"
#include "document/storing.h"

/* Sets the values in which `after` differs from `before`. Both are NULL for no edit. */
typedef struct {
    const CaromObject *before, *after;
} Edit;

typedef struct {
    Edit edit;
    const CaromObject *added; /* As it entered the document, or NULL if it is not in the set now. */
    bool deleted;
} Member;

struct CaromUserEdits {
    GArray *members;
    Edit shared; /* For indices that the set has never had. */
    size_t unique_count;
};

static Edit copy_edit(Edit edit)
{
    return edit.before ? (Edit){carom_object_ref(edit.before), carom_object_ref(edit.after)} : edit;
}

static void clear_edit(const Edit *edit)
{
    carom_object_unref(edit->before);
    carom_object_unref(edit->after);
}

/* The drafts may borrow from the edit that they replace. */
static void set_edit(Edit *edit, const CaromObject *before, const CaromObject *after)
{
    Edit old = *edit;
    *edit = (Edit){carom_object_store(before), carom_object_store(after)};
    clear_edit(&old);
}

/* Makes `edit` do what it did, and then what `next` does. */
static void append_edit(Edit *edit, Edit next)
{
    if (!next.before)
        return;
    if (!edit->before) {
        *edit = copy_edit(next);
        return;
    }
    CaromObject before = carom_object_rebase(edit->before, next.after, next.before);
    CaromObject after = carom_object_rebase(edit->after, next.before, next.after);
    set_edit(edit, &before, &after);
}

static void drop_values(Edit *edit, unsigned values)
{
    if (!edit->before)
        return;
    const CaromObject *before = edit->before;
    CaromObject after = *edit->after;
    if (values & CAROM_GENERATED_LAYOUT)
        after.motion.position = before->motion.position;
    if (values & CAROM_GENERATED_RADIUS)
        after.radius = before->radius;
    if (values & CAROM_GENERATED_VELOCITY)
        after.motion.velocity = before->motion.velocity;
    if (values & CAROM_GENERATED_POINTS) {
        after.points = before->points;
        after.point_count = before->point_count;
    }
    if (!carom_object_equal(&after, edit->after))
        set_edit(edit, before, &after);
}

static Member *get_member(const CaromUserEdits *self, size_t index)
{
    return &g_array_index(self->members, Member, index);
}

CaromUserEdits *carom_user_edits_new(size_t unique_count)
{
    CaromUserEdits *self = g_new0(CaromUserEdits, 1);
    self->members = g_array_new(FALSE, FALSE, sizeof(Member));
    self->unique_count = unique_count;
    return self;
}

void carom_user_edits_free(CaromUserEdits *self)
{
    for (size_t i = 0; i < self->members->len; i++) {
        clear_edit(&get_member(self, i)->edit);
        carom_object_unref(get_member(self, i)->added);
    }
    g_array_unref(self->members);
    clear_edit(&self->shared);
    g_free(self);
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
    for (size_t i = 0; i < carom_object_properties.count; i++) {
        const CaromProperty *row = &carom_object_properties.rows[i];
        double value = carom_property_get(row, first);
        if (all_have_value(objects, row, value))
            carom_property_set(row, &base, value);
    }
    g_autoptr(GArray) customs = g_array_new(FALSE, FALSE, sizeof(CaromCustom));
    for (size_t i = 0; i < first->custom_count; i++)
        if (all_have_custom(objects, &first->customs[i]))
            g_array_append_vals(customs, &first->customs[i], 1);
    base.customs = (const CaromCustom *)customs->data;
    base.custom_count = customs->len;
    base.motion.position = vec(0, 0);
    return carom_object_store(&base);
}

/* What the user has done to all the members that are still in the scene. */
static Edit find_shared_edit(const CaromUserEdits *self, const CaromScene *scene)
{
    g_autoptr(GPtrArray) added = g_ptr_array_new();
    g_autoptr(GPtrArray) current = g_ptr_array_new();
    bool any_changed = false;
    for (size_t i = self->unique_count; i < self->members->len; i++) {
        const CaromObject *before = get_member(self, i)->added;
        const CaromObject *after = before ? carom_scene_find(scene, before->key) : NULL;
        if (!after)
            continue;
        g_ptr_array_add(added, (void *)before);
        g_ptr_array_add(current, (void *)after);
        any_changed |= before != after;
    }
    if (!any_changed)
        return (Edit){0};
    CaromObject blank = carom_object_draft(((const CaromObject *)added->pdata[0])->kind);
    blank.id = "";
    const CaromObject *before = store_common_values(added, blank);
    return (Edit){before, store_common_values(current, *before)};
}

CaromUserEdits *carom_user_edits_collect(const CaromUserEdits *self, const CaromScene *scene,
                                         unsigned overridden)
{
    CaromUserEdits *result = carom_user_edits_new(self->unique_count);
    Edit shared = find_shared_edit(self, scene);
    result->shared = copy_edit(self->shared);
    append_edit(&result->shared, shared);
    drop_values(&result->shared, overridden);
    for (size_t i = 0; i < self->members->len; i++) {
        const Member *old = get_member(self, i);
        const CaromObject *current = old->added ? carom_scene_find(scene, old->added->key) : NULL;
        Member member = {.edit = copy_edit(old->edit)};
        if (current && current != old->added)
            append_edit(&member.edit, (Edit){old->added, current});
        else if (!current && i >= self->unique_count)
            append_edit(&member.edit, shared);
        drop_values(&member.edit, overridden);
        member.deleted =
            !(overridden & CAROM_GENERATED_LAYOUT) && (old->deleted || (old->added && !current));
        g_array_append_val(result->members, member);
    }
    clear_edit(&shared);
    return result;
}

/* A value that the draft's kind lacks, such as a fixed circle's mass, stays in the edit only. */
static void apply_edit(CaromObject *draft, Edit edit)
{
    *draft = carom_object_rebase(draft, edit.before, edit.after);
    CaromObject blank = carom_object_draft(draft->kind);
    for (size_t i = 0; i < carom_object_properties.count; i++) {
        const CaromProperty *row = &carom_object_properties.rows[i];
        if (!carom_property_applies(row, draft))
            carom_property_set(row, draft, carom_property_get(row, &blank));
    }
}

void carom_user_edits_apply(CaromUserEdits *self, GArray *drafts)
{
    while (self->members->len < drafts->len)
        g_array_append_vals(self->members, &(Member){.edit = copy_edit(self->shared)}, 1);
    size_t kept = 0;
    for (size_t i = 0; i < drafts->len; i++) {
        const Member *member = get_member(self, i);
        CaromObject draft = g_array_index(drafts, CaromObject, i);
        if (member->edit.before)
            apply_edit(&draft, member->edit);
        if (!member->deleted)
            g_array_index(drafts, CaromObject, kept++) = draft;
    }
    g_array_set_size(drafts, kept);
}

void carom_user_edits_track(CaromUserEdits *self, const CaromScene *scene,
                            const CaromObject *drafts, size_t count)
{
    for (size_t i = 0, next = 0; next < count; i++)
        if (!get_member(self, i)->deleted)
            get_member(self, i)->added =
                carom_object_ref(carom_scene_find(scene, drafts[next++].key));
}
