/* Finds the nearest sloping edge that a box can lie on. */
#include "slope.h"

#include "pick.h"

/* An edge within this angle of an axis is level or upright. A box keeps its tilt against those. */
#define LEAST_SLOPE 1e-6

typedef struct {
    CaromShape box;
    double range;
    double move; /* To the best place so far. */
    double turn;
    CaromSnap snap;
} SlopeSearch;

static void consider_edge(SlopeSearch *search, CaromEdge edge)
{
    CaromVec span = vec_sub(edge.to, edge.from), half = search->box.half_size;
    double slope = atan2(span.y, span.x), length = vec_length(span);
    if (edge.bulge != 0 || fabs(remainder(slope, CAROM_PI / 2)) < LEAST_SLOPE)
        return;
    int quarters;
    double turn = remquo(slope - search->box.pose.angle, CAROM_PI / 2, &quarters);
    if (quarters % 2 != 0)
        half = vec(half.y, half.x);

    CaromVec along = vec_scale(span, 1 / length);
    CaromVec arm = vec_sub(search->box.pose.position, edge.from);
    double distance = vec_dot(arm, along), height = fabs(vec_cross(along, arm));
    double corner_height = half.y * cos(turn) + half.x * fabs(sin(turn));
    double move = fabs(height - half.y);
    if (distance < half.x || distance > length - half.x || move >= search->move ||
        height < half.y - search->range || height > corner_height + search->range)
        return;

    CaromVec foot = vec_add_scaled(edge.from, along, distance);
    search->move = move;
    search->turn = turn;
    search->snap = (CaromSnap){
        .kind = CAROM_SNAP_TOUCH,
        .position = vec_add_scaled(foot, vec_perp(along), copysign(half.y, vec_cross(along, arm))),
        .contacts = {vec_add_scaled(foot, along, -half.x), vec_add_scaled(foot, along, half.x)},
        .contact_count = 2};
}

static bool consider_wall(const CaromObject *object, void *data)
{
    if (!carom_object_is_wall(object))
        return true;
    CaromShape shape = carom_object_get_shape(object);
    for (uint32_t i = 0, count = carom_shape_get_edge_count(&shape); i < count; i++)
        consider_edge(data, carom_shape_get_edge(&shape, i));
    return true;
}

double carom_snap_to_slope(const CaromToolContext *context, const CaromSnapRequest *request,
                           const CaromObject *box, CaromSnap *snap)
{
    SlopeSearch search = {.box = carom_object_get_shape(box),
                          .range = CAROM_SNAP_EDGE_PIXELS * context->pointer.pixel,
                          .move = INFINITY,
                          .snap = *snap};
    if (search.box.type != CAROM_SHAPE_RECTANGLE || !carom_object_is_body(box) ||
        !carom_object_can_spin(box) || !carom_snap_get_options(context).touching ||
        context->pointer.modifiers.shift)
        return 0;
    search.box.pose.position = request->position;
    double reach = carom_shape_get_outer_radius(&search.box) + search.range;
    carom_pick_visit(context, carom_bounds_around(request->position, vec(reach, reach)),
                     consider_wall, &search);
    *snap = search.snap;
    return search.turn;
}
