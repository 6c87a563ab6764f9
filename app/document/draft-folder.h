/* Where one editor keeps its draft: a folder with the scene, its origin and a lock. The system
 * frees the lock however its holder ends, so a folder that can be locked was left behind. */
#ifndef CAROM_DRAFT_FOLDER_H
#define CAROM_DRAFT_FOLDER_H

#include "storage.h"

typedef struct CaromDraftFolder CaromDraftFolder;

/* Both hold the lock. On failure, NULL, and the report holds the cause. */
CaromDraftFolder *carom_draft_folder_new(CaromReport *report);
CaromDraftFolder *carom_draft_folder_adopt(const CaromDraft *draft, CaromReport *report);

/* `origin` is the user's file, or NULL. A failure leaves the last draft whole. */
bool carom_draft_folder_write(CaromDraftFolder *folder, const CaromScene *scene, const char *origin,
                              CaromReport *report);

bool carom_draft_folder_exists(const CaromDraftFolder *folder);

/* Deletes it from the disk, and frees it. */
void carom_draft_folder_remove(CaromDraftFolder *folder);

#endif
