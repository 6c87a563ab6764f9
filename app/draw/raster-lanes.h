/* The arithmetic on groups of pixels that the rasteriser's files share. */
#ifndef CAROM_RASTER_LANES_H
#define CAROM_RASTER_LANES_H

#include "raster.h"

#include <float.h>
#include <glib.h>
#include <string.h>

/* Pixels go four at a time, as compiler vectors that every 64-bit processor has. */
#define LANES 4
typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));
typedef uint16_t Shorts __attribute__((vector_size(16)));

#define FULL 256
#define OPAQUE 0xff000000u

static const Floats lane_centres = {0.5f, 1.5f, 2.5f, 3.5f};

typedef struct {
    Shorts red_blue, alpha_green;
} Channels;

typedef struct {
    int first, end;
} Span;

static inline Channels split_channels(uint32_t color)
{
    Shorts bytes = (Shorts)((Ints){0} + (int32_t)(color | OPAQUE));
    return (Channels){bytes & 0xff, bytes >> 8};
}

static inline Floats maximum(Floats a, Floats b)
{
#ifdef __SSE__
    return __builtin_ia32_maxps(a, b);
#else
    Ints greater = a > b;
    return (Floats)(((Ints)a & greater) | ((Ints)b & ~greater));
#endif
}

static inline Floats minimum(Floats a, Floats b)
{
#ifdef __SSE__
    return __builtin_ia32_minps(a, b);
#else
    return -maximum(-a, -b);
#endif
}

static inline Floats clamp(Floats value, float most)
{
    return minimum(maximum(value, (Floats){0}), (Floats){0} + most);
}

static inline Floats absolute(Floats value)
{
    return (Floats)((Ints)value & INT32_MAX);
}

/* `coverage` runs from 0 to FULL. */
static inline void blend(uint32_t *pixels, Channels source, Floats coverage)
{
    Ints whole = __builtin_convertvector(coverage, Ints);
    Shorts weight = (Shorts)(whole | whole << 16), rest = FULL - weight, old;
    memcpy(&old, pixels, sizeof old);
    Shorts mixed = ((old & 0xff) * rest + source.red_blue * weight) >> 8 |
                   (((old >> 8) * rest + source.alpha_green * weight) & 0xff00);
    memcpy(pixels, &mixed, sizeof mixed);
}

/* The pixels whose centres lie between `low` and `high`. */
static inline Span get_span(float low, float high, int size)
{
    return (Span){MAX((int)(low + 0.5f), 0), MIN((int)(high + 0.5f), size)};
}

static inline Floats square_root(Floats square)
{
#ifdef __SSE__
    return __builtin_ia32_sqrtps(square);
#else
    return (Floats){sqrtf(square[0]), sqrtf(square[1]), sqrtf(square[2]), sqrtf(square[3])};
#endif
}

static inline Floats get_coverage(float reach, Floats distance)
{
    return clamp((reach - distance) * FULL, FULL);
}

#endif
