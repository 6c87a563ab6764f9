#include "file-watch.h"

#include <gio/gio.h>
#include <stdlib.h>
#include <sys/stat.h>

/* Long enough for a program to finish writing, or to put a new file where it removed the old. */
#define QUIET_MS 200

struct CaromFileWatch {
    char *path;
    CaromFileChanged changed;
    void *data;
    struct stat known; /* Zero for a missing file. */
    GFileMonitor *name_monitor, *target_monitor;
    unsigned timer;
};

static struct stat examine(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status : (struct stat){0};
}

static bool is_same_version(const struct stat *a, const struct stat *b)
{
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

static void on_quiet(void *data)
{
    CaromFileWatch *watch = data;
    watch->timer = 0;
    struct stat status = examine(watch->path);
    if (is_same_version(&status, &watch->known))
        return;
    watch->known = status;
    watch->changed(status.st_mode != 0, watch->data);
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
    *watch = (CaromFileWatch){
        .path = g_strdup(path), .changed = changed, .data = data, .known = examine(path)};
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
    g_free(watch->path);
    g_free(watch);
}
