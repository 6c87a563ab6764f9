/* Shows the first few layers, and the rest when they are asked for or in use. */
#include "layer-toggles.h"

#include "pane/gesture.h"
#include "pane/pane.h"
#include "scene/layers.h"

#include <glib/gi18n.h>

/* The first row ends in the button that shows the others. */
enum { COLUMNS = 7, FIRST_ROW_LAYERS = COLUMNS - 1 };

struct _CaromLayerToggles {
    CaromControl parent;
    GtkWidget *toggles[CAROM_LAYER_COUNT], *more;
};

G_DEFINE_FINAL_TYPE(CaromLayerToggles, carom_layer_toggles, CAROM_TYPE_CONTROL)

/* 0 if they differ between the selected objects. */
static uint32_t get_layers(CaromPaneValue *value)
{
    return carom_pane_value_get_state(value, 0) == CAROM_PANE_VALUE_MIXED
               ? 0
               : (uint32_t)carom_pane_value_get_number(value, 0);
}

static void on_toggled(CaromLayerToggles *self, GtkWidget *toggle);

static void show_value(CaromControl *control, CaromPaneValue *value)
{
    CaromLayerToggles *self = CAROM_LAYER_TOGGLES(control);
    uint32_t layers = get_layers(value);
    for (int bit = 0; bit < CAROM_LAYER_COUNT; bit++) {
        g_signal_handlers_block_by_func(self->toggles[bit], on_toggled, self);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->toggles[bit]), layers >> bit & 1);
        g_signal_handlers_unblock_by_func(self->toggles[bit], on_toggled, self);
    }
    if (layers >> FIRST_ROW_LAYERS && layers != CAROM_ALL_LAYERS)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->more), TRUE);
}

/* Taking a wall out of 31 layers one by one would be no use, so from all a click chooses one. */
static void on_toggled(CaromLayerToggles *self, GtkWidget *toggle)
{
    CaromPaneValue *value = carom_control_get_value(self);
    uint32_t layers = get_layers(value), own = 1;
    for (int bit = 0; self->toggles[bit] != toggle; bit++)
        own <<= 1;
    layers = layers == CAROM_ALL_LAYERS ? own : layers ^ own;
    if (layers)
        carom_pane_value_enter(value, 0, layers);
    else
        carom_pane_value_reset(value);
    show_value(CAROM_CONTROL(self), value);
}

static void set_name(CaromControl *control, const char *name)
{
    CaromLayerToggles *self = CAROM_LAYER_TOGGLES(control);
    for (int bit = 0; bit < CAROM_LAYER_COUNT; bit++)
        carom_pane_set_name(self->toggles[bit], "%s %d", name, bit + 1);
    carom_pane_set_name(self->more, _("more %s"), name);
}

static void carom_layer_toggles_class_init(CaromLayerTogglesClass *class)
{
    CAROM_CONTROL_CLASS(class)->show_value = show_value;
    CAROM_CONTROL_CLASS(class)->set_name = set_name;
}

static GtkWidget *add_button(GtkWidget *grid, int place, const char *text, const char *tooltip)
{
    GtkWidget *button = carom_pane_named_button_new(GTK_TYPE_TOGGLE_BUTTON, text, "");
    gtk_widget_add_css_class(button, "pane-layer");
    gtk_widget_set_tooltip_text(button, tooltip);
    gtk_grid_attach(GTK_GRID(grid), button, place % COLUMNS, place / COLUMNS, 1, 1);
    return button;
}

static void carom_layer_toggles_init(CaromLayerToggles *self)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 2,
                                   "row-spacing", 2, NULL);
    gtk_widget_set_parent(grid, GTK_WIDGET(self));
    self->more = add_button(grid, FIRST_ROW_LAYERS, "…", _("Show all 32 layers"));
    for (int bit = 0; bit < CAROM_LAYER_COUNT; bit++) {
        g_autofree char *text = g_strdup_printf("%d", bit + 1);
        bool is_extra = bit >= FIRST_ROW_LAYERS;
        GtkWidget *toggle = self->toggles[bit] =
            add_button(grid, bit + is_extra, text,
                       _("Objects meet only if they share a layer. While all are on, a click "
                         "chooses one alone."));
        if (is_extra)
            g_object_bind_property(self->more, "active", toggle, "visible", G_BINDING_SYNC_CREATE);
        g_signal_connect_object(toggle, "toggled", G_CALLBACK(on_toggled), self, G_CONNECT_SWAPPED);
        carom_gesture_add_reset(CAROM_CONTROL(self), toggle);
    }
}

GtkWidget *carom_layer_toggles_new(CaromPaneValue *value, const char *name)
{
    return g_object_new(CAROM_TYPE_LAYER_TOGGLES, "value", value, "accessible-name", name, NULL);
}
