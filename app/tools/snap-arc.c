/* Finds the walls that an arc could join smoothly, and the bulges that would. */
#include "snap-arc.h"

#include "pick.h"
#include "snap.h"

#define MAX_TURN (CAROM_PI * 345 / 180)
/* A point this many pixels from a wall was snapped to it. */
#define ON_WALL_PIXELS 0.01

typedef struct {
    const CaromToolContext *context;
    CaromVec point, direction;
    bool skip_selection;
    CaromVec best;
} HeadingSearch;

static bool consider_wall(const CaromObject *object, void *data)
{
    HeadingSearch *search = data;
    if (!carom_object_is_wall(object) ||
        (search->skip_selection &&
         carom_document_is_selected(search->context->document, object->key)))
        return true;
    CaromShape shape = carom_object_get_shape(object);
    for (uint32_t i = 0, count = carom_shape_get_edge_count(&shape); i < count; i++) {
        CaromEdge edge = carom_shape_get_edge(&shape, i);
        if (vec_distance(carom_edge_get_nearest(edge, search->point), search->point) >
            ON_WALL_PIXELS * search->context->pointer.pixel)
            continue;
        CaromVec along = carom_edge_get_direction(edge, carom_edge_locate(edge, search->point));
        double cosine = vec_dot(along, search->direction);
        if (fabs(cosine) > vec_dot(search->best, search->direction))
            search->best = vec_scale(along, copysign(1, cosine));
    }
    return true;
}

CaromVec carom_snap_find_heading(const CaromToolContext *context, CaromEdge edge, int end,
                                 bool skip_selection)
{
    HeadingSearch search = {context,
                            end ? edge.to : edge.from,
                            carom_edge_get_direction(edge, end),
                            skip_selection,
                            {0, 0}};
    double reach = context->pointer.pixel;
    if (carom_snap_get_options(context).touching)
        carom_pick_visit(context, carom_bounds_around(search.point, vec(reach, reach)),
                         consider_wall, &search);
    return search.best;
}

double carom_snap_bulge(const CaromToolContext *context, CaromEdge edge, const CaromVec headings[2])
{
    double chord = vec_distance(edge.from, edge.to);
    /* A change of bulge moves the arc's middle by half the chord times as much. */
    double range = 2 * CAROM_SNAP_EDGE_PIXELS * context->pointer.pixel / chord;
    const double choices[] = {
        carom_edge_leaving(edge.from, headings[0], edge.to).bulge,
        0 - carom_edge_leaving(edge.to, vec_scale(headings[1], -1), edge.from).bulge,
    };
    if (carom_snap_get_options(context).enabled && !context->pointer.modifiers.shift) {
        double nearest = 0;
        for (int i = 0; i < 2; i++)
            nearest =
                fabs(choices[i] - edge.bulge) < fabs(nearest - edge.bulge) ? choices[i] : nearest;
        if (fabs(nearest - edge.bulge) <= range)
            return nearest;
    }
    bool snapped;
    double turn = carom_snap_angle(context, CLAMP(carom_edge_get_turn(edge), -MAX_TURN, MAX_TURN),
                                   chord / 8, &snapped);
    return carom_bulge_from_turn(turn);
}
