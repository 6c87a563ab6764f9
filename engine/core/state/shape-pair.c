/* Finds the shapes, contact and materials of a pair of parts or a joint's limit. */
#include "state/shape-pair.h"

#include "state/contact.h"
#include "state/joint.h"
#include "state/polygon.h"

/* As shares of the size. Even without resting overlap, corners that are exactly in line pass. */
#define MIN_SEAM_MARGIN 1e-9
#define MAX_SEAM_MARGIN 0.05
/* A wall that turns by less than about 25 degrees has a seam there, not a corner. */
#define SMOOTH_COSINE 0.9

static double size_of(const CaromWorld *world, uint32_t body, uint32_t other)
{
    return core_min(world->shapes.at[body].size, world->shapes.at[other ? other : body].size);
}

static void begin_with_body(const CaromWorld *world, uint32_t body, CoreShapePair *pair)
{
    pair->kind = CORE_CONTACT_SOLID;
    core_write_pose(world, body, CORE_POLYGON, world->now, &pair->poses[0]);
    pair->size = world->shapes.at[body].size;
    pair->limit = 0;
}

void core_shape_pair_with_edge(const CaromWorld *world, uint32_t body, const CoreEdge *edge,
                               CoreShapePair *pair)
{
    begin_with_body(world, body, pair);
    if (edge->bulge != 0) {
        pair->kind = CORE_CONTACT_OUTSIDE_ARC;
        pair->arc = core_edge_arc(edge);
        pair->persistent = false;
        pair->poses[1] = core_fixed_pose(pair->arc.centre);
        pair->shapes[1] = (CoreConvex){0};
        return;
    }
    CaromVec half = vec_scale(edge->delta, 0.5), normal = vec_perp(edge->direction);
    pair->poses[1] = core_fixed_pose(vec_add(edge->start, half));
    pair->segment[0] = (CoreVertex){vec_scale(half, -1), vec_scale(normal, -1)};
    pair->segment[1] = (CoreVertex){half, normal};
    pair->continuations[0] = pair->continuations[1] = vec(0, 0);
    pair->shapes[1] = (CoreConvex){pair->segment, edge->length > 0 ? 2 : 0, edge->radius,
                                   edge->radius + edge->length / 2};
}

static bool is_smooth(const CoreEdge *edge, const CoreEdge *next)
{
    return edge->length > 0 && next->length > 0 &&
           vec_dot(core_edge_heading(edge, true), core_edge_heading(next, false)) > SMOOTH_COSINE;
}

static void find_continuations(const CaromWorld *world, const CoreEdge *edge, CoreShapePair *pair)
{
    if (!edge->slot || edge->radius > 0 || edge->is_arc_end)
        return;
    const CoreSlot *wall = &world->slots.at[edge->slot];
    const CoreEdge *first = &world->edges.at[wall->index], *last = first + edge->side_count - 1;
    const CoreEdge *before = edge == first ? last : edge - 1,
                   *after = edge == last ? first : edge + 1;
    bool closed = wall->kind == CAROM_POLYGON;
    if ((closed || edge != first) && is_smooth(before, edge))
        pair->continuations[0] = vec_scale(core_edge_heading(before, true), -1);
    if ((closed || edge != last) && is_smooth(edge, after))
        pair->continuations[1] = core_edge_heading(after, false);
}

void core_shape_pair_begin(const CaromWorld *world, uint32_t body, uint32_t partner,
                           CoreShapePair *pair)
{
    if (partner & CORE_FIXED) {
        core_shape_pair_with_edge(world, body, core_partner_edge(world, partner), pair);
        find_continuations(world, core_partner_edge(world, partner), pair);
        return;
    }
    begin_with_body(world, body, pair);
    core_write_pose(world, partner, CORE_POLYGON, world->now, &pair->poses[1]);
    pair->size = size_of(world, body, partner);
}

/* A body that does not fit a ring treats it as solid. A polygon's centroid may lie outside it, so a
 * part decides. */
static bool is_inside_ring(const CaromWorld *world, uint32_t body, const CoreShapePair *pair)
{
    const CorePath *path = &world->paths.at[body];
    double radius = pair->shapes[1].radius;
    CaromVec local = path->flags & CORE_POLYGON ? core_parts(world, body)->centre : vec(0, 0);
    return path->radius <= radius &&
           vec_distance(core_to_world(&pair->poses[0], local), pair->poses[1].position) < radius;
}

static void select_on_arc(const CaromWorld *world, CorePairId id, CoreShapePair *pair)
{
    const CorePath *path = &world->paths.at[id.body];
    CoreConvex *part = &pair->shapes[0];
    core_write_convex(world, id.body, id.parts[0], part);
    if (core_is_arc_guard(id)) {
        pair->kind = CORE_CONTACT_ARC_GUARD;
        pair->poses[1].position =
            core_arc_guard(&pair->arc, id.parts[1] - CORE_ARC_GUARD, pair->size);
        pair->shapes[1] = (CoreConvex){0};
        pair->limit = 0;
        return;
    }
    pair->poses[1].position = pair->arc.centre;
    pair->shapes[1] = (CoreConvex){.radius = pair->arc.radius, .extent = pair->arc.radius};
    bool inside = part->count
                      ? id.parts[1] > 0
                      : vec_distance(pair->poses[0].position, pair->arc.centre) < pair->arc.radius;
    pair->kind = inside ? CORE_CONTACT_INSIDE_ARC : CORE_CONTACT_OUTSIDE_ARC;
    pair->anchors[0] = pair->anchors[1] = vec(0, 0);
    pair->limit = core_max(pair->arc.radius - part->radius, CORE_MIN_INNER_RADIUS * part->radius);
    if (!(path->flags & CORE_POLYGON))
        return;
    pair->part_centre = core_parts(world, id.body)[id.parts[0]].centre;
    if (!inside)
        return;
    uint32_t corner = id.parts[1] - 1, before = corner ? corner - 1 : part->count - 1;
    CaromVec tip = vec_add(part->vertices[corner].normal, part->vertices[before].normal);
    pair->anchors[0] = part->vertices[corner].point;
    pair->axis = vec_scale(tip, 1 / core_max(vec_length(tip), CORE_COINCIDENT));
}

void core_shape_pair_select(const CaromWorld *world, CorePairId id, CoreShapePair *pair)
{
    if (core_pair_is_arc(pair)) {
        select_on_arc(world, id, pair);
        return;
    }
    const CorePath *path = &world->paths.at[id.body];
    bool polygon = path->flags & CORE_POLYGON, fixed = id.partner & CORE_FIXED;
    if (!fixed)
        core_write_convex(world, id.partner, id.parts[1], &pair->shapes[1]);
    if (polygon ? id.parts[1] != CORE_INSIDE_RING
                : !fixed || !is_inside_ring(world, id.body, pair)) {
        pair->kind = CORE_CONTACT_SOLID;
        core_write_convex(world, id.body, id.parts[0], &pair->shapes[0]);
        return;
    }
    pair->kind = CORE_CONTACT_TETHER;
    pair->shapes[0] = (CoreConvex){.radius = polygon ? 0 : path->radius, .extent = path->radius};
    pair->anchors[0] = pair->anchors[1] = vec(0, 0);
    if (polygon)
        pair->anchors[0] =
            world->vertices.at[core_corners(world, id.body)->first_vertex + id.parts[0]].point;
    pair->limit = core_max(pair->shapes[1].radius - pair->shapes[0].radius,
                           CORE_MIN_INNER_RADIUS * path->radius);
}

static void describe_limit(const CaromWorld *world, const CoreJoint *joint, int side,
                           CoreShapePair *pair)
{
    double sign = side ? -1 : 1, limit = side ? joint->def.max : joint->def.min;
    for (int i = 0; i < 2; i++) {
        pair->poses[i] = core_pose(world, joint->bodies[i]);
        pair->shapes[i] = (CoreConvex){.extent = world->paths.at[joint->bodies[i]].radius};
        pair->anchors[i] = joint->anchors[i];
    }
    pair->size = size_of(world, joint->bodies[0], joint->bodies[1]);
    if (joint->def.kind == CAROM_ROPE) {
        pair->kind = CORE_CONTACT_TETHER;
        pair->limit = core_max(core_joint_length(joint), CORE_MIN_INNER_RADIUS * pair->size);
    } else if (joint->def.kind == CAROM_HINGE) {
        pair->kind = CORE_CONTACT_ANGLE;
        pair->limit = joint->rest_angle + limit;
        pair->scale = sign * core_joint_lever(world, joint);
    } else {
        pair->kind = CORE_CONTACT_TRAVEL;
        pair->limit = limit;
        pair->anchors[1] = vec_add_scaled(joint->anchors[1], joint->axis, limit);
        pair->axis = vec_scale(joint->axis, sign);
    }
}

void core_shape_pair(const CaromWorld *world, CorePairId id, CoreShapePair *pair)
{
    if (id.joint) {
        describe_limit(world, id.joint, id.parts[0], pair);
        return;
    }
    core_shape_pair_begin(world, id.body, id.partner, pair);
    core_shape_pair_select(world, id, pair);
    pair->persistent = core_pair_is_arc(pair) && core_pair_contact(world, id);
}

CorePairId core_first_parts(const CaromWorld *world, uint32_t body, uint32_t partner,
                            const CoreShapePair *pair)
{
    bool inside = partner & CORE_FIXED && world->paths.at[body].flags & CORE_POLYGON &&
                  !core_pair_is_arc(pair) && is_inside_ring(world, body, pair);
    return (CorePairId){body, partner, {0, inside ? CORE_INSIDE_RING : 0}, NULL};
}

static bool next_on_arc(const CaromWorld *world, CorePairId *id)
{
    if (!(world->paths.at[id->body].flags & CORE_POLYGON))
        return false;
    bool was_last_corner = id->parts[1] == core_parts(world, id->body)[id->parts[0]].count;
    id->parts[1] = was_last_corner ? CORE_ARC_GUARD : id->parts[1] + 1;
    if (id->parts[1] <= CORE_ARC_GUARD + 1)
        return true;
    id->parts[1] = 0;
    return ++id->parts[0] < core_part_count(world, id->body);
}

bool core_next_parts(const CaromWorld *world, const CoreShapePair *pair, CorePairId *id)
{
    if (core_pair_is_arc(pair))
        return next_on_arc(world, id);
    if (id->parts[1] == CORE_INSIDE_RING)
        return ++id->parts[0] < core_corners(world, id->body)->count;
    if (++id->parts[0] < core_part_count(world, id->body))
        return true;
    id->parts[0] = 0;
    return ++id->parts[1] < core_part_count(world, core_partner_body(id->partner));
}

/* Writes the centre of a part's bounding circle, and returns its radius. */
static double bound_part(const CaromWorld *world, uint32_t body, uint32_t index,
                         const CorePose *pose, CaromVec *centre)
{
    *centre = pose->position;
    if (!(world->paths.at[body].flags & CORE_POLYGON))
        return world->paths.at[body].radius;
    const CorePart *part = core_parts(world, body) + index;
    *centre = core_to_world(pose, part->centre);
    return part->radius;
}

bool core_parts_are_far(const CaromWorld *world, CorePairId id, const CoreShapePair *pair,
                        double gap)
{
    if (id.parts[1] == CORE_INSIDE_RING)
        return false;
    CaromVec centre, other_centre;
    double distance = gap + bound_part(world, id.body, id.parts[0], &pair->poses[0], &centre);
    if (id.partner & CORE_FIXED)
        return core_edge_distance(core_partner_edge(world, id.partner), centre) > distance;
    distance += bound_part(world, id.partner, id.parts[1], &pair->poses[1], &other_centre);
    CaromVec offset = vec_sub(centre, other_centre);
    return vec_dot(offset, offset) > distance * distance;
}

CoreContact *core_pair_contact(const CaromWorld *world, CorePairId id)
{
    if (id.joint)
        return id.joint->limits[id.parts[0]].body ? &id.joint->limits[id.parts[0]] : NULL;
    /* The smaller body has the shorter list. */
    uint32_t other = core_partner_body(id.partner);
    uint32_t body =
        other && world->paths.at[other].radius < world->paths.at[id.body].radius ? other : id.body;
    if (!core_partners_may_contain(&world->partners.at[body], body ^ id.body ^ id.partner))
        return NULL;
    CORE_EACH_CONTACT (world, body, contact) {
        bool swapped = contact->body != id.body;
        if ((contact->body ^ contact->partner) == (id.body ^ id.partner) &&
            contact->parts[swapped] == id.parts[0] && contact->parts[!swapped] == id.parts[1])
            return contact;
    }
    return NULL;
}

double core_pair_restitution(const CaromWorld *world, CorePairId id)
{
    return id.joint ? id.joint->def.restitution : core_restitution(world, id.body, id.partner);
}

double core_pair_shock_speed(const CaromWorld *world, CorePairId id)
{
    if (id.joint || !core_in_large_island(world, id.body))
        return world->scales.slow_speed;
    double size = size_of(world, id.body, core_partner_body(id.partner));
    return world->scales.slow_speed * core_size_factor(world, size) /
           core_clamp(core_pair_restitution(world, id), 1 / CORE_SHOCK_FACTOR, 1);
}

double core_pair_friction(const CaromWorld *world, CorePairId id)
{
    return id.joint ? 0 : core_friction(world, id.body, id.partner);
}

double core_pair_seam_margin(const CaromWorld *world, CorePairId id, double size)
{
    double margin = core_max(world->resting_states.at[id.body].seam_margin,
                             world->resting_states.at[core_partner_body(id.partner)].seam_margin);
    return core_clamp(margin, MIN_SEAM_MARGIN * size, MAX_SEAM_MARGIN * size);
}

double core_pair_manifold(const CaromWorld *world, CorePairId id, const CoreShapePair *pair,
                          const CoreContact *contact, CoreManifold *manifold)
{
    double margin = core_pair_seam_margin(world, id, pair->size);
    core_manifold(pair, &pair->poses[0], &pair->poses[1], contact ? 0 : margin, manifold);
    if (contact && !contact->ghost && !id.joint &&
        (contact->body == id.body ? 1 : -1) *
                vec_dot(manifold->points[0].normal.axis, contact->normal) <
            CORE_SAME_FACE)
        core_manifold(pair, &pair->poses[0], &pair->poses[1], margin, manifold);
    return margin;
}

double core_pair_surface_speed(const CaromWorld *world, CorePairId id, const CoreManifold *manifold)
{
    if (!(id.partner & CORE_FIXED))
        return 0;
    const CoreEdge *edge = core_partner_edge(world, id.partner);
    if (core_is_arc_guard(id))
        return edge->surface_speed * vec_dot(core_edge_heading(edge, id.parts[1] > CORE_ARC_GUARD),
                                             manifold->tangent.axis);
    if (edge->radius > 0)
        return (manifold->curvature < 0) != (edge->bulge < 0) ? -edge->surface_speed
                                                              : edge->surface_speed;
    return edge->length > 0 || edge->is_arc_end
               ? edge->surface_speed * vec_dot(edge->direction, manifold->tangent.axis)
               : 0;
}

/* It turns and grows with its chord. As it bends, a point moves across it in proportion to the
 * product of its distances from the ends. */
static CaromVec arc_velocity(const CoreEdge *edge, const CoreEdgeVelocity *velocity, CaromVec point)
{
    const CoreArc arc = core_edge_arc(edge);
    CaromVec offset = vec_scale(vec_sub(point, edge->start), 1 / edge->length);
    CaromVec carried = vec_add_scaled(
        vec_add_scaled(velocity->start, velocity->delta, vec_dot(edge->direction, offset)),
        vec_perp(velocity->delta), vec_cross(edge->direction, offset));
    double bending = velocity->bend * vec_length(offset) * vec_distance(point, arc.ends[1]);
    return vec_add_scaled(carried, vec_sub(point, arc.centre),
                          (edge->bulge > 0 ? bending : -bending) / arc.radius);
}

CaromVec core_wall_velocity(const CaromWorld *world, uint32_t partner, CaromVec point)
{
    if (!core_wall_is_dragged(world, partner))
        return vec(0, 0);
    const CoreEdge *edge = core_partner_edge(world, partner);
    const CoreEdgeVelocity *velocity = &world->edge_velocities.at[partner ^ CORE_FIXED];
    if (edge->bulge != 0)
        return arc_velocity(edge, velocity, point);
    CaromVec offset = vec_sub(point, edge->start);
    if (edge->radius > 0)
        return vec_add_scaled(velocity->start, offset, velocity->radius / edge->radius);
    double along = edge->length > 0 ? vec_dot(offset, edge->direction) / edge->length : 0;
    return vec_add_scaled(velocity->start, velocity->delta, core_clamp(along, 0, 1));
}

double core_gap_to_edge(const CaromWorld *world, uint32_t body, CaromVec *position,
                        const CoreEdge *edge, bool pushes)
{
    CoreShapePair pair;
    core_shape_pair_with_edge(world, body, edge, &pair);
    pair.poses[0].position = *position;
    CorePairId id = core_first_parts(world, body, CORE_FIXED, &pair);
    double gap = CORE_NEVER;
    do {
        CoreManifold manifold;
        core_shape_pair_select(world, id, &pair);
        core_manifold(&pair, &pair.poses[0], &pair.poses[1], 0, &manifold);
        if (manifold.separation < 0 && pushes)
            pair.poses[0].position = *position =
                vec_add_scaled(*position, manifold.points[0].normal.axis, -manifold.separation);
        gap = core_min(gap, manifold.separation);
    } while (core_next_parts(world, &pair, &id));
    return gap;
}
