/* Waits for a GFileMonitor's events to stop. */
#include "file-watch.h"

#include <gio/gio.h>
#include <stdlib.h>

/* Long enough for a program to finish writing, or to put a new file where it removed the old. */
#define QUIET_MS 200

struct CaromFileWatch {
    CaromFileChanged changed;
    void *data;
    GFileMonitor *name_monitor, *target_monitor;
    unsigned timer;
};

static void on_quiet(void *data)
{
    CaromFileWatch *watch = data;
    watch->timer = 0;
    watch->changed(watch->data);
}

static void on_event(CaromFileWatch *watch)
{
    g_clear_handle_id(&watch->timer, g_source_remove);
    watch->timer = g_timeout_add_once(QUIET_MS, on_quiet, watch);
}

/* NULL where the system cannot watch. */
static GFileMonitor *start_monitor(CaromFileWatch *watch, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GFileMonitor *monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (monitor)
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_event), watch);
    return monitor;
}

static void stop_monitor(CaromFileWatch *watch, GFileMonitor *monitor)
{
    if (!monitor)
        return;
    g_signal_handlers_disconnect_by_data(monitor, watch);
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

CaromFileWatch *carom_file_watch_new(const char *path, CaromFileChanged changed, void *data)
{
    CaromFileWatch *watch = g_new(CaromFileWatch, 1);
    *watch = (CaromFileWatch){.changed = changed, .data = data};
    watch->name_monitor = start_monitor(watch, path);
    char *target = realpath(path, NULL);
    if (target && !g_str_equal(target, path))
        watch->target_monitor = start_monitor(watch, target);
    free(target);
    return watch;
}

void carom_file_watch_free(CaromFileWatch *watch)
{
    g_clear_handle_id(&watch->timer, g_source_remove);
    stop_monitor(watch, watch->name_monitor);
    stop_monitor(watch, watch->target_monitor);
    g_free(watch);
}
