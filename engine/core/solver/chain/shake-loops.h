/* SHAKE for a chain of hinges, whose matrix is tridiagonal in 2 by 2 blocks: the fast path of
 * mechanism/system.h.
 *
 * Impulses act on the arms as they start, and errors are taken where those end, so the matrix is
 * not symmetric. Each iteration is one pass along the chain that measures the hinges and
 * substitutes forwards, and one that substitutes backwards and moves the links. */
#ifndef CORE_SOLVER_CHAIN_SHAKE_LOOPS_H
#define CORE_SOLVER_CHAIN_SHAKE_LOOPS_H

#include "mechanism/system.h"
#include "solver/chain/link.h"

/* An iteration that leaves more than this share of the squared errors has stalled. */
#define STALLED 0.5

LANES_FUNCTION Vecs times(Blocks block, Vecs a)
{
    return vecs_add(vecs_scale(block.x, a.x), vecs_scale(block.y, a.y));
}

LANES_FUNCTION Blocks product(Blocks a, Blocks b)
{
    return (Blocks){times(a, b.x), times(a, b.y)};
}

LANES_FUNCTION Blocks scaled(Blocks block, Lanes factor)
{
    return (Blocks){vecs_scale(block.x, factor), vecs_scale(block.y, factor)};
}

/* The cosine less one, and the sine, of up to CORE_MAX_LINK_TURN. */
LANES_FUNCTION Vecs small_rotation(Lanes angle)
{
    Lanes square = angle * angle, fourth = square * square;
    Lanes even = (square * (1 / 24.0) - 1 / 2.0) +
                 ((square * (1 / 40320.0) - 1 / 720.0) - fourth * (1 / 3628800.0)) * fourth;
    Lanes odd = (square * (1 / 120.0) - 1 / 6.0) +
                ((square * (1 / 362880.0) - 1 / 5040.0) - fourth * (1 / 39916800.0)) * fourth;
    return (Vecs){even * square, angle + angle * square * odd};
}

/* How a link's point at `end_arm` moves for an impulse at `arm`. */
LANES_FUNCTION Blocks response(const Link *link, Vecs end_arm, Vecs arm)
{
    Vecs swing = vecs_scale(end_arm, link->inverse_inertia);
    return (Blocks){{link->inverse_mass + swing.y * arm.y, -(swing.x * arm.y)},
                    {-(swing.y * arm.x), link->inverse_mass + swing.x * arm.x}};
}

LANES_FUNCTION Vecs end_arm(const Link *link, int end, Vecs rotation)
{
    return vecs_add(link->arms[end], vecs_rotate(rotation, link->arms[end]));
}

LANES_FUNCTION void factor(const Group *group)
{
    const double raise = 1 + CORE_REGULARISATION;
    Link *first = group->links;
    Blocks before = response(first, end_arm(first, 1, small_rotation(first->turn)), first->arms[1]);
    Blocks eliminated = {0}, lower = {0};
    for (Link *link = first + 1; link < group->end; link++) {
        Vecs rotation = small_rotation(link->turn);
        Vecs near = end_arm(link, 0, rotation), far = end_arm(link, 1, rotation);
        Blocks own = response(link, near, link->arms[0]);
        Vecs x = vecs_add(before.x, own.x), y = vecs_add(before.y, own.y);
        x = vecs_sub((Vecs){x.x * raise, x.y}, eliminated.x);
        y = vecs_sub((Vecs){y.x, y.y * raise}, eliminated.y);
        /* The products do not wait for the division. */
        Blocks adjugate = {{y.y, -x.y}, {-y.x, x.x}}, across = response(link, far, link->arms[0]);
        Blocks upper = product(adjugate, response(link, near, link->arms[1]));
        Lanes scale = 1 / vecs_cross(x, y);
        link->inverse_pivot = scaled(adjugate, scale);
        link->lower = lower;
        link->upper = scaled(upper, scale);
        lower = product(across, link->inverse_pivot);
        eliminated = scaled(product(across, upper), scale);
        before = response(link, far, link->arms[1]);
    }
}

LANES_FUNCTION Vecs hinge_shift(const Link *link, int end, Vecs rotation)
{
    return vecs_add(link->shift, vecs_rotate(rotation, link->arms[end]));
}

/* Returns the sum of the squared errors that the tick would end with. */
LANES_FUNCTION Lanes measure(const Group *group)
{
    Lanes squares = {0};
    Vecs partial = {0}, before = hinge_shift(group->links, 1, small_rotation(group->links->turn));
    for (Link *link = group->links + 1; link < group->end; link++) {
        Vecs rotation = small_rotation(link->turn);
        Vecs error = vecs_sub(vecs_add(link->error, hinge_shift(link, 0, rotation)), before);
        before = hinge_shift(link, 1, rotation);
        squares += vecs_dot(error, error);
        link->partial = partial = vecs_sub(times(link->lower, partial), error);
    }
    return squares;
}

LANES_FUNCTION void push(Link *link, Vecs own, Vecs next)
{
    link->shift = vecs_add(link->shift, vecs_scale(vecs_sub(own, next), link->inverse_mass));
    link->turn +=
        (vecs_cross(link->arms[0], own) - vecs_cross(link->arms[1], next)) * link->inverse_inertia;
}

/* `share` is 0 in a lane that is done, so that no chain's result depends on another's. */
LANES_FUNCTION void correct(const Group *group, Lanes share)
{
    Vecs next = {0};
    for (Link *link = group->end - 1; link > group->links; link--) {
        Vecs impulse = vecs_add(vecs_scale(times(link->inverse_pivot, link->partial), share),
                                times(link->upper, next));
        link->impulse = vecs_add(link->impulse, impulse);
        push(link, impulse, next);
        next = impulse;
    }
    push(group->links, (Vecs){0}, next);
}

/* Corrects each link's `shift`, `turn` and `impulse` until they remove the hinges' errors to within
 * a root mean square of the tolerance. `lanes` has a bit for each chain to solve. Returns those
 * that did not stall. */
LANES_FUNCTION uint32_t shake(const Group *group, uint32_t lanes)
{
    double hinges = (double)(group->end - group->links - 1);
    factor(group);
    Lanes last = measure(group);
    for (uint32_t open = lanes; open;) {
        Lanes share = {0};
        for (int lane = 0; lane < WIDTH; lane++)
            LANE(share, lane) = open >> lane & 1;
        correct(group, share);
        Lanes squares = measure(group);
        for (int lane = 0; lane < group->count; lane++) {
            double tolerance = group->chains[lane].tolerance;
            bool done = LANE(squares, lane) <= tolerance * tolerance * hinges;
            bool stalled = !done && !(LANE(squares, lane) < STALLED * LANE(last, lane));
            lanes &= ~((uint32_t)stalled << lane & open);
            open &= ~((uint32_t)(done | stalled) << lane);
        }
        last = squares;
    }
    return lanes;
}

#endif
