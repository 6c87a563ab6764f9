/* The gap and normal for each kind of pair. */
#include "geometry/separation.h"

#include "geometry/bounce.h"

static CoreSeparation from_box(CaromVec offset, CaromVec half)
{
    CaromVec out = vec(fabs(offset.x) - half.x, fabs(offset.y) - half.y);
    CaromVec normal = out.x > out.y ? vec(offset.x < 0 ? -1 : 1, 0) : vec(0, offset.y < 0 ? -1 : 1);
    return (CoreSeparation){normal, normal, core_max(out.x, out.y)};
}

static CoreSeparation from_rounded_box(const CorePair *pair, CaromVec offset)
{
    CaromVec out = vec(fabs(offset.x) - pair->half.x, fabs(offset.y) - pair->half.y);
    if (out.x > 0 && out.y > 0)
        return core_round_separation(vec(copysign(out.x, offset.x), copysign(out.y, offset.y)),
                                     pair->radius - pair->seam_margin);
    CoreSeparation separation = from_box(offset, pair->half);
    separation.gap -= pair->radius;
    return separation;
}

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
    case CORE_PAIR_ROUNDED_BOX:
        return from_rounded_box(pair, offset);
    case CORE_PAIR_CAPSULE:
        return from_capsule(pair, offset);
    case CORE_PAIR_INSIDE:
        break;
    }
    CoreSeparation separation = core_round_separation(vec_scale(offset, -1), pair->radius);
    separation.gap = -separation.gap;
    return separation;
}
