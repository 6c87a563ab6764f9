/* Adds, changes and removes walls and their edges. */
#include "api/wall.h"

#include "api/body.h"
#include "api/wall-push.h"
#include "state/contact.h"
#include "state/moving-wall.h"
#include "state/wake.h"

#include <string.h>

/* A partner keeps its top bit for another use, and a slot counts edges in 28 bits. */
enum { MAX_EDGES = 1 << 29, MAX_WALL_EDGES = 1 << 28 };

static uint32_t side_count(const CaromObjectDef *def)
{
    if (def->kind == CAROM_FIXED_CIRCLE)
        return 1;
    return def->point_count - (def->kind == CAROM_POLYLINE);
}

/* With a point at each vertex, as arcs may need. */
static size_t most_edges(const CaromObjectDef *def)
{
    return side_count(def) +
           (def->kind != CAROM_FIXED_CIRCLE && def->bulges ? def->point_count : 0);
}

static bool reserve_edges(CaromWorld *world, size_t more)
{
    size_t count = world->edges.count + more;
    return count <= MAX_EDGES && CORE_RESERVE(world->edges, count) &&
           CORE_RESERVE(world->edge_blocks, count / CORE_EDGES_PER_BLOCK + 1);
}

bool core_wall_reserve_translation(CaromWorld *world, uint32_t slot)
{
    return reserve_edges(world, world->slots.at[slot].edge_count);
}

bool core_wall_reserve(CaromWorld *world, const CaromObjectDef *def)
{
    return most_edges(def) < MAX_WALL_EDGES && reserve_edges(world, most_edges(def)) &&
           ((def->surface_speed == 0 && most_edges(def) == side_count(def)) ||
            core_world_reserve_rigid(world));
}

bool core_wall_reserve_drag(CaromWorld *world)
{
    return core_world_reserve_rigid(world) &&
           CORE_EXTEND(world->edge_velocities, world->edges.count);
}

/* Appends a point at each vertex where an arc ends and no segment does. Returns the new count. */
static uint32_t add_arc_ends(const CaromObjectDef *def, CoreEdge *edges, uint32_t sides)
{
    uint32_t count = sides;
    for (uint32_t i = 0; i < def->point_count; i++) {
        const CoreEdge *before = i > 0 ? &edges[i - 1] : NULL,
                       *after = i < sides ? &edges[i] : NULL;
        if (i == 0 && def->kind == CAROM_POLYGON)
            before = &edges[sides - 1];
        if ((before && before->bulge == 0) || (after && after->bulge == 0))
            continue;
        edges[count] = core_edge_new(def->points[i], vec(0, 0), 0);
        edges[count].direction = core_edge_heading(&edges[i < sides ? i : i - 1], !after);
        edges[count++].is_arc_end = true;
    }
    return count;
}

/* Writes the wall's edges just past the last one in use, without counting them among the world's
 * yet. Returns how many there are. */
static uint32_t stage_edges(CaromWorld *world, uint32_t slot, const CaromObjectDef *def)
{
    CoreEdge *edges = &world->edges.at[world->edges.count];
    uint32_t sides = side_count(def), count = sides;
    if (def->kind == CAROM_FIXED_CIRCLE) {
        edges[0] = core_edge_new(def->motion.position, vec(0, 0), def->radius);
    } else {
        for (uint32_t i = 0; i < sides; i++) {
            CaromVec chord = vec_sub(def->points[(i + 1) % def->point_count], def->points[i]);
            edges[i] = core_edge_new_arc(def->points[i], chord, def->bulges ? def->bulges[i] : 0);
        }
        count = add_arc_ends(def, edges, sides);
    }
    for (uint32_t i = 0; i < count; i++) {
        edges[i].restitution = def->restitution;
        edges[i].friction = def->friction;
        edges[i].surface_speed = def->surface_speed;
        edges[i].slot = slot;
        edges[i].side_count = sides;
    }
    return count;
}

void core_wall_add(CaromWorld *world, uint32_t slot, const CaromObjectDef *def)
{
    uint32_t count = stage_edges(world, slot, def);
    world->slots.at[slot].index = world->edges.count;
    world->slots.at[slot].edge_count = count;
    world->edges.count += count;
    world->stale = true;
}

/* Calls `action` once for each body that has a contact with the wall in `slot`. */
static void for_each_touching_body(CaromWorld *world, uint32_t slot,
                                   void (*action)(CaromWorld *world, uint32_t body))
{
    const CoreContact *end = world->contacts.at + world->contacts.count;
    for (const CoreContact *contact = world->contacts.at + 1; contact < end; contact++) {
        uint32_t *flags = &world->paths.at[contact->body].flags;
        if (!contact->body || !(contact->partner & CORE_FIXED) || *flags & CORE_MARKED ||
            core_partner_edge(world, contact->partner)->slot != slot)
            continue;
        *flags |= CORE_MARKED;
        action(world, contact->body);
    }
    for (const CoreContact *contact = world->contacts.at + 1; contact < end; contact++)
        world->paths.at[contact->body].flags &= ~CORE_MARKED;
}

static void set_velocities(CaromWorld *world, const CoreSlot *wall, const CoreEdge *after,
                           double seconds)
{
    double rate = seconds > 0 ? 1 / seconds : 0;
    for (uint32_t i = 0; i < wall->edge_count && wall->index + i < world->edge_velocities.count;
         i++) {
        const CoreEdge *before = &world->edges.at[wall->index + i];
        CoreEdgeVelocity *velocity = &world->edge_velocities.at[wall->index + i];
        *velocity = (CoreEdgeVelocity){
            .start = core_limit(vec_scale(vec_sub(after[i].start, before->start), rate),
                                CAROM_MAX_MAGNITUDE),
            .delta = core_limit(vec_scale(vec_sub(after[i].delta, before->delta), rate),
                                CAROM_MAX_MAGNITUDE),
            .radius = core_clamp((after[i].radius - before->radius) * rate, -CAROM_MAX_MAGNITUDE,
                                 CAROM_MAX_MAGNITUDE),
            .bend = core_clamp(2 * (after[i].bulge - before->bulge) * rate /
                                   (1 + fabs(after[i].bulge * before->bulge)),
                               -CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE),
        };
        if (!core_is_zero(velocity->start) || !core_is_zero(velocity->delta) ||
            velocity->radius != 0 || velocity->bend != 0)
            velocity->end_time = world->now + seconds;
        world->walls_dragged_until = core_max(world->walls_dragged_until, velocity->end_time);
    }
}

/* For as many edges as the wall has. */
static void replace_edges(CaromWorld *world, uint32_t slot, const CoreEdge *staged)
{
    const CoreSlot *wall = &world->slots.at[slot];
    world->stale = true;
    core_wall_push_bodies(world, &world->edges.at[wall->index], staged, wall->edge_count);
    memcpy(&world->edges.at[wall->index], staged, wall->edge_count * sizeof *staged);
    for_each_touching_body(world, slot, core_body_refresh_contacts);
}

void core_wall_translate(CaromWorld *world, uint32_t slot, CaromVec shift)
{
    const CoreSlot *wall = &world->slots.at[slot];
    CoreEdge *staged = &world->edges.at[world->edges.count];
    for (uint32_t i = 0; i < wall->edge_count; i++)
        staged[i] = core_edge_translated(world->edges.at[wall->index + i], shift);
    replace_edges(world, slot, staged);
}

/* Whether each staged edge can take the place of the wall's, with its contacts. */
static bool has_same_layout(const CoreEdge *edges, const CoreEdge *staged)
{
    for (uint32_t i = 0; i < edges->side_count; i++)
        if ((edges[i].bulge == 0) != (staged[i].bulge == 0))
            return false;
    return true;
}

void core_wall_update(CaromWorld *world, uint32_t slot, const CaromObjectDef *def, double seconds)
{
    CoreMovingWall *moving = core_moving_wall_find(world, slot);
    if (moving)
        moving->time = world->time;
    const CoreEdge *edges = &world->edges.at[world->slots.at[slot].index];
    const CoreEdge *staged = &world->edges.at[world->edges.count];
    bool has_same_sides = side_count(def) == edges->side_count;
    if (stage_edges(world, slot, def) != world->slots.at[slot].edge_count || !has_same_sides ||
        !has_same_layout(edges, staged)) {
        if (has_same_sides)
            core_wall_push_bodies(world, edges, staged, edges->side_count);
        core_wall_remove(world, slot);
        core_wall_add(world, slot, def);
        return;
    }
    set_velocities(world, &world->slots.at[slot], staged, seconds);
    replace_edges(world, slot, staged);
}

void core_wall_remove(CaromWorld *world, uint32_t slot)
{
    const CoreSlot *wall = &world->slots.at[slot];
    for (uint32_t i = 0; i < wall->edge_count; i++)
        world->edges.at[wall->index + i].slot = 0;
    world->edges_removed = true;
    world->stale = true;
}

static void renumber_contacts(CaromWorld *world)
{
    for (uint32_t index = 1; index < world->contacts.count; index++) {
        CoreContact *contact = &world->contacts.at[index];
        if (!contact->body || !(contact->partner & CORE_FIXED))
            continue;
        const CoreEdge *edge = core_partner_edge(world, contact->partner);
        if (edge->slot) {
            core_contact_renumber(world, contact, CORE_FIXED | edge->new_index);
        } else {
            core_contact_drop(world, index);
        }
    }
}

void core_walls_compact(CaromWorld *world)
{
    if (!world->edges_removed)
        return;
    world->edges_removed = false;
    world->edge_velocities.count = 0;
    CoreEdge *edges = world->edges.at;
    uint32_t kept = 0;
    for (size_t i = 0; i < world->edges.count; i++) {
        edges[i].new_index = kept;
        kept += edges[i].slot != 0;
    }
    for_each_touching_body(world, 0, core_wake);
    renumber_contacts(world);
    uint32_t last_slot = 0;
    for (size_t i = 0; i < world->edges.count; i++) {
        CoreEdge edge = edges[i];
        if (!edge.slot)
            continue;
        if (edge.slot != last_slot)
            world->slots.at[edge.slot].index = edge.new_index;
        last_slot = edge.slot;
        edges[edge.new_index] = edge;
    }
    world->edges.count = kept;
}
