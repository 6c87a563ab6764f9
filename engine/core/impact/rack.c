/* Collects a rack of touching discs and integrates the springs between them. */
#include "impact/rack.h"

#include "broad-phase/grid.h"
#include "geometry/separation.h"
#include "predict/predict.h"
#include "state/events.h"
#include "state/material.h"
#include "state/pair.h"
#include "state/path.h"
#include "state/rules.h"
#include "state/work.h"

/* Discs touch if their gap is under this share of the smaller radius. */
#define TOUCHING_GAP 0.01
/* Softer discs are left to ordinary impacts, which lose the same energy without ringing. */
#define MIN_RESTITUTION 0.5
/* The time step, in units in which the fastest spring rebounds in about three. */
#define STEP 0.02
/* The springs are done when none is compressed, or closing, by more than this. */
#define RELAXED 1e-3

enum {
    MAX_DISCS = 1024,
    CHEAP_SEARCH = 64,  /* Discs. */
    LINKS_PER_DISC = 3, /* Discs that do not overlap have fewer. */
    /* In all, and times the links. What is then still closing goes on pair by pair. */
    MAX_STEPS = 20000,
    MAX_SPRING_STEPS = 1 << 24,
    /* A chain has fewer, and is exact pair by pair. */
    MIN_NEIGHBOURS = 3,
    /* Steps of one spring that cost as much as an impact. */
    STEPS_PER_WORK = 64,
};

typedef CoreRackDisc Disc;
typedef CoreRackLink Link;

typedef struct {
    CaromWorld *world;
    Disc *discs;
    Link *links;
    uint32_t disc_count, link_count, most_discs;
    Disc *centre;        /* The disc whose neighbours are being sought... */
    uint32_t first_link; /* ...and where its links begin. */
    bool rejected;
} Rack;

static Disc *find_disc(const Rack *rack, uint32_t body)
{
    uint32_t index = rack->world->bodies.at[body].solver_body;
    return index < rack->disc_count && rack->discs[index].body == body ? &rack->discs[index] : NULL;
}

static Disc *add_disc(Rack *rack, uint32_t body)
{
    const CaromWorld *world = rack->world;
    world->bodies.at[body].solver_body = rack->disc_count;
    rack->discs[rack->disc_count] =
        (Disc){body, 0, world->shapes.at[body].mass, world->bodies.at[body].inverse_mass,
               core_path_motion(world, body).velocity};
    return &rack->discs[rack->disc_count++];
}

static void add_link(Rack *rack, uint32_t body, CaromVec normal)
{
    Disc *first = rack->centre, *second = find_disc(rack, body);
    if (second && second < first)
        return;
    for (uint32_t i = rack->first_link; i < rack->link_count; i++)
        if (rack->links[i].second == second)
            return;
    double restitution = core_restitution(rack->world, first->body, body);
    rack->rejected = (!second && rack->disc_count == rack->most_discs) ||
                     rack->link_count == LINKS_PER_DISC * rack->most_discs ||
                     restitution < MIN_RESTITUTION ||
                     rack->world->paths.at[body].flags & CORE_IN_OVERSIZED_RACK;
    if (rack->rejected)
        return;
    if (!second)
        second = add_disc(rack, body);
    first->neighbours++;
    second->neighbours++;
    rack->links[rack->link_count++] = (Link){
        .first = first,
        .second = second,
        .normal = normal,
        .reduced_mass = 1 / (first->inverse_mass + second->inverse_mass),
        .restitution = core_min(restitution, 1),
    };
}

static void link_neighbours(void *context, const uint32_t *bodies, uint32_t count)
{
    Rack *rack = context;
    const CaromWorld *world = rack->world;
    rack->world->work += count / CORE_TESTS_PER_WORK;
    for (uint32_t i = 0; i < count && !rack->rejected; i++) {
        uint32_t body = bodies[i];
        if (body == rack->centre->body || world->paths.at[body].flags & CORE_NOT_IN_RACK ||
            !core_path_is_still(world, body) || world->bodies.at[body].first_contact ||
            world->resting_states.at[body].lock_id ||
            core_layers_differ(world, body, rack->centre->body))
            continue;
        CorePair pair = core_pair(world, rack->centre->body, body);
        CoreSeparation separation = core_separation(&pair, pair.offset);
        if (separation.gap < TOUCHING_GAP * pair.size)
            add_link(rack, body, separation.normal);
    }
}

static bool collect(Rack *rack, uint32_t striker)
{
    CaromWorld *world = rack->world;
    bool branches = false;
    add_disc(rack, striker);
    for (uint32_t i = 0; i < rack->disc_count && !rack->rejected; i++) {
        rack->centre = &rack->discs[i];
        CaromVec position = core_position(world, rack->centre->body);
        double reach = (1 + TOUCHING_GAP) * world->paths.at[rack->centre->body].radius;
        rack->first_link = rack->link_count;
        core_grid_visit_near(world, rack->centre->body, position, reach, link_neighbours, rack);
        world->work++;
        branches |= rack->centre->neighbours >= MIN_NEIGHBOURS;
    }
    for (uint32_t i = 1; rack->rejected && rack->disc_count > CHEAP_SEARCH && i < rack->disc_count;
         i++)
        world->paths.at[rack->discs[i].body].flags |= CORE_IN_OVERSIZED_RACK;
    return branches && !rack->rejected;
}

static double closing_speed(const Link *link)
{
    return vec_dot(vec_sub(link->second->velocity, link->first->velocity), link->normal);
}

/* Returns whether any spring is still active. */
static bool step_springs(Rack *rack, double fastest)
{
    Link *end = rack->links + rack->link_count;
    bool working = false;
    for (Link *link = rack->links; link < end; link++) {
        double closing = closing_speed(link) / fastest;
        link->compression += STEP * closing;
        double compression = core_max(link->compression, 0);
        link->impulse = STEP * fastest * link->reduced_mass * compression * sqrt(compression);
        if (closing < 0)
            link->impulse *= link->restitution * link->restitution;
        working |= closing >= RELAXED || compression >= RELAXED;
    }
    for (Link *link = rack->links; link < end; link++) {
        Disc *first = link->first, *second = link->second;
        first->velocity =
            vec_add_scaled(first->velocity, link->normal, link->impulse * first->inverse_mass);
        second->velocity =
            vec_add_scaled(second->velocity, link->normal, -link->impulse * second->inverse_mass);
        link->total_impulse += link->impulse;
    }
    return working;
}

/* Twice the kinetic energy about the centre of mass, whose velocity it writes to `drift`. */
static double inner_energy(const Rack *rack, CaromVec *drift)
{
    const Disc *end = rack->discs + rack->disc_count;
    double mass = 0, energy = 0;
    CaromVec momentum = {0, 0};
    for (const Disc *disc = rack->discs; disc < end; disc++) {
        mass += disc->mass;
        momentum = vec_add_scaled(momentum, disc->velocity, disc->mass);
    }
    *drift = vec_scale(momentum, 1 / mass);
    for (const Disc *disc = rack->discs; disc < end; disc++) {
        CaromVec velocity = vec_sub(disc->velocity, *drift);
        energy += disc->mass * vec_dot(velocity, velocity);
    }
    return energy;
}

static bool relax(Rack *rack)
{
    double fastest = 0;
    bool elastic = true;
    for (uint32_t i = 0; i < rack->link_count; i++) {
        fastest = core_max(fastest, closing_speed(&rack->links[i]));
        elastic &= rack->links[i].restitution == 1;
    }
    if (fastest == 0)
        return false;
    CaromVec drift;
    double before = inner_energy(rack, &drift);
    uint32_t steps = 0;
    while (steps < MAX_STEPS && steps * rack->link_count < MAX_SPRING_STEPS &&
           step_springs(rack, fastest))
        steps++;
    rack->world->work += steps * rack->link_count / STEPS_PER_WORK;
    double after = inner_energy(rack, &drift);
    if (after > 0 && (after > before || elastic)) {
        for (Disc *disc = rack->discs; disc < rack->discs + rack->disc_count; disc++)
            disc->velocity =
                vec_add_scaled(drift, vec_sub(disc->velocity, drift), sqrt(before / after));
    }
    return true;
}

static void apply(Rack *rack)
{
    CaromWorld *world = rack->world;
    const Link *end = rack->links + rack->link_count;
    size_t event = world->events.count;
    for (const Link *link = rack->links; link < end; link++) {
        world->impacts += link->total_impulse > 0;
        if (link->total_impulse > 0 && world->rules.by_slot.count)
            core_rules_note_disc_impact(world, link->first->body, link->second->body, link->normal);
        if (link->total_impulse > 0 && world->recording)
            core_record_disc_impact(world, link->first->body, link->second->body, link->normal);
    }
    for (const Disc *disc = rack->discs; disc < rack->discs + rack->disc_count; disc++) {
        core_path_restart(world, disc->body);
        world->paths.at[disc->body].velocity =
            vec_add(disc->velocity, world->resting_states.at[disc->body].velocity_bias);
        core_path_update_acceleration(world, disc->body);
    }
    for (const Link *link = rack->links; link < end; link++)
        if (link->total_impulse > 0 && world->recording)
            core_record_outcome(world, &world->events.at[event++], link->total_impulse);
    for (const Disc *disc = rack->discs; disc < rack->discs + rack->disc_count; disc++)
        if (!world->stale)
            core_predict(world, disc->body);
}

static uint32_t most_discs(const CaromWorld *world)
{
    return world->body_count < MAX_DISCS ? world->body_count : MAX_DISCS;
}

bool core_rack_reserve(CaromWorld *world)
{
    /* Links hold pointers, so the arrays may not grow during a break. */
    size_t discs = most_discs(world);
    return CORE_RESERVE(world->rack.discs, discs) &&
           CORE_RESERVE(world->rack.links, LINKS_PER_DISC * discs) &&
           core_record_reserve(world, LINKS_PER_DISC * discs);
}

bool core_rack_break(CaromWorld *world, uint32_t body, uint32_t other)
{
    bool still = core_path_is_still(world, body);
    uint32_t striker = still ? other : body, struck = still ? body : other;
    if (world->bodies.at[striker].first_contact || world->resting_states.at[striker].lock_id)
        return false;
    Rack rack = {.world = world,
                 .discs = world->rack.discs.at,
                 .links = world->rack.links.at,
                 .most_discs = most_discs(world)};
    if (!collect(&rack, striker) || !find_disc(&rack, struck) || !relax(&rack))
        return false;
    apply(&rack);
    return true;
}
