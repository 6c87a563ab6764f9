/* The effect of a blast on a body. */
#ifndef CAROM_BLAST_H
#define CAROM_BLAST_H

#include "change.h"

/* The velocity that a body at `pose` gains. It depends on the body's key, not on any order. */
CaromVec carom_blast_get_kick(const CaromBlast *blast, const CaromObject *body, CaromPose pose);

#endif
