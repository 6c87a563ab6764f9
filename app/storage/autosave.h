/* Keeps a draft of a document while it is modified, written on a thread of its own. */
#ifndef CAROM_AUTOSAVE_H
#define CAROM_AUTOSAVE_H

#include "recovery-folder.h"

typedef struct CaromAutosave CaromAutosave;

/* Called on the main thread, once for each spell of failures. */
typedef void (*CaromAutosaveFailed)(const char *cause, void *data);

/* The document must outlive it. Freeing it removes the draft. */
CaromAutosave *carom_autosave_new(CaromDocument *document, CaromAutosaveFailed failed, void *data);
void carom_autosave_free(CaromAutosave *autosave);

/* The user's file, or NULL. */
void carom_autosave_set_origin(CaromAutosave *autosave, const char *path);

/* Takes over a folder, in place of its own. */
void carom_autosave_adopt(CaromAutosave *autosave, CaromRecoveryFolder *folder);

#endif
