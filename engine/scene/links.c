/* Resolves, remaps and follows references between objects. */
#include "links.h"

#include "text.h"
#include "value.h"

#include <stdio.h>
#include <stdlib.h>

size_t carom_links_list(const CaromObject *object, const CaromProperty *rows[CAROM_MAX_TABLE_ROWS])
{
    const CaromKindClass *kind = carom_object_get_kind(object);
    size_t count = 0;
    for (size_t i = 0; i < kind->property_count; i++) {
        const CaromProperty *row = kind->properties[i].row;
        if (row->type == CAROM_PROPERTY_REFERENCE &&
            carom_value_get_reference(row, object) != CAROM_NO_KEY)
            rows[count++] = row;
    }
    return count;
}

bool carom_object_has_links(const CaromObject *object)
{
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    return carom_links_list(object, rows) > 0;
}

size_t carom_links_list_physical(const CaromObject *object,
                                 const CaromProperty *rows[CAROM_MAX_TABLE_ROWS])
{
    size_t kept = 0;
    for (size_t i = 0, count = carom_links_list(object, rows); i < count; i++)
        if (!rows[i]->appearance_only)
            rows[kept++] = rows[i];
    return kept;
}

bool carom_object_has_physical_links(const CaromObject *object)
{
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    return carom_links_list_physical(object, rows) > 0;
}

static bool refuse(const CaromProperty *row, const char *id, const char *fault,
                   char reason[CAROM_REASON_SIZE])
{
    char excerpt[CAROM_EXCERPT_SIZE];
    snprintf(reason, CAROM_REASON_SIZE, "%s=\"%s\" %s", row->key,
             carom_text_excerpt(id ? id : "", excerpt), fault);
    return false;
}

bool carom_links_check_target(const CaromProperty *row, const CaromObject *draft,
                              const CaromObject *target, char reason[CAROM_REASON_SIZE])
{
    if (!target) {
        snprintf(reason, CAROM_REASON_SIZE, "\"%s\" names no object in the scene", row->key);
        return false;
    }
    if (target->key == draft->key)
        return refuse(row, target->id, "names the object itself", reason);
    char fault[CAROM_EXCERPT_SIZE * 2];
    if (!(row->targets & CAROM_ROLE_BIT(carom_object_get_role(target)))) {
        if (row->targets == CAROM_ROLE_BIT(CAROM_ROLE_GROUP))
            return refuse(row, target->id, "names an object that is not a group", reason);
        snprintf(fault, sizeof fault, "names a %s, which a %s cannot be attached to",
                 carom_object_get_kind(target)->name, carom_object_get_kind(draft)->name);
        return refuse(row, target->id, fault, reason);
    }
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    for (size_t i = 0, count = carom_links_list_physical(draft, rows); i < count; i++) {
        if (rows[i] != row && carom_value_get_reference(rows[i], draft) == target->key) {
            snprintf(fault, sizeof fault, "names the same object as \"%s\"", rows[i]->key);
            return refuse(row, target->id, fault, reason);
        }
    }
    return true;
}

bool carom_links_resolve(const CaromProperty *row, CaromObject *draft, const char *id,
                         const CaromObject *target, char reason[CAROM_REASON_SIZE])
{
    if (!target && (*id || row->required))
        return refuse(row, id, "names no object in the scene", reason);
    if (target && !carom_links_check_target(row, draft, target, reason))
        return false;
    carom_value_set_reference(row, draft, target ? target->key : CAROM_NO_KEY);
    return true;
}

static bool has_links(const CaromObject *drafts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (carom_object_has_links(&drafts[i]))
            return true;
    return false;
}

typedef struct {
    CaromKey key;
    uint32_t place; /* The draft's index plus one, or 0 once it is dropped. */
} BatchEntry;

/* Sorted by key, as a tool may give its drafts any keys. */
typedef struct {
    BatchEntry *entries;
    size_t count;
} BatchIndex;

static int compare_keys(const void *first, const void *second)
{
    const BatchEntry *a = first, *b = second;
    return (a->key > b->key) - (a->key < b->key);
}

static bool index_batch(BatchIndex *index, const CaromObject *drafts, size_t count)
{
    *index = (BatchIndex){malloc((count + 1) * sizeof(BatchEntry)), count};
    if (!index->entries)
        return false;
    for (size_t i = 0; i < count; i++)
        index->entries[i] = (BatchEntry){drafts[i].key, (uint32_t)i + 1};
    qsort(index->entries, count, sizeof(BatchEntry), compare_keys);
    return true;
}

static BatchEntry *find_entry(const BatchIndex *index, CaromKey key)
{
    BatchEntry wanted = {.key = key};
    return index->count > 0
               ? bsearch(&wanted, index->entries, index->count, sizeof wanted, compare_keys)
               : NULL;
}

static uint32_t find_place(const BatchIndex *index, CaromKey key)
{
    const BatchEntry *entry = find_entry(index, key);
    return entry ? entry->place : 0;
}

/* Clears the references that leave the batch. False if the draft cannot do without one. */
static bool stays_inside(CaromObject *draft, const BatchIndex *index, bool stays_in_scene)
{
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    for (size_t i = 0, count = carom_links_list(draft, rows); i < count; i++) {
        if (find_place(index, carom_value_get_reference(rows[i], draft)) > 0 ||
            (stays_in_scene && rows[i]->appearance_only))
            continue;
        if (!rows[i]->weak && !rows[i]->appearance_only)
            return false;
        carom_value_set_reference(rows[i], draft, CAROM_NO_KEY);
    }
    return true;
}

static bool drop_outside(CaromObject *drafts, size_t *count, bool stays_in_scene)
{
    if (!has_links(drafts, *count))
        return true;
    BatchIndex index;
    if (!index_batch(&index, drafts, *count))
        return false;
    /* A draft that is dropped may be the target of an earlier one, so go on until none is. */
    for (size_t before = SIZE_MAX; *count != before;) {
        before = *count;
        *count = 0;
        for (size_t i = 0; i < before; i++) {
            if (stays_inside(&drafts[i], &index, stays_in_scene))
                drafts[(*count)++] = drafts[i];
            else
                find_entry(&index, drafts[i].key)->place = 0;
        }
    }
    free(index.entries);
    return true;
}

bool carom_links_drop_outside(CaromObject *drafts, size_t *count)
{
    return drop_outside(drafts, count, false);
}

bool carom_links_drop_detached(CaromObject *drafts, size_t *count)
{
    return drop_outside(drafts, count, true);
}

bool carom_links_assign_keys(CaromObject *drafts, size_t count, CaromKey first_key)
{
    BatchIndex index = {0};
    if (has_links(drafts, count) && !index_batch(&index, drafts, count))
        return false;
    for (size_t i = 0; i < count; i++) {
        const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
        for (size_t k = 0, links = carom_links_list(&drafts[i], rows); k < links; k++) {
            uint32_t place = find_place(&index, carom_value_get_reference(rows[k], &drafts[i]));
            if (place > 0)
                carom_value_set_reference(rows[k], &drafts[i], first_key + place - 1);
        }
        drafts[i].key = first_key + (CaromKey)i;
        drafts[i].order = 0;
    }
    free(index.entries);
    return true;
}

static bool depends_on_marked(const CaromScene *scene, const CaromObject *object,
                              const bool *marked)
{
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    for (size_t i = 0, count = carom_links_list(object, rows); i < count; i++) {
        size_t index = carom_scene_get_index(scene, carom_value_get_reference(rows[i], object));
        if (!rows[i]->weak && index != CAROM_NO_INDEX && marked[index])
            return true;
    }
    return false;
}

bool carom_links_add_dependants(const CaromScene *scene, CaromBuffer *keys)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    size_t count = carom_scene_get_count(scene);
    bool *marked = calloc(count + 1, sizeof *marked); /* By index. */
    bool has_memory = marked != NULL;
    for (size_t i = 0; has_memory && i < keys->size / sizeof(CaromKey); i++) {
        size_t index = carom_scene_get_index(scene, ((const CaromKey *)keys->bytes)[i]);
        if (index != CAROM_NO_INDEX)
            marked[index] = true;
    }
    for (size_t before = SIZE_MAX; has_memory && keys->size != before;) {
        before = keys->size;
        for (size_t i = 0; has_memory && i < count; i++) {
            if (marked[i] || !depends_on_marked(scene, objects[i], marked))
                continue;
            marked[i] = true;
            has_memory = carom_buffer_append(keys, &objects[i]->key, sizeof(CaromKey));
        }
    }
    free(marked);
    return has_memory;
}
