/* A set of collision layers as text, such as "1 3". Bit n - 1 stands for layer n. */
#ifndef CAROM_SCENE_LAYERS_H
#define CAROM_SCENE_LAYERS_H

#include "property.h"

#define CAROM_LAYER_COUNT 32

/* Numbers split by commas or white space, or "all". 0 if the text is anything else. */
uint32_t carom_layers_parse(const char *text);

/* Returns `text`. */
char *carom_layers_format(uint32_t layers, char text[CAROM_VALUE_TEXT_SIZE]);

#endif
