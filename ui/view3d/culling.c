/* Keeps one body of each size in each cell of a grid whose cells are smaller than the bodies. */
#include "culling.h"

/* How many times the bodies may cover the view before any is left out. */
#define MAX_OVERDRAW 4.0
/* Bodies with a smaller radius on screen are too cheap to be worth testing. */
#define MIN_RADIUS_PIXELS 4.0
#define SIZES_PER_DOUBLING 2

/* All whole numbers. */
typedef struct {
    double size, column, row;
} Cell;

static guint hash_cell(const void *key)
{
    const Cell *cell = key;
    double mixed = cell->column + 7919 * cell->row + 104729 * cell->size;
    return (guint)fmod(fabs(mixed), G_MAXUINT);
}

static gboolean cells_equal(const void *a, const void *b)
{
    const Cell *first = a, *second = b;
    return first->size == second->size && first->column == second->column &&
           first->row == second->row;
}

/* A cell is no wider than half the shape, so two shapes that share one overlap. */
static Cell find_cell(const CaromShape *shape)
{
    double size = floor(SIZES_PER_DOUBLING * log2(carom_shape_get_half_thickness(shape)));
    double width = exp2(size / SIZES_PER_DOUBLING);
    return (Cell){size, floor(shape->pose.position.x / width),
                  floor(shape->pose.position.y / width)};
}

static double get_radius_in_pixels(const CaromShape *shape, const CaromTableLayout *layout,
                                   const CaromCamera *camera)
{
    CaromVec3 centre = vec3_above(carom_table_from_world(layout, shape->pose.position), 0);
    return carom_shape_get_outer_radius(shape) / layout->length /
           carom_camera_get_pixel_size(camera, centre);
}

static double estimate_overdraw(const CaromFrame *frame, const CaromTableLayout *layout,
                                const CaromCamera *camera)
{
    double view = camera->size.x * camera->size.y, covered = 0;
    for (size_t i = 0; i < frame->body_count; i++) {
        CaromShape shape = carom_frame_body_get_shape(&frame->bodies[i]);
        double side = 2 * get_radius_in_pixels(&shape, layout, camera);
        covered += fmin(side * side, view);
    }
    return covered / view;
}

void carom_cull_bodies(GArray *bodies, const CaromFrame *frame, const CaromTableLayout *layout,
                       const CaromCamera *camera)
{
    g_array_set_size(bodies, 0);
    if (estimate_overdraw(frame, layout, camera) <= MAX_OVERDRAW) {
        g_array_append_vals(bodies, frame->bodies, frame->body_count);
        return;
    }
    Cell *cells = g_new(Cell, frame->body_count);
    GHashTable *taken = g_hash_table_new(hash_cell, cells_equal);
    for (size_t i = 0; i < frame->body_count; i++) {
        CaromShape shape = carom_frame_body_get_shape(&frame->bodies[i]);
        cells[i] = find_cell(&shape);
        if (get_radius_in_pixels(&shape, layout, camera) < MIN_RADIUS_PIXELS ||
            g_hash_table_add(taken, &cells[i]))
            g_array_append_val(bodies, frame->bodies[i]);
    }
    g_hash_table_unref(taken);
    g_free(cells);
}
