/* Sorts indices, since qsort differs between C libraries. */
#ifndef CORE_BASE_SORT_H
#define CORE_BASE_SORT_H

#include <stddef.h>
#include <stdint.h>

/* Shell's sort: there are rarely more than a few, but may be thousands. */
static inline void core_sort_indices(uint32_t *indices, size_t count)
{
    for (size_t gap = count; gap > 1;) {
        gap = (gap + 1) / 3 | 1;
        for (size_t i = gap; i < count; i++) {
            uint32_t index = indices[i];
            size_t place = i;
            for (; place >= gap && indices[place - gap] > index; place -= gap)
                indices[place] = indices[place - gap];
            indices[place] = index;
        }
    }
}

#endif
