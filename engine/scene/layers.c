/* Parses and formats a set of collision layers. */
#include "layers.h"

#include "text.h"

#include <stdio.h>

uint32_t carom_layers_parse(const char *text)
{
    if (carom_text_is_word(text, "all"))
        return CAROM_ALL_LAYERS;
    uint32_t layers = 0;
    while (*text) {
        if (*text == ',' || carom_char_is_space(*text)) {
            text++;
            continue;
        }
        int layer = 0;
        for (; *text >= '0' && *text <= '9' && layer <= CAROM_LAYER_COUNT; text++)
            layer = 10 * layer + (*text - '0');
        if (layer < 1 || layer > CAROM_LAYER_COUNT)
            return 0;
        layers |= 1u << (layer - 1);
    }
    return layers;
}

char *carom_layers_format(uint32_t layers, char text[CAROM_VALUE_TEXT_SIZE])
{
    size_t used = 0;
    snprintf(text, CAROM_VALUE_TEXT_SIZE, "%s", layers == CAROM_ALL_LAYERS ? "all" : "");
    for (int bit = 0; bit < CAROM_LAYER_COUNT && layers != CAROM_ALL_LAYERS; bit++)
        if (layers >> bit & 1)
            used += (size_t)snprintf(text + used, CAROM_VALUE_TEXT_SIZE - used, "%s%d",
                                     used ? " " : "", bit + 1);
    return text;
}
