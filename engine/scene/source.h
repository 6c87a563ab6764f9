/* Moved; deleted once unused. */
#include "io/source.h"
