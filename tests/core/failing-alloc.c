/* Wraps the allocator so that a chosen allocation fails. */
#include "failing-alloc.h"

#include <stdbool.h>
#include <stddef.h>

/* The linker sends the engine's allocations through these. */
void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size);
void *__real_aligned_alloc(size_t alignment, size_t size);
void *__wrap_aligned_alloc(size_t alignment, size_t size);

unsigned allocations_until_failure;

static bool should_fail(void)
{
    return allocations_until_failure && --allocations_until_failure == 0;
}

void *__wrap_malloc(size_t size)
{
    return should_fail() ? NULL : __real_malloc(size);
}

void *__wrap_aligned_alloc(size_t alignment, size_t size)
{
    return should_fail() ? NULL : __real_aligned_alloc(alignment, size);
}
