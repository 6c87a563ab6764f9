/* A checkbox for moving, and a list for each family of joints, over the editor's conversions. */
#include "kind-rows.h"

#include "editor/convert.h"
#include "property-row.h"

#include <glib/gi18n.h>

#define FAMILY_COUNT 2
#define FAMILY_SIZE 3

/* By carom_joint_has_two_ends. */
static const CaromJointKind families[FAMILY_COUNT][FAMILY_SIZE] = {
    {CAROM_HINGE, CAROM_SLIDER, CAROM_WELD},
    {CAROM_ROD, CAROM_ROPE, CAROM_SPRING},
};

static const CaromProperty moving = {
    .key = "moving",
    .label = N_("moving"),
    .help = N_("A body that moves; otherwise a fixed wall"),
    .type = CAROM_PROPERTY_BOOL,
    .max = 1,
    .required = true,
};

typedef struct {
    const char *labels[FAMILY_SIZE + 1];
    CaromProperty property;
    CaromPropertyRow *row;
} FamilyRow;

struct _CaromKindRows {
    CaromPanel parent;
    CaromPropertyRow *moving_row;
    FamilyRow family_rows[FAMILY_COUNT];
};

G_DEFINE_FINAL_TYPE(CaromKindRows, carom_kind_rows, CAROM_TYPE_PANEL)

static void on_edited(CaromKindRows *self, const CaromProperty *property,
                      const CaromPaneValueEdit *edit)
{
    CaromEditor *editor = carom_panel_get_editor(self);
    int choice = (int)edit->numbers[0];
    if (property == &moving)
        carom_editor_set_moving(editor, choice);
    for (int i = 0; i < FAMILY_COUNT; i++) {
        if (property == &self->family_rows[i].property)
            carom_editor_set_joint_kind(editor, carom_kind_from_joint_type(families[i][choice]));
    }
    carom_panel_queue_refresh(self);
}

void carom_kind_rows_show(CaromKindRows *self, const CaromSummary *summary)
{
    bool shown = summary->moving.applies;
    carom_property_row_show_entry(self->moving_row, &summary->moving);
    for (int i = 0; i < FAMILY_COUNT; i++) {
        CaromSummaryEntry entry = summary->joint_types[i];
        entry.number -= families[i][0];
        carom_property_row_show_entry(self->family_rows[i].row, &entry);
        shown |= entry.applies;
    }
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
}

static CaromPropertyRow *add_row(CaromKindRows *self, const CaromProperty *property)
{
    CaromPropertyRow *row = carom_property_row_new(property, _("object"), NULL);
    g_signal_connect_swapped(row, "edited", G_CALLBACK(on_edited), self);
    gtk_widget_set_parent(GTK_WIDGET(row), GTK_WIDGET(self));
    return row;
}

static void carom_kind_rows_class_init(CaromKindRowsClass *class)
{
}

static void carom_kind_rows_init(CaromKindRows *self)
{
    carom_panel_set_spacing(self, CAROM_ROW_SPACING);
    self->moving_row = add_row(self, &moving);
    for (int i = 0; i < FAMILY_COUNT; i++) {
        FamilyRow *family = &self->family_rows[i];
        for (int choice = 0; choice < FAMILY_SIZE; choice++)
            family->labels[choice] = carom_kind_from_joint_type(families[i][choice])->label;
        family->property = (CaromProperty){
            .key = i == 0 ? "joint" : "link",
            .label = i == 0 ? N_("joint") : N_("link"),
            .help = i == 0 ? N_("A hinge turns, a slider travels along a line, a weld holds fast")
                           : N_("A rod keeps its length, a rope goes slack, a spring stretches"),
            .type = CAROM_PROPERTY_CHOICE,
            .choices = family->labels,
            .max = FAMILY_SIZE - 1,
            .required = true,
        };
        family->row = add_row(self, &family->property);
    }
}
