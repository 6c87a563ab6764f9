/* A graph's heading, menu and chart. */
#include "graph-card.h"

#include "chart-area.h"
#include "pane/pane.h"
#include "picker.h"

#include <glib/gi18n.h>

#define LEAST_WIDTH 280

struct _CaromGraphCard {
    GtkBox parent;
    CaromEditor *editor;
    CaromGraphSet *graphs;
    size_t index;
    CaromGraphSpec spec;
    bool stops_at_playhead;
    GtkWidget *quantity, *against_label, *against, *area;
    GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE(CaromGraphCard, carom_graph_card, GTK_TYPE_BOX)

static const CaromObject *get_object(CaromGraphCard *self, const CaromSubject *subject)
{
    return carom_subject_get_object(
        subject, carom_document_get_scene(carom_editor_get_document(self->editor)));
}

/* An x axis that measured the same object goes along, if it can. */
static void on_quantity_picked(CaromGraphCard *self, guint key, const void *choice)
{
    CaromGraphSpec spec = self->spec;
    bool is_shared = carom_subject_equal(&spec.x.of, &spec.y.of);
    spec.y = (CaromProbe){carom_picker_get_quantity(choice), carom_subject_of(key)};
    if (is_shared && carom_quantity_applies(spec.x.quantity, get_object(self, &spec.y.of)))
        spec.x.of = spec.y.of;
    carom_graph_set_change(self->graphs, self->index, &spec);
}

static void on_against_picked(CaromGraphCard *self, guint key, const void *choice)
{
    CaromGraphSpec spec = self->spec;
    spec.x = (CaromProbe){carom_picker_get_quantity(choice), carom_subject_of(key)};
    if (spec.x.quantity == CAROM_QUANTITY_TIME && self->spec.x.quantity == CAROM_QUANTITY_TIME)
        return;
    const CaromObject *object = get_object(self, &spec.y.of);
    if (spec.x.quantity != CAROM_QUANTITY_TIME && key == CAROM_NO_KEY && object &&
        carom_quantity_applies(spec.x.quantity, object))
        carom_editor_say(self->editor,
                         _("%s has that quantity too: choose it, another object or a group"),
                         object->id);
    else
        carom_graph_set_change(self->graphs, self->index, &spec);
}

static void change_span(GSimpleAction *action, GVariant *seconds, gpointer data)
{
    CaromGraphCard *self = data;
    CaromGraphSpec spec = self->spec;
    spec.span = g_variant_get_double(seconds);
    carom_graph_set_change(self->graphs, self->index, &spec);
}

static void change_average(GSimpleAction *action, GVariant *seconds, gpointer data)
{
    CaromGraphCard *self = data;
    CaromGraphSpec spec = self->spec;
    spec.average = g_variant_get_double(seconds);
    carom_graph_set_change(self->graphs, self->index, &spec);
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    CaromGraphCard *self = data;
    const char *extension = g_variant_get_string(parameter, NULL);
    CaromChart *chart = carom_graph_set_plot(self->graphs, self->index, self->stops_at_playhead,
                                             g_str_equal(extension, "csv"));
    carom_chart_area_save(CAROM_CHART_AREA(self->area), chart, extension);
}

static void close_graph(CaromGraphCard *self)
{
    carom_graph_set_remove(self->graphs, self->index);
}

static void seek(CaromGraphCard *self, double time)
{
    if (self->spec.y.quantity != CAROM_QUANTITY_SPEEDS)
        carom_playback_seek(carom_editor_get_playback(self->editor), time);
}

static void add_duration(GMenu *menu, const char *action, double seconds, const char *label)
{
    char text[CAROM_QUANTITY_SIZE];
    g_autoptr(GMenuItem) item =
        g_menu_item_new(label ? label : carom_quantity_format_round(seconds, "s", text), NULL);
    g_menu_item_set_action_and_target(item, action, "d", seconds);
    g_menu_append_item(menu, item);
}

static void fill_menu(GtkMenuButton *button, gpointer data)
{
    static const double spans[] = {1, 2, 5, 10, 30, 60}, averages[] = {0.1, 0.5, 2, 10};
    if (gtk_menu_button_get_menu_model(button))
        return;
    g_autoptr(GMenu) menu = g_menu_new(), span = g_menu_new(), average = g_menu_new();
    g_autoptr(GMenu) files = g_menu_new();
    for (size_t i = 0; i < G_N_ELEMENTS(spans); i++)
        add_duration(span, "graph.span", spans[i], NULL);
    add_duration(span, "graph.span", CAROM_WHOLE_RUN, _("Whole Run"));
    add_duration(average, "graph.average", CAROM_AVERAGE_AUTO, _("Automatic"));
    add_duration(average, "graph.average", 0, _("No Average"));
    for (size_t i = 0; i < G_N_ELEMENTS(averages); i++)
        add_duration(average, "graph.average", averages[i], NULL);
    g_menu_append_submenu(menu, _("Time Shown"), G_MENU_MODEL(span));
    g_menu_append_submenu(menu, _("Average Over"), G_MENU_MODEL(average));
    g_menu_append(files, _("Save as CSV…"), "graph.save::csv");
    g_menu_append(files, _("Save as PNG…"), "graph.save::png");
    g_menu_append(files, _("Save as SVG…"), "graph.save::svg");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(files));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static GtkWidget *picker_new(CaromGraphCard *self, const CaromPickerSource *source,
                             const char *name, GCallback picked)
{
    GtkWidget *picker = carom_picker_new(self->editor, source, name);
    g_signal_connect_swapped(picker, "picked", picked, self);
    return picker;
}

static GtkWidget *heading_new(CaromGraphCard *self)
{
    size_t number = self->index + 1;
    g_autofree char *quantity = g_strdup_printf(_("Quantity of graph %zu"), number);
    g_autofree char *against = g_strdup_printf(_("X axis of graph %zu"), number);
    self->quantity =
        picker_new(self, &carom_picker_quantities, quantity, G_CALLBACK(on_quantity_picked));
    self->against = picker_new(self, &carom_picker_numbers, against, G_CALLBACK(on_against_picked));
    /* Translators: between two quantities, as in "speed against time". */
    self->against_label = gtk_label_new(_("against"));
    gtk_widget_add_css_class(self->against_label, "pane-label");

    GtkWidget *menu = g_object_new(
        GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "focus-on-click", FALSE, "hexpand",
        TRUE, "halign", GTK_ALIGN_END, "tooltip-text", _("Time shown, averaging and saving"), NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(menu), fill_menu, NULL, NULL);
    carom_pane_set_name(menu, _("Menu of graph %zu"), number);
    GtkWidget *close =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "focus-on-click", FALSE,
                     "tooltip-text", _("Close graph"), NULL);
    carom_pane_set_name(close, _("Close graph %zu"), number);
    g_signal_connect_swapped(close, "clicked", G_CALLBACK(close_graph), self);

    GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *parts[] = {self->quantity, self->against_label, self->against, menu, close};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(heading), parts[i]);
    gtk_widget_add_css_class(heading, "heading-row");
    return heading;
}

static void set_duration(CaromGraphCard *self, const char *name, double seconds, bool applies)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->actions), name);
    g_simple_action_set_state(G_SIMPLE_ACTION(action), g_variant_new_double(seconds));
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), applies);
}

static void show_probe(GtkWidget *picker, const CaromProbe *probe, const char *text)
{
    carom_picker_show(CAROM_PICKER(picker), probe->of.keys[1] ? CAROM_NO_KEY : probe->of.keys[0],
                      carom_quantity_get_info(probe->quantity), text);
}

static void show_heading(CaromGraphCard *self)
{
    const CaromGraphPlan *plan = carom_graph_set_get_plan(self->graphs, self->index);
    const CaromGraphSpec *spec = &plan->spec;
    self->spec = *spec;
    /* The legend of a single curve names its object. */
    const char *name = plan->curve_count == 1 ? _(carom_quantity_get_info(spec->y.quantity)->label)
                                              : plan->y.title;
    g_autofree char *heading = carom_chart_get_heading(name, plan->y.unit);
    g_autofree char *title = carom_pane_capitalise(heading);
    show_probe(self->quantity, &spec->y, title);
    bool is_shared = carom_subject_equal(&spec->x.of, &spec->y.of);
    show_probe(self->against, &spec->x,
               is_shared ? _(carom_quantity_get_info(spec->x.quantity)->label) : plan->x.title);
    bool is_of_run = spec->y.quantity != CAROM_QUANTITY_SPEEDS;
    gtk_widget_set_visible(self->against_label, is_of_run);
    gtk_widget_set_visible(self->against, is_of_run);
    set_duration(self, "span", spec->span, is_of_run);
    set_duration(self, "average", spec->average, is_of_run);
}

void carom_graph_card_refresh(CaromGraphCard *self, bool full, bool stops_at_playhead)
{
    self->stops_at_playhead = stops_at_playhead;
    if (full)
        show_heading(self);
    carom_chart_area_set_chart(
        CAROM_CHART_AREA(self->area),
        carom_graph_set_plot(self->graphs, self->index, stops_at_playhead, false));
}

static void carom_graph_card_finalize(GObject *object)
{
    CaromGraphCard *self = CAROM_GRAPH_CARD(object);
    g_object_unref(self->actions);
    g_object_unref(self->graphs);
    G_OBJECT_CLASS(carom_graph_card_parent_class)->finalize(object);
}

static void carom_graph_card_class_init(CaromGraphCardClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_graph_card_finalize;
}

static void carom_graph_card_init(CaromGraphCard *self)
{
    static const GActionEntry entries[] = {
        {"span", .parameter_type = "d", .state = "0.0", .change_state = change_span},
        {"average", .parameter_type = "d", .state = "0.0", .change_state = change_average},
        {"save", save, .parameter_type = "s"},
    };
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "graph", G_ACTION_GROUP(self->actions));
    gtk_widget_add_css_class(GTK_WIDGET(self), "graph-card");
}

GtkWidget *carom_graph_card_new(CaromEditor *editor, CaromGraphSet *graphs, size_t index)
{
    CaromGraphCard *self =
        g_object_new(CAROM_TYPE_GRAPH_CARD, "orientation", GTK_ORIENTATION_VERTICAL,
                     "width-request", LEAST_WIDTH, NULL);
    self->editor = editor; /* The set holds it. */
    self->graphs = g_object_ref(graphs);
    self->index = index;
    self->area = carom_chart_area_new(editor, false);
    carom_pane_set_name(self->area, _("Graph %zu"), index + 1);
    g_signal_connect_swapped(self->area, "picked", G_CALLBACK(seek), self);
    gtk_box_append(GTK_BOX(self), heading_new(self));
    gtk_box_append(GTK_BOX(self), self->area);
    return GTK_WIDGET(self);
}
