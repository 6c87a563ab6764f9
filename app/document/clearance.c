#include "clearance.h"

#include <glib.h>

/* Of the region's area, what a container's bounding box must reach. */
#define CONTAINER_SHARE 0.5
/* Smaller cells would list each circle more often than they save tests. */
#define MIN_CELL_RADII 3.0
#define MAX_CELLS_ACROSS 2048

typedef enum { BLOCK_DISC, BLOCK_EDGE, BLOCK_BOX } BlockKind;

/* Listed in each cell from which a circle could reach it. */
typedef struct {
    CaromVec a, b; /* A disc's centre and (radius, 0); an edge's ends; a box's corners. */
    BlockKind kind;
    unsigned next; /* 1 + the index of the cell's next block, or 0. */
} Block;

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
    unsigned *cells; /* 1 + the index of the first block, or 0. */
    GArray *blocks;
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

static double measure_squared(const Block *block, CaromVec point)
{
    CaromVec nearest = block->a;
    if (block->kind == BLOCK_EDGE)
        nearest = vec_nearest_on_segment(point, block->a, block->b);
    else if (block->kind == BLOCK_BOX)
        nearest =
            vec(CLAMP(point.x, block->a.x, block->b.x), CLAMP(point.y, block->a.y, block->b.y));
    CaromVec offset = vec_sub(point, nearest);
    return vec_dot(offset, offset);
}

static bool reaches(const Block *block, CaromVec centre, double radius)
{
    double reach = radius + (block->kind == BLOCK_DISC ? block->b.x : 0);
    return measure_squared(block, centre) < reach * reach;
}

static void add_block(CaromClearance *self, Block block, CaromBounds bounds)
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
            if (!reaches(&block, middle, self->max_radius + self->cell_size * M_SQRT1_2))
                continue;
            unsigned *first = &self->cells[row * self->columns + column];
            block.next = *first;
            g_array_append_val(self->blocks, block);
            *first = self->blocks->len;
        }
    }
}

void carom_clearance_occupy(CaromClearance *clearance, CaromVec centre, double radius)
{
    add_block(clearance, (Block){.a = centre, .b = {radius, 0}, .kind = BLOCK_DISC},
              carom_bounds_around(centre, vec(radius, radius)));
}

static bool is_container(const CaromClearance *self, const CaromObject *object)
{
    if (object->kind != CAROM_FIXED_CIRCLE && object->kind != CAROM_POLYGON)
        return false;
    CaromVec size = carom_bounds_size(carom_object_get_bounds(object));
    CaromVec region = carom_bounds_size(self->region);
    return size.x * size.y >= CONTAINER_SHARE * region.x * region.y &&
           carom_object_get_distance(object, carom_bounds_centre(self->region)) < 0;
}

static void add_outline(CaromClearance *self, const CaromObject *outline, bool container)
{
    bool closed = outline->kind == CAROM_POLYGON;
    for (uint32_t i = closed ? 0 : 1; i < outline->point_count; i++) {
        CaromVec from = outline->points[i > 0 ? i - 1 : outline->point_count - 1];
        CaromVec to = outline->points[i];
        CaromBounds bounds = carom_bounds_between(from, to);
        add_block(self, (Block){.a = from, .b = to, .kind = BLOCK_EDGE}, bounds);
        if (!closed)
            continue;
        Crossing crossing = {from, to, outline, container};
        for (int row = find_row(self, bounds.min.y); row <= find_row(self, bounds.max.y); row++)
            g_array_append_val(self->crossings[row], crossing);
    }
    self->container_polygons += container;
}

static void add_obstacle(CaromClearance *self, const CaromObject *object)
{
    CaromBounds bounds = carom_object_get_bounds(object);
    if (object->kind == CAROM_SENSOR || !carom_bounds_overlap(bounds, self->region))
        return;
    bool container = is_container(self, object);
    if (carom_kind_is_outline(object->kind))
        add_outline(self, object, container);
    else if (object->kind == CAROM_BOX)
        add_block(self, (Block){.a = bounds.min, .b = bounds.max, .kind = BLOCK_BOX}, bounds);
    else if (container)
        g_ptr_array_add(self->container_rings, (void *)object);
    else
        carom_clearance_occupy(self, object->motion.position, object->radius);
}

CaromClearance *carom_clearance_new(CaromBounds region, double max_radius, size_t count,
                                    const CaromScene *obstacles)
{
    size_t obstacle_count = obstacles ? carom_scene_get_count(obstacles) : 0;
    CaromVec size = carom_bounds_size(region);
    double one_each = sqrt(size.x * size.y / (count + obstacle_count + 1));
    double smallest = fmax(MIN_CELL_RADII * max_radius, fmax(size.x, size.y) / MAX_CELLS_ACROSS);
    CaromClearance *self = g_new0(CaromClearance, 1);
    self->region = region;
    self->max_radius = max_radius;
    self->cell_size = fmax(one_each, smallest);
    self->columns = (int)(size.x / self->cell_size) + 1;
    self->rows = (int)(size.y / self->cell_size) + 1;
    self->cells = g_new0(unsigned, (size_t)self->columns * self->rows);
    self->blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    self->container_rings = g_ptr_array_new();
    self->crossings = g_new(GArray *, self->rows);
    for (int row = 0; row < self->rows; row++)
        self->crossings[row] = g_array_new(FALSE, FALSE, sizeof(Crossing));
    for (size_t i = 0; i < obstacle_count; i++)
        add_obstacle(self, carom_scene_get_objects(obstacles)[i]);
    return self;
}

void carom_clearance_free(CaromClearance *clearance)
{
    for (int row = 0; row < clearance->rows; row++)
        g_array_unref(clearance->crossings[row]);
    g_free(clearance->crossings);
    g_ptr_array_unref(clearance->container_rings);
    g_array_unref(clearance->blocks);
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
        const Block *block = &g_array_index(clearance->blocks, Block, place - 1);
        if (reaches(block, centre, radius))
            return false;
        place = block->next;
    }
    for (size_t i = 0; i < clearance->container_rings->len; i++)
        if (carom_object_get_distance(clearance->container_rings->pdata[i], centre) > -radius)
            return false;
    return is_on_right_side_of_polygons(clearance, centre);
}
