/* The scenes that ship inside the program. Each one's description says what to try. */
#ifndef CAROM_EXAMPLES_H
#define CAROM_EXAMPLES_H

#include "scene/scene.h"

/* In gallery order, ending in NULL. The first greets a user who gave no file. */
extern const char *const carom_example_names[];

/* NULL for an unknown name. */
CaromScene *carom_example_load(const char *name);

#endif
