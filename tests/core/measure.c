/* Overlap depths and wall crossings, worked out without the engine. */
#include "measure.h"

#include "vec.h"

#include <glib.h>

/* A centre this close to a wall, as a share of the body's size, is on neither side. */
#define ON_THE_WALL 1e-9

bool is_body(const CaromObjectDef *def)
{
    return def->kind == CAROM_CIRCLE || def->kind == CAROM_BOX;
}

bool is_wall(const CaromObjectDef *def)
{
    return !is_body(def) && def->kind != CAROM_SENSOR;
}

double size_of(const CaromObjectDef *body)
{
    return body->kind == CAROM_BOX ? MIN(body->width, body->height) / 2 : body->radius;
}

static double reach_of(const CaromObjectDef *def)
{
    return def->radius + vec_length(vec(def->width, def->height)) / 2;
}

static size_t segment_count(const CaromObjectDef *wall)
{
    return wall->point_count - (wall->kind == CAROM_POLYLINE);
}

static CaromVec segment_end(const CaromObjectDef *wall, size_t i)
{
    return wall->points[i + 1 < wall->point_count ? i + 1 : 0];
}

/* Discs and boxes alike are a rectangle grown by a radius. */
static double depth_of_solids(const CaromObjectDef *a, const CaromObjectDef *b)
{
    CaromVec offset = vec_sub(a->motion.position, b->motion.position);
    double x = fabs(offset.x) - (a->width + b->width) / 2;
    double y = fabs(offset.y) - (a->height + b->height) / 2;
    return a->radius + b->radius - (x > 0 && y > 0 ? vec_length(vec(x, y)) : MAX(x, y));
}

static bool fits_in(const CaromObjectDef *body, const CaromObjectDef *ring)
{
    return reach_of(body) <= ring->radius;
}

static double depth_in_ring(const CaromObjectDef *body, const CaromObjectDef *ring)
{
    CaromVec offset = vec_sub(body->motion.position, ring->motion.position);
    if (!fits_in(body, ring) || vec_length(offset) >= ring->radius)
        return depth_of_solids(body, ring);
    CaromVec corner = {fabs(offset.x) + body->width / 2, fabs(offset.y) + body->height / 2};
    return vec_length(corner) + body->radius - ring->radius;
}

static double depth_in_segment(const CaromObjectDef *body, CaromVec from, CaromVec to)
{
    CaromVec centre = body->motion.position, edge = vec_sub(to, from);
    if (body->kind == CAROM_CIRCLE)
        return body->radius - vec_distance(centre, vec_nearest_on_segment(centre, from, to));
    CaromVec offset = vec_sub(centre, vec_add_scaled(from, edge, 0.5));
    double across = (body->width + fabs(edge.x)) / 2 - fabs(offset.x);
    double along = (body->height + fabs(edge.y)) / 2 - fabs(offset.y);
    double depth = MIN(across, along);
    if (depth <= 0 || vec_equal(from, to))
        return depth;
    double half_projection = (fabs(edge.y) * body->width + fabs(edge.x) * body->height) / 2;
    return MIN(depth, (half_projection - fabs(vec_cross(edge, offset))) / vec_length(edge));
}

double depth_between(const CaromObjectDef *body, const CaromObjectDef *other)
{
    if (!is_wall(other))
        return depth_of_solids(body, other) /
               (is_body(other) ? MIN(size_of(body), size_of(other)) : size_of(body));
    if (other->kind == CAROM_FIXED_CIRCLE)
        return depth_in_ring(body, other) / size_of(body);
    double deepest = -INFINITY;
    for (size_t i = 0; i < segment_count(other); i++) {
        double depth = depth_in_segment(body, other->points[i], segment_end(other, i));
        deepest = MAX(deepest, depth);
    }
    return deepest / size_of(body);
}

static bool crosses_ring(const CaromObjectDef *body, CaromVec from, const CaromObjectDef *ring)
{
    CaromVec centre = ring->motion.position, to = body->motion.position;
    double margin = ON_THE_WALL * size_of(body), height = vec_distance(from, centre) - ring->radius;
    if (height > margin)
        return vec_distance(centre, vec_nearest_on_segment(centre, from, to)) < ring->radius;
    return height < -margin && fits_in(body, ring) && vec_distance(to, centre) > ring->radius;
}

static size_t count_crossings(const CaromObjectDef *body, CaromVec from, const CaromObjectDef *wall)
{
    CaromVec to = body->motion.position, way = vec_sub(to, from);
    size_t count = 0;
    for (size_t i = 0; i < segment_count(wall); i++) {
        CaromVec start = wall->points[i], end = segment_end(wall, i), edge = vec_sub(end, start);
        double before = vec_cross(edge, vec_sub(from, start));
        if (before * vec_cross(edge, vec_sub(to, start)) > 0 ||
            (vec_cross(way, vec_sub(start, from)) > 0) == (vec_cross(way, vec_sub(end, from)) > 0))
            continue;
        if (fabs(before) <= ON_THE_WALL * size_of(body) * vec_length(edge))
            return 0;
        count++;
    }
    return count;
}

bool crosses(const CaromObjectDef *body, CaromVec from, const CaromObjectDef *wall)
{
    return wall->kind == CAROM_FIXED_CIRCLE ? crosses_ring(body, from, wall)
                                            : count_crossings(body, from, wall) > 0;
}

bool changed_sides(const CaromObjectDef *body, CaromVec from, const CaromObjectDef *wall)
{
    if (wall->kind != CAROM_FIXED_CIRCLE)
        return wall->kind == CAROM_POLYGON && count_crossings(body, from, wall) % 2;
    CaromVec centre = wall->motion.position;
    return crosses_ring(body, from, wall) &&
           MIN(vec_distance(from, centre), vec_distance(body->motion.position, centre)) <
               wall->radius;
}

double lowest_potential(const CaromObjectDef *def, CaromVec gravity)
{
    if (def->point_count == 0)
        return -vec_dot(gravity, def->motion.position) - vec_length(gravity) * reach_of(def);
    double lowest = INFINITY;
    for (size_t i = 0; i < def->point_count; i++)
        lowest = MIN(lowest, -vec_dot(gravity, def->points[i]));
    return lowest;
}
