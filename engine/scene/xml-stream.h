/* Moved; deleted once unused. */
#include "io/xml-stream.h"
