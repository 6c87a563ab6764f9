#include "event-details.h"

#include "draw/paint.h"
#include "run/frame.h"

/* Each block has a heading, then velocity, momentum and energy. The last is the sum of the two. */
enum { HEADING, VELOCITY, MOMENTUM, ENERGY, BLOCK_LINES };
enum { BLOCK_A, BLOCK_B, BLOCK_SUM, BLOCK_COUNT };
enum { NAME, BEFORE, AFTER, COLUMN_COUNT };
#define FIRST_BLOCK_ROW 1
/* A component this much smaller than its vector is rounding. */
#define NOISE_SHARE 1e-12

typedef struct {
    double mass;
    CaromVec momentum[2]; /* Before and after. */
    double energy[2];
} Account;

static const char *get_name(const CaromScene *scene, CaromKey key)
{
    const CaromObject *object = carom_scene_find(scene, key);
    return object ? object->id : "(absent now)";
}

char *carom_event_describe(const CaromEvent *event, const CaromScene *scene)
{
    const char *a = get_name(scene, event->a.tag), *b = get_name(scene, event->b.tag);
    switch (event->kind) {
    case CAROM_EVENT_ENTER:
        return g_strjoin(" ", b, "enters", a, NULL);
    case CAROM_EVENT_LEAVE:
        return g_strjoin(" ", b, "leaves", a, NULL);
    case CAROM_EVENT_REMOVE:
        return g_strjoin(" ", a, "takes", b, NULL);
    default:
        return g_strjoin(" ", a, "hits", b, NULL);
    }
}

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

GtkWidget *carom_event_details_new(void)
{
    static const char *const names[] = {NULL, "v m/s", "p kg·m/s", "energy J"};
    GtkWidget *details = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "visible", FALSE, NULL);
    gtk_widget_add_css_class(details, "event-details");
    for (int column = 0; column < COLUMN_COUNT; column++)
        add_cell(details, column, 0, 1, "dim");
    set_cell(details, BEFORE, 0, "before");
    set_cell(details, AFTER, 0, "after");
    for (int i = 0; i < BLOCK_COUNT * BLOCK_LINES; i++) {
        int line = i % BLOCK_LINES, row = FIRST_BLOCK_ROW + i;
        if (line == HEADING) {
            add_cell(details, NAME, row, COLUMN_COUNT, "party");
            continue;
        }
        for (int column = 0; column < COLUMN_COUNT; column++)
            add_cell(details, column, row, 1, column == NAME ? "dim" : "figure");
        set_cell(details, NAME, row, names[line]);
    }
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

static void show_block(GtkWidget *details, int block, const char *name, const Account *account,
                       double noise)
{
    int top = FIRST_BLOCK_ROW + block * BLOCK_LINES;
    for (int i = 0; i < BLOCK_LINES * COLUMN_COUNT; i++)
        gtk_widget_set_visible(get_cell(details, i % COLUMN_COUNT, top + i / COLUMN_COUNT),
                               account->mass > 0);
    if (!(account->mass > 0))
        return;
    char text[CAROM_QUANTITY_SIZE];
    g_autofree char *heading =
        g_strconcat(name, " · ", carom_paint_format_quantity(account->mass, "kg", text), NULL);
    set_cell(details, NAME, top + HEADING, heading);
    for (int side = 0; side < 2; side++) {
        CaromVec momentum = account->momentum[side];
        set_vector(details, BEFORE + side, top + VELOCITY, vec_scale(momentum, 1 / account->mass),
                   noise / account->mass);
        set_vector(details, BEFORE + side, top + MOMENTUM, momentum, noise);
        set_cell(details, BEFORE + side, top + ENERGY,
                 carom_paint_format_quantity(account->energy[side], NULL, text));
    }
}

static Account get_account(const CaromParty *party, const CaromScene *scene)
{
    const CaromObject *object = carom_scene_find(scene, party->tag);
    double mass = party->mass, radius = object ? object->radius : 0;
    return (Account){
        mass,
        {vec_scale(party->velocity_before, mass), vec_scale(party->velocity_after, mass)},
        {carom_kinetic_energy(mass, radius, party->velocity_before, party->spin_before),
         carom_kinetic_energy(mass, radius, party->velocity_after, party->spin_after)},
    };
}

void carom_event_details_show(GtkWidget *details, const CaromEvent *event, const CaromScene *scene)
{
    gtk_widget_set_visible(details, event != NULL);
    if (!event)
        return;
    Account a = get_account(&event->a, scene), b = get_account(&event->b, scene);
    Account sum = {
        a.mass > 0 && b.mass > 0 ? a.mass + b.mass : 0,
        {vec_add(a.momentum[0], b.momentum[0]), vec_add(a.momentum[1], b.momentum[1])},
        {a.energy[0] + b.energy[0], a.energy[1] + b.energy[1]},
    };
    double noise = NOISE_SHARE * (vec_length(a.momentum[0]) + vec_length(b.momentum[0]));
    char time[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *moment =
        g_strconcat(g_ascii_formatd(time, sizeof time, "%.3f", event->time), " s", NULL);
    set_cell(details, NAME, 0, moment);
    show_block(details, BLOCK_A, get_name(scene, event->a.tag), &a, noise);
    show_block(details, BLOCK_B, get_name(scene, event->b.tag), &b, noise);
    show_block(details, BLOCK_SUM, "together", &sum, noise);
}
