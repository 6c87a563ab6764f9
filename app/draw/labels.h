/* Short texts that thin out instead of piling up: the first to ask for a place gets it. */
#ifndef CAROM_LABELS_H
#define CAROM_LABELS_H

#include "paint.h"
#include "run/paths.h"

typedef struct CaromLabels CaromLabels;

typedef struct {
    CaromVec at;     /* In logical pixels. */
    CaromVec anchor; /* As for carom_paint_text. */
    uint32_t color;
} CaromLabel;

/* For one picture, `size` pixels large. */
CaromLabels *carom_labels_new(CaromVec size, double text_size, const CaromPalette *palette);

/* A quick test that spares formatting a text which has no chance. */
bool carom_labels_have_room(const CaromLabels *labels, CaromVec at);

/* Item `i * stride % count` should ask in turn `i`. Neighbours in a file tend to be neighbours on
 * the screen, so in file order one corner of a crowd would get every label. */
uint64_t carom_labels_get_stride(size_t count);

/* In pixels. */
double carom_labels_estimate_width(const CaromLabels *labels, const char *text);

/* Copies the text, shortened if it is long. False if it is left out. */
bool carom_labels_add(CaromLabels *labels, CaromLabel label, const char *text);

/* A ghost's number and, for the first, its countdown. `rim` is its radius on screen. */
void carom_labels_add_ghost(CaromLabels *labels, const CaromPaths *forecast, size_t index,
                            double now, CaromVec centre, double rim);

/* Draws them all and frees the set. */
void carom_labels_finish(CaromLabels *labels, cairo_t *cr);

#endif
