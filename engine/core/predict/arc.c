/* Waits in turn for the disc's centre to be in the arc's span, and for the disc to meet the circle,
 * until both hold at once. */
#include "predict/arc.h"

#include "state/pair.h"

enum { MAX_ROUNDS = 8 };

CoreImpactTime core_time_to_arc(const CoreEdge *edge, double radius, CaromVec position,
                                const CoreToiInput *input, double horizon)
{
    const CoreArc arc = core_edge_arc(edge);
    double rounding = core_arc_rounding(&arc, radius), delay = 0;
    bool meets_circle = false;
    for (int round = 0; round < MAX_ROUNDS; round++) {
        CoreToiInput later = *input;
        later.velocity = vec_add_scaled(input->velocity, input->acceleration, delay);
        CaromVec place = core_parabola(position, input->velocity, input->acceleration, delay);
        double wait = core_arc_past_span(&arc, place) > rounding
                          ? core_arc_time_to_span(&arc, place, later.velocity, later.acceleration)
                          : 0;
        if (delay + wait > delay) {
            meets_circle = false;
        } else if (meets_circle) {
            return (CoreImpactTime){delay, true};
        } else {
            CorePair pair = core_pair_with_edge(radius, place, edge);
            CoreImpactTime impact = core_time_of_impact(&pair, &later, horizon - delay);
            meets_circle = impact.certain;
            wait = impact.delay;
            if (!impact.certain)
                return (CoreImpactTime){delay + wait, false};
        }
        delay += wait;
        if (!(delay < horizon))
            return (CoreImpactTime){CORE_NEVER, true};
    }
    return (CoreImpactTime){delay, false};
}
