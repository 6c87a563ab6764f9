/* Stores polygons' parts one after another, and closes the holes that removed ones leave. */
#include "state/polygon.h"

#include "geometry/outline.h"

#include <stdlib.h>
#include <string.h>

static uint32_t vertex_count_of(const CaromWorld *world, uint32_t body)
{
    const CorePart *last = core_polygon_outline(world, body);
    return last->first_vertex + last->count - core_parts(world, body)->first_vertex;
}

/* Copies the polygons in use to new arrays. It only saves memory, so a failure does no harm. */
static void compact(CaromWorld *world)
{
    CORE_ARRAY(CorePart) parts = {0};
    CORE_ARRAY(CoreVertex) vertices = {0};
    if (!CORE_RESERVE(parts, world->parts.count) ||
        !CORE_RESERVE(vertices, world->vertices.count)) {
        free(parts.at);
        return;
    }
    for (uint32_t body = 1; body < world->paths.count; body++) {
        if (!(world->paths.at[body].flags & CORE_POLYGON))
            continue;
        CoreRigidState *state = &world->rigid_states.at[body];
        const CorePart *old = core_parts(world, body);
        uint32_t count = vertex_count_of(world, body);
        memcpy(&vertices.at[vertices.count], &world->vertices.at[old->first_vertex],
               count * sizeof *vertices.at);
        world->paths.at[body].first_part = parts.count;
        for (uint32_t i = 0; i < state->part_count + 2; i++) {
            parts.at[parts.count] = old[i];
            parts.at[parts.count++].first_vertex += vertices.count - old->first_vertex;
        }
        vertices.count += count;
    }
    free(world->parts.at);
    free(world->vertices.at);
    world->parts.raw = parts.raw;
    world->vertices.raw = vertices.raw;
    world->unused_vertices = 0;
}

bool core_polygon_reserve(CaromWorld *world, size_t point_count)
{
    if (world->unused_vertices > world->vertices.count / 2 + world->paths.count)
        compact(world);
    /* Triangles have three vertices for each point, and the corners and the outline one more each.
     */
    size_t vertex_count = world->vertices.count + 5 * point_count;
    return vertex_count <= UINT32_MAX && core_world_reserve_rigid(world) &&
           CORE_RESERVE(world->parts, world->parts.count + point_count) &&
           CORE_RESERVE(world->vertices, vertex_count);
}

static const CorePart *append_part(CaromWorld *world, const CaromVec *points, CaromVec centroid,
                                   const uint16_t *indices, uint32_t count)
{
    CorePart *part = &world->parts.at[world->parts.count++];
    CoreVertex *vertices = &world->vertices.at[world->vertices.count];
    *part = (CorePart){.first_vertex = world->vertices.count, .count = count};
    world->vertices.count += count;
    for (uint32_t i = 0; i < count; i++) {
        CaromVec edge = vec_sub(points[indices[(i + 1) % count]], points[indices[i]]);
        double length = core_max(vec_length(edge), CORE_COINCIDENT);
        vertices[i] = (CoreVertex){vec_sub(points[indices[i]], centroid),
                                   {edge.y / length, -edge.x / length}};
        part->centre = vec_add_scaled(part->centre, vertices[i].point, 1.0 / count);
    }
    for (uint32_t i = 0; i < count; i++) {
        part->radius = core_max(part->radius, vec_distance(vertices[i].point, part->centre));
        part->extent = core_max(part->extent, vec_length(vertices[i].point));
    }
    return part;
}

double core_polygon_define(CaromWorld *world, uint32_t body, const CaromVec *points, size_t count,
                           CaromVec centroid)
{
    CoreDecomposition cut;
    core_outline_decompose(points, count, &cut);
    core_polygon_release(world, body);
    world->paths.at[body].flags |= CORE_POLYGON;
    world->paths.at[body].first_part = world->parts.count;
    world->rigid_states.at[body].part_count = cut.part_count;
    for (uint32_t part = 0, start = 0; part < cut.part_count; start = cut.ends[part++])
        append_part(world, points, centroid, &cut.indices[start], cut.ends[part] - start);
    double radius = append_part(world, points, centroid, cut.corners, cut.corner_count)->extent;
    for (size_t i = 0; i < count; i++)
        cut.indices[i] = i;
    append_part(world, points, centroid, cut.indices, count);
    return radius;
}

void core_polygon_release(CaromWorld *world, uint32_t body)
{
    if (world->paths.at[body].flags & CORE_POLYGON)
        world->unused_vertices += vertex_count_of(world, body);
}

double core_polygon_clearance(const CaromWorld *world, uint32_t body, CaromVec point)
{
    double least = CORE_NEVER;
    const CorePart *part = core_parts(world, body);
    for (const CorePart *end = part + core_part_count(world, body); part < end; part++) {
        CaromVec offset = vec_sub(point, part->centre);
        double reach = part->radius + core_max(least, 0);
        if (vec_dot(offset, offset) > reach * reach)
            continue;
        const CoreConvex shape = {&world->vertices.at[part->first_vertex], part->count, 0, 0};
        least = core_min(least, core_max(core_face_towards(&shape, point).separation,
                                         vec_length(offset) - part->radius));
    }
    return least;
}
