/* The vertex count, a slider for the toolbox's picked vertex, and that vertex's position, the
 * bend of the edge that starts there, and the radius of its corner. */
#include "vertex-rows.h"

#include "pane/pane.h"
#include "pane/slider.h"
#include "panels-resources.h"
#include "property-row.h"
#include "tools/fillet.h"

#include <glib/gi18n.h>

#define MAX_BEND (CAROM_PI * 359 / 180)

typedef struct {
    CaromVec position;
    double bend, radius;
} VertexValues;

enum { ROW_X, ROW_Y, ROW_BEND, ROW_RADIUS, ROW_COUNT };

#define COORDINATE(axis)                                                                           \
    .key = #axis, .label = N_("position"), .unit = "m",                                            \
    .offset = offsetof(VertexValues, position.axis), .min = -CAROM_MAX_MAGNITUDE,                  \
    .max = CAROM_MAX_MAGNITUDE, .slider_min = -1, .slider_max = 1, .scale = CAROM_SCALE_LENGTH,    \
    .required = true

static const CaromProperty properties[ROW_COUNT] = {
    {COORDINATE(x), .help = N_("To the right of the origin"), .starts_pair = true},
    {COORDINATE(y), .help = N_("Above the origin")},
    {.key = "bend",
     .label = N_("bend"),
     .unit = "rad",
     .offset = offsetof(VertexValues, bend),
     .help = N_("How far the edge from this vertex turns, counter-clockwise; 0 is straight"),
     .min = -MAX_BEND,
     .max = MAX_BEND,
     .slider_min = -CAROM_PI,
     .slider_max = CAROM_PI},
    {.key = "corner-radius",
     .label = N_("corner radius"),
     .unit = "m",
     .offset = offsetof(VertexValues, radius),
     .help = N_("Rounds this corner with an arc; 0 makes it sharp"),
     .max = CAROM_MAX_MAGNITUDE,
     .slider_max = 0.2,
     .scale = CAROM_SCALE_LENGTH},
};

struct _CaromVertexRows {
    CaromPanel parent;
    GtkInscription *count_readout;
    GtkWidget *slider;                 /* It counts from 1. */
    CaromPropertyRow *rows[ROW_COUNT]; /* The position has one, at ROW_X. */
};

G_DEFINE_FINAL_TYPE(CaromVertexRows, carom_vertex_rows, CAROM_TYPE_PANEL)

static VertexValues get_values(const CaromPathEdit *path, const CaromObject *outline, size_t index)
{
    const CaromEdge *edge = carom_path_edit_get_edge(path, (ptrdiff_t)index);
    return (VertexValues){outline->points[index], edge ? carom_edge_get_turn(*edge) : 0,
                          carom_fillet_get_radius(path, index)};
}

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
    g_auto(CaromPathEdit) path = carom_path_edit_start(&draft);
    VertexValues values = get_values(&path, &draft, index);
    carom_property_apply_edit(property, edit, &values);
    if (property == &properties[ROW_RADIUS]) {
        index = carom_fillet_set_radius(&path, index, values.radius);
    } else if (property != &properties[ROW_BEND]) {
        index = carom_path_edit_move(&path, index, values.position);
    } else if (index < path.edges->len) {
        /* To stay smooth, an arc would take another angle than the one that was typed. */
        path.ignores_joins = true;
        index = carom_path_edit_bend(&path, index, carom_bulge_from_turn(values.bend));
    }
    carom_path_edit_lend(&path, &draft);
    if (carom_editor_update(editor, &draft, 1, label))
        carom_toolbox_pick_vertex(carom_panel_get_toolbox(self), index);
}

static void show_vertex(CaromVertexRows *self, const CaromObject *outline, size_t index)
{
    g_auto(CaromPathEdit) path = carom_path_edit_start(outline);
    VertexValues values = get_values(&path, outline, index);
    bool can_curve = carom_object_can_curve(outline);
    const bool shown[ROW_COUNT] = {[ROW_X] = true,
                                   [ROW_BEND] = can_curve && index < path.edges->len,
                                   [ROW_RADIUS] = can_curve && values.radius >= 0};
    for (int i = 0; i < ROW_COUNT; i += carom_property_count_axes(&properties[i])) {
        gtk_widget_set_visible(GTK_WIDGET(self->rows[i]), shown[i]);
        if (shown[i])
            carom_property_row_show(self->rows[i], &values);
    }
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
    if (picked)
        show_vertex(self, object, index);
    for (int i = 0; !picked && i < ROW_COUNT; i += carom_property_count_axes(&properties[i]))
        gtk_widget_set_visible(GTK_WIDGET(self->rows[i]), false);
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

    for (int i = 0; i < ROW_COUNT; i += carom_property_count_axes(&properties[i])) {
        CaromPropertyRow *row = self->rows[i] =
            carom_property_row_new(&properties[i], _("vertex"), carom_panel_get_editor(self));
        g_signal_connect_swapped(row, "edited", G_CALLBACK(carom_panel_edit_property), self);
        gtk_widget_add_css_class(GTK_WIDGET(row), "nested");
        gtk_widget_set_parent(GTK_WIDGET(row), GTK_WIDGET(self));
    }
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
