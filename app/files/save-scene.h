/* Saves a scene as XML. */
#ifndef CAROM_SAVE_SCENE_H
#define CAROM_SAVE_SCENE_H

#include "output-file.h"
#include "scene/scene.h"

/* Blocks, and may run on any thread. The tags, the cancellable and the errors are those of
 * output-file.h; each of the last four arguments may be NULL. */
bool carom_file_save_scene(const CaromScene *scene, const char *path, const char *expected_tag,
                           char **new_tag, GCancellable *cancellable, GError **error);

#endif
