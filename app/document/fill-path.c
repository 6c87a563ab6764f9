/* Walks along the edges of a shape, or round a circle, in equal steps. */
#include "fill-path.h"

/* Keeps a length that is a whole number of steps from losing the last to rounding. */
#define SLACK (1 + 1e-12)

static size_t count_steps(double length, double least_step, CaromPathLayout layout, bool closed)
{
    double fitting = floor(length / least_step * SLACK);
    double wanted = layout.spacing == 0 ? INFINITY
                    : closed            ? round(length / layout.spacing)
                                        : floor(length / layout.spacing * SLACK);
    return (size_t)fmin(fmin(fitting, wanted), (double)layout.count - !closed);
}

/* From the top, so that the ring is its own mirror image. */
static void go_round(GArray *sites, const CaromShape *disc, CaromPathLayout layout)
{
    double radius = disc->radius - layout.offset;
    if (2 * radius < layout.least_spacing)
        return;
    double least_step = 2 * radius * asin(layout.least_spacing / (2 * radius));
    size_t count = count_steps(2 * CAROM_PI * radius, least_step, layout, true);
    for (size_t i = 0; i < count; i++) {
        CaromVec arm = carom_vec_rotate(vec(0, radius), 2 * CAROM_PI * (double)i / (double)count);
        CaromVec site = carom_vec_tidy(vec_add(disc->pose.position, arm), radius);
        g_array_append_val(sites, site);
    }
}

/* 1 if the offset goes to the left of the edges, and else -1. */
static double find_side(const CaromShape *shape)
{
    double area = 0; /* Twice that of the edges' halves, with the sign of the winding. */
    CaromVec start = carom_shape_get_vertex(shape, 0), end = start;
    for (uint32_t i = 0; i < carom_shape_get_edge_count(shape); i++) {
        CaromEdge edge = carom_shape_get_edge(shape, i);
        CaromVec middle = vec_sub(carom_edge_get_point(edge, 0.5), start);
        area += vec_cross(vec_sub(edge.from, start), middle) +
                vec_cross(middle, vec_sub(edge.to, start));
        end = edge.to;
    }
    return (shape->closed ? area : end.x - start.x) < 0 ? -1 : 1;
}

/* The edge moved sideways. One that would turn inside out has no length. */
static CaromEdge shift_edge(CaromEdge edge, double left)
{
    if (vec_equal(edge.from, edge.to) || left * carom_edge_get_curvature(edge) >= 1)
        return (CaromEdge){edge.from, edge.from, 0};
    return (CaromEdge){vec_add_scaled(edge.from, vec_perp(carom_edge_get_direction(edge, 0)), left),
                       vec_add_scaled(edge.to, vec_perp(carom_edge_get_direction(edge, 1)), left),
                       edge.bulge};
}

static void go_along(GArray *sites, const CaromShape *shape, CaromPathLayout layout)
{
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(CaromEdge));
    double left = find_side(shape) * layout.offset, length = 0;
    for (uint32_t i = 0; i < carom_shape_get_edge_count(shape); i++) {
        CaromEdge edge = shift_edge(carom_shape_get_edge(shape, i), left);
        if (vec_equal(edge.from, edge.to))
            continue;
        length += carom_edge_get_length(edge);
        g_array_append_val(edges, edge);
    }
    size_t steps = count_steps(length, layout.least_spacing, layout, shape->closed);
    bool keeps_spacing = layout.spacing >= layout.least_spacing && !shape->closed;
    double step = keeps_spacing ? layout.spacing : length / (double)MAX(steps, 1);
    double first = shape->closed ? 0 : (length - (double)steps * step) / 2, passed = 0;
    const CaromEdge *edge = (CaromEdge *)edges->data;
    for (size_t i = 0, index = 0; edges->len > 0 && i < steps + !shape->closed; i++) {
        double place = first + (double)i * step;
        while (index + 1 < edges->len && passed + carom_edge_get_length(edge[index]) < place)
            passed += carom_edge_get_length(edge[index++]);
        double share = (place - passed) / carom_edge_get_length(edge[index]);
        CaromVec site =
            carom_vec_tidy(carom_edge_get_point(edge[index], CLAMP(share, 0, 1)), length);
        g_array_append_val(sites, site);
    }
}

GArray *carom_fill_path_list_sites(const CaromShape *shape, CaromPathLayout layout)
{
    GArray *sites = g_array_new(FALSE, FALSE, sizeof(CaromVec));
    if (layout.count > 0 && shape->type == CAROM_SHAPE_DISC)
        go_round(sites, shape, layout);
    else if (layout.count > 0)
        go_along(sites, shape, layout);
    return sites;
}
