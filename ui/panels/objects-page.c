/* Keeps the list view, its status line and its lock button in step with the document. */
#include "objects-page.h"

#include "object-line.h"
#include "object-list.h"
#include "pane/pane.h"
#include "panels-resources.h"

#include <glib/gi18n.h>

struct _CaromObjectsPage {
    CaromPanel parent;
    GtkEditable *filter;
    GtkWidget *lock_button, *scroller, *view;
    GtkLabel *lock_label;
    CaromNote *status;
    CaromObjectList *list; /* Owned by the view. */
    GPtrArray *items;      /* The view's GtkListItems. */
    CaromKey scrolled_to;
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
    carom_object_line_show(CAROM_OBJECT_LINE(gtk_list_item_get_child(item)),
                           carom_object_list_get_key(self->list, gtk_list_item_get_position(item)));
}

static bool is_selection_locked(CaromDocument *document)
{
    size_t count, locked = 0;
    const CaromKey *keys = carom_document_get_selection(document, &count);
    while (locked < count && carom_document_is_locked(document, keys[locked]))
        locked++;
    return count > 0 && locked == count;
}

static void on_lock_clicked(CaromObjectsPage *self)
{
    CaromDocument *document = carom_panel_get_document(self);
    size_t count;
    const CaromKey *keys = carom_document_get_selection(document, &count);
    carom_document_lock(document, keys, count, !is_selection_locked(document));
}

/* Scrolls to what was selected elsewhere. */
static void scroll_to(CaromObjectsPage *self, CaromKey key)
{
    if (key == self->scrolled_to)
        return;
    self->scrolled_to = key;
    guint position = carom_object_list_find(self->list, key);
    if (position != GTK_INVALID_LIST_POSITION && !gtk_widget_get_focus_child(self->view))
        gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", position);
}

static void show_status(CaromObjectsPage *self, size_t selected)
{
    CaromDocument *document = carom_panel_get_document(self);
    size_t listed = g_list_model_get_n_items(G_LIST_MODEL(self->list));
    size_t total = carom_scene_get_count(carom_document_get_scene(document));
    g_autofree char *objects =
        listed == total
            ? g_strdup_printf(ngettext("%zu object", "%zu objects", total), total)
            : g_strdup_printf(ngettext("%zu of %zu object", "%zu of %zu objects", total), listed,
                              total);
    g_autofree char *selection =
        g_strdup_printf(ngettext("%zu selected", "%zu selected", selected), selected);
    g_autofree char *status = g_strjoin(" · ", objects, selected > 0 ? selection : NULL, NULL);
    carom_note_set_text(self->status, status);

    bool locked = is_selection_locked(document);
    gtk_label_set_text(self->lock_label, locked ? _("Unlock") : _("Lock"));
    carom_pane_set_name(self->lock_button, "%s",
                        locked ? _("Unlock selection") : _("Lock selection"));
    gtk_widget_set_sensitive(self->lock_button, selected > 0);
}

static void refresh(CaromPanel *panel, bool full)
{
    CaromObjectsPage *self = CAROM_OBJECTS_PAGE(panel);
    carom_object_list_sync(self->list);
    for (guint i = 0; i < self->items->len; i++)
        show_item(self, self->items->pdata[i]);
    size_t count;
    const CaromKey *keys = carom_document_get_selection(carom_panel_get_document(self), &count);
    scroll_to(self, count > 0 ? keys[0] : CAROM_NO_KEY);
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

/* Tab leaves the list at once instead of visiting every object. */
static gboolean on_list_key(CaromObjectsPage *self, guint key, guint code,
                            GdkModifierType modifiers)
{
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
    gtk_widget_class_bind_template_child(widget_class, CaromObjectsPage, lock_button);
    gtk_widget_class_bind_template_child(widget_class, CaromObjectsPage, lock_label);
    gtk_widget_class_bind_template_child(widget_class, CaromObjectsPage, status);
    gtk_widget_class_bind_template_child(widget_class, CaromObjectsPage, scroller);
    gtk_widget_class_bind_template_child(widget_class, CaromObjectsPage, view);
    gtk_widget_class_bind_template_callback(widget_class, on_setup_item);
    gtk_widget_class_bind_template_callback(widget_class, on_teardown_item);
    gtk_widget_class_bind_template_callback(widget_class, show_item);
    gtk_widget_class_bind_template_callback(widget_class, on_lock_clicked);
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
