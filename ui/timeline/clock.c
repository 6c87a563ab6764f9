/* A field that follows the playback's time, and seeks to one that is typed. */
#include "clock.h"

#include "pane/expression.h"
#include "pane/field.h"
#include "pane/pane.h"
#include "pane/range.h"

#include <glib/gi18n.h>
#include <string.h>

#define WIDTH_CHARS 7
#define LATEST_TIME 1e6

#define CAROM_TYPE_CLOCK carom_clock_get_type()
G_DECLARE_FINAL_TYPE(CaromClock, carom_clock, CAROM, CLOCK, GtkBox)

struct _CaromClock {
    GtkBox parent;
    CaromEditor *editor;
    CaromField *field;
};

G_DEFINE_FINAL_TYPE(CaromClock, carom_clock, GTK_TYPE_BOX)

char *carom_clock_parse(const char *text, double *seconds)
{
    text += strspn(text, " ");
    size_t digits = strspn(text, "0123456789");
    bool has_minutes = digits > 0 && text[digits] == ':';
    double time = 0;
    char *error = carom_expression_evaluate_in(has_minutes ? text + digits + 1 : text, "s", &time);
    if (has_minutes)
        time += 60 * g_ascii_strtod(text, NULL);
    if (!error)
        error = carom_range_check(&(CaromRange){.max = LATEST_TIME}, time);
    if (!error)
        *seconds = time;
    return error;
}

static void show_time(CaromClock *self)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    double time = carom_editor_get_frame(self->editor)->time;
    g_ascii_formatd(digits, sizeof digits, time < 1000 ? "%.3f" : "%.1f", time);
    carom_field_show(self->field, digits, NULL, false);
    carom_pane_set_name(self->field, "%s s", digits);
}

static char *on_commit(CaromClock *self, const char *text)
{
    double time = 0;
    char *error = carom_clock_parse(text, &time);
    if (error) {
        carom_editor_say(self->editor, "%s", error);
        return error;
    }
    CaromPlayback *playback = carom_editor_get_playback(self->editor);
    carom_playback_set_playing(playback, false);
    carom_playback_seek(playback, time);
    return NULL;
}

static void finalize(GObject *object)
{
    g_object_unref(CAROM_CLOCK(object)->editor);
    G_OBJECT_CLASS(carom_clock_parent_class)->finalize(object);
}

static void carom_clock_class_init(CaromClockClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void carom_clock_init(CaromClock *self)
{
    self->field = g_object_new(CAROM_TYPE_FIELD, "accessible-name", _("Time"), NULL);
    carom_field_set_unit(self->field, "s");
    g_object_set(carom_field_get_input(self->field), "width-chars", WIDTH_CHARS, "max-width-chars",
                 WIDTH_CHARS, NULL);
    g_signal_connect_swapped(self->field, "commit", G_CALLBACK(on_commit), self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->field));
    gtk_widget_add_css_class(GTK_WIDGET(self), "pane");
    gtk_widget_add_css_class(GTK_WIDGET(self), "clock");
}

GtkWidget *carom_clock_new(CaromEditor *editor)
{
    CaromClock *self = g_object_new(CAROM_TYPE_CLOCK, "hexpand", FALSE, "valign", GTK_ALIGN_CENTER,
                                    "tooltip-text", _("Type a time to go to it"), NULL);
    self->editor = g_object_ref(editor);
    g_signal_connect_object(carom_editor_get_playback(editor), "frame-changed",
                            G_CALLBACK(show_time), self, G_CONNECT_SWAPPED);
    show_time(self);
    return GTK_WIDGET(self);
}
