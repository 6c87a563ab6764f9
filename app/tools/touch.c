#include "touch.h"

#define NEWTON_ROUNDS 8
/* As a share of the reach: a gap this small is a touch. */
#define EXACT 1e-8
/* The sine of the flattest angle that is a corner rather than a bend in a curve. */
#define CORNER_SINE 0.2
/* A corner draws the circle from further than an edge does. */
#define CORNER_REACH 1.75

typedef struct {
    CaromVec nearest; /* On the track's segment. */
    CaromVec normal;  /* From there towards the point. */
    double offset;    /* How far the point is beyond the track, along the normal. */
} Approach;

static Approach approach(const CaromTrack *track, CaromVec point)
{
    CaromVec nearest = vec_nearest_on_segment(point, track->from, track->to);
    CaromVec away = vec_sub(point, nearest), edge = vec_sub(track->to, track->from);
    CaromVec normal = away;
    /* Beside an edge, its own normal is exact even for a point that lies on it. */
    if (!vec_equal(nearest, track->from) && !vec_equal(nearest, track->to))
        normal = vec_scale(vec_perp(edge), copysign(1, vec_cross(edge, away)));
    double length = vec_length(normal);
    normal = length > 0 ? vec(normal.x / length, normal.y / length) : vec(0, 1);
    return (Approach){nearest, normal, vec_dot(away, normal) - track->clearance};
}

/* Negative for an overlap. */
static double get_gap(const CaromTrack *track, CaromVec centre)
{
    double offset = approach(track, centre).offset;
    return track->inside ? -offset : offset;
}

static CaromVec get_contact(const CaromTrack *track, CaromVec centre, double radius)
{
    return vec_add_scaled(centre, approach(track, centre).normal, track->inside ? radius : -radius);
}

static void add_track(CaromTouch *touch, CaromTrack track)
{
    double gap = get_gap(&track, touch->centre);
    if (fabs(gap) > CORNER_REACH * touch->reach)
        return;
    if (touch->count < CAROM_MAX_TRACKS) {
        touch->tracks[touch->count++] = track;
        return;
    }
    CaromTrack *furthest = NULL;
    for (size_t i = 0; i < touch->count; i++) {
        double other = get_gap(&touch->tracks[i], touch->centre);
        if (other > gap) {
            gap = other;
            furthest = &touch->tracks[i];
        }
    }
    if (furthest)
        *furthest = track;
}

static void add_edges(CaromTouch *touch, const CaromVec *points, size_t count, bool closed)
{
    for (size_t i = closed ? 0 : 1; i < count; i++)
        add_track(touch,
                  (CaromTrack){points[(i + count - 1) % count], points[i], touch->radius, false});
}

void carom_touch_add_obstacle(CaromTouch *touch, const CaromObject *obstacle)
{
    if (carom_kind_is_outline(obstacle->kind)) {
        add_edges(touch, obstacle->points, obstacle->point_count, obstacle->kind == CAROM_POLYGON);
    } else if (carom_object_has_radius(obstacle)) {
        CaromVec centre = obstacle->motion.position;
        bool inside = obstacle->kind == CAROM_FIXED_CIRCLE && obstacle->radius > touch->radius &&
                      vec_distance(centre, touch->centre) < obstacle->radius;
        double clearance = obstacle->radius + (inside ? -touch->radius : touch->radius);
        add_track(touch, (CaromTrack){centre, centre, clearance, inside});
    } else {
        add_edges(touch, carom_bounds_corners(carom_object_get_bounds(obstacle)).at, 4, true);
    }
}

/* The track with the least gap. There must be one. */
static const CaromTrack *find_tightest(const CaromTouch *touch, CaromVec centre)
{
    const CaromTrack *tightest = &touch->tracks[0];
    for (size_t i = 1; i < touch->count; i++)
        if (get_gap(&touch->tracks[i], centre) < get_gap(tightest, centre))
            tightest = &touch->tracks[i];
    return tightest;
}

static bool is_clear(const CaromTouch *touch, CaromVec centre)
{
    return touch->radius == 0 ||
           get_gap(find_tightest(touch, centre), centre) >= -EXACT * touch->reach;
}

/* Newton's method on both gaps, which serves edges, rims and vertices alike. */
static bool intersect(const CaromTouch *touch, const CaromTrack *first, const CaromTrack *second,
                      CaromVec *centre)
{
    *centre = touch->centre;
    for (int i = 0; i < NEWTON_ROUNDS; i++) {
        Approach a = approach(first, *centre), b = approach(second, *centre);
        double sine = vec_cross(a.normal, b.normal);
        if (fabs(sine) < CORNER_SINE)
            return false;
        *centre = vec_add_scaled(*centre, vec_perp(b.normal), a.offset / sine);
        *centre = vec_add_scaled(*centre, vec_perp(a.normal), -b.offset / sine);
    }
    return fabs(get_gap(first, *centre)) + fabs(get_gap(second, *centre)) < EXACT * touch->reach &&
           vec_distance(*centre, touch->centre) <= CORNER_REACH * touch->reach &&
           is_clear(touch, *centre);
}

static bool is_nearer(const CaromTouch *touch, CaromVec centre, const CaromRest *best)
{
    return best->count == 0 ||
           vec_distance(centre, touch->centre) < vec_distance(best->centre, touch->centre);
}

CaromRest carom_touch_two(const CaromTouch *touch)
{
    CaromRest best = {0};
    for (size_t i = 0; i < touch->count; i++) {
        for (size_t j = 0; j < i; j++) {
            const CaromTrack *a = &touch->tracks[i], *b = &touch->tracks[j];
            CaromVec centre;
            if (intersect(touch, a, b, &centre) && is_nearer(touch, centre, &best))
                best = (CaromRest){
                    centre,
                    {get_contact(a, centre, touch->radius), get_contact(b, centre, touch->radius)},
                    2};
        }
    }
    return best;
}

CaromRest carom_touch_one(const CaromTouch *touch, CaromVec wish)
{
    if (touch->count == 0)
        return (CaromRest){0};
    const CaromTrack *track = find_tightest(touch, touch->centre);
    if (fabs(get_gap(track, touch->centre)) > touch->reach)
        return (CaromRest){0};

    /* In a curve, landing on one segment can press into the next. */
    for (int i = 0; i < NEWTON_ROUNDS; i++) {
        Approach way = approach(track, wish);
        wish = vec_add_scaled(way.nearest, way.normal, track->clearance);
        if (is_clear(touch, wish))
            return (CaromRest){wish, {get_contact(track, wish, touch->radius)}, 1};
        track = find_tightest(touch, wish);
    }
    return (CaromRest){0};
}

CaromRest carom_touch_along(const CaromTouch *touch, CaromVec from, CaromVec direction)
{
    double length = 2 * (vec_distance(from, touch->centre) + touch->reach);
    CaromTrack line = {.from = from, .to = vec_add_scaled(from, direction, length)};
    CaromRest best = {0};
    for (size_t i = 0; i < touch->count; i++) {
        const CaromTrack *track = &touch->tracks[i];
        CaromVec centre;
        if (intersect(touch, track, &line, &centre) && is_nearer(touch, centre, &best))
            best = (CaromRest){centre, {get_contact(track, centre, touch->radius)}, 1};
    }
    return best;
}

bool carom_touch_by_growing(const CaromTouch *touch, double *radius, CaromVec *point)
{
    if (touch->count == 0)
        return false;
    const CaromTrack *track = find_tightest(touch, touch->centre);
    double gap = get_gap(track, touch->centre);
    *radius = touch->radius + gap;
    *point = get_contact(track, touch->centre, *radius);
    return fabs(gap) <= touch->reach && *radius > touch->reach / 2;
}
