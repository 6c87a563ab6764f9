/* Ties a document to its file, and keeps unsaved work in a recovery file.
 *
 * "path-changed": the document belongs to another file.
 * "reloaded" (const CaromReport *): another program changed the file; as nothing was unsaved, it
 *     was read again. The report holds the reader's warnings.
 * "conflict": the same, but there is unsaved work, so nothing was done.
 * "failed" (const char *): the recovery file could not be written, or a changed file not read. */
#ifndef CAROM_STORAGE_H
#define CAROM_STORAGE_H

#include "document/document.h"
#include "load.h"
#include "recovery-folder.h"

#define CAROM_TYPE_STORAGE carom_storage_get_type()
G_DECLARE_FINAL_TYPE(CaromStorage, carom_storage, CAROM, STORAGE, GObject)

/* A scene that reaches the document by any other way than this object is untitled.
 * Disposing of it removes its recovery file, so do that only once the user has let the work go. */
CaromStorage *carom_storage_new(CaromDocument *document);

/* NULL while untitled. */
const char *carom_storage_get_path(CaromStorage *self);

/* Changes when the document becomes another one: a new scene, another file, or a copy saved under
 * another name. A reload and the first save keep it. Never 0. */
unsigned carom_storage_get_document_id(CaromStorage *self);

/* Both replace the document's scene. On failure nothing changes and the report holds the cause. */
void carom_storage_load(CaromStorage *self, const CaromLoadedScene *loaded);
bool carom_storage_restore(CaromStorage *self, const CaromRecoveryFile *recovery,
                           const CaromScene *scene, CaromReport *report);

/* Writes the scene as it is now, on another thread; edits made meanwhile stay unsaved. One save
 * runs at a time. It fails with G_IO_ERROR_WRONG_ETAG, and writes nothing, if `path` is the
 * document's file and another program has changed it. */
void carom_storage_save_async(CaromStorage *self, const char *path, GCancellable *cancellable,
                              GAsyncReadyCallback callback, void *data);
bool carom_storage_save_finish(GAsyncResult *result, GError **error);
bool carom_storage_is_saving(CaromStorage *self);

/* The tag of the contents last seen on the disk; after a conflict, the other program's. */
const char *carom_storage_get_disk_tag(CaromStorage *self);

/* Lets a save replace the contents that have this tag, and no later ones. */
void carom_storage_allow_replacing(CaromStorage *self, const char *tag);

/* For a program that must end without asking: writes any unsaved work to the recovery file now,
 * and leaves that for the next start. On failure the report holds the cause. */
bool carom_storage_leave_recovery_file(CaromStorage *self, CaromReport *report);

#endif
