#include "fuse.h"

#include <stdbool.h>
#include <stddef.h>

/* The linker sends the engine's allocations through these. */
void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size);
void *__real_aligned_alloc(size_t alignment, size_t size);
void *__wrap_aligned_alloc(size_t alignment, size_t size);

unsigned fuse;

static bool blows(void)
{
    return fuse && --fuse == 0;
}

void *__wrap_malloc(size_t size)
{
    return blows() ? NULL : __real_malloc(size);
}

void *__wrap_aligned_alloc(size_t alignment, size_t size)
{
    return blows() ? NULL : __real_aligned_alloc(alignment, size);
}
