/* Names the nodes of a Godot scene, places them in its tree, and gives them their metadata. */
#include "godot.h"

#include "scene/customs.h"
#include "scene/groups.h"
#include "scene/riders.h"

#include <glib/gi18n.h>

/* `name`, with a number after it if that is in the set. The caller frees it. */
static char *make_unused(GHashTable *used, const char *name)
{
    char *unused = g_strdup(name);
    for (unsigned number = 2; g_hash_table_contains(used, unused); number++) {
        g_free(unused);
        unused = g_strdup_printf("%s_%u", name, number);
    }
    return unused;
}

static CaromGodotNode place(CaromGodot *self, const char *parent, const char *name)
{
    g_autofree char *path =
        g_str_equal(parent, ".") ? g_strdup(name) : g_strjoin("/", parent, name, NULL);
    return (CaromGodotNode){.parent = parent,
                            .name = g_string_chunk_insert(self->texts, name),
                            .path = g_string_chunk_insert(self->texts, path)};
}

CaromGodotNode carom_godot_make_node(CaromGodot *self, const char *parent, const char *name,
                                     bool unique)
{
    g_autofree char *unused = make_unused(self->taken, name);
    CaromGodotNode node = place(self, parent, unused);
    if (unique)
        g_hash_table_add(self->taken, (char *)node.name);
    return node;
}

CaromGodotNode *carom_godot_find_node(const CaromGodot *self, CaromKey key)
{
    return g_hash_table_lookup(self->nodes, GUINT_TO_POINTER(key));
}

const CaromObject *carom_godot_get_carrier(const CaromGodot *self, const CaromObject *object)
{
    return carom_rider_count_points(object) > 0
               ? carom_scene_find(self->scene, carom_rider_get_body(object, 0))
               : NULL;
}

static const CaromGodotNode *name_object(CaromGodot *self, const CaromObject *object)
{
    const CaromGodotNode *known = carom_godot_find_node(self, object->key);
    if (known)
        return known;
    const CaromObject *owner = carom_godot_get_carrier(self, object);
    if (!owner)
        owner = carom_object_get_group(object, self->scene);
    const char *parent = owner ? name_object(self, owner)->path : ".";
    g_autofree char *name = carom_tscn_make_name(object->id);
    CaromGodotNode *node = g_new(CaromGodotNode, 1);
    if (g_str_equal(name, object->id)) {
        *node = place(self, parent, name);
    } else {
        *node = carom_godot_make_node(self, parent, name, true);
        carom_report_add(self->report, CAROM_WARNING, 0,
                         _("Godot cannot name a node \"%s\", so it is \"%s\""), object->id,
                         node->name);
    }
    g_hash_table_insert(self->nodes, GUINT_TO_POINTER(object->key), node);
    return node;
}

void carom_godot_name_objects(CaromGodot *self, bool (*is_carried)(const CaromObject *object))
{
    const CaromObject *const *objects = carom_scene_get_objects(self->scene);
    for (size_t i = 0; i < carom_scene_get_count(self->scene); i++) {
        g_hash_table_add(self->taken, (char *)objects[i]->id);
        g_hash_table_insert(self->ids, (char *)objects[i]->id, (CaromObject *)objects[i]);
    }
    for (size_t i = 0; i < carom_scene_get_count(self->scene); i++)
        if (is_carried(objects[i]))
            name_object(self, objects[i]);
}

CaromGodotNode carom_godot_begin_child(CaromGodot *self, const char *parent, const char *name,
                                       const char *type)
{
    CaromGodotNode node = carom_godot_make_node(self, parent, name, false);
    carom_tscn_begin_node(&self->tscn, parent, node.name, type);
    return node;
}

const CaromGodotNode *carom_godot_begin_object(CaromGodot *self, const CaromObject *object,
                                               const char *type)
{
    CaromGodotNode *node = carom_godot_find_node(self, object->key);
    node->written = true;
    carom_tscn_begin_node(&self->tscn, node->parent, node->name, type);
    if (carom_object_is_hidden(object, self->scene))
        carom_tscn_append(&self->tscn, "visible = false\n");
    carom_godot_set_metadata(self, node->path, object->customs, object->custom_count,
                             carom_object_is_locked(object, self->scene));
    return node;
}

static void write_custom_value(CaromGodot *self, const char *path, const CaromCustom *custom)
{
    CaromTscn *tscn = &self->tscn;
    if (custom->type == CAROM_CUSTOM_TEXT) {
        carom_tscn_set_text(tscn, NULL, custom->value);
    } else if (custom->type == CAROM_CUSTOM_COLOR) {
        carom_tscn_set_color(tscn, NULL, (uint32_t)carom_custom_get_number(custom), 1);
    } else if (custom->type == CAROM_CUSTOM_OBJECT) {
        const CaromObject *target = g_hash_table_lookup(self->ids, custom->value);
        const CaromGodotNode *node = target ? carom_godot_find_node(self, target->key) : NULL;
        carom_tscn_set_path(tscn, NULL, path, node ? node->path : "");
    } else { /* With every digit, and never as an integer, which GDScript would divide as one. */
        bool is_whole = custom->type == CAROM_CUSTOM_NUMBER && !strpbrk(custom->value, ".e");
        carom_tscn_append(tscn, "%s%s", custom->value, is_whole ? ".0" : "");
    }
}

/* Adds the name to the set, which owns it. */
static const char *name_metadatum(CaromGodot *self, GHashTable *used, const char *wanted)
{
    g_autofree char *name = g_strdup(wanted);
    if (self->tscn.dialect->metadata_are_properties) {
        g_autofree char *ascii = g_str_to_ascii(wanted, "C");
        g_free(name);
        name = g_strconcat(!ascii[0] || g_ascii_isdigit(ascii[0]) ? "_" : "", ascii, NULL);
        g_strcanon(name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '_');
    }
    char *unused = make_unused(used, name);
    g_hash_table_add(used, unused);
    if (!g_str_equal(unused, wanted))
        carom_report_add(self->report, CAROM_WARNING, 0,
                         _("Godot cannot name a property \"%s\", so it is \"%s\""), wanted, unused);
    return unused;
}

void carom_godot_set_metadata(CaromGodot *self, const char *path, const CaromCustom *customs,
                              uint32_t count, bool locked)
{
    static const CaromCustom lock = {"_edit_lock_", "true", CAROM_CUSTOM_FLAG};
    CaromTscn *tscn = &self->tscn;
    if (count + locked == 0)
        return;
    bool is_dictionary = !tscn->dialect->metadata_are_properties;
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (uint32_t i = 0; i < count + locked; i++) {
        const CaromCustom *custom = i < count ? &customs[i] : &lock;
        const char *name = name_metadatum(self, used, custom->name);
        if (is_dictionary) {
            carom_tscn_append(tscn, "%s", i == 0 ? "__meta__ = {\n" : ",\n");
            carom_tscn_set_text(tscn, NULL, name);
            carom_tscn_append(tscn, ": ");
        } else {
            carom_tscn_append(tscn, "%smetadata/%s = ", i == 0 ? "" : "\n", name);
        }
        write_custom_value(self, path, custom);
    }
    carom_tscn_append(tscn, "%s", is_dictionary ? "\n}\n" : "\n");
}
