/* Finds and looks up the edges that a joint lets its body pass through. */
#include "state/mounting.h"

#include "state/joint.h"
#include "state/path.h"
#include "state/shape-pair.h"

static bool is_post(const CaromWorld *world, const CoreJoint *joint, const CoreSlot *wall)
{
    uint32_t body = joint->bodies[0];
    CoreAabb bounds = CORE_EMPTY_AABB;
    double distance = CORE_NEVER;
    for (uint32_t i = 0; i < wall->edge_count; i++) {
        const CoreEdge *edge = &world->edges.at[wall->index + i];
        bounds = core_aabb_union(bounds, core_edge_aabb(edge));
        distance = core_min(distance, core_edge_distance(edge, joint->anchors[1]));
    }
    return joint->def.kind == CAROM_HINGE && distance <= 2 * core_body_size(world, body) &&
           vec_distance(bounds.low, bounds.high) < 2 * world->paths.at[body].radius;
}

static void append_edge(CoreJoint *joint, CaromId wall, uint32_t offset)
{
    CoreEdgeRun *last = joint->mounting_count ? &joint->mounting[joint->mounting_count - 1] : NULL;
    if (last && last->wall.slot == wall.slot && last->end == offset)
        last->end++;
    else if (joint->mounting_count < CORE_MAX_MOUNTING_RUNS)
        joint->mounting[joint->mounting_count++] = (CoreEdgeRun){wall, offset, offset + 1};
}

void core_mounting_find(const CaromWorld *world, CoreJoint *joint)
{
    if (joint->bodies[1] || core_joint_is_link(joint->def.kind))
        return;
    uint32_t body = joint->bodies[0], measured_slot = 0;
    CaromVec centre = core_position(world, body);
    double size = core_body_size(world, body), reach = world->paths.at[body].radius + size;
    double least_gap = 0;
    for (uint32_t index = 0; index < world->edges.count; index++) {
        const CoreEdge *edge = &world->edges.at[index];
        if (!edge->slot || core_edge_distance(edge, centre) > reach)
            continue;
        const CoreSlot *wall = &world->slots.at[edge->slot];
        if (edge->slot != measured_slot) {
            measured_slot = edge->slot;
            least_gap = (is_post(world, joint, wall) ? CORE_SLOP : -CORE_MAX_DEPTH) * size;
        }
        if (core_gap_to_edge(world, body, &centre, edge, false) < least_gap)
            append_edge(joint, (CaromId){edge->slot, wall->generation}, index - wall->index);
    }
}

bool core_mounting_has(const CaromWorld *world, uint32_t body, uint32_t edge)
{
    uint32_t slot = world->edges.at[edge].slot;
    const CoreSlot *wall = &world->slots.at[slot];
    CORE_EACH_JOINT (world, body, joint) {
        for (uint32_t i = 0; i < joint->mounting_count; i++) {
            const CoreEdgeRun *run = &joint->mounting[i];
            if (run->wall.slot == slot && run->wall.generation == wall->generation &&
                edge - wall->index >= run->first && edge - wall->index < run->end)
                return true;
        }
    }
    return false;
}
