/* Passes drawing and drags on to the control that it is a part of. */
#include "drag-area.h"

#include "pane.h"

#define CORNER_RADIUS 2

struct _CaromDragArea {
    CaromControl parent;
};

G_DEFINE_FINAL_TYPE(CaromDragArea, carom_drag_area, CAROM_TYPE_CONTROL)

static guint draw_signal, dragged_signal, stepped_signal;

void carom_cairo_set_widget_color(cairo_t *cr, gpointer widget, double alpha)
{
    GdkRGBA color;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &color);
    cairo_set_source_rgba(cr, color.red, color.green, color.blue, color.alpha * alpha);
}

void carom_cairo_rounded_rectangle(cairo_t *cr, double x, double y, double width, double height)
{
    const double r = CORNER_RADIUS;
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - r, y + height - r, r, 0, G_PI_2);
    cairo_arc(cr, x + r, y + height - r, r, G_PI_2, G_PI);
    cairo_arc(cr, x + r, y + r, r, G_PI, 3 * G_PI_2);
    cairo_arc(cr, x + width - r, y + r, r, -G_PI_2, 0);
    cairo_close_path(cr);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    g_signal_emit(widget, draw_signal, 0, cr, width, height);
    cairo_destroy(cr);
}

static void on_dragged(CaromControl *control, const CaromDragPoint *point)
{
    g_signal_emit(control, dragged_signal, 0, point);
}

static void on_stepped(CaromControl *control, double right, double up)
{
    g_signal_emit(control, stepped_signal, 0, right, up);
}

static void show_value(CaromControl *control, CaromPaneValue *value)
{
    carom_pane_set_class(control, "dim",
                         carom_pane_value_get_state(value, 0) == CAROM_PANE_VALUE_UNSET);
    gtk_widget_queue_draw(GTK_WIDGET(control));
}

static void set_name(CaromControl *control, const char *name)
{
    carom_pane_set_name(control, "%s", name);
}

static void carom_drag_area_class_init(CaromDragAreaClass *class)
{
    CAROM_CONTROL_CLASS(class)->show_value = show_value;
    CAROM_CONTROL_CLASS(class)->set_name = set_name;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_SLIDER);
    draw_signal = g_signal_new("draw", CAROM_TYPE_DRAG_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_INT, G_TYPE_INT);
    dragged_signal = g_signal_new("dragged", CAROM_TYPE_DRAG_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    stepped_signal = g_signal_new("stepped", CAROM_TYPE_DRAG_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

static void carom_drag_area_init(CaromDragArea *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_hexpand(widget, TRUE);
    gtk_widget_add_css_class(widget, "pane-drag-area");
    carom_gesture_add_reset(CAROM_CONTROL(self), widget);
    carom_gesture_add_pointer(CAROM_CONTROL(self), widget, on_dragged);
    carom_gesture_add_arrows(CAROM_CONTROL(self), false, on_stepped);
}
