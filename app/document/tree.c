/* Lists a scene by its groups, and makes, dissolves and rearranges those. */
#include "tree.h"

#include "key-set.h"
#include "scene/groups.h"
#include "scene/kinds/kinds.h"

#include <glib/gi18n.h>

static GArray *keys_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(CaromKey));
}

/* `order` names every object once. */
static GArray *list_depth_first(const CaromScene *scene, const GArray *order)
{
    /* By key. The top level's first member is at CAROM_NO_KEY. */
    CaromKey *first = g_new0(CaromKey, carom_scene_get_next_key(scene));
    CaromKey *next = g_new0(CaromKey, carom_scene_get_next_key(scene));
    for (size_t i = order->len; i-- > 0;) {
        const CaromObject *object = carom_scene_find(scene, g_array_index(order, CaromKey, i));
        next[object->key] = first[object->group];
        first[object->group] = object->key;
    }
    GArray *keys = keys_new();
    for (CaromKey key = first[CAROM_NO_KEY]; key != CAROM_NO_KEY;) {
        g_array_append_val(keys, key);
        if (first[key] != CAROM_NO_KEY) {
            key = first[key];
            continue;
        }
        while (key != CAROM_NO_KEY && next[key] == CAROM_NO_KEY)
            key = carom_scene_find(scene, key)->group;
        key = next[key];
    }
    g_free(first);
    g_free(next);
    return keys;
}

GArray *carom_tree_list(const CaromScene *scene)
{
    g_autoptr(GArray) order = keys_new();
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        g_array_append_vals(order, &carom_scene_get_objects(scene)[i]->key, 1);
    return list_depth_first(scene, order);
}

GArray *carom_tree_list_selected_roots(CaromDocument *document)
{
    const CaromScene *scene = carom_document_get_scene(document);
    GArray *keys = keys_new();
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        if (carom_document_is_selected(document, object->key) &&
            !carom_document_is_selected(document, object->group))
            g_array_append_vals(keys, &object->key, 1);
    }
    return keys;
}

const CaromObject *carom_tree_get_selected_group(CaromDocument *document)
{
    size_t count;
    const CaromKey *keys = carom_document_get_selection(document, &count);
    const CaromObject *root = NULL;
    for (size_t i = 0; i < count; i++) {
        const CaromObject *object = carom_scene_find(carom_document_get_scene(document), keys[i]);
        if (object && carom_document_is_selected(document, object->group))
            continue;
        if (root || !object || !carom_object_is_group(object))
            return NULL;
        root = object;
    }
    return root;
}

CaromKey carom_tree_find_clicked(CaromDocument *document, CaromKey key)
{
    const CaromScene *scene = carom_document_get_scene(document);
    const CaromObject *object = carom_scene_find(scene, key), *groups[CAROM_MAX_GROUP_DEPTH];
    size_t count;
    const CaromKey *selected = carom_document_get_selection(document, &count);
    const CaromObject *part = count > 0 ? carom_scene_find(scene, selected[0]) : NULL;
    if (carom_document_is_selected(document, key))
        part = object;
    for (size_t i = object ? carom_object_list_groups(object, scene, groups) : 0; i-- > 0;)
        if (carom_document_is_selected(document, groups[i]->key) || !part ||
            !carom_object_is_in_group(part, scene, groups[i]->key))
            return groups[i]->key;
    return key;
}

CaromKey carom_tree_find_inner(CaromDocument *document, CaromKey key)
{
    const CaromScene *scene = carom_document_get_scene(document);
    const CaromObject *object = carom_scene_find(scene, key), *groups[CAROM_MAX_GROUP_DEPTH];
    for (size_t i = object ? carom_object_list_groups(object, scene, groups) : 0; i-- > 1;)
        if (carom_document_is_selected(document, groups[i]->key))
            return groups[i - 1]->key;
    return key;
}

static GArray *make_drafts(CaromDocument *document, const GArray *keys)
{
    GArray *drafts = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    for (size_t i = 0; i < keys->len; i++) {
        const CaromObject *object =
            carom_scene_find(carom_document_get_scene(document), g_array_index(keys, CaromKey, i));
        if (object && carom_object_can_join_groups(object))
            g_array_append_vals(drafts, object, 1);
    }
    return drafts;
}

static bool set_group(CaromDocument *document, GArray *drafts, CaromKey group, GError **error)
{
    for (size_t i = 0; i < drafts->len; i++)
        g_array_index(drafts, CaromObject, i).group = group;
    return carom_document_update(document, (CaromObject *)drafts->data, drafts->len, error);
}

static bool end_step(CaromDocument *document, bool succeeded)
{
    if (succeeded)
        carom_document_commit(document);
    else
        carom_document_cancel(document);
    return succeeded;
}

static CaromKey find_common_group(const CaromScene *scene, const GArray *drafts)
{
    const CaromObject *group = carom_object_get_group((CaromObject *)drafts->data, scene);
    for (size_t i = 1; i < drafts->len; i++)
        while (group &&
               !carom_object_is_in_group(&g_array_index(drafts, CaromObject, i), scene, group->key))
            group = carom_object_get_group(group, scene);
    return group ? group->key : CAROM_NO_KEY;
}

CaromKey carom_tree_group(CaromDocument *document, const GArray *keys, GError **error)
{
    g_autoptr(GArray) drafts = make_drafts(document, keys);
    if (drafts->len == 0) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("nothing that is selected can be in a group"));
        return CAROM_NO_KEY;
    }
    CaromObject group = carom_object_draft(&carom_group_kind);
    group.group = find_common_group(carom_document_get_scene(document), drafts);
    carom_document_begin(document, _("Group"));
    bool made = carom_document_add(document, &group, 1, error) &&
                set_group(document, drafts, group.key, error);
    return end_step(document, made) ? group.key : CAROM_NO_KEY;
}

void carom_tree_ungroup(CaromDocument *document, const GArray *keys)
{
    const CaromScene *scene = carom_document_get_scene(document);
    CaromKeySet dissolved = {0};
    for (size_t i = 0; i < keys->len; i++) {
        const CaromObject *object = carom_scene_find(scene, g_array_index(keys, CaromKey, i));
        if (object && carom_object_is_group(object))
            carom_key_set_put(&dissolved, object->key, true);
    }
    g_autoptr(GArray) drafts = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        CaromObject draft = *carom_scene_get_objects(scene)[i];
        if (!carom_key_set_contains(&dissolved, draft.group))
            continue;
        while (carom_key_set_contains(&dissolved, draft.group))
            draft.group = carom_scene_find(scene, draft.group)->group;
        g_array_append_val(drafts, draft);
    }
    carom_document_begin(document, _("Ungroup"));
    if (carom_document_update(document, (CaromObject *)drafts->data, drafts->len, NULL))
        carom_document_remove(document, carom_key_set_list(&dissolved), dissolved.count);
    carom_document_commit(document);
    carom_key_set_clear(&dissolved);
}

/* The scene's keys, with those in `moved` just before `before`, or last. */
static GArray *reorder(const CaromScene *scene, const GArray *moved, CaromKey before)
{
    CaromKeySet set = {0};
    for (size_t i = 0; i < moved->len; i++)
        carom_key_set_put(&set, g_array_index(moved, CaromKey, i), true);
    GArray *order = keys_new();
    size_t count = carom_scene_get_count(scene);
    size_t gap = MIN(carom_scene_get_index(scene, before), count);
    for (size_t i = 0; i <= count; i++) {
        if (i == gap)
            g_array_append_vals(order, moved->data, moved->len);
        if (i < count && !carom_key_set_contains(&set, carom_scene_get_objects(scene)[i]->key))
            g_array_append_vals(order, &carom_scene_get_objects(scene)[i]->key, 1);
    }
    carom_key_set_clear(&set);
    return order;
}

bool carom_tree_move(CaromDocument *document, const GArray *keys, CaromKey group, CaromKey before,
                     GError **error)
{
    g_autoptr(GArray) drafts = make_drafts(document, keys);
    g_autoptr(GArray) moved = keys_new();
    for (size_t i = 0; i < drafts->len; i++)
        g_array_append_vals(moved, &g_array_index(drafts, CaromObject, i).key, 1);
    carom_document_begin(document, _("Reorder"));
    if (!set_group(document, drafts, group, error))
        return end_step(document, false);
    const CaromScene *scene = carom_document_get_scene(document);
    g_autoptr(GArray) order = reorder(scene, moved, before);
    g_autoptr(GArray) nested = list_depth_first(scene, order);
    carom_document_set_order(document, (CaromKey *)nested->data);
    return end_step(document, true);
}

CaromKey carom_tree_get_sibling(const CaromScene *scene, CaromKey key, int step)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    size_t index = carom_scene_get_index(scene, key);
    /* Below 0, the index wraps round past the count. */
    for (size_t i = index + step; index != CAROM_NO_INDEX && i < carom_scene_get_count(scene);
         i += step)
        if (objects[i]->group == objects[index]->group)
            return objects[i]->key;
    return CAROM_NO_KEY;
}

void carom_tree_set_flag(CaromDocument *document, const GArray *keys, CaromTreeFlag flag, bool on)
{
    static const char *const labels[2][2] = {{N_("Show"), N_("Hide")}, {N_("Unlock"), N_("Lock")}};
    g_autoptr(GArray) drafts = make_drafts(document, keys);
    for (size_t i = 0; i < drafts->len; i++) {
        CaromObject *draft = &g_array_index(drafts, CaromObject, i);
        *(flag == CAROM_TREE_HIDDEN ? &draft->hidden : &draft->locked) = on;
    }
    carom_document_begin(document, _(labels[flag][on]));
    carom_document_update(document, (CaromObject *)drafts->data, drafts->len, NULL);
    carom_document_commit(document);
}
