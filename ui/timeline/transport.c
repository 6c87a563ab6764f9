/* The playback buttons, the clock and the speed menu. */
#include "transport.h"

#include "clock.h"
#include "draw/paint.h"
#include "scrubber.h"
#include "widgets/dialogs.h"

#include <glib/gi18n.h>

#define ICON_SIZE 20

#define CAROM_TYPE_TRANSPORT carom_transport_get_type()
G_DECLARE_FINAL_TYPE(CaromTransport, carom_transport, CAROM, TRANSPORT, GtkBox)

struct _CaromTransport {
    GtkBox parent;
    CaromPlayback *playback;
    GtkWidget *play, *note, *speed;
    GSimpleAction *speed_action;
    guint tick_callback;
};

G_DEFINE_FINAL_TYPE(CaromTransport, carom_transport, GTK_TYPE_BOX)

typedef enum { ICON_RESET, ICON_BACK, ICON_FORWARD, ICON_PLAY, ICON_PAUSE } Icon;

static void trace_chevron(cairo_t *cr, double base, double tip, double half_height)
{
    cairo_move_to(cr, base, -half_height);
    cairo_line_to(cr, tip, 0);
    cairo_line_to(cr, base, half_height);
}

static void draw_icon(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    Icon icon = GPOINTER_TO_INT(data);
    GdkRGBA color;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &color);
    gdk_cairo_set_source_rgba(cr, &color);
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (icon == ICON_BACK || icon == ICON_FORWARD) {
        double side = icon == ICON_BACK ? -1 : 1;
        trace_chevron(cr, -3.5 * side, 4 * side, 6);
        cairo_stroke(cr);
        return;
    }
    if (icon == ICON_RESET) {
        trace_chevron(cr, 6, -3, 6.5);
        cairo_close_path(cr);
        cairo_move_to(cr, -6, -6.5);
        cairo_line_to(cr, -6, 6.5);
    } else if (icon == ICON_PLAY) {
        trace_chevron(cr, -4, 8, 7.5);
        cairo_close_path(cr);
    } else {
        cairo_rectangle(cr, -6, -7, 3, 14);
        cairo_rectangle(cr, 3, -7, 3, 14);
    }
    cairo_fill_preserve(cr);
    cairo_stroke(cr);
}

static void set_icon_and_name(GtkWidget *button, Icon icon, const char *name, const char *key)
{
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(gtk_button_get_child(GTK_BUTTON(button))),
                                   draw_icon, GINT_TO_POINTER(icon), NULL);
    /* Translators: a button's name and its key. */
    g_autofree char *tooltip = g_strdup_printf(C_("tooltip", "%s (%s)"), name, key);
    gtk_widget_set_tooltip_text(button, tooltip);
    carom_widget_set_label(button, name);
}

static GtkWidget *add_button(CaromTransport *self, const char *action)
{
    GtkWidget *icon = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE,
                                   "content-height", ICON_SIZE, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", icon, "action-name", action,
                                     "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(self), button);
    return button;
}

static char *format_speed(double speed)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strconcat(g_ascii_formatd(digits, sizeof digits, "%.2g", speed), "×", NULL);
}

static void show_speed(CaromTransport *self)
{
    double speed = carom_playback_get_speed(self->playback);
    double pace = carom_playback_get_pace(self->playback);
    g_autofree char *label = format_speed(speed);
    if (g_strcmp0(label, gtk_menu_button_get_label(GTK_MENU_BUTTON(self->speed))) != 0) {
        gtk_menu_button_set_label(GTK_MENU_BUTTON(self->speed), label);
        g_simple_action_set_state(self->speed_action, g_variant_new_double(speed));
    }
    g_autofree char *reached = format_speed(pace * speed), *note = NULL;
    if (carom_playback_is_out_of_memory(self->playback))
        note = g_strdup(_("stopped: out of memory"));
    else if (pace < 1)
        /* Translators: %s is a speed, such as "0.5×". */
        note = g_strdup_printf(_("too heavy: playing at %s"), reached);
    gtk_inscription_set_text(GTK_INSCRIPTION(self->note), note);
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    carom_playback_tick(CAROM_TRANSPORT(widget)->playback, gdk_frame_clock_get_frame_time(clock));
    return G_SOURCE_CONTINUE;
}

static void show_state(CaromTransport *self)
{
    bool playing = carom_playback_is_playing(self->playback);
    if (playing && !self->tick_callback) {
        self->tick_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), tick, NULL, NULL);
        set_icon_and_name(self->play, ICON_PAUSE, _("Pause"), C_("key", "Space"));
    } else if (!playing && self->tick_callback) {
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick_callback);
        self->tick_callback = 0;
        set_icon_and_name(self->play, ICON_PLAY, _("Play"), C_("key", "Space"));
    }
    show_speed(self);
}

static void choose_speed(CaromTransport *self, GVariant *speed)
{
    carom_playback_set_speed(self->playback, g_variant_get_double(speed));
}

static GMenu *menu_new(void)
{
    g_autoptr(GMenu) speeds = g_menu_new();
    for (size_t i = CAROM_SPEED_COUNT; i-- > 0;) {
        g_autofree char *label = format_speed(carom_playback_speeds[i]);
        g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
        g_menu_item_set_action_and_target(item, "transport.speed", "d", carom_playback_speeds[i]);
        g_menu_append_item(speeds, item);
    }
    g_autoptr(GMenu) moments = g_menu_new();
    g_menu_append(moments, _("Previous Impact"), "win.previous-impact");
    g_menu_append(moments, _("Next Impact"), "win.next-impact");
    g_menu_append(moments, _("Keep This State"), "win.keep-state");
    g_menu_append(moments, _("Bring Back Last Run"), "win.restore-run");
    GMenu *menu = g_menu_new();
    g_menu_append_section(menu, NULL, G_MENU_MODEL(moments));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(speeds));
    return menu;
}

static void add_speed_menu(CaromTransport *self)
{
    self->speed_action =
        g_simple_action_new_stateful("speed", G_VARIANT_TYPE_DOUBLE, g_variant_new_double(1));
    g_signal_connect_object(self->speed_action, "change-state", G_CALLBACK(choose_speed), self,
                            G_CONNECT_SWAPPED);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(self->speed_action));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "transport", G_ACTION_GROUP(actions));

    g_autoptr(GMenu) menu = menu_new();
    self->speed = g_object_new(GTK_TYPE_MENU_BUTTON, "menu-model", menu, "direction", GTK_ARROW_UP,
                               "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, "tooltip-text",
                               _("Speed ([ and ]), impacts and earlier runs"), NULL);
    carom_widget_set_label(self->speed, _("Speed"));
    gtk_box_append(GTK_BOX(self), self->speed);
}

/* The note is an inscription, since a label would lay the window out again with every frame. */
static void add_timeline(CaromTransport *self)
{
    self->note = g_object_new(GTK_TYPE_INSCRIPTION, "xalign", 1.0, "valign", GTK_ALIGN_START,
                              "can-target", FALSE, NULL);
    gtk_widget_add_css_class(self->note, "pace-note");
    carom_widget_set_label(self->note, _("Pace"));
    GtkWidget *overlay =
        g_object_new(GTK_TYPE_OVERLAY, "child", carom_scrubber_new(self->playback), NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->note);
    gtk_box_append(GTK_BOX(self), overlay);
}

static void carom_transport_dispose(GObject *object)
{
    CaromTransport *self = CAROM_TRANSPORT(object);
    if (self->playback)
        g_signal_handlers_disconnect_by_data(self->playback, self);
    g_clear_object(&self->playback);
    g_clear_object(&self->speed_action);
    G_OBJECT_CLASS(carom_transport_parent_class)->dispose(object);
}

static void carom_transport_class_init(CaromTransportClass *class)
{
    G_OBJECT_CLASS(class)->dispose = carom_transport_dispose;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "transport");
}

static void carom_transport_init(CaromTransport *self)
{
    set_icon_and_name(add_button(self, "win.reset"), ICON_RESET, _("Reset"), "R");
    set_icon_and_name(add_button(self, "win.step-back"), ICON_BACK, _("Previous frame"),
                      C_("key", "comma"));
    self->play = add_button(self, "win.play");
    gtk_widget_add_css_class(self->play, "play");
    set_icon_and_name(self->play, ICON_PLAY, _("Play"), C_("key", "Space"));
    set_icon_and_name(add_button(self, "win.step-forward"), ICON_FORWARD, _("Next frame"),
                      C_("key", "period"));
}

GtkWidget *carom_transport_new(CaromEditor *editor)
{
    CaromTransport *self = g_object_new(CAROM_TYPE_TRANSPORT, NULL);
    self->playback = g_object_ref(carom_editor_get_playback(editor));
    gtk_box_append(GTK_BOX(self), carom_clock_new(editor));
    add_timeline(self);
    add_speed_menu(self);
    g_signal_connect_swapped(self->playback, "state-changed", G_CALLBACK(show_state), self);
    show_state(self);
    return GTK_WIDGET(self);
}
