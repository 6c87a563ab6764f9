/* Ticking a checkbox gives a joint limits or a motor that suit it; unticking clears them. */
#include "drive-rows.h"

#include "editor/joint-defaults.h"
#include "object-rows.h"
#include "property-row.h"

#include <glib/gi18n.h>

#define FIRST_ANGLE_LIMIT (G_PI / 6)
#define CHECKBOX .type = CAROM_PROPERTY_BOOL, .max = 1, .required = true

static const CaromProperty limits = {
    .key = "limits",
    .label = N_("limits"),
    .help = N_("Stops the joint at two positions, which count from its start"),
    CHECKBOX,
};

static const CaromProperty motor = {
    .key = "motor",
    .label = N_("motor"),
    .help = N_("Drives the joint, with a strength that suits its load"),
    CHECKBOX,
};

typedef struct {
    CaromPropertyRow *checkbox;
    CaromObjectRows *rows;
} Group;

struct _CaromDriveRows {
    CaromPanel parent;
    Group limits, motor;
};

G_DEFINE_FINAL_TYPE(CaromDriveRows, carom_drive_rows, CAROM_TYPE_PANEL)

/* A slider may travel about its body's size either way. */
static void add_limits(CaromObject *draft, const CaromScene *scene)
{
    CaromVec size =
        carom_bounds_size(carom_object_get_bounds(carom_scene_find(scene, draft->links[0])));
    draft->joint.max = carom_joint_get_type(draft) == CAROM_HINGE
                           ? FIRST_ANGLE_LIMIT
                           : carom_round_up(fmax(size.x, size.y));
    draft->joint.min = -draft->joint.max;
}

static void add_motor(CaromObject *draft, CaromEditor *editor)
{
    draft->joint.motor_speed = carom_editor_suggest_motor_speed(editor, draft);
    draft->joint.motor_strength = carom_editor_suggest_motor_strength(editor, draft);
}

static void apply_edit(CaromPanel *panel, const CaromProperty *property,
                       const CaromPaneValueEdit *edit, const char *label)
{
    CaromEditor *editor = carom_panel_get_editor(panel);
    const CaromFrame *frame = carom_editor_get_frame(editor);
    CaromPropertySection section = property == &limits ? CAROM_SECTION_LIMITS : CAROM_SECTION_MOTOR;
    bool wanted = edit->numbers[0] != 0;
    g_autoptr(GArray) selected = carom_panel_get_selected(panel, NULL);
    g_autoptr(GArray) drafts = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    for (guint i = 0; i < selected->len; i++) {
        const CaromObject *before = &g_array_index(selected, CaromObject, i);
        if (!carom_object_is_joint(before) || !carom_joint_can_drive(before) ||
            carom_joint_uses_section(before, section) == wanted)
            continue;
        CaromObject draft = *before;
        if (!wanted)
            carom_joint_clear_section(&draft, section);
        else if (section == CAROM_SECTION_LIMITS)
            add_limits(&draft, frame->scene);
        else
            add_motor(&draft, editor);
        carom_joint_complete_edit(&draft, before, frame);
        g_array_append_val(drafts, draft);
    }
    carom_panel_update(panel, drafts, label);
}

static void show_group(Group *group, const CaromSummaryEntry *entry, const CaromSummary *summary)
{
    carom_property_row_show_entry(group->checkbox, entry);
    carom_object_rows_show(group->rows, summary);
}

void carom_drive_rows_show(CaromDriveRows *self, const CaromSummary *summary)
{
    gtk_widget_set_visible(GTK_WIDGET(self), summary->limits.applies);
    show_group(&self->limits, &summary->limits, summary);
    show_group(&self->motor, &summary->motor, summary);
}

static Group add_group(CaromDriveRows *self, const CaromProperty *property,
                       CaromPropertySection rows)
{
    Group group = {carom_property_row_new(property, _("object"), NULL),
                   carom_object_rows_new_for(self, rows)};
    g_signal_connect_swapped(group.checkbox, "edited", G_CALLBACK(carom_panel_edit_property), self);
    gtk_widget_set_parent(GTK_WIDGET(group.checkbox), GTK_WIDGET(self));
    gtk_widget_add_css_class(GTK_WIDGET(group.rows), "nested");
    gtk_widget_set_parent(GTK_WIDGET(group.rows), GTK_WIDGET(self));
    return group;
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(carom_drive_rows_parent_class)->constructed(object);
    CaromDriveRows *self = CAROM_DRIVE_ROWS(object);
    self->limits = add_group(self, &limits, CAROM_SECTION_LIMITS);
    self->motor = add_group(self, &motor, CAROM_SECTION_MOTOR);
}

static void carom_drive_rows_class_init(CaromDriveRowsClass *class)
{
    G_OBJECT_CLASS(class)->constructed = constructed;
    CAROM_PANEL_CLASS(class)->apply_edit = apply_edit;
}

static void carom_drive_rows_init(CaromDriveRows *self)
{
    carom_panel_set_spacing(self, CAROM_ROW_SPACING);
}
