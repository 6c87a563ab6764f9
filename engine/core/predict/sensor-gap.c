/* Measures a body against a sensor, and against the walls in between. */
#include "predict/sensor-gap.h"

#include "broad-phase/grid.h"
#include "state/mounting.h"
#include "state/polygon.h"

/* Normals within about 18 degrees are one direction. */
#define SAME_DIRECTION 0.95
/* A sensor may reach this share of the body's size through a wall, for rounding. */
#define FLUSH 1e-7

void core_pair_with_sensor(const CaromWorld *world, const CoreSensor *sensor, uint32_t body,
                           double time, CoreVertex corners[4], CoreShapePair *pair)
{
    CaromVec normal = {0, -1};
    for (int i = 0; i < 4; i++, normal = vec_perp(normal))
        corners[i] = (CoreVertex){core_box_corner(sensor->half, i), normal};
    pair->kind = CORE_CONTACT_SOLID;
    pair->limit = 0;
    pair->size = world->shapes.at[body].size;
    pair->poses[0] = core_pose_at(world, body, CORE_POLYGON, time);
    pair->poses[1] = core_fixed_pose(sensor->centre);
    pair->shapes[1] = (CoreConvex){corners, sensor->radius > 0 ? 0 : 4, sensor->radius,
                                   sensor->radius + vec_length(sensor->half)};
}

/* The manifold of the body's nearest part. */
static CoreManifold nearest_manifold(const CaromWorld *world, const CoreSensor *sensor,
                                     uint32_t body, double time)
{
    CoreVertex corners[4];
    CoreShapePair pair;
    core_pair_with_sensor(world, sensor, body, time, corners, &pair);
    CoreManifold nearest = {.separation = CORE_NEVER};
    for (uint32_t part = 0; part < core_part_count(world, body); part++) {
        CoreManifold manifold;
        core_write_convex(world, body, part, &pair.shapes[0]);
        core_manifold(&pair, &pair.poses[0], &pair.poses[1], 0, &manifold);
        if (manifold.separation < nearest.separation)
            nearest = manifold;
    }
    return nearest;
}

double core_sensor_gap(const CaromWorld *world, const CoreSensor *sensor, uint32_t body,
                       double time)
{
    return nearest_manifold(world, sensor, body, time).separation;
}

/* Whether the body touches the edge, in the direction of the sensor and at least as deeply. */
static bool edge_hides(const CaromWorld *world, uint32_t body, uint32_t edge,
                       const CoreManifold *sensed)
{
    double size = core_body_size(world, body);
    if (!world->edges.at[edge].slot ||
        core_edge_distance(&world->edges.at[edge], core_position(world, body)) >
            (1 + CORE_SLOP) * world->paths.at[body].radius ||
        core_passes_through(world, body, edge))
        return false;
    CoreShapePair pair;
    core_shape_pair_begin(world, body, CORE_FIXED | edge, &pair);
    CorePairId id = core_first_parts(world, body, CORE_FIXED | edge, &pair);
    do {
        CoreManifold wall;
        core_shape_pair_select(world, id, &pair);
        core_manifold(&pair, &pair.poses[0], &pair.poses[1], 0, &wall);
        if (wall.separation <= core_min(sensed->separation + FLUSH * size, CORE_SLOP * size) &&
            vec_dot(wall.points[0].normal.axis, sensed->points[0].normal.axis) > SAME_DIRECTION)
            return true;
    } while (core_next_parts(world, &pair, &id));
    return false;
}

double core_sensor_hidden_depth(const CaromWorld *world, const CoreSensor *sensor, uint32_t body)
{
    /* A stale world has no grid. */
    CoreEdgeList edges = world->stale ? (CoreEdgeList){0} : core_grid_edges_near(world, body);
    if (!world->stale && edges.begin == edges.end)
        return 0;
    CoreManifold sensed = nearest_manifold(world, sensor, body, world->now);
    double size = core_body_size(world, body);
    if (sensed.separation < -CORE_MAX_SEAM_MARGIN * size)
        return 0;
    bool hidden = false;
    if (world->stale) {
        for (uint32_t edge = 0; edge < world->edges.count && !hidden; edge++)
            hidden = edge_hides(world, body, edge, &sensed);
    } else {
        for (const uint32_t *edge = edges.begin; edge != edges.end && !hidden; edge++)
            hidden = edge_hides(world, body, *edge, &sensed);
    }
    return hidden ? CORE_SKIN * size - core_min(sensed.separation, 0) : 0;
}
