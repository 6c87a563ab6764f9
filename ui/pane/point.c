/* The fields of a point's two numbers, and a pad that drags both. */
#include "point.h"

#include "drag-area.h"
#include "number-field.h"
#include "pane-resources.h"
#include "pane.h"

#include <glib/gi18n.h>
#include <math.h>

#define PAD_MARGIN 6
/* The pointer snaps to an axis within this distance, so that zero is easy to reach. */
#define AXIS_SNAP_PIXELS 2.5

struct _CaromPointControl {
    CaromControl parent;
    GtkWidget *toggle, *x_field, *y_field, *pad;
    GtkDrawingArea *icon;
};

G_DEFINE_FINAL_TYPE(CaromPointControl, carom_point_control, CAROM_TYPE_CONTROL)

static double get_side(double width, double height)
{
    return fmin(width, height) - 2 * PAD_MARGIN;
}

/* Pixels from the pad's centre. */
static double get_offset(CaromPaneValue *value, int axis, double side)
{
    const CaromRange *range = &carom_pane_value_get_spec(value)->range;
    return (carom_range_to_fraction(range, carom_pane_value_get_number(value, axis)) - 0.5) * side;
}

static double get_number_at(CaromPaneValue *value, double offset, double side)
{
    double fraction = fabs(offset) <= AXIS_SNAP_PIXELS ? 0.5 : 0.5 + offset / side;
    return carom_range_from_fraction(&carom_pane_value_get_spec(value)->range,
                                     CLAMP(fraction, 0, 1));
}

static void add_cross(cairo_t *cr, double radius)
{
    cairo_move_to(cr, -radius, 0);
    cairo_line_to(cr, radius, 0);
    cairo_move_to(cr, 0, -radius);
    cairo_line_to(cr, 0, radius);
}

static void draw_pad(CaromPointControl *self, cairo_t *cr, int width, int height, GtkWidget *area)
{
    CaromPaneValue *value = carom_control_get_value(self);
    double side = get_side(width, height);
    double x = get_offset(value, 0, side), y = -get_offset(value, 1, side);
    cairo_translate(cr, floor(width / 2.0) + 0.5, floor(height / 2.0) + 0.5);
    cairo_set_line_width(cr, 1);
    carom_cairo_set_widget_color(cr, area, 0.2);
    add_cross(cr, side / 2);
    cairo_stroke(cr);

    carom_cairo_set_widget_color(cr, area, 1);
    cairo_move_to(cr, 0, 0);
    cairo_line_to(cr, x, y);
    cairo_stroke(cr);
    cairo_arc(cr, x, y, 4, 0, 2 * G_PI);
    cairo_fill(cr);
}

static void draw_icon(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    cairo_translate(cr, width / 2.0, height / 2.0);
    carom_cairo_set_widget_color(cr, area, 1);
    cairo_translate(cr, 0.5, 0.5);
    cairo_set_line_width(cr, 1);
    add_cross(cr, 4.5);
    cairo_stroke(cr);
}

static void on_dragged(CaromPointControl *self, const CaromDragPoint *point)
{
    CaromPaneValue *value = carom_control_get_value(self);
    double side = get_side(point->width, point->height);
    carom_pane_value_drag_point(value, get_number_at(value, point->x - point->width / 2, side),
                                get_number_at(value, point->height / 2 - point->y, side));
}

static void on_stepped(CaromPointControl *self, double right, double up)
{
    CaromPaneValue *value = carom_control_get_value(self);
    int axis = right == 0;
    carom_pane_value_drag(value, axis,
                          carom_range_step(&carom_pane_value_get_spec(value)->range,
                                           carom_pane_value_get_number(value, axis), right + up));
}

static void set_name(CaromControl *control, const char *name)
{
    CaromPointControl *self = CAROM_POINT_CONTROL(control);
    carom_pane_set_name(self, _("%s controls"), name);
    carom_pane_set_name(self->toggle, _("show %s pad"), name);
    carom_pane_set_name(self->pad, _("%s pad"), name);
}

static void carom_point_control_class_init(CaromPointControlClass *class)
{
    CAROM_CONTROL_CLASS(class)->set_name = set_name;

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(CAROM_TYPE_DRAG_AREA);
    g_type_ensure(CAROM_TYPE_NUMBER_FIELD);
    carom_pane_set_template(class, carom_pane_get_resource(), "point.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromPointControl, toggle);
    gtk_widget_class_bind_template_child(widget_class, CaromPointControl, icon);
    gtk_widget_class_bind_template_child(widget_class, CaromPointControl, x_field);
    gtk_widget_class_bind_template_child(widget_class, CaromPointControl, y_field);
    gtk_widget_class_bind_template_child(widget_class, CaromPointControl, pad);
    gtk_widget_class_bind_template_callback(widget_class, draw_pad);
    gtk_widget_class_bind_template_callback(widget_class, on_dragged);
    gtk_widget_class_bind_template_callback(widget_class, on_stepped);
}

static void carom_point_control_init(CaromPointControl *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->icon, draw_icon, NULL, NULL);
    gtk_widget_set_cursor_from_name(self->pad, "crosshair");
}

GtkWidget *carom_point_control_new(CaromPaneValue *value, const char *name, const char *x_name,
                                   const char *y_name)
{
    CaromPointControl *self =
        g_object_new(CAROM_TYPE_POINT_CONTROL, "value", value, "accessible-name", name, NULL);
    carom_control_set_name(self->x_field, x_name);
    carom_control_set_name(self->y_field, y_name);
    return GTK_WIDGET(self);
}
