/* Schedules a widget's refreshes, with pauses in proportion to their cost. */
#include "refresher.h"

#define READABLE_MICROSECONDS 80000
/* A refresh is followed by a pause this many times as long as it took. */
#define PAUSE_RATIO 4
#define WATCH_PAUSE_RATIO 40

struct _CaromRefresher {
    GObject parent;
    GtkWidget *widget;
    CaromRefresh refresh;
    void *data;
    guint source;
    bool full;
    gint64 ended, cost; /* Of the last refresh. */
};

G_DEFINE_FINAL_TYPE(CaromRefresher, carom_refresher, G_TYPE_OBJECT)

static void carom_refresher_class_init(CaromRefresherClass *class)
{
}

static void carom_refresher_init(CaromRefresher *self)
{
}

static void stop(CaromRefresher *self)
{
    g_clear_handle_id(&self->source, g_source_remove);
}

static gboolean run(gpointer data)
{
    CaromRefresher *self = data;
    bool full = self->full;
    self->source = 0;
    self->full = false;
    gint64 began = g_get_monotonic_time();
    self->refresh(self->data, full);
    self->ended = g_get_monotonic_time();
    self->cost = self->ended - began;
    return G_SOURCE_REMOVE;
}

static void schedule(CaromRefresher *self, gint64 pause)
{
    if (self->source || !gtk_widget_get_mapped(self->widget))
        return;
    gint64 wait = MAX(self->ended + pause - g_get_monotonic_time(), 0);
    self->source = g_timeout_add_full(G_PRIORITY_HIGH_IDLE, wait / 1000, run, self, NULL);
}

void carom_refresher_request(CaromRefresher *self)
{
    stop(self);
    self->full = true;
    schedule(self, MIN(PAUSE_RATIO * self->cost, 2 * READABLE_MICROSECONDS));
}

static void request_throttled(CaromRefresher *self)
{
    schedule(self,
             CLAMP(WATCH_PAUSE_RATIO * self->cost, READABLE_MICROSECONDS, G_USEC_PER_SEC / 2));
}

void carom_refresher_follow(CaromRefresher *self, gpointer source, const char *signal)
{
    g_signal_connect_object(source, signal, G_CALLBACK(carom_refresher_request), self,
                            G_CONNECT_SWAPPED);
}

void carom_refresher_watch(CaromRefresher *self, gpointer source, const char *signal)
{
    g_signal_connect_object(source, signal, G_CALLBACK(request_throttled), self, G_CONNECT_SWAPPED);
}

CaromRefresher *carom_refresher_new(GtkWidget *widget, CaromRefresh refresh, void *data)
{
    CaromRefresher *self = g_object_new(CAROM_TYPE_REFRESHER, NULL);
    self->widget = widget;
    self->refresh = refresh;
    self->data = data;
    g_signal_connect_object(widget, "map", G_CALLBACK(carom_refresher_request), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(widget, "unmap", G_CALLBACK(stop), self, G_CONNECT_SWAPPED);
    return self;
}
