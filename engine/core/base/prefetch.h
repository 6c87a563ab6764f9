/* Asks the processor for memory that will soon be read. */
#ifndef CORE_BASE_PREFETCH_H
#define CORE_BASE_PREFETCH_H

#include "base/array.h"
#include "base/scalar.h"

/* This must be inlined: gcc removes calls to a function that only prefetches. */
CORE_INLINE void core_prefetch_bytes(const void *start, size_t size)
{
    for (size_t offset = 0; offset < size; offset += CORE_CACHE_LINE)
        __builtin_prefetch((const char *)start + offset);
}

#endif
