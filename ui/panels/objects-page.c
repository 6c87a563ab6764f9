/* Keeps the list view, its status line and its buttons in step with the document. */
#include "objects-page.h"

#include "editor/organise.h"
#include "object-drag.h"
#include "object-line.h"
#include "object-list.h"
#include "pane/pane.h"
#include "panels-resources.h"

#include <glib/gi18n.h>

struct _CaromObjectsPage {
    CaromPanel parent;
    GtkEditable *filter;
    GtkWidget *hide_button, *lock_button, *scroller, *view;
    GtkLabel *hide_label, *lock_label;
    CaromNote *status;
    CaromObjectList *list; /* Owned by the view. */
    GPtrArray *items;      /* The view's GtkListItems. */
    CaromKey scrolled_to;
    CaromKey renamed; /* Waits for its line to show. */
};

G_DEFINE_FINAL_TYPE(CaromObjectsPage, carom_objects_page, CAROM_TYPE_PANEL)

static void on_setup_item(CaromObjectsPage *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, carom_panel_new_for(self, CAROM_TYPE_OBJECT_LINE));
    g_ptr_array_add(self->items, item);
}

static void on_teardown_item(CaromObjectsPage *self, GtkListItem *item)
{
    g_ptr_array_remove_fast(self->items, item);
}

static void show_item(CaromObjectsPage *self, GtkListItem *item)
{
    CaromKey key = carom_object_list_get_key(self->list, gtk_list_item_get_position(item));
    carom_object_line_show(CAROM_OBJECT_LINE(gtk_list_item_get_child(item)), self->list, key);
}

static void on_bind_item(CaromObjectsPage *self, GtkListItem *item)
{
    show_item(self, item);
    if (self->renamed != CAROM_NO_KEY)
        carom_panel_queue_refresh(self);
}

static void on_flag_clicked(CaromObjectsPage *self, GtkWidget *button)
{
    CaromTreeFlag flag = button == self->hide_button ? CAROM_TREE_HIDDEN : CAROM_TREE_LOCKED;
    g_autoptr(GArray) roots = carom_tree_list_selected_roots(carom_panel_get_document(self));
    carom_tree_set_flag(carom_panel_get_document(self), roots, flag,
                        !carom_organise_selection_has_flag(carom_panel_get_editor(self), flag));
}

/* The first selected object, or the outermost selected group that it is in. */
static CaromKey find_leader(CaromDocument *document)
{
    const CaromScene *scene = carom_document_get_scene(document);
    size_t count;
    const CaromKey *keys = carom_document_get_selection(document, &count);
    const CaromObject *object = count > 0 ? carom_scene_find(scene, keys[0]) : NULL;
    while (object && carom_document_is_selected(document, object->group))
        object = carom_scene_find(scene, object->group);
    return object ? object->key : CAROM_NO_KEY;
}

/* Scrolls to what was selected elsewhere. */
static void scroll_to(CaromObjectsPage *self, CaromKey key)
{
    guint position = carom_object_list_find(self->list, key);
    if (position != GTK_INVALID_LIST_POSITION &&
        (key == self->renamed || !gtk_widget_get_focus_child(self->view)))
        gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", position);
}

bool carom_objects_page_rename(CaromObjectsPage *self)
{
    g_autoptr(GArray) roots = carom_tree_list_selected_roots(carom_panel_get_document(self));
    if (roots->len != 1) {
        carom_editor_say(carom_panel_get_editor(self), _("Select one object or group to rename"));
        return false;
    }
    self->renamed = g_array_index(roots, CaromKey, 0);
    self->scrolled_to = CAROM_NO_KEY;
    if (carom_object_list_find(self->list, self->renamed) == GTK_INVALID_LIST_POSITION)
        gtk_editable_set_text(self->filter, "");
    carom_panel_queue_refresh(self);
    return true;
}

static void start_renaming(CaromObjectsPage *self)
{
    for (guint i = 0; i < self->items->len && self->renamed != CAROM_NO_KEY; i++) {
        GtkListItem *item = self->items->pdata[i];
        if (carom_object_list_get_key(self->list, gtk_list_item_get_position(item)) ==
            self->renamed) {
            self->renamed = CAROM_NO_KEY;
            carom_object_line_rename(CAROM_OBJECT_LINE(gtk_list_item_get_child(item)));
        }
    }
}

static void show_status(CaromObjectsPage *self, size_t selected)
{
    CaromDocument *document = carom_panel_get_document(self);
    size_t listed = g_list_model_get_n_items(G_LIST_MODEL(self->list));
    size_t total = carom_scene_get_count(carom_document_get_scene(document));
    g_autofree char *objects =
        !carom_object_list_is_filtered(self->list)
            ? g_strdup_printf(ngettext("%zu object", "%zu objects", total), total)
            : g_strdup_printf(ngettext("%zu of %zu object", "%zu of %zu objects", total), listed,
                              total);
    g_autofree char *selection =
        g_strdup_printf(ngettext("%zu selected", "%zu selected", selected), selected);
    g_autofree char *status = g_strjoin(" · ", objects, selected > 0 ? selection : NULL, NULL);
    carom_note_set_text(self->status, status);

    CaromEditor *editor = carom_panel_get_editor(self);
    bool hidden = carom_organise_selection_has_flag(editor, CAROM_TREE_HIDDEN);
    gtk_label_set_text(self->hide_label, hidden ? _("Show") : _("Hide"));
    carom_pane_set_name(self->hide_button, "%s",
                        hidden ? _("Show selection") : _("Hide selection"));
    gtk_widget_set_sensitive(self->hide_button, selected > 0);

    bool locked = carom_organise_selection_has_flag(editor, CAROM_TREE_LOCKED);
    gtk_label_set_text(self->lock_label, locked ? _("Unlock") : _("Lock"));
    carom_pane_set_name(self->lock_button, "%s",
                        locked ? _("Unlock selection") : _("Lock selection"));
    gtk_widget_set_sensitive(self->lock_button, selected > 0);
}

static void refresh(CaromPanel *panel, bool full)
{
    CaromObjectsPage *self = CAROM_OBJECTS_PAGE(panel);
    CaromKey leader = find_leader(carom_panel_get_document(self));
    bool is_new = leader != self->scrolled_to;
    self->scrolled_to = leader;
    if (leader != self->renamed)
        self->renamed = CAROM_NO_KEY;
    if (is_new)
        carom_object_list_reveal(self->list, leader);
    carom_object_list_sync(self->list);
    if (is_new)
        scroll_to(self, leader);
    for (guint i = 0; i < self->items->len; i++)
        show_item(self, self->items->pdata[i]);
    start_renaming(self);
    size_t count;
    carom_document_get_selection(carom_panel_get_document(self), &count);
    show_status(self, count);
}

static void on_filter_changed(CaromObjectsPage *self)
{
    carom_object_list_set_filter(self->list, gtk_editable_get_text(self->filter));
    gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view)), 0);
    carom_panel_queue_refresh(self);
}

static gboolean on_filter_key(CaromObjectsPage *self, guint key)
{
    if (key != GDK_KEY_Escape)
        return GDK_EVENT_PROPAGATE;
    gtk_editable_set_text(self->filter, "");
    carom_pane_focus_canvas(self);
    return GDK_EVENT_STOP;
}

/* Left folds the selected group, or else goes to the group around the selection. */
static void fold_by_key(CaromObjectsPage *self, bool folded)
{
    CaromDocument *document = carom_panel_get_document(self);
    const CaromObject *object =
        carom_scene_find(carom_document_get_scene(document), find_leader(document));
    if (!object)
        return;
    if (carom_object_is_group(object) &&
        carom_object_list_is_folded(self->list, object->key) != folded)
        carom_object_list_fold(self->list, object->key, folded);
    else if (folded && object->group != CAROM_NO_KEY)
        carom_document_select(document, &object->group, 1, CAROM_SELECT_ONLY);
    carom_panel_queue_refresh(self);
}

/* Tab leaves the list at once instead of visiting every object. */
static gboolean on_list_key(CaromObjectsPage *self, guint key, guint code,
                            GdkModifierType modifiers)
{
    bool is_typing = GTK_IS_EDITABLE(gtk_root_get_focus(gtk_widget_get_root(self->view)));
    if (!is_typing && (key == GDK_KEY_Left || key == GDK_KEY_Right)) {
        fold_by_key(self, key == GDK_KEY_Left);
        return GDK_EVENT_STOP;
    }
    if (!is_typing && modifiers & GDK_ALT_MASK && (key == GDK_KEY_Up || key == GDK_KEY_Down)) {
        gtk_widget_activate_action(self->view, key == GDK_KEY_Up ? "win.move-up" : "win.move-down",
                                   NULL);
        return GDK_EVENT_STOP;
    }
    if (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab)
        return GDK_EVENT_PROPAGATE;
    g_signal_emit_by_name(self->scroller, "move-focus-out",
                          modifiers & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
    return GDK_EVENT_STOP;
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(carom_objects_page_parent_class)->constructed(object);
    CaromObjectsPage *self = CAROM_OBJECTS_PAGE(object);
    CaromDocument *document = carom_panel_get_document(self);
    g_autoptr(CaromObjectList) list = carom_object_list_new(document);
    self->list = list;
    gtk_list_view_set_model(GTK_LIST_VIEW(self->view), GTK_SELECTION_MODEL(list));
    carom_object_drag_attach(GTK_LIST_VIEW(self->view), list, carom_panel_get_editor(self));
    carom_panel_follow(self, document, "changed");
    carom_panel_follow(self, document, "replaced");
    carom_panel_follow(self, document, "selection-changed");
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(CAROM_OBJECTS_PAGE(object)->items);
    G_OBJECT_CLASS(carom_objects_page_parent_class)->finalize(object);
}

static void carom_objects_page_class_init(CaromObjectsPageClass *class)
{
    G_OBJECT_CLASS(class)->constructed = constructed;
    G_OBJECT_CLASS(class)->finalize = finalize;
    CAROM_PANEL_CLASS(class)->refresh = refresh;

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    carom_pane_set_template(class, carom_panels_get_resource(), "objects-page.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromObjectsPage, filter);
    gtk_widget_class_bind_template_child(widget_class, CaromObjectsPage, hide_button);
    gtk_widget_class_bind_template_child(widget_class, CaromObjectsPage, hide_label);
    gtk_widget_class_bind_template_child(widget_class, CaromObjectsPage, lock_button);
    gtk_widget_class_bind_template_child(widget_class, CaromObjectsPage, lock_label);
    gtk_widget_class_bind_template_child(widget_class, CaromObjectsPage, status);
    gtk_widget_class_bind_template_child(widget_class, CaromObjectsPage, scroller);
    gtk_widget_class_bind_template_child(widget_class, CaromObjectsPage, view);
    gtk_widget_class_bind_template_callback(widget_class, on_setup_item);
    gtk_widget_class_bind_template_callback(widget_class, on_teardown_item);
    gtk_widget_class_bind_template_callback(widget_class, on_bind_item);
    gtk_widget_class_bind_template_callback(widget_class, on_flag_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_filter_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_filter_key);
    gtk_widget_class_bind_template_callback(widget_class, on_list_key);
    gtk_widget_class_bind_template_callback(widget_class, carom_pane_focus_canvas);
}

static void carom_objects_page_init(CaromObjectsPage *self)
{
    self->items = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}
