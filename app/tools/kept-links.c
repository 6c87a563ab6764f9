/* Notes what refers to a generated set by indices in that set, and attaches it to a new set. */
#include "kept-links.h"

#include "document/key-set.h"
#include "document/object-properties.h"
#include "document/storing.h"
#include "scene/follow.h"
#include "scene/joint.h"
#include "scene/links.h"
#include "scene/value.h"

struct CaromKeptLinks {
    const CaromScene *before; /* It owns the objects below. */
    CaromKeySet removed;      /* The set, and all that depends on it. */
    GPtrArray *dependants;    /* Removed with the set, and not added again yet. */
    GPtrArray *survivors;     /* They stay, but the removal may clear a reference of theirs. */
    GHashTable *indices;      /* From an old key to its index in the set. */

    /* While restoring. */
    CaromDocument *document;
    const CaromUserEdits *edits;
    GHashTable *added; /* From a dependant's old key to its new one. */
};

static bool may_lose_reference(const CaromKeptLinks *self, const CaromObject *object)
{
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    for (size_t i = 0, count = carom_links_list(object, rows); i < count; i++)
        if (carom_key_set_contains(&self->removed, carom_value_get_reference(rows[i], object)))
            return true;
    return carom_customs_name_objects(object->customs, object->custom_count);
}

CaromKeptLinks *carom_kept_links_collect(const CaromScene *scene, const GArray *keys,
                                         const CaromUserEdits *edits)
{
    CaromKeptLinks *self = g_new(CaromKeptLinks, 1);
    *self = (CaromKeptLinks){.before = carom_scene_ref(scene),
                             .dependants = g_ptr_array_new(),
                             .survivors = g_ptr_array_new(),
                             .indices = g_hash_table_new(NULL, NULL),
                             .added = g_hash_table_new(NULL, NULL)};
    CaromBuffer removed = {0};
    carom_require_memory(carom_buffer_append(&removed, keys->data, keys->len * sizeof(CaromKey)) &&
                         carom_links_add_dependants(scene, &removed));
    for (size_t i = 0; i < removed.size / sizeof(CaromKey); i++)
        carom_key_set_put(&self->removed, ((CaromKey *)removed.bytes)[i], true);
    carom_buffer_clear(&removed);

    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        size_t index = carom_user_edits_get_index(edits, object->key);
        if (index != CAROM_NO_INDEX)
            g_hash_table_insert(self->indices, GUINT_TO_POINTER(object->key),
                                GSIZE_TO_POINTER(index));
        else if (carom_key_set_contains(&self->removed, object->key))
            g_ptr_array_add(self->dependants, (void *)object);
        else if (may_lose_reference(self, object))
            g_ptr_array_add(self->survivors, (void *)object);
    }
    return self;
}

/* What has taken the place of a removed object. NULL if nothing has, or if it was not removed. */
static const CaromObject *find_replacement(CaromKey old, const void *data)
{
    const CaromKeptLinks *self = data;
    void *index;
    CaromKey key = g_hash_table_lookup_extended(self->indices, GUINT_TO_POINTER(old), NULL, &index)
                       ? carom_user_edits_get_key(self->edits, GPOINTER_TO_SIZE(index))
                       : GPOINTER_TO_UINT(g_hash_table_lookup(self->added, GUINT_TO_POINTER(old)));
    return carom_scene_find(carom_document_get_scene(self->document), key);
}

/* An anchor on a body goes with it. */
static void carry_anchors(const CaromKeptLinks *self, CaromObject *joint)
{
    CaromPose poses[2];
    carom_joint_get_poses(joint, self->before, poses);
    for (int end = 0; end < 2; end++) {
        const CaromObject *body = find_replacement(joint->links[end], self);
        CaromVec *anchor = end == 0 ? &joint->joint.anchor_a : &joint->joint.anchor_b;
        bool has_anchor = carom_joint_has_two_ends(joint) ||
                          (end == 0 && carom_joint_get_type(joint) == CAROM_HINGE);
        if (body && has_anchor && carom_anchor_is_given(*anchor))
            *anchor = carom_pose_carry(poses[end], carom_motion_get_pose(&body->motion), *anchor);
    }
}

/* A rider whose body became fixed stays where it is. False if the draft cannot do without a target
 * that it lacks. */
static bool relink(const CaromKeptLinks *self, CaromObject *draft, bool is_dependant)
{
    if (carom_object_is_joint(draft))
        carry_anchors(self, draft);
    else if (carom_object_can_follow(draft))
        carom_object_follow_bodies(draft, self->before, find_replacement, self);

    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    for (size_t i = 0, count = carom_links_list(draft, rows); i < count; i++) {
        CaromKey old = carom_value_get_reference(rows[i], draft);
        if (!carom_key_set_contains(&self->removed, old))
            continue;
        const CaromObject *target = find_replacement(old, self);
        bool suits = target && rows[i]->targets & CAROM_ROLE_BIT(carom_object_get_role(target));
        if (!suits && is_dependant && !(target && rows[i]->appearance_only))
            return false;
        carom_value_set_reference(rows[i], draft, suits ? target->key : CAROM_NO_KEY);
    }
    return true;
}

/* Adds those whose targets are all there, and returns whether there were any. */
static bool add_dependants(CaromKeptLinks *self)
{
    g_autoptr(GArray) drafts = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    g_autoptr(GArray) old_keys = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    for (size_t i = 0; i < self->dependants->len; i++) {
        CaromObject draft = *(const CaromObject *)self->dependants->pdata[i];
        if (!relink(self, &draft, true)) {
            g_ptr_array_add(waiting, self->dependants->pdata[i]);
            continue;
        }
        g_array_append_val(old_keys, draft.key);
        /* An object of the new set may have taken the old key. */
        draft.key = CAROM_NO_KEY;
        g_array_append_val(drafts, draft);
    }
    if (drafts->len == 0 ||
        !carom_document_add(self->document, (CaromObject *)drafts->data, drafts->len, NULL))
        return false;
    for (size_t i = 0; i < drafts->len; i++)
        g_hash_table_insert(self->added, GUINT_TO_POINTER(g_array_index(old_keys, CaromKey, i)),
                            GUINT_TO_POINTER(g_array_index(drafts, CaromObject, i).key));
    g_ptr_array_unref(self->dependants);
    self->dependants = g_steal_pointer(&waiting);
    return true;
}

/* From the id of each removed object to that of its replacement, or to "". */
static GHashTable *map_ids(CaromKeptLinks *self)
{
    GHashTable *ids = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    const CaromKey *keys = carom_key_set_list(&self->removed);
    for (size_t i = 0; i < self->removed.count; i++) {
        const CaromObject *old = carom_scene_find(self->before, keys[i]);
        const CaromObject *replacement = find_replacement(keys[i], self);
        if (old)
            g_hash_table_insert(ids, (char *)old->id, g_strdup(replacement ? replacement->id : ""));
    }
    return ids;
}

static void update_survivors(CaromKeptLinks *self)
{
    CaromSceneInfo info = *carom_scene_get_info(self->before);
    if (self->survivors->len == 0 && !carom_customs_name_objects(info.customs, info.custom_count))
        return;
    g_autoptr(GHashTable) ids = map_ids(self);
    g_autoptr(GPtrArray) borrowed = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) drafts = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    for (size_t i = 0; i < self->survivors->len; i++) {
        CaromObject draft = *(const CaromObject *)self->survivors->pdata[i];
        CaromCustom *customs = carom_customs_rename_objects(draft.customs, draft.custom_count, ids);
        g_ptr_array_add(borrowed, customs);
        draft.customs = customs ? customs : draft.customs;
        relink(self, &draft, false);
        g_array_append_val(drafts, draft);
    }
    carom_document_update(self->document, (CaromObject *)drafts->data, drafts->len, NULL);

    g_autofree CaromCustom *own =
        carom_customs_rename_objects(info.customs, info.custom_count, ids);
    info.customs = own;
    if (own)
        carom_document_set_info(self->document, &info, NULL);
}

size_t carom_kept_links_restore(CaromKeptLinks *self, CaromDocument *document,
                                const CaromUserEdits *edits)
{
    self->document = document;
    self->edits = edits;
    /* A graph of a joint needs a second round. */
    while (add_dependants(self))
        continue;
    update_survivors(self);
    size_t lost = self->dependants->len;

    g_hash_table_unref(self->added);
    g_hash_table_unref(self->indices);
    g_ptr_array_unref(self->survivors);
    g_ptr_array_unref(self->dependants);
    carom_key_set_clear(&self->removed);
    carom_scene_unref(self->before);
    g_free(self);
    return lost;
}
