/* Lays an impact report out in a grid: two rows for each body, and a column for each number. */
#include "event-details.h"

#include "draw/quantity.h"

#include <glib/gi18n.h>

struct _CaromEventDetails {
    GtkGrid parent;
    char *table; /* For the clipboard, or NULL. */
};

G_DEFINE_FINAL_TYPE(CaromEventDetails, carom_event_details, GTK_TYPE_GRID)

enum { NAME, MOMENT, VX, VY, SPIN, PX, PY, ENERGY, COLUMN_COUNT };
#define DEGREES (180 / CAROM_PI)
#define ROW_COUNT (1 + 2 * CAROM_IMPACT_REPORT_BODIES)
/* A speed this much smaller than the event's energy could give the body is a rounding error. */
#define NOISE_SHARE 1e-9

static GtkWidget *get_cell(CaromEventDetails *self, int column, int row)
{
    return gtk_grid_get_child_at(GTK_GRID(self), column, row);
}

static void set_cell(CaromEventDetails *self, int column, int row, const char *text)
{
    gtk_label_set_text(GTK_LABEL(get_cell(self, column, row)), text);
}

/* Only a name may be cut short. */
static void add_cell(CaromEventDetails *self, int column, int row)
{
    GtkWidget *cell = g_object_new(GTK_TYPE_LABEL, "xalign", column < VX ? 0.0 : 1.0, "yalign", 1.0,
                                   "justify", GTK_JUSTIFY_RIGHT, "hexpand", TRUE, NULL);
    if (column == NAME)
        g_object_set(cell, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "width-chars", 16,
                     "max-width-chars", 16, NULL);
    else if (column >= VX && row > 0)
        gtk_label_set_width_chars(GTK_LABEL(cell), 7);
    gtk_widget_add_css_class(cell, row == 0 || column == MOMENT ? "dim"
                                   : column == NAME             ? "party"
                                                                : "figure");
    gtk_widget_set_margin_top(cell, row % 2 * 4);
    gtk_grid_attach(GTK_GRID(self), cell, column, row, 1, 1);
}

void carom_event_details_copy(CaromEventDetails *self)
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
    static const char *const headings[COLUMN_COUNT][2] = {
        [VX] = {N_("velocity x"), "m/s"},    [VY] = {N_("velocity y"), "m/s"},
        [SPIN] = {N_("spin"), "°/s"},        [PX] = {N_("momentum x"), "kg·m/s"},
        [PY] = {N_("momentum y"), "kg·m/s"}, [ENERGY] = {N_("energy"), "J"}};
    gtk_grid_set_column_spacing(GTK_GRID(self), 12);
    gtk_widget_add_css_class(GTK_WIDGET(self), "dock-table");
    for (int i = 0; i < ROW_COUNT * COLUMN_COUNT; i++)
        add_cell(self, i % COLUMN_COUNT, i / COLUMN_COUNT);
    for (int column = VX; column < COLUMN_COUNT; column++) {
        g_autofree char *text =
            g_strconcat(_(headings[column][0]), "\n", headings[column][1], NULL);
        set_cell(self, column, 0, text);
    }
    for (int row = 1; row < ROW_COUNT; row++)
        set_cell(self, MOMENT, row, row % 2 ? _("before") : _("after"));
}

static void set_number(CaromEventDetails *self, int column, int row, double value, double noise)
{
    char text[CAROM_QUANTITY_SIZE];
    set_cell(self, column, row,
             isnan(value)
                 ? ""
                 : carom_paint_format_quantity(fabs(value) > noise ? value : 0, NULL, text));
}

static void show_body(CaromEventDetails *self, int top, const CaromBodyReport *body, double energy)
{
    for (int i = 0; i < 2 * COLUMN_COUNT; i++)
        gtk_widget_set_visible(get_cell(self, i % COLUMN_COUNT, top + i / COLUMN_COUNT),
                               body->mass > 0);
    if (!(body->mass > 0))
        return;
    char text[CAROM_QUANTITY_SIZE];
    g_autofree char *id = carom_body_report_make_name(body);
    g_autofree char *heading =
        g_strconcat(id, " · ", carom_paint_format_quantity(body->mass, "kg", text), NULL);
    set_cell(self, NAME, top, heading);
    double speed = NOISE_SHARE * sqrt(2 * energy / body->mass), momentum = body->mass * speed;
    double spin = fmax(speed, NOISE_SHARE * fmax(fabs(body->spin[0]), fabs(body->spin[1])));
    for (int side = 0; side < 2; side++) {
        set_number(self, VX, top + side, body->velocity[side].x, speed);
        set_number(self, VY, top + side, body->velocity[side].y, speed);
        set_number(self, SPIN, top + side, body->spin[side] * DEGREES, spin * DEGREES);
        set_number(self, PX, top + side, body->momentum[side].x, momentum);
        set_number(self, PY, top + side, body->momentum[side].y, momentum);
        set_number(self, ENERGY, top + side, body->energy[side],
                   NOISE_SHARE * NOISE_SHARE * energy);
    }
}

void carom_event_details_show(CaromEventDetails *self, const CaromImpactReport *report)
{
    char time[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *moment =
        g_strdup_printf(_("at %s s"), g_ascii_formatd(time, sizeof time, "%.3f", report->time));
    set_cell(self, NAME, 0, moment);
    double energy = 0;
    for (int i = 0; i < CAROM_IMPACT_REPORT_BODIES; i++)
        energy = fmax(energy, fmax(report->bodies[i].energy[0], report->bodies[i].energy[1]));
    for (int i = 0; i < CAROM_IMPACT_REPORT_BODIES; i++)
        show_body(self, 1 + 2 * i, &report->bodies[i], energy);
    free(self->table);
    self->table = carom_impact_report_format(report);
}
