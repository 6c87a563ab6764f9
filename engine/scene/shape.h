/* The geometry of an object at one pose: what drawing, picking, snapping and exports work with.
 * Every point that a function takes or gives is in world coordinates. */
#ifndef CAROM_SCENE_SHAPE_H
#define CAROM_SCENE_SHAPE_H

#include "edge.h"

typedef enum {
    CAROM_SHAPE_NONE,
    CAROM_SHAPE_DISC,
    CAROM_SHAPE_RECTANGLE,
    CAROM_SHAPE_PATH, /* Segments and arcs, open or closed. */
} CaromShapeType;

typedef struct {
    CaromVec position;
    double angle;
} CaromPose;

/* Counter-clockwise, with the same bits everywhere. */
CaromVec carom_vec_rotate(CaromVec arm, double angle);

/* Where a point on a body is once the body has gone from one pose to another. */
CaromVec carom_pose_carry(CaromPose from, CaromPose to, CaromVec point);

/* Removes the rounding noise that a move leaves on a short decimal, and which a file would show.
 * `size` is that of the numbers that the point was worked out from. */
CaromVec carom_vec_tidy(CaromVec point, double size);

typedef struct {
    CaromShapeType type;
    bool closed; /* It has an inside: a disc, a rectangle or a polygon. */
    CaromPose pose;
    double radius;      /* Of a disc; otherwise 0. */
    CaromVec half_size; /* Of a disc or a rectangle, before it is turned; otherwise 0. */
    /* A path's points, borrowed. The pose turns them about `origin` and carries that to its
     * position, so read them with carom_shape_get_vertex. A wall's pose and origin are zero. */
    const CaromVec *points;
    uint32_t point_count;
    CaromVec origin;
    /* Borrowed, and only a wall has any. The edges past `bulge_count` are straight. */
    const double *bulges;
    uint32_t bulge_count;
} CaromShape;

static inline CaromShape carom_shape_disc(CaromPose pose, double radius)
{
    return (CaromShape){.type = CAROM_SHAPE_DISC,
                        .closed = true,
                        .pose = pose,
                        .radius = radius,
                        .half_size = {radius, radius}};
}

static inline CaromShape carom_shape_rectangle(CaromPose pose, double width, double height)
{
    return (CaromShape){.type = CAROM_SHAPE_RECTANGLE,
                        .closed = true,
                        .pose = pose,
                        .half_size = {width / 2, height / 2}};
}

static inline CaromShape carom_shape_path(const CaromVec *points, uint32_t count, bool closed)
{
    return (CaromShape){
        .type = CAROM_SHAPE_PATH, .closed = closed, .points = points, .point_count = count};
}

/* A path's points, or a rectangle's corners counter-clockwise from its lower left. */
uint32_t carom_shape_get_vertex_count(const CaromShape *shape);
CaromVec carom_shape_get_vertex(const CaromShape *shape, uint32_t index);
void carom_shape_get_vertices(const CaromShape *shape, CaromVec *vertices);

/* Edge i runs from vertex i to the next. A disc has none. */
uint32_t carom_shape_get_edge_count(const CaromShape *shape);
CaromEdge carom_shape_get_edge(const CaromShape *shape, uint32_t index);

/* Whether any edge is an arc. See flatten.h for segments in their place. */
bool carom_shape_is_curved(const CaromShape *shape);

/* Empty for no shape. */
CaromBounds carom_shape_get_bounds(const CaromShape *shape);

/* From `point` to the outline: negative inside a closed shape, and infinite for no shape. */
double carom_shape_get_distance(const CaromShape *shape, CaromVec point);

/* The largest dot product of `direction` with a point of the shape. */
double carom_shape_get_support(const CaromShape *shape, CaromVec direction);

/* Half the shorter side of the unturned shape's bounds: a disc's radius. */
double carom_shape_get_half_thickness(const CaromShape *shape);

/* From the pose's position to the furthest point. */
double carom_shape_get_outer_radius(const CaromShape *shape);

/* Of a uniform solid in either winding. An open path has no area and no inertia, and its centroid
 * is the centre of its bounds. The inertia is about the centroid, for a mass of 1; as nothing
 * curved moves, a curved path has none. */
double carom_shape_get_area(const CaromShape *shape);
CaromVec carom_shape_get_centroid(const CaromShape *shape);
double carom_shape_get_inertia(const CaromShape *shape);

#endif
