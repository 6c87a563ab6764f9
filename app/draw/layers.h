/* The parts of a picture. Each draws nothing when its option is off. */
#ifndef CAROM_LAYERS_H
#define CAROM_LAYERS_H

#include "draw-context.h"

/* All that decides how the backdrop looks. */
typedef struct {
    CaromViewport viewport;
    double device_scale, text_size;
    CaromTheme theme;
    bool grid;
    unsigned revision;
    uint64_t removed_walls;
} CaromBackdropKey;

/* Returns whether the key changed, so that a kept backdrop must be drawn again. Start from zero. */
bool carom_backdrop_key_update(CaromBackdropKey *key, const CaromDrawContext *context);

/* The grid and walls: all that stays the same while a scene plays. The caller has painted the
 * background. */
void carom_layer_draw_backdrop(const CaromDrawContext *context);

/* The last part of the backdrop, and the pixels that it takes at the bottom. */
void carom_layer_draw_axes(const CaromDrawContext *context);
double carom_axes_get_height(const CaromPicture *picture);

/* The layers that follow, in order, and then their labels. */
void carom_layer_draw_foreground(const CaromDrawContext *base);

void carom_layer_draw_fixed_marks(const CaromDrawContext *context);
void carom_layer_draw_sensors(const CaromDrawContext *context);
void carom_layer_draw_conveyors(const CaromDrawContext *context);
void carom_layer_draw_emitters(const CaromDrawContext *context);
void carom_layer_draw_trails(const CaromDrawContext *context);
void carom_layer_draw_future_paths(const CaromDrawContext *context);
void carom_layer_draw_strings(const CaromDrawContext *context); /* Joints behind the bodies. */
void carom_layer_draw_bodies(const CaromDrawContext *context);
void carom_layer_draw_marks(const CaromDrawContext *context);
void carom_layer_draw_joints(const CaromDrawContext *context);
void carom_layer_draw_annotations(const CaromDrawContext *context);
void carom_layer_draw_forces(const CaromDrawContext *context);
void carom_layer_draw_ghosts(const CaromDrawContext *context);
void carom_layer_draw_velocities(const CaromDrawContext *context);
void carom_layer_draw_debug(const CaromDrawContext *context);

/* Images that ride on bodies lie over them, and the others are part of the backdrop. */
void carom_layer_draw_images(const CaromDrawContext *context, bool riding);

/* The name of its file, without the folder. */
const char *carom_image_get_name(const CaromObject *image);

/* Part of the backdrop: the line of one wall. */
void carom_layer_draw_wall_edge(const CaromDrawContext *context, const CaromObject *wall);

/* Part of the joints' layer. It keeps clear of a pin of that many pixels. */
void carom_layer_draw_motor(const CaromDrawContext *context, const CaromFrameJoint *joint,
                            double pin_radius);

/* "84 inside" or "129 entries", translated, or "+50" if it scores. Free it with g_free. */
char *carom_sensor_describe(const CaromFrameSensor *sensor);

/* The line from a body to its ghost, for the next impact unless a path already leads there. */
bool carom_ghost_get_lead(const CaromPicture *picture, size_t index, CaromVec ends[2]);

/* An opacity: later impacts are fainter. */
double carom_ghost_get_strength(const CaromPaths *forecast, size_t index);

/* For loops over crowds, where making each disc's CaromShape would cost a quarter of the frame. */
static inline bool carom_body_is_disc(const CaromObject *body)
{
    return carom_object_get_kind(body)->shapes == CAROM_SHAPE_BIT(CAROM_SHAPE_DISC);
}

/* How large a body counts as, in the world, when its level of detail is chosen. Its angle has no
 * part in this, so that details do not flicker while it turns. */
static inline double carom_body_get_size(const CaromObject *body)
{
    if (carom_body_is_disc(body))
        return 2 * body->radius;
    CaromShape shape = carom_object_get_shape(body);
    if (shape.type == CAROM_SHAPE_PATH)
        return 2 * carom_shape_get_outer_radius(&shape);
    return 2 * fmax(shape.half_size.x, shape.half_size.y);
}

/* Bodies smaller than this many pixels across are tinted by a mark instead of outlined, if many are
 * marked. */
#define CAROM_LEAST_OUTLINED_SIZE 5.0

#define CAROM_MAX_SPARSE_MARKS 24 /* More outlines with a gap would run into each other. */

/* CaromMark bits by key, to be freed with g_free. NULL if nothing is marked. */
uint8_t *carom_marks_new(const CaromPicture *picture);

/* The colour of the most urgent of the CaromMark bits. */
uint32_t carom_mark_get_color(const CaromPalette *palette, unsigned marks);

#endif
