/* The paths of a scene's pictures. They are absolute in memory, so that they outlast Save As, undo
 * and the clipboard, and a file gives them from its own folder. */
#ifndef CAROM_FILES_IMAGE_PATHS_H
#define CAROM_FILES_IMAGE_PATHS_H

#include "scene/scene.h"

/* The real, absolute folder that a file is or will be in. For a pipe or a device, the working
 * folder. The caller frees it. */
char *carom_path_get_real_folder(const char *path);

/* The way from `folder` to `path`, which are both absolute. The caller frees it. */
char *carom_path_make_relative(const char *path, const char *folder);

/* For a scene that was just read from a file in `folder`. */
void carom_scene_resolve_images(CaromScene *scene, const char *folder);

/* A new reference to the scene as a file in `folder` must hold it. */
const CaromScene *carom_scene_relate_images(const CaromScene *scene, const char *folder);

#endif
