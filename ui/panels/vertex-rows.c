/* The vertex count, a slider for the toolbox's picked vertex, and that vertex's position. */
#include "vertex-rows.h"

#include "pane/pane.h"
#include "pane/slider.h"
#include "panels-resources.h"
#include "property-row.h"

#include <glib/gi18n.h>

#define COORDINATE(axis)                                                                           \
    .key = #axis, .label = N_("position"), .unit = "m", .offset = offsetof(CaromVec, axis),        \
    .min = -CAROM_MAX_MAGNITUDE, .max = CAROM_MAX_MAGNITUDE, .slider_min = -1, .slider_max = 1,    \
    .scale = CAROM_SCALE_LENGTH, .required = true

static const CaromProperty position[] = {
    {COORDINATE(x), .help = N_("To the right of the origin"), .starts_pair = true},
    {COORDINATE(y), .help = N_("Above the origin")},
};

struct _CaromVertexRows {
    CaromPanel parent;
    GtkInscription *count_readout;
    GtkWidget *slider; /* It counts from 1. */
    CaromPropertyRow *position_row;
};

G_DEFINE_FINAL_TYPE(CaromVertexRows, carom_vertex_rows, CAROM_TYPE_PANEL)

static void apply_edit(CaromPanel *self, const CaromProperty *property,
                       const CaromPaneValueEdit *edit, const char *label)
{
    CaromEditor *editor = carom_panel_get_editor(self);
    CaromKey key;
    size_t index;
    CaromObject draft;
    if (!carom_toolbox_get_vertex(carom_panel_get_toolbox(self), &key, &index) ||
        !carom_editor_get_object(editor, key, &draft) || index >= draft.point_count)
        return;
    g_autofree CaromVec *points = g_memdup2(draft.points, draft.point_count * sizeof *points);
    carom_property_apply_edit(property, edit, &points[index]);
    draft.points = points;
    carom_editor_update(editor, &draft, 1, label);
}

static void on_slider_edited(CaromVertexRows *self, const CaromPaneValueEdit *edit)
{
    if (edit->numbers[0] >= 1)
        carom_toolbox_pick_vertex(carom_panel_get_toolbox(self), (size_t)edit->numbers[0] - 1);
}

void carom_vertex_rows_show(CaromVertexRows *self, const CaromObject *object)
{
    CaromPaneValue *number = carom_control_get_value(self->slider);
    char text[CAROM_VALUE_TEXT_SIZE];
    double count = object->point_count;
    gtk_inscription_set_text(self->count_readout, carom_number_format(count, text));
    carom_pane_value_set_range(
        number, &(CaromRange){.min = 1, .max = count, .low = 1, .high = count, .integer = true});

    CaromKey key;
    size_t index;
    bool picked = carom_toolbox_get_vertex(carom_panel_get_toolbox(self), &key, &index) &&
                  key == object->key && index < object->point_count;
    carom_pane_value_show(number, 0, picked ? index + 1 : 0,
                          picked ? CAROM_PANE_VALUE_SET : CAROM_PANE_VALUE_UNSET);
    gtk_widget_set_visible(GTK_WIDGET(self->position_row), picked);
    if (picked)
        carom_property_row_show(self->position_row, &object->points[index]);
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(carom_vertex_rows_parent_class)->constructed(object);
    CaromVertexRows *self = CAROM_VERTEX_ROWS(object);
    g_autoptr(CaromPaneValue) number =
        carom_pane_value_new(&(CaromPaneValueSpec){.unset = N_("none")});
    g_signal_connect_object(number, "edited", G_CALLBACK(on_slider_edited), self,
                            G_CONNECT_SWAPPED);
    g_object_set(self->slider, "value", number, NULL);

    self->position_row =
        carom_property_row_new(position, _("vertex"), carom_panel_get_editor(self));
    g_signal_connect_swapped(self->position_row, "edited", G_CALLBACK(carom_panel_edit_property),
                             self);
    gtk_widget_add_css_class(GTK_WIDGET(self->position_row), "nested");
    gtk_widget_set_parent(GTK_WIDGET(self->position_row), GTK_WIDGET(self));
}

static void carom_vertex_rows_class_init(CaromVertexRowsClass *class)
{
    G_OBJECT_CLASS(class)->constructed = constructed;
    CAROM_PANEL_CLASS(class)->apply_edit = apply_edit;

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(CAROM_TYPE_SLIDER_CONTROL);
    carom_pane_set_template(class, carom_panels_get_resource(), "vertex-rows.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromVertexRows, count_readout);
    gtk_widget_class_bind_template_child(widget_class, CaromVertexRows, slider);
}

static void carom_vertex_rows_init(CaromVertexRows *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
