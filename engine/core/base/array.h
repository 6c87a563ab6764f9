/* The growable array in which a world keeps all its state. */
#ifndef CORE_BASE_ARRAY_H
#define CORE_BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CORE_CACHE_LINE = 64 };

typedef struct {
    void *data; /* Aligned to a cache line. */
    size_t count, capacity;
} CoreArray;

#define CORE_ARRAY(Type)                                                                           \
    union {                                                                                        \
        CoreArray raw;                                                                             \
        struct {                                                                                   \
            Type *at; /* NOLINT(bugprone-macro-parentheses): a type cannot take them. */           \
            size_t count, capacity;                                                                \
        };                                                                                         \
    }

/* Each returns false, and leaves the array as it was, if memory runs out. */
bool core_array_grow(CoreArray *array, size_t capacity, size_t item_size);
bool core_array_resize(CoreArray *array, size_t count, size_t item_size);
bool core_array_copy(CoreArray *copy, const CoreArray *array, size_t item_size);

/* Makes room for `wanted` items in all, keeping the first `count`. */
#define CORE_RESERVE(array, wanted)                                                                \
    ((wanted) <= (array).capacity || core_array_grow(&(array).raw, (wanted), sizeof *(array).at))

/* Sets the count. New items are zero. */
#define CORE_RESIZE(array, wanted) core_array_resize(&(array).raw, (wanted), sizeof *(array).at)

/* Like CORE_RESIZE, but never shrinks. */
#define CORE_EXTEND(array, wanted) ((wanted) <= (array).count || CORE_RESIZE(array, wanted))

#endif
