/* Finds the joints and riders on a batch of altered bodies. */
#include "follow.h"

#include "scene/follow.h"

static const CaromObject *find_draft(CaromKey key, const void *by_key)
{
    return g_hash_table_lookup((GHashTable *)by_key, GUINT_TO_POINTER(key));
}

static GHashTable *index_drafts(const GArray *drafts)
{
    GHashTable *by_key = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < drafts->len; i++) {
        CaromObject *draft = &g_array_index(drafts, CaromObject, i);
        if (carom_object_is_body(draft) || carom_object_can_follow(draft))
            g_hash_table_insert(by_key, GUINT_TO_POINTER(draft->key), draft);
    }
    return by_key;
}

void carom_joints_follow_bodies(const CaromScene *scene, GArray *drafts)
{
    g_autoptr(GHashTable) by_key = NULL;
    g_autoptr(GArray) followers = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0, count = carom_scene_get_count(scene); i < count; i++) {
        if (!carom_object_can_follow(objects[i]))
            continue;
        if (!by_key)
            by_key = index_drafts(drafts);
        if (g_hash_table_contains(by_key, GUINT_TO_POINTER(objects[i]->key)))
            continue;
        CaromObject follower = *objects[i];
        if (carom_object_follow_bodies(&follower, scene, find_draft, by_key))
            g_array_append_val(followers, follower);
    }
    g_array_append_vals(drafts, followers->data, followers->len);
}
