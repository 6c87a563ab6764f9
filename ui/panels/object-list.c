/* The rows of the document's tree, or the objects that pass a filter, as a list model and a
 * selection model. */
#include "object-list.h"

#include "document/key-set.h"
#include "document/tree.h"
#include "scene/groups.h"
#include "scene/joint.h"

#include <glib/gi18n.h>
#include <string.h>

struct _CaromObjectList {
    GObject parent;
    CaromDocument *document;
    GArray *keys;
    GStrv words;
    CaromKeySet folded;
    bool has_groups;
    bool stale, selection_stale;
};

static void list_model_init(GListModelInterface *interface);
static void selection_model_init(GtkSelectionModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(CaromObjectList, carom_object_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

CaromKey carom_object_list_get_key(CaromObjectList *self, guint position)
{
    return position < self->keys->len ? g_array_index(self->keys, CaromKey, position)
                                      : CAROM_NO_KEY;
}

guint carom_object_list_find(CaromObjectList *self, CaromKey key)
{
    for (guint i = 0; i < self->keys->len; i++) {
        if (g_array_index(self->keys, CaromKey, i) == key)
            return i;
    }
    return GTK_INVALID_LIST_POSITION;
}

static GType get_item_type(GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return CAROM_OBJECT_LIST(model)->keys->len;
}

static gpointer get_item(GListModel *model, guint position)
{
    return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

static gboolean is_selected(GtkSelectionModel *model, guint position)
{
    CaromObjectList *self = CAROM_OBJECT_LIST(model);
    return carom_document_is_selected(self->document, carom_object_list_get_key(self, position));
}

/* With `unselect_rest`, what the filter hides is unselected too. */
static gboolean apply_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask,
                                bool unselect_rest)
{
    CaromObjectList *self = CAROM_OBJECT_LIST(model);
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    GtkBitsetIter iter;
    guint position;
    for (bool more = gtk_bitset_iter_init_first(&iter, mask, &position);
         more && position < self->keys->len; more = gtk_bitset_iter_next(&iter, &position)) {
        bool wanted = gtk_bitset_contains(selected, position);
        if (unselect_rest ? wanted : wanted != (bool)is_selected(model, position))
            g_array_append_val(keys, g_array_index(self->keys, CaromKey, position));
    }
    carom_document_select(self->document, (CaromKey *)keys->data, keys->len,
                          unselect_rest ? CAROM_SELECT_ONLY : CAROM_SELECT_TOGGLE);
    return TRUE;
}

static gboolean set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
    return apply_selection(model, selected, mask, false);
}

static gboolean select_range(GtkSelectionModel *model, guint position, guint count, gboolean only)
{
    GtkBitset *range = gtk_bitset_new_range(position, count);
    apply_selection(model, range, range, only);
    gtk_bitset_unref(range);
    return TRUE;
}

static gboolean select_item(GtkSelectionModel *model, guint position, gboolean only)
{
    return select_range(model, position, 1, only);
}

static gboolean select_all(GtkSelectionModel *model)
{
    return select_range(model, 0, get_n_items(G_LIST_MODEL(model)), TRUE);
}

static void selection_model_init(GtkSelectionModelInterface *interface)
{
    interface->select_item = select_item;
    interface->select_range = select_range;
    interface->select_all = select_all;
    interface->is_selected = is_selected;
    interface->set_selection = set_selection;
}

static bool text_contains(const char *text, const char *word)
{
    if (!g_str_is_ascii(text)) {
        g_autofree char *folded = g_utf8_casefold(text, -1);
        return strstr(folded, word) != NULL;
    }
    size_t length = strlen(word);
    for (; *text; text++) {
        if (g_ascii_tolower(*text) == *word && g_ascii_strncasecmp(text, word, length) == 0)
            return true;
    }
    return false;
}

static bool object_matches(const CaromObject *object, const CaromScene *scene, const char *word)
{
    if (!*word || text_contains(object->id, word) ||
        text_contains(_(carom_object_get_kind(object)->label), word) ||
        text_contains(carom_object_get_kind(object)->name, word))
        return true;
    for (int end = 0; end < 2 && carom_object_is_joint(object); end++) {
        const CaromObject *body = carom_scene_find(scene, object->links[end]);
        if (body && text_contains(body->id, word))
            return true;
    }
    for (uint32_t i = 0; i < object->custom_count; i++) {
        if (text_contains(object->customs[i].name, word) ||
            text_contains(object->customs[i].value, word))
            return true;
    }
    return false;
}

static bool is_folded_away(CaromObjectList *self, const CaromObject *object,
                           const CaromScene *scene)
{
    const CaromObject *groups[CAROM_MAX_GROUP_DEPTH];
    for (size_t i = carom_object_list_groups(object, scene, groups); i-- > 0;)
        if (carom_key_set_contains(&self->folded, groups[i]->key))
            return true;
    return false;
}

static GArray *list_tree(CaromObjectList *self)
{
    const CaromScene *scene = carom_document_get_scene(self->document);
    GArray *keys = carom_tree_list(scene);
    guint kept = 0;
    for (guint i = 0; i < keys->len; i++) {
        const CaromObject *object = carom_scene_find(scene, g_array_index(keys, CaromKey, i));
        self->has_groups |= carom_object_is_group(object);
        if (!is_folded_away(self, object, scene))
            g_array_index(keys, CaromKey, kept++) = object->key;
    }
    return g_array_set_size(keys, kept);
}

static GArray *filter(CaromObjectList *self)
{
    const CaromScene *scene = carom_document_get_scene(self->document);
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    size_t count = carom_scene_get_count(scene);
    GArray *keys = g_array_sized_new(FALSE, FALSE, sizeof(CaromKey), count);
    for (size_t i = 0; i < count; i++) {
        char **word = self->words;
        while (*word && object_matches(objects[i], scene, *word))
            word++;
        if (!*word)
            g_array_append_vals(keys, &objects[i]->key, 1);
    }
    return keys;
}

/* Signals only the range that differs, so that the view keeps its place. */
static void replace_keys(CaromObjectList *self, GArray *keys)
{
    g_autoptr(GArray) old = self->keys;
    self->keys = keys;
    guint shared = MIN(old->len, keys->len), head = 0, tail = 0;
    while (head < shared &&
           g_array_index(old, CaromKey, head) == g_array_index(keys, CaromKey, head))
        head++;
    while (head + tail < shared && g_array_index(old, CaromKey, old->len - 1 - tail) ==
                                       g_array_index(keys, CaromKey, keys->len - 1 - tail))
        tail++;
    if (head + tail < MAX(old->len, keys->len))
        g_list_model_items_changed(G_LIST_MODEL(self), head, old->len - head - tail,
                                   keys->len - head - tail);
}

void carom_object_list_sync(CaromObjectList *self)
{
    self->has_groups &= !self->stale;
    if (self->stale)
        replace_keys(self, carom_object_list_is_filtered(self) ? filter(self) : list_tree(self));
    if (self->selection_stale && self->keys->len > 0)
        gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, self->keys->len);
    self->stale = self->selection_stale = false;
}

bool carom_object_list_is_filtered(CaromObjectList *self)
{
    return self->words[0] != NULL;
}

bool carom_object_list_shows_groups(CaromObjectList *self)
{
    return self->has_groups;
}

bool carom_object_list_is_folded(CaromObjectList *self, CaromKey group)
{
    return carom_key_set_contains(&self->folded, group);
}

void carom_object_list_fold(CaromObjectList *self, CaromKey group, bool folded)
{
    self->stale |= carom_key_set_put(&self->folded, group, folded);
}

void carom_object_list_reveal(CaromObjectList *self, CaromKey key)
{
    const CaromScene *scene = carom_document_get_scene(self->document);
    const CaromObject *object = carom_scene_find(scene, key), *groups[CAROM_MAX_GROUP_DEPTH];
    for (size_t i = object ? carom_object_list_groups(object, scene, groups) : 0; i-- > 0;)
        carom_object_list_fold(self, groups[i]->key, false);
}

void carom_object_list_set_filter(CaromObjectList *self, const char *words)
{
    g_autofree char *folded = g_strstrip(g_utf8_casefold(words, -1));
    g_strfreev(self->words);
    self->words = g_strsplit(folded, " ", -1);
    self->stale = true;
}

static void document_changed(CaromObjectList *self, const CaromDelta *delta)
{
    for (size_t i = 0; i < delta->object_count && !self->stale; i++) {
        const CaromObject *before = delta->objects[i].before, *after = delta->objects[i].after;
        self->stale = carom_object_list_is_filtered(self) || !before || !after ||
                      before->group != after->group || before->order != after->order;
    }
}

static void document_replaced(CaromObjectList *self)
{
    carom_key_set_clear(&self->folded);
    self->stale = self->selection_stale = true;
}

static void selection_changed(CaromObjectList *self)
{
    self->selection_stale = true;
}

static void carom_object_list_finalize(GObject *object)
{
    CaromObjectList *self = CAROM_OBJECT_LIST(object);
    g_object_unref(self->document);
    g_array_unref(self->keys);
    carom_key_set_clear(&self->folded);
    g_strfreev(self->words);
    G_OBJECT_CLASS(carom_object_list_parent_class)->finalize(object);
}

static void carom_object_list_class_init(CaromObjectListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_object_list_finalize;
}

static void carom_object_list_init(CaromObjectList *self)
{
    self->keys = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    carom_object_list_set_filter(self, "");
}

CaromObjectList *carom_object_list_new(CaromDocument *document)
{
    CaromObjectList *self = g_object_new(CAROM_TYPE_OBJECT_LIST, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "replaced", G_CALLBACK(document_replaced), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(selection_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}
