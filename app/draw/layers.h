/* The parts of a picture. Each draws nothing when its option is off. */
#ifndef CAROM_LAYERS_H
#define CAROM_LAYERS_H

#include "draw-context.h"

/* The background, grid and walls: all that stays the same while a scene plays. */
void carom_layer_draw_backdrop(const CaromDrawContext *context);

void carom_layer_draw_sensors(const CaromDrawContext *context);
void carom_layer_draw_trails(const CaromDrawContext *context);
void carom_layer_draw_future_paths(const CaromDrawContext *context);
void carom_layer_draw_bodies(const CaromDrawContext *context);
void carom_layer_draw_marks(const CaromDrawContext *context);
void carom_layer_draw_ghosts(const CaromDrawContext *context);
void carom_layer_draw_velocities(const CaromDrawContext *context);
void carom_layer_draw_debug(const CaromDrawContext *context);

/* The line from a body to its ghost, for the next impact unless a path already leads there. */
bool carom_ghost_get_lead(const CaromPicture *picture, size_t index, CaromVec ends[2]);

/* An opacity: later impacts are fainter. */
double carom_ghost_get_strength(const CaromPaths *forecast, size_t index);

/* Bodies smaller than this many pixels across show a mark as their colour instead of an outline. */
#define CAROM_LEAST_OUTLINED_SIZE 5.0

/* CaromMark bits by key, to be freed with g_free. NULL if nothing is marked. */
uint8_t *carom_marks_new(const CaromPicture *picture);

/* The colour of the most urgent of the CaromMark bits. */
uint32_t carom_mark_get_color(const CaromPalette *palette, unsigned marks);

#endif
