/* Rows for what a joint measures; each type of joint shows those that it has. All are read-only
 * but a rod's length before play. */
#include "joint-readings.h"

#include "editor/decimal.h"
#include "pane/pane.h"
#include "pane/row.h"
#include "property-row.h"
#include "scene/layout.h"

#include <glib/gi18n.h>
#include <math.h>

#define WIDTH_CHARS 8
/* A position below this is the solver's rounding. */
#define SMALLEST_POSITION 1e-9

enum { ANGLE, TRAVEL, LENGTH, FORCE, TORQUE, READING_COUNT };

static const struct {
    const char *label, *unit, *help;
} readings[READING_COUNT] = {
    [ANGLE] = {N_("angle now"), "°", N_("How far the hinge has turned since the start")},
    [TRAVEL] = {N_("travel now"), "m", N_("How far the slider has gone since the start")},
    [LENGTH] = {N_("length now"), "m", N_("The distance between the two ends")},
    [FORCE] = {N_("force now"), "N", N_("The size of the joint's force on its body")},
    [TORQUE] = {N_("torque now"), "N·m", N_("The torque of the motor, limit or weld on its body")},
};

struct _CaromJointReadings {
    CaromPanel parent;
    CaromKey key;
    CaromPropertyRow *rod_row;
    GtkWidget *rows[READING_COUNT];
    GtkInscription *readouts[READING_COUNT];
};

G_DEFINE_FINAL_TYPE(CaromJointReadings, carom_joint_readings, CAROM_TYPE_PANEL)

/* A rod has no length of its own: it keeps the distance at which it starts. */
static void apply_edit(CaromPanel *panel, const CaromProperty *property,
                       const CaromPaneValueEdit *edit, const char *label)
{
    CaromEditor *editor = carom_panel_get_editor(panel);
    CaromObject rod, body;
    if (carom_editor_is_live(editor) ||
        !carom_editor_get_object(editor, CAROM_JOINT_READINGS(panel)->key, &rod) ||
        !carom_editor_get_object(editor, rod.links[0], &body))
        return;
    CaromTransform move = carom_layout_get_transform(
        &rod, carom_document_get_scene(carom_panel_get_document(panel)), edit->numbers[0]);
    g_autoptr(CaromBatch) batch = carom_batch_new();
    carom_batch_add(batch, &body);
    carom_decimal_transform(batch, &move, carom_editor_get_pixel(editor));
    carom_editor_update(editor, carom_batch_get_drafts(batch), 1, label);
}

static void show_reading(CaromJointReadings *self, int index, bool shown, double number)
{
    char text[CAROM_RANGE_TEXT_SIZE];
    gtk_widget_set_visible(self->rows[index], shown);
    if (shown)
        gtk_inscription_set_text(
            self->readouts[index],
            isnan(number) ? "–" : carom_range_format(&(CaromRange){0}, number, WIDTH_CHARS, text));
}

void carom_joint_readings_show(CaromJointReadings *self, CaromKey key)
{
    CaromEditor *editor = carom_panel_get_editor(self);
    const CaromFrameJoint *joint = carom_frame_find_joint(carom_editor_get_frame(editor), key);
    gtk_widget_set_visible(GTK_WIDGET(self), joint != NULL);
    if (!joint)
        return;
    self->key = key;
    CaromJointKind type = carom_joint_get_type(joint->object);
    double position = fabs(joint->state.position) < SMALLEST_POSITION ? 0 : joint->state.position;
    bool live = carom_editor_is_live(editor); /* Until then no force has been worked out. */
    bool sets_length = type == CAROM_ROD && !live;
    gtk_widget_set_visible(GTK_WIDGET(self->rod_row), sets_length);
    if (sets_length)
        carom_property_row_show_number(
            self->rod_row, 0, carom_decimal_clean(position, carom_editor_get_pixel(editor)),
            CAROM_PANE_VALUE_SET);
    show_reading(self, ANGLE, type == CAROM_HINGE, position * 180 / G_PI);
    show_reading(self, TRAVEL, type == CAROM_SLIDER, position);
    show_reading(self, LENGTH, carom_joint_has_two_ends(joint->object) && !sets_length, position);
    show_reading(self, FORCE, true, live ? joint->state.force : NAN);
    show_reading(self, TORQUE, type == CAROM_HINGE || type == CAROM_WELD,
                 live ? joint->state.torque : NAN);
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(carom_joint_readings_parent_class)->constructed(object);
    CaromJointReadings *self = CAROM_JOINT_READINGS(object);
    self->rod_row =
        carom_property_row_new(&carom_rod_length_parameter, _("rod"), carom_panel_get_editor(self));
    g_signal_connect_swapped(self->rod_row, "edited", G_CALLBACK(carom_panel_edit_property), self);
    gtk_widget_insert_after(GTK_WIDGET(self->rod_row), GTK_WIDGET(self), NULL);
}

static void carom_joint_readings_class_init(CaromJointReadingsClass *class)
{
    G_OBJECT_CLASS(class)->constructed = constructed;
    CAROM_PANEL_CLASS(class)->apply_edit = apply_edit;
}

static void carom_joint_readings_init(CaromJointReadings *self)
{
    carom_panel_set_spacing(self, CAROM_ROW_SPACING);
    for (int i = 0; i < READING_COUNT; i++) {
        self->readouts[i] = g_object_new(GTK_TYPE_INSCRIPTION, "xalign", 1.0, "hexpand", TRUE,
                                         "valign", GTK_ALIGN_CENTER, NULL);
        GtkWidget *unit = gtk_label_new(readings[i].unit);
        gtk_widget_add_css_class(unit, "pane-unit");
        GtkBox *readout = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
        gtk_widget_add_css_class(GTK_WIDGET(readout), "pane-readout");
        gtk_box_append(readout, GTK_WIDGET(self->readouts[i]));
        gtk_box_append(readout, unit);
        self->rows[i] =
            carom_row_new(_(readings[i].label), _(readings[i].help), GTK_WIDGET(readout));
        /* An inscription is always named by its text. */
        carom_pane_set_name(self->rows[i], "%s", _(readings[i].label));
        gtk_widget_set_parent(self->rows[i], GTK_WIDGET(self));
    }
}
