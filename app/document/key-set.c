/* A set of keys as an array of flags. */
#include "key-set.h"

#include <glib.h>
#include <string.h>

void carom_key_set_clear(CaromKeySet *set)
{
    g_free(set->members);
    g_free(set->list);
    *set = (CaromKeySet){0};
}

bool carom_key_set_contains(const CaromKeySet *set, CaromKey key)
{
    return key < set->capacity && set->members[key];
}

bool carom_key_set_equal(CaromKeySet *a, CaromKeySet *b)
{
    return a->count == b->count &&
           (a->count == 0 ||
            memcmp(carom_key_set_list(a), carom_key_set_list(b), a->count * sizeof(CaromKey)) == 0);
}

bool carom_key_set_put(CaromKeySet *set, CaromKey key, bool member)
{
    if (carom_key_set_contains(set, key) == member)
        return false;
    if (key >= set->capacity) {
        size_t capacity = MAX(2 * set->capacity, (size_t)key + 1);
        set->members = g_renew(bool, set->members, capacity);
        memset(set->members + set->capacity, 0, (capacity - set->capacity) * sizeof(bool));
        set->capacity = capacity;
    }
    set->members[key] = member;
    set->count = member ? set->count + 1 : set->count - 1;
    g_clear_pointer(&set->list, g_free);
    return true;
}

const CaromKey *carom_key_set_list(CaromKeySet *set)
{
    if (set->list)
        return set->list;
    set->list = g_new(CaromKey, set->count + 1);
    size_t count = 0;
    for (CaromKey key = 0; count < set->count; key++)
        if (set->members[key])
            set->list[count++] = key;
    return set->list;
}
