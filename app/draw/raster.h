/* Antialiased shapes written straight into opaque pixels. Cairo builds and scan-converts a path for
 * every shape; for thousands of small ones a distance per pixel is many times cheaper.
 *
 * Lengths are real pixels, colours 0xRRGGBB and `alpha` 0 to 1. Shapes may reach outside. */
#ifndef CAROM_RASTER_H
#define CAROM_RASTER_H

#include "scene/bounds.h"

/* Discs, rings and lines must be no larger than this, and start no further outside. */
#define CAROM_RASTER_MAX_SIZE 4096.0
/* A smaller disc is drawn at this size, so that it stays visible. */
#define CAROM_RASTER_MIN_RADIUS 0.7f
/* A polygon's limits, with its stroke. Beyond them cairo is as quick. */
#define CAROM_RASTER_MAX_POLYGON_SIZE 96
#define CAROM_RASTER_MAX_CORNERS 64

typedef struct {
    uint32_t *pixels;
    int width, height;
    ptrdiff_t stride; /* In pixels. */
} CaromRaster;

typedef struct {
    float x, y, radius;
    uint32_t color;
} CaromDisc;

typedef struct {
    CaromVec corners[CAROM_RASTER_MAX_CORNERS];
    uint32_t count;
    CaromBounds bounds; /* Of the corners. */
} CaromRasterPolygon;

/* The least stride for this width: pixels are written in groups, which may pass a row's end. */
ptrdiff_t carom_raster_get_stride(int width);

/* Between rasters of one size. */
void carom_raster_copy(const CaromRaster *to, const CaromRaster *from);

void carom_raster_fill_discs(const CaromRaster *raster, const CaromDisc *discs, size_t count);

/* Between two radii; an `inner` of 0 makes a disc. */
void carom_raster_fill_ring(const CaromRaster *raster, CaromVec centre, double inner, double outer,
                            uint32_t color, double alpha);
void carom_raster_fill_box(const CaromRaster *raster, CaromBounds box, uint32_t color,
                           double alpha);

/* The fill is even-odd. The stroke has round corners, and is at least a pixel wide. */
void carom_raster_fill_polygon(const CaromRaster *raster, const CaromRasterPolygon *polygon,
                               uint32_t color, double alpha);
void carom_raster_stroke_polygon(const CaromRaster *raster, const CaromRasterPolygon *polygon,
                                 double width, uint32_t color, double alpha);

/* With flat ends, so that a chain of translucent lines shows no beads. */
void carom_raster_draw_line(const CaromRaster *raster, CaromVec from, CaromVec to, double width,
                            uint32_t color, double alpha);

#endif
