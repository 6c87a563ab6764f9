/* Solves for the position of a circle that is tangent to nearby edges and circles. */
#include "tangent.h"

#define NEWTON_ITERATIONS 8
/* As a fraction of `max_move`: a gap this small counts as touching. */
#define TOLERANCE 1e-8
/* The sine of the flattest angle that is a corner rather than a bend in a curve. */
#define CORNER_SINE 0.2
/* A corner snaps from further away than an edge does. */
#define CORNER_RANGE_FACTOR 1.75

typedef struct {
    CaromVec nearest; /* On the curve's edge. */
    CaromVec normal;  /* From there towards the point. */
    double offset;    /* How far the point is beyond the curve, along the normal. */
} Projection;

static Projection project(const CaromOffsetCurve *curve, CaromVec point)
{
    CaromVec nearest = carom_edge_get_nearest(curve->edge, point);
    CaromVec away = vec_sub(point, nearest), edge = vec_sub(curve->edge.to, curve->edge.from);
    if (curve->edge.bulge != 0)
        edge = carom_edge_get_direction(curve->edge, carom_edge_locate(curve->edge, point));
    CaromVec normal = away;
    /* Beside an edge, its own normal is exact even for a point that lies on it. */
    if (!vec_equal(nearest, curve->edge.from) && !vec_equal(nearest, curve->edge.to))
        normal = vec_scale(vec_perp(edge), copysign(1, vec_cross(edge, away)));
    double length = vec_length(normal);
    normal = length > 0 ? vec(normal.x / length, normal.y / length) : vec(0, 1);
    return (Projection){nearest, normal, vec_dot(away, normal) - curve->distance};
}

/* Negative for an overlap. */
static double get_gap(const CaromOffsetCurve *curve, CaromVec centre)
{
    double offset = project(curve, centre).offset;
    return curve->inside ? -offset : offset;
}

static CaromVec get_contact(const CaromOffsetCurve *curve, CaromVec centre, double radius)
{
    return vec_add_scaled(centre, project(curve, centre).normal, curve->inside ? radius : -radius);
}

static void add_curve(CaromTangentSearch *search, CaromOffsetCurve curve)
{
    double gap = get_gap(&curve, search->centre);
    if (fabs(gap) > CORNER_RANGE_FACTOR * search->max_move)
        return;
    if (search->count < CAROM_MAX_OFFSET_CURVES) {
        search->curves[search->count++] = curve;
        return;
    }
    CaromOffsetCurve *furthest = NULL;
    for (size_t i = 0; i < search->count; i++) {
        double other = get_gap(&search->curves[i], search->centre);
        if (other > gap) {
            gap = other;
            furthest = &search->curves[i];
        }
    }
    if (furthest)
        *furthest = curve;
}

void carom_tangent_add_obstacle(CaromTangentSearch *search, const CaromShape *shape, bool is_wall)
{
    if (shape->type == CAROM_SHAPE_DISC) {
        CaromVec centre = shape->pose.position;
        bool inside = is_wall && shape->radius > search->radius &&
                      vec_distance(centre, search->centre) < shape->radius;
        double distance = shape->radius + (inside ? -search->radius : search->radius);
        add_curve(search, (CaromOffsetCurve){{centre, centre, 0}, distance, inside});
    }
    for (uint32_t i = 0, count = carom_shape_get_edge_count(shape); i < count; i++) {
        CaromEdge edge = carom_shape_get_edge(shape, i);
        add_curve(search, (CaromOffsetCurve){edge, search->radius, false});
    }
}

/* The curve with the least gap. There must be one. */
static const CaromOffsetCurve *find_tightest(const CaromTangentSearch *search, CaromVec centre)
{
    const CaromOffsetCurve *tightest = &search->curves[0];
    for (size_t i = 1; i < search->count; i++)
        if (get_gap(&search->curves[i], centre) < get_gap(tightest, centre))
            tightest = &search->curves[i];
    return tightest;
}

static bool is_clear(const CaromTangentSearch *search, CaromVec centre)
{
    return search->radius == 0 ||
           get_gap(find_tightest(search, centre), centre) >= -TOLERANCE * search->max_move;
}

/* Newton's method on both gaps, which serves edges, rims and vertices alike. */
static bool intersect(const CaromTangentSearch *search, const CaromOffsetCurve *first,
                      const CaromOffsetCurve *second, CaromVec *centre)
{
    *centre = search->centre;
    for (int i = 0; i < NEWTON_ITERATIONS; i++) {
        Projection a = project(first, *centre), b = project(second, *centre);
        double sine = vec_cross(a.normal, b.normal);
        if (fabs(sine) < CORNER_SINE)
            return false;
        *centre = vec_add_scaled(*centre, vec_perp(b.normal), a.offset / sine);
        *centre = vec_add_scaled(*centre, vec_perp(a.normal), -b.offset / sine);
    }
    return fabs(get_gap(first, *centre)) + fabs(get_gap(second, *centre)) <
               TOLERANCE * search->max_move &&
           vec_distance(*centre, search->centre) <= CORNER_RANGE_FACTOR * search->max_move &&
           is_clear(search, *centre);
}

static bool is_nearer(const CaromTangentSearch *search, CaromVec centre, const CaromTangency *best)
{
    return best->count == 0 ||
           vec_distance(centre, search->centre) < vec_distance(best->centre, search->centre);
}

CaromTangency carom_tangent_to_two(const CaromTangentSearch *search)
{
    CaromTangency best = {0};
    for (size_t i = 0; i < search->count; i++) {
        for (size_t j = 0; j < i; j++) {
            const CaromOffsetCurve *a = &search->curves[i], *b = &search->curves[j];
            CaromVec centre;
            if (intersect(search, a, b, &centre) && is_nearer(search, centre, &best))
                best = (CaromTangency){centre,
                                       {get_contact(a, centre, search->radius),
                                        get_contact(b, centre, search->radius)},
                                       2};
        }
    }
    return best;
}

CaromTangency carom_tangent_to_one(const CaromTangentSearch *search, CaromVec target)
{
    if (search->count == 0)
        return (CaromTangency){0};
    const CaromOffsetCurve *curve = find_tightest(search, search->centre);
    if (fabs(get_gap(curve, search->centre)) > search->max_move)
        return (CaromTangency){0};

    /* In a curve, landing on one segment can press into the next. */
    for (int i = 0; i < NEWTON_ITERATIONS; i++) {
        Projection projection = project(curve, target);
        target = vec_add_scaled(projection.nearest, projection.normal, curve->distance);
        if (is_clear(search, target))
            return (CaromTangency){target, {get_contact(curve, target, search->radius)}, 1};
        curve = find_tightest(search, target);
    }
    return (CaromTangency){0};
}

CaromTangency carom_tangent_on_line(const CaromTangentSearch *search, CaromVec from,
                                    CaromVec direction)
{
    double length = 2 * (vec_distance(from, search->centre) + search->max_move);
    CaromOffsetCurve line = {.edge = {from, vec_add_scaled(from, direction, length), 0}};
    CaromTangency best = {0};
    for (size_t i = 0; i < search->count; i++) {
        const CaromOffsetCurve *curve = &search->curves[i];
        CaromVec centre;
        if (intersect(search, curve, &line, &centre) && is_nearer(search, centre, &best))
            best = (CaromTangency){centre, {get_contact(curve, centre, search->radius)}, 1};
    }
    return best;
}

bool carom_tangent_find_radius(const CaromTangentSearch *search, double *radius, CaromVec *point)
{
    if (search->count == 0)
        return false;
    const CaromOffsetCurve *curve = find_tightest(search, search->centre);
    double gap = get_gap(curve, search->centre);
    *radius = search->radius + gap;
    *point = get_contact(curve, search->centre, *radius);
    return fabs(gap) <= search->max_move && *radius > search->max_move / 2;
}
