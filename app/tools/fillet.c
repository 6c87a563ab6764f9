/* Finds by Newton's method where two edges cross once both are moved sideways, which is the centre
 * of a fillet. Not moved, and made longer, they cross at the corner that a fillet has replaced. */
#include "fillet.h"

/* The sine of the least turn that is a corner, and of the least angle that a cusp leaves open. */
#define LEAST_SINE 0.01
/* Shares of an edge: a step that has converged, and a remainder that is dropped. */
#define CONVERGED 1e-12
#define USED_UP 1e-6

enum { NEWTON_STEPS = 24, HALVINGS = 48 };

CaromVec carom_fillet_get_inset(CaromEdge in, CaromEdge out)
{
    CaromVec from = carom_edge_get_direction(in, 1), to = carom_edge_get_direction(out, 0);
    if (fabs(vec_cross(from, to)) < LEAST_SINE)
        return vec(0, 0);
    CaromVec inwards = vec_sub(to, from);
    return vec_scale(inwards, (2 / vec_length(vec_add(from, to)) - 1) / vec_length(inwards));
}

/* Writes the shares at which the edges cross when they are moved `left`. */
static bool find_crossing(const CaromEdge edges[2], double left, double shares[2])
{
    shares[0] = 1;
    shares[1] = 0;
    for (int step = 0; step < NEWTON_STEPS; step++) {
        CaromVec points[2], rates[2];
        for (int i = 0; i < 2; i++) {
            CaromVec along = carom_edge_get_direction(edges[i], shares[i]);
            double stretch = 1 - left * carom_edge_get_curvature(edges[i]);
            if (stretch <= 0)
                return false;
            points[i] =
                vec_add_scaled(carom_edge_get_point(edges[i], shares[i]), vec_perp(along), left);
            rates[i] = vec_scale(along, stretch * carom_edge_get_length(edges[i]));
        }
        CaromVec miss = vec_sub(points[1], points[0]);
        double cross = vec_cross(rates[0], rates[1]);
        if (!(fabs(cross) > CONVERGED * vec_length(rates[0]) * vec_length(rates[1])))
            return false;
        shares[0] += vec_cross(miss, rates[1]) / cross;
        shares[1] += vec_cross(miss, rates[0]) / cross;
        if (vec_length(miss) <= CONVERGED * (vec_length(rates[0]) + vec_length(points[0])))
            return true;
    }
    return false;
}

/* The edges on either side of the arc at `vertex`, made long enough to meet. */
static bool find_corner(const CaromPathEdit *path, size_t vertex, CaromEdge edges[2])
{
    const CaromEdge *arc = carom_path_edit_get_edge(path, (ptrdiff_t)vertex);
    if (!carom_path_edit_is_smooth(path, vertex) || !carom_path_edit_is_smooth(path, vertex + 1) ||
        arc->bulge == 0 || fabs(arc->bulge) > 1 - LEAST_SINE || path->edges->len < 3)
        return false;
    edges[0] = *carom_path_edit_get_edge(path, (ptrdiff_t)vertex - 1);
    edges[1] = *carom_path_edit_get_edge(path, (ptrdiff_t)vertex + 1);
    double shares[2];
    if (!find_crossing(edges, 0, shares) || shares[0] <= 1 || shares[1] >= 0 ||
        fabs(shares[0] * carom_edge_get_turn(edges[0])) >= 2 * CAROM_PI ||
        fabs((1 - shares[1]) * carom_edge_get_turn(edges[1])) >= 2 * CAROM_PI)
        return false;
    edges[0] = carom_edge_get_part(edges[0], 0, shares[0]);
    edges[1] = carom_edge_get_part(edges[1], shares[1], 1);
    edges[1].from = edges[0].to = carom_vec_tidy(edges[0].to, carom_edge_get_length(edges[0]));
    return !vec_equal(carom_fillet_get_inset(edges[0], edges[1]), vec(0, 0));
}

double carom_fillet_get_radius(const CaromPathEdit *path, size_t vertex)
{
    const CaromEdge *in = carom_path_edit_get_edge(path, (ptrdiff_t)vertex - 1);
    const CaromEdge *out = carom_path_edit_get_edge(path, (ptrdiff_t)vertex);
    CaromEdge edges[2];
    if (!in || !out)
        return -1;
    if (find_corner(path, vertex, edges))
        return 1 / fabs(carom_edge_get_curvature(*out));
    return vec_equal(carom_fillet_get_inset(*in, *out), vec(0, 0)) ? -1 : 0;
}

static bool fits(const CaromEdge edges[2], double left, double shares[2])
{
    return find_crossing(edges, left, shares) && shares[0] >= 0 && shares[0] <= 1 &&
           shares[1] >= 0 && shares[1] <= 1;
}

/* Puts the arc between the edges, at `vertex`. */
static size_t round_corner(CaromPathEdit *path, size_t vertex, double radius)
{
    CaromEdge *in = carom_path_edit_get_edge(path, (ptrdiff_t)vertex - 1);
    CaromEdge *out = carom_path_edit_get_edge(path, (ptrdiff_t)vertex);
    const CaromEdge edges[] = {*in, *out};
    double shares[2];
    double left = copysign(
        radius, vec_cross(carom_edge_get_direction(*in, 1), carom_edge_get_direction(*out, 0)));
    if (!fits(edges, left, shares)) {
        double too_far = left;
        left = 0;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (left + too_far) / 2;
            *(fits(edges, middle, shares) ? &left : &too_far) = middle;
        }
        if (left == 0 || !fits(edges, left, shares))
            return vertex;
    }
    *in = carom_edge_get_part(edges[0], 0, shares[0] < USED_UP ? 0 : shares[0]);
    *out = carom_edge_get_part(edges[1], shares[1] > 1 - USED_UP ? 1 : shares[1], 1);
    bool keeps_in = shares[0] >= USED_UP, keeps_out = shares[1] <= 1 - USED_UP;
    if (keeps_in)
        in->to = carom_vec_tidy(in->to, carom_edge_get_length(edges[0]));
    if (keeps_out)
        out->from = carom_vec_tidy(out->from, carom_edge_get_length(edges[1]));
    CaromEdge arc =
        carom_edge_leaving(in->to, carom_edge_get_direction(edges[0], shares[0]), out->from);
    if (keeps_out)
        g_array_insert_val(path->edges, vertex, arc);
    else
        *out = arc;
    if (keeps_in)
        return vertex;
    g_array_remove_index(path->edges, vertex > 0 ? vertex - 1 : path->edges->len - 1);
    return vertex > 0 ? vertex - 1 : 0;
}

size_t carom_fillet_set_radius(CaromPathEdit *path, size_t vertex, double radius)
{
    CaromEdge edges[2];
    if (find_corner(path, vertex, edges)) {
        *carom_path_edit_get_edge(path, (ptrdiff_t)vertex - 1) = edges[0];
        *carom_path_edit_get_edge(path, (ptrdiff_t)vertex + 1) = edges[1];
        g_array_remove_index(path->edges, vertex);
        vertex %= path->edges->len;
    } else if (carom_fillet_get_radius(path, vertex) < 0) {
        return vertex;
    }
    return radius > 0 ? round_corner(path, vertex, radius) : vertex;
}
