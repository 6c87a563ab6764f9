/* Writes a scene's XML through an output file. */
#include "save-scene.h"

#include "image-paths.h"
#include "scene/io/xml.h"

bool carom_file_save_scene(const CaromScene *scene, const char *path, const char *expected_tag,
                           char **new_tag, GCancellable *cancellable, GError **error)
{
    g_autoptr(CaromOutputFile) file = carom_output_file_open(path, cancellable, error);
    if (!file)
        return false;
    g_autofree char *folder = carom_path_get_real_folder(path);
    const CaromScene *related = carom_scene_relate_images(scene, folder);
    carom_xml_write(related, carom_output_file_get_stream(file));
    carom_scene_unref(related);
    return carom_output_file_commit(file, expected_tag, new_tag, error);
}
