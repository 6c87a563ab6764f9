/* The text over the 3D view: predicted impacts, sensors' counts, the hint and the legend. */
#ifndef CAROM_CAPTIONS_H
#define CAROM_CAPTIONS_H

#include "table-renderer.h"

/* `cr` is in logical pixels. */
void carom_captions_draw(cairo_t *cr, const CaromRenderParams *params);

#endif
