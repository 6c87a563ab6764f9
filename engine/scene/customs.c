/* Measures and copies custom properties. */
#include "customs.h"

#include <string.h>

size_t carom_customs_measure(const CaromCustom *customs, uint32_t count)
{
    size_t size = count * sizeof *customs;
    for (uint32_t i = 0; i < count; i++)
        size += strlen(customs[i].name) + strlen(customs[i].value) + 2;
    return size;
}

const char *carom_customs_pack_text(char **cursor, const char *text)
{
    size_t size = strlen(text) + 1;
    const char *copy = memcpy(*cursor, text, size);
    *cursor += size;
    return copy;
}

const CaromCustom *carom_customs_pack(char **cursor, const CaromCustom *customs, uint32_t count)
{
    CaromCustom *copies = (CaromCustom *)*cursor;
    *cursor += count * sizeof *copies;
    for (uint32_t i = 0; i < count; i++) {
        copies[i].name = carom_customs_pack_text(cursor, customs[i].name);
        copies[i].value = carom_customs_pack_text(cursor, customs[i].value);
    }
    return count > 0 ? copies : NULL;
}
