/* Bounds the cost of a heap of large bodies that lie on top of each other. */
#ifndef CAROM_DRAW_OVERDRAW_H
#define CAROM_DRAW_OVERDRAW_H

#include "scene/shape.h"

#define CAROM_OVERDRAW_GRID 8

/* How many shapes have covered each point of a grid over the view. Start with only `view` set. */
typedef struct {
    CaromBounds view;
    uint8_t depths[CAROM_OVERDRAW_GRID][CAROM_OVERDRAW_GRID];
} CaromOverdraw;

/* Counts the shape in. False if it is not worth drawing: many shapes already cover every point that
 * it does. Shapes that do not overlap, and those that fall between the points, always pass. */
bool carom_overdraw_admit(CaromOverdraw *overdraw, const CaromShape *shape, CaromBounds bounds);

#endif
