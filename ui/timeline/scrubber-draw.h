/* The picture of the timeline. Positions are logical pixels. No GTK. */
#ifndef CAROM_SCRUBBER_DRAW_H
#define CAROM_SCRUBBER_DRAW_H

#include "playback/playback.h"

#include <cairo.h>

#define CAROM_SCRUBBER_HEIGHT 60

typedef struct {
    CaromPlayback *playback;
    double width;
    double span;  /* The time at the right end. */
    double hover; /* Or NAN. */
    struct {
        uint32_t trough, computed, played, mark, dim, bright;
    } colors;
} CaromScrubberView;

double carom_scrubber_view_get_time(const CaromScrubberView *view, double position);
void carom_scrubber_view_draw(const CaromScrubberView *view, cairo_t *cr);

#endif
