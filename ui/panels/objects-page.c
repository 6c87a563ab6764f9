#include "object-line.h"
#include "object-list.h"
#include "pane/pane.h"
#include "panels.h"
#include "refresher.h"

#define ITEM_KEY "carom-list-item"

typedef struct {
    CaromEditor *editor;
    CaromDocument *document;
    CaromObjectList *list;
    CaromRefresher *refresher;
    CaromKey revealed;
    GtkWidget *view, *status, *lock_button;
} Objects;

static void set_up_item(Objects *self, GtkListItem *item)
{
    GtkWidget *line = carom_object_line_new(self->editor);
    g_object_set_data(G_OBJECT(line), ITEM_KEY, item);
    gtk_list_item_set_child(item, line);
}

static void show_item(Objects *self, GtkListItem *item)
{
    carom_object_line_show(gtk_list_item_get_child(item),
                           carom_object_list_get_key(self->list, gtk_list_item_get_position(item)));
}

static void show_items(Objects *self)
{
    for (GtkWidget *row = gtk_widget_get_first_child(self->view); row;
         row = gtk_widget_get_next_sibling(row)) {
        GtkWidget *line = gtk_widget_get_first_child(row);
        GtkListItem *item = line ? g_object_get_data(G_OBJECT(line), ITEM_KEY) : NULL;
        if (item)
            show_item(self, item);
    }
}

static bool is_selection_locked(Objects *self)
{
    size_t count, locked = 0;
    const CaromKey *keys = carom_document_get_selection(self->document, &count);
    while (locked < count && carom_document_is_locked(self->document, keys[locked]))
        locked++;
    return count > 0 && locked == count;
}

static void toggle_locks(Objects *self)
{
    size_t count;
    const CaromKey *keys = carom_document_get_selection(self->document, &count);
    carom_document_lock(self->document, keys, count, !is_selection_locked(self));
}

/* Scrolls to what was selected elsewhere. */
static void reveal(Objects *self, CaromKey key)
{
    if (key == self->revealed)
        return;
    self->revealed = key;
    guint position = carom_object_list_find(self->list, key);
    if (position != GTK_INVALID_LIST_POSITION && !gtk_widget_get_focus_child(self->view))
        gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", position);
}

static void show_status(Objects *self, size_t selected)
{
    size_t listed = g_list_model_get_n_items(G_LIST_MODEL(self->list));
    size_t total = carom_scene_get_count(carom_document_get_scene(self->document));
    g_autoptr(GString) text = g_string_new(NULL);
    if (listed != total)
        g_string_printf(text, "%zu of ", listed);
    g_string_append_printf(text, "%zu object%s", total, total == 1 ? "" : "s");
    if (selected > 0)
        g_string_append_printf(text, " · %zu selected", selected);
    carom_note_set_text(self->status, text->str);

    const char *verb = is_selection_locked(self) ? "Unlock" : "Lock";
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->lock_button))), verb);
    carom_pane_set_name(self->lock_button, "%s selection", verb);
    gtk_widget_set_sensitive(self->lock_button, selected > 0);
}

static void refresh(void *data, bool thorough)
{
    Objects *self = data;
    carom_object_list_sync(self->list);
    show_items(self);
    size_t count;
    const CaromKey *keys = carom_document_get_selection(self->document, &count);
    reveal(self, count > 0 ? keys[0] : CAROM_NO_KEY);
    show_status(self, count);
}

static void filter_changed(GtkEditable *entry, Objects *self)
{
    carom_object_list_set_filter(self->list, gtk_editable_get_text(entry));
    gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view)), 0);
    carom_refresher_request(self->refresher);
}

static void focus_canvas(GtkWidget *widget)
{
    gtk_widget_activate_action(widget, "win.focus-canvas", NULL);
}

static gboolean filter_key(GtkWidget *entry, guint key)
{
    if (key != GDK_KEY_Escape)
        return GDK_EVENT_PROPAGATE;
    gtk_editable_set_text(GTK_EDITABLE(entry), "");
    focus_canvas(entry);
    return GDK_EVENT_STOP;
}

/* Tab leaves the list at once instead of visiting every object. */
static gboolean list_key(GtkWidget *scroller, guint key, guint code, GdkModifierType modifiers)
{
    if (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab)
        return GDK_EVENT_PROPAGATE;
    g_signal_emit_by_name(scroller, "move-focus-out",
                          modifiers & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
    return GDK_EVENT_STOP;
}

static void add_key_handler(GtkWidget *widget, GCallback handler)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", handler, widget);
    gtk_widget_add_controller(widget, keys);
}

static GtkWidget *header_new(Objects *self)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", "filter by id or kind",
                                    "hexpand", TRUE, "width-chars", 1, NULL);
    carom_pane_set_name(entry, "filter objects");
    g_signal_connect(entry, "changed", G_CALLBACK(filter_changed), self);
    g_signal_connect(entry, "activate", G_CALLBACK(focus_canvas), NULL);
    add_key_handler(entry, G_CALLBACK(filter_key));
    GtkWidget *field = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(field, "pane-field");
    gtk_box_append(GTK_BOX(field), entry);

    self->lock_button = carom_pane_button_new("Lock");
    g_object_set(self->lock_button, "width-request", 56, "tooltip-text",
                 "A locked object ignores clicks on the canvas", NULL);
    g_signal_connect_swapped(self->lock_button, "clicked", G_CALLBACK(toggle_locks), self);

    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_box_append(GTK_BOX(line), field);
    gtk_box_append(GTK_BOX(line), self->lock_button);
    self->status = carom_note_new("");

    GtkWidget *header = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_widget_add_css_class(header, "pane-body");
    gtk_box_append(GTK_BOX(header), line);
    gtk_box_append(GTK_BOX(header), self->status);
    return header;
}

static GtkWidget *scroller_new(Objects *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_item), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(show_item), self);
    self->list = carom_object_list_new(self->document);
    self->view = gtk_list_view_new(GTK_SELECTION_MODEL(self->list), factory);
    carom_pane_set_name(self->view, "objects");
    g_signal_connect(self->view, "activate", G_CALLBACK(focus_canvas), NULL);

    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "vexpand",
                                       TRUE, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    add_key_handler(scroller, G_CALLBACK(list_key));
    return scroller;
}

GtkWidget *carom_objects_page_new(CaromEditor *editor)
{
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    Objects *self = carom_panel_attach(page, sizeof *self);
    self->editor = editor;
    self->document = carom_editor_get_document(editor);
    gtk_box_append(GTK_BOX(page), header_new(self));
    gtk_box_append(GTK_BOX(page), scroller_new(self));

    self->refresher = carom_refresher_new(page, refresh, self);
    carom_refresher_follow(self->refresher, self->document, "changed");
    carom_refresher_follow(self->refresher, self->document, "replaced");
    carom_refresher_follow(self->refresher, self->document, "selection-changed");
    return page;
}
