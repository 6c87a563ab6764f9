/* The gap and normal for each kind of pair. */
#include "geometry/separation.h"

#include "geometry/bounce.h"

static CoreSeparation from_line(const CoreEdge *segment, CaromVec offset)
{
    CaromVec axis = core_segment_axis(segment->delta, offset);
    CaromVec normal = vec_perp(segment->direction);
    normal = vec_scale(normal, vec_dot(axis, normal) < 0 ? -1 : 1);
    return (CoreSeparation){axis, normal, vec_dot(offset, normal)};
}

static CoreSeparation from_capsule(const CorePair *pair, CaromVec offset)
{
    const CoreEdge *segment = pair->segment;
    double along = vec_dot(offset, segment->direction);
    if (along < 0 || segment->length == 0)
        return core_round_separation(offset, pair->radius - pair->seam_margin);
    if (along > segment->length)
        return core_round_separation(vec_sub(offset, segment->delta),
                                     pair->radius - pair->seam_margin);
    CoreSeparation separation = from_line(segment, offset);
    separation.gap -= pair->radius;
    return separation;
}

CoreSeparation core_separation(const CorePair *pair, CaromVec offset)
{
    switch (pair->kind) {
    case CORE_PAIR_ROUND:
        return core_round_separation(offset, pair->radius);
    case CORE_PAIR_CAPSULE:
        return from_capsule(pair, offset);
    case CORE_PAIR_INSIDE:
        break;
    }
    CoreSeparation separation = core_round_separation(vec_scale(offset, -1), pair->radius);
    separation.gap = -separation.gap;
    return separation;
}
