/* Searches outwards from an impact for other pairs that touch and are closing. */
#include "impact/ties.h"

#include "broad-phase/grid.h"
#include "impact/guard.h"
#include "state/contact.h"
#include "state/joint.h"
#include "state/mounting.h"
#include "state/polygon.h"
#include "state/work.h"

/* Gaps are equal within these shares of the size and of the coordinates. */
#define SAME_GAP 1e-9
#define ROUNDING (32 * DBL_EPSILON)
/* A pair that closes at less than this share of the first one's speed only grazes. */
#define GRAZE 1e-6
/* An approach that gravity causes in this share of a tick is a stack settling, which the solver
 * sees to. */
#define SETTLING 1e-4
/* Bodies with more chatter are on their way to a jam, which ties would only make costly. */
#define MAX_CHATTER 0.25

enum { MAX_BODIES = 2 * CORE_MAX_TIES };

/* A pair as it is at present. */
typedef struct {
    double gap, size;
    double speed; /* Of approach; 0 if it cannot have an impact. */
    CaromVec point, normal;
} Approach;

typedef struct {
    CaromWorld *world;
    CorePairId *ties;
    Approach approaches[CORE_MAX_TIES];
    uint32_t count;
    uint32_t bodies[MAX_BODIES]; /* Those before `next` have been searched. */
    uint32_t body_count, next;
    CaromVec position; /* Of the body that is being searched. */
    double reach;
    bool refused;
} Search;

static Approach approach_of(const CaromWorld *world, CorePairId id)
{
    CoreShapePair pair;
    CoreManifold manifold;
    core_shape_pair(world, id, &pair);
    const CoreContact *contact = core_pair_contact(world, id);
    core_pair_manifold(world, id, &pair, contact, &manifold);
    CoreTwist a = core_physical_twist(world, id.body),
              b = core_physical_twist(world, core_partner_body(id.partner));
    uint32_t last = core_manifold_is_flat(&manifold, pair.size);
    const CoreManifoldPoint *points = manifold.points;
    double speed = -core_min(core_row_speed(&points[0].normal, &a, &b),
                             core_row_speed(&points[last].normal, &a, &b));
    bool rests = contact && (contact->ghost || !core_contact_is_shock(world, contact, speed));
    bool held = world->grabbed && (id.body == world->grabbed || id.partner == world->grabbed);
    if (manifold.corners_only || rests || held ||
        (!contact && manifold.separation < -CORE_DEEP_OVERLAP * pair.size))
        speed = 0;
    return (Approach){manifold.separation, pair.size, speed,
                      vec_scale(vec_add(points[0].position, points[last].position), 0.5),
                      points[0].normal.axis};
}

static uint32_t place_of(const Search *search, uint32_t body)
{
    uint32_t place = 0;
    while (place < search->body_count && search->bodies[place] != body)
        place++;
    return place;
}

static void add_body(Search *search, uint32_t body)
{
    if (body && search->body_count < MAX_BODIES && place_of(search, body) == search->body_count)
        search->bodies[search->body_count++] = body;
}

/* Two edges or parts that share a corner give one impact, not two. */
static bool is_known(const Search *search, CorePairId id, const Approach *approach,
                     double tolerance)
{
    uint32_t other = core_partner_body(id.partner);
    for (uint32_t i = 0; i < search->count; i++) {
        CorePairId tie = search->ties[i];
        const Approach *known = &search->approaches[i];
        bool swapped = tie.body != id.body;
        if (tie.joint != id.joint || tie.body != (swapped ? other : id.body) ||
            core_partner_body(tie.partner) != (swapped ? id.body : other))
            continue;
        if (id.joint ? tie.parts[0] == id.parts[0]
                     : vec_distance(known->point, approach->point) <= tolerance &&
                           vec_distance(known->normal,
                                        vec_scale(approach->normal, swapped ? -1 : 1)) <= GRAZE)
            return true;
    }
    return false;
}

static void try_pair(Search *search, CorePairId id)
{
    search->world->work++;
    if (!search->approaches[0].size)
        search->approaches[0] = approach_of(search->world, search->ties[0]);
    const Approach *first = &search->approaches[0];
    const CoreScales *scales = &search->world->scales;
    search->refused =
        first->speed <= SETTLING * scales->gravity * scales->tick || search->count == CORE_MAX_TIES;
    if (search->refused)
        return;
    Approach approach = approach_of(search->world, id);
    double tolerance = SAME_GAP * approach.size + ROUNDING * core_manhattan(approach.point);
    if (approach.speed <= GRAZE * first->speed || fabs(approach.gap - first->gap) > tolerance ||
        is_known(search, id, &approach, tolerance))
        return;
    search->ties[search->count] = id;
    search->approaches[search->count++] = approach;
    add_body(search, core_partner_body(id.partner));
    add_body(search, id.body);
}

static void try_partner(Search *search, uint32_t partner)
{
    const CaromWorld *world = search->world;
    uint32_t body = search->bodies[search->next];
    CorePairId first = search->ties[0];
    uint32_t flags =
        world->paths.at[body].flags | world->paths.at[core_partner_body(partner)].flags;
    if (flags & CORE_OVERCROWDED ||
        (!(flags & CORE_POLYGON) && !first.joint && body == first.body && partner == first.partner))
        return;
    CoreShapePair pair;
    core_shape_pair_begin(world, body, partner, &pair);
    CorePairId id = core_first_parts(world, body, partner, &pair);
    do {
        if (!core_parts_are_far(world, id, &pair, CORE_SLOP * pair.size))
            try_pair(search, id);
    } while (!search->refused && core_next_parts(world, &pair, &id));
}

/* A CoreVisitor whose context is the search. */
static void try_neighbours(void *context, const uint32_t *others, uint32_t count)
{
    Search *search = context;
    CaromWorld *world = search->world;
    uint32_t body = search->bodies[search->next];
    world->work += count / CORE_TESTS_PER_WORK;
    for (const uint32_t *other = others; other < others + count && !search->refused; other++) {
        CaromVec offset = vec_sub(core_position(world, *other), search->position);
        double reach = search->reach + world->paths.at[*other].radius;
        if (vec_dot(offset, offset) <= reach * reach && place_of(search, *other) > search->next &&
            !core_layers_differ(world, body, *other) &&
            !(world->paths.at[body].flags & CORE_JOINTED &&
              core_joint_exempts(world, body, *other)))
            try_partner(search, *other);
    }
}

static void try_edges(Search *search, uint32_t body)
{
    CaromWorld *world = search->world;
    CoreEdgeList edges = core_grid_edges_near(world, body);
    world->work += (edges.end - edges.begin) / CORE_TESTS_PER_WORK;
    for (const uint32_t *index = edges.begin; index != edges.end && !search->refused; index++) {
        const CoreEdge *edge = &world->edges.at[*index];
        if (core_edge_distance(edge, search->position) <= search->reach &&
            !core_passes_through(world, body, *index))
            try_partner(search, CORE_FIXED | *index);
    }
}

static void try_joints(Search *search, uint32_t body)
{
    CORE_EACH_JOINT (search->world, body, joint) {
        if (core_joint_row_count(joint->def.kind))
            add_body(search, core_joint_other(joint, body));
        for (int side = 0; side < 2; side++)
            if (core_joint_has_limit(joint, side) && !search->refused)
                try_pair(search, core_limit_id(joint, side));
    }
}

static bool chatters(const CaromWorld *world, uint32_t body)
{
    return core_guard_chatter(&world->bodies.at[body], world->now,
                              CORE_CHATTER_DECAY / world->scales.tick) > MAX_CHATTER;
}

uint32_t core_ties_find(CaromWorld *world, CorePairId ties[CORE_MAX_TIES])
{
    if (chatters(world, ties[0].body) &&
        (!core_partner_body(ties[0].partner) || chatters(world, ties[0].partner)))
        return 1;
    Search search;
    search.world = world;
    search.ties = ties;
    search.approaches[0].size = 0; /* Measured once there is a second pair to compare with. */
    search.count = 1;
    search.body_count = 0;
    search.refused = false;
    add_body(&search, ties[0].body);
    add_body(&search, core_partner_body(ties[0].partner));
    for (search.next = 0; search.next < search.body_count && !search.refused; search.next++) {
        uint32_t body = search.bodies[search.next];
        search.position = core_position(world, body);
        search.reach = (1 + CORE_SLOP) * world->paths.at[body].radius;
        core_grid_visit_near(world, body, search.position, search.reach, try_neighbours, &search);
        try_edges(&search, body);
        if (world->paths.at[body].flags & CORE_JOINTED)
            try_joints(&search, body);
    }
    return search.count;
}

static void count_one(uint32_t *flags)
{
    if ((*flags & CORE_DEFLECTIONS) != CORE_DEFLECTIONS)
        *flags += CORE_ONE_DEFLECTION;
}

void core_count_deflection(CaromWorld *world, uint32_t body, uint32_t partner)
{
    uint32_t *flags = &world->paths.at[body].flags;
    if (core_partner_body(partner))
        count_one(&world->paths.at[partner].flags);
    else if (partner && core_partner_edge(world, partner)->length > 0 &&
             core_partner_edge(world, partner)->bulge == 0 &&
             !(*flags & (CORE_POLYGON | CORE_TICKED)))
        return;
    count_one(flags);
}
