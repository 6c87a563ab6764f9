/* The function of a CoreChainTicker. With no contacts, the rigid solver's sub-steps add up to one
 * step of SHAKE, from the middle of the last tick to the middle of this. Nothing is written to the
 * world until that is known to stand. */
#ifndef CORE_SOLVER_CHAIN_TICKER_LOOPS_H
#define CORE_SOLVER_CHAIN_TICKER_LOOPS_H

#include "solver/chain/copy-loops.h"
#include "solver/chain/shake-loops.h"
#include "solver/chain/ticker.h"
#include "solver/rigid/joint-drift.h"
#include "solver/tuning.h"

/* A field of each chain, in its lane; and back. */
#define GATHER(group, field) gather(group, offsetof(CoreChain, field))
#define SCATTER(group, field, lanes) scatter(group, offsetof(CoreChain, field), lanes)

LANES_FUNCTION Lanes gather(const Group *group, size_t offset)
{
    Lanes lanes = {0};
    for (int lane = 0; lane < WIDTH; lane++)
        memcpy(&LANE(lanes, lane),
               (const char *)&group->chains[lane < group->count ? lane : 0] + offset,
               sizeof(double));
    return lanes;
}

LANES_FUNCTION void scatter(Group *group, size_t offset, Lanes lanes)
{
    for (int lane = 0; lane < WIDTH; lane++)
        memcpy((char *)&group->chains[lane] + offset, &LANE(lanes, lane), sizeof(double));
}

LANES_FUNCTION Lanes magnitude(Lanes a)
{
    return lanes_max(a, -a);
}

/* `value` where `size` is above zero. Neither may be negative. */
LANES_FUNCTION Lanes zero_unless(Lanes size, Lanes value)
{
    return lanes_min(value, size * DBL_MAX);
}

LANES_FUNCTION Lanes rounded(Lanes a)
{
    return (a + CORE_ROUNDER) - CORE_ROUNDER;
}

/* As core_rotation. Beyond CORE_LARGEST_EXACT_ANGLE it is only as exact as the angle itself. */
LANES_FUNCTION Vecs rotation_of(Lanes angle)
{
    Lanes quarters = rounded(angle * (2 / CAROM_PI));
    Lanes rest = (angle - quarters * CORE_QUARTER_HIGH) - quarters * CORE_QUARTER_LOW;
    /* An eighth of a turn at most, so a quarter of it is a small rotation. */
    Vecs less_one = small_rotation(rest / 4);
    for (int doubling = 0; doubling < 2; doubling++)
        less_one = (Vecs){-2 * less_one.y * less_one.y, 2 * less_one.y * (1 + less_one.x)};
    Lanes halves = rounded(quarters / 2 - 0.25), odd = quarters - 2 * halves;
    Lanes sign = 1 - 2 * (halves - 2 * rounded(halves / 2 - 0.25));
    return vecs_rotate((Vecs){sign * (1 - odd), sign * odd}, (Vecs){1 + less_one.x, less_one.y});
}

/* A wheel on its axle may spin at any rate, so that counts as none. */
LANES_FUNCTION Lanes swing_of(const Link *link, Lanes spin)
{
    Lanes arms = vecs_dot(link->arms[0], link->arms[0]) + vecs_dot(link->arms[1], link->arms[1]);
    return zero_unless(arms, magnitude(spin));
}

/* Turns the arms into the world's frame, and finds what core_chain_begin needs. */
LANES_FUNCTION void measure_start(Group *group)
{
    Lanes half_tick = GATHER(group, last_length) / 2, play = {0};
    for (int lane = 0; lane < group->count; lane++)
        if (group->chains[lane].mechanism->has_play)
            LANE(play, lane) = CORE_JOINT_PLAY * group->chains[lane].smallest;
    Lanes coordinates = {0}, fastest = {0}, squares = {0};
    for (Link *link = group->links; link < group->end; link++) {
        link->rotation = rotation_of(link->angle);
        for (int end = 0; end < 2; end++)
            link->arms[end] = vecs_rotate(link->rotation, link->arms[end]);
        coordinates =
            lanes_max(coordinates, magnitude(link->position.x) + magnitude(link->position.y) +
                                       link->radius * magnitude(link->angle));
        fastest =
            lanes_max(fastest, swing_of(link, link->spin + link->angular_acceleration * half_tick));
    }
    for (Link *link = group->links + 1; link < group->end; link++) {
        Vecs error = vecs_add(vecs_sub(link->position, link[-1].position),
                              vecs_sub(link->arms[0], link[-1].arms[1]));
        link->error = vecs_sub(error, (Vecs){lanes_min(lanes_max(error.x, -play), play),
                                             lanes_min(lanes_max(error.y, -play), play)});
        squares += vecs_dot(link->error, link->error);
    }
    SCATTER(group, coordinates, coordinates);
    SCATTER(group, fastest, fastest);
    SCATTER(group, squared_errors, squares);
}

/* Moves the links as gravity and drag alone would. No sum starts as a negative zero, whose sign
 * would tell whether zeros were added while other lanes went on. */
LANES_FUNCTION void move_freely(const Group *group)
{
    const Lanes zero = {0};
    CaromVec gravity = group->world->settings.gravity;
    Lanes drag = GATHER(group, drag), time = GATHER(group, length) / (1 + drag);
    Lanes kept = time * (1 - drag), span = GATHER(group, step) * time;
    for (Link *link = group->links; link < group->end; link++) {
        Lanes fall = zero_unless(link->mass, span); /* None for the ground. */
        link->shift = vecs_add(vecs_scale(link->velocity, kept),
                               (Vecs){gravity.x * fall + zero, gravity.y * fall + zero});
        link->turn = link->spin * kept + zero;
        link->impulse = (Vecs){zero, zero};
    }
}

LANES_FUNCTION void measure_forces(Group *group)
{
    Lanes unit = GATHER(group, force_unit), overload = {0}, stiffest = {0}, most_turn = {0};
    Lanes next = {0};
    for (const Link *link = group->end; link-- > group->links;) {
        Lanes own = vecs_dot(link->impulse, link->impulse);
        Lanes torque = lanes_sqrt(own * vecs_dot(link->arms[0], link->arms[0])) +
                       lanes_sqrt(next * vecs_dot(link->arms[1], link->arms[1]));
        if (link > group->links)
            overload =
                lanes_max(overload, own * unit * unit - link->break_force * link->break_force);
        stiffest = lanes_max(stiffest, torque * link->inverse_inertia);
        most_turn = lanes_max(most_turn, swing_of(link, link->turn));
        next = own;
    }
    SCATTER(group, overload, overload);
    SCATTER(group, stiffest, stiffest);
    SCATTER(group, most_turn, most_turn);
}

LANES_FUNCTION void measure_energy(Group *group)
{
    const Lanes zero = {0};
    CaromVec gravity = group->world->settings.gravity;
    Lanes step = GATHER(group, step), rate = 1 / GATHER(group, length);
    Vecs fall = {gravity.x * step, gravity.y * step};
    Lanes drag = GATHER(group, drag), energy = zero, allowed = zero, work = zero;
    for (const Link *link = group->links; link < group->end; link++) {
        Lanes inertia = zero_unless(link->inverse_inertia, 1 / link->inverse_inertia);
        Lanes spin = link->turn * rate;
        Vecs before = link->velocity, after = vecs_scale(link->shift, rate);
        Vecs pushed = vecs_sub(vecs_sub(after, before), fall);
        Vecs sum = vecs_add(before, after);
        Lanes spins = link->spin + spin;
        Lanes twice_work = vecs_dot(vecs_sub(fall, vecs_scale(sum, drag)), sum) -
                           vecs_dot(fall, pushed) / (double)CORE_SUB_STEPS;
        energy += vecs_dot(after, after) * link->mass + spin * spin * inertia;
        allowed += (vecs_dot(before, before) + twice_work) * link->mass +
                   (link->spin * link->spin - drag * spins * spins) * inertia;
        work += vecs_dot(pushed, after) * link->mass + (spin - link->spin) * spin * inertia;
    }
    SCATTER(group, energy, energy);
    SCATTER(group, allowed_energy, allowed);
    SCATTER(group, work, work);
}

/* Tests every pair of a stretch that no hinge joins. */
LANES_FUNCTION void measure_clearances(const Group *group)
{
    Vecs middles[CORE_STRETCH];
    Lanes reaches[CORE_STRETCH];
    for (Link *link = group->links; link < group->end; link++) {
        ptrdiff_t place = (link - group->links) % CORE_STRETCH;
        Vecs half = {link->shift.x / 2, link->shift.y / 2};
        Vecs middle = middles[place] = vecs_add(link->position, half);
        Lanes reach = reaches[place] = link->radius + lanes_sqrt(vecs_dot(half, half));
        Lanes least = (Lanes){0} + DBL_MAX;
        for (ptrdiff_t earlier = 0; earlier < place - 1; earlier++) {
            Vecs offset = vecs_sub(middle, middles[earlier]);
            Lanes distance = reach + reaches[earlier];
            least = lanes_min(least, vecs_dot(offset, offset) - distance * distance);
        }
        link->clearance = least;
    }
}

LANES_FUNCTION void tick_group(Group *group)
{
    measure_start(group);
    uint32_t lanes = 0;
    for (int lane = 0; lane < group->count; lane++)
        lanes |= (uint32_t)core_chain_begin(group->world, &group->chains[lane]) << lane;
    move_freely(group);
    lanes = shake(group, lanes);
    measure_forces(group);
    measure_energy(group);
    measure_clearances(group);
    for (int lane = 0; lane < group->count; lane++)
        if (lanes >> lane & 1 && core_chain_review(group->world, &group->chains[lane]))
            store(group, lane);
}

LANES_FUNCTION void tick_chains(CaromWorld *world, const CoreMechanism *const *chains, size_t count)
{
    Group group = {.world = world, .links = (Link *)world->system.links.at};
    for (size_t i = 0; i < count; i++) {
        load(&group, chains[i]);
        if (group.count == WIDTH || (group.count && i + 1 == count)) {
            tick_group(&group);
            group.count = 0;
        }
    }
}

#endif
