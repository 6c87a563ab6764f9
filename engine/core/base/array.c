/* Grows and copies arrays. */
#include "base/array.h"

#include <stdlib.h>
#include <string.h>

bool core_array_grow(CoreArray *array, size_t capacity, size_t item_size)
{
    size_t doubled = 2 * array->capacity;
    if (capacity < doubled)
        capacity = doubled;
    if (capacity > SIZE_MAX / 2 / item_size)
        return false;
    size_t lines = (capacity * item_size + CORE_CACHE_LINE - 1) / CORE_CACHE_LINE;
    void *data = aligned_alloc(CORE_CACHE_LINE, lines * CORE_CACHE_LINE);
    if (!data)
        return false;
    if (array->count)
        memcpy(data, array->data, array->count * item_size);
    free(array->data);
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
