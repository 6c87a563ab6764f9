/* Follows symlinks, and compares files by device and inode. */
#include "path.h"

#include <glib.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_SYMLINKS 40

char *carom_path_follow_symlinks(const char *path)
{
    g_autofree char *current = g_strdup(path);
    for (int hops = 0; hops < MAX_SYMLINKS; hops++) {
        g_autofree char *link = g_file_read_link(current, NULL);
        if (!link)
            return g_steal_pointer(&current);
        g_autofree char *folder = g_path_get_dirname(current);
        g_free(current);
        current = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return NULL;
}

static bool is_same_inode(const struct stat *file, const struct stat *other)
{
    return file->st_dev == other->st_dev && file->st_ino == other->st_ino;
}

static bool is_same_existing_file(const char *path, const char *other_path)
{
    struct stat file;
    struct stat other;
    return stat(path, &file) == 0 && stat(other_path, &other) == 0 && is_same_inode(&file, &other);
}

bool carom_path_is_same_file(const char *path, const char *other_path)
{
    if (is_same_existing_file(path, other_path))
        return true;
    g_autofree char *target = carom_path_follow_symlinks(path);
    g_autofree char *other_target = carom_path_follow_symlinks(other_path);
    if (!target || !other_target)
        return false;
    g_autofree char *name = g_path_get_basename(target);
    g_autofree char *other_name = g_path_get_basename(other_target);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *other_folder = g_path_get_dirname(other_target);
    return g_str_equal(name, other_name) && is_same_existing_file(folder, other_folder);
}

bool carom_path_is_standard_output(const char *path)
{
    struct stat file;
    struct stat output;
    return stat(path, &file) == 0 && fstat(STDOUT_FILENO, &output) == 0 &&
           is_same_inode(&file, &output);
}
