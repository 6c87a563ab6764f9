#include "view.h"

#include "controls.h"
#include "gesture.h"
#include "pane.h"

#define VALUE_KEY "carom-value"
#define TILE_RADIUS 2

void carom_view_follow(GtkWidget *view, CaromValue *value, CaromViewUpdate update)
{
    g_object_set_data_full(G_OBJECT(view), VALUE_KEY, g_object_ref(value), g_object_unref);
    g_signal_connect_object(value, "changed", G_CALLBACK(update), view, G_CONNECT_SWAPPED);
    update(view, value);
}

CaromValue *carom_view_get_value(GtkWidget *view)
{
    return g_object_get_data(G_OBJECT(view), VALUE_KEY);
}

static void update_surface(GtkWidget *surface, CaromValue *value)
{
    carom_pane_set_class(surface, "vague", carom_value_get_state(value, 0) == CAROM_VALUE_UNSET);
    gtk_widget_queue_draw(surface);
}

GtkWidget *carom_surface_new(CaromValue *value, GtkDrawingAreaDrawFunc draw, int height)
{
    GtkWidget *surface =
        g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_SLIDER,
                     "focusable", TRUE, "hexpand", TRUE, "content-height", height, NULL);
    gtk_widget_add_css_class(surface, "pane-surface");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(surface), draw, value, NULL);
    carom_view_follow(surface, value, update_surface);
    carom_gesture_add_reset(surface, value);
    return surface;
}

void carom_view_set_source(cairo_t *cr, gpointer widget, double alpha)
{
    GdkRGBA color;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &color);
    cairo_set_source_rgba(cr, color.red, color.green, color.blue, color.alpha * alpha);
}

void carom_view_trace_tile(cairo_t *cr, double x, double y, double width, double height)
{
    const double r = TILE_RADIUS;
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - r, y + height - r, r, 0, G_PI_2);
    cairo_arc(cr, x + r, y + height - r, r, G_PI_2, G_PI);
    cairo_arc(cr, x + r, y + r, r, G_PI, 3 * G_PI_2);
    cairo_arc(cr, x + width - r, y + r, r, -G_PI_2, 0);
    cairo_close_path(cr);
}

GtkWidget *carom_drawer_new(GtkWidget *toggle, GtkWidget *fields, GtkWidget *drawer,
                            const char *name)
{
    gtk_widget_add_css_class(toggle, "pane-square");
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_box_append(GTK_BOX(line), toggle);
    gtk_box_append(GTK_BOX(line), fields);

    GtkWidget *box = carom_pane_group_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_box_append(GTK_BOX(box), line);
    gtk_box_append(GTK_BOX(box), drawer);
    g_object_bind_property(toggle, "active", drawer, "visible", G_BINDING_SYNC_CREATE);
    carom_pane_set_name(box, "%s controls", name);
    return box;
}

static void update_reset(GtkWidget *button, CaromValue *value)
{
    gtk_widget_set_visible(button, carom_value_can_reset(value));
}

void carom_row_add_reset(GtkWidget *row, CaromValue *value, const char *name)
{
    const CaromValueSpec *spec = carom_value_get_spec(value);
    g_autofree char *button_name = g_strconcat("reset ", name, NULL);
    g_autofree char *tip = g_strconcat("Reset to ", spec->unset ? spec->unset : "the default",
                                       " (Backspace, or empty the field)", NULL);
    GtkWidget *button = carom_pane_named_button_new(GTK_TYPE_BUTTON, "↺", button_name);
    g_object_set(button, "focusable", FALSE, "tooltip-text", tip, NULL);
    carom_view_follow(button, value, update_reset);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(carom_value_reset), value);
    carom_row_add_button(row, button);
}
