#ifndef CAROM_BLAST_H
#define CAROM_BLAST_H

#include "change.h"

/* The velocity that a body at `position` gains. It depends on the body's key, not on any order. */
CaromVec carom_blast_get_kick(const CaromBlast *blast, const CaromObject *body, CaromVec position);

#endif
