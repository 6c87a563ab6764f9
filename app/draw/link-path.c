/* Works out the sag of a rope and the coil of a spring. */
#include "link-path.h"

#define ROPE_SEGMENTS 24
#define SAG_BISECTIONS 20
/* The solver leaves a taut rope a little short of its length, which must not show as a sag. */
#define TAUT_SHARE 0.9995
#define COIL_TURNS 10
#define POINTS_PER_TURN 12
/* Each straight end, as a share of the spring's length. */
#define LEAD_SHARE 0.12
/* The coil is seen a little from one end, so that its turns show as loops. */
#define COIL_TILT 0.14

_Static_assert((COIL_TURNS * POINTS_PER_TURN) + 5 <= CAROM_MAX_LINK_POINTS, "the coil must fit");

static void append(CaromLinkPath *path, CaromVec point, double height)
{
    path->points[path->count] = point;
    path->heights[path->count++] = height;
}

void carom_link_path_set_straight(CaromLinkPath *path, CaromVec from, CaromVec to)
{
    path->count = 0;
    append(path, from, 0);
    append(path, to, 0);
}

/* `sag` is how far the middle lies from the chord's. Returns the length. */
static double set_parabola(CaromLinkPath *path, CaromVec from, CaromVec to, CaromVec sag)
{
    double length = 0;
    path->count = 0;
    append(path, from, 0);
    for (int i = 1; i <= ROPE_SEGMENTS; i++) {
        double t = (double)i / ROPE_SEGMENTS;
        CaromVec on_chord = vec_add(vec_scale(from, 1 - t), vec_scale(to, t));
        append(path, vec_add_scaled(on_chord, sag, 4 * t * (1 - t)), 0);
        length += vec_distance(path->points[i - 1], path->points[i]);
    }
    return length;
}

static CaromVec get_direction(CaromVec vector, CaromVec fallback)
{
    double length = vec_length(vector);
    return length > 0 ? vec_scale(vector, 1 / length) : fallback;
}

void carom_link_path_set_rope(CaromLinkPath *path, CaromVec from, CaromVec to, double length,
                              CaromVec gravity)
{
    if (vec_distance(from, to) >= TAUT_SHARE * length) {
        carom_link_path_set_straight(path, from, to);
        return;
    }
    CaromVec down = get_direction(gravity, get_direction(vec_perp(vec_sub(from, to)), vec(0, -1)));
    double low = 0, high = length / 2;
    for (int i = 0; i < SAG_BISECTIONS; i++) {
        double sag = (low + high) / 2;
        if (set_parabola(path, from, to, vec_scale(down, sag)) < length)
            low = sag;
        else
            high = sag;
    }
}

void carom_link_path_set_spring(CaromLinkPath *path, CaromVec from, CaromVec to, double diameter)
{
    const int steps = COIL_TURNS * POINTS_PER_TURN;
    CaromVec span = vec_sub(to, from), along = get_direction(span, vec(1, 0));
    path->count = 0;
    append(path, from, 0);
    append(path, vec_add_scaled(from, span, LEAD_SHARE), 0);
    for (int i = 0; i <= steps; i++) {
        double phase = 2 * CAROM_PI * i / POINTS_PER_TURN;
        double side = diameter / 2 * sin(phase), height = diameter / 2 * cos(phase);
        CaromVec axis = vec_add_scaled(from, span, LEAD_SHARE + (1 - 2 * LEAD_SHARE) * i / steps);
        axis = vec_add_scaled(axis, along, COIL_TILT * (diameter - 2 * height));
        append(path, vec_add_scaled(axis, vec_perp(along), side), height);
    }
    append(path, vec_add_scaled(to, span, -LEAD_SHARE), 0);
    append(path, to, 0);
}

void carom_link_path_flatten_spring(CaromLinkPath *path)
{
    size_t count = path->count;
    path->count = 2;
    /* A turn and a half apart, the coil's outermost points lie on opposite sides. */
    for (size_t i = 2 + POINTS_PER_TURN / 4; i < count - 2; i += 3 * POINTS_PER_TURN / 2)
        append(path, path->points[i], 0);
    for (size_t i = count - 2; i < count; i++)
        append(path, path->points[i], 0);
}

double carom_spring_suggest_diameter(double rest_length, double body_area)
{
    double body_size = sqrt(body_area);
    return fmax(0.25 * body_size, fmin(0.16 * rest_length, 0.6 * body_size));
}
