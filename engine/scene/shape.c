/* Measures discs, rectangles and paths. */
#include "shape.h"

#include "geometry/rotation.h"

/* Tidy numbers have nine decimals at most, and noise is a few last bits of a scene's coordinates.
 */
#define TIDY_SCALE 1e9
#define NOISE 1e-14
#define FLAT_BULGE 1e-3

CaromVec carom_vec_rotate(CaromVec arm, double angle)
{
    return angle == 0 ? arm : core_rotate(core_rotation(angle), arm);
}

CaromVec carom_pose_carry(CaromPose from, CaromPose to, CaromVec point)
{
    if (from.angle == to.angle && vec_equal(from.position, to.position))
        return point;
    return vec_add(to.position,
                   carom_vec_rotate(vec_sub(point, from.position), to.angle - from.angle));
}

static double tidy(double value, double noise)
{
    double decimal = round(value * TIDY_SCALE) / TIDY_SCALE + 0.0;
    return fabs(decimal - value) <= noise ? decimal : value;
}

CaromVec carom_vec_tidy(CaromVec point, double size)
{
    double noise = NOISE * (size + vec_length(point));
    return vec(tidy(point.x, noise), tidy(point.y, noise));
}

uint32_t carom_shape_get_vertex_count(const CaromShape *shape)
{
    return shape->type == CAROM_SHAPE_RECTANGLE ? 4 : shape->point_count;
}

static CoreRotation get_rotation(const CaromShape *shape)
{
    return shape->pose.angle == 0 ? CORE_NO_ROTATION : core_rotation(shape->pose.angle);
}

/* Loops pass the shape's rotation in, as it costs more than all the rest. */
static inline CaromVec place_vertex(const CaromShape *shape, CoreRotation rotation, uint32_t index)
{
    CaromPose pose = shape->pose;
    CaromVec arm;
    if (shape->type == CAROM_SHAPE_RECTANGLE)
        arm = carom_bounds_corners(carom_bounds_around(vec(0, 0), shape->half_size)).at[index];
    else if (pose.angle == 0 && vec_equal(pose.position, shape->origin))
        return shape->points[index]; /* A path that has not moved keeps its points to the bit. */
    else
        arm = vec_sub(shape->points[index], shape->origin);
    return vec_add(pose.position, pose.angle == 0 ? arm : core_rotate(rotation, arm));
}

CaromVec carom_shape_get_vertex(const CaromShape *shape, uint32_t index)
{
    return place_vertex(shape, get_rotation(shape), index);
}

void carom_shape_get_vertices(const CaromShape *shape, CaromVec *vertices)
{
    CoreRotation rotation = get_rotation(shape);
    for (uint32_t i = 0, count = carom_shape_get_vertex_count(shape); i < count; i++)
        vertices[i] = place_vertex(shape, rotation, i);
}

uint32_t carom_shape_get_edge_count(const CaromShape *shape)
{
    uint32_t count = carom_shape_get_vertex_count(shape);
    return shape->closed || count == 0 ? count : count - 1;
}

CaromEdge carom_shape_get_edge(const CaromShape *shape, uint32_t index)
{
    uint32_t next = index + 1 < carom_shape_get_vertex_count(shape) ? index + 1 : 0;
    CaromEdge edge = {carom_shape_get_vertex(shape, index), carom_shape_get_vertex(shape, next), 0};
    if (index < shape->bulge_count && !vec_equal(edge.from, edge.to))
        edge.bulge = shape->bulges[index];
    return edge;
}

/* The edges that may be arcs. */
static uint32_t count_bulges(const CaromShape *shape)
{
    uint32_t edges = carom_shape_get_edge_count(shape);
    return shape->bulge_count < edges ? shape->bulge_count : edges;
}

bool carom_shape_is_curved(const CaromShape *shape)
{
    for (uint32_t i = 0, count = count_bulges(shape); i < count; i++)
        if (carom_shape_get_edge(shape, i).bulge != 0)
            return true;
    return false;
}

CaromBounds carom_shape_get_bounds(const CaromShape *shape)
{
    if (shape->type == CAROM_SHAPE_DISC ||
        (shape->type == CAROM_SHAPE_RECTANGLE && shape->pose.angle == 0))
        return carom_bounds_around(shape->pose.position, shape->half_size);
    CaromBounds bounds = carom_bounds_empty();
    CoreRotation rotation = get_rotation(shape);
    for (uint32_t i = 0, count = carom_shape_get_vertex_count(shape); i < count; i++)
        bounds = carom_bounds_include(bounds, place_vertex(shape, rotation, i));
    for (uint32_t i = 0, count = count_bulges(shape); i < count; i++)
        bounds = carom_bounds_union(bounds, carom_edge_get_bounds(carom_shape_get_edge(shape, i)));
    return bounds;
}

/* Whether the point lies between an arc and its chord. One on the chord counts as to its right, or
 * above a level one, as in the count of crossings. */
static bool is_under_arc(CaromEdge arc, CaromVec point)
{
    CaromVec chord = vec_sub(arc.to, arc.from);
    double left = vec_cross(chord, vec_sub(point, arc.from));
    bool is_left = left > 0 || (left == 0 && chord.y == 0 && chord.x > 0);
    double power = vec_dot(vec_sub(point, arc.from), vec_sub(point, arc.to));
    return is_left == (arc.bulge < 0) && 2 * power < left * (1 / arc.bulge - arc.bulge);
}

static double get_path_distance(const CaromShape *shape, CaromVec point)
{
    uint32_t count = shape->point_count;
    if (count == 0)
        return INFINITY;
    bool inside = false;
    double nearest = INFINITY;
    CaromVec from = carom_shape_get_vertex(shape, shape->closed ? count - 1 : 0);
    for (uint32_t i = 0; i < count; i++) {
        CaromVec to = carom_shape_get_vertex(shape, i);
        uint32_t before = i > 0 ? i - 1 : count - 1;
        CaromEdge edge = {from, to, before < shape->bulge_count ? shape->bulges[before] : 0};
        CaromVec offset = vec_sub(point, carom_edge_get_nearest(edge, point));
        inside ^= edge.bulge != 0 && is_under_arc(edge, point);
        nearest = fmin(nearest, vec_dot(offset, offset));
        bool is_left = vec_cross(vec_sub(to, from), vec_sub(point, from)) > 0;
        if ((from.y > point.y) != (to.y > point.y) && is_left == (to.y > from.y))
            inside = !inside;
        from = to;
    }
    return shape->closed && inside ? -sqrt(nearest) : sqrt(nearest);
}

double carom_shape_get_distance(const CaromShape *shape, CaromVec point)
{
    CaromVec offset = vec_sub(point, shape->pose.position);
    if (shape->type == CAROM_SHAPE_DISC)
        return vec_length(offset) - shape->radius;
    if (shape->type != CAROM_SHAPE_RECTANGLE)
        return get_path_distance(shape, point);
    offset = carom_vec_rotate(offset, -shape->pose.angle);
    CaromVec beyond = vec_sub(vec(fabs(offset.x), fabs(offset.y)), shape->half_size);
    return vec_length(vec(fmax(beyond.x, 0), fmax(beyond.y, 0))) +
           fmin(fmax(beyond.x, beyond.y), 0);
}

double carom_shape_get_support(const CaromShape *shape, CaromVec direction)
{
    if (shape->type == CAROM_SHAPE_DISC)
        return vec_dot(direction, shape->pose.position) + shape->radius * vec_length(direction);
    double furthest = -INFINITY;
    for (uint32_t i = 0, count = carom_shape_get_vertex_count(shape); i < count; i++)
        furthest = fmax(furthest, vec_dot(direction, carom_shape_get_vertex(shape, i)));
    for (uint32_t i = 0, count = count_bulges(shape); i < count; i++) {
        CaromVec extreme = carom_edge_get_extreme(carom_shape_get_edge(shape, i), direction);
        furthest = fmax(furthest, vec_dot(direction, extreme));
    }
    return furthest;
}

double carom_shape_get_half_thickness(const CaromShape *shape)
{
    if (shape->point_count == 0)
        return fmin(shape->half_size.x, shape->half_size.y);
    CaromShape unturned = *shape;
    unturned.pose = (CaromPose){shape->origin, 0};
    CaromVec size = carom_bounds_size(carom_shape_get_bounds(&unturned));
    return fmin(size.x, size.y) / 2;
}

double carom_shape_get_outer_radius(const CaromShape *shape)
{
    if (shape->type == CAROM_SHAPE_DISC)
        return shape->radius;
    double furthest = vec_length(shape->half_size);
    for (uint32_t i = 0; i < shape->point_count; i++)
        furthest = fmax(furthest, vec_distance(shape->points[i], shape->origin));
    for (uint32_t i = 0, count = count_bulges(shape); i < count; i++) {
        CaromEdge edge = carom_shape_get_edge(shape, i);
        if (edge.bulge == 0)
            continue;
        CaromVec outwards = vec_sub(carom_edge_get_centre(edge), shape->origin);
        furthest =
            fmax(furthest, vec_distance(carom_edge_get_extreme(edge, outwards), shape->origin));
    }
    return furthest;
}

typedef struct {
    double area, inertia;
    CaromVec centroid;
} MassData;

/* Of the region between an arc and its chord, with the sign of the bulge. */
static MassData measure_cap(CaromEdge arc)
{
    CaromVec chord = vec_sub(arc.to, arc.from);
    double square = vec_dot(chord, chord), bulge = arc.bulge;
    /* The depth is the centroid's, in chords. A flat arc is a parabola, whose terms do not cancel.
     */
    double area = square * bulge / 3, depth = bulge / 5;
    if (fabs(bulge) > FLAT_BULGE) {
        double turn = carom_edge_get_turn(arc), curvature = carom_edge_get_curvature(arc);
        area = (turn - core_rotation(turn).sin) / (2 * curvature * curvature);
        depth = square / (12 * area) - (1 / bulge - bulge) / 4;
    }
    CaromVec middle = vec_add_scaled(arc.from, chord, 0.5);
    return (MassData){.area = area, .centroid = vec_add_scaled(middle, vec_perp(chord), -depth)};
}

/* Sums a fan of triangles from the first vertex, so that a far-away polygon loses no digits. */
static MassData measure_path(const CaromShape *shape)
{
    double area = 0, second_moment = 0;
    CaromVec first_moment = vec(0, 0);
    CaromVec apex = shape->point_count > 0 ? carom_shape_get_vertex(shape, 0) : vec(0, 0);
    for (uint32_t i = 1; shape->closed && i + 1 < shape->point_count; i++) {
        CaromEdge edge = carom_shape_get_edge(shape, i);
        CaromVec a = vec_sub(edge.from, apex), b = vec_sub(edge.to, apex);
        double triangle = vec_cross(a, b) / 2;
        area += triangle;
        first_moment = vec_add_scaled(first_moment, vec_add(a, b), triangle / 3);
        second_moment += triangle * (vec_dot(a, a) + vec_dot(a, b) + vec_dot(b, b)) / 6;
    }
    for (uint32_t i = 0, count = shape->closed ? count_bulges(shape) : 0; i < count; i++) {
        MassData cap = measure_cap(carom_shape_get_edge(shape, i));
        area += cap.area;
        first_moment = vec_add_scaled(first_moment, vec_sub(cap.centroid, apex), cap.area);
    }
    if (area == 0)
        return (MassData){.centroid = carom_bounds_centre(carom_shape_get_bounds(shape))};
    CaromVec arm = vec(first_moment.x / area, first_moment.y / area);
    double inertia = carom_shape_is_curved(shape) ? 0 : second_moment / area - vec_dot(arm, arm);
    return (MassData){fabs(area), inertia, vec_add(apex, arm)};
}

double carom_shape_get_area(const CaromShape *shape)
{
    if (shape->type == CAROM_SHAPE_PATH)
        return measure_path(shape).area;
    return shape->type == CAROM_SHAPE_DISC ? CAROM_PI * shape->radius * shape->radius
                                           : 4 * shape->half_size.x * shape->half_size.y;
}

CaromVec carom_shape_get_centroid(const CaromShape *shape)
{
    return shape->type == CAROM_SHAPE_PATH ? measure_path(shape).centroid : shape->pose.position;
}

double carom_shape_get_inertia(const CaromShape *shape)
{
    if (shape->type == CAROM_SHAPE_PATH)
        return measure_path(shape).inertia;
    return shape->type == CAROM_SHAPE_DISC ? shape->radius * shape->radius / 2
                                           : vec_dot(shape->half_size, shape->half_size) / 3;
}
