/* Samples how deeply shapes are stacked. */
#include "overdraw.h"

#include <glib.h>

/* Deeper than the parts of any machine lie. */
#define MAX_DEPTH 12

/* The first grid point at or after `place`, where the view runs from `low` to `high`. */
static int get_index(double place, double low, double high)
{
    double index = (place - low) / (high - low) * CAROM_OVERDRAW_GRID + 0.5;
    return (int)CLAMP(index, 0, CAROM_OVERDRAW_GRID);
}

bool carom_overdraw_admit(CaromOverdraw *overdraw, const CaromShape *shape, CaromBounds bounds)
{
    CaromVec low = overdraw->view.min, high = overdraw->view.max;
    CaromVec cell = vec_scale(vec_sub(high, low), 1.0 / CAROM_OVERDRAW_GRID);
    int left = get_index(bounds.min.x, low.x, high.x),
        right = get_index(bounds.max.x, low.x, high.x);
    int bottom = get_index(bounds.min.y, low.y, high.y),
        top = get_index(bounds.max.y, low.y, high.y);
    bool covers = false, adds = false;
    for (int y = bottom; y < top; y++) {
        for (int x = left; x < right; x++) {
            CaromVec point = vec(low.x + (x + 0.5) * cell.x, low.y + (y + 0.5) * cell.y);
            if (carom_shape_get_distance(shape, point) >= 0)
                continue;
            covers = true;
            if (overdraw->depths[y][x] < MAX_DEPTH) {
                overdraw->depths[y][x]++;
                adds = true;
            }
        }
    }
    return adds || !covers;
}
