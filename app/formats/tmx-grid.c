/* The geometry of Tiled's five orientations. */
#include "tmx-grid.h"

#include <math.h>

static bool is_staggered(const CaromTmxGrid *grid)
{
    return grid->orientation == CAROM_TMX_STAGGERED || grid->orientation == CAROM_TMX_HEXAGONAL;
}

/* Staggered grids are worked out as if their rows were shifted. This swaps to and from that. */
static CaromVec orient(const CaromTmxGrid *grid, CaromVec point)
{
    return grid->staggers_x ? vec(point.y, point.x) : point;
}

typedef struct {
    CaromVec tile;
    double tip;     /* How far a corner stands out from the two flat sides. */
    double spacing; /* Of rows. */
} Rows;

/* Tiled works in whole pixels here. A staggered cell is a hexagon with sides of no length. */
static Rows measure_rows(const CaromTmxGrid *grid)
{
    CaromVec tile = orient(grid, vec(2 * floor(grid->tile.x / 2), 2 * floor(grid->tile.y / 2)));
    double side = grid->orientation == CAROM_TMX_HEXAGONAL ? grid->hex_side : 0;
    double tip = trunc((tile.y - side) / 2);
    return (Rows){tile, tip, tip + side};
}

CaromVec carom_tmx_grid_get_bottom_left(const CaromTmxGrid *grid)
{
    if (is_staggered(grid)) {
        Rows rows = measure_rows(grid);
        CaromVec cells = orient(grid, grid->size);
        CaromVec size = vec((cells.x + (cells.y > 1 ? 0.5 : 0)) * rows.tile.x,
                            cells.y * rows.spacing + rows.tip);
        return vec(0, orient(grid, size).y);
    }
    CaromVec skew = grid->orientation == CAROM_TMX_OBLIQUE ? grid->skew : vec(0, 0);
    return vec(fmin(0, skew.x * grid->size.y),
               grid->size.y * grid->tile.y + fmax(0, skew.y * grid->size.x));
}

static bool is_turned(const CaromTmxGrid *grid, CaromTmxOrientation orientation)
{
    return grid->orientation == orientation && grid->tile.x > 0 && grid->tile.y > 0;
}

cairo_matrix_t carom_tmx_grid_map_objects(const CaromTmxGrid *grid)
{
    if (!is_turned(grid, CAROM_TMX_OBLIQUE))
        return CAROM_MATRIX_IDENTITY;
    return (cairo_matrix_t){
        .xx = 1, .yy = 1, .xy = grid->skew.x / grid->tile.y, .yx = grid->skew.y / grid->tile.x};
}

/* Seen from above, an isometric cell is a square whose side is the tile's height. */
cairo_matrix_t carom_tmx_grid_map_pictures(const CaromTmxGrid *grid)
{
    if (!is_turned(grid, CAROM_TMX_ISOMETRIC))
        return CAROM_MATRIX_IDENTITY;
    double ratio = grid->tile.y / grid->tile.x;
    return (cairo_matrix_t){.xx = ratio, .yx = -ratio, .xy = 1, .yy = 1};
}

CaromVec carom_tmx_grid_get_anchor(const CaromTmxGrid *grid, CaromVec cell)
{
    if (grid->orientation == CAROM_TMX_ISOMETRIC)
        return vec_scale(vec_add(cell, vec(0.5, 1.5)), grid->tile.y);
    if (!is_staggered(grid)) {
        cairo_matrix_t shear = carom_tmx_grid_map_objects(grid);
        return carom_matrix_apply(&shear, vec(cell.x * grid->tile.x, (cell.y + 1) * grid->tile.y));
    }
    Rows rows = measure_rows(grid);
    cell = orient(grid, cell);
    bool is_shifted = (fmod(cell.y, 2) != 0) != grid->staggers_even;
    CaromVec top_left =
        orient(grid, vec((cell.x + (is_shifted ? 0.5 : 0)) * rows.tile.x, cell.y * rows.spacing));
    return vec(top_left.x, top_left.y + orient(grid, rows.tile).y);
}

size_t carom_tmx_grid_get_corners(const CaromTmxGrid *grid,
                                  CaromVec corners[CAROM_TMX_MAX_CELL_CORNERS])
{
    if (is_staggered(grid)) {
        Rows rows = measure_rows(grid);
        double width = rows.tile.x;
        const CaromVec hexagon[] = {{width / 2, 0},        {width, rows.tip},
                                    {width, rows.spacing}, {width / 2, rows.spacing + rows.tip},
                                    {0, rows.spacing},     {0, rows.tip}};
        for (size_t i = 0; i < CAROM_TMX_MAX_CELL_CORNERS; i++)
            corners[i] = vec_sub(orient(grid, hexagon[i]), vec(0, orient(grid, rows.tile).y));
        return CAROM_TMX_MAX_CELL_CORNERS;
    }
    CaromVec size =
        grid->orientation == CAROM_TMX_ISOMETRIC ? vec(grid->tile.y, grid->tile.y) : grid->tile;
    const CaromVec square[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    cairo_matrix_t shear = carom_tmx_grid_map_objects(grid);
    for (size_t i = 0; i < 4; i++)
        corners[i] = vec_sub(carom_matrix_apply(&shear, square[i]),
                             carom_tmx_grid_get_anchor(grid, vec(0, 0)));
    return 4;
}
