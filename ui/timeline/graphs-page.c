/* Keeps a card for each graph of the set. */
#include "graphs-page.h"

#include "graph-card.h"
#include "pane/pane.h"

#include <glib/gi18n.h>

#define CARD_SPACING 8

struct _CaromGraphsPage {
    CaromPanel parent;
    CaromGraphSet *graphs;
    GtkWidget *scroller, *cards, *empty_note, *save_suggested, *forget;
    GtkCheckButton *stops_at_playhead;
    size_t card_count;
    bool reveals_last; /* A graph was added, and its card has not been laid out yet. */
};

G_DEFINE_FINAL_TYPE(CaromGraphsPage, carom_graphs_page, CAROM_TYPE_PANEL)

static void match_cards(CaromGraphsPage *self)
{
    size_t count = carom_graph_set_get_count(self->graphs);
    bool is_suggested = carom_graph_set_is_suggested(self->graphs);
    self->reveals_last |= count == self->card_count + 1 && !is_suggested;
    for (; self->card_count > count; self->card_count--)
        gtk_box_remove(GTK_BOX(self->cards), gtk_widget_get_last_child(self->cards));
    for (; self->card_count < count; self->card_count++)
        gtk_box_append(GTK_BOX(self->cards), carom_graph_card_new(carom_panel_get_editor(self),
                                                                  self->graphs, self->card_count));
    gtk_widget_set_visible(self->scroller, count > 0);
    gtk_widget_set_visible(self->empty_note, count == 0);
    gtk_widget_set_visible(self->save_suggested, is_suggested);
    gtk_widget_set_visible(
        self->forget, carom_kept_runs_get_count(carom_graph_set_get_kept_runs(self->graphs)) > 0);
}

static void refresh(CaromPanel *panel, bool full)
{
    CaromGraphsPage *self = CAROM_GRAPHS_PAGE(panel);
    if (full) {
        carom_graph_set_update(self->graphs);
        match_cards(self);
    }
    bool stops = gtk_check_button_get_active(self->stops_at_playhead);
    for (GtkWidget *card = gtk_widget_get_first_child(self->cards); card;
         card = gtk_widget_get_next_sibling(card))
        carom_graph_card_refresh(CAROM_GRAPH_CARD(card), full, stops);
}

static void on_extent_changed(CaromGraphsPage *self, GParamSpec *spec, GtkAdjustment *adjustment)
{
    if (self->reveals_last)
        gtk_adjustment_set_value(adjustment, gtk_adjustment_get_upper(adjustment));
    self->reveals_last = false;
}

/* Its label gives way in a narrow window, so that the tools do not set the window's least width. */
static void append_tool(GtkBox *tools, GtkWidget *button)
{
    gtk_label_set_ellipsize(GTK_LABEL(gtk_widget_get_last_child(button)), PANGO_ELLIPSIZE_END);
    gtk_box_append(tools, button);
}

static GtkWidget *add_tool(GtkBox *tools, const char *label, const char *action, const char *help)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action,
                                     "tooltip-text", help, "focus-on-click", FALSE, NULL);
    append_tool(tools, button);
    return button;
}

static void add_tools(CaromGraphsPage *self, GtkBox *tools)
{
    self->save_suggested =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Save these with the scene"), "tooltip-text",
                     _("These graphs are suggestions, which follow the selection. Only saved "
                       "graphs go on the web page."),
                     "focus-on-click", FALSE, NULL);
    g_signal_connect_object(self->save_suggested, "clicked",
                            G_CALLBACK(carom_graph_set_save_suggestions), self->graphs,
                            G_CONNECT_SWAPPED);
    append_tool(tools, self->save_suggested);
    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Stop at the playhead"), "tooltip-text",
                     _("Hide what has not happened yet"), "focus-on-click", FALSE, NULL);
    self->stops_at_playhead = GTK_CHECK_BUTTON(check);
    append_tool(tools, check);
    self->forget = add_tool(tools, _("Forget runs"), "win.forget-runs",
                            _("Take the kept runs out of the graphs"));
    add_tool(tools, _("Keep run"), "win.keep-run",
             _("Keep this run in the graphs, to compare with later ones"));
    add_tool(tools, _("Add graph"), "win.add-graph",
             _("Graph the selection, or the whole scene if nothing is selected"));
}

static void carom_graphs_page_finalize(GObject *object)
{
    g_object_unref(CAROM_GRAPHS_PAGE(object)->graphs);
    G_OBJECT_CLASS(carom_graphs_page_parent_class)->finalize(object);
}

static void carom_graphs_page_class_init(CaromGraphsPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_graphs_page_finalize;
    CAROM_PANEL_CLASS(class)->refresh = refresh;
}

static void carom_graphs_page_init(CaromGraphsPage *self)
{
    self->cards = g_object_new(GTK_TYPE_BOX, "spacing", CARD_SPACING, NULL);
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", self->cards, "scroll-to-focus",
                                       TRUE, "hscroll-policy", GTK_SCROLL_NATURAL, NULL);
    self->scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "vscrollbar-policy",
                     GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "vexpand", TRUE, NULL);
    g_signal_connect_object(
        gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(self->scroller)), "notify::upper",
        G_CALLBACK(on_extent_changed), self, G_CONNECT_SWAPPED);
    self->empty_note = g_object_new(GTK_TYPE_LABEL, "label",
                                    _("Select a body, joint, wall or group, and press Add graph."),
                                    "wrap", TRUE, "vexpand", TRUE, "visible", FALSE, NULL);
    gtk_widget_add_css_class(self->empty_note, "pane-label");
    gtk_widget_set_parent(self->scroller, GTK_WIDGET(self));
    gtk_widget_set_parent(self->empty_note, GTK_WIDGET(self));
}

GtkWidget *carom_graphs_page_new(CaromEditor *editor, CaromGraphSet *graphs, GtkBox *tools)
{
    CaromGraphsPage *self = g_object_new(CAROM_TYPE_GRAPHS_PAGE, "editor", editor, NULL);
    self->graphs = g_object_ref(graphs);
    add_tools(self, tools);
    carom_panel_follow(self, graphs, "changed");
    carom_panel_follow(self, self->stops_at_playhead, "toggled");
    carom_panel_watch(self, carom_editor_get_playback(editor), "frame-changed");
    carom_panel_watch(self, carom_editor_get_playback(editor), "history-changed");
    return GTK_WIDGET(self);
}
