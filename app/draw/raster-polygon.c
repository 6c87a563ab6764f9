/* Rasterises small polygons, convex or not, in bands of four rows. Within a band no branch
 * depends on the shape, as mispredicted ones would cost more than all the arithmetic. */
#include "raster-lanes.h"

/* Along a row, with room for the pixels that a shape only partly covers. */
#define MAX_TILES (CAROM_RASTER_MAX_POLYGON_SIZE / LANES + 2)

/* A square of pixels. A band is a row of them. */
typedef struct {
    Floats rows[LANES];
} Tile;

/* It runs downwards from (x, top), whichever way the outline goes. */
typedef struct {
    float x, top, bottom;
    float run;     /* How far right it ends. */
    float winding; /* 1 if the outline goes down here, else -1. */
} Edge;

/* Its edges are measured from the corner of its first pixel, which keeps floats precise. */
typedef struct {
    Edge edges[CAROM_RASTER_MAX_CORNERS];
    uint32_t *pixels;
    ptrdiff_t stride;
    int rows, tiles;
} Patch;

/* Takes in the pixels whose centres are within `reach`. False if none is in the raster. */
static bool make_patch(const CaromRaster *raster, const CaromRasterPolygon *polygon, double reach,
                       Patch *patch)
{
    CaromBounds box = carom_bounds_grow(polygon->bounds, reach);
    if (!(box.max.x > 0 && box.max.y > 0 && box.min.x < raster->width &&
          box.min.y < raster->height))
        return false;
    Span rows = get_span((float)box.min.y, (float)box.max.y, raster->height);
    Span columns = get_span((float)box.min.x, (float)box.max.x, raster->width);
    patch->pixels = raster->pixels + rows.first * raster->stride + columns.first;
    patch->stride = raster->stride;
    patch->rows = rows.end - rows.first;
    /* Bodies come in no order, so their pixels are rarely in the cache. */
    for (int row = 0; row < patch->rows; row++) {
        __builtin_prefetch(patch->pixels + row * patch->stride, 1);
        __builtin_prefetch(patch->pixels + row * patch->stride + (columns.end - columns.first), 1);
    }
    patch->tiles = (columns.end - columns.first + LANES - 1) / LANES;
    for (uint32_t i = 0, previous = polygon->count - 1; i < polygon->count; previous = i++) {
        bool falls = polygon->corners[previous].y < polygon->corners[i].y;
        CaromVec top = polygon->corners[falls ? previous : i],
                 bottom = polygon->corners[falls ? i : previous];
        patch->edges[i] =
            (Edge){(float)(top.x - columns.first), (float)(top.y - rows.first),
                   (float)(bottom.y - rows.first), (float)(bottom.x - top.x), falls ? 1 : -1};
    }
    return true;
}

/* Adds to each pixel of the band at `y` the share of its area that is to the right of an edge. */
static inline void add_area(const Edge *edge, float y, Tile *areas, int tiles)
{
    if (edge->bottom <= y || edge->top >= y + LANES)
        return;
    /* Each lane of these is a row. */
    float fall = edge->bottom - edge->top, slope = edge->run / (fall + FLT_EPSILON);
    Floats centres = lane_centres + (y - edge->top);
    Floats top = clamp(centres - 0.5f, fall), bottom = clamp(centres + 0.5f, fall);
    Floats run = slope * (bottom - top), height = edge->winding * (bottom - top);
    /* The share rises along an S, for which this straight ramp is at most 5% out. */
    Floats steepness = 1 / square_root(1 + run * run);
    Floats start = 0.5f - steepness * (edge->x + slope * (top + bottom) / 2);
    Floats x = lane_centres;
    for (int tile = 0; tile < tiles; tile++, x += LANES)
        for (int row = 0; row < LANES; row++)
            areas[tile].rows[row] += clamp(x * steepness[row] + start[row], 1) * height[row];
}

/* The even-odd rule, for the fractional winding numbers of partly covered pixels. */
static inline Floats fold(Floats winding)
{
    Floats size = absolute(winding);
    Ints nearest_even = __builtin_convertvector(size + 1, Ints) & ~1;
    return absolute(size - __builtin_convertvector(nearest_even, Floats));
}

void carom_raster_fill_polygon(const CaromRaster *raster, const CaromRasterPolygon *polygon,
                               uint32_t color, double alpha)
{
    Patch patch;
    if (!make_patch(raster, polygon, 0.5, &patch))
        return;
    Channels source = split_channels(color);
    for (int y = 0; y < patch.rows; y += LANES) {
        Tile areas[MAX_TILES];
        memset(areas, 0, patch.tiles * sizeof *areas);
        for (uint32_t i = 0; i < polygon->count; i++)
            add_area(&patch.edges[i], (float)y, areas, patch.tiles);
        for (int row = 0; row < MIN(LANES, patch.rows - y); row++) {
            uint32_t *pixels = patch.pixels + (y + row) * patch.stride;
            /* The half keeps rounding from tinting pixels that are wholly inside. */
            for (int tile = 0; tile < patch.tiles; tile++, pixels += LANES)
                blend(pixels, source, fold(areas[tile].rows[row]) * ((float)alpha * FULL) + 0.5f);
        }
    }
}

/* Raises each pixel's depth to how far its squared distance from an edge is below `reach`'s. */
static inline void add_depth(const Edge *edge, float y, float reach, Tile *depths, int tiles)
{
    if (edge->bottom + reach <= y + 0.5f || edge->top - reach >= y + LANES - 0.5f)
        return;
    float run = edge->run, fall = edge->bottom - edge->top;
    float scale = 1 / (run * run + fall * fall + FLT_EPSILON);
    Floats dx = lane_centres - edge->x, dy = lane_centres + (y - edge->top);
    for (int tile = 0; tile < tiles; tile++, dx += LANES) {
        for (int row = 0; row < LANES; row++) {
            Floats along = clamp(dx * (run * scale) + dy[row] * (fall * scale), 1);
            Floats across = dx - along * run, down = dy[row] - along * fall;
            depths[tile].rows[row] =
                maximum(depths[tile].rows[row], reach * reach - across * across - down * down);
        }
    }
}

void carom_raster_stroke_polygon(const CaromRaster *raster, const CaromRasterPolygon *polygon,
                                 double width, uint32_t color, double alpha)
{
    float reach = (float)(width + 1) / 2;
    Patch patch;
    if (!make_patch(raster, polygon, reach, &patch))
        return;
    Channels source = split_channels(color);
    for (int y = 0; y < patch.rows; y += LANES) {
        Tile depths[MAX_TILES];
        memset(depths, 0, patch.tiles * sizeof *depths);
        for (uint32_t i = 0; i < polygon->count; i++)
            add_depth(&patch.edges[i], (float)y, reach, depths, patch.tiles);
        for (int row = 0; row < MIN(LANES, patch.rows - y); row++) {
            uint32_t *pixels = patch.pixels + (y + row) * patch.stride;
            for (int tile = 0; tile < patch.tiles; tile++, pixels += LANES) {
                Floats distance = square_root(reach * reach - depths[tile].rows[row]);
                blend(pixels, source, get_coverage(reach, distance) * (float)alpha);
            }
        }
    }
}
