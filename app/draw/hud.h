/* What lies over a picture and stays in place when the view moves. */
#ifndef CAROM_HUD_H
#define CAROM_HUD_H

#include "renderer.h"
#include "scene-analysis.h"

/* The size of labels, in logical pixels. */
double carom_hud_get_text_size(const CaromPicture *picture);

/* The hint, legend, clock and speed key. A `flat` view also gets a scale bar. */
void carom_hud_draw(cairo_t *cr, const CaromPicture *picture, const CaromSceneAnalysis *analysis,
                    bool flat);

#endif
