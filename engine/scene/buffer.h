/* Bytes that grow. Start from a zeroed buffer. */
#ifndef CAROM_BUFFER_H
#define CAROM_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

#define CAROM_OUT_OF_MEMORY "there is not enough memory"

typedef struct {
    char *bytes; /* Aligned for any type, and followed by a zero byte unless it is NULL. */
    size_t size, capacity;
} CaromBuffer;

/* These return false, and change nothing, when memory runs out. */
bool carom_buffer_reserve(CaromBuffer *buffer, size_t more);
bool carom_buffer_append(CaromBuffer *buffer, const void *bytes, size_t size);

/* Keeps the memory. */
void carom_buffer_truncate(CaromBuffer *buffer, size_t size);

/* Never NULL. */
const char *carom_buffer_get_text(const CaromBuffer *buffer);

void carom_buffer_clear(CaromBuffer *buffer);

#endif
