/* A hash table from ids to keys. */
#include "id-table.h"

#include "scene/text.h"

#include <stdlib.h>
#include <string.h>

/* Open addressing. The capacity is a power of two, and at least twice the count. */

CaromIdEntry *carom_id_table_find(const CaromIdTable *table, const CaromScene *scene,
                                  const char *id)
{
    if (table->count == 0)
        return NULL;
    uint32_t hash = carom_text_hash(id);
    for (size_t i = hash;; i++) {
        CaromIdEntry *entry = &table->entries[i & (table->capacity - 1)];
        if (entry->key == CAROM_NO_KEY)
            return NULL;
        if (entry->hash == hash && strcmp(carom_scene_find(scene, entry->key)->id, id) == 0)
            return entry;
    }
}

static void insert(CaromIdTable *table, CaromIdEntry entry)
{
    size_t mask = table->capacity - 1;
    size_t i = entry.hash & mask;
    while (table->entries[i].key != CAROM_NO_KEY)
        i = (i + 1) & mask;
    table->entries[i] = entry;
    table->count++;
}

static bool grow(CaromIdTable *table)
{
    CaromIdTable larger = {.capacity = table->capacity ? 2 * table->capacity : 64};
    larger.entries = calloc(larger.capacity, sizeof *larger.entries);
    if (!larger.entries)
        return false;
    for (size_t i = 0; i < table->capacity; i++)
        if (table->entries[i].key != CAROM_NO_KEY)
            insert(&larger, table->entries[i]);
    free(table->entries);
    *table = larger;
    return true;
}

bool carom_id_table_add(CaromIdTable *table, const CaromObject *object, bool is_generated)
{
    if (2 * table->count >= table->capacity && !grow(table))
        return false;
    insert(table, (CaromIdEntry){object->key, carom_text_hash(object->id), is_generated});
    return true;
}

void carom_id_table_clear(CaromIdTable *table)
{
    free(table->entries);
    *table = (CaromIdTable){0};
}
