/* Finds the points and normals at which a body touches another solid. */
#include "touches.h"

#include "geometry/outline.h"

/* Both are shares of the smaller body's size. The engine bounces across a wider gap. */
#define MAX_GAP 1e-5
/* So much of each end of a face counts as its corner. */
#define CORNER 1e-3

typedef struct {
    double size;
    CaromTouchFound found;
    void *data;
} Probe;

/* The outline of a body, or one edge of a wall. */
typedef struct {
    CaromVec points[CAROM_MAX_BODY_POINTS + 1];
    uint32_t edge_count;
    double winding; /* 1 if counter-clockwise, -1 if clockwise, and 0 for a wall. */
    double sign;    /* -1 for the pair's `body`, whose outward normals push the other way. */
} Outline;

static void read_outline(const CaromShape *shape, double sign, Outline *outline)
{
    uint32_t count = carom_shape_get_edge_count(shape);
    for (uint32_t i = 0; i < count; i++)
        outline->points[i] = carom_shape_get_vertex(shape, i);
    outline->points[count] = carom_shape_get_vertex(shape, shape->closed ? 0 : count);
    outline->edge_count = count;
    outline->sign = sign;
    outline->winding = shape->closed;
    if (shape->closed && shape->type == CAROM_SHAPE_PATH)
        outline->winding = copysign(1, core_outline_measure(shape->points, count).area);
}

/* Reports `point` if it lies `reach` from `centre`. A positive `sign` pushes towards the centre. */
static void try_point(const Probe *probe, CaromVec point, CaromVec centre, double reach,
                      double sign)
{
    double distance = vec_distance(centre, point);
    if (distance > 0 && distance - reach <= MAX_GAP * probe->size)
        probe->found(point, vec_scale(vec_sub(centre, point), sign / distance), probe->data);
}

static void touch_disc(const Probe *probe, const Outline *outline, const CaromShape *disc)
{
    CaromVec centre = disc->pose.position;
    for (uint32_t i = 0; i < outline->edge_count; i++)
        try_point(probe, vec_nearest_on_segment(centre, outline->points[i], outline->points[i + 1]),
                  centre, disc->radius, outline->sign);
}

/* For a corner, or a disc of that `radius`, inside the ring. */
static void touch_ring(const Probe *probe, CaromVec point, double radius, const CaromShape *ring)
{
    CaromVec inwards = vec_sub(ring->pose.position, point);
    double distance = vec_length(inwards);
    if (distance > 0 && ring->radius - distance - radius <= MAX_GAP * probe->size)
        probe->found(point, vec_scale(inwards, 1 / distance), probe->data);
}

/* The ends of each edge of `other`, cut to the length of a face, that lie on that face. */
static void touch_face(const Probe *probe, const Outline *owner, CaromEdge face,
                       const Outline *other)
{
    double length = vec_distance(face.from, face.to), gap = MAX_GAP * probe->size;
    double low = CORNER * probe->size, high = length - low;
    if (high <= low)
        return;
    CaromVec along = vec_scale(vec_sub(face.to, face.from), 1 / length), left = vec_perp(along);
    for (uint32_t i = 0; i < other->edge_count; i++) {
        CaromVec from = vec_sub(other->points[i], face.from);
        CaromVec to = vec_sub(other->points[i + 1], face.from);
        double x[] = {vec_dot(from, along), vec_dot(to, along)};
        if ((x[0] < low && x[1] < low) || (x[0] > high && x[1] > high))
            continue;
        double y[] = {vec_dot(from, left), vec_dot(to, left)};
        /* A wall has two sides, and the body is on that of the edge. An edge that lies flat tells
         * neither, but is found as a face of the body. */
        double side = owner->winding != 0 ? -owner->winding : copysign(1, y[0] + y[1]);
        if (owner->winding == 0 && fabs(y[0] + y[1]) <= low)
            continue;
        for (int end = 0; end < 2; end++) {
            double cut = fmin(fmax(x[end], low), high);
            double height =
                cut == x[end] ? y[end] : y[0] + (y[1] - y[0]) * (cut - x[0]) / (x[1] - x[0]);
            if (side * height <= gap && side * height > -low)
                probe->found(vec_add_scaled(face.from, along, cut),
                             vec_scale(left, side * owner->sign), probe->data);
        }
    }
}

static void touch_faces(const Probe *probe, const Outline *owner, const Outline *other)
{
    for (uint32_t i = 0; i < owner->edge_count; i++)
        touch_face(probe, owner, (CaromEdge){owner->points[i], owner->points[i + 1], 0}, other);
}

static void touch_round(const Probe *probe, const CaromShape *body, const CaromShape *round,
                        bool is_ring)
{
    CaromVec centre = round->pose.position;
    bool is_disc = body->type == CAROM_SHAPE_DISC;
    CaromVec on_body = is_disc ? body->pose.position : carom_shape_get_vertex(body, 0);
    bool is_inside = is_ring &&
                     vec_distance(on_body, centre) < round->radius + CORNER * probe->size &&
                     carom_shape_get_distance(body, centre) < round->radius - CORNER * probe->size;
    if (is_inside && is_disc) {
        touch_ring(probe, on_body, body->radius, round);
    } else if (is_inside) {
        for (uint32_t i = 0; i < carom_shape_get_vertex_count(body); i++)
            touch_ring(probe, carom_shape_get_vertex(body, i), 0, round);
    } else if (is_disc) {
        try_point(probe, on_body, centre, body->radius + round->radius, -1);
    } else {
        Outline outline;
        read_outline(body, -1, &outline);
        touch_disc(probe, &outline, round);
    }
}

static void touch_face_at(const Probe *probe, const Outline *owner, CaromEdge face, CaromVec point)
{
    Outline dot;
    dot.points[0] = dot.points[1] = point;
    dot.edge_count = 1;
    touch_face(probe, owner, face, &dot);
}

static void touch_arc(const Probe *probe, const CaromShape *body, CaromEdge arc)
{
    CaromVec centre = body->pose.position;
    if (body->type == CAROM_SHAPE_DISC) {
        try_point(probe, arc.from, centre, body->radius, 1);
        try_point(probe, arc.to, centre, body->radius, 1);
        try_point(probe, carom_edge_get_nearest(arc, centre), centre, body->radius, 1);
        return;
    }
    Outline own;
    read_outline(body, -1, &own);
    for (uint32_t i = 0; i < own.edge_count; i++) {
        CaromEdge face = {own.points[i], own.points[i + 1], 0};
        CaromVec inwards = vec_scale(vec_perp(vec_sub(face.to, face.from)), own.winding);
        touch_face_at(probe, &own, face, arc.from);
        touch_face_at(probe, &own, face, arc.to);
        touch_face_at(probe, &own, face, carom_edge_get_extreme(arc, inwards));
        double share = carom_edge_locate(arc, face.from);
        if (share == 0 || share == 1 ||
            vec_distance(face.from, carom_edge_get_point(arc, share)) > MAX_GAP * probe->size)
            continue;
        CaromVec normal = vec_perp(carom_edge_get_direction(arc, share));
        double side = copysign(1, vec_dot(normal, vec_sub(centre, face.from)));
        probe->found(face.from, vec_scale(normal, side), probe->data);
    }
}

void carom_neighbours_find_touches(const CaromNeighbours *pair, CaromTouchFound found, void *data)
{
    CaromShape body = carom_object_get_shape(pair->body);
    CaromShape other = carom_object_get_shape(pair->other);
    bool is_wall = carom_object_is_wall(pair->other);
    Probe probe = {carom_shape_get_half_thickness(&body), found, data};
    if (!is_wall)
        probe.size = fmin(probe.size, carom_shape_get_half_thickness(&other));
    if (other.type == CAROM_SHAPE_DISC) {
        touch_round(&probe, &body, &other, is_wall);
        return;
    }
    Outline own, theirs;
    if (is_wall) {
        CaromEdge edge = carom_shape_get_edge(&other, pair->edge);
        if (edge.bulge != 0) {
            touch_arc(&probe, &body, edge);
            return;
        }
        CaromShape segment = carom_shape_path((CaromVec[]){edge.from, edge.to}, 2, false);
        read_outline(&segment, 1, &theirs);
    } else {
        read_outline(&other, 1, &theirs);
    }
    if (body.type == CAROM_SHAPE_DISC) {
        touch_disc(&probe, &theirs, &body);
        return;
    }
    read_outline(&body, -1, &own);
    touch_faces(&probe, &own, &theirs);
    touch_faces(&probe, &theirs, &own);
}
