/* Moved; deleted once unused. */
#include "io/file.h"
