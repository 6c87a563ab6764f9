/* The timeline's pointer and key handling. */
#include "scrubber.h"

#include "scrubber-draw.h"
#include "widgets/dialogs.h"

#include <glib/gi18n.h>

/* Room beyond the look-ahead, to drag into. */
#define HEADROOM 1.12
/* Seconds. */
#define ARROW_STEP 0.1
#define PAGE_STEP 1.0
/* Less movement than this many pixels is not worth a redraw. */
#define VISIBLE_MOVE 0.2

#define CAROM_TYPE_SCRUBBER carom_scrubber_get_type()
G_DECLARE_FINAL_TYPE(CaromScrubber, carom_scrubber, CAROM, SCRUBBER, GtkDrawingArea)

struct _CaromScrubber {
    GtkDrawingArea parent;
    CaromScrubberView view;
    double drawn_time, press;
    bool dragging, was_playing;
};

G_DEFINE_FINAL_TYPE(CaromScrubber, carom_scrubber, GTK_TYPE_DRAWING_AREA)

static double get_computed(CaromScrubber *self)
{
    return carom_series_get_end(carom_playback_get_series(self->view.playback));
}

static void read_colors(CaromScrubberView *view, GtkWidget *widget)
{
    view->colors.trough = carom_widget_get_theme_color(widget, "carom_raised_hover");
    view->colors.computed = carom_widget_get_theme_color(widget, "carom_computed");
    view->colors.played = carom_widget_get_theme_color(widget, "carom_accent");
    view->colors.mark = carom_widget_get_theme_color(widget, "carom_warning");
    view->colors.dim = carom_widget_get_theme_color(widget, "carom_dim");
    view->colors.bright = carom_widget_get_theme_color(widget, "pane_bright");
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    CaromScrubber *self = CAROM_SCRUBBER(area);
    self->drawn_time = carom_playback_get_time(self->view.playback);
    self->view.width = width;
    read_colors(&self->view, GTK_WIDGET(area));
    if (!self->dragging)
        self->view.span = HEADROOM * fmax(self->drawn_time + CAROM_LOOK_AHEAD, get_computed(self));
    carom_scrubber_view_draw(&self->view, cr);
}

static void follow_frame(CaromScrubber *self)
{
    double time = carom_playback_get_time(self->view.playback);
    bool playing = carom_playback_is_playing(self->view.playback);
    if (!playing ||
        fabs(time - self->drawn_time) * self->view.width > VISIBLE_MOVE * self->view.span)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    if (!playing)
        gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                       GTK_ACCESSIBLE_PROPERTY_VALUE_MAX,
                                       fmax(self->view.span, time),
                                       GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, time, -1);
}

static void follow_history(CaromScrubber *self)
{
    /* During play the knob redraws it often enough, unless it moves slowly. */
    bool is_slow = carom_playback_get_speed(self->view.playback) < 1;
    if (is_slow || !carom_playback_is_playing(self->view.playback))
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void hover(CaromScrubber *self, double x)
{
    self->view.hover = x;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void leave(CaromScrubber *self)
{
    hover(self, NAN);
}

static void drag(CaromScrubber *self, double offset)
{
    carom_playback_seek(self->view.playback,
                        carom_scrubber_view_get_time(&self->view, self->press + offset));
}

static void begin_drag(CaromScrubber *self, double x)
{
    self->press = x;
    self->dragging = true;
    self->was_playing = carom_playback_is_playing(self->view.playback);
    carom_playback_set_playing(self->view.playback, false);
    drag(self, 0);
}

static void end_drag(CaromScrubber *self)
{
    self->dragging = false;
    if (self->was_playing)
        carom_playback_set_playing(self->view.playback, true);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The time of the nearest live change in that direction, or `now` if there is none. */
static double find_change(const CaromRun *run, double now, int direction)
{
    size_t next = carom_run_count_edits_until(run, direction > 0 ? now : nextafter(now, -1));
    if (direction > 0)
        return next < carom_run_get_edit_count(run) ? carom_run_get_edit(run, next)->time : now;
    return next > 0 ? carom_run_get_edit(run, next - 1)->time : now;
}

static gboolean press_key(CaromScrubber *self, guint keyval, guint keycode, GdkModifierType state)
{
    CaromPlayback *playback = self->view.playback;
    double time = carom_playback_get_time(playback);
    int direction = keyval == GDK_KEY_Right || keyval == GDK_KEY_Page_Up ? 1 : -1;
    if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
        time = state & GDK_SHIFT_MASK
                   ? find_change(carom_playback_get_run(playback), time, direction)
                   : time + direction * ARROW_STEP;
    else if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down)
        time += direction * PAGE_STEP;
    else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
        time = keyval == GDK_KEY_Home ? 0 : fmax(time, get_computed(self));
    else
        return FALSE;
    carom_playback_seek(playback, time);
    return TRUE;
}

static void carom_scrubber_finalize(GObject *object)
{
    g_object_unref(CAROM_SCRUBBER(object)->view.playback);
    G_OBJECT_CLASS(carom_scrubber_parent_class)->finalize(object);
}

static void carom_scrubber_class_init(CaromScrubberClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_scrubber_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "scrubber");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void carom_scrubber_init(CaromScrubber *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->view = (CaromScrubberView){.span = CAROM_LOOK_AHEAD, .hover = NAN};
    g_object_set(self, "content-width", 120, "content-height", CAROM_SCRUBBER_HEIGHT, "hexpand",
                 TRUE, "valign", GTK_ALIGN_END, "focusable", TRUE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    carom_widget_set_label(widget, _("Timeline"));

    GtkGesture *gesture = gtk_gesture_drag_new();
    g_signal_connect_swapped(gesture, "drag-begin", G_CALLBACK(begin_drag), self);
    g_signal_connect_swapped(gesture, "drag-update", G_CALLBACK(drag), self);
    g_signal_connect_swapped(gesture, "drag-end", G_CALLBACK(end_drag), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(gesture));

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(hover), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave), self);
    gtk_widget_add_controller(widget, motion);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(press_key), self);
    gtk_widget_add_controller(widget, keys);
}

GtkWidget *carom_scrubber_new(CaromPlayback *playback)
{
    CaromScrubber *self = g_object_new(CAROM_TYPE_SCRUBBER, NULL);
    self->view.playback = g_object_ref(playback);
    g_signal_connect_object(playback, "frame-changed", G_CALLBACK(follow_frame), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(playback, "history-changed", G_CALLBACK(follow_history), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(playback, "state-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
