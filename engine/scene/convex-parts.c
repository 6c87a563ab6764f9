/* Splits polygons into convex parts, and applies the separating axis test to those. */
#include "convex-parts.h"

#include "geometry/outline.h"

#include <stdlib.h>

CaromConvexParts carom_convex_parts_split(const CaromShape *polygon)
{
    CoreDecomposition split;
    core_outline_decompose(polygon->points, polygon->point_count, &split);
    size_t point_count = split.part_count > 0 ? split.ends[split.part_count - 1] : 0;
    CaromConvexPart *parts =
        malloc(split.part_count * sizeof *parts + (point_count + 1) * sizeof(CaromVec));
    if (!parts)
        return (CaromConvexParts){0};
    CaromVec *points = (CaromVec *)(parts + split.part_count);
    for (size_t i = 0; i < point_count; i++)
        points[i] = carom_shape_get_vertex(polygon, split.indices[i]);
    for (uint32_t i = 0, start = 0; i < split.part_count; start = split.ends[i++]) {
        parts[i].shape = carom_shape_path(points + start, split.ends[i] - start, true);
        parts[i].bounds = carom_shape_get_bounds(&parts[i].shape);
    }
    return (CaromConvexParts){parts, split.part_count};
}

/* Whether they overlap by more than `depth` along the normal of each edge of `a`. */
static bool overlap_along_normals(const CaromShape *a, const CaromShape *b, double depth)
{
    for (uint32_t i = 0; i < carom_shape_get_edge_count(a); i++) {
        CaromEdge edge = carom_shape_get_edge(a, i);
        if (vec_equal(edge.from, edge.to))
            continue;
        CaromVec normal =
            vec_scale(vec_perp(vec_sub(edge.to, edge.from)), 1 / vec_distance(edge.from, edge.to));
        CaromVec back = vec_scale(normal, -1);
        if (carom_shape_get_support(a, normal) + carom_shape_get_support(b, back) <= depth ||
            carom_shape_get_support(a, back) + carom_shape_get_support(b, normal) <= depth)
            return false;
    }
    return true;
}

/* The simpler shape goes first, as its normals are fewer and may settle it. */
static bool overlap(const CaromShape *a, const CaromShape *b, double depth)
{
    bool swap = a->point_count > b->point_count;
    const CaromShape *simpler = swap ? b : a, *other = swap ? a : b;
    return overlap_along_normals(simpler, other, depth) &&
           overlap_along_normals(other, simpler, depth);
}

bool carom_convex_parts_overlap(CaromConvexParts a, CaromConvexParts b, double depth)
{
    for (size_t i = 0; i < a.count; i++)
        for (size_t k = 0; k < b.count; k++)
            if (carom_bounds_overlap(a.at[i].bounds, b.at[k].bounds) &&
                overlap(&a.at[i].shape, &b.at[k].shape, depth))
                return true;
    return false;
}

/* An arc is halved until it is as good as its chord, or clear of every part's bounds. */
bool carom_convex_parts_overlap_edge(CaromConvexParts parts, CaromEdge edge, double depth)
{
    CaromConvexPart chord = {carom_shape_path((CaromVec[]){edge.from, edge.to}, 2, false),
                             carom_edge_get_bounds(edge)};
    if (fabs(edge.bulge) * vec_distance(edge.from, edge.to) <= depth)
        return carom_convex_parts_overlap(parts, (CaromConvexParts){&chord, 1}, depth);
    for (size_t i = 0; i < parts.count; i++)
        if (carom_bounds_overlap(parts.at[i].bounds, chord.bounds))
            return carom_convex_parts_overlap_edge(parts, carom_edge_get_part(edge, 0, 0.5),
                                                   depth) ||
                   carom_convex_parts_overlap_edge(parts, carom_edge_get_part(edge, 0.5, 1), depth);
    return false;
}
