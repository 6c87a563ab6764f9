/* Maps the world (y up) to logical pixels (y down). */
#ifndef CAROM_VIEWPORT_H
#define CAROM_VIEWPORT_H

#include "scene/bounds.h"

typedef struct {
    CaromVec centre;
    double zoom; /* Pixels per unit. */
    double width, height;
    double grid_size; /* From the view options; 0 suits the grid to the zoom. */
} CaromViewport;

CaromVec carom_viewport_to_screen(const CaromViewport *viewport, CaromVec world);
CaromVec carom_viewport_to_world(const CaromViewport *viewport, CaromVec screen);
CaromBounds carom_viewport_get_bounds(const CaromViewport *viewport);

/* With a margin. Empty bounds give a view of a few units. */
void carom_viewport_fit(CaromViewport *viewport, CaromBounds bounds);
void carom_viewport_zoom_at(CaromViewport *viewport, CaromVec screen, double factor);
void carom_viewport_pan(CaromViewport *viewport, CaromVec pixels);

/* The distance between the finest grid lines that are drawn, in world units. */
double carom_viewport_get_grid_step(const CaromViewport *viewport);
/* How many of those steps lie between the stronger lines. */
int carom_viewport_get_grid_group(const CaromViewport *viewport);

/* The least of 1, 2 or 5 times a power of ten that reaches `value`, which must be positive. */
double carom_round_up(double value);

#endif
