/* Opposite edges cancel. The rest are cut wherever they meet, those with the area on just one side
 * are kept, and these are followed round. Coordinates are whole numbers, so equality is exact. */
#include "polygon-union.h"

#include <math.h>
#include <stdlib.h>

/* A vertex this near an edge lies on it. */
#define TOLERANCE 4.0
#define FIRST_CANCEL 4096
/* Memory is bounded too, as a step is charged this often for whatever stays stored. */
#define STORAGE_STEPS 16

/* Until they are followed, `from` sorts before `to`, and `weight` is how much greater the winding
 * number is on the side of vec_perp. */
typedef struct {
    CaromVec from, to;
    int weight;
    guint index;
} Edge;

/* A cell of the grid that an edge crosses, or a point at which it is cut. */
typedef struct {
    CaromVec place;
    guint edge;
} Mark;

typedef struct {
    double y;
    const Edge *edge;
} Crossing;

struct CaromPolygonUnion {
    GArray *edges, *lines;
    guint next_cancel, most_stored;
    double cell_size;
    int64_t *steps;
};

static bool spend(CaromPolygonUnion *self, double steps)
{
    *self->steps = steps <= (double)*self->steps ? *self->steps - (int64_t)steps : -1;
    return *self->steps >= 0;
}

static int compare_numbers(double a, double b)
{
    return (a > b) - (a < b);
}

static int compare_points(CaromVec a, CaromVec b)
{
    return a.x != b.x ? compare_numbers(a.x, b.x) : compare_numbers(a.y, b.y);
}

static int compare_edges(const void *first, const void *second)
{
    const Edge *a = first, *b = second;
    return vec_equal(a->from, b->from) ? compare_points(a->to, b->to)
                                       : compare_points(a->from, b->from);
}

static Edge make_edge(CaromVec from, CaromVec to, int weight, guint index)
{
    return compare_points(from, to) < 0 ? (Edge){from, to, weight, index}
                                        : (Edge){to, from, -weight, index};
}

static void add_edge(GArray *edges, CaromVec from, CaromVec to, int weight)
{
    Edge edge = make_edge(from, to, weight, 0);
    if (!vec_equal(from, to))
        g_array_append_val(edges, edge);
}

/* Leaves them sorted. */
static void cancel(GArray *array)
{
    g_array_sort(array, compare_edges);
    Edge *edges = (Edge *)array->data;
    guint kept = 0;
    for (guint i = 0; i < array->len;) {
        Edge sum = edges[i++];
        for (; i < array->len && compare_edges(&sum, &edges[i]) == 0; i++)
            sum.weight += edges[i].weight;
        if (sum.weight != 0)
            edges[kept++] = sum;
    }
    g_array_set_size(array, kept);
}

CaromPolygonUnion *carom_polygon_union_new(double size, int64_t *steps)
{
    CaromPolygonUnion *self = g_new0(CaromPolygonUnion, 1);
    self->edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    self->lines = g_array_new(FALSE, FALSE, sizeof(Edge));
    self->next_cancel = FIRST_CANCEL;
    self->cell_size = fmax(size, 1) * CAROM_UNION_PARTS;
    self->steps = steps;
    return self;
}

void carom_polygon_union_free(CaromPolygonUnion *self)
{
    g_array_unref(self->edges);
    g_array_unref(self->lines);
    g_free(self);
}

static CaromVec round_point(CaromVec point, double factor)
{
    return vec(round(point.x * factor), round(point.y * factor));
}

bool carom_polygon_union_add(CaromPolygonUnion *self, const CaromVec *points, size_t count,
                             bool closed)
{
    double area = 0;
    for (size_t i = 0; i < count; i++) {
        if (!(fabs(points[i].x) + fabs(points[i].y) <= CAROM_UNION_MAX_COORDINATE))
            return false;
        area +=
            vec_cross(vec_sub(points[i], points[0]), vec_sub(points[(i + 1) % count], points[0]));
    }
    for (size_t i = 0; i + !closed < count; i++) {
        CaromVec from = round_point(points[i], CAROM_UNION_PARTS);
        CaromVec to = round_point(points[(i + 1) % count], CAROM_UNION_PARTS);
        /* Lines must not cancel, so all get the same weight. */
        if (closed)
            add_edge(self->edges, from, to, area < 0 ? -1 : 1);
        else
            add_edge(self->lines, from, to, compare_points(from, to));
    }
    if (self->edges->len >= self->next_cancel) {
        cancel(self->edges);
        self->next_cancel = 2 * self->edges->len + FIRST_CANCEL;
    }
    guint stored = MAX(self->edges->len + self->lines->len, self->most_stored);
    guint growth = stored - self->most_stored;
    self->most_stored = stored;
    return spend(self, (double)count + (double)STORAGE_STEPS * growth);
}

static int compare_places(const void *a, const void *b)
{
    return compare_points(((const Mark *)a)->place, ((const Mark *)b)->place);
}

/* Grid lines lie between those of the tiles, along which most edges run. */
static bool mark_cells(CaromPolygonUnion *self, GArray *marks)
{
    for (guint i = 0; i < self->edges->len; i++) {
        const Edge *edge = &g_array_index(self->edges, Edge, i);
        CaromBounds box = carom_bounds_grow(carom_bounds_between(edge->from, edge->to), TOLERANCE);
        CaromVec low = round_point(box.min, 1 / self->cell_size);
        CaromVec span = vec_sub(round_point(box.max, 1 / self->cell_size), low);
        if (!spend(self, 4 * (span.x + 1) * (span.y + 1)))
            return false;
        for (int x = 0; x <= span.x; x++)
            for (int y = 0; y <= span.y; y++)
                g_array_append_vals(marks, &(Mark){vec_add(low, vec(x, y)), i}, 1);
    }
    g_array_sort(marks, compare_places);
    return true;
}

/* How far `point` is to the side of vec_perp. */
static double measure_side(const Edge *edge, CaromVec point)
{
    CaromVec along = vec_sub(edge->to, edge->from);
    return vec_cross(along, vec_sub(point, edge->from)) / vec_length(along);
}

static void cut_if_between(const Edge *edges, guint index, CaromVec point, GArray *cuts)
{
    const Edge *edge = &edges[index];
    if (vec_dot(vec_sub(point, edge->from), vec_sub(edge->to, edge->from)) > 0 &&
        vec_dot(vec_sub(point, edge->to), vec_sub(edge->from, edge->to)) > 0)
        g_array_append_vals(cuts, &(Mark){point, index}, 1);
}

static void cut_pair(const Edge *edges, const guint pair[2], GArray *cuts)
{
    double sides[2][2];
    bool crosses = true;
    for (int i = 0; i < 2; i++) {
        const CaromVec ends[] = {edges[pair[!i]].from, edges[pair[!i]].to};
        for (int end = 0; end < 2; end++) {
            sides[i][end] = measure_side(&edges[pair[i]], ends[end]);
            if (fabs(sides[i][end]) > TOLERANCE)
                continue;
            cut_if_between(edges, pair[i], ends[end], cuts);
            crosses = false;
        }
        crosses = crosses && (sides[i][0] < 0) != (sides[i][1] < 0);
    }
    if (!crosses)
        return;
    const Edge *second = &edges[pair[1]];
    CaromVec point = round_point(vec_add_scaled(second->from, vec_sub(second->to, second->from),
                                                sides[0][0] / (sides[0][0] - sides[0][1])),
                                 1);
    cut_if_between(edges, pair[0], point, cuts);
    cut_if_between(edges, pair[1], point, cuts);
}

static bool find_cuts(CaromPolygonUnion *self, GArray *cuts)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(Mark));
    if (!mark_cells(self, cells))
        return false;
    const Mark *marks = (const Mark *)cells->data;
    for (guint i = 0; i < cells->len; i++) {
        for (guint j = i + 1; j < cells->len && vec_equal(marks[i].place, marks[j].place); j++) {
            guint before = cuts->len;
            cut_pair((const Edge *)self->edges->data, (guint[]){marks[i].edge, marks[j].edge},
                     cuts);
            if (!spend(self, 1 + STORAGE_STEPS * (cuts->len - before)))
                return false;
        }
    }
    return true;
}

static int compare_cuts(const void *first, const void *second, void *edges)
{
    const Mark *a = first, *b = second;
    if (a->edge != b->edge)
        return compare_numbers(a->edge, b->edge);
    const Edge *edge = (const Edge *)edges + a->edge;
    return compare_numbers(vec_dot(vec_sub(a->place, b->place), vec_sub(edge->to, edge->from)), 0);
}

static bool split(CaromPolygonUnion *self)
{
    g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(Mark));
    if (!find_cuts(self, cuts))
        return false;
    g_autoptr(GArray) whole = self->edges;
    self->edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    g_array_sort_with_data(cuts, compare_cuts, whole->data);
    for (guint i = 0, cut = 0; i < whole->len; i++) {
        Edge rest = g_array_index(whole, Edge, i);
        for (; cut < cuts->len && g_array_index(cuts, Mark, cut).edge == i; cut++) {
            add_edge(self->edges, rest.from, g_array_index(cuts, Mark, cut).place, rest.weight);
            rest.from = g_array_index(cuts, Mark, cut).place;
        }
        add_edge(self->edges, rest.from, rest.to, rest.weight);
    }
    cancel(self->edges);
    return true;
}

static int compare_crossings(const void *a, const void *b)
{
    return compare_numbers(((const Crossing *)a)->y, ((const Crossing *)b)->y);
}

/* Keeps the edges that go on past `x`, in order of y just after it. */
static void order_crossings(GArray *array, double x)
{
    Crossing *crossings = (Crossing *)array->data;
    guint kept = 0;
    double end = INFINITY;
    for (guint i = 0; i < array->len; i++) {
        if (crossings[i].edge->to.x > x) {
            end = fmin(end, crossings[i].edge->to.x);
            crossings[kept++] = crossings[i];
        }
    }
    for (guint i = 0; i < kept; i++) {
        const Edge *edge = crossings[i].edge;
        CaromVec along = vec_sub(edge->to, edge->from);
        crossings[i].y = edge->from.y + along.y * (((x + end) / 2 - edge->from.x) / along.x);
    }
    g_array_set_size(array, kept);
    g_array_sort(array, compare_crossings);
}

/* Sweeps over sorted edges that do not cross. For each that is not upright, `windings[index]` gets
 * the winding number on its side of lesser y. */
static bool sweep(CaromPolygonUnion *self, const GArray *array, int *windings)
{
    const Edge *edges = (const Edge *)array->data;
    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(Crossing));
    for (guint i = 0; i < array->len;) {
        double x = edges[i].from.x;
        for (; i < array->len && edges[i].from.x == x; i++)
            g_array_append_vals(crossings, &(Crossing){0, &edges[i]}, 1);
        if (!spend(self, crossings->len))
            return false;
        order_crossings(crossings, x);
        int winding = 0;
        for (guint j = 0; j < crossings->len; j++) {
            const Edge *edge = g_array_index(crossings, Crossing, j).edge;
            if (edge->from.x == x)
                windings[edge->index] = winding;
            winding += edge->weight;
        }
    }
    return true;
}

/* Afterwards each edge has the area on the side of vec_perp. */
static bool keep_boundary(CaromPolygonUnion *self)
{
    Edge *edges = (Edge *)self->edges->data;
    guint count = self->edges->len, kept = 0;
    g_autoptr(GArray) numbers = g_array_new(FALSE, TRUE, sizeof(int));
    int *windings = (int *)g_array_set_size(numbers, count)->data;
    g_autoptr(GArray) turned = g_array_sized_new(FALSE, FALSE, sizeof(Edge), count);
    for (guint i = 0; i < count; i++) {
        edges[i].index = i;
        Edge edge = make_edge(vec(edges[i].from.y, -edges[i].from.x),
                              vec(edges[i].to.y, -edges[i].to.x), edges[i].weight, i);
        g_array_append_val(turned, edge);
    }
    /* A quarter turn serves the upright edges, and the second sweep then sets all others. */
    g_array_sort(turned, compare_edges);
    if (!sweep(self, turned, windings) || !sweep(self, self->edges, windings))
        return false;
    for (guint i = 0; i < count; i++) {
        Edge edge = edges[i];
        if (windings[i] == 0)
            edges[kept++] = edge;
        else if (windings[i] + edge.weight == 0)
            edges[kept++] = (Edge){edge.to, edge.from, 1, 0};
    }
    g_array_set_size(self->edges, kept);
    g_array_sort(self->edges, compare_edges);
    return true;
}

/* Of the unused edges that go on from `edge`, the one that turns most towards the area, so that
 * polygons which share only a corner stay apart. */
static Edge *find_next(GArray *array, const Edge *edge)
{
    Edge *edges = (Edge *)array->data, *best = NULL;
    guint low = 0;
    for (guint high = array->len; low < high;) {
        guint middle = low + (high - low) / 2;
        if (compare_points(edges[middle].from, edge->to) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    CaromVec before = vec_sub(edge->to, edge->from);
    double most = -INFINITY;
    for (; low < array->len && vec_equal(edges[low].from, edge->to); low++) {
        CaromVec after = vec_sub(edges[low].to, edges[low].from);
        double turn = atan2(vec_cross(before, after), vec_dot(before, after));
        if (edges[low].weight != 0 && turn > most) {
            most = turn;
            best = &edges[low];
        }
    }
    return best;
}

/* The point takes the place of the last one if that lies on the way to it. */
static void extend(GArray *outline, CaromVec point)
{
    CaromVec *last = &g_array_index(outline, CaromVec, outline->len - 1);
    if (outline->len > 1 &&
        vec_distance(vec_nearest_on_segment(*last, last[-1], point), *last) <= TOLERANCE)
        *last = point;
    else
        g_array_append_val(outline, point);
}

/* The edges are sorted, so an outline starts at a corner, and a line at its end. */
static void follow(GArray *edges, CaromOutlineFunc take, void *data)
{
    g_autoptr(GArray) outline = g_array_new(FALSE, FALSE, sizeof(CaromVec));
    for (guint i = 0; i < edges->len; i++) {
        Edge *edge = &g_array_index(edges, Edge, i);
        if (edge->weight == 0)
            continue;
        CaromVec start = edge->from;
        bool closed = false;
        g_array_set_size(outline, 0);
        g_array_append_val(outline, start);
        for (; edge && !closed; edge = find_next(edges, edge)) {
            edge->weight = 0;
            extend(outline, edge->to);
            closed = vec_equal(edge->to, start);
        }
        CaromVec *points = (CaromVec *)outline->data;
        for (guint j = 0; j < outline->len; j++)
            points[j] = vec(points[j].x / CAROM_UNION_PARTS, points[j].y / CAROM_UNION_PARTS);
        take(points, outline->len - closed, closed, data);
    }
}

bool carom_polygon_union_finish(CaromPolygonUnion *self, CaromOutlineFunc take, void *data)
{
    cancel(self->edges);
    cancel(self->lines);
    if (!split(self) || !keep_boundary(self))
        return false;
    follow(self->edges, take, data);
    follow(self->lines, take, data);
    return true;
}
