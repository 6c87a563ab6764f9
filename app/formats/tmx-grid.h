/* Where a Tiled map of each orientation puts its cells and objects.
 *
 * The *plane* is the map as Tiled shows it, in pixels with y down, except that an isometric map is
 * seen from above. */
#ifndef CAROM_TMX_GRID_H
#define CAROM_TMX_GRID_H

#include "matrix.h"

typedef enum {
    CAROM_TMX_ORTHOGONAL,
    CAROM_TMX_ISOMETRIC,
    CAROM_TMX_STAGGERED,
    CAROM_TMX_HEXAGONAL,
    CAROM_TMX_OBLIQUE,
} CaromTmxOrientation;

typedef struct {
    CaromTmxOrientation orientation;
    CaromVec size; /* In cells. */
    CaromVec tile;
    double hex_side;
    bool staggers_x, staggers_even;
    CaromVec skew; /* Pixels for each row and for each column. */
} CaromTmxGrid;

#define CAROM_TMX_MAX_CELL_CORNERS 6

/* Of the rectangle that holds the map. */
CaromVec carom_tmx_grid_get_bottom_left(const CaromTmxGrid *grid);

/* To the plane: from the coordinates of objects, and from those of pictures and layer offsets. */
cairo_matrix_t carom_tmx_grid_map_objects(const CaromTmxGrid *grid);
cairo_matrix_t carom_tmx_grid_map_pictures(const CaromTmxGrid *grid);

/* In the plane: the bottom left corner of a cell's picture. */
CaromVec carom_tmx_grid_get_anchor(const CaromTmxGrid *grid, CaromVec cell);

/* Any cell's outline in the plane, from its anchor. Returns the count. */
size_t carom_tmx_grid_get_corners(const CaromTmxGrid *grid,
                                  CaromVec corners[CAROM_TMX_MAX_CELL_CORNERS]);

#endif
