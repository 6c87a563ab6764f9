/* Carom's entries in GtkRecentManager. */
#include "recent-files.h"

#include "preferences.h"

#define MOST_LISTED 10
/* The file chooser records exports under Carom's name too, so a group marks the scenes. */
#define SCENE_GROUP "carom-scenes"
#define OLD_SETTINGS_GROUP "files"

static void add_uri(const char *uri)
{
    /* GTK does not make the folder of its list. */
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    g_autofree char *type = g_content_type_guess(uri, NULL, 0, NULL);
    g_autofree char *mime_type = g_content_type_get_mime_type(type);
    GtkRecentData data = {.mime_type = mime_type,
                          .app_name = "Carom",
                          .app_exec = "carom %u",
                          .groups = (char *[]){SCENE_GROUP, NULL}};
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

void carom_recent_files_add(GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    add_uri(uri);
}

static int compare_newest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

GPtrArray *carom_recent_files_list(void)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
    GList *items = g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()),
                               compare_newest_first);
    for (GList *link = items; link && files->len < MOST_LISTED; link = link->next) {
        GtkRecentInfo *item = link->data;
        if (gtk_recent_info_has_group(item, SCENE_GROUP) &&
            (!gtk_recent_info_is_local(item) || gtk_recent_info_exists(item)))
            g_ptr_array_add(files, g_file_new_for_uri(gtk_recent_info_get_uri(item)));
    }
    g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
    return files;
}

/* GTK writes its list a moment after a change, and then says so. */
static void on_migrated_list_written(GtkRecentManager *manager)
{
    g_signal_handlers_disconnect_by_func(manager, on_migrated_list_written, NULL);
    g_autoptr(GKeyFile) preferences = carom_preferences_load();
    g_key_file_remove_group(preferences, OLD_SETTINGS_GROUP, NULL);
    carom_preferences_save(preferences);
}

void carom_recent_files_migrate(void)
{
    g_autoptr(GKeyFile) preferences = carom_preferences_load();
    gsize count = 0;
    g_auto(GStrv) newest_first =
        g_key_file_get_string_list(preferences, OLD_SETTINGS_GROUP, "recent", &count, NULL);
    if (!newest_first)
        return;
    while (count > 0)
        add_uri(newest_first[--count]);
    g_signal_connect_after(gtk_recent_manager_get_default(), "changed",
                           G_CALLBACK(on_migrated_list_written), NULL);
}
