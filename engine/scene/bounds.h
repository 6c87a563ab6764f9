/* Axis-aligned rectangles in world units. */
#ifndef CAROM_BOUNDS_H
#define CAROM_BOUNDS_H

#include "vec.h"

typedef struct {
    CaromVec min, max;
} CaromBounds;

typedef struct {
    CaromVec at[4];
} CaromCorners;

/* Holds nothing, and leaves a union unchanged. */
static inline CaromBounds carom_bounds_empty(void)
{
    return (CaromBounds){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}

static inline bool carom_bounds_is_empty(CaromBounds bounds)
{
    return bounds.min.x > bounds.max.x;
}

static inline CaromBounds carom_bounds_around(CaromVec centre, CaromVec half_size)
{
    return (CaromBounds){vec_sub(centre, half_size), vec_add(centre, half_size)};
}

static inline CaromBounds carom_bounds_union(CaromBounds a, CaromBounds b)
{
    return (CaromBounds){
        {a.min.x < b.min.x ? a.min.x : b.min.x, a.min.y < b.min.y ? a.min.y : b.min.y},
        {a.max.x > b.max.x ? a.max.x : b.max.x, a.max.y > b.max.y ? a.max.y : b.max.y},
    };
}

static inline CaromBounds carom_bounds_include(CaromBounds bounds, CaromVec point)
{
    return carom_bounds_union(bounds, (CaromBounds){point, point});
}

static inline CaromBounds carom_bounds_between(CaromVec corner, CaromVec opposite)
{
    return carom_bounds_include((CaromBounds){corner, corner}, opposite);
}

static inline CaromBounds carom_bounds_grow(CaromBounds bounds, double margin)
{
    return (CaromBounds){vec_sub(bounds.min, vec(margin, margin)),
                         vec_add(bounds.max, vec(margin, margin))};
}

static inline CaromVec carom_bounds_centre(CaromBounds bounds)
{
    return vec_scale(vec_add(bounds.min, bounds.max), 0.5);
}

static inline CaromVec carom_bounds_size(CaromBounds bounds)
{
    return vec_sub(bounds.max, bounds.min);
}

/* Counter-clockwise from `min`. */
static inline CaromCorners carom_bounds_corners(CaromBounds bounds)
{
    return (CaromCorners){
        {bounds.min, {bounds.max.x, bounds.min.y}, bounds.max, {bounds.min.x, bounds.max.y}}};
}

static inline bool carom_bounds_overlap(CaromBounds a, CaromBounds b)
{
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline bool carom_bounds_contain(CaromBounds outer, CaromBounds inner)
{
    return outer.min.x <= inner.min.x && inner.max.x <= outer.max.x && outer.min.y <= inner.min.y &&
           inner.max.y <= outer.max.y;
}

#endif
