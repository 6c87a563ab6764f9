/* Carries the joints on a generated set of objects over to the set that replaces it. */
#ifndef CAROM_KEPT_JOINTS_H
#define CAROM_KEPT_JOINTS_H

#include "document/document.h"
#include "user-edits.h"

/* Notes the scene's joints on the set that `edits` tracks. The caller frees the result. */
GArray *carom_kept_joints_collect(const CaromScene *scene, const CaromUserEdits *edits);

/* Adds them again, on the bodies that have the same indices in the set that `edits` tracks. Returns
 * how many have no such body. */
size_t carom_kept_joints_restore(const GArray *joints, CaromDocument *document,
                                 const CaromUserEdits *edits);

#endif
