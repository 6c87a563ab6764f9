/* A hash set of pairs, with a linked list of each slot's pairs. */
#include "pairs.h"

#include <stdlib.h>
#include <string.h>

static uint32_t *get_bucket(const CaromPairs *pairs, uint32_t a, uint32_t b)
{
    /* Fibonacci hashing: 2^64 over the golden ratio spreads neighbouring slots apart. */
    uint64_t mixed = ((uint64_t)a << 32 | b) * UINT64_C(0x9e3779b97f4a7c15);
    return &pairs->buckets[(mixed >> 32) * pairs->capacity >> 32];
}

static void put_in_bucket(CaromPairs *pairs, uint32_t pair)
{
    CaromPair *record = &pairs->records[pair];
    uint32_t *bucket = get_bucket(pairs, record->slots[0], record->slots[1]);
    record->chain = *bucket;
    *bucket = pair;
}

static bool reserve_records(CaromPairs *pairs, uint32_t capacity)
{
    if (capacity <= pairs->capacity)
        return true;
    CaromPair *records = calloc((size_t)capacity + 1, sizeof *records);
    uint32_t *buckets = calloc(capacity, sizeof *buckets);
    if (!records || !buckets) {
        free(records);
        free(buckets);
        return false;
    }
    if (pairs->records)
        memcpy(records, pairs->records, ((size_t)pairs->used + 1) * sizeof *records);
    free(pairs->records);
    free(pairs->buckets);
    pairs->records = records;
    pairs->buckets = buckets;
    pairs->capacity = capacity;
    for (uint32_t pair = 1; pair <= pairs->used; pair++) {
        if (carom_pair_is_used(&records[pair]))
            put_in_bucket(pairs, pair);
    }
    return true;
}

bool carom_pairs_reserve(CaromPairs *pairs, uint32_t count)
{
    if (count > pairs->slot_capacity) {
        uint32_t *firsts = realloc(pairs->first_of_slot, count * sizeof *firsts);
        if (!firsts)
            return false;
        memset(firsts + pairs->slot_capacity, 0, (count - pairs->slot_capacity) * sizeof *firsts);
        pairs->first_of_slot = firsts;
        pairs->slot_capacity = count;
    }
    return reserve_records(pairs, count);
}

void carom_pairs_clear(CaromPairs *pairs)
{
    free(pairs->records);
    free(pairs->buckets);
    free(pairs->first_of_slot);
    *pairs = (CaromPairs){0};
}

uint32_t carom_pairs_find(const CaromPairs *pairs, uint32_t a, uint32_t b)
{
    uint32_t pair = *get_bucket(pairs, a, b);
    while (pair != CAROM_NO_PAIR &&
           (pairs->records[pair].slots[0] != a || pairs->records[pair].slots[1] != b))
        pair = pairs->records[pair].chain;
    return pair;
}

static uint32_t take_record(CaromPairs *pairs)
{
    uint32_t pair = pairs->first_free;
    if (pair != CAROM_NO_PAIR) {
        pairs->first_free = pairs->records[pair].chain;
        return pair;
    }
    if (pairs->used == pairs->capacity &&
        (pairs->capacity > UINT32_MAX / 2 || !reserve_records(pairs, 2 * pairs->capacity)))
        return CAROM_NO_PAIR;
    return ++pairs->used;
}

static int get_side(const CaromPair *record, uint32_t slot)
{
    return record->slots[1] == slot;
}

uint32_t carom_pairs_add(CaromPairs *pairs, uint32_t a, uint32_t b)
{
    uint32_t pair = take_record(pairs);
    if (pair == CAROM_NO_PAIR)
        return pair;
    CaromPair *record = &pairs->records[pair];
    *record = (CaromPair){.slots = {a, b}};
    put_in_bucket(pairs, pair);
    for (int side = 0; side < 2; side++) {
        uint32_t slot = record->slots[side], next = pairs->first_of_slot[slot];
        record->next[side] = next;
        if (next != CAROM_NO_PAIR)
            pairs->records[next].previous[get_side(&pairs->records[next], slot)] = pair;
        pairs->first_of_slot[slot] = pair;
    }
    return pair;
}

void carom_pairs_remove(CaromPairs *pairs, uint32_t pair)
{
    CaromPair *records = pairs->records, *record = &records[pair];
    for (int side = 0; side < 2; side++) {
        uint32_t slot = record->slots[side];
        uint32_t previous = record->previous[side], next = record->next[side];
        if (previous == CAROM_NO_PAIR)
            pairs->first_of_slot[slot] = next;
        else
            records[previous].next[get_side(&records[previous], slot)] = next;
        if (next != CAROM_NO_PAIR)
            records[next].previous[get_side(&records[next], slot)] = previous;
    }
    uint32_t *link = get_bucket(pairs, record->slots[0], record->slots[1]);
    while (*link != pair)
        link = &records[*link].chain;
    *link = record->chain;
    *record = (CaromPair){.chain = pairs->first_free};
    pairs->first_free = pair;
}
