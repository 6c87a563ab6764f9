#include "controls.h"
#include "gesture.h"
#include "pane.h"
#include "view.h"

#include <math.h>

#define PAD_HEIGHT 160
#define PAD_MARGIN 6
#define FIELD_CHARACTERS 8
/* The pointer clings to an axis within this many pixels, so that zero is easy to reach. */
#define AXIS_PULL 2.5

static double get_side(double width, double height)
{
    return fmin(width, height) - 2 * PAD_MARGIN;
}

/* Pixels from the pad's centre. */
static double get_offset(CaromValue *value, int axis, double side)
{
    const CaromRange *range = &carom_value_get_spec(value)->range;
    return (carom_range_to_fraction(range, carom_value_get_number(value, axis)) - 0.5) * side;
}

static double get_number_at(CaromValue *value, double offset, double side)
{
    double fraction = fabs(offset) <= AXIS_PULL ? 0.5 : 0.5 + offset / side;
    return carom_range_from_fraction(&carom_value_get_spec(value)->range, CLAMP(fraction, 0, 1));
}

static void trace_cross(cairo_t *cr, double reach)
{
    cairo_move_to(cr, -reach, 0);
    cairo_line_to(cr, reach, 0);
    cairo_move_to(cr, 0, -reach);
    cairo_line_to(cr, 0, reach);
}

static void draw_pad(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer value)
{
    double side = get_side(width, height);
    double x = get_offset(value, 0, side), y = -get_offset(value, 1, side);
    cairo_translate(cr, floor(width / 2.0) + 0.5, floor(height / 2.0) + 0.5);
    cairo_set_line_width(cr, 1);
    carom_view_set_source(cr, area, 0.2);
    trace_cross(cr, side / 2);
    cairo_stroke(cr);

    carom_view_set_source(cr, area, 1);
    cairo_move_to(cr, 0, 0);
    cairo_line_to(cr, x, y);
    cairo_stroke(cr);
    cairo_arc(cr, x, y, 4, 0, 2 * G_PI);
    cairo_fill(cr);
}

static void draw_icon(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    cairo_translate(cr, width / 2.0, height / 2.0);
    carom_view_set_source(cr, area, 1);
    trace_cross(cr, 6);
    cairo_stroke(cr);
}

static void moved(GtkWidget *pad, CaromValue *value, const CaromDragPoint *point)
{
    double side = get_side(point->width, point->height);
    carom_value_drag_point(value, get_number_at(value, point->x - point->width / 2, side),
                           get_number_at(value, point->height / 2 - point->y, side));
}

static void stepped(GtkWidget *pad, CaromValue *value, double right, double up)
{
    int axis = right == 0;
    carom_value_drag(value, axis,
                     carom_range_step(&carom_value_get_spec(value)->range,
                                      carom_value_get_number(value, axis), right + up));
}

static GtkWidget *toggle_new(const char *name)
{
    GtkWidget *icon = gtk_drawing_area_new();
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(icon), draw_icon, NULL, NULL);
    GtkWidget *toggle = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", icon, "focus-on-click", FALSE,
                                     "tooltip-text", "Drag both numbers on a pad", NULL);
    gtk_widget_add_css_class(toggle, "pane-button");
    carom_pane_set_name(toggle, "show %s pad", name);
    return toggle;
}

GtkWidget *carom_point_new(CaromValue *value, const char *name, const char *x_name,
                           const char *y_name)
{
    GtkWidget *pad = carom_surface_new(value, draw_pad, PAD_HEIGHT);
    gtk_widget_add_css_class(pad, "pane-pad");
    gtk_widget_set_cursor_from_name(pad, "crosshair");
    carom_pane_set_name(pad, "%s pad", name);
    carom_gesture_add_pointer(pad, value, moved);
    carom_gesture_add_arrows(pad, value, false, stepped);

    GtkWidget *fields = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 2, NULL);
    gtk_box_append(GTK_BOX(fields), carom_number_field_new(value, 0, FIELD_CHARACTERS, x_name));
    gtk_box_append(GTK_BOX(fields), carom_number_field_new(value, 1, FIELD_CHARACTERS, y_name));
    return carom_drawer_new(toggle_new(name), fields, pad, name);
}
