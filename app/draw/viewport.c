/* Panning, zooming and the grid's spacing. */
#include "viewport.h"

#define MIN_ZOOM 1e-8
#define MAX_ZOOM 1e9
/* Keeps a pixel thousands of times wider than the rounding of the coordinates around it. */
#define MAX_PIXELS_FROM_ORIGIN 1e12
#define FIT_MARGIN_SHARE 0.065
#define EMPTY_HALF_SIZE 3.0
#define MIN_GRID_PIXELS 16.0
#define MIN_CHOSEN_GRID_PIXELS 6.0

CaromVec carom_viewport_to_screen(const CaromViewport *viewport, CaromVec world)
{
    return vec(viewport->width / 2 + (world.x - viewport->centre.x) * viewport->zoom,
               viewport->height / 2 - (world.y - viewport->centre.y) * viewport->zoom);
}

CaromVec carom_viewport_to_world(const CaromViewport *viewport, CaromVec screen)
{
    return vec(viewport->centre.x + (screen.x - viewport->width / 2) / viewport->zoom,
               viewport->centre.y - (screen.y - viewport->height / 2) / viewport->zoom);
}

CaromBounds carom_viewport_get_bounds(const CaromViewport *viewport)
{
    CaromVec size = vec(viewport->width, viewport->height);
    return carom_bounds_around(viewport->centre, vec_scale(size, 0.5 / viewport->zoom));
}

static double limit_zoom(double zoom, CaromVec focus)
{
    double most = fmin(MAX_ZOOM, MAX_PIXELS_FROM_ORIGIN / fmax(vec_length(focus), 1));
    return fmax(MIN_ZOOM, fmin(zoom, most));
}

void carom_viewport_fit(CaromViewport *viewport, CaromBounds bounds)
{
    if (carom_bounds_is_empty(bounds))
        bounds = (CaromBounds){0};
    if (vec_equal(bounds.min, bounds.max))
        bounds = carom_bounds_grow(bounds, EMPTY_HALF_SIZE);

    CaromVec size = carom_bounds_size(bounds);
    double margins = 2 * FIT_MARGIN_SHARE * fmin(viewport->width, viewport->height);
    double zoom = fmin(fmax(viewport->width - margins, 1) / size.x,
                       fmax(viewport->height - margins, 1) / size.y);
    viewport->centre = carom_bounds_centre(bounds);
    viewport->zoom = limit_zoom(zoom, viewport->centre);
}

void carom_viewport_zoom_at(CaromViewport *viewport, CaromVec screen, double factor)
{
    CaromVec focus = carom_viewport_to_world(viewport, screen);
    viewport->zoom = limit_zoom(viewport->zoom * factor, focus);
    CaromVec drift = vec_sub(carom_viewport_to_world(viewport, screen), focus);
    viewport->centre = vec_sub(viewport->centre, drift);
}

void carom_viewport_pan(CaromViewport *viewport, CaromVec pixels)
{
    viewport->centre =
        vec_add_scaled(viewport->centre, vec(-pixels.x, pixels.y), 1 / viewport->zoom);
}

double carom_round_up(double value)
{
    double decade = pow(10, floor(log10(value)));
    double digit = value / decade - 1e-9;
    return decade * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

double carom_viewport_get_grid_step(const CaromViewport *viewport)
{
    if (viewport->grid_size <= 0)
        return carom_round_up(MIN_GRID_PIXELS / viewport->zoom);
    /* Lines that would crowd are thinned out. */
    double multiple = MIN_CHOSEN_GRID_PIXELS / viewport->zoom / viewport->grid_size;
    return viewport->grid_size * carom_round_up(fmax(multiple, 1));
}

int carom_viewport_get_grid_group(const CaromViewport *viewport)
{
    double step = carom_viewport_get_grid_step(viewport);
    double group = carom_round_up(4 * step) / step;
    return fabs(group - round(group)) < 1e-6 ? (int)lround(group) : 5;
}
