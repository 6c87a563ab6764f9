/* Decides which contacts the bed solves. It never finds islands as a whole: only those of odd
 * bodies can need care, and a survey of one stops as soon as it proves too vast for any. */
#include "solver/island.h"
#include "solver/pile/pile.h"
#include "solver/tuning.h"
#include "state/contact.h"
#include "state/pile-rows.h"
#include "state/wake.h"

/* Below these, the squares of lengths and the speeds of a tick leave single precision's range. */
#define LEAST_SIZE 1e-12
#define LEAST_SPEED 1e-18

enum {
    /* So few can all be solved with care. */
    FEW_CONTACTS = 128,
    /* An island that splits off a vast one waits no longer than this for its own verdict. */
    TICKS_PER_SURVEY = 16,
    /* The bed is shortened once one lane in this many is unused, beyond a few blocks. */
    LANES_PER_HOLE = 8,
    SPARE_BLOCKS = 8,
    TICKS_PER_ORDERING = 4,
};

/* Without a wall to lean on, a crowd must keep its momentum to the last bit. */
static bool suits_bed(const CaromWorld *world)
{
    const CoreScales *scales = &world->scales;
    return world->contact_count > FEW_CONTACTS && world->fixed_contact_count > 0 &&
           scales->cloth == 0 && scales->smallest > LEAST_SIZE &&
           scales->gravity * scales->tick > LEAST_SPEED;
}

/* The other solver knows no sleepers among the waking. */
static void close_bed(CaromWorld *world)
{
    core_bed_shorten(world, 0);
    for (size_t i = 0; i < world->ticked.count; i++)
        core_wake(world, world->ticked.at[i]);
    world->bed.open = false;
}

static bool reserve(CaromWorld *world)
{
    CoreBed *bed = &world->bed;
    size_t bodies = world->paths.count, seats = core_bed_seat_of(bodies);
    return CORE_EXTEND(bed->bodies, bodies) && CORE_RESERVE(bed->members, bodies) &&
           CORE_RESERVE(bed->struck, bodies) &&
           CORE_RESERVE(bed->notable, bodies + world->contacts.count) &&
           CORE_EXTEND(bed->places, seats) && CORE_EXTEND(bed->velocities, seats) &&
           CORE_EXTEND(bed->bases, seats) && CORE_EXTEND(bed->paths, seats);
}

/* An island with no such body is never delicate. */
static bool is_odd(const CaromWorld *world, uint32_t body)
{
    double ratio = world->bodies.at[body].inverse_mass * world->scales.typical_mass;
    return body == world->grabbed || world->paths.at[body].flags & CORE_BOX ||
           ratio * ratio > CORE_UNEVEN_MASSES || ratio * ratio * CORE_UNEVEN_MASSES < 1;
}

static bool known_vast(const CaromWorld *world, uint32_t body)
{
    const CoreBedBody *known = &world->bed.bodies.at[body];
    return known->verdict == CORE_BED_VAST &&
           known->surveyed / TICKS_PER_SURVEY == world->tick_count / TICKS_PER_SURVEY;
}

/* Lists the bodies of an island as `notable`, or some of them if it is vast. */
static CoreBedVerdict explore(CaromWorld *world, uint32_t start)
{
    CoreBed *bed = &world->bed;
    CoreIsland island = {.heaviest = CORE_NEVER};
    bed->notable.at[0] = start;
    bed->notable.count = 1;
    bed->bodies.at[start].surveyed = world->tick_count;
    bed->bodies.at[start].verdict = CORE_BED_PLAIN;
    for (size_t next = 0; next < bed->notable.count; next++) {
        uint32_t body = bed->notable.at[next];
        core_island_count(world, &island, body);
        CORE_EACH_CONTACT (world, body, contact) {
            uint32_t other = core_partner_body(core_contact_other(contact, body));
            island.row_count += contact->body == body;
            if (island.row_count > CORE_ROW_BUDGET || known_vast(world, other))
                return CORE_BED_VAST;
            if (!other || bed->bodies.at[other].surveyed == world->tick_count)
                continue;
            bed->bodies.at[other].surveyed = world->tick_count;
            bed->bodies.at[other].verdict = CORE_BED_PLAIN;
            bed->notable.at[bed->notable.count++] = other;
        }
    }
    return island.delicate ? CORE_BED_DELICATE : CORE_BED_PLAIN;
}

static void survey(CaromWorld *world, uint32_t body)
{
    CoreBed *bed = &world->bed;
    if (!world->bodies.at[body].first_contact || !is_odd(world, body) ||
        bed->bodies.at[body].surveyed == world->tick_count || known_vast(world, body))
        return;
    CoreBedVerdict verdict = explore(world, body);
    for (size_t i = 0; i < bed->notable.count; i++) {
        uint32_t member = bed->notable.at[i];
        bed->bodies.at[member].verdict = verdict;
        if (verdict != CORE_BED_DELICATE)
            continue;
        core_wake(world, member);
        CORE_EACH_CONTACT (world, member, contact)
            core_bed_evict(world, contact - world->contacts.at);
    }
}

static void survey_changes(CaromWorld *world)
{
    if (world->tick_count % TICKS_PER_SURVEY == 0)
        for (size_t i = 0; i < world->ticked.count; i++)
            survey(world, world->ticked.at[i]);
    for (size_t i = 0; i < world->awake_contacts.count; i++) {
        const CoreContact *contact = &world->contacts.at[world->awake_contacts.at[i]];
        if (contact->body) {
            survey(world, contact->body);
            survey(world, core_partner_body(contact->partner));
        }
    }
}

static bool admit_listed(CaromWorld *world)
{
    size_t kept = 0;
    bool room = true;
    for (size_t i = 0; i < world->awake_contacts.count; i++) {
        uint32_t index = world->awake_contacts.at[i], body = world->contacts.at[index].body;
        if (room && body && core_bed_takes(world, body)) {
            room = core_bed_admit(world, index);
            if (room)
                continue;
        }
        world->awake_contacts.at[kept++] = index;
    }
    world->awake_contacts.count = kept;
    return room;
}

static void close_holes(CaromWorld *world)
{
    size_t needed = (world->bed.row_count + world->awake_contacts.count) / CORE_BED_LANES;
    if (world->bed.rows.count > needed + needed / LANES_PER_HOLE + SPARE_BLOCKS)
        core_bed_shorten(world, needed + needed / (2 * LANES_PER_HOLE));
}

/* For a tick that ran out of memory and is tried again: the world may have been changed since. */
static void forget_small_islands(CoreBed *bed)
{
    for (size_t body = 1; body < bed->bodies.count; body++)
        if (bed->bodies.at[body].verdict != CORE_BED_VAST)
            bed->bodies.at[body].surveyed = 0;
}

/* In order, a tick's passes over the bodies stream through memory. */
static void order_ticked(CaromWorld *world)
{
    enum { BITS = 32 };
    uint32_t *words = world->bed.notable.at, *ticked = world->ticked.at;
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

bool core_bed_sort(CaromWorld *world)
{
    CoreBed *bed = &world->bed;
    if (!suits_bed(world)) {
        if (bed->open)
            close_bed(world);
        return true;
    }
    if (!reserve(world))
        return false;
    if (bed->open && bed->sorted == world->tick_count) {
        forget_small_islands(bed);
    } else {
        bed->open = true;
        bed->sorted = world->tick_count;
        core_bed_lull(world);
        close_holes(world);
        order_ticked(world);
    }
    survey_changes(world);
    return admit_listed(world);
}
