/* Lays out a chain: boxes that are hinged end to end. */
#ifndef CAROM_TOOLS_CHAIN_H
#define CAROM_TOOLS_CHAIN_H

#include "anchor.h"

#define CAROM_MAX_CHAIN_LINKS 200

/* The drafts of its links and then of its hinges, for carom_editor_add. Empty if the ends are too
 * near for so many links. The caller frees it. */
GArray *carom_chain_make(const CaromToolContext *context, const CaromAnchor *from,
                         const CaromAnchor *to, int link_count);

#endif
