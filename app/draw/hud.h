/* What lies over a picture and stays in place when the view moves. */
#ifndef CAROM_HUD_H
#define CAROM_HUD_H

#include "labels.h"
#include "paint.h"
#include "renderer.h"
#include "scene-analysis.h"

/* The hint, legend, clock and speed key. A `flat` view has an axis to keep clear of. */
void carom_hud_draw(cairo_t *cr, const CaromPicture *picture, const CaromSceneAnalysis *analysis,
                    bool flat);

/* Draws the labels, and frees them. */
void carom_hud_draw_labels(cairo_t *cr, CaromLabels *labels);

#endif
