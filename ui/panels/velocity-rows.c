/* Rows for a speed and a direction, whose edits set the x and y of each selected velocity. */
#include "velocity-rows.h"

#include "property-row.h"
#include "scene/parameter.h"
#include "scene/value.h"

#include <glib/gi18n.h>
#include <math.h>

/* A speed or a direction that comes back from x and y is good to these. */
#define SPEED_FORMAT "%.10g"
#define DEGREE_PARTS 1e8

struct _CaromVelocityRows {
    CaromPanel parent;
    CaromPropertyRow *speed_row, *direction_row;
    /* The direction last shown. A body at rest has none, and takes this one with its speed. */
    double heading;
};

G_DEFINE_FINAL_TYPE(CaromVelocityRows, carom_velocity_rows, CAROM_TYPE_PANEL)

static void apply_edit(CaromPanel *panel, const CaromProperty *property,
                       const CaromPaneValueEdit *edit, const char *label)
{
    CaromVelocityRows *self = CAROM_VELOCITY_ROWS(panel);
    if (property == carom_direction_parameter)
        self->heading = edit->numbers[0];
    g_autoptr(GArray) selected = carom_panel_get_selected(panel, carom_value_get_velocity_row());
    g_autoptr(GArray) drafts = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    for (guint i = 0; i < selected->len; i++) {
        CaromObject draft = g_array_index(selected, CaromObject, i);
        bool at_rest = vec_equal(draft.motion.velocity, vec(0, 0));
        if (at_rest && property == carom_direction_parameter)
            continue;
        carom_parameter_set(property, &draft, edit->numbers[0]);
        if (at_rest)
            carom_parameter_set(carom_direction_parameter, &draft, self->heading);
        g_array_append_val(drafts, draft);
    }
    carom_panel_update(panel, drafts, label);
}

static CaromPropertyRow *add_row(CaromVelocityRows *self, const CaromProperty *property)
{
    CaromPropertyRow *row =
        carom_property_row_new(property, _("object"), carom_panel_get_editor(self));
    g_signal_connect_swapped(row, "edited", G_CALLBACK(carom_panel_edit_property), self);
    gtk_widget_set_parent(GTK_WIDGET(row), GTK_WIDGET(self));
    return row;
}

void carom_velocity_rows_show(CaromVelocityRows *self, const CaromSummary *summary, bool is_new)
{
    if (is_new) {
        self->heading = 0;
        carom_property_row_reset_range(self->speed_row, 0);
    }
    if (summary->direction.applies) {
        double degrees = summary->direction.number / G_PI * 180;
        self->heading = round(degrees * DEGREE_PARTS) / DEGREE_PARTS / 180 * G_PI;
    }
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(digits, sizeof digits, SPEED_FORMAT, summary->speed.number);
    carom_property_row_show_number(self->speed_row, 0, g_ascii_strtod(digits, NULL),
                                   summary->speed.state);
    carom_property_row_show_number(self->direction_row, 0, self->heading, summary->direction.state);
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(carom_velocity_rows_parent_class)->constructed(object);
    CaromVelocityRows *self = CAROM_VELOCITY_ROWS(object);
    self->speed_row = add_row(self, carom_speed_parameter);
    self->direction_row = add_row(self, carom_direction_parameter);
}

static void carom_velocity_rows_class_init(CaromVelocityRowsClass *class)
{
    G_OBJECT_CLASS(class)->constructed = constructed;
    CAROM_PANEL_CLASS(class)->apply_edit = apply_edit;
}

static void carom_velocity_rows_init(CaromVelocityRows *self)
{
    carom_panel_set_spacing(self, CAROM_ROW_SPACING);
    gtk_widget_add_css_class(GTK_WIDGET(self), "nested");
}
