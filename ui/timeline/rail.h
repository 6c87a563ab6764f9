/* The picture of the timeline. Positions are logical pixels. No GTK. */
#ifndef CAROM_RAIL_H
#define CAROM_RAIL_H

#include "playback/playback.h"

#include <cairo.h>

#define CAROM_RAIL_HEIGHT 60

typedef struct {
    CaromPlayback *playback;
    double width;
    double span;  /* The time at the right end. */
    double hover; /* Or NAN. */
} CaromRail;

double carom_rail_get_time(const CaromRail *rail, double position);
void carom_rail_draw(const CaromRail *rail, cairo_t *cr);

#endif
