/* Finds what the end of a joint would be attached to, and where. */
#ifndef CAROM_TOOLS_ANCHOR_H
#define CAROM_TOOLS_ANCHOR_H

#include "snap.h"

typedef struct {
    CaromSnap snap;
    CaromKey body;     /* The top one there, or CAROM_NO_KEY for the world. */
    CaromKey beneath;  /* The next one, likewise. */
    bool is_at_centre; /* Of `body`. */
} CaromAnchor;

/* Besides the usual points, it snaps to the centres of those bodies from further away, and to the
 * centre line of a box. `excluded` is a body to look through, or CAROM_NO_KEY. */
CaromAnchor carom_anchor_find(const CaromToolContext *context, CaromSnapRequest request,
                              CaromKey excluded);

/* Makes it end 0 or 1 of a rod, rope or spring. */
void carom_anchor_attach(const CaromAnchor *anchor, CaromObject *link, size_t end);

/* Only the second end may be on the world. Returns whether it had to swap them. */
bool carom_anchor_order_ends(CaromObject *link);

/* A ring at the anchor, and what it has snapped to. */
void carom_anchor_draw(const CaromAnchor *anchor, const CaromOverlay *overlay);

#endif
