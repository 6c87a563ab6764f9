/* Moved; deleted once unused. */
#include "io/xml.h"
