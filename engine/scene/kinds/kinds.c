/* The list of kinds. Nothing else is in this file, so that a test can link a longer list. */
#include "kinds.h"

const CaromKindClass *const carom_kinds[] = {CAROM_KINDS};
const size_t carom_kind_count = sizeof carom_kinds / sizeof(const CaromKindClass *);

_Static_assert(sizeof carom_kinds / sizeof(const CaromKindClass *) <= CAROM_MAX_KINDS,
               "raise CAROM_MAX_KINDS");
