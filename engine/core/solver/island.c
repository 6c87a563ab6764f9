#include "solver/island.h"

#include "solver/tuning.h"

static uint32_t root_of(CoreSeat *seats, uint32_t seat)
{
    while (seats[seat].island != seat) {
        seats[seat].island = seats[seats[seat].island].island;
        seat = seats[seat].island;
    }
    return seat;
}

/* Returns how many rows were left over. */
static size_t join_and_colour(CaromWorld *world)
{
    CoreSeat *seats = world->solver.seats.at;
    size_t left_over = 0;
    for (size_t i = 0; i < world->awake_contacts.count; i++) {
        const CoreContact *contact = &world->contacts.at[world->awake_contacts.at[i]];
        uint32_t a = world->bodies.at[contact->body].seat;
        uint32_t b = world->bodies.at[core_partner_body(contact->partner)].seat;
        uint64_t unused = ~(seats[a].colours | seats[b].colours) | (uint64_t)1 << CORE_LAST_COLOUR;
        int colour = __builtin_ctzll(unused);
        world->solver.colours.at[i] = colour;
        left_over += colour == CORE_LAST_COLOUR;
        seats[a].colours |= (uint64_t)1 << colour;
        if (!b)
            continue;
        seats[b].colours |= (uint64_t)1 << colour;
        a = root_of(seats, a);
        b = root_of(seats, b);
        seats[a > b ? a : b].island = a > b ? b : a;
    }
    return left_over;
}

void core_island_count(const CaromWorld *world, CoreIsland *island, uint32_t body)
{
    double inverse_mass = world->bodies.at[body].inverse_mass;
    island->seat_count++;
    island->lightest = core_max(island->lightest, inverse_mass);
    island->heaviest = core_min(island->heaviest, inverse_mass);
    island->delicate |= body == world->grabbed || world->paths.at[body].flags & CORE_BOX ||
                        island->lightest > CORE_UNEVEN_MASSES * island->heaviest;
}

static void number_islands(CaromWorld *world)
{
    CoreSolver *solver = &world->solver;
    CoreIsland *islands = solver->islands.at;
    islands[0] = (CoreIsland){0};
    solver->islands.count = 1;
    for (uint32_t index = 1; index < solver->seats.count; index++) {
        CoreSeat *seat = &solver->seats.at[index];
        if (!seat->colours && seat->body != world->grabbed) {
            seat->island = 0;
            continue;
        }
        if (seat->island == index) {
            seat->island = solver->islands.count++;
            islands[seat->island] = (CoreIsland){.calm = UINT32_MAX, .heaviest = CORE_NEVER};
        } else {
            seat->island = solver->seats.at[seat->island].island;
        }
        core_island_count(world, &islands[seat->island], seat->body);
    }
}

static CoreIsland *island_of(const CaromWorld *world, const CoreContact *contact)
{
    const CoreSolver *solver = &world->solver;
    return &solver->islands.at[solver->seats.at[world->bodies.at[contact->body].seat].island];
}

/* Leaves each group's `first_` fields at its end, for filling backwards. */
static void form_groups(CaromWorld *world)
{
    CoreIsland *islands = world->solver.islands.at;
    for (size_t i = 0; i < world->awake_contacts.count; i++) {
        const CoreContact *contact = &world->contacts.at[world->awake_contacts.at[i]];
        CoreIsland *island = island_of(world, contact);
        island->row_count++;
        island->grounded |= (contact->partner & CORE_FIXED) != 0;
    }
    uint32_t seats = 0, rows = 0;
    for (uint32_t index = world->solver.islands.count; index-- > 0;) {
        CoreIsland *island = &islands[index];
        island->delicate |= world->awake_contacts.count <= CORE_FEW_CONTACTS;
        if (index == 0 || island->delicate) {
            island->group = index;
            island->first_seat = seats += island->seat_count;
            island->first_row = rows += island->row_count;
        } else {
            islands[0].seat_count += island->seat_count;
            islands[0].row_count += island->row_count;
        }
    }
}

size_t core_islands_find(CaromWorld *world)
{
    CoreSolver *solver = &world->solver;
    CoreIsland *islands = solver->islands.at;
    size_t left_over = join_and_colour(world);
    number_islands(world);
    form_groups(world);
    for (uint32_t seat = solver->seats.count; --seat > 0;) {
        uint32_t island = solver->seats.at[seat].island;
        if (island)
            solver->seat_order.at[--islands[islands[island].group].first_seat] = seat;
    }
    for (uint32_t i = world->awake_contacts.count; i-- > 0;) {
        uint32_t group = island_of(world, &world->contacts.at[world->awake_contacts.at[i]])->group;
        solver->contact_order.at[--islands[group].first_row] = i;
    }
    return world->awake_contacts.count / CORE_LANES + CORE_LAST_COLOUR + left_over;
}
