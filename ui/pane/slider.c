#include "controls.h"
#include "gesture.h"
#include "pane.h"
#include "view.h"

#include <math.h>

#define KNOB 12.0
#define HEIGHT 20
#define FIELD_PIXELS 56
#define FIELD_CHARACTERS 6
#define HOLD_KEY "carom-slider-hold"

/* Where the pointer took hold of the knob. */
typedef struct {
    double x, offset;
    bool moved;
} Hold;

static const CaromRange *get_range(CaromValue *value)
{
    return &carom_value_get_spec(value)->range;
}

static double get_knob_x(CaromValue *value, double width)
{
    double fraction = carom_range_to_fraction(get_range(value), carom_value_get_number(value, 0));
    return KNOB / 2 + round(fraction * (width - KNOB));
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer value)
{
    double knob = get_knob_x(value, width), middle = floor(height / 2.0);
    cairo_set_source_rgba(cr, 1, 1, 1, 0.14);
    cairo_rectangle(cr, 2, middle - 1, width - 4, 2);
    cairo_fill(cr);

    carom_view_set_source(cr, area, 1);
    cairo_rectangle(cr, 2, middle - 1, knob - 2, 2);
    carom_view_trace_tile(cr, knob - KNOB / 2, middle - KNOB / 2, KNOB, KNOB);
    cairo_fill(cr);
}

/* A press on the knob changes nothing until it moves; a press beside it brings the knob there. */
static void moved(GtkWidget *track, CaromValue *value, const CaromDragPoint *point)
{
    Hold *hold = g_object_get_data(G_OBJECT(track), HOLD_KEY);
    if (point->first) {
        double offset = point->x - get_knob_x(value, point->width);
        bool on_knob = fabs(offset) <= KNOB / 2;
        *hold = (Hold){.x = point->x, .offset = on_knob ? offset : 0, .moved = !on_knob};
    }
    hold->moved |= fabs(point->x - hold->x) >= 1;
    double fraction = (point->x - hold->offset - KNOB / 2) / (point->width - KNOB);
    if (hold->moved)
        carom_value_drag(value, 0,
                         carom_range_from_fraction(get_range(value), CLAMP(fraction, 0, 1)));
}

static void stepped(GtkWidget *track, CaromValue *value, double right, double up)
{
    const CaromRange *range = get_range(value);
    double number = carom_range_step(range, carom_value_get_number(value, 0), right + up);
    carom_value_drag(value, 0, CLAMP(number, range->low, range->high));
}

static gboolean jump_to_end(CaromValue *value, guint key)
{
    if (key != GDK_KEY_Home && key != GDK_KEY_End)
        return GDK_EVENT_PROPAGATE;
    carom_value_enter(value, 0, carom_range_from_fraction(get_range(value), key == GDK_KEY_End));
    return GDK_EVENT_STOP;
}

static void describe(GtkWidget *track, CaromValue *value)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(track), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN,
                                   get_range(value)->low, GTK_ACCESSIBLE_PROPERTY_VALUE_MAX,
                                   get_range(value)->high, GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                   carom_value_get_number(value, 0), -1);
}

GtkWidget *carom_slider_new(CaromValue *value, const char *name)
{
    GtkWidget *track = carom_surface_new(value, draw, HEIGHT);
    g_object_set_data_full(G_OBJECT(track), HOLD_KEY, g_new0(Hold, 1), g_free);
    carom_pane_set_name(track, "%s slider", name);
    carom_view_follow(track, value, describe);
    carom_gesture_add_pointer(track, value, moved);
    carom_gesture_add_arrows(track, value, false, stepped);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(jump_to_end), value);
    gtk_widget_add_controller(track, keys);

    GtkWidget *field = carom_number_field_new(value, 0, FIELD_CHARACTERS, name);
    g_object_set(field, "width-request", FIELD_PIXELS, "hexpand", FALSE, NULL);

    GtkWidget *box = carom_pane_group_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_box_append(GTK_BOX(box), track);
    gtk_box_append(GTK_BOX(box), field);
    carom_pane_set_name(box, "%s controls", name);
    return box;
}
