/* Moved; deleted once unused. */
#include "io/xml-escape.h"
