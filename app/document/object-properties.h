/* Keeps custom properties of the type "object" naming the same objects as ids change. */
#ifndef CAROM_DOCUMENT_OBJECT_PROPERTIES_H
#define CAROM_DOCUMENT_OBJECT_PROPERTIES_H

#include "step.h"

/* For a step that is about to change `scene`. Extends it so that properties follow the ids that it
 * changes, and are cleared where it removes their object. */
void carom_step_update_object_properties(CaromStep *step, const CaromScene *scene);

/* Only in the step's own objects, so that copies name each other. `renamed` maps old ids to new. */
void carom_step_rename_in_own_properties(CaromStep *step, GHashTable *renamed);

/* Whether any of them has the type "object". */
bool carom_customs_name_objects(const CaromCustom *customs, uint32_t count);

/* A changed copy to be freed with g_free, or NULL if none of them names a renamed object. */
CaromCustom *carom_customs_rename_objects(const CaromCustom *customs, uint32_t count,
                                          GHashTable *renamed);

#endif
