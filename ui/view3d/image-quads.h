/* Draws a frame's images as textured rectangles. Every call needs its OpenGL context current. */
#ifndef CAROM_IMAGE_QUADS_H
#define CAROM_IMAGE_QUADS_H

#include "gpu.h"
#include "table-layout.h"

/* A table that keeps their textures between frames. */
GHashTable *carom_image_quads_new_textures(void);

/* Those that ride on bodies, or the others. `program` is image.glsl's, blending is on, and the
 * shadows are bound to the first texture unit. */
void carom_image_quads_draw(GHashTable *textures, GLuint program, const CaromTableLayout *layout,
                            const CaromFrame *frame, bool riding);

#endif
