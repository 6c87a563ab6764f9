/* For madvise. */
#define _DEFAULT_SOURCE

#include "array.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };

/* Events land all over a large array, so with small pages most would also miss the page table. */
static void *allocate(size_t bytes)
{
#ifdef MADV_HUGEPAGE
    if (bytes >= HUGE_PAGE) {
        void *data = aligned_alloc(HUGE_PAGE, (bytes + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE);
        if (data)
            madvise(data, bytes, MADV_HUGEPAGE);
        return data;
    }
#endif
    return aligned_alloc(CACHE_LINE, (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE);
}

/* The C library would keep an outgrown block's pages, though no later array fits in it. */
static void release(void *data, size_t bytes)
{
#ifdef MADV_HUGEPAGE
    if (bytes >= HUGE_PAGE)
        madvise(data, bytes / HUGE_PAGE * HUGE_PAGE, MADV_DONTNEED);
#endif
    free(data);
}

bool core_array_grow(CoreArray *array, size_t capacity, size_t item_size)
{
    size_t doubled = 2 * array->capacity;
    if (capacity < doubled)
        capacity = doubled;
    if (capacity > SIZE_MAX / 2 / item_size)
        return false;
    void *data = allocate(capacity * item_size);
    if (!data)
        return false;
    if (array->count)
        memcpy(data, array->data, array->count * item_size);
    release(array->data, array->capacity * item_size);
    array->data = data;
    array->capacity = capacity;
    return true;
}

bool core_array_resize(CoreArray *array, size_t count, size_t item_size)
{
    if (count > array->capacity && !core_array_grow(array, count, item_size))
        return false;
    if (count > array->count)
        memset((char *)array->data + array->count * item_size, 0,
               (count - array->count) * item_size);
    array->count = count;
    return true;
}

bool core_array_copy(CoreArray *copy, const CoreArray *array, size_t item_size)
{
    *copy = (CoreArray){0};
    if (array->count == 0)
        return true;
    if (!core_array_grow(copy, array->count, item_size))
        return false;
    memcpy(copy->data, array->data, array->count * item_size);
    copy->count = array->count;
    return true;
}
