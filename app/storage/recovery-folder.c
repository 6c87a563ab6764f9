#include "recovery-folder.h"

#include "scene/xml.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define SCENE_FILE "scene.xml"
#define ORIGIN_FILE "origin.ini"
#define LOCK_FILE "lock"
#define ORIGIN_GROUP "Draft"
/* A younger folder without a scene may belong to an editor that is about to lock it. */
#define ABANDONED_AFTER_SECONDS 3600

struct CaromRecoveryFolder {
    char *path;
    int lock;
};

static char *get_root(void)
{
    return g_build_filename(g_get_user_state_dir(), "carom", "drafts", NULL);
}

/* NULL with errno set if it is gone or in use. */
static CaromRecoveryFolder *lock_folder(const char *path)
{
    g_autofree char *lock_path = g_build_filename(path, LOCK_FILE, NULL);
    int lock = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0)
        return NULL;
    /* On a file system without locks, offering a draft too often beats keeping none. */
    if (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(lock);
        errno = EWOULDBLOCK;
        return NULL;
    }
    CaromRecoveryFolder *folder = g_new(CaromRecoveryFolder, 1);
    *folder = (CaromRecoveryFolder){g_strdup(path), lock};
    return folder;
}

static void unlock_folder(CaromRecoveryFolder *folder)
{
    close(folder->lock);
    g_free(folder->path);
    g_free(folder);
}

CaromRecoveryFolder *carom_recovery_folder_new(CaromReport *report)
{
    g_autofree char *root = get_root();
    g_autofree char *path = g_build_filename(root, "XXXXXX", NULL);
    bool made = g_mkdir_with_parents(root, 0700) == 0 && g_mkdtemp(path);
    CaromRecoveryFolder *folder = made ? lock_folder(path) : NULL;
    if (!folder) {
        const char *cause = g_strerror(errno);
        g_autofree char *shown = g_filename_display_name(root);
        carom_report_add(report, CAROM_ERROR, 0, "%s: %s", shown, cause);
    }
    return folder;
}

CaromRecoveryFolder *carom_recovery_folder_adopt(const CaromRecoveryFile *draft,
                                                 CaromReport *report)
{
    g_autofree char *path = g_path_get_dirname(draft->draft_path);
    CaromRecoveryFolder *folder = lock_folder(path);
    if (!folder)
        carom_report_add(report, CAROM_ERROR, 0, "%s",
                         errno == EWOULDBLOCK ? "another window has restored this draft"
                                              : g_strerror(errno));
    return folder;
}

static bool write_origin(const CaromRecoveryFolder *folder, const char *name, const char *origin,
                         CaromReport *report)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_key_file_set_string(keys, ORIGIN_GROUP, "Name", name);
    /* A URI can carry a file name that is not UTF-8. */
    g_autofree char *uri = origin ? g_filename_to_uri(origin, NULL, NULL) : NULL;
    if (uri)
        g_key_file_set_string(keys, ORIGIN_GROUP, "File", uri);
    g_autofree char *path = g_build_filename(folder->path, ORIGIN_FILE, NULL);
    g_autoptr(GError) error = NULL;
    if (g_key_file_save_to_file(keys, path, &error))
        return true;
    carom_report_add(report, CAROM_ERROR, 0, "%s", error->message);
    return false;
}

bool carom_recovery_folder_write(CaromRecoveryFolder *folder, const CaromScene *scene,
                                 const char *origin, CaromReport *report)
{
    g_autofree char *path = g_build_filename(folder->path, SCENE_FILE, NULL);
    return write_origin(folder, carom_scene_get_info(scene)->name, origin, report) &&
           carom_xml_write_file(scene, path, report);
}

bool carom_recovery_folder_exists(const CaromRecoveryFolder *folder)
{
    return g_file_test(folder->path, G_FILE_TEST_IS_DIR);
}

void carom_recovery_folder_remove(CaromRecoveryFolder *folder)
{
    g_autoptr(GDir) directory = g_dir_open(folder->path, 0, NULL);
    for (const char *name; directory && (name = g_dir_read_name(directory));) {
        g_autofree char *path = g_build_filename(folder->path, name, NULL);
        g_unlink(path);
    }
    g_rmdir(folder->path);
    unlock_folder(folder);
}

static void free_draft(void *data)
{
    CaromRecoveryFile *draft = data;
    g_free(draft->draft_path);
    g_free(draft->path);
    g_free(draft->name);
    g_date_time_unref(draft->written);
    g_free(draft);
}

static void read_origin(const char *folder_path, CaromRecoveryFile *draft)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autofree char *path = g_build_filename(folder_path, ORIGIN_FILE, NULL);
    g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, NULL);
    g_autofree char *uri = g_key_file_get_string(keys, ORIGIN_GROUP, "File", NULL);
    g_autofree char *name = g_key_file_get_string(keys, ORIGIN_GROUP, "Name", NULL);
    draft->path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    draft->name = draft->path ? g_filename_display_basename(draft->path)
                              : g_strdup(name && *name ? name : "Untitled");
}

/* NULL if the folder holds no scene. */
static CaromRecoveryFile *read_draft(const char *folder_path)
{
    g_autofree char *path = g_build_filename(folder_path, SCENE_FILE, NULL);
    GStatBuf status;
    GDateTime *written =
        g_stat(path, &status) == 0 ? g_date_time_new_from_unix_local(status.st_mtime) : NULL;
    if (!written)
        return NULL;
    CaromRecoveryFile *draft = g_new(CaromRecoveryFile, 1);
    *draft = (CaromRecoveryFile){.draft_path = g_steal_pointer(&path), .written = written};
    read_origin(folder_path, draft);
    return draft;
}

static bool is_long_abandoned(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 && time(NULL) - status.st_mtime > ABANDONED_AFTER_SECONDS;
}

static void consider_folder(const char *path, GPtrArray *drafts)
{
    CaromRecoveryFile *draft = read_draft(path);
    CaromRecoveryFolder *folder = draft || is_long_abandoned(path) ? lock_folder(path) : NULL;
    if (folder && draft) {
        g_ptr_array_add(drafts, draft);
        unlock_folder(folder);
    } else if (folder) {
        carom_recovery_folder_remove(folder);
    } else if (draft) {
        free_draft(draft);
    }
}

static int compare_newest_first(const void *a, const void *b)
{
    return g_date_time_compare((*(CaromRecoveryFile *const *)b)->written,
                               (*(CaromRecoveryFile *const *)a)->written);
}

GPtrArray *carom_recovery_files_find(void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func(free_draft);
    g_autofree char *root = get_root();
    g_autoptr(GDir) directory = g_dir_open(root, 0, NULL);
    for (const char *name; directory && (name = g_dir_read_name(directory));) {
        g_autofree char *path = g_build_filename(root, name, NULL);
        consider_folder(path, drafts);
    }
    g_ptr_array_sort(drafts, compare_newest_first);
    return drafts;
}

void carom_recovery_file_discard(const CaromRecoveryFile *draft)
{
    CaromRecoveryFolder *folder = carom_recovery_folder_adopt(draft, NULL);
    if (folder)
        carom_recovery_folder_remove(folder);
}
