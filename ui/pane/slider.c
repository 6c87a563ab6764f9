/* A track with a knob, beside a number field. */
#include "slider.h"

#include "drag-area.h"
#include "number-field.h"
#include "pane-resources.h"
#include "pane.h"

#include <glib/gi18n.h>
#include <math.h>

#define KNOB_SIZE 12.0

struct _CaromSliderControl {
    CaromControl parent;
    GtkWidget *track, *field;
    double press_x, press_offset; /* The offset is from the knob's centre. */
    bool knob_follows;
};

G_DEFINE_FINAL_TYPE(CaromSliderControl, carom_slider_control, CAROM_TYPE_CONTROL)

static const CaromRange *get_range(CaromPaneValue *value)
{
    return &carom_pane_value_get_spec(value)->range;
}

static double get_knob_x(CaromPaneValue *value, double width)
{
    double fraction =
        carom_range_to_fraction(get_range(value), carom_pane_value_get_number(value, 0));
    return KNOB_SIZE / 2 + round(fraction * (width - KNOB_SIZE));
}

static void draw_track(CaromSliderControl *self, cairo_t *cr, int width, int height)
{
    double knob = get_knob_x(carom_control_get_value(self), width), middle = floor(height / 2.0);
    carom_cairo_set_widget_color(cr, self->track, 0.3);
    cairo_rectangle(cr, 2, middle - 1, width - 4, 2);
    cairo_fill(cr);

    carom_cairo_set_widget_color(cr, self->track, 1);
    cairo_rectangle(cr, 2, middle - 1, knob - 2, 2);
    carom_cairo_rounded_rectangle(cr, knob - KNOB_SIZE / 2, middle - KNOB_SIZE / 2, KNOB_SIZE,
                                  KNOB_SIZE);
    cairo_fill(cr);
}

/* A press on the knob changes nothing until it moves; a press beside it brings the knob there. */
static void on_dragged(CaromSliderControl *self, const CaromDragPoint *point)
{
    CaromPaneValue *value = carom_control_get_value(self);
    if (point->first) {
        double offset = point->x - get_knob_x(value, point->width);
        bool on_knob = fabs(offset) <= KNOB_SIZE / 2;
        self->press_x = point->x;
        self->press_offset = on_knob ? offset : 0;
        self->knob_follows = !on_knob;
    }
    self->knob_follows |= fabs(point->x - self->press_x) >= 1;
    double fraction = (point->x - self->press_offset - KNOB_SIZE / 2) / (point->width - KNOB_SIZE);
    if (self->knob_follows)
        carom_pane_value_drag(value, 0,
                              carom_range_from_fraction(get_range(value), CLAMP(fraction, 0, 1)));
}

static void on_stepped(CaromSliderControl *self, double right, double up)
{
    CaromPaneValue *value = carom_control_get_value(self);
    const CaromRange *range = get_range(value);
    double number = carom_range_step(range, carom_pane_value_get_number(value, 0), right + up);
    carom_pane_value_drag(value, 0, CLAMP(number, range->low, range->high));
}

static gboolean on_key_pressed(CaromSliderControl *self, guint key)
{
    if (key != GDK_KEY_Home && key != GDK_KEY_End)
        return GDK_EVENT_PROPAGATE;
    CaromPaneValue *value = carom_control_get_value(self);
    carom_pane_value_enter(value, 0,
                           carom_range_from_fraction(get_range(value), key == GDK_KEY_End));
    return GDK_EVENT_STOP;
}

static void show_value(CaromControl *control, CaromPaneValue *value)
{
    gtk_accessible_update_property(
        GTK_ACCESSIBLE(CAROM_SLIDER_CONTROL(control)->track), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN,
        get_range(value)->low, GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, get_range(value)->high,
        GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, carom_pane_value_get_number(value, 0), -1);
}

static void set_name(CaromControl *control, const char *name)
{
    CaromSliderControl *self = CAROM_SLIDER_CONTROL(control);
    carom_pane_set_name(self, _("%s controls"), name);
    carom_pane_set_name(self->track, _("%s slider"), name);
    carom_control_set_name(self->field, name);
}

static void carom_slider_control_class_init(CaromSliderControlClass *class)
{
    CAROM_CONTROL_CLASS(class)->show_value = show_value;
    CAROM_CONTROL_CLASS(class)->set_name = set_name;

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(CAROM_TYPE_DRAG_AREA);
    g_type_ensure(CAROM_TYPE_NUMBER_FIELD);
    carom_pane_set_template(class, carom_pane_get_resource(), "slider.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromSliderControl, track);
    gtk_widget_class_bind_template_child(widget_class, CaromSliderControl, field);
    gtk_widget_class_bind_template_callback(widget_class, draw_track);
    gtk_widget_class_bind_template_callback(widget_class, on_dragged);
    gtk_widget_class_bind_template_callback(widget_class, on_stepped);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
}

static void carom_slider_control_init(CaromSliderControl *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *carom_slider_control_new(CaromPaneValue *value, const char *name)
{
    return g_object_new(CAROM_TYPE_SLIDER_CONTROL, "value", value, "accessible-name", name, NULL);
}
