/* Moves contacts into the pile solver's lanes and back. */
#include "state/pile-rows.h"

/* In slow speeds. The rounding error of a larger impulse would itself throw a light body about. */
#define LARGEST_IMPULSE 1e4

/* A new row tries this many blocks with a free lane before it starts another. */
enum { BLOCKS_TRIED = 8, ALL_LANES = (1 << CORE_FLOAT_LANES) - 1 };

static void clear_lane(CorePile *pile, uint32_t block, uint32_t lane)
{
    CorePileRows *rows = &pile->rows.at[block];
    CorePileDetails *details = &pile->details.at[block];
    rows->bodies[0][lane] = rows->bodies[1][lane] = block % CORE_GROUNDS;
    rows->normal_x[lane] = rows->normal_y[lane] = 0;
    rows->target[lane] = rows->position_target[lane] = 0;
    rows->normal_impulse[lane] = rows->friction_impulse[lane] = rows->position_impulse[lane] = 0;
    details->reach[lane] = details->size[lane] = details->gap[lane] =
        details->curvature_speed[lane] = 0;
    details->idle_ticks[lane] = details->rolling_impulse[0][lane] =
        details->rolling_impulse[1][lane] = 0;
    details->used &= ~(1U << lane);
    details->scalar_lanes &= ~(1U << lane);
}

static bool add_block(CorePile *pile)
{
    size_t block = pile->rows.count;
    if (!CORE_RESERVE(pile->open_blocks, block + 1) || !CORE_RESERVE(pile->details, block + 1) ||
        !CORE_RESERVE(pile->rows, block + 1))
        return false;
    pile->rows.at[pile->rows.count++] = (CorePileRows){0};
    pile->details.at[pile->details.count++] = (CorePileDetails){0};
    pile->open_blocks.at[pile->open_blocks.count++] = block;
    for (uint32_t lane = 0; lane < CORE_FLOAT_LANES; lane++)
        clear_lane(pile, block, lane);
    return true;
}

static bool has_either(const CorePileRows *rows, uint32_t first, uint32_t second)
{
    uint32_t found = 0;
    for (int side = 0; side < 2; side++)
        for (int lane = 0; lane < CORE_FLOAT_LANES; lane++)
            found |= (rows->bodies[side][lane] == first) | (rows->bodies[side][lane] == second);
    return found;
}

/* Returns the `pile_lane` of a free lane in a block that has neither body, or 0 if memory runs
 * out. */
static uint32_t take_lane(CorePile *pile, uint32_t body, uint32_t other)
{
    size_t entry = pile->open_blocks.count;
    for (int tried = 0;; tried++) {
        if (entry == 0 || tried == BLOCKS_TRIED) {
            if (!add_block(pile))
                return 0;
            entry = pile->open_blocks.count;
        }
        uint32_t block = pile->open_blocks.at[--entry];
        if (has_either(&pile->rows.at[block], core_lane_index(body), core_lane_index(other)))
            continue;
        CorePileDetails *details = &pile->details.at[block];
        uint32_t lane = __builtin_ctz(~(uint32_t)details->used);
        details->used |= 1U << lane;
        if (details->used == ALL_LANES)
            pile->open_blocks.at[entry] = pile->open_blocks.at[--pile->open_blocks.count];
        pile->row_count++;
        return block * CORE_FLOAT_LANES + lane + 1;
    }
}

static void swap_sides(CoreContact *contact)
{
    CoreContact before = *contact;
    contact->body = before.partner;
    contact->partner = before.body;
    contact->normal = vec_scale(before.normal, -1);
    for (int side = 0; side < 2; side++) {
        contact->next[side] = before.next[!side];
        contact->previous[side] = before.previous[!side];
        contact->crowds[side] = before.crowds[!side];
        contact->rolling_impulse[side] = before.rolling_impulse[!side];
    }
}

static void write_impulses(CaromWorld *world, const CoreContact *contact)
{
    uint32_t block = core_pile_block(contact), lane = core_pile_lane(contact);
    CorePileRows *rows = &world->pile.rows.at[block];
    double largest = LARGEST_IMPULSE * world->scales.slow_speed;
    double largest_impulse =
        core_max(contact->normal_impulse, contact->position_impulse) * contact->inverse_mass_sum;
    double kept = largest_impulse > largest ? largest / largest_impulse : 1,
           scale = contact->inverse_mass_sum * kept;
    rows->normal_impulse[lane] = (float)(contact->normal_impulse * scale);
    rows->friction_impulse[lane] = (float)(contact->friction_impulse * scale);
    rows->position_impulse[lane] = (float)(contact->position_impulse * scale);
    for (int side = 0; side < 2; side++)
        world->pile.details.at[block].rolling_impulse[side][lane] =
            (float)(contact->rolling_impulse[side] * kept);
}

bool core_pile_insert(CaromWorld *world, uint32_t index)
{
    CoreContact *contact = &world->contacts.at[index];
    if (world->paths.at[contact->body].flags & CORE_ASLEEP)
        swap_sides(contact);
    uint32_t body = contact->body, other = core_partner_body(contact->partner);
    const CorePath *first = &world->paths.at[body], *second = &world->paths.at[other];
    if (second->flags & CORE_ASLEEP) {
        other = 0;
        contact->rolling_impulse[1] = 0;
    }
    contact->pile_lane = take_lane(&world->pile, body, other);
    if (!contact->pile_lane)
        return false;
    uint32_t lane = core_pile_lane(contact);
    CorePileRows *rows = &world->pile.rows.at[core_pile_block(contact)];
    CorePileDetails *details = &world->pile.details.at[core_pile_block(contact)];
    double inverse_mass = world->bodies.at[body].inverse_mass;
    contact->inverse_mass_sum = inverse_mass + world->bodies.at[other].inverse_mass;
    rows->bodies[0][lane] = core_lane_index(body);
    if (other)
        rows->bodies[1][lane] = core_lane_index(other);
    rows->normal_x[lane] = (float)contact->normal.x;
    rows->normal_y[lane] = (float)contact->normal.y;
    rows->share[lane] = (float)(inverse_mass / contact->inverse_mass_sum);
    rows->position_share[lane] =
        (float)(1 / (1 + sqrt(world->bodies.at[other].inverse_mass / inverse_mass)));
    rows->friction[lane] = (float)contact->friction;
    write_impulses(world, contact);
    details->contacts[lane] = index;
    details->depth_limit[lane] = (float)contact->depth_limit;
    details->idle_ticks[lane] = contact->idle_ticks;
    if (other) {
        details->reach[lane] = (float)(first->radius + second->radius);
        details->size[lane] = (float)core_min(first->radius, second->radius);
    } else {
        details->scalar_lanes |= 1U << lane;
    }
    return true;
}

void core_pile_read(const CorePile *pile, CoreContact *contact)
{
    uint32_t lane = core_pile_lane(contact);
    const CorePileRows *rows = &pile->rows.at[core_pile_block(contact)];
    const CorePileDetails *details = &pile->details.at[core_pile_block(contact)];
    double mass = 1 / contact->inverse_mass_sum;
    contact->normal = vec(rows->normal_x[lane], rows->normal_y[lane]);
    contact->normal_impulse = rows->normal_impulse[lane] * mass;
    contact->friction_impulse = rows->friction_impulse[lane] * mass;
    contact->position_impulse = rows->position_impulse[lane] * mass;
    contact->rolling_impulse[0] = details->rolling_impulse[0][lane];
    contact->rolling_impulse[1] = details->rolling_impulse[1][lane];
    contact->depth_limit = details->depth_limit[lane];
    contact->idle_ticks = (uint8_t)details->idle_ticks[lane];
}

void core_pile_free_lane(CorePile *pile, CoreContact *contact)
{
    uint32_t block = core_pile_block(contact);
    if (pile->details.at[block].used == ALL_LANES)
        pile->open_blocks.at[pile->open_blocks.count++] = block;
    clear_lane(pile, block, core_pile_lane(contact));
    pile->row_count--;
    contact->pile_lane = 0;
}

void core_pile_evict(CaromWorld *world, uint32_t index)
{
    CoreContact *contact = &world->contacts.at[index];
    if (!contact->pile_lane)
        return;
    core_pile_read(&world->pile, contact);
    core_pile_free_lane(&world->pile, contact);
    core_contact_list_awake(world, index);
}

void core_pile_truncate(CaromWorld *world, size_t count)
{
    CorePile *pile = &world->pile;
    if (count >= pile->rows.count)
        return;
    for (size_t block = count; block < pile->rows.count; block++)
        while (pile->details.at[block].used)
            core_pile_evict(
                world,
                pile->details.at[block].contacts[__builtin_ctz(pile->details.at[block].used)]);
    pile->rows.count = pile->details.count = count;
    size_t kept = 0;
    for (size_t i = 0; i < pile->open_blocks.count; i++)
        if (pile->open_blocks.at[i] < count)
            pile->open_blocks.at[kept++] = pile->open_blocks.at[i];
    pile->open_blocks.count = kept;
}
