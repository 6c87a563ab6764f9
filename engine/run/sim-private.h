/* What the files of this folder know of a sim and of how frames are filled. */
#ifndef CAROM_SIM_PRIVATE_H
#define CAROM_SIM_PRIVATE_H

#include "sim.h"

typedef struct CaromKeyTable CaromKeyTable;

struct CaromSim {
    CaromWorld *world;
    const CaromScene *scene;
    CaromKeyTable *table;
    size_t edits_done; /* Of the run that it follows. */
    bool edit_is_due;  /* The world has done all that comes before the next one. */
};

/* Time 0, with the walls and sensors listed and room for every body and `contacts` contacts. */
CaromFrame *carom_frame_allocate(const CaromScene *scene, size_t contacts);

#endif
