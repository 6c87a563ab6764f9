/* Grows a buffer of bytes. */
#include "buffer.h"

#include <stdlib.h>
#include <string.h>

bool carom_buffer_reserve(CaromBuffer *buffer, size_t more)
{
    if (buffer->bytes && more < buffer->capacity - buffer->size)
        return true;
    size_t capacity = buffer->size + more + buffer->size / 2 + 64;
    char *bytes = realloc(buffer->bytes, capacity);
    if (!bytes)
        return false;
    bytes[buffer->size] = '\0';
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

bool carom_buffer_append(CaromBuffer *buffer, const void *bytes, size_t size)
{
    if (!carom_buffer_reserve(buffer, size))
        return false;
    memcpy(buffer->bytes + buffer->size, bytes, size);
    carom_buffer_truncate(buffer, buffer->size + size);
    return true;
}

void carom_buffer_truncate(CaromBuffer *buffer, size_t size)
{
    buffer->size = size;
    if (buffer->bytes)
        buffer->bytes[size] = '\0';
}

const char *carom_buffer_get_text(const CaromBuffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

void carom_buffer_clear(CaromBuffer *buffer)
{
    free(buffer->bytes);
    *buffer = (CaromBuffer){0};
}
