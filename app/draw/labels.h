/* Short texts that never overlap: a label is left out if an earlier one has its place. */
#ifndef CAROM_LABELS_H
#define CAROM_LABELS_H

#include "canvas.h"
#include "color.h"
#include "run/paths.h"

typedef struct CaromLabels CaromLabels;

typedef struct {
    CaromVec at;     /* In logical pixels. */
    CaromVec anchor; /* The part of the text that lands on `at`: (0.5, 0.5) is its centre. */
    uint32_t color;
} CaromLabel;

/* For one picture, `size` pixels large. */
CaromLabels *carom_labels_new(CaromVec size, double text_size, const CaromPalette *palette);

/* A quick test, to avoid formatting a text that will be left out. */
bool carom_labels_have_room(const CaromLabels *labels, CaromVec at);

/* Label items in the order `i * stride % count`. Neighbours in a file tend to be neighbours on
 * the screen, so in file order one corner of a crowd would get every label. */
uint64_t carom_labels_get_stride(size_t count);

/* In pixels. */
double carom_labels_estimate_width(const CaromLabels *labels, const char *text);

/* False for a text so long that it would be shortened. */
bool carom_labels_show_whole(const char *text);

/* Copies the text, shortened if it is long. False if it is left out. */
bool carom_labels_add(CaromLabels *labels, CaromLabel label, const char *text);

/* The same in the interface's font. */
bool carom_labels_add_prose(CaromLabels *labels, CaromLabel label, const char *text);

/* The same for a text that reads upwards, ends at `top` and is `width` pixels wide at most. Unlike
 * other labels, it may touch its neighbours. */
bool carom_labels_add_vertical(CaromLabels *labels, CaromVec top, double width, uint32_t color,
                               const char *text);

/* A ghost's number and, for the first, its countdown. `radius` is its radius on screen. */
void carom_labels_add_ghost(CaromLabels *labels, const CaromPaths *forecast, size_t index,
                            double now, CaromVec centre, double radius);

/* Draws them all, unless `canvas` is NULL, and frees the set. */
void carom_labels_flush(CaromLabels *labels, CaromCanvas *canvas);

#endif
