/* Moves contacts into the bed's lanes and back. */
#include "state/pile-rows.h"

/* Rounding a larger impulse, in speeds that are slow, would itself throw a light body about. */
#define LARGEST_IMPULSE 1e4

/* A new row tries this many blocks with a free lane before it starts another. */
enum { BLOCKS_TRIED = 8, ALL_LANES = (1 << CORE_BED_LANES) - 1 };

static void clear_lane(CoreBed *bed, uint32_t block, uint32_t lane)
{
    CoreBedRows *rows = &bed->rows.at[block];
    CoreBedNotes *notes = &bed->notes.at[block];
    rows->seats[0][lane] = rows->seats[1][lane] = block % CORE_BED_GROUNDS;
    rows->normal_x[lane] = rows->normal_y[lane] = 0;
    rows->target[lane] = rows->push_target[lane] = 0;
    rows->load[lane] = rows->grip[lane] = rows->push[lane] = 0;
    notes->reach[lane] = notes->size[lane] = notes->gap[lane] = notes->bend[lane] = 0;
    notes->idle[lane] = notes->roll[0][lane] = notes->roll[1][lane] = 0;
    notes->used &= ~(1U << lane);
    notes->by_hand &= ~(1U << lane);
}

static bool add_block(CoreBed *bed)
{
    size_t block = bed->rows.count;
    if (!CORE_RESERVE(bed->roomy, block + 1) || !CORE_RESERVE(bed->notes, block + 1) ||
        !CORE_RESERVE(bed->rows, block + 1))
        return false;
    bed->rows.at[bed->rows.count++] = (CoreBedRows){0};
    bed->notes.at[bed->notes.count++] = (CoreBedNotes){0};
    bed->roomy.at[bed->roomy.count++] = block;
    for (uint32_t lane = 0; lane < CORE_BED_LANES; lane++)
        clear_lane(bed, block, lane);
    return true;
}

static bool seats_either(const CoreBedRows *rows, uint32_t first, uint32_t second)
{
    uint32_t found = 0;
    for (int side = 0; side < 2; side++)
        for (int lane = 0; lane < CORE_BED_LANES; lane++)
            found |= (rows->seats[side][lane] == first) | (rows->seats[side][lane] == second);
    return found;
}

/* Returns the place of a lane in a block that has neither body, or 0 if memory runs out. */
static uint32_t take_lane(CoreBed *bed, uint32_t body, uint32_t other)
{
    size_t entry = bed->roomy.count;
    for (int tried = 0;; tried++) {
        if (entry == 0 || tried == BLOCKS_TRIED) {
            if (!add_block(bed))
                return 0;
            entry = bed->roomy.count;
        }
        uint32_t block = bed->roomy.at[--entry];
        if (seats_either(&bed->rows.at[block], core_bed_seat_of(body), core_bed_seat_of(other)))
            continue;
        CoreBedNotes *notes = &bed->notes.at[block];
        uint32_t lane = __builtin_ctz(~(uint32_t)notes->used);
        notes->used |= 1U << lane;
        if (notes->used == ALL_LANES)
            bed->roomy.at[entry] = bed->roomy.at[--bed->roomy.count];
        bed->row_count++;
        return block * CORE_BED_LANES + lane + 1;
    }
}

static void turn_round(CoreContact *contact)
{
    CoreContact before = *contact;
    contact->body = before.partner;
    contact->partner = before.body;
    contact->normal = vec_scale(before.normal, -1);
    for (int side = 0; side < 2; side++) {
        contact->next[side] = before.next[!side];
        contact->roll[side] = before.roll[!side];
    }
}

static void write_impulses(CaromWorld *world, const CoreContact *contact)
{
    uint32_t block = core_bed_block(contact), lane = core_bed_lane(contact);
    CoreBedRows *rows = &world->bed.rows.at[block];
    double largest = LARGEST_IMPULSE * world->scales.slow;
    double load = core_max(contact->load, contact->push) * contact->response;
    double kept = load > largest ? largest / load : 1, scale = contact->response * kept;
    rows->load[lane] = (float)(contact->load * scale);
    rows->grip[lane] = (float)(contact->grip * scale);
    rows->push[lane] = (float)(contact->push * scale);
    for (int side = 0; side < 2; side++)
        world->bed.notes.at[block].roll[side][lane] = (float)(contact->roll[side] * kept);
}

bool core_bed_admit(CaromWorld *world, uint32_t index)
{
    CoreContact *contact = &world->contacts.at[index];
    if (world->paths.at[contact->body].flags & CORE_ASLEEP)
        turn_round(contact);
    uint32_t body = contact->body, other = core_partner_body(contact->partner);
    const CorePath *first = &world->paths.at[body], *second = &world->paths.at[other];
    if (second->flags & CORE_ASLEEP) {
        other = 0;
        contact->roll[1] = 0;
    }
    contact->place = take_lane(&world->bed, body, other);
    if (!contact->place)
        return false;
    uint32_t lane = core_bed_lane(contact);
    CoreBedRows *rows = &world->bed.rows.at[core_bed_block(contact)];
    CoreBedNotes *notes = &world->bed.notes.at[core_bed_block(contact)];
    double give = world->bodies.at[body].inverse_mass;
    contact->response = give + world->bodies.at[other].inverse_mass;
    rows->seats[0][lane] = core_bed_seat_of(body);
    if (other)
        rows->seats[1][lane] = core_bed_seat_of(other);
    rows->normal_x[lane] = (float)contact->normal.x;
    rows->normal_y[lane] = (float)contact->normal.y;
    rows->share[lane] = (float)(give / contact->response);
    rows->friction[lane] = (float)contact->friction;
    write_impulses(world, contact);
    notes->contacts[lane] = index;
    notes->wall[lane] = (float)contact->wall;
    notes->idle[lane] = contact->idle;
    if (other && !((first->flags | second->flags) & CORE_BOX)) {
        notes->reach[lane] = (float)(first->radius + second->radius);
        notes->size[lane] = (float)core_min(first->radius, second->radius);
    } else {
        notes->by_hand |= 1U << lane;
    }
    return true;
}

void core_bed_read(const CoreBed *bed, CoreContact *contact)
{
    uint32_t lane = core_bed_lane(contact);
    const CoreBedRows *rows = &bed->rows.at[core_bed_block(contact)];
    const CoreBedNotes *notes = &bed->notes.at[core_bed_block(contact)];
    double mass = 1 / contact->response;
    contact->normal = vec(rows->normal_x[lane], rows->normal_y[lane]);
    contact->load = rows->load[lane] * mass;
    contact->grip = rows->grip[lane] * mass;
    contact->push = rows->push[lane] * mass;
    contact->roll[0] = notes->roll[0][lane];
    contact->roll[1] = notes->roll[1][lane];
    contact->wall = notes->wall[lane];
    contact->idle = (uint8_t)notes->idle[lane];
}

void core_bed_vacate(CoreBed *bed, CoreContact *contact)
{
    uint32_t block = core_bed_block(contact);
    if (bed->notes.at[block].used == ALL_LANES)
        bed->roomy.at[bed->roomy.count++] = block;
    clear_lane(bed, block, core_bed_lane(contact));
    bed->row_count--;
    contact->place = 0;
}

void core_bed_evict(CaromWorld *world, uint32_t index)
{
    CoreContact *contact = &world->contacts.at[index];
    if (!contact->place)
        return;
    core_bed_read(&world->bed, contact);
    core_bed_vacate(&world->bed, contact);
    core_contact_list_awake(world, index);
}

void core_bed_shorten(CaromWorld *world, size_t count)
{
    CoreBed *bed = &world->bed;
    if (count >= bed->rows.count)
        return;
    for (size_t block = count; block < bed->rows.count; block++)
        while (bed->notes.at[block].used)
            core_bed_evict(world,
                           bed->notes.at[block].contacts[__builtin_ctz(bed->notes.at[block].used)]);
    bed->rows.count = bed->notes.count = count;
    size_t kept = 0;
    for (size_t i = 0; i < bed->roomy.count; i++)
        if (bed->roomy.at[i] < count)
            bed->roomy.at[kept++] = bed->roomy.at[i];
    bed->roomy.count = kept;
}
