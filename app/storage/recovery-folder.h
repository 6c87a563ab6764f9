/* Where one editor keeps its draft: a folder with the scene, its origin and a lock. The system
 * frees the lock however its holder ends, so a folder that can be locked was left behind. */
#ifndef CAROM_RECOVERY_FOLDER_H
#define CAROM_RECOVERY_FOLDER_H

#include "storage.h"

typedef struct CaromRecoveryFolder CaromRecoveryFolder;

/* Both hold the lock. On failure, NULL, and the report holds the cause. */
CaromRecoveryFolder *carom_recovery_folder_new(CaromReport *report);
CaromRecoveryFolder *carom_recovery_folder_adopt(const CaromRecoveryFile *draft,
                                                 CaromReport *report);

/* `origin` is the user's file, or NULL. A failure leaves the last draft whole. */
bool carom_recovery_folder_write(CaromRecoveryFolder *folder, const CaromScene *scene,
                                 const char *origin, CaromReport *report);

bool carom_recovery_folder_exists(const CaromRecoveryFolder *folder);

/* Deletes it from the disk, and frees it. */
void carom_recovery_folder_remove(CaromRecoveryFolder *folder);

#endif
