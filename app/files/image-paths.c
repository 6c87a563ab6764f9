/* Turns the paths of images from relative to absolute, and back. */
#include "image-paths.h"

#include "path.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

char *carom_path_get_real_folder(const char *path)
{
    bool is_special =
        g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR);
    g_autofree char *target = is_special ? NULL : carom_path_follow_symlinks(path);
    g_autofree char *folder = target ? g_path_get_dirname(target) : g_strdup(".");
    g_autofree char *real = realpath(folder, NULL);
    return g_canonicalize_filename(real ? real : folder, NULL);
}

char *carom_path_make_relative(const char *path, const char *folder)
{
    g_autofree char *base = g_strconcat(folder, g_str_has_suffix(folder, "/") ? "" : "/", NULL);
    size_t shared = 0;
    for (size_t i = 0; base[i] && base[i] == path[i]; i++)
        if (base[i] == '/')
            shared = i + 1;
    GString *relative = g_string_new(NULL);
    for (const char *rest = base + shared; (rest = strchr(rest, '/')); rest++)
        g_string_append(relative, "../");
    g_string_append(relative, path + shared);
    return g_string_free(relative->len > 0 ? relative : g_string_append(relative, "."), FALSE);
}

static void put_with_file(CaromScene *scene, const CaromObject *image, const char *file)
{
    CaromObject draft = *image;
    draft.file = file;
    const CaromObject *object = scene ? carom_object_new(&draft) : NULL;
    if (!object || !carom_scene_put(scene, object))
        g_error("Out of memory");
    carom_object_unref(object);
}

void carom_scene_resolve_images(CaromScene *scene, const char *folder)
{
    /* A scene's texts are UTF-8. The paths then stay as the file has them, and are saved so. */
    if (!g_utf8_validate(folder, -1, NULL))
        return;
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        const char *file = carom_object_get_image_file(object);
        if (!file || g_uri_peek_scheme(file))
            continue;
        g_autofree char *path = g_canonicalize_filename(file, folder);
        put_with_file(scene, object, path);
    }
}

const CaromScene *carom_scene_relate_images(const CaromScene *scene, const char *folder)
{
    const CaromScene *related = carom_scene_ref(scene);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        const char *file = carom_object_get_image_file(object);
        if (!file || !g_path_is_absolute(file))
            continue;
        g_autofree char *relative = carom_path_make_relative(file, folder);
        CaromScene *writable = carom_scene_make_writable(related);
        put_with_file(writable, object, relative);
        related = writable;
    }
    return related;
}
