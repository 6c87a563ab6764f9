/* Read-only rows for what a joint measures; each type of joint shows those that it has. */
#include "joint-readings.h"

#include "pane/pane.h"
#include "pane/row.h"

#include <glib/gi18n.h>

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
    GtkWidget *rows[READING_COUNT];
    GtkInscription *readouts[READING_COUNT];
};

G_DEFINE_FINAL_TYPE(CaromJointReadings, carom_joint_readings, CAROM_TYPE_PANEL)

static void show_reading(CaromJointReadings *self, int index, bool shown, double number)
{
    char text[CAROM_RANGE_TEXT_SIZE];
    gtk_widget_set_visible(self->rows[index], shown);
    if (shown)
        gtk_inscription_set_text(self->readouts[index],
                                 carom_range_format(&(CaromRange){0}, number, WIDTH_CHARS, text));
}

void carom_joint_readings_show(CaromJointReadings *self, CaromKey key)
{
    CaromEditor *editor = carom_panel_get_editor(self);
    const CaromFrameJoint *joint = carom_frame_find_joint(carom_editor_get_frame(editor), key);
    gtk_widget_set_visible(GTK_WIDGET(self), joint != NULL);
    if (!joint)
        return;
    CaromJointKind type = carom_joint_get_type(joint->object);
    double position = fabs(joint->state.position) < SMALLEST_POSITION ? 0 : joint->state.position;
    bool live = carom_editor_is_live(editor); /* Until then no force has been worked out. */
    show_reading(self, ANGLE, type == CAROM_HINGE, position * 180 / G_PI);
    show_reading(self, TRAVEL, type == CAROM_SLIDER, position);
    show_reading(self, LENGTH, carom_joint_has_two_ends(joint->object), position);
    show_reading(self, FORCE, live, joint->state.force);
    show_reading(self, TORQUE, live && (type == CAROM_HINGE || type == CAROM_WELD),
                 joint->state.torque);
}

static void carom_joint_readings_class_init(CaromJointReadingsClass *class)
{
}

static void carom_joint_readings_init(CaromJointReadings *self)
{
    carom_panel_set_spacing(self, CAROM_ROW_SPACING);
    for (int i = 0; i < READING_COUNT; i++) {
        GtkWidget *readout = g_object_new(GTK_TYPE_INSCRIPTION, "xalign", 1.0, NULL);
        gtk_widget_add_css_class(readout, "pane-readout");
        g_autofree char *label = g_strjoin(" ", _(readings[i].label), readings[i].unit, NULL);
        self->readouts[i] = GTK_INSCRIPTION(readout);
        self->rows[i] = carom_row_new(label, _(readings[i].help), readout);
        /* An inscription is always named by its text. */
        carom_pane_set_name(self->rows[i], "%s", _(readings[i].label));
        gtk_widget_set_parent(self->rows[i], GTK_WIDGET(self));
    }
}
