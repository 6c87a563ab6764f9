/* Lays an impact report out in a grid. */
#include "event-details.h"

#include "draw/paint.h"
#include "pane/pane.h"

#include <glib/gi18n.h>

struct _CaromEventDetails {
    GtkGrid parent;
    char *table; /* For the clipboard, or NULL. */
};

G_DEFINE_FINAL_TYPE(CaromEventDetails, carom_event_details, GTK_TYPE_GRID)

/* Each body is a block of these lines. */
enum { HEADING, VELOCITY, MOMENTUM, ENERGY, BLOCK_LINES };
enum { NAME, BEFORE, AFTER, COLUMN_COUNT };
#define FIRST_BLOCK_ROW 1
#define BUTTON_ROW (FIRST_BLOCK_ROW + CAROM_IMPACT_REPORT_BODIES * BLOCK_LINES)
/* A component this much smaller than its vector is a rounding error. */
#define NOISE_SHARE 1e-12

static GtkWidget *get_cell(CaromEventDetails *self, int column, int row)
{
    return gtk_grid_get_child_at(GTK_GRID(self), column, row);
}

static void set_cell(CaromEventDetails *self, int column, int row, const char *text)
{
    gtk_inscription_set_text(GTK_INSCRIPTION(get_cell(self, column, row)), text);
}

static void add_cell(CaromEventDetails *self, int column, int row, int span, const char *style)
{
    GtkWidget *cell = g_object_new(GTK_TYPE_INSCRIPTION, "xalign", column == NAME ? 0.0 : 1.0,
                                   "hexpand", column != NAME, "min-chars", 10, "text-overflow",
                                   GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(cell, style);
    gtk_grid_attach(GTK_GRID(self), cell, column, row, span, 1);
}

static void copy(CaromEventDetails *self)
{
    if (self->table)
        gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), self->table);
}

static void carom_event_details_finalize(GObject *object)
{
    free(CAROM_EVENT_DETAILS(object)->table);
    G_OBJECT_CLASS(carom_event_details_parent_class)->finalize(object);
}

static void carom_event_details_class_init(CaromEventDetailsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_event_details_finalize;
}

static void carom_event_details_init(CaromEventDetails *self)
{
    static const char *const names[] = {NULL, N_("v m/s"), N_("p kg·m/s"), N_("energy J")};
    gtk_grid_set_row_spacing(GTK_GRID(self), 2);
    gtk_widget_add_css_class(GTK_WIDGET(self), "event-details");
    for (int column = 0; column < COLUMN_COUNT; column++)
        add_cell(self, column, 0, 1, "dim");
    set_cell(self, BEFORE, 0, _("before"));
    set_cell(self, AFTER, 0, _("after"));
    for (int i = 0; i < CAROM_IMPACT_REPORT_BODIES * BLOCK_LINES; i++) {
        int line = i % BLOCK_LINES, row = FIRST_BLOCK_ROW + i;
        if (line == HEADING) {
            add_cell(self, NAME, row, COLUMN_COUNT, "party");
            continue;
        }
        for (int column = 0; column < COLUMN_COUNT; column++)
            add_cell(self, column, row, 1, column == NAME ? "dim" : "figure");
        set_cell(self, NAME, row, _(names[line]));
    }
    GtkWidget *button = carom_pane_button_new(_("Copy these numbers"));
    gtk_widget_set_tooltip_text(button,
                                _("As a table with every digit, to paste into a spreadsheet"));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(copy), self);
    gtk_grid_attach(GTK_GRID(self), button, NAME, BUTTON_ROW, COLUMN_COUNT, 1);
}

static void set_vector(CaromEventDetails *self, int column, int row, CaromVec value, double noise)
{
    char x[CAROM_QUANTITY_SIZE], y[CAROM_QUANTITY_SIZE];
    g_autofree char *text = g_strconcat(
        carom_paint_format_quantity(fabs(value.x) > noise ? value.x : 0, NULL, x), ", ",
        carom_paint_format_quantity(fabs(value.y) > noise ? value.y : 0, NULL, y), NULL);
    set_cell(self, column, row, text);
}

static void show_block(CaromEventDetails *self, int block, const CaromBodyReport *body,
                       double noise)
{
    int top = FIRST_BLOCK_ROW + block * BLOCK_LINES;
    for (int i = 0; i < BLOCK_LINES * COLUMN_COUNT; i++)
        gtk_widget_set_visible(get_cell(self, i % COLUMN_COUNT, top + i / COLUMN_COUNT),
                               body->mass > 0);
    if (!(body->mass > 0))
        return;
    char text[CAROM_QUANTITY_SIZE];
    g_autofree char *id = carom_body_report_make_name(body);
    g_autofree char *heading =
        g_strconcat(id, " · ", carom_paint_format_quantity(body->mass, "kg", text), NULL);
    set_cell(self, NAME, top + HEADING, heading);
    for (int side = 0; side < 2; side++) {
        set_vector(self, BEFORE + side, top + VELOCITY, body->velocity[side], noise / body->mass);
        set_vector(self, BEFORE + side, top + MOMENTUM, body->momentum[side], noise);
        set_cell(self, BEFORE + side, top + ENERGY,
                 carom_paint_format_quantity(body->energy[side], NULL, text));
    }
}

void carom_event_details_show(CaromEventDetails *self, const CaromImpactReport *report)
{
    char time[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *moment =
        g_strconcat(g_ascii_formatd(time, sizeof time, "%.3f", report->time), " s", NULL);
    set_cell(self, NAME, 0, moment);
    double noise = NOISE_SHARE * (vec_length(report->bodies[0].momentum[0]) +
                                  vec_length(report->bodies[1].momentum[0]));
    for (int i = 0; i < CAROM_IMPACT_REPORT_BODIES; i++)
        show_block(self, i, &report->bodies[i], noise);
    free(self->table);
    self->table = carom_impact_report_format(report);
}
