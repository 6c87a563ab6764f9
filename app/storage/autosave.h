/* Keeps a recovery file of a document while it is modified, written on a thread of its own. */
#ifndef CAROM_AUTOSAVE_H
#define CAROM_AUTOSAVE_H

#include "document/document.h"
#include "recovery-folder.h"

typedef struct CaromAutosave CaromAutosave;

/* Called on the main thread, once for each series of failures. */
typedef void (*CaromAutosaveFailed)(const char *cause, void *data);

/* The document must outlive it. Freeing it removes the recovery file. */
CaromAutosave *carom_autosave_new(CaromDocument *document, CaromAutosaveFailed failed, void *data);
void carom_autosave_free(CaromAutosave *autosave);

/* The user's file, or NULL, and the tag of its contents. */
void carom_autosave_set_origin(CaromAutosave *autosave, const char *path, const char *tag);

/* Takes over a folder, in place of its own. */
void carom_autosave_adopt(CaromAutosave *autosave, CaromRecoveryFolder *folder);

/* Brings the recovery file up to date at once and gives it up, so that it outlives the program. On
 * failure the report holds the cause. */
bool carom_autosave_leave_file(CaromAutosave *autosave, CaromReport *report);

#endif
