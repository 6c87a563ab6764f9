/* A fast path for advancement.h: the time of impact of two small solids that have no contact.
 *
 * It measures their gaps at eight moments at once, in single precision. A bound on how far a gap
 * can dip between two of them proves most intervals clear. In the first that is not, the impact is
 * found in double precision (geometry/impact-root.h), or else the interval is sampled in its turn.
 */
#ifndef CORE_GEOMETRY_SAMPLING_H
#define CORE_GEOMETRY_SAMPLING_H

#include "base/floats.h"
#include "geometry/convex.h"
#include "geometry/time-of-impact.h"

enum { CORE_MAX_SAMPLED_VERTICES = 8, CORE_INTERVALS = CORE_FLOAT_LANES - 1 };

/* None, 4, 6 or 8. Loops of so few lengths can be unrolled. */
static inline uint32_t core_padded_count(uint32_t vertices)
{
    return vertices == 2 ? 4 : vertices + vertices % 2;
}

/* Lengths are shares of the pair's summed extents, and times are counted in intervals. */
typedef struct {
    /* Each vertex with its face's normal, as in CoreVertex, then the first again as padding. */
    CoreQuad vertices[CORE_MAX_SAMPLED_VERTICES];
    uint32_t count;
    float radius; /* Of a disc. */
    float angle, spin;
    /* The most that the other's points gain on one of its faces in an interval, by acceleration
     * alone. */
    float max_dip;
} CoreSampledShape;

typedef struct {
    CoreSampledShape shapes[2];
    CoreFloatPair offset, velocity, acceleration; /* Of the first against the second. */
    bool may_touch;                               /* At the first moment, as after an impact. */
    /* The result: each face's gap at each moment. Against a disc, the polygon has one row for all.
     */
    _Alignas(sizeof(CoreFloats)) CoreFloats gaps[2][CORE_MAX_SAMPLED_VERTICES];
} CoreSamples;

/* Well above what single precision gets wrong in a gap. */
#define CORE_SAMPLING_ERROR 3e-5F

/* Compiled once for each instruction set. All give the same bits. */
typedef struct {
    /* Returns a bit for each interval in which the shapes cannot collide. Unless that is all of
     * them, it fills `gaps`. */
    uint32_t (*sample)(CoreSamples *samples);
} CoreSampler;

extern const CoreSampler core_sampler_portable, core_sampler_avx2;

/* From the pair's own poses. A result that is not certain, which may have no delay, leaves the rest
 * to core_advance_to_impact. */
CoreImpactTime core_sample_to_impact(const CoreSampler *sampler, const CoreShapePair *pair,
                                     double horizon);

#endif
