/* Starts and cancels a sweep, and shows its results as they come. */
#include "sweep-page.h"

#include "chart-area.h"
#include "draw/graph-plan.h"
#include "pane/pane.h"
#include "sweep-form.h"

#include <glib/gi18n.h>

#define FORM_WIDTH 330
#define TABLE_WIDTH 210
#define HEADING_CHARS 12

struct _CaromSweepPage {
    CaromPanel parent;
    CaromSweep *sweep; /* Or NULL. */
    CaromChartAxis x, y;
    int runs;
    size_t listed; /* Results in the table. */
    GtkWidget *form, *start, *progress, *status, *results, *hint, *table, *area, *tools;
    GtkLabel *headings[2];
};

G_DEFINE_FINAL_TYPE(CaromSweepPage, carom_sweep_page, CAROM_TYPE_PANEL)

static const CaromSweepResult *get_results(CaromSweepPage *self, size_t *count)
{
    *count = 0;
    return self->sweep ? carom_sweep_get_results(self->sweep, count) : NULL;
}

static bool is_running(CaromSweepPage *self)
{
    return self->sweep && carom_sweep_is_running(self->sweep);
}

static CaromChart *make_chart(CaromSweepPage *self)
{
    CaromChart *chart = carom_chart_new();
    chart->x = self->x;
    chart->y = self->y;
    g_autofree char *name = carom_chart_get_heading(self->y.title, self->y.unit);
    CaromCurve *curve = carom_chart_add_curve(chart, name, carom_graph_get_color(0));
    curve->style = CAROM_CURVE_DOTS;
    size_t count;
    const CaromSweepResult *results = get_results(self, &count);
    for (size_t i = 0; i < count; i++) {
        bool falls = results[0].value > results[count - 1].value;
        const CaromSweepResult *result = &results[falls ? count - 1 - i : i];
        carom_curve_add(curve, (CaromChartPoint){result->value, result->value, result->reading});
    }
    return chart;
}

static void add_cell(CaromSweepPage *self, int column, double value, double noise)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(text, sizeof text, "%.5g", fabs(value) > noise ? value : 0);
    GtkWidget *cell = g_object_new(GTK_TYPE_LABEL, "label", isnan(value) ? "–" : text, "xalign",
                                   1.0, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(cell, "figure");
    gtk_grid_attach(GTK_GRID(self->table), cell, column, (int)self->listed, 1, 1);
}

static char *describe(CaromSweepPage *self)
{
    size_t count, missing = 0;
    const CaromSweepResult *results = get_results(self, &count);
    for (size_t i = 0; i < count; i++)
        missing += isnan(results[i].reading) != 0;
    if (!self->sweep)
        return NULL;
    if (carom_sweep_get_error(self->sweep))
        return g_strdup_printf(_("Stopped: %s"), carom_sweep_get_error(self->sweep));
    if (is_running(self))
        return g_strdup_printf(_("Run %zu of %d"), count + 1, self->runs);
    if ((int)count < self->runs)
        return g_strdup_printf(_("Cancelled after %zu of %d runs"), count, self->runs);
    if (missing == 0)
        return g_strdup_printf(ngettext("%zu run done", "%zu runs done", count), count);
    return g_strdup_printf(ngettext("In %zu run the event did not come, or the object was gone",
                                    "In %zu runs the event did not come, or the object was gone",
                                    missing),
                           missing);
}

static void refresh(CaromPanel *panel, bool full)
{
    CaromSweepPage *self = CAROM_SWEEP_PAGE(panel);
    size_t count;
    const CaromSweepResult *results = get_results(self, &count);
    for (; self->listed < count; self->listed++) {
        add_cell(self, 0, results[self->listed].value, 0);
        add_cell(self, 1, results[self->listed].reading, self->y.noise);
    }
    carom_chart_area_set_chart(CAROM_CHART_AREA(self->area), make_chart(self));
    gtk_widget_set_visible(self->results, count > 0);
    gtk_widget_set_visible(self->hint, count == 0);
    gtk_widget_set_sensitive(self->tools, count > 0);
    gtk_button_set_label(GTK_BUTTON(self->start), is_running(self) ? _("Cancel") : _("Run sweep"));
    gtk_widget_set_visible(self->progress, is_running(self));
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress),
                                  (double)count / MAX(self->runs, 1));
    g_autofree char *status = describe(self);
    carom_note_set_text(CAROM_NOTE(self->status), status);
    carom_pane_set_class(self->status, "invalid",
                         self->sweep && carom_sweep_get_error(self->sweep));
}

static void forget(CaromSweepPage *self)
{
    g_clear_object(&self->sweep);
    for (; self->listed > 0; self->listed--)
        gtk_grid_remove_row(GTK_GRID(self->table), (int)self->listed - 1);
    carom_panel_queue_refresh(self);
}

static void start_or_cancel(CaromSweepPage *self)
{
    if (is_running(self)) {
        carom_sweep_cancel(self->sweep);
        return;
    }
    const CaromSweepSpec *spec =
        carom_sweep_form_read(CAROM_SWEEP_FORM(self->form), &self->x, &self->y);
    if (!spec)
        return;
    forget(self);
    self->runs = spec->runs;
    self->sweep = carom_sweep_new(carom_document_get_scene(carom_panel_get_document(self)), spec);
    carom_panel_follow(self, self->sweep, "changed");
    for (int i = 0; i < 2; i++) {
        const CaromChartAxis *axis = i ? &self->y : &self->x;
        g_autofree char *heading = carom_chart_get_heading(axis->title, axis->unit);
        gtk_label_set_text(self->headings[i], heading);
    }
}

static void save(CaromSweepPage *self, GtkWidget *button)
{
    carom_chart_area_save(CAROM_CHART_AREA(self->area), make_chart(self),
                          gtk_widget_get_name(button));
}

static void add_tools(CaromSweepPage *self)
{
    static const char *const formats[][2] = {
        {"csv", N_("Save as CSV…")}, {"png", N_("Save as PNG…")}, {"svg", N_("Save as SVG…")}};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _(formats[i][1]), "name",
                                         formats[i][0], "focus-on-click", FALSE, NULL);
        g_signal_connect_object(button, "clicked", G_CALLBACK(save), self, G_CONNECT_SWAPPED);
        gtk_box_append(GTK_BOX(self->tools), button);
    }
}

static GtkWidget *scroller_new(GtkWidget *child)
{
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", child, "scroll-to-focus", TRUE, NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
}

static GtkWidget *controls_new(CaromSweepPage *self)
{
    self->form = carom_sweep_form_new(carom_panel_get_editor(self));
    self->start = carom_pane_button_new(_("Run sweep"));
    g_signal_connect_swapped(self->start, "clicked", G_CALLBACK(start_or_cancel), self);
    self->progress = g_object_new(GTK_TYPE_PROGRESS_BAR, "visible", FALSE, NULL);
    carom_pane_set_name(self->progress, "%s", _("Sweep progress"));
    self->status = carom_note_new(NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, CAROM_ROW_SPACING);
    GtkWidget *parts[] = {self->form, self->start, self->progress, self->status};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(box), parts[i]);
    GtkWidget *scroller = scroller_new(box);
    g_object_set(scroller, "width-request", FORM_WIDTH, "hexpand", FALSE, NULL);
    gtk_widget_add_css_class(scroller, "sweep-controls");
    return scroller;
}

static GtkWidget *table_new(CaromSweepPage *self)
{
    GtkWidget *headings = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 8, NULL);
    for (int i = 0; i < 2; i++) {
        self->headings[i] =
            g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "yalign", 1.0, "justify", GTK_JUSTIFY_RIGHT,
                         "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 3, "ellipsize",
                         PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", HEADING_CHARS, NULL);
        gtk_widget_add_css_class(GTK_WIDGET(self->headings[i]), "dim");
        gtk_box_append(GTK_BOX(headings), GTK_WIDGET(self->headings[i]));
    }
    self->table =
        g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 8, NULL);
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  3, "width-request", TABLE_WIDTH, "hexpand", FALSE, NULL);
    GtkWidget *scroller = scroller_new(self->table);
    carom_pane_set_name(scroller, "%s", _("Sweep table"));
    gtk_box_append(GTK_BOX(box), headings);
    gtk_box_append(GTK_BOX(box), scroller);
    gtk_widget_add_css_class(box, "dock-table");
    return box;
}

static GtkWidget *results_new(CaromSweepPage *self)
{
    self->area = carom_chart_area_new(carom_panel_get_editor(self), false);
    carom_pane_set_name(self->area, "%s", _("Sweep graph"));
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(card, "graph-card");
    gtk_box_append(GTK_BOX(card), self->area);
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 8, "visible", FALSE, NULL);
    gtk_box_append(GTK_BOX(box), table_new(self));
    gtk_box_append(GTK_BOX(box), card);
    return box;
}

static void carom_sweep_page_dispose(GObject *object)
{
    g_clear_object(&CAROM_SWEEP_PAGE(object)->sweep);
    G_OBJECT_CLASS(carom_sweep_page_parent_class)->dispose(object);
}

static void carom_sweep_page_class_init(CaromSweepPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = carom_sweep_page_dispose;
    CAROM_PANEL_CLASS(class)->refresh = refresh;
}

static void carom_sweep_page_init(CaromSweepPage *self)
{
}

GtkWidget *carom_sweep_page_new(CaromEditor *editor, GtkBox *tools)
{
    CaromSweepPage *self = g_object_new(CAROM_TYPE_SWEEP_PAGE, "editor", editor, NULL);
    self->tools = GTK_WIDGET(tools);
    add_tools(self);
    self->results = results_new(self);
    self->hint = g_object_new(
        GTK_TYPE_LABEL, "label",
        _("A sweep runs the scene from its start once for each value, and plots what it reads."),
        "wrap", TRUE, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(self->hint, "pane-label");
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, "vexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(row), controls_new(self));
    gtk_box_append(GTK_BOX(row), self->results);
    gtk_box_append(GTK_BOX(row), self->hint);
    /* It scrolls sideways in a narrow window, which can then still shrink. */
    gtk_widget_set_parent(g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", row, "vscrollbar-policy",
                                       GTK_POLICY_NEVER, NULL),
                          GTK_WIDGET(self));
    g_signal_connect_object(carom_editor_get_document(editor), "replaced", G_CALLBACK(forget), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
