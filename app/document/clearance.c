/* Lists obstacles in a grid of cells, and tests circles against those nearby. */
#include "clearance.h"

#include <glib.h>

/* Of the region's area, what a container's bounding box must reach. */
#define CONTAINER_SHARE 0.5
/* Smaller cells would list each circle more often than they save tests. */
#define MIN_CELL_RADII 3.0
#define MAX_CELLS_ACROSS 2048

typedef enum { OBSTACLE_DISC, OBSTACLE_EDGE, OBSTACLE_BOX } ObstacleType;

/* Listed in each cell from which a circle could reach it. */
typedef struct {
    CaromVec a, b; /* A disc's centre and (radius, 0); an edge's ends; a box's corners. */
    double bulge;  /* Of an edge. */
    ObstacleType type;
    unsigned next; /* 1 + the index of the cell's next obstacle, or 0. */
} Obstacle;

/* A polygon's edge, listed in each row of cells that it spans. */
typedef struct {
    CaromVec from, to;
    const CaromObject *polygon;
    bool of_container;
} Crossing;

struct CaromClearance {
    CaromBounds region;
    double max_radius, cell_size;
    int columns, rows;
    unsigned *cells; /* 1 + the index of the first obstacle, or 0. */
    GArray *obstacles;
    GArray **crossings; /* By row, grouped by polygon. */
    GPtrArray *container_rings;
    unsigned container_polygons;
};

static int find_column(const CaromClearance *self, double x)
{
    return (int)CLAMP((x - self->region.min.x) / self->cell_size, 0, self->columns - 1);
}

static int find_row(const CaromClearance *self, double y)
{
    return (int)CLAMP((y - self->region.min.y) / self->cell_size, 0, self->rows - 1);
}

static double measure_squared(const Obstacle *obstacle, CaromVec point)
{
    CaromVec nearest = obstacle->a;
    if (obstacle->type == OBSTACLE_EDGE)
        nearest =
            carom_edge_get_nearest((CaromEdge){obstacle->a, obstacle->b, obstacle->bulge}, point);
    else if (obstacle->type == OBSTACLE_BOX)
        nearest = vec(CLAMP(point.x, obstacle->a.x, obstacle->b.x),
                      CLAMP(point.y, obstacle->a.y, obstacle->b.y));
    CaromVec offset = vec_sub(point, nearest);
    return vec_dot(offset, offset);
}

static bool reaches(const Obstacle *obstacle, CaromVec centre, double radius)
{
    double reach = radius + (obstacle->type == OBSTACLE_DISC ? obstacle->b.x : 0);
    return measure_squared(obstacle, centre) < reach * reach;
}

static void add_obstacle(CaromClearance *self, Obstacle obstacle, CaromBounds bounds)
{
    bounds = carom_bounds_grow(bounds, self->max_radius);
    if (!carom_bounds_overlap(bounds, self->region))
        return;
    int left = find_column(self, bounds.min.x), right = find_column(self, bounds.max.x);
    int bottom = find_row(self, bounds.min.y), top = find_row(self, bounds.max.y);
    for (int row = bottom; row <= top; row++) {
        for (int column = left; column <= right; column++) {
            CaromVec middle =
                vec_add_scaled(self->region.min, vec(column + 0.5, row + 0.5), self->cell_size);
            if (!reaches(&obstacle, middle, self->max_radius + self->cell_size * M_SQRT1_2))
                continue;
            unsigned *first = &self->cells[row * self->columns + column];
            obstacle.next = *first;
            g_array_append_val(self->obstacles, obstacle);
            *first = self->obstacles->len;
        }
    }
}

void carom_clearance_occupy(CaromClearance *clearance, CaromVec centre, double radius)
{
    add_obstacle(clearance, (Obstacle){.a = centre, .b = {radius, 0}, .type = OBSTACLE_DISC},
                 carom_bounds_around(centre, vec(radius, radius)));
}

static bool is_container(const CaromClearance *self, const CaromObject *object)
{
    if (!carom_object_is_wall(object) || !carom_object_get_shape(object).closed)
        return false;
    CaromVec size = carom_bounds_size(carom_object_get_bounds(object));
    CaromVec region = carom_bounds_size(self->region);
    return size.x * size.y >= CONTAINER_SHARE * region.x * region.y &&
           carom_object_get_distance(object, carom_bounds_centre(self->region)) < 0;
}

/* Its chord does for the crossings, since no centre is as near to it as that. */
static void add_short_edge(CaromClearance *self, CaromEdge edge, const CaromObject *outline,
                           bool container)
{
    CaromBounds bounds = carom_edge_get_bounds(edge);
    add_obstacle(self, (Obstacle){edge.from, edge.to, edge.bulge, .type = OBSTACLE_EDGE}, bounds);
    if (!carom_object_get_shape(outline).closed)
        return;
    Crossing crossing = {edge.from, edge.to, outline, container};
    for (int row = find_row(self, bounds.min.y); row <= find_row(self, bounds.max.y); row++)
        g_array_append_val(self->crossings[row], crossing);
}

static void add_outline(CaromClearance *self, const CaromObject *outline, bool container)
{
    CaromShape shape = carom_object_get_shape(outline);
    for (uint32_t i = 0; i < carom_shape_get_edge_count(&shape); i++) {
        CaromEdge edge = carom_shape_get_edge(&shape, i);
        uint32_t parts = carom_edge_count_segments(edge, self->max_radius / 100);
        for (uint32_t part = 0; part < parts; part++)
            add_short_edge(self,
                           carom_edge_get_part(edge, (double)part / parts, (part + 1.0) / parts),
                           outline, container);
    }
    self->container_polygons += container;
}

static void add_object(CaromClearance *self, const CaromObject *object)
{
    CaromShape shape = carom_object_get_shape(object);
    CaromBounds bounds = carom_shape_get_bounds(&shape);
    if (!carom_object_is_solid(object) || !carom_bounds_overlap(bounds, self->region))
        return;
    bool container = is_container(self, object);
    if (shape.type == CAROM_SHAPE_RECTANGLE && shape.pose.angle == 0)
        add_obstacle(self, (Obstacle){.a = bounds.min, .b = bounds.max, .type = OBSTACLE_BOX},
                     bounds);
    else if (shape.type != CAROM_SHAPE_DISC)
        add_outline(self, object, container);
    else if (container)
        g_ptr_array_add(self->container_rings, (void *)object);
    else
        carom_clearance_occupy(self, shape.pose.position, shape.radius);
}

CaromClearance *carom_clearance_new(CaromBounds region, double max_radius, size_t count,
                                    const CaromScene *obstacles)
{
    size_t object_count = obstacles ? carom_scene_get_count(obstacles) : 0;
    CaromVec size = carom_bounds_size(region);
    double one_each = sqrt(size.x * size.y / (count + object_count + 1));
    double smallest = fmax(MIN_CELL_RADII * max_radius, fmax(size.x, size.y) / MAX_CELLS_ACROSS);
    CaromClearance *self = g_new0(CaromClearance, 1);
    self->region = region;
    self->max_radius = max_radius;
    self->cell_size = fmax(one_each, smallest);
    self->columns = (int)(size.x / self->cell_size) + 1;
    self->rows = (int)(size.y / self->cell_size) + 1;
    self->cells = g_new0(unsigned, (size_t)self->columns * self->rows);
    self->obstacles = g_array_new(FALSE, FALSE, sizeof(Obstacle));
    self->container_rings = g_ptr_array_new();
    self->crossings = g_new(GArray *, self->rows);
    for (int row = 0; row < self->rows; row++)
        self->crossings[row] = g_array_new(FALSE, FALSE, sizeof(Crossing));
    for (size_t i = 0; i < object_count; i++)
        add_object(self, carom_scene_get_objects(obstacles)[i]);
    return self;
}

void carom_clearance_free(CaromClearance *clearance)
{
    for (int row = 0; row < clearance->rows; row++)
        g_array_unref(clearance->crossings[row]);
    g_free(clearance->crossings);
    g_ptr_array_unref(clearance->container_rings);
    g_array_unref(clearance->obstacles);
    g_free(clearance->cells);
    g_free(clearance);
}

static bool crosses_to_the_right(const Crossing *edge, CaromVec point)
{
    bool rises = edge->to.y > point.y;
    return rises != (edge->from.y > point.y) &&
           rises == (vec_cross(vec_sub(edge->to, edge->from), vec_sub(point, edge->from)) > 0);
}

static bool is_on_right_side_of_polygons(const CaromClearance *self, CaromVec point)
{
    const GArray *row = self->crossings[find_row(self, point.y)];
    const Crossing *edges = (const Crossing *)row->data;
    unsigned containers_around = 0;
    bool inside = false;
    for (size_t i = 0; i < row->len; i++) {
        inside ^= crosses_to_the_right(&edges[i], point);
        if (!inside || (i + 1 < row->len && edges[i + 1].polygon == edges[i].polygon))
            continue;
        if (!edges[i].of_container)
            return false;
        containers_around++;
        inside = false;
    }
    return containers_around == self->container_polygons;
}

bool carom_clearance_is_free(const CaromClearance *clearance, CaromVec centre, double radius)
{
    int cell =
        find_row(clearance, centre.y) * clearance->columns + find_column(clearance, centre.x);
    for (unsigned place = clearance->cells[cell]; place != 0;) {
        const Obstacle *obstacle = &g_array_index(clearance->obstacles, Obstacle, place - 1);
        if (reaches(obstacle, centre, radius))
            return false;
        place = obstacle->next;
    }
    for (size_t i = 0; i < clearance->container_rings->len; i++)
        if (carom_object_get_distance(clearance->container_rings->pdata[i], centre) > -radius)
            return false;
    return is_on_right_side_of_polygons(clearance, centre);
}
