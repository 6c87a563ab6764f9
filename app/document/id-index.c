/* Tracks the ids in use, and numbers new ones. */
#include "id-index.h"

#include <glib.h>
#include <string.h>

struct CaromIdIndex {
    GHashTable *ids;
    GHashTable *numbers; /* By stem, the last number tried, so that no search starts over. */
};

CaromIdIndex *carom_id_index_new(const CaromScene *scene)
{
    CaromIdIndex *index = g_new(CaromIdIndex, 1);
    index->ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    index->numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        g_hash_table_add(index->ids, g_strdup(objects[i]->id));
    return index;
}

void carom_id_index_free(CaromIdIndex *index)
{
    g_hash_table_unref(index->ids);
    g_hash_table_unref(index->numbers);
    g_free(index);
}

bool carom_id_index_contains(const CaromIdIndex *index, const char *id)
{
    return g_hash_table_contains(index->ids, id);
}

void carom_id_index_release(CaromIdIndex *index, const char *id)
{
    g_hash_table_remove(index->ids, id);
    if (g_hash_table_size(index->numbers) > 0)
        g_hash_table_remove_all(index->numbers);
}

/* What stands before the number: "peg-" for both "peg-12" and "peg". */
static char *make_stem(const char *id)
{
    size_t length = strlen(id);
    while (length > 0 && g_ascii_isdigit(id[length - 1]))
        length--;
    return id[length] ? g_strndup(id, length) : g_strconcat(id, "-", NULL);
}

static char *make_unused(CaromIdIndex *index, const char *model, unsigned first_number)
{
    char *stem = make_stem(model);
    unsigned last_tried = GPOINTER_TO_UINT(g_hash_table_lookup(index->numbers, stem));
    size_t size = strlen(stem) + sizeof "4294967295";
    char *id = g_malloc(size);
    for (unsigned number = MAX(first_number, last_tried + 1);; number++) {
        g_snprintf(id, size, "%s%u", stem, number);
        if (!carom_id_index_contains(index, id)) {
            g_hash_table_replace(index->numbers, stem, GUINT_TO_POINTER(number));
            return id;
        }
    }
}

const char *carom_id_index_claim(CaromIdIndex *index, const char *wanted, const char *kind_name)
{
    char *id;
    if (!wanted || !*wanted)
        id = make_unused(index, kind_name, 1);
    else if (carom_id_index_contains(index, wanted))
        id = make_unused(index, wanted, 2);
    else
        id = g_strdup(wanted);
    g_hash_table_add(index->ids, id);
    return id;
}
