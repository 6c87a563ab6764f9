/* Cuts the arcs of shapes, objects and scenes into equal segments. */
#include "flatten.h"

#include <stdlib.h>

/* To about a ten-millionth of the arc's length, which keeps files short. */
static CaromVec round_point(CaromVec point, double length)
{
    double scale = 1;
    while (scale * length < 1e7 && scale < 1e100)
        scale *= 10;
    return vec(round(point.x * scale) / scale + 0.0, round(point.y * scale) / scale + 0.0);
}

size_t carom_shape_flatten(const CaromShape *shape, double tolerance, CaromVec *points)
{
    uint32_t vertex_count = carom_shape_get_vertex_count(shape);
    if (!carom_shape_is_curved(shape)) {
        if (points)
            carom_shape_get_vertices(shape, points);
        return vertex_count;
    }
    size_t count = 0;
    for (uint32_t i = 0; i < carom_shape_get_edge_count(shape); i++) {
        CaromEdge edge = carom_shape_get_edge(shape, i);
        uint32_t steps = carom_edge_count_segments(edge, tolerance);
        for (uint32_t step = 0; points && step < steps; step++) {
            CaromVec point = carom_edge_get_point(edge, (double)step / steps);
            points[count + step] =
                step > 0 ? round_point(point, carom_edge_get_length(edge)) : point;
        }
        count += steps;
    }
    if (points && !shape->closed)
        points[count] = carom_shape_get_vertex(shape, vertex_count - 1);
    return count + !shape->closed;
}

const CaromObject *carom_object_flatten(const CaromObject *object, double tolerance)
{
    if (!carom_object_is_curved(object))
        return carom_object_ref(object);
    CaromShape shape = carom_object_get_shape(object);
    size_t count = carom_shape_flatten(&shape, tolerance, NULL);
    CaromVec *points = count < UINT32_MAX ? calloc(count + 1, sizeof *points) : NULL;
    if (!points)
        return NULL;
    CaromObject draft = *object;
    draft.points = points;
    draft.point_count = (uint32_t)carom_shape_flatten(&shape, tolerance, points);
    draft.bulge_count = 0;
    const CaromObject *flat = carom_object_new(&draft);
    free(points);
    return flat;
}

const CaromScene *carom_scene_flatten(const CaromScene *scene, double tolerance)
{
    const CaromScene *result = carom_scene_ref(scene);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        if (!carom_object_is_curved(object))
            continue;
        CaromScene *copy = carom_scene_make_writable(result);
        result = copy ? copy : result;
        const CaromObject *flat = carom_object_flatten(object, tolerance);
        bool is_stored = copy && flat && carom_scene_put(copy, flat);
        carom_object_unref(flat);
        if (!is_stored) {
            carom_scene_unref(result);
            return NULL;
        }
    }
    return result;
}
