/* Ties a document to its file, and keeps a draft of unsaved work in the user's state folder.
 *
 * "file-changed": the file differs.
 * "reloaded": another program changed the file; as nothing was unsaved, it was read again.
 * "conflict": the same, but there is unsaved work, so nothing was done.
 * "failed" (const char *): a draft could not be written, or a changed file could not be read. */
#ifndef CAROM_STORAGE_H
#define CAROM_STORAGE_H

#include "document/document.h"
#include "scene/report.h"

#define CAROM_TYPE_STORAGE carom_storage_get_type()
G_DECLARE_FINAL_TYPE(CaromStorage, carom_storage, CAROM, STORAGE, GObject)

/* Work left behind by an editor that is no longer running. */
typedef struct {
    char *draft_path;
    char *path; /* Of the user's file, or NULL if it was untitled. */
    char *name; /* To show. */
    GDateTime *written;
} CaromRecoveryFile;

/* A scene that reaches the document by any other way than this object is untitled.
 * Disposing of it removes its draft, so do that only once the user has let the work go. */
CaromStorage *carom_storage_new(CaromDocument *document);

/* NULL while untitled. */
const char *carom_storage_get_path(CaromStorage *self);

/* Replaces the document's scene with one read from `path`, or NULL for an untitled one. */
void carom_storage_load(CaromStorage *self, const CaromScene *scene, const char *path);

/* On failure nothing changes and the report holds the cause. */
bool carom_storage_save(CaromStorage *self, const char *path, CaromReport *report);
bool carom_storage_reload(CaromStorage *self, CaromReport *report);
bool carom_storage_restore(CaromStorage *self, const CaromRecoveryFile *draft, CaromReport *report);

/* CaromRecoveryFile pointers, newest first; the array owns them. */
GPtrArray *carom_recovery_files_find(void);
void carom_recovery_file_discard(const CaromRecoveryFile *draft);

#endif
