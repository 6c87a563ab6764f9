/* Places lie on rings round the centre. Each ring is tried only near the places of the last, so
 * they fill a narrow bin as quickly as an open room. */
#include "api/spreading-routes.h"

#include "api/figure.h"
#include "broad-phase/grid-search.h"
#include "geometry/cast.h"
#include "state/contact.h"
#include "state/path.h"
#include "state/rules.h"
#include "state/shape-pair.h"
#include "state/work.h"

/* In radii: how far to each side of an earlier place a ring is tried, and in what steps. */
#define WINDOW 3.0
#define SCAN_STEP 0.25

enum { MAX_EMPTY_RINGS = 4, MAX_BARRIERS = 64 };

typedef struct {
    double scale; /* Of the bodies' radii. Contacts remove what overlap that leaves. */
    bool avoids_bodies;
} Attempt;

static const Attempt ATTEMPTS[] = {{1.05, true}, {1.05, false}, {0.8, false}, {0.6, false}};

typedef struct {
    const CaromWorld *world;
    uint32_t body;
    CaromVec from, to;
    double radius;   /* That must be clear at `to`. */
    double fraction; /* Negative once something is in the way. */
} Route;

static bool is_obstacle(const Route *route, uint32_t partner)
{
    return !(route->world->paths.at[core_partner_body(partner)].flags & CORE_SPREADING) &&
           !core_layers_differ(route->world, route->body, partner);
}

static bool crosses(const CoreEdge *edge, CaromVec from, CaromVec to)
{
    return core_probe_cast(&(CoreProbe){&from, 1, 0}, vec_sub(to, from), edge).fraction <= 1;
}

static bool obstructs(const CoreEdge *edge, const Route *route)
{
    return core_edge_distance(edge, route->to) < route->radius ||
           crosses(edge, route->from, route->to);
}

static void test_edge(void *context, uint32_t partner)
{
    Route *route = context;
    if (is_obstacle(route, partner) && obstructs(core_partner_edge(route->world, partner), route))
        route->fraction = -1;
}

/* One that the route starts inside is none, as the stack must leave it. */
static bool meets_barrier(const Route *route)
{
    const CaromWorld *world = route->world;
    for (size_t i = 0; i < world->spreading.barriers.count; i++) {
        uint32_t body = world->spreading.barriers.at[i];
        CoreFigure figure = core_figure(world, world->shapes.at[body].slot);
        if (!is_obstacle(route, body) || core_figure_contains(&figure, route->from))
            continue;
        for (uint32_t index = 0; index < figure.count; index++) {
            CoreEdge edge = core_figure_edge(&figure, index);
            if (obstructs(&edge, route))
                return true;
        }
    }
    return false;
}

static void test_body(void *context, uint32_t other)
{
    Route *route = context;
    if (is_obstacle(route, other) && vec_distance(core_position(route->world, other), route->to) <
                                         route->radius + core_body_size(route->world, other))
        route->fraction = -1;
}

static bool is_unobstructed(Route route, bool avoids_bodies)
{
    route.fraction = 1;
    core_grid_search_edges(
        &(CoreGridSearch){route.world, core_aabb_around(route.from, route.radius),
                          vec_sub(route.to, route.from), &route.fraction, test_edge, &route});
    if (avoids_bodies && route.fraction > 0)
        core_grid_search_bodies(&(CoreGridSearch){route.world,
                                                  core_aabb_around(route.to, route.radius),
                                                  vec(0, 0), &route.fraction, test_body, &route});
    return route.fraction > 0;
}

typedef struct {
    CaromWorld *world;
    Attempt attempt;
    CaromVec centre;
    CoreSpreadingBody *next, *end; /* The bodies that have no place yet. */
    double distance, half_width;
    double angle; /* That has been tried up to. */
    double filled_to, max_angle;
} Ring;

static double radius_of(const Ring *ring, const CoreSpreadingBody *member)
{
    return ring->attempt.scale * ring->world->paths.at[member->body].radius;
}

static void fill(Ring *ring, double from, double to)
{
    for (ring->angle = core_max(ring->angle, from); ring->angle <= to && ring->next < ring->end;) {
        CoreSpreadingBody *member = ring->next;
        double radius = radius_of(ring, member), sine = radius / ring->distance;
        double half_angle =
            sine + (CAROM_PI / 2 - 1) * sine * sine * sine; /* At least the arcsine. */
        double angle = core_max(ring->angle, ring->filled_to + half_angle);
        if (angle + half_angle > ring->max_angle)
            return;
        CaromVec place =
            vec_add(ring->centre, core_rotate(core_rotation(angle), vec(ring->distance, 0)));
        Route route = {ring->world, member->body, core_position(ring->world, member->body),
                       place,       radius,       1};
        ring->world->work++;
        ring->angle = angle;
        if (!is_unobstructed(route, ring->attempt.avoids_bodies) || meets_barrier(&route)) {
            ring->angle += SCAN_STEP * ring->half_width / ring->distance;
            continue;
        }
        member->shift = vec_sub(place, route.from);
        member->angle = angle;
        ring->filled_to = angle + half_angle;
        ring->max_angle = core_min(ring->max_angle, angle - half_angle + 2 * CAROM_PI);
        ring->next++;
    }
}

static void start_next_ring(Ring *ring)
{
    double widest = ring->attempt.scale * ring->next->widest;
    ring->distance += ring->half_width + widest;
    ring->half_width = widest;
    ring->angle = ring->filled_to = -CORE_NEVER;
    ring->max_angle = CORE_NEVER;
}

static bool fill_rings(Ring ring)
{
    const CoreSpreadingBody *last_first = ring.next, *last_end = ring.next;
    for (int empty = 0; ring.next < ring.end && empty <= MAX_EMPTY_RINGS; empty++) {
        const CoreSpreadingBody *first = ring.next;
        start_next_ring(&ring);
        double window = WINDOW * ring.half_width / ring.distance;
        if (last_first == last_end)
            fill(&ring, CAROM_PI / 2, 2.5 * CAROM_PI);
        for (const CoreSpreadingBody *earlier = last_first; earlier < last_end; earlier++)
            fill(&ring, earlier->angle - window, earlier->angle + window);
        if (ring.next > first) {
            last_first = first;
            last_end = ring.next;
            empty = 0;
        }
    }
    return ring.next == ring.end;
}

/* Lists the bodies near the stack that could hold it in, as a cup or a plank does. */
static void list_barriers(CaromWorld *world, CaromVec centre, double widest, size_t count)
{
    CoreSpreading *spreading = &world->spreading;
    double reach = 2 * widest * sqrt((double)count);
    spreading->barriers.count = 0;
    for (uint32_t body = 1; body < world->paths.count; body++) {
        const CorePath *path = &world->paths.at[body];
        if (path->flags & CORE_ALIVE && (path->flags & CORE_JOINTED || path->radius > 2 * widest) &&
            vec_distance(core_position(world, body), centre) < reach + path->radius &&
            spreading->barriers.count < MAX_BARRIERS)
            spreading->barriers.at[spreading->barriers.count++] = body;
    }
    world->work += world->paths.count / CORE_TESTS_PER_WORK;
}

bool core_spreading_choose_places(CaromWorld *world, CaromVec centre, CoreSpreadingBody *bodies,
                                  size_t count)
{
    double widest = 0;
    for (size_t i = count; i-- > 0;)
        widest = bodies[i].widest = core_max(widest, world->paths.at[bodies[i].body].radius);
    list_barriers(world, centre, widest, count);
    for (size_t i = 0; i < sizeof ATTEMPTS / sizeof *ATTEMPTS; i++)
        if (fill_rings((Ring){.world = world,
                              .attempt = ATTEMPTS[i],
                              .centre = centre,
                              .next = bodies,
                              .end = bodies + count}))
            return true;
    return false;
}

typedef struct {
    Route route;
    uint32_t partner; /* The edge that the body would lie deepest in, or 0. */
    double gap;
    CaromVec pushed; /* Out of it. */
} Intrusion;

/* A tie goes to the lower index, so that the order of the search makes no difference. */
static void find_intrusion(void *context, uint32_t partner)
{
    Intrusion *deepest = context;
    const Route *route = &deepest->route;
    if (!is_obstacle(route, partner))
        return;
    CaromVec pushed = route->to;
    double gap = core_gap_to_edge(route->world, route->body, &pushed,
                                  core_partner_edge(route->world, partner), true);
    if (gap < deepest->gap || (gap == deepest->gap && partner < deepest->partner))
        *deepest = (Intrusion){*route, partner, gap, pushed};
}

/* A polygon that lies across an edge may be pushed to the wrong side. It then takes its step only
 * if that leads away. */
static CaromVec pushed_out_of_walls(Route route)
{
    Intrusion deepest = {.route = route};
    double radius = route.world->paths.at[route.body].radius;
    core_grid_search_edges(&(CoreGridSearch){route.world, core_aabb_around(route.to, radius),
                                             vec(0, 0), &route.fraction, find_intrusion, &deepest});
    if (!deepest.partner)
        return route.to;
    const CoreEdge *edge = core_partner_edge(route.world, deepest.partner);
    double distance = core_edge_distance(edge, route.to);
    if (!crosses(edge, route.from, deepest.pushed) &&
        core_edge_distance(edge, deepest.pushed) >= distance)
        return deepest.pushed;
    return distance < core_edge_distance(edge, route.from) ? route.from : route.to;
}

CaromVec core_spreading_slide(CaromWorld *world, uint32_t body, CaromVec shift)
{
    CORE_EACH_CONTACT (world, body, contact) {
        CaromVec normal = vec_scale(contact->normal, contact->body == body ? 1 : -1);
        if (!(contact->partner & CORE_FIXED))
            shift = vec_add_scaled(shift, normal, -core_min(vec_dot(shift, normal), 0));
    }
    CaromVec from = core_position(world, body);
    Route route = {world, body, from, vec_add(from, shift), 0, 1};
    for (int wall = 0; wall < 2; wall++) /* A corner has two. */
        route.to = pushed_out_of_walls(route);
    return is_unobstructed(route, false) ? route.to : from;
}
