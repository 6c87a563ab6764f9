/* Picks a vertex of the selected outline, and edits its coordinates. */
#include "pane/controls.h"
#include "pane/pane.h"
#include "panels.h"
#include "property-row.h"
#include "undoable.h"

typedef struct {
    CaromEditor *editor;
    CaromToolbox *toolbox;
    CaromUndoable undoable;
    CaromProperty coordinates[2]; /* Of a CaromVec. */
    CaromValue *number;           /* Counts from 1. */
    GtkWidget *count_readout, *point_row;
} Vertex;

static void apply(const CaromProperty *property, const CaromValueEdit *edit, const char *label,
                  void *data)
{
    Vertex *self = data;
    CaromKey key;
    size_t index;
    CaromObject draft;
    if (!carom_toolbox_get_vertex(self->toolbox, &key, &index) ||
        !carom_editor_get_object(self->editor, key, &draft) || index >= draft.point_count)
        return;
    g_autofree CaromVec *points = g_memdup2(draft.points, draft.point_count * sizeof *points);
    carom_property_apply_edit(property, edit, &points[index]);
    draft.points = points;
    carom_editor_update(self->editor, &draft, 1, label);
}

static void pick(Vertex *self, const CaromValueEdit *edit)
{
    if (edit->numbers[0] >= 1)
        carom_toolbox_pick_vertex(self->toolbox, (size_t)edit->numbers[0] - 1);
}

void carom_vertex_rows_show(GtkWidget *rows, const CaromObject *object)
{
    Vertex *self = carom_panel_get(rows);
    bool outline = object && carom_kind_is_outline(object->kind);
    gtk_widget_set_visible(rows, outline);
    if (!outline)
        return;

    char text[CAROM_VALUE_TEXT_SIZE];
    double count = object->point_count;
    carom_readout_set_text(self->count_readout, carom_number_format(count, text));
    carom_value_set_range(
        self->number,
        &(CaromRange){.min = 1, .max = count, .low = 1, .high = count, .integer = true});

    CaromKey key;
    size_t index;
    bool picked = carom_toolbox_get_vertex(self->toolbox, &key, &index) && key == object->key &&
                  index < object->point_count;
    carom_value_show(self->number, 0, picked ? index + 1 : 0,
                     picked ? CAROM_VALUE_SET : CAROM_VALUE_UNSET);
    gtk_widget_set_visible(self->point_row, picked);
    if (picked)
        carom_property_row_show(self->point_row, &object->points[index]);
}

static GtkWidget *point_row_new(Vertex *self)
{
    const CaromProperty *position = carom_property_find(&carom_object_properties, "x");
    for (int axis = 0; axis < 2; axis++) {
        self->coordinates[axis] = position[axis];
        self->coordinates[axis].offset = axis ? offsetof(CaromVec, y) : offsetof(CaromVec, x);
        self->coordinates[axis].help = axis ? "Above the origin" : "To the right of the origin";
    }
    CaromRowOwner owner = {"vertex", self->editor, carom_undoable_edit, &self->undoable};
    GtkWidget *row = carom_property_row_new(self->coordinates, &owner);
    gtk_widget_add_css_class(row, "nested");
    return row;
}

GtkWidget *carom_vertex_rows_new(CaromEditor *editor, CaromToolbox *toolbox)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    Vertex *self = carom_panel_attach(box, sizeof *self);
    self->editor = editor;
    self->toolbox = toolbox;
    self->undoable = (CaromUndoable){.editor = editor, .apply = apply, .data = self};

    self->count_readout = carom_readout_new();
    gtk_box_append(GTK_BOX(box), carom_row_new("vertices", NULL, self->count_readout));

    g_autoptr(CaromValue) number = carom_value_new(&(CaromValueSpec){.unset = "none"});
    self->number = number;
    g_signal_connect_swapped(number, "edited", G_CALLBACK(pick), self);
    gtk_box_append(GTK_BOX(box),
                   carom_row_new("vertex", "Picks a vertex; the arrow keys step through them",
                                 carom_slider_new(number, "vertex")));
    self->point_row = point_row_new(self);
    gtk_box_append(GTK_BOX(box), self->point_row);
    return box;
}
