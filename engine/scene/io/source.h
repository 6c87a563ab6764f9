/* The bytes that a reader is given, and helpers for scanning text that has no terminator. */
#ifndef CAROM_SOURCE_H
#define CAROM_SOURCE_H

#include "report.h"

#define CAROM_MAX_FILE_MIB 512
#define CAROM_MAX_NESTING 256

typedef struct {
    const char *text, *end; /* Borrowed, and without a UTF-8 byte-order mark. */
} CaromSource;

bool carom_source_check_size(size_t size, CaromReport *report);

/* Refuses a file that is oversize or empty. */
bool carom_source_init(CaromSource *source, const char *bytes, size_t size, CaromReport *report);

/* Counts from the start, so it is not for loops. */
size_t carom_source_get_line(const CaromSource *source, const char *at);

/* Helpers for text that ends at `end`. Comparisons ignore ASCII letter case. */
bool carom_source_starts_with(const char *at, const char *end, const char *prefix);
const char *carom_source_find(const char *at, const char *end, const char *wanted); /* Or `end`. */
const char *carom_source_skip_space(const char *at, const char *end);
size_t carom_source_count_line_ends(const char *at, const char *end);

#endif
