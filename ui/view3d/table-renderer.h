/* Draws a frame as a lit table. It knows no widget; every call needs its OpenGL context current. */
#ifndef CAROM_TABLE_RENDERER_H
#define CAROM_TABLE_RENDERER_H

#include "camera.h"
#include "draw/renderer.h"
#include "options.h"

#include <glib.h>

typedef struct CaromTableRenderer CaromTableRenderer;

/* Everything is borrowed. */
typedef struct {
    const CaromPicture *picture; /* Its viewport is not used. */
    const CaromTableLayout
        *layout; /* Of the picture's scene; always the same one for a renderer. */
    const CaromView3dOptions *options;
    CaromCamera camera;
    int device_scale;
    bool fine; /* Four samples a pixel. */
} CaromRenderParams;

/* NULL on failure. */
CaromTableRenderer *carom_table_renderer_new(GError **error);
void carom_table_renderer_free(CaromTableRenderer *renderer);

/* Fills the framebuffer that is bound, which has the camera's size and needs no depth. */
void carom_table_renderer_draw(CaromTableRenderer *renderer, const CaromRenderParams *params);

/* The same as a new image surface, which is in an error state if memory ran out. */
cairo_surface_t *carom_table_renderer_capture(CaromTableRenderer *renderer,
                                              const CaromRenderParams *params);

#endif
