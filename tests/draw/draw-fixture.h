/* Scenes and pictures for the drawing tests and benchmarks. */
#ifndef CAROM_TEST_DRAW_FIXTURE_H
#define CAROM_TEST_DRAW_FIXTURE_H

#include "draw/renderer.h"

/* The still of a scene whose objects are given as XML, without grid or prediction. The world's
 * origin is in the middle. Unref its frame. */
CaromPicture fixture_picture_new(const char *objects, int width, int height, double zoom);

/* Circles of mixed sizes and colours in no order, covering `share` of the view at a zoom of 1. */
CaromPicture fixture_crowd_new(size_t count, double share, int width, int height);

/* A `device_scale` of 0 draws with cairo alone, at one pixel each. */
cairo_surface_t *fixture_draw(CaromRenderer *renderer, const CaromPicture *picture,
                              double device_scale);

/* The plain way: the background, then cairo_arc and cairo_fill for each circle. */
void fixture_draw_with_arcs(cairo_t *cr, const CaromPicture *picture);

uint32_t fixture_get_pixel(cairo_surface_t *image, int x, int y);

/* The largest difference in any channel, 0 to 255. */
int fixture_compare_colors(uint32_t a, uint32_t b);

/* The processor time of this process, all threads together. */
double fixture_get_milliseconds(void);

/* Sorts the values. */
double fixture_get_median(double *values, size_t count);

#endif
