/* A set of pairs of item slots. Finds a pair, or any pair of one item, in constant time. */
#ifndef CAROM_OVERLAP_PAIRS_H
#define CAROM_OVERLAP_PAIRS_H

#include <stdbool.h>
#include <stdint.h>

#define CAROM_NO_PAIR 0

typedef struct {
    uint32_t slots[2];             /* Equal in a record that is not in use. */
    uint32_t previous[2], next[2]; /* Among the pairs of each of the two slots. */
    uint32_t chain;                /* The next in its hash bucket, or in the free list. */
    bool seen;                     /* Free for the caller's use. */
} CaromPair;

/* Start from zero. Pairs are named by their index in `records`, from 1 to `used`. */
typedef struct {
    CaromPair *records;
    uint32_t *buckets;
    uint32_t *first_of_slot;
    uint32_t capacity, slot_capacity, used, first_free;
} CaromPairs;

/* Makes room for slots below `count`, and for as many pairs. */
bool carom_pairs_reserve(CaromPairs *pairs, uint32_t count);
void carom_pairs_clear(CaromPairs *pairs);

/* The order of `a` and `b` matters. Both return CAROM_NO_PAIR on failure. */
uint32_t carom_pairs_find(const CaromPairs *pairs, uint32_t a, uint32_t b);
uint32_t carom_pairs_add(CaromPairs *pairs, uint32_t a, uint32_t b);

void carom_pairs_remove(CaromPairs *pairs, uint32_t pair);

static inline bool carom_pair_is_used(const CaromPair *record)
{
    return record->slots[0] != record->slots[1];
}

#endif
