/* Decides which contacts go to the pile solver. Only a small island with an unusual body must be
 * solved alone, so only such bodies' islands are searched, and only until they prove large. */
#include "solver/island.h"
#include "solver/pile/pile.h"
#include "solver/tuning.h"
#include "state/contact.h"
#include "state/pile-rows.h"
#include "state/wake.h"

/* Below this, the speeds of a tick leave single precision's range. */
#define MIN_SPEED 1e-18

enum {
    /* An island that splits off a large one is classified again within so many ticks. */
    TICKS_PER_CLASSIFICATION = 16,
    /* Uneven discs that tumble keep forming small islands, which take every sweep and still do not
       converge. Once those have more rows than this, no more are solved alone for so many ticks. */
    MAX_ALONE_ROWS = 48,
    RATIONED_TICKS = 64,
    /* The rows are compacted once one lane in this many is unused, beyond a few blocks. */
    LANES_PER_HOLE = 8,
    SPARE_BLOCKS = 8,
    TICKS_PER_ORDERING = 4,
};

/* Bodies that touch no wall must conserve momentum exactly, which needs double precision. */
static bool pile_solver_applies(const CaromWorld *world)
{
    const CoreScales *scales = &world->scales;
    return world->contact_count > CORE_MIN_PILE_CONTACTS && world->fixed_contact_count > 0 &&
           !world->attraction.count && scales->table_deceleration == 0 &&
           scales->smallest > CORE_MIN_FLOAT_SIZE && scales->gravity * scales->tick > MIN_SPEED;
}

/* The disc solver cannot have sleepers in an awake island, so they are woken. */
static void deactivate(CaromWorld *world)
{
    core_pile_truncate(world, 0);
    for (size_t i = 0; i < world->ticked.count; i++)
        core_wake(world, world->ticked.at[i]);
    world->pile.active = false;
}

static bool reserve(CaromWorld *world)
{
    CorePile *pile = &world->pile;
    size_t bodies = world->paths.count, count = core_lane_index(bodies);
    return CORE_EXTEND(pile->bodies, bodies) && CORE_RESERVE(pile->members, bodies) &&
           CORE_RESERVE(pile->disturbed, bodies) &&
           CORE_RESERVE(pile->worklist, bodies + world->contacts.count) &&
           CORE_EXTEND(pile->positions, count) && CORE_EXTEND(pile->velocities, count) &&
           CORE_EXTEND(pile->free_velocities, count) && CORE_EXTEND(pile->path_velocities, count);
}

/* An island with no such body never needs to be solved alone. */
static bool is_unusual(const CaromWorld *world, uint32_t body)
{
    double ratio = world->bodies.at[body].inverse_mass * world->scales.typical_mass;
    return body == world->grabbed || ratio * ratio > CORE_UNEVEN_MASSES ||
           ratio * ratio * CORE_UNEVEN_MASSES < 1;
}

static bool known_large(const CaromWorld *world, uint32_t body)
{
    const CorePileBody *known = &world->pile.bodies.at[body];
    return known->island_class == CORE_ISLAND_LARGE &&
           known->classified_at / TICKS_PER_CLASSIFICATION ==
               world->tick_count / TICKS_PER_CLASSIFICATION;
}

/* Lists the bodies of an island in `worklist`, or some of them if it is large. */
static CoreIslandClass search_island(CaromWorld *world, uint32_t start)
{
    CorePile *pile = &world->pile;
    CoreIsland island = {.heaviest = CORE_NEVER};
    pile->worklist.at[0] = start;
    pile->worklist.count = 1;
    pile->bodies.at[start].classified_at = world->tick_count;
    pile->bodies.at[start].island_class = CORE_ISLAND_ORDINARY;
    for (size_t next = 0; next < pile->worklist.count; next++) {
        uint32_t body = pile->worklist.at[next];
        core_island_count(world, &island, body);
        CORE_EACH_CONTACT (world, body, contact) {
            uint32_t other = core_partner_body(core_contact_other(contact, body));
            island.row_count += contact->body == body;
            if (island.row_count > CORE_ROW_BUDGET || known_large(world, other))
                return CORE_ISLAND_LARGE;
            if (!other || pile->bodies.at[other].classified_at == world->tick_count)
                continue;
            pile->bodies.at[other].classified_at = world->tick_count;
            pile->bodies.at[other].island_class = CORE_ISLAND_ORDINARY;
            pile->worklist.at[pile->worklist.count++] = other;
        }
    }
    if (!island.solve_alone || (pile->rationed_ticks && pile->alone_rows >= MAX_ALONE_ROWS))
        return CORE_ISLAND_ORDINARY;
    pile->alone_rows += island.row_count;
    return CORE_ISLAND_SOLVE_ALONE;
}

static void classify(CaromWorld *world, uint32_t body)
{
    CorePile *pile = &world->pile;
    if (!world->bodies.at[body].first_contact || !is_unusual(world, body) ||
        pile->bodies.at[body].classified_at == world->tick_count || known_large(world, body))
        return;
    CoreIslandClass island_class = search_island(world, body);
    for (size_t i = 0; i < pile->worklist.count; i++) {
        uint32_t member = pile->worklist.at[i];
        pile->bodies.at[member].island_class = island_class;
        if (island_class != CORE_ISLAND_SOLVE_ALONE)
            continue;
        core_wake(world, member);
        CORE_EACH_CONTACT (world, member, contact)
            core_pile_evict(world, contact - world->contacts.at);
    }
}

/* Those that are solved alone already are on the awake list, and so keep their places. */
static void classify_changed(CaromWorld *world)
{
    world->pile.alone_rows = 0;
    for (size_t i = 0; i < world->awake_contacts.count; i++) {
        const CoreContact *contact = &world->contacts.at[world->awake_contacts.at[i]];
        if (contact->body) {
            classify(world, contact->body);
            classify(world, core_partner_body(contact->partner));
        }
    }
    if (world->tick_count % TICKS_PER_CLASSIFICATION == 0)
        for (size_t i = 0; i < world->ticked.count; i++)
            classify(world, world->ticked.at[i]);
}

static bool insert_awake_contacts(CaromWorld *world)
{
    size_t kept = 0;
    bool ok = true;
    for (size_t i = 0; i < world->awake_contacts.count; i++) {
        uint32_t index = world->awake_contacts.at[i], body = world->contacts.at[index].body;
        if (ok && body && core_pile_owns(world, body)) {
            ok = core_pile_insert(world, index);
            if (ok)
                continue;
        }
        world->awake_contacts.at[kept++] = index;
    }
    world->awake_contacts.count = kept;
    return ok;
}

static void compact(CaromWorld *world)
{
    size_t needed = (world->pile.row_count + world->awake_contacts.count) / CORE_FLOAT_LANES;
    if (world->pile.rows.count > needed + needed / LANES_PER_HOLE + SPARE_BLOCKS)
        core_pile_truncate(world, needed + needed / (2 * LANES_PER_HOLE));
}

/* For a tick that ran out of memory and is tried again: the world may have been changed since. */
static void forget_small_islands(CorePile *pile)
{
    for (size_t body = 1; body < pile->bodies.count; body++)
        if (pile->bodies.at[body].island_class != CORE_ISLAND_LARGE)
            pile->bodies.at[body].classified_at = 0;
}

/* Sorts the tick list, so that a tick's passes over the bodies read memory in order. */
static void order_ticked(CaromWorld *world)
{
    enum { BITS = 32 };
    uint32_t *words = world->pile.worklist.at, *ticked = world->ticked.at;
    size_t word_count = world->paths.count / BITS + 1;
    if (world->tick_count % TICKS_PER_ORDERING || word_count > world->ticked.count)
        return;
    memset(words, 0, word_count * sizeof *words);
    for (size_t i = 0; i < world->ticked.count; i++)
        words[ticked[i] / BITS] |= 1U << ticked[i] % BITS;
    for (size_t word = 0; word < word_count; word++)
        for (uint32_t bits = words[word]; bits; bits &= bits - 1)
            *ticked++ = word * BITS + __builtin_ctz(bits);
}

bool core_pile_assign(CaromWorld *world)
{
    CorePile *pile = &world->pile;
    if (!pile_solver_applies(world)) {
        if (pile->active)
            deactivate(world);
        return true;
    }
    if (!reserve(world))
        return false;
    if (pile->active && pile->assigned_at == world->tick_count) {
        forget_small_islands(pile);
    } else {
        pile->active = true;
        pile->assigned_at = world->tick_count;
        pile->rationed_ticks = pile->unconverged_rows > MAX_ALONE_ROWS
                                   ? RATIONED_TICKS
                                   : pile->rationed_ticks - (pile->rationed_ticks > 0);
        pile->unconverged_rows = 0;
        core_pile_sleep(world);
        compact(world);
        order_ticked(world);
    }
    classify_changed(world);
    return insert_awake_contacts(world);
}
