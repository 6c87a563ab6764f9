/* Finds the objects of a scene that is being read by their ids. Start from a zeroed table. */
#ifndef CAROM_ID_TABLE_H
#define CAROM_ID_TABLE_H

#include "scene/scene.h"

typedef struct {
    CaromKey key;
    uint32_t hash;
    bool is_generated;
} CaromIdEntry;

typedef struct {
    CaromIdEntry *entries;
    size_t count, capacity;
} CaromIdTable;

/* NULL if there is none. Valid until the next addition. */
CaromIdEntry *carom_id_table_find(const CaromIdTable *table, const CaromScene *scene,
                                  const char *id);

/* False when memory runs out. */
bool carom_id_table_add(CaromIdTable *table, const CaromObject *object, bool is_generated);

void carom_id_table_clear(CaromIdTable *table);

#endif
