/* Writes, finds and removes recovery files. */
#include "recovery-folder.h"

#include "files/save-scene.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

/* Earlier releases wrote these names, so they stay. */
#define ROOT_FOLDER "drafts"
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
    return g_build_filename(g_get_user_state_dir(), "carom", ROOT_FOLDER, NULL);
}

/* NULL with errno set if it is gone or in use. */
static CaromRecoveryFolder *lock_folder(const char *path)
{
    g_autofree char *lock_path = g_build_filename(path, LOCK_FILE, NULL);
    int lock = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0)
        return NULL;
    /* On a file system without locks, offering a file too often beats keeping none. */
    if (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(lock);
        errno = EWOULDBLOCK;
        return NULL;
    }
    CaromRecoveryFolder *folder = g_new(CaromRecoveryFolder, 1);
    *folder = (CaromRecoveryFolder){g_strdup(path), lock};
    return folder;
}

void carom_recovery_folder_unlock(CaromRecoveryFolder *folder)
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

CaromRecoveryFolder *carom_recovery_folder_adopt(const CaromRecoveryFile *recovery,
                                                 CaromReport *report)
{
    g_autofree char *path = g_path_get_dirname(recovery->scene_path);
    CaromRecoveryFolder *folder = lock_folder(path);
    if (!folder)
        carom_report_add(report, CAROM_ERROR, 0, "%s",
                         errno == EWOULDBLOCK ? _("Another window has restored it already.")
                                              : g_strerror(errno));
    return folder;
}

static bool write_origin(const CaromRecoveryFolder *folder, const char *name, const char *origin,
                         const char *tag, GError **error)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_key_file_set_string(keys, ORIGIN_GROUP, "Name", name);
    /* A URI can carry a file name that is not UTF-8. */
    g_autofree char *uri = origin ? g_filename_to_uri(origin, NULL, NULL) : NULL;
    if (uri) {
        g_key_file_set_string(keys, ORIGIN_GROUP, "File", uri);
        g_key_file_set_string(keys, ORIGIN_GROUP, "Tag", tag);
    }
    g_autofree char *path = g_build_filename(folder->path, ORIGIN_FILE, NULL);
    return g_key_file_save_to_file(keys, path, error);
}

bool carom_recovery_folder_write(CaromRecoveryFolder *folder, const CaromScene *scene,
                                 const char *origin, const char *origin_tag, CaromReport *report)
{
    g_autofree char *path = g_build_filename(folder->path, SCENE_FILE, NULL);
    g_autoptr(GError) error = NULL;
    if (write_origin(folder, carom_scene_get_info(scene)->name, origin, origin_tag, &error) &&
        carom_file_save_scene(scene, path, NULL, NULL, NULL, &error))
        return true;
    carom_report_add(report, CAROM_ERROR, 0, "%s", error->message);
    return false;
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
    carom_recovery_folder_unlock(folder);
}

static void free_recovery_file(void *data)
{
    CaromRecoveryFile *recovery = data;
    g_free(recovery->scene_path);
    g_free(recovery->path);
    g_free(recovery->tag);
    g_free(recovery->name);
    g_date_time_unref(recovery->written);
    g_free(recovery);
}

static void read_origin(const char *folder_path, CaromRecoveryFile *recovery)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autofree char *path = g_build_filename(folder_path, ORIGIN_FILE, NULL);
    g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, NULL);
    g_autofree char *uri = g_key_file_get_string(keys, ORIGIN_GROUP, "File", NULL);
    g_autofree char *name = g_key_file_get_string(keys, ORIGIN_GROUP, "Name", NULL);
    recovery->path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    recovery->tag = g_key_file_get_string(keys, ORIGIN_GROUP, "Tag", NULL);
    recovery->name = recovery->path ? g_filename_display_basename(recovery->path)
                                    : g_strdup(name && *name ? name : _("Untitled"));
}

/* Carom 1.0.0 stored no tag. A file that was last changed before `written` is the one it knew. */
static char *infer_tag(const char *path, time_t written)
{
    GStatBuf status;
    bool is_older = g_stat(path, &status) == 0 && status.st_ctime < written;
    return is_older ? carom_file_get_tag(path, NULL) : NULL;
}

/* NULL if the folder holds no scene. */
static CaromRecoveryFile *read_recovery_file(const char *folder_path)
{
    g_autofree char *path = g_build_filename(folder_path, SCENE_FILE, NULL);
    GStatBuf status;
    GDateTime *written =
        g_stat(path, &status) == 0 ? g_date_time_new_from_unix_local(status.st_mtime) : NULL;
    if (!written)
        return NULL;
    CaromRecoveryFile *recovery = g_new(CaromRecoveryFile, 1);
    *recovery = (CaromRecoveryFile){.scene_path = g_steal_pointer(&path), .written = written};
    read_origin(folder_path, recovery);
    if (recovery->path && !recovery->tag)
        recovery->tag = infer_tag(recovery->path, status.st_mtime);
    return recovery;
}

static bool is_long_abandoned(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 && time(NULL) - status.st_mtime > ABANDONED_AFTER_SECONDS;
}

static void consider_folder(const char *path, GPtrArray *found)
{
    CaromRecoveryFile *recovery = read_recovery_file(path);
    CaromRecoveryFolder *folder = recovery || is_long_abandoned(path) ? lock_folder(path) : NULL;
    if (folder && recovery) {
        g_ptr_array_add(found, recovery);
        carom_recovery_folder_unlock(folder);
    } else if (folder) {
        carom_recovery_folder_remove(folder);
    } else if (recovery) {
        free_recovery_file(recovery);
    }
}

static int compare_newest_first(const void *a, const void *b)
{
    return g_date_time_compare((*(CaromRecoveryFile *const *)b)->written,
                               (*(CaromRecoveryFile *const *)a)->written);
}

GPtrArray *carom_recovery_files_find(void)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(free_recovery_file);
    g_autofree char *root = get_root();
    g_autoptr(GDir) directory = g_dir_open(root, 0, NULL);
    for (const char *name; directory && (name = g_dir_read_name(directory));) {
        g_autofree char *path = g_build_filename(root, name, NULL);
        consider_folder(path, found);
    }
    g_ptr_array_sort(found, compare_newest_first);
    return found;
}

void carom_recovery_file_discard(const CaromRecoveryFile *recovery)
{
    CaromRecoveryFolder *folder = carom_recovery_folder_adopt(recovery, NULL);
    if (folder)
        carom_recovery_folder_remove(folder);
}
