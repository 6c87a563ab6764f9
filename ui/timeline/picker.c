/* Fills a popover with objects and their offers each time that it opens. */
#include "picker.h"

#include "pane/pane.h"

#include <glib/gi18n.h>

#define MOST_OBJECTS 60
#define ROWS 10
#define LIST_WIDTH 130
#define LIST_HEIGHT 240

struct _CaromPicker {
    CaromPanel parent;
    const CaromPickerSource *source;
    char *name;
    GtkMenuButton *button;
    GtkWidget *label, *objects, *offers;
    GArray *keys; /* Of the listed objects. */
    CaromKey key, listed_key;
    const void *choice;
};

G_DEFINE_FINAL_TYPE(CaromPicker, carom_picker, CAROM_TYPE_PANEL)

static size_t list_but(const CaromObject *object, CaromOffer *offers, CaromQuantity left_out)
{
    size_t count = 0;
    for (CaromQuantity quantity = 0; quantity < CAROM_QUANTITY_COUNT; quantity++) {
        const CaromQuantityInfo *info = carom_quantity_get_info(quantity);
        if (quantity == left_out || !carom_quantity_applies(quantity, object))
            continue;
        offers[count].choice = info;
        g_strlcpy(offers[count++].label, _(info->label), sizeof offers->label);
    }
    /* Everything has a time, which alone is no reason to list an object. */
    return count == 1 && offers->choice == carom_quantity_get_info(CAROM_QUANTITY_TIME) ? 0 : count;
}

static size_t list_quantities(const CaromObject *object, CaromOffer offers[CAROM_MAX_CHOICES])
{
    return list_but(object, offers, CAROM_QUANTITY_TIME);
}

static size_t list_numbers(const CaromObject *object, CaromOffer offers[CAROM_MAX_CHOICES])
{
    return list_but(object, offers, CAROM_QUANTITY_SPEEDS);
}

const CaromPickerSource carom_picker_quantities = {N_("Whole scene"), list_quantities};
const CaromPickerSource carom_picker_numbers = {N_("Whole scene"), list_numbers};

CaromQuantity carom_picker_get_quantity(const void *choice)
{
    CaromQuantity quantity = 0;
    while (quantity + 1 < CAROM_QUANTITY_COUNT && carom_quantity_get_info(quantity) != choice)
        quantity++;
    return quantity;
}

static const CaromScene *get_scene(CaromPicker *self)
{
    return carom_document_get_scene(carom_panel_get_document(self));
}

static size_t list_offers(CaromPicker *self, CaromKey key, CaromOffer offers[CAROM_MAX_CHOICES])
{
    const CaromObject *object = carom_scene_find(get_scene(self), key);
    return object || key == CAROM_NO_KEY ? self->source->list(object, offers) : 0;
}

static GtkWidget *entry_new(CaromPicker *self, const char *text, bool is_chosen, GCallback clicked)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, NULL);
    carom_pane_set_name(button, "%s: %s", self->name, text);
    carom_pane_set_class(button, "chosen", is_chosen);
    g_signal_connect_swapped(button, "clicked", clicked, self);
    return button;
}

static void pick(CaromPicker *self, const void *choice)
{
    g_signal_emit_by_name(self, "picked", self->listed_key, choice);
}

static void on_offer_clicked(CaromPicker *self, GtkWidget *button)
{
    CaromOffer offers[CAROM_MAX_CHOICES];
    guint index = carom_pane_get_index(button);
    gtk_menu_button_popdown(self->button);
    if (index < list_offers(self, self->listed_key, offers))
        pick(self, offers[index].choice);
}

/* Returns whether the present choice is among them. */
static bool fill_offers(CaromPicker *self)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(self->offers));)
        gtk_grid_remove(GTK_GRID(self->offers), child);
    CaromOffer offers[CAROM_MAX_CHOICES];
    bool has_choice = false;
    for (size_t i = 0, count = list_offers(self, self->listed_key, offers); i < count; i++) {
        g_autofree char *text = carom_pane_capitalise(offers[i].label);
        has_choice |= offers[i].choice == self->choice;
        gtk_grid_attach(
            GTK_GRID(self->offers),
            entry_new(self, text, offers[i].choice == self->choice, G_CALLBACK(on_offer_clicked)),
            (int)i / ROWS, (int)i % ROWS, 1, 1);
    }
    return has_choice;
}

static void on_object_clicked(CaromPicker *self, GtkWidget *button)
{
    self->listed_key = g_array_index(self->keys, CaromKey, carom_pane_get_index(button));
    for (GtkWidget *child = gtk_widget_get_first_child(self->objects); child;
         child = gtk_widget_get_next_sibling(child))
        carom_pane_set_class(child, "chosen", child == button);
    if (fill_offers(self) && self->listed_key != self->key)
        pick(self, self->choice);
}

/* False once the list is full. */
static bool add_object(CaromPicker *self, CaromKey key)
{
    CaromOffer offers[CAROM_MAX_CHOICES];
    for (guint i = 0; i < self->keys->len; i++)
        if (g_array_index(self->keys, CaromKey, i) == key)
            return true;
    if (list_offers(self, key, offers) == 0)
        return true;
    if (self->keys->len == MOST_OBJECTS)
        return false;
    const CaromObject *object = carom_scene_find(get_scene(self), key);
    g_array_append_val(self->keys, key);
    gtk_box_append(GTK_BOX(self->objects),
                   entry_new(self, object ? object->id : _(self->source->whole),
                             key == self->listed_key, G_CALLBACK(on_object_clicked)));
    return true;
}

/* The few objects that are not bodies come first, or a crowd would push them out of the list. */
static bool add_scene(CaromPicker *self)
{
    const CaromObject *const *objects = carom_scene_get_objects(get_scene(self));
    size_t count = carom_scene_get_count(get_scene(self));
    for (size_t i = 0; i < count; i++)
        if (carom_object_is_group(objects[i]) && !add_object(self, objects[i]->key))
            return false;
    for (size_t i = 0; count > MOST_OBJECTS && i < count; i++)
        if (!carom_object_is_body(objects[i]) && !add_object(self, objects[i]->key))
            return false;
    for (size_t i = 0; i < count; i++)
        if (!add_object(self, objects[i]->key))
            return false;
    return true;
}

static void fill(GtkMenuButton *button, gpointer data)
{
    CaromPicker *self = data;
    for (GtkWidget *child; (child = gtk_widget_get_first_child(self->objects));)
        gtk_box_remove(GTK_BOX(self->objects), child);
    g_array_set_size(self->keys, 0);
    self->listed_key = carom_scene_find(get_scene(self), self->key) ? self->key : CAROM_NO_KEY;
    add_object(self, CAROM_NO_KEY);
    add_object(self, self->listed_key);
    size_t count;
    const CaromKey *selected = carom_document_get_selection(carom_panel_get_document(self), &count);
    for (size_t i = 0; i < MIN(count, ROWS); i++)
        add_object(self, selected[i]);
    if (!add_scene(self))
        gtk_box_append(GTK_BOX(self->objects),
                       carom_note_new(_("To list another object, select it first.")));
    fill_offers(self);
}

static GtkWidget *popover_new(CaromPicker *self)
{
    self->objects = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    self->offers = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", self->objects, "scroll-to-focus", TRUE, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "width-request", LIST_WIDTH, "height-request",
                                LIST_HEIGHT, NULL));
    gtk_box_append(GTK_BOX(box), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(GTK_BOX(box), self->offers);
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", box, "has-arrow", FALSE, "halign",
                                      GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(popover, "picker");
    return popover;
}

static void carom_picker_finalize(GObject *object)
{
    CaromPicker *self = CAROM_PICKER(object);
    g_free(self->name);
    g_array_unref(self->keys);
    G_OBJECT_CLASS(carom_picker_parent_class)->finalize(object);
}

static void carom_picker_class_init(CaromPickerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_picker_finalize;
    g_signal_new("picked", CAROM_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 2, G_TYPE_UINT, G_TYPE_POINTER);
}

static void carom_picker_init(CaromPicker *self)
{
    self->keys = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    self->label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                               "single-line-mode", TRUE, "hexpand", TRUE, NULL);
    self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->label, "always-show-arrow",
                                TRUE, "focus-on-click", FALSE, "popover", popover_new(self), NULL);
    /* GTK would centre the text and the arrow together. */
    gtk_widget_set_halign(gtk_widget_get_parent(self->label), GTK_ALIGN_FILL);
    gtk_menu_button_set_create_popup_func(self->button, fill, self, NULL);
    gtk_widget_set_parent(GTK_WIDGET(self->button), GTK_WIDGET(self));
    gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
}

GtkWidget *carom_picker_new(CaromEditor *editor, const CaromPickerSource *source, const char *name)
{
    CaromPicker *self = g_object_new(CAROM_TYPE_PICKER, "editor", editor, NULL);
    self->source = source;
    self->name = g_strdup(name);
    carom_pane_set_name(self->button, "%s", name);
    return GTK_WIDGET(self);
}

void carom_picker_show(CaromPicker *self, CaromKey key, const void *choice, const char *text)
{
    self->key = key;
    self->choice = choice;
    gtk_label_set_text(GTK_LABEL(self->label), text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->button), text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}
