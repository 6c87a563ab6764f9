/* Mends the joins on either side of an edit. One routine works forwards, and serves for the other
 * side while the outline is reversed. */
#include "path-edit.h"

/* Directions, and curvatures as a share, that differ by less are the same. */
#define ROUNDING 1e-6
/* A join that slides leaves this share of the edge beyond it. */
#define LEAST_REMAINDER 1e-3

CaromPathEdit carom_path_edit_start(const CaromObject *outline)
{
    CaromShape shape = carom_object_get_shape(outline);
    shape.pose = (CaromPose){shape.origin, 0};
    CaromPathEdit self = {.edges = g_array_new(FALSE, FALSE, sizeof(CaromEdge)),
                          .closed = shape.closed,
                          .points = g_array_new(FALSE, FALSE, sizeof(CaromVec)),
                          .bulges = g_array_new(FALSE, FALSE, sizeof(double))};
    for (uint32_t i = 0; i < carom_shape_get_edge_count(&shape); i++) {
        CaromEdge edge = carom_shape_get_edge(&shape, i);
        g_array_append_val(self.edges, edge);
    }
    return self;
}

void carom_path_edit_clear(CaromPathEdit *self)
{
    g_array_unref(self->edges);
    g_array_unref(self->points);
    g_array_unref(self->bulges);
}

CaromEdge *carom_path_edit_get_edge(const CaromPathEdit *self, ptrdiff_t index)
{
    ptrdiff_t count = self->edges->len;
    if (!self->closed && (index < 0 || index >= count))
        return NULL;
    return &g_array_index(self->edges, CaromEdge, (index + count) % count);
}

static CaromEdge *at(const CaromPathEdit *self, size_t index)
{
    return carom_path_edit_get_edge(self, (ptrdiff_t)index);
}

static CaromEdge *before(const CaromPathEdit *self, size_t index)
{
    return carom_path_edit_get_edge(self, (ptrdiff_t)index - 1);
}

void carom_path_edit_lend(CaromPathEdit *self, CaromObject *draft)
{
    g_array_set_size(self->points, 0);
    g_array_set_size(self->bulges, 0);
    for (size_t i = 0; i < self->edges->len; i++) {
        g_array_append_val(self->points, at(self, i)->from);
        g_array_append_val(self->bulges, at(self, i)->bulge);
    }
    if (!self->closed)
        g_array_append_val(self->points, at(self, self->edges->len - 1)->to);
    draft->points = (const CaromVec *)self->points->data;
    draft->point_count = self->points->len;
    if (!carom_object_can_curve(draft))
        return;
    draft->bulges = (const double *)self->bulges->data;
    draft->bulge_count = self->bulges->len;
    if (draft->point_count < 3 && !carom_object_is_curved(draft))
        carom_object_set_kind(draft,
                              carom_kind_from_shape(CAROM_ROLE_WALL, CAROM_SHAPE_PATH, false));
}

bool carom_path_edit_is_smooth(const CaromPathEdit *self, size_t vertex)
{
    const CaromEdge *in = before(self, vertex), *out = at(self, vertex);
    return !self->ignores_joins && in && out && (in->bulge != 0 || out->bulge != 0) &&
           carom_edges_join_smoothly(*in, *out);
}

/* Vertex i becomes vertex `count - i`, for the count of edges. */
static void reverse(CaromPathEdit *self)
{
    for (size_t i = 0, last = self->edges->len - 1; 2 * i <= last; i++) {
        CaromEdge first = *at(self, i);
        *at(self, i) = carom_edge_reverse(*at(self, last - i));
        *at(self, last - i) = carom_edge_reverse(first);
    }
}

/* An edge that has been given a new start, and what must hold at its ends. */
typedef struct {
    size_t index;
    CaromVec heading;   /* With which it starts, or zero for any. */
    bool ends_smoothly; /* As it did. */
} Lead;

static void replace_by_biarc(CaromPathEdit *self, size_t index, CaromVec start, CaromVec end)
{
    CaromEdge arcs[2];
    index %= self->edges->len;
    carom_edge_make_biarc(at(self, index)->from, start, vec(0, 0), at(self, index)->to, end, arcs);
    *at(self, index) = arcs[0];
    g_array_insert_val(self->edges, index + 1, arcs[1]);
}

/* Ends a line where it touches the circle of the next edge. */
static bool slide_along_arc(CaromEdge *line, CaromEdge *arc)
{
    CaromVec arm = vec_sub(line->from, carom_edge_get_centre(*arc));
    double curvature = carom_edge_get_curvature(*arc), distance = vec_length(arm);
    if (distance * fabs(curvature) <= 1)
        return false;
    CaromVec outwards =
        carom_vec_rotate(arm, copysign(acos(1 / fabs(curvature * distance)), curvature));
    CaromVec old = vec_sub(arc->from, carom_edge_get_centre(*arc));
    double turn = carom_edge_get_turn(*arc);
    double share = atan2(vec_cross(old, outwards), vec_dot(old, outwards)) / turn;
    if (share > 1 - LEAST_REMAINDER || fabs((1 - share) * turn) > 1.95 * CAROM_PI)
        return false;
    *arc = carom_edge_get_part(*arc, share, 1);
    line->to = arc->from;
    return true;
}

/* Ends an arc where it touches the line of the next edge. Its chord bisects the two directions. */
static bool slide_along_line(CaromEdge *arc, CaromVec heading, CaromEdge *line)
{
    CaromVec along = carom_edge_get_direction(*line, 0), offset = vec_sub(arc->from, line->from);
    CaromVec across = vec_sub(along, heading);
    double length = carom_edge_get_length(*line),
           shift = vec_dot(across, offset) / vec_dot(across, along);
    if (!(shift < (1 - LEAST_REMAINDER) * length && shift > -4 * (length + vec_length(offset))))
        return false;
    CaromEdge slid =
        carom_edge_leaving(arc->from, heading, vec_add_scaled(line->from, along, shift));
    if (!carom_edges_join_smoothly(slid, *line) || fabs(slid.bulge) > 2 * fabs(arc->bulge) + 1)
        return false;
    *arc = slid;
    line->from = slid.to;
    return true;
}

/* `heading` is left with the direction in which the edge now starts. */
static void mend(CaromPathEdit *self, Lead *lead)
{
    CaromEdge *edge = at(self, lead->index), *next = at(self, lead->index + 1);
    bool is_free = vec_equal(lead->heading, vec(0, 0));
    /* In a shorter loop, the next edge may be one that the other side has changed. */
    bool may_slide = !self->closed || self->edges->len >= 4;
    CaromVec onward = next ? carom_edge_get_direction(*next, 0) : vec(0, 0);
    if (!lead->ends_smoothly || !next) {
        if (!is_free)
            *edge = carom_edge_leaving(edge->from, lead->heading, edge->to);
    } else if (is_free && edge->bulge == 0) {
        if (!may_slide || !slide_along_arc(edge, next)) {
            lead->heading = carom_edge_get_direction(*edge, 0);
            replace_by_biarc(self, lead->index + 1, lead->heading,
                             carom_edge_get_direction(*next, 1));
            return;
        }
    } else if (is_free) {
        *edge = carom_edge_reverse(carom_edge_leaving(edge->to, vec_scale(onward, -1), edge->from));
    } else if (may_slide && next->bulge != 0) {
        CaromEdge arcs[2];
        carom_edge_make_biarc(edge->from, lead->heading, onward, next->to,
                              carom_edge_get_direction(*next, 1), arcs);
        *edge = arcs[0];
        *next = arcs[1];
    } else if (!may_slide || !slide_along_line(edge, lead->heading, next)) {
        replace_by_biarc(self, lead->index, lead->heading, onward);
        return;
    }
    lead->heading = carom_edge_get_direction(*edge, 0);
}

static size_t find_vertex(const CaromPathEdit *self, CaromVec position, size_t guess)
{
    for (size_t i = guess; i < guess + 3 && i < self->edges->len; i++)
        if (vec_equal(at(self, i)->from, position))
            return i;
    return self->closed ? guess : self->edges->len;
}

/* Mends the edge that leaves the vertex, or else the one that reaches it, whose heading is then
 * backwards. Returns the index of the vertex afterwards. */
static size_t mend_beside(CaromPathEdit *self, size_t vertex, bool forwards, Lead *lead)
{
    if (!(forwards ? at(self, vertex) : before(self, vertex)))
        return vertex;
    if (self->closed)
        vertex %= self->edges->len;
    CaromVec position = forwards ? at(self, vertex)->from : before(self, vertex)->to;
    lead->index = forwards ? vertex : (self->edges->len - vertex) % self->edges->len;
    if (!forwards)
        reverse(self);
    mend(self, lead);
    if (!forwards)
        reverse(self);
    return find_vertex(self, position, vertex);
}

static bool is_smooth_before(const CaromPathEdit *self, size_t vertex)
{
    return before(self, vertex) &&
           carom_path_edit_is_smooth(self, vertex > 0 ? vertex - 1 : self->edges->len - 1);
}

size_t carom_path_edit_move(CaromPathEdit *self, size_t vertex, CaromVec position)
{
    CaromEdge *in = before(self, vertex), *out = at(self, vertex);
    Lead leads[] = {{.ends_smoothly = is_smooth_before(self, vertex)},
                    {.ends_smoothly = out && carom_path_edit_is_smooth(self, vertex + 1)}};
    bool is_smooth = carom_path_edit_is_smooth(self, vertex);
    /* A straight edge sets the direction of a smooth join, so it goes first. */
    bool first = !in || in->bulge != 0;
    if (is_smooth && in->bulge != 0 && out->bulge != 0)
        leads[first].heading = carom_edge_get_direction(*out, 0);
    if (in)
        in->to = position;
    if (out)
        out->from = position;
    vertex = mend_beside(self, vertex, first, &leads[first]);
    if (is_smooth)
        leads[!first].heading = vec_scale(leads[first].heading, -1);
    return mend_beside(self, vertex, !first, &leads[!first]);
}

size_t carom_path_edit_split(CaromPathEdit *self, size_t edge, CaromVec point)
{
    CaromEdge whole = *at(self, edge);
    double share = carom_edge_locate(whole, point);
    CaromEdge rest = {point, whole.to, carom_edge_get_part(whole, share, 1).bulge};
    *at(self, edge) = (CaromEdge){whole.from, point, carom_edge_get_part(whole, 0, share).bulge};
    g_array_insert_val(self->edges, edge + 1, rest);
    return edge + 1;
}

static bool continues_circle(const CaromPathEdit *self, size_t vertex)
{
    double curvature = carom_edge_get_curvature(*at(self, vertex));
    return carom_path_edit_is_smooth(self, vertex) &&
           fabs(carom_edge_get_curvature(*before(self, vertex)) - curvature) <=
               ROUNDING * fabs(curvature);
}

/* Puts one edge in place of the two at a vertex, and returns its index. */
static size_t merge(CaromPathEdit *self, size_t vertex, CaromEdge merged)
{
    *before(self, vertex) = merged;
    g_array_remove_index(self->edges, vertex);
    return (vertex > 0 ? vertex : self->edges->len) - 1;
}

/* The trip through its turn makes half a circle exact again. */
static CaromEdge get_arc_over(const CaromPathEdit *self, size_t vertex)
{
    CaromEdge arc = carom_edge_through(before(self, vertex)->from, at(self, vertex)->from,
                                       at(self, vertex)->to);
    arc.bulge = carom_bulge_from_turn(carom_edge_get_turn(arc));
    return arc;
}

/* An arc between two smooth joins keeps its direction at its middle, which moves. */
static size_t bend_between_joins(CaromPathEdit *self, size_t edge, CaromEdge bent)
{
    size_t middle = carom_path_edit_split(self, edge, carom_edge_get_point(*at(self, edge), 0.5));
    middle = carom_path_edit_move(self, middle, carom_edge_get_point(bent, 0.5));
    return continues_circle(self, middle) ? merge(self, middle, get_arc_over(self, middle))
                                          : middle - 1;
}

size_t carom_path_edit_bend(CaromPathEdit *self, size_t edge, double bulge)
{
    CaromEdge old = *at(self, edge), bent = {old.from, old.to, bulge};
    bool starts_smoothly = carom_path_edit_is_smooth(self, edge);
    bool ends_smoothly = carom_path_edit_is_smooth(self, edge + 1);
    if (bulge == old.bulge)
        return edge;
    if (old.bulge != 0 && bulge != 0 && starts_smoothly && ends_smoothly)
        return bend_between_joins(self, edge, bent);
    Lead back = {0, vec_scale(carom_edge_get_direction(bent, 0), -1), is_smooth_before(self, edge)};
    Lead on = {0, carom_edge_get_direction(bent, 1),
               ends_smoothly && carom_path_edit_is_smooth(self, edge + 2)};
    /* A straight neighbour stays straight, so there the arc itself gives way. */
    bool follows_line = starts_smoothly && before(self, edge)->bulge == 0;
    bool meets_line = ends_smoothly && at(self, edge + 1)->bulge == 0;
    *at(self, edge) = bent;
    if (bulge != 0 && meets_line)
        return mend_beside(self, edge, true, &(Lead){0, vec_scale(back.heading, -1), true});
    if (bulge != 0 && follows_line) {
        size_t end =
            mend_beside(self, edge + 1, false, &(Lead){0, vec_scale(on.heading, -1), true});
        return (end > 0 ? end : self->edges->len) - 1;
    }
    if (starts_smoothly && !follows_line)
        edge = mend_beside(self, edge, false, &back);
    if (ends_smoothly && !meets_line)
        mend_beside(self, edge + 1, true, &on);
    return find_vertex(self, old.from, edge);
}

size_t carom_path_edit_remove(CaromPathEdit *self, size_t vertex)
{
    const CaromEdge *in = before(self, vertex), *out = at(self, vertex);
    if (!in || !out) {
        g_array_remove_index(self->edges, in ? vertex - 1 : 0);
        return in ? vertex - 1 : 0;
    }
    bool starts_smoothly = is_smooth_before(self, vertex);
    bool ends_smoothly = carom_path_edit_is_smooth(self, vertex + 1);
    CaromEdge merged = {in->from, out->to, 0};
    CaromVec heading = carom_edge_get_direction(*in, 0);
    if (continues_circle(self, vertex) ||
        (carom_path_edit_is_smooth(self, vertex) && !starts_smoothly && !ends_smoothly))
        merged = get_arc_over(self, vertex);
    else if (starts_smoothly)
        merged = carom_edge_leaving(in->from, heading, out->to);
    else if (ends_smoothly)
        merged = carom_edge_reverse(carom_edge_leaving(
            out->to, vec_scale(carom_edge_get_direction(*out, 1), -1), in->from));
    size_t edge = merge(self, vertex, merged);
    if (starts_smoothly && ends_smoothly &&
        vec_distance(carom_edge_get_direction(merged, 1),
                     carom_edge_get_direction(*at(self, edge + 1), 0)) > ROUNDING)
        mend_beside(self, edge, true, &(Lead){0, heading, true});
    return vertex > 0 ? vertex - 1 : 0;
}
