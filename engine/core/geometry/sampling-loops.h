/* The function of a CoreSampler. A file that includes this first includes the float lanes of its
 * instruction set. */
#ifndef CORE_GEOMETRY_SAMPLING_LOOPS_H
#define CORE_GEOMETRY_SAMPLING_LOOPS_H

#include "base/float-lanes.h"
#include "geometry/sampling.h"

/* Adding and subtracting this rounds a float to a whole number. */
#define ROUNDER 12582912.0F

enum { VECTORS = CORE_FLOAT_LANES / WIDTH };

/* A point, or a rotation's cosine and sine, at each moment. */
typedef struct {
    Lanes x, y;
} Points;

/* Where one shape is, in the frame of the other. */
typedef struct {
    Points centre, rotation;
} Place;

LANES_FUNCTION Points unrotate(Points by, Points a)
{
    return (Points){by.x * a.x + by.y * a.y, by.x * a.y - by.y * a.x};
}

/* Sums the Taylor series for half the angle, within a quarter turn, and doubles that. */
LANES_FUNCTION Points rotation_of(Lanes angle)
{
    const float pi = (float)CAROM_PI;
    Lanes half = angle / 2 - ((angle * (1 / (2 * pi)) + ROUNDER) - ROUNDER) * pi;
    Lanes square = half * half, fourth = square * square;
    Lanes cosine =
        (1 - square / 2) + fourth * ((1 / 24.0F - square * (1 / 720.0F)) +
                                     fourth * (1 / 40320.0F - square * (1 / 3628800.0F)));
    Lanes sine = half * ((1 - square * (1 / 6.0F)) +
                         fourth * ((1 / 120.0F - square * (1 / 5040.0F)) +
                                   fourth * (1 / 362880.0F - square * (1 / 39916800.0F))));
    return (Points){cosine * cosine - sine * sine, 2 * cosine * sine};
}

/* Writes each shape's place as the other sees it. */
LANES_FUNCTION void find_places(const CoreSamples *samples, Place places[2][VECTORS])
{
    static const CoreFloats moments = {0, 1, 2, 3, 4, 5, 6, 7};
    const CoreSampledShape *a = &samples->shapes[0], *b = &samples->shapes[1];
    for (int v = 0; v < VECTORS; v++) {
        Lanes time = get(moments, v * WIDTH), half = time / 2;
        Points offset = {
            samples->offset.x + (samples->velocity.x + samples->acceleration.x * half) * time,
            samples->offset.y + (samples->velocity.y + samples->acceleration.y * half) * time};
        Points first = rotation_of(a->angle + a->spin * time),
               second = rotation_of(b->angle + b->spin * time), turn = unrotate(second, first);
        places[0][v] = (Place){unrotate(second, offset), turn};
        places[1][v] = (Place){unrotate(first, (Points){-offset.x, -offset.y}), {turn.x, -turn.y}};
    }
}

/* A gap dips below its chord by at most a parabola. That stays above zero if the square roots of
 * the gaps at its ends add up to more than that of `max_dip`. Squared, that has their geometric
 * mean, for which the lesser stands in. A pair that touches at the start, which a negative `floor`
 * allows, and has so much gap at the end only parts. */
LANES_FUNCTION Mask stays_open(Lanes start, Lanes end, float max_dip, Lanes floor)
{
    return (start > floor) & (end > CORE_SAMPLING_ERROR) &
           (start + end + 2 * lanes_min(start, end) > max_dip + 8 * CORE_SAMPLING_ERROR);
}

/* `count` is the other's padded count, as a constant. */
LANES_FUNCTION uint32_t sample_faces_of(const CoreSampledShape *shape,
                                        const CoreSampledShape *other, uint32_t count,
                                        const Place *place, const float *floors, CoreFloats *gaps)
{
    Points points[CORE_MAX_SAMPLED_VERTICES][VECTORS];
#pragma GCC unroll 8
    for (uint32_t i = 0; i < count; i++) {
        const float *point = (const float *)&other->vertices[i];
        for (int v = 0; v < VECTORS; v++) {
            Points centre = place[v].centre, turn = place[v].rotation;
            points[i][v] = (Points){centre.x + (turn.x * point[0] - turn.y * point[1]),
                                    centre.y + (turn.y * point[0] + turn.x * point[1])};
        }
    }
    uint32_t clear = 0;
    for (uint32_t face = 0; face < shape->count; face++) {
        const float *vertex = (const float *)&shape->vertices[face];
        Lanes least[VECTORS];
        for (int v = 0; v < VECTORS; v++) {
            least[v] = points[0][v].x * vertex[2] + points[0][v].y * vertex[3];
#pragma GCC unroll 8
            for (uint32_t i = 1; i < count; i++)
                least[v] =
                    lanes_min(least[v], points[i][v].x * vertex[2] + points[i][v].y * vertex[3]);
            least[v] -= vertex[0] * vertex[2] + vertex[1] * vertex[3];
            put(gaps[face], v * WIDTH, least[v]);
        }
        for (int v = 0; v < VECTORS; v++)
            clear |= lanes_bits(stays_open(least[v], lanes_next(least, v), shape->max_dip,
                                           get(floors, v * WIDTH)))
                     << v * WIDTH;
    }
    return clear;
}

LANES_FUNCTION uint32_t sample_faces(const CoreSampledShape *shape, const CoreSampledShape *other,
                                     const Place *place, const float *floors, CoreFloats *gaps)
{
    switch (core_padded_count(other->count)) {
    case 4:
        return sample_faces_of(shape, other, 4, place, floors, gaps);
    case 6:
        return sample_faces_of(shape, other, 6, place, floors, gaps);
    default:
        return sample_faces_of(shape, other, CORE_MAX_SAMPLED_VERTICES, place, floors, gaps);
    }
}

/* The nearest point of a convex shape gives a plane that has all of it behind. The plane of an
 * interval's start, or that of its end, must keep the disc off. */
LANES_FUNCTION uint32_t sample_disc(const CoreSampledShape *shape, float radius, const Place *place,
                                    const float *floors, float *gaps)
{
    const Lanes zero = {0};
    Lanes x[VECTORS], y[VECTORS], normal_x[VECTORS], normal_y[VECTORS], gap[VECTORS];
    for (int v = 0; v < VECTORS; v++) {
        Lanes least = zero + FLT_MAX, height = zero - FLT_MAX, away_x = zero, away_y = zero;
        x[v] = place[v].centre.x;
        y[v] = place[v].centre.y;
        for (uint32_t i = 0, face = shape->count - 1; i < shape->count; face = i++) {
            CoreQuad from = shape->vertices[face], edge = shape->vertices[i] - from;
            Lanes from_x = x[v] - from[0], from_y = y[v] - from[1];
            Lanes along = lanes_min(lanes_max(from_y * from[2] - from_x * from[3], zero),
                                    zero + (edge[1] * from[2] - edge[0] * from[3]));
            Lanes offset_x = from_x + along * from[3], offset_y = from_y - along * from[2];
            Lanes square = offset_x * offset_x + offset_y * offset_y;
            Mask nearer = square < least;
            away_x = choose(nearer, offset_x, away_x);
            away_y = choose(nearer, offset_y, away_y);
            least = lanes_min(least, square);
            height = lanes_max(height, from_x * from[2] + from_y * from[3]);
        }
        Lanes distance = lanes_sqrt(lanes_max(least, zero + FLT_MIN)), inverse = 1 / distance;
        normal_x[v] = away_x * inverse;
        normal_y[v] = away_y * inverse;
        gap[v] = choose(height > zero, distance, height) - radius;
        put(gaps, v * WIDTH, gap[v]);
    }
    uint32_t clear = 0;
    for (int v = 0; v < VECTORS; v++) {
        Lanes step_x = lanes_next(x, v) - x[v], step_y = lanes_next(y, v) - y[v];
        Lanes end = lanes_next(gap, v);
        Lanes ahead = gap[v] + (normal_x[v] * step_x + normal_y[v] * step_y);
        Lanes behind = end - (lanes_next(normal_x, v) * step_x + lanes_next(normal_y, v) * step_y);
        clear |= lanes_bits(stays_open(gap[v], ahead, shape->max_dip, get(floors, v * WIDTH)) |
                            stays_open(behind, end, shape->max_dip, zero + CORE_SAMPLING_ERROR))
                 << v * WIDTH;
    }
    return clear;
}

LANES_FUNCTION uint32_t sample(CoreSamples *samples)
{
    /* The gaps that the intervals must start above, from the first or from the second. */
    static const float all_floors[] = {
        -CORE_SAMPLING_ERROR, CORE_SAMPLING_ERROR, CORE_SAMPLING_ERROR,
        CORE_SAMPLING_ERROR,  CORE_SAMPLING_ERROR, CORE_SAMPLING_ERROR,
        CORE_SAMPLING_ERROR,  CORE_SAMPLING_ERROR, CORE_SAMPLING_ERROR};
    const float *floors = all_floors + !samples->may_touch;
    const CoreSampledShape *shapes = samples->shapes;
    Place places[2][VECTORS];
    find_places(samples, places);
    if (shapes[0].count && shapes[1].count) {
        const uint32_t all = (1U << CORE_INTERVALS) - 1;
        uint32_t clear = 0;
        for (int side = 0; side < 2 && (clear & all) != all; side++)
            clear |= sample_faces(&shapes[side], &shapes[!side], places[!side], floors,
                                  samples->gaps[side]);
        return clear;
    }
    int disc = shapes[0].count > 0;
    return sample_disc(&shapes[!disc], shapes[disc].radius, places[disc], floors,
                       samples->gaps[!disc][0]);
}

#endif
