/* A place in a run. Edits order what happens at one moment. */
#ifndef CAROM_BOOKMARK_H
#define CAROM_BOOKMARK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    double time;
    size_t edits;
} CaromBookmark;

/* Before the events of time 0. */
#define CAROM_BOOKMARK_START ((CaromBookmark){-1, 0})

static inline CaromBookmark carom_bookmark_end_of(double time)
{
    return (CaromBookmark){time, SIZE_MAX};
}

static inline bool carom_bookmark_is_after(CaromBookmark a, CaromBookmark b)
{
    return a.time > b.time || (a.time == b.time && a.edits > b.edits);
}

#endif
