/* Lists the objects that a reference may name, or has one picked on the canvas. */
#include "object-chooser.h"

#include "pane/pane.h"

#include <glib/gi18n.h>
#include <string.h>

/* Each is a widget. The rest are found by typing. */
#define MAX_ITEMS 100
#define LIST_WIDTH 190
#define LIST_HEIGHT 260

struct _CaromObjectChooser {
    CaromPanel parent;
    CaromField *field;
    char *name;
    unsigned roles;
    bool optional;
    GtkWidget *button;
    GtkWidget *popover, *search, *items; /* Made when first opened. */
    CaromNote *note;
    GArray *keys; /* By item. */
};

G_DEFINE_FINAL_TYPE(CaromObjectChooser, carom_object_chooser, CAROM_TYPE_PANEL)

static const CaromScene *get_scene(CaromObjectChooser *self)
{
    return carom_document_get_scene(carom_panel_get_document(self));
}

static void choose(CaromKey key, void *data)
{
    CaromObjectChooser *self = data;
    const CaromObject *object = carom_scene_find(get_scene(self), key);
    gtk_editable_set_text(GTK_EDITABLE(carom_field_get_input(self->field)),
                          object ? object->id : "");
    carom_field_commit(self->field);
}

static CaromKey get_item_key(CaromObjectChooser *self, GtkWidget *item)
{
    return g_array_index(self->keys, CaromKey, carom_pane_get_index(item));
}

static void on_item_clicked(CaromObjectChooser *self, GtkWidget *item)
{
    gtk_popover_popdown(GTK_POPOVER(self->popover));
    choose(get_item_key(self, item), self);
}

static void on_item_entered(CaromObjectChooser *self, double x, double y,
                            GtkEventController *motion)
{
    carom_editor_set_hovered(carom_panel_get_editor(self),
                             get_item_key(self, gtk_event_controller_get_widget(motion)));
}

static GtkWidget *item_new(const char *text, const char *name)
{
    GtkWidget *item = carom_pane_named_button_new(GTK_TYPE_BUTTON, text, name);
    g_object_set(gtk_button_get_child(GTK_BUTTON(item)), "xalign", 0.0F, "ellipsize",
                 PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL);
    return item;
}

static void add_item(CaromObjectChooser *self, CaromKey key, const char *text)
{
    g_autofree char *name = g_strdup_printf(C_("list: item", "%s: %s"), self->name, text);
    GtkWidget *item = item_new(text, name);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_item_entered), self);
    gtk_widget_add_controller(item, motion);
    g_signal_connect_swapped(item, "clicked", G_CALLBACK(on_item_clicked), self);
    gtk_box_append(GTK_BOX(self->items), item);
    g_array_append_val(self->keys, key);
}

static void list_objects(CaromObjectChooser *self)
{
    for (GtkWidget *item; (item = gtk_widget_get_first_child(self->items));)
        gtk_box_remove(GTK_BOX(self->items), item);
    g_array_set_size(self->keys, 0);
    g_autofree char *wanted =
        g_utf8_casefold(gtk_editable_get_text(GTK_EDITABLE(self->search)), -1);
    if (self->optional && !*wanted)
        add_item(self, CAROM_NO_KEY, _("none"));
    const CaromScene *scene = get_scene(self);
    size_t i = 0, count = carom_scene_get_count(scene);
    for (; i < count && self->keys->len < MAX_ITEMS; i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        if (!(self->roles & CAROM_ROLE_BIT(carom_object_get_role(object))))
            continue;
        g_autofree char *id = g_utf8_casefold(object->id, -1);
        if (strstr(id, wanted))
            add_item(self, object->key, object->id);
    }
    carom_note_set_text(self->note, i < count              ? _("Type to find the rest")
                                    : self->keys->len == 0 ? _("No object suits")
                                                           : NULL);
}

static void on_search_activated(CaromObjectChooser *self)
{
    if (self->keys->len > 0 && *gtk_editable_get_text(GTK_EDITABLE(self->search)))
        on_item_clicked(self, gtk_widget_get_first_child(self->items));
}

static void on_pick_clicked(CaromObjectChooser *self)
{
    gtk_popover_popdown(GTK_POPOVER(self->popover));
    carom_toolbox_pick_reference(carom_panel_get_toolbox(self), self->roles, choose, self);
}

static void on_closed(CaromObjectChooser *self)
{
    carom_editor_set_hovered(carom_panel_get_editor(self), CAROM_NO_KEY);
    carom_pane_focus_canvas(self);
}

static void make_popover(CaromObjectChooser *self)
{
    self->search = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("find by id"), "hexpand",
                                TRUE, "width-chars", 1, NULL);
    carom_pane_set_name(self->search, _("find %s"), self->name);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(list_objects), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(on_search_activated), self);
    GtkWidget *frame = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(frame, "pane-field");
    gtk_box_append(GTK_BOX(frame), self->search);

    g_autofree char *pick_name = g_strdup_printf(_("pick %s"), self->name);
    GtkWidget *pick = item_new(_("Pick on the canvas…"), pick_name);
    g_signal_connect_swapped(pick, "clicked", G_CALLBACK(on_pick_clicked), self);

    self->items = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", self->items, "scroll-to-focus", TRUE, NULL);
    GtkWidget *scroller = g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy", GTK_POLICY_NEVER,
        "propagate-natural-height", TRUE, "max-content-height", LIST_HEIGHT, NULL);
    self->note = g_object_new(CAROM_TYPE_NOTE, NULL);
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  2, "width-request", LIST_WIDTH, NULL);
    gtk_box_append(column, frame);
    gtk_box_append(column, pick);
    gtk_box_append(column, scroller);
    gtk_box_append(column, GTK_WIDGET(self->note));
    self->popover = g_object_new(GTK_TYPE_POPOVER, "has-arrow", FALSE, "child", column, "halign",
                                 GTK_ALIGN_END, NULL);
    gtk_widget_add_css_class(self->popover, "pane-menu");
    gtk_widget_set_parent(self->popover, GTK_WIDGET(self));
    g_signal_connect_swapped(self->popover, "closed", G_CALLBACK(on_closed), self);
}

static void on_clicked(CaromObjectChooser *self)
{
    if (!self->popover)
        make_popover(self);
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    list_objects(self);
    gtk_popover_popup(GTK_POPOVER(self->popover));
    gtk_widget_grab_focus(self->search);
}

void carom_object_chooser_show_button(CaromObjectChooser *self, bool shown)
{
    gtk_widget_set_visible(self->button, shown);
}

static void finalize(GObject *object)
{
    CaromObjectChooser *self = CAROM_OBJECT_CHOOSER(object);
    carom_toolbox_forget_reference_pick(carom_panel_get_toolbox(self), self);
    g_array_unref(self->keys);
    g_free(self->name);
    G_OBJECT_CLASS(carom_object_chooser_parent_class)->finalize(object);
}

static void carom_object_chooser_class_init(CaromObjectChooserClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void carom_object_chooser_init(CaromObjectChooser *self)
{
    self->keys = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    gtk_orientable_set_orientation(GTK_ORIENTABLE(gtk_widget_get_layout_manager(GTK_WIDGET(self))),
                                   GTK_ORIENTATION_HORIZONTAL);
    carom_panel_set_spacing(self, 2);
}

GtkWidget *carom_object_chooser_new(gpointer panel, CaromField *field, const char *name,
                                    unsigned roles, bool optional)
{
    CaromObjectChooser *self =
        CAROM_OBJECT_CHOOSER(carom_panel_new_for(panel, CAROM_TYPE_OBJECT_CHOOSER));
    self->field = field;
    self->name = g_strdup(name);
    self->roles = roles;
    self->optional = optional;
    gtk_widget_set_hexpand(GTK_WIDGET(field), TRUE);
    gtk_widget_set_parent(GTK_WIDGET(field), GTK_WIDGET(self));

    g_autofree char *button_name = g_strdup_printf(_("choose %s"), name);
    self->button = carom_pane_named_button_new(GTK_TYPE_BUTTON, "▾", button_name);
    gtk_widget_add_css_class(self->button, "pane-square");
    gtk_widget_set_tooltip_text(self->button, _("Choose from a list, or on the canvas"));
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(on_clicked), self);
    gtk_widget_set_parent(self->button, GTK_WIDGET(self));
    return GTK_WIDGET(self);
}
