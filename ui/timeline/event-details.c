#include "event-details.h"

#include "draw/paint.h"
#include "pane/pane.h"

#define TABLE_KEY "carom-ledger-table"

/* Each account is a block of these lines. */
enum { HEADING, VELOCITY, MOMENTUM, ENERGY, BLOCK_LINES };
enum { NAME, BEFORE, AFTER, COLUMN_COUNT };
#define FIRST_BLOCK_ROW 1
#define BUTTON_ROW (FIRST_BLOCK_ROW + CAROM_IMPACT_REPORT_ACCOUNTS * BLOCK_LINES)
/* A component this much smaller than its vector is rounding. */
#define NOISE_SHARE 1e-12

static GtkWidget *get_cell(GtkWidget *details, int column, int row)
{
    return gtk_grid_get_child_at(GTK_GRID(details), column, row);
}

static void set_cell(GtkWidget *details, int column, int row, const char *text)
{
    gtk_inscription_set_text(GTK_INSCRIPTION(get_cell(details, column, row)), text);
}

static void add_cell(GtkWidget *details, int column, int row, int span, const char *style)
{
    GtkWidget *cell = g_object_new(GTK_TYPE_INSCRIPTION, "xalign", column == NAME ? 0.0 : 1.0,
                                   "hexpand", column != NAME, "min-chars", 10, "text-overflow",
                                   GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(cell, style);
    gtk_grid_attach(GTK_GRID(details), cell, column, row, span, 1);
}

static void copy(GtkWidget *details)
{
    const char *table = g_object_get_data(G_OBJECT(details), TABLE_KEY);
    if (table)
        gdk_clipboard_set_text(gtk_widget_get_clipboard(details), table);
}

GtkWidget *carom_event_details_new(void)
{
    static const char *const names[] = {NULL, "v m/s", "p kg·m/s", "energy J"};
    GtkWidget *details = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "visible", FALSE, NULL);
    gtk_widget_add_css_class(details, "event-details");
    for (int column = 0; column < COLUMN_COUNT; column++)
        add_cell(details, column, 0, 1, "dim");
    set_cell(details, BEFORE, 0, "before");
    set_cell(details, AFTER, 0, "after");
    for (int i = 0; i < CAROM_IMPACT_REPORT_ACCOUNTS * BLOCK_LINES; i++) {
        int line = i % BLOCK_LINES, row = FIRST_BLOCK_ROW + i;
        if (line == HEADING) {
            add_cell(details, NAME, row, COLUMN_COUNT, "party");
            continue;
        }
        for (int column = 0; column < COLUMN_COUNT; column++)
            add_cell(details, column, row, 1, column == NAME ? "dim" : "figure");
        set_cell(details, NAME, row, names[line]);
    }
    GtkWidget *button = carom_pane_button_new("Copy these numbers");
    gtk_widget_set_tooltip_text(button, "As a table with every digit, to paste into a spreadsheet");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(copy), details);
    gtk_grid_attach(GTK_GRID(details), button, NAME, BUTTON_ROW, COLUMN_COUNT, 1);
    return details;
}

static void set_vector(GtkWidget *details, int column, int row, CaromVec value, double noise)
{
    char x[CAROM_QUANTITY_SIZE], y[CAROM_QUANTITY_SIZE];
    g_autofree char *text = g_strconcat(
        carom_paint_format_quantity(fabs(value.x) > noise ? value.x : 0, NULL, x), ", ",
        carom_paint_format_quantity(fabs(value.y) > noise ? value.y : 0, NULL, y), NULL);
    set_cell(details, column, row, text);
}

static void show_block(GtkWidget *details, int block, const CaromAccount *account, double noise)
{
    int top = FIRST_BLOCK_ROW + block * BLOCK_LINES;
    for (int i = 0; i < BLOCK_LINES * COLUMN_COUNT; i++)
        gtk_widget_set_visible(get_cell(details, i % COLUMN_COUNT, top + i / COLUMN_COUNT),
                               account->mass > 0);
    if (!(account->mass > 0))
        return;
    char text[CAROM_QUANTITY_SIZE];
    g_autofree char *heading = g_strconcat(
        account->name, " · ", carom_paint_format_quantity(account->mass, "kg", text), NULL);
    set_cell(details, NAME, top + HEADING, heading);
    for (int side = 0; side < 2; side++) {
        set_vector(details, BEFORE + side, top + VELOCITY, account->velocity[side],
                   noise / account->mass);
        set_vector(details, BEFORE + side, top + MOMENTUM, account->momentum[side], noise);
        set_cell(details, BEFORE + side, top + ENERGY,
                 carom_paint_format_quantity(account->energy[side], NULL, text));
    }
}

void carom_event_details_show(GtkWidget *details, const CaromImpactReport *ledger)
{
    char time[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *moment =
        g_strconcat(g_ascii_formatd(time, sizeof time, "%.3f", ledger->time), " s", NULL);
    set_cell(details, NAME, 0, moment);
    double noise = NOISE_SHARE * (vec_length(ledger->accounts[0].momentum[0]) +
                                  vec_length(ledger->accounts[1].momentum[0]));
    for (int i = 0; i < CAROM_IMPACT_REPORT_ACCOUNTS; i++)
        show_block(details, i, &ledger->accounts[i], noise);
    g_object_set_data_full(G_OBJECT(details), TABLE_KEY, carom_impact_report_format(ledger), free);
}
