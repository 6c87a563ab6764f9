/* A set of object keys, with constant-time tests and an ascending list. Start from a zeroed one. */
#ifndef CAROM_KEY_SET_H
#define CAROM_KEY_SET_H

#include "scene/object.h"

typedef struct {
    bool *members; /* By key. */
    size_t capacity, count;
    CaromKey *list; /* NULL until it is asked for. */
} CaromKeySet;

void carom_key_set_clear(CaromKeySet *set);
bool carom_key_set_contains(const CaromKeySet *set, CaromKey key);
bool carom_key_set_equal(CaromKeySet *a, CaromKeySet *b);

/* Returns whether the set changed. */
bool carom_key_set_put(CaromKeySet *set, CaromKey key, bool member);

/* `set->count` keys, borrowed until the set changes. */
const CaromKey *carom_key_set_list(CaromKeySet *set);

#endif
