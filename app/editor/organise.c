/* Groups, reorders, hides and locks the selection. */
#include "organise.h"

#include "editor-private.h"
#include "scene/graph.h"

#include <glib/gi18n.h>

static const CaromObject *find(CaromEditor *editor, const GArray *keys, size_t index)
{
    return carom_scene_find(carom_document_get_scene(editor->document),
                            g_array_index(keys, CaromKey, index));
}

bool carom_organise_can_ungroup(CaromEditor *editor)
{
    size_t count;
    const CaromKey *keys = carom_document_get_selection(editor->document, &count);
    for (size_t i = 0; i < count; i++) {
        const CaromObject *object =
            carom_scene_find(carom_document_get_scene(editor->document), keys[i]);
        if (object && carom_object_is_group(object))
            return true;
    }
    return false;
}

static GArray *list_flagged(CaromEditor *editor, CaromTreeFlag flag, size_t limit)
{
    const CaromScene *scene = carom_document_get_scene(editor->document);
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    for (size_t i = 0, count = carom_scene_get_count(scene); i < count && keys->len < limit; i++)
        if (carom_tree_get_flag(objects[i], flag))
            g_array_append_vals(keys, &objects[i]->key, 1);
    return keys;
}

bool carom_organise_has_hidden(CaromEditor *editor)
{
    g_autoptr(GArray) keys = list_flagged(editor, CAROM_TREE_HIDDEN, 1);
    return keys->len > 0;
}

bool carom_organise_has_locked(CaromEditor *editor)
{
    g_autoptr(GArray) keys = list_flagged(editor, CAROM_TREE_LOCKED, 1);
    return keys->len > 0;
}

void carom_organise_group(CaromEditor *editor, const CaromCommand *command)
{
    g_autoptr(GArray) copied = carom_editor_list_copied(editor);
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    for (size_t i = 0; i < copied->len; i++) {
        const CaromObject *object = find(editor, copied, i);
        if (object && !carom_document_is_selected(editor->document, object->group))
            g_array_append_vals(members, &object->key, 1);
    }
    g_autoptr(GError) error = NULL;
    CaromKey group = carom_tree_group(editor->document, members, &error);
    if (group != CAROM_NO_KEY)
        carom_document_select(editor->document, &group, 1, CAROM_SELECT_ONLY);
    else
        carom_editor_say(editor, _("Not grouped: %s"), error->message);
}

static size_t count_graphs(CaromEditor *editor)
{
    const CaromScene *scene = carom_document_get_scene(editor->document);
    size_t count = 0;
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        count += carom_object_is_graph(carom_scene_get_objects(scene)[i]);
    return count;
}

void carom_organise_ungroup(CaromEditor *editor, const CaromCommand *command)
{
    g_autoptr(GArray) roots = carom_tree_list_selected_roots(editor->document);
    size_t before = count_graphs(editor);
    carom_tree_ungroup(editor->document, roots);
    size_t deleted = before - count_graphs(editor);
    if (deleted > 0)
        carom_editor_say(editor,
                         ngettext("%zu graph was deleted with its group; Undo brings it back",
                                  "%zu graphs were deleted with their group; Undo brings them back",
                                  deleted),
                         deleted);
}

/* Past the neighbour, or at the end of a group out of it. */
void carom_organise_move(CaromEditor *editor, const CaromCommand *command)
{
    g_autoptr(GArray) roots = carom_tree_list_selected_roots(editor->document);
    if (roots->len == 0)
        return;
    const CaromScene *scene = carom_document_get_scene(editor->document);
    int step = command->variant;
    const CaromObject *leader = find(editor, roots, step < 0 ? 0 : roots->len - 1);
    CaromKey neighbour = carom_tree_get_sibling(scene, leader->key, step);
    const CaromObject *passed =
        carom_scene_find(scene, neighbour != CAROM_NO_KEY ? neighbour : leader->group);
    if (!passed)
        return;
    CaromKey before = step < 0 ? passed->key : carom_tree_get_sibling(scene, passed->key, 1);
    g_autoptr(GError) error = NULL;
    if (!carom_tree_move(editor->document, roots, passed->group, before, &error))
        carom_editor_say(editor, _("Not moved: %s"), error->message);
}

bool carom_organise_selection_has_flag(CaromEditor *editor, CaromTreeFlag flag)
{
    size_t count;
    const CaromKey *keys = carom_document_get_selection(editor->document, &count);
    for (size_t i = 0; i < count; i++) {
        const CaromObject *object =
            carom_scene_find(carom_document_get_scene(editor->document), keys[i]);
        if (!object || !(carom_tree_get_flag(object, flag) ||
                         carom_document_is_selected(editor->document, object->group)))
            return false;
    }
    return count > 0;
}

void carom_organise_toggle_flag(CaromEditor *editor, const CaromCommand *command)
{
    CaromTreeFlag flag = command->variant;
    bool on = !carom_organise_selection_has_flag(editor, flag);
    g_autoptr(GArray) roots = carom_tree_list_selected_roots(editor->document);
    carom_tree_set_flag(editor->document, roots, flag, on);
    if (!on || roots->len == 0)
        return;
    if (flag == CAROM_TREE_HIDDEN) {
        carom_editor_say(
            editor, _("Hidden, but still in the run; Show All or the Objects tab undoes that"));
        return;
    }
    carom_document_select(editor->document, NULL, 0, CAROM_SELECT_ONLY);
    carom_editor_say(editor, _("Locked against clicks; Unlock All or the Objects tab undoes that"));
}

void carom_organise_clear_flag(CaromEditor *editor, const CaromCommand *command)
{
    g_autoptr(GArray) keys = list_flagged(editor, command->variant, SIZE_MAX);
    carom_tree_set_flag(editor->document, keys, command->variant, false);
}
