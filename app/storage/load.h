/* Reads a scene of any format, from any place that GIO knows, on another thread. */
#ifndef CAROM_STORAGE_LOAD_H
#define CAROM_STORAGE_LOAD_H

#include "scene/io/report.h"
#include "scene/scene.h"

#include <gio/gio.h>

typedef struct {
    const CaromScene *scene; /* NULL on failure; the report then holds the cause. */
    char *path;              /* Where Save may write, or NULL if the scene is to be untitled. */
    char *tag;               /* Of the bytes that were read, or NULL. See files/contents.h. */
    CaromReport report;
} CaromLoadedScene;

/* Contents that have `known_tag`, which may be NULL, are not parsed and give no scene. A
 * cancellation calls back at once, even while the thread is parsing or blocked. */
void carom_scene_load_async(GFile *file, const char *known_tag, GCancellable *cancellable,
                            GAsyncReadyCallback callback, void *data);

/* NULL if it was cancelled. */
CaromLoadedScene *carom_scene_load_finish(GAsyncResult *result);

void carom_loaded_scene_free(CaromLoadedScene *loaded);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromLoadedScene, carom_loaded_scene_free)

/* Whether a file of this name is read as Carom's own XML. */
bool carom_is_scene_file_name(const char *name);

#endif
