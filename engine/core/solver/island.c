/* Finds islands and colours their contacts, so that rows can be solved side by side. */
#include "solver/island.h"

#include "solver/tuning.h"

static uint32_t root_of(CoreSolverBody *bodies, uint32_t body)
{
    while (bodies[body].island != body) {
        bodies[body].island = bodies[bodies[body].island].island;
        body = bodies[body].island;
    }
    return body;
}

/* Joins islands by union-find, and colours the contacts. Returns how many got the last colour. */
static size_t join_and_colour(CaromWorld *world)
{
    CoreSolverBody *bodies = world->solver.bodies.at;
    size_t left_over = 0;
    for (size_t i = 0; i < world->awake_contacts.count; i++) {
        const CoreContact *contact = &world->contacts.at[world->awake_contacts.at[i]];
        uint32_t a = world->bodies.at[contact->body].solver_body;
        uint32_t b = world->bodies.at[core_partner_body(contact->partner)].solver_body;
        uint64_t unused = ~(bodies[a].colours | bodies[b].colours) | (uint64_t)1
                                                                         << CORE_LAST_COLOUR;
        int colour = __builtin_ctzll(unused);
        world->solver.colours.at[i] = colour;
        left_over += colour == CORE_LAST_COLOUR;
        bodies[a].colours |= (uint64_t)1 << colour;
        if (!b)
            continue;
        bodies[b].colours |= (uint64_t)1 << colour;
        a = root_of(bodies, a);
        b = root_of(bodies, b);
        bodies[a > b ? a : b].island = a > b ? b : a;
    }
    return left_over;
}

void core_island_count(const CaromWorld *world, CoreIsland *island, uint32_t body)
{
    double inverse_mass = world->bodies.at[body].inverse_mass;
    island->body_count++;
    island->lightest = core_max(island->lightest, inverse_mass);
    island->heaviest = core_min(island->heaviest, inverse_mass);
    island->solve_alone |=
        body == world->grabbed || island->lightest > CORE_UNEVEN_MASSES * island->heaviest;
}

static void number_islands(CaromWorld *world)
{
    CoreSolver *solver = &world->solver;
    CoreIsland *islands = solver->islands.at;
    islands[0] = (CoreIsland){0};
    solver->islands.count = 1;
    for (uint32_t index = 1; index < solver->bodies.count; index++) {
        CoreSolverBody *member = &solver->bodies.at[index];
        if (!member->colours && member->body != world->grabbed) {
            member->island = 0;
            continue;
        }
        if (member->island == index) {
            member->island = solver->islands.count++;
            islands[member->island] =
                (CoreIsland){.still_ticks = UINT32_MAX, .heaviest = CORE_NEVER};
        } else {
            member->island = solver->bodies.at[member->island].island;
        }
        core_island_count(world, &islands[member->island], member->body);
    }
}

static CoreIsland *island_of(const CaromWorld *world, const CoreContact *contact)
{
    const CoreSolver *solver = &world->solver;
    return &solver->islands
                .at[solver->bodies.at[world->bodies.at[contact->body].solver_body].island];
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
    uint32_t bodies = 0, rows = 0;
    for (uint32_t index = world->solver.islands.count; index-- > 0;) {
        CoreIsland *island = &islands[index];
        island->solve_alone |= world->awake_contacts.count <= CORE_FEW_CONTACTS;
        if (index == 0 || island->solve_alone) {
            island->group = index;
            island->first_body = bodies += island->body_count;
            island->first_row = rows += island->row_count;
        } else {
            islands[0].body_count += island->body_count;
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
    for (uint32_t body = solver->bodies.count; --body > 0;) {
        uint32_t island = solver->bodies.at[body].island;
        if (island)
            solver->body_order.at[--islands[islands[island].group].first_body] = body;
    }
    for (uint32_t i = world->awake_contacts.count; i-- > 0;) {
        uint32_t group = island_of(world, &world->contacts.at[world->awake_contacts.at[i]])->group;
        solver->contact_order.at[--islands[group].first_row] = i;
    }
    return world->awake_contacts.count / CORE_LANES + CORE_LAST_COLOUR + left_over;
}
