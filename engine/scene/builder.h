/* Moved; deleted once unused. */
#include "io/builder.h"
