/* Each iteration is one pass along the chain that measures the hinges and substitutes forwards, and
 * one that substitutes backwards and moves the links. */
#include "mechanism/chain.h"

#include "mechanism/system.h"

/* An iteration that leaves more than this share of the squared errors has stalled. */
#define STALLED 0.5

static CoreXY times(CoreBlock block, CoreXY a)
{
    return block.x * a[0] + block.y * a[1];
}

static CoreBlock transposed(CoreBlock block)
{
    return (CoreBlock){{block.x[0], block.y[0]}, {block.x[1], block.y[1]}};
}

static CoreBlock product(CoreBlock a, CoreBlock b)
{
    return (CoreBlock){times(a, b.x), times(a, b.y)};
}

static CoreBlock scaled(CoreBlock block, double factor)
{
    return (CoreBlock){block.x * factor, block.y * factor};
}

/* How a link's point at the end `to` moves for an impulse at the end `from`. */
static CoreBlock response(const CoreLink *link, int to, int from)
{
    CoreXY swing = link->levers[to] * link->inverse_mass.angular;
    double linear = link->inverse_mass.linear;
    return (CoreBlock){swing * link->levers[from][0] + (CoreXY){linear, 0},
                       swing * link->levers[from][1] + (CoreXY){0, linear}};
}

void core_chain_factor(CoreLink *links, uint32_t count)
{
    const CoreXY raise = {1 + CORE_REGULARISATION, 1}, raise_y = {raise[1], raise[0]};
    CoreBlock eliminated = {{0, 0}, {0, 0}}, carry = eliminated;
    for (CoreLink *link = links + 1; link < links + count; link++) {
        CoreBlock before = response(link - 1, 1, 1), own = response(link, 0, 0);
        CoreXY x = (before.x + own.x) * raise - eliminated.x;
        CoreXY y = (before.y + own.y) * raise_y - eliminated.y;
        /* The products do not wait for the division. */
        CoreBlock adjugate = {{y[1], -x[1]}, {-x[1], x[0]}}, across = response(link, 1, 0);
        double scale = 1 / (x[0] * y[1] - x[1] * x[1]);
        link->inverse_pivot = scaled(adjugate, scale);
        link->carry = carry;
        link->impulse = (CoreXY){0, 0};
        carry = product(across, adjugate);
        eliminated = scaled(product(carry, transposed(across)), scale);
        carry = scaled(carry, scale);
    }
}

/* The cosine less one, and the sine, of up to CORE_MAX_LINK_TURN. */
static CoreXY small_rotation(double angle)
{
    double square = angle * angle, fourth = square * square;
    CoreXY low = (CoreXY){-1 / 2.0, -1 / 6.0} + (CoreXY){1 / 24.0, 1 / 120.0} * square;
    CoreXY middle =
        (CoreXY){-1 / 720.0, -1 / 5040.0} + (CoreXY){1 / 40320.0, 1 / 362880.0} * square;
    CoreXY high = {-1 / 3628800.0, -1 / 39916800.0};
    CoreXY sum = (low + (middle + high * fourth) * fourth) * square;
    return (CoreXY){sum[0], angle + angle * sum[1]};
}

static CoreXY hinge_shift(const CoreLink *link, int end, CoreXY rotation)
{
    return link->shift + link->arms[end] * rotation[0] + link->levers[end] * rotation[1];
}

/* Returns the sum of the squared errors that the tick would end with. */
static double measure(CoreLink *links, uint32_t count)
{
    CoreXY squares = {0, 0}, partial = {0, 0};
    CoreXY before = hinge_shift(links, 1, small_rotation(links->turn));
    for (CoreLink *link = links + 1; link < links + count; link++) {
        CoreXY rotation = small_rotation(link->turn);
        CoreXY error = link->error + hinge_shift(link, 0, rotation) - before;
        before = hinge_shift(link, 1, rotation);
        squares += error * error;
        link->partial = partial = times(link->carry, partial) - error;
    }
    return core_xy_sum(squares);
}

static void push(CoreLink *link, CoreXY own, CoreXY next)
{
    link->shift += (own - next) * link->inverse_mass.linear;
    link->turn +=
        core_xy_sum(link->levers[0] * own - link->levers[1] * next) * link->inverse_mass.angular;
}

static void correct(CoreLink *links, uint32_t count)
{
    CoreXY next = {0, 0}, carried = {0, 0};
    for (CoreLink *link = links + count - 1; link > links; link--) {
        CoreXY impulse = times(link->inverse_pivot, link->partial) + carried;
        carried = times(transposed(link->carry), impulse);
        link->impulse += impulse;
        push(link, impulse, next);
        next = impulse;
    }
    push(links, (CoreXY){0, 0}, next);
}

bool core_chain_shake(CoreLink *links, uint32_t count, double tolerance)
{
    for (double last = measure(links, count);;) {
        correct(links, count);
        double squares = measure(links, count);
        if (squares <= tolerance * tolerance * (count - 1))
            return true;
        if (!(squares < STALLED * last))
            return false;
        last = squares;
    }
}
