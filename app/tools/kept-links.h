/* Carries what refers to a generated set of objects over to the set that replaces it: joints,
 * images, labels, rulers, graphs, pinned controls and custom properties. */
#ifndef CAROM_KEPT_LINKS_H
#define CAROM_KEPT_LINKS_H

#include "document/document.h"
#include "user-edits.h"

typedef struct CaromKeptLinks CaromKeptLinks;

/* Call it before the set that `edits` tracks is removed. `keys` is a GArray of its CaromKeys. */
CaromKeptLinks *carom_kept_links_collect(const CaromScene *scene, const GArray *keys,
                                         const CaromUserEdits *edits);

/* Points them at the objects that have the same indices in the set that `edits` tracks, and frees
 * `self`. Returns how many objects stay deleted because they have no such target. */
size_t carom_kept_links_restore(CaromKeptLinks *self, CaromDocument *document,
                                const CaromUserEdits *edits);

#endif
