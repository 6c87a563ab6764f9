/* Four floats at a time, which nearly any processor can do. */
#ifndef CORE_BASE_FLOAT_LANES_PORTABLE_H
#define CORE_BASE_FLOAT_LANES_PORTABLE_H

#include "base/floats.h"

#include <math.h>
#include <stdint.h>

#define LANES_FUNCTION static inline __attribute__((always_inline))

enum { WIDTH = 4 };

typedef CoreQuad Lanes;
typedef int32_t Mask __attribute__((vector_size(sizeof(Lanes))));

LANES_FUNCTION Lanes choose(Mask mask, Lanes yes, Lanes no);

LANES_FUNCTION Lanes lanes_min(Lanes a, Lanes b)
{
    return choose(a < b, a, b);
}

LANES_FUNCTION Lanes lanes_max(Lanes a, Lanes b)
{
    return choose(a > b, a, b);
}

/* Rounding a double's root gives just what a float's own would be. */
LANES_FUNCTION Lanes lanes_sqrt(Lanes a)
{
    for (int lane = 0; lane < WIDTH; lane++)
        a[lane] = (float)sqrt((double)a[lane]);
    return a;
}

LANES_FUNCTION uint32_t lanes_bits(Mask mask)
{
    mask &= (Mask){1, 2, 4, 8};
    return mask[0] | mask[1] | mask[2] | mask[3];
}

LANES_FUNCTION Lanes lanes_next(const Lanes *vectors, int index)
{
    return (Lanes){vectors[index][1], vectors[index][2], vectors[index][3], vectors[1][3 * index]};
}

LANES_FUNCTION void transpose(Lanes *four)
{
    Lanes a = four[0], b = four[1], c = four[2], d = four[3];
    Lanes low_ab = {a[0], b[0], a[1], b[1]}, high_ab = {a[2], b[2], a[3], b[3]};
    Lanes low_cd = {c[0], d[0], c[1], d[1]}, high_cd = {c[2], d[2], c[3], d[3]};
    four[0] = (Lanes){low_ab[0], low_ab[1], low_cd[0], low_cd[1]};
    four[1] = (Lanes){low_ab[2], low_ab[3], low_cd[2], low_cd[3]};
    four[2] = (Lanes){high_ab[0], high_ab[1], high_cd[0], high_cd[1]};
    four[3] = (Lanes){high_ab[2], high_ab[3], high_cd[2], high_cd[3]};
}

LANES_FUNCTION void lanes_gather(const CoreQuad *from, const uint32_t *indices, Lanes *four)
{
    for (int lane = 0; lane < WIDTH; lane++)
        four[lane] = from[indices[lane]];
    transpose(four);
}

LANES_FUNCTION void lanes_scatter(CoreQuad *to, const uint32_t *indices, Lanes *four)
{
    transpose(four);
    for (int lane = 0; lane < WIDTH; lane++)
        to[indices[lane]] = four[lane];
}

LANES_FUNCTION void lanes_gather_pairs(const CoreFloatPair *from, const uint32_t *indices,
                                       Lanes *two)
{
    CoreFloatPair a = from[indices[0]], b = from[indices[1]], c = from[indices[2]],
                  d = from[indices[3]];
    two[0] = (Lanes){a.x, b.x, c.x, d.x};
    two[1] = (Lanes){a.y, b.y, c.y, d.y};
}

LANES_FUNCTION void lanes_scatter_pairs(CoreFloatPair *to, const uint32_t *indices,
                                        const Lanes *two)
{
    for (int lane = 0; lane < WIDTH; lane++)
        to[indices[lane]] = (CoreFloatPair){two[0][lane], two[1][lane]};
}

#endif
