/* The scenes that ship inside the program. Each one's description says what to try. */
#ifndef CAROM_EXAMPLES_H
#define CAROM_EXAMPLES_H

#include "scene/scene.h"

/* It greets a user who gave no file. */
#define CAROM_FIRST_EXAMPLE "ramp-and-pegs"
#define CAROM_EXAMPLE_SECTION_COUNT 4

typedef struct {
    const char *title;        /* Untranslated. */
    const char *const *names; /* Ending in NULL. */
} CaromExampleSection;

/* In the gallery's order. */
extern const CaromExampleSection carom_example_sections[CAROM_EXAMPLE_SECTION_COUNT];

/* NULL for an unknown name. */
CaromScene *carom_example_load(const char *name);

#endif
