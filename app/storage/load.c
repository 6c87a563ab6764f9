/* Runs a format's reader in a GTask. */
#include "load.h"

#include "files/contents.h"
#include "formats/format.h"

#include <glib/gi18n.h>

void carom_loaded_scene_free(CaromLoadedScene *loaded)
{
    carom_scene_unref(loaded->scene);
    carom_report_clear(&loaded->report);
    g_free(loaded->path);
    g_free(loaded->tag);
    g_free(loaded);
}

bool carom_is_scene_file_name(const char *name)
{
    const CaromFormat *format = carom_format_find_for_path(name);
    return !format || format == carom_format_find("xml");
}

/* For a scheme that it lacks, GIO says only "Operation not supported". */
static bool check_scheme(GFile *file, CaromReport *report)
{
    g_autofree char *scheme = g_file_get_uri_scheme(file);
    if (!scheme || g_strv_contains(g_vfs_get_supported_uri_schemes(g_vfs_get_default()), scheme))
        return true;
    carom_report_add(report, CAROM_ERROR, 0,
                     _("This system cannot open “%s:” addresses. Install GVfs and its backends, "
                       "or copy the file to a local folder."),
                     scheme);
    return false;
}

/* Saving over a Tiled map or a web page would destroy what Carom does not read. */
static char *get_path_for_saving(GFile *file)
{
    const char *path = g_file_peek_path(file);
    bool is_writable_back =
        path && carom_is_scene_file_name(path) && g_file_test(path, G_FILE_TEST_IS_REGULAR);
    return is_writable_back ? g_strdup(path) : NULL;
}

static void load_in_thread(GTask *task, void *file, void *known_tag, GCancellable *cancellable)
{
    CaromLoadedScene *loaded = g_new0(CaromLoadedScene, 1);
    g_autoptr(GBytes) contents = check_scheme(file, &loaded->report)
                                     ? carom_file_load(file, cancellable, &loaded->report)
                                     : NULL;
    if (contents) {
        g_autofree char *name =
            g_file_peek_path(file) ? g_file_get_path(file) : g_file_get_basename(file);
        loaded->tag = carom_bytes_get_tag(contents);
        loaded->path = get_path_for_saving(file);
        if (g_strcmp0(loaded->tag, known_tag) != 0 && !g_cancellable_is_cancelled(cancellable))
            loaded->scene = carom_format_read_bytes(name ? name : "", contents, &loaded->report);
    }
    g_task_return_pointer(task, loaded, (GDestroyNotify)carom_loaded_scene_free);
}

void carom_scene_load_async(GFile *file, const char *known_tag, GCancellable *cancellable,
                            GAsyncReadyCallback callback, void *data)
{
    g_autoptr(GTask) task = g_task_new(file, cancellable, callback, data);
    g_task_set_task_data(task, g_strdup(known_tag), g_free);
    g_task_set_return_on_cancel(task, TRUE);
    g_task_run_in_thread(task, load_in_thread);
}

CaromLoadedScene *carom_scene_load_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
