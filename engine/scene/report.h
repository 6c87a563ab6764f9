/* Moved; deleted once unused. */
#include "io/report.h"
