/* The ids that a scene uses, and a source of unused ones. */
#ifndef CAROM_ID_INDEX_H
#define CAROM_ID_INDEX_H

#include "scene/scene.h"

typedef struct CaromIdIndex CaromIdIndex;

CaromIdIndex *carom_id_index_new(const CaromScene *scene);
void carom_id_index_free(CaromIdIndex *index);

bool carom_id_index_contains(const CaromIdIndex *index, const char *id);

void carom_id_index_release(CaromIdIndex *index, const char *id);

/* Takes `wanted` if it is free, or else the like with another number: "peg-2" for "peg". For NULL
 * it numbers the kind's name. Returns the id taken, borrowed until it is released. */
const char *carom_id_index_claim(CaromIdIndex *index, const char *wanted, const char *kind_name);

#endif
