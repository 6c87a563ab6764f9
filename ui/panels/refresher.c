#include "refresher.h"

#define READABLE_MICROSECONDS 80000
/* A refresh is followed by a rest this many times as long as it took. */
#define REST_RATIO 4
#define WATCH_REST_RATIO 40

struct _CaromRefresher {
    GObject parent;
    GtkWidget *widget;
    CaromRefresh refresh;
    void *data;
    guint source;
    bool thorough;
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
    bool thorough = self->thorough;
    self->source = 0;
    self->thorough = false;
    gint64 began = g_get_monotonic_time();
    self->refresh(self->data, thorough);
    self->ended = g_get_monotonic_time();
    self->cost = self->ended - began;
    return G_SOURCE_REMOVE;
}

static void schedule(CaromRefresher *self, gint64 rest)
{
    if (self->source || !gtk_widget_get_mapped(self->widget))
        return;
    gint64 wait = MAX(self->ended + rest - g_get_monotonic_time(), 0);
    self->source = g_timeout_add_full(G_PRIORITY_HIGH_IDLE, wait / 1000, run, self, NULL);
}

void carom_refresher_request(CaromRefresher *self)
{
    stop(self);
    self->thorough = true;
    schedule(self, MIN(REST_RATIO * self->cost, 2 * READABLE_MICROSECONDS));
}

static void request_glance(CaromRefresher *self)
{
    schedule(self, CLAMP(WATCH_REST_RATIO * self->cost, READABLE_MICROSECONDS, G_USEC_PER_SEC / 2));
}

void carom_refresher_follow(CaromRefresher *self, gpointer source, const char *signal)
{
    g_signal_connect_object(source, signal, G_CALLBACK(carom_refresher_request), self,
                            G_CONNECT_SWAPPED);
}

void carom_refresher_watch(CaromRefresher *self, gpointer source, const char *signal)
{
    g_signal_connect_object(source, signal, G_CALLBACK(request_glance), self, G_CONNECT_SWAPPED);
}

CaromRefresher *carom_refresher_new(GtkWidget *widget, CaromRefresh refresh, void *data)
{
    CaromRefresher *self = g_object_new(CAROM_TYPE_REFRESHER, NULL);
    self->widget = widget;
    self->refresh = refresh;
    self->data = data;
    g_object_set_data_full(G_OBJECT(widget), "carom-refresher", self, g_object_unref);
    g_signal_connect_object(widget, "map", G_CALLBACK(carom_refresher_request), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(widget, "unmap", G_CALLBACK(stop), self, G_CONNECT_SWAPPED);
    return self;
}
