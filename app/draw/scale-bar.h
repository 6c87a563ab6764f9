/* The bar in a picture's bottom left corner that shows how long a grid square is. */
#ifndef CAROM_DRAW_SCALE_BAR_H
#define CAROM_DRAW_SCALE_BAR_H

#include "canvas.h"
#include "picture.h"

/* `margin` is the room below it, in pixels. Returns the x of its right end. */
double carom_scale_bar_draw(CaromCanvas *canvas, const CaromPicture *picture, double margin);

#endif
