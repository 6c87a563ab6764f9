/* Draws a frame with cairo. The window and every export share this path. */
#ifndef CAROM_RENDERER_H
#define CAROM_RENDERER_H

#include "picture.h"

#include <cairo.h>

/* Holds caches only. One thread at a time. */
typedef struct CaromRenderer CaromRenderer;

CaromRenderer *carom_renderer_new(void);
void carom_renderer_free(CaromRenderer *renderer); /* Accepts NULL. */

/* Fills the viewport's rectangle. `cr` is in logical pixels; `device_scale` is how many real pixels
 * one of those covers, or 0 for pure vector output. */
void carom_renderer_draw(CaromRenderer *renderer, cairo_t *cr, const CaromPicture *picture,
                         double device_scale);

#endif
