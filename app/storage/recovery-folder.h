/* Where one editor keeps its recovery file: a folder with the scene, its origin and a lock. The
 * system frees the lock however its holder ends, so a folder that can be locked was left behind. */
#ifndef CAROM_RECOVERY_FOLDER_H
#define CAROM_RECOVERY_FOLDER_H

#include "scene/io/report.h"
#include "scene/scene.h"

#include <glib.h>

/* Work left behind by an editor that is no longer running. */
typedef struct {
    char *scene_path; /* Of the recovery file itself. */
    char *path;       /* Of the user's file, or NULL if it was untitled. */
    char *tag;        /* Of the user's file as the editor knew it, or NULL if that is unknown. */
    char *name;       /* To show. */
    GDateTime *written;
} CaromRecoveryFile;

/* CaromRecoveryFile pointers, newest first; the array owns them. */
GPtrArray *carom_recovery_files_find(void);
void carom_recovery_file_discard(const CaromRecoveryFile *recovery);

typedef struct CaromRecoveryFolder CaromRecoveryFolder;

/* Both hold the lock. On failure, NULL, and the report holds the cause. */
CaromRecoveryFolder *carom_recovery_folder_new(CaromReport *report);
CaromRecoveryFolder *carom_recovery_folder_adopt(const CaromRecoveryFile *recovery,
                                                 CaromReport *report);

/* `origin` is the user's file, or NULL. A failure leaves the last recovery file whole. */
bool carom_recovery_folder_write(CaromRecoveryFolder *folder, const CaromScene *scene,
                                 const char *origin, const char *origin_tag, CaromReport *report);

bool carom_recovery_folder_exists(const CaromRecoveryFolder *folder);

/* Both free it. The first leaves it on the disk, and the second deletes it. */
void carom_recovery_folder_unlock(CaromRecoveryFolder *folder);
void carom_recovery_folder_remove(CaromRecoveryFolder *folder);

#endif
