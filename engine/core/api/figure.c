/* Gives the queries one view of every kind of object. */
#include "api/figure.h"

#include "geometry/cast.h"
#include "state/moving-wall.h"
#include "state/polygon.h"
#include "state/slot.h"

CoreFigure core_figure(const CaromWorld *world, uint32_t slot)
{
    const CoreSlot *record = &world->slots.at[slot];
    CoreFigure figure = {.slot = slot, .count = 1, .closed = record->kind != CAROM_POLYLINE};
    if (core_kind_is_wall(record->kind)) {
        figure.pose =
            core_fixed_pose(core_moving_wall_lag(world, core_moving_wall_find(world, slot)));
        figure.edges = &world->edges.at[record->index];
        figure.count = figure.edges->side_count;
    } else if (record->kind == CAROM_SENSOR) {
        const CoreSensor *sensor = &world->sensors.at[record->index];
        figure.pose = core_fixed_pose(sensor->centre);
        figure.radius = sensor->radius;
        figure.half = sensor->half;
        figure.count = sensor->radius > 0 ? 1 : 4;
    } else if (record->kind == CAROM_CIRCLE) {
        figure.pose = core_fixed_pose(core_path_motion(world, record->index).position);
        figure.radius = world->paths.at[record->index].radius;
    } else {
        const CorePart *outline = core_polygon_outline(world, record->index);
        figure.pose = core_reported_pose(world, record->index);
        figure.vertices = &world->vertices.at[outline->first_vertex];
        figure.count = outline->count;
    }
    return figure;
}

static CaromVec corner_of(const CoreFigure *figure, uint32_t index)
{
    index %= figure->count;
    return core_to_world(&figure->pose, figure->vertices ? figure->vertices[index].point
                                                         : core_box_corner(figure->half, index));
}

CoreEdge core_figure_edge(const CoreFigure *figure, uint32_t index)
{
    if (figure->edges)
        return core_edge_translated(figure->edges[index], figure->pose.position);
    if (figure->radius > 0)
        return core_edge_new(figure->pose.position, vec(0, 0), figure->radius);
    CaromVec start = corner_of(figure, index);
    return core_edge_new(start, vec_sub(corner_of(figure, index + 1), start), 0);
}

bool core_figure_contains(const CoreFigure *figure, CaromVec point)
{
    bool inside = false;
    CoreEdge next = core_figure_edge(figure, 0);
    for (uint32_t i = figure->count; figure->closed && i-- > 0;) {
        CoreEdge edge = core_figure_edge(figure, i);
        inside ^= core_edge_encloses(&edge, next.start, point);
        next = edge;
    }
    return inside;
}
