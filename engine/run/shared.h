/* Reference counts for what is shared between threads. */
#ifndef CAROM_SHARED_H
#define CAROM_SHARED_H

#include <stdatomic.h>
#include <stdbool.h>

/* The count is no part of an immutable value, hence the const. */
static inline void shared_retain(const atomic_size_t *references)
{
    atomic_fetch_add_explicit((atomic_size_t *)references, 1, memory_order_relaxed);
}

/* Whether that was the last reference. */
static inline bool shared_release(const atomic_size_t *references)
{
    return atomic_fetch_sub_explicit((atomic_size_t *)references, 1, memory_order_acq_rel) == 1;
}

#endif
