/* The commands that change where the selected objects are. Comments give the meaning of `variant`.
 */
#ifndef CAROM_ARRANGE_H
#define CAROM_ARRANGE_H

#include "commands.h"

typedef enum { CAROM_AXIS_X, CAROM_AXIS_Y } CaromAxis;

typedef enum {
    CAROM_ALIGN_LEFT,
    CAROM_ALIGN_CENTRE,
    CAROM_ALIGN_RIGHT,
    CAROM_ALIGN_BOTTOM,
    CAROM_ALIGN_MIDDLE,
    CAROM_ALIGN_TOP,
} CaromAlignment;

void carom_arrange_rotate(CaromEditor *editor, const CaromCommand *command); /* Degrees. */
void carom_arrange_flip(CaromEditor *editor, const CaromCommand *command);   /* CaromAxis */
void carom_arrange_resize(CaromEditor *editor, const CaromCommand *command); /* 1 or -1. */
void carom_arrange_align(CaromEditor *editor, const CaromCommand *command);  /* CaromAlignment */
void carom_arrange_distribute(CaromEditor *editor, const CaromCommand *command); /* CaromAxis */

/* Duplicating the last copies repeats the move or turn from their originals to where they are. */
void carom_arrange_duplicate(CaromEditor *editor, const CaromCommand *command);

/* CaromAxis: the one that flips. The mirror passes through the pivot. Without one it is the middle
 * of the smallest wall that is around the selection, or else the selection's right or top side. */
void carom_arrange_mirror(CaromEditor *editor, const CaromCommand *command);

/* The mirror is the line of the one selected ruler, which is not copied. */
void carom_arrange_mirror_across_ruler(CaromEditor *editor, const CaromCommand *command);

#endif
