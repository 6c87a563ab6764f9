/* The score, and the flashes of what was struck, for the flat and the 3D view. */
#ifndef CAROM_DRAW_SCORE_H
#define CAROM_DRAW_SCORE_H

#include "draw-context.h"

/* At the top of the picture, if anything in the scene scores. */
void carom_layer_draw_score(const CaromDrawContext *context);

/* Flashes, with the points that they scored, and the fading of what has taken some of its hits. */
void carom_layer_draw_strikes(const CaromDrawContext *context);

/* From 1 at the impact to 0 once the object no longer glows. */
double carom_flash_get_glow(const CaromFlash *flash);

/* "+10" or "−5". Free it with g_free. */
char *carom_points_describe(double points);

/* Adds "+10", which rises from the place `at` on screen and fades. */
void carom_labels_add_points(CaromLabels *labels, const CaromPalette *palette,
                             const CaromFlash *flash, CaromVec at);

#endif
