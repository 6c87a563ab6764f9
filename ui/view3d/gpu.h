/* The little of OpenGL that the table needs. Every call needs its context to be current. */
#ifndef CAROM_GPU_H
#define CAROM_GPU_H

#include <epoxy/gl.h>
#include <gtk/gtk.h>

/* How many pockets can cut into the rails. Any number are drawn on the cloth. */
#define CAROM_MAX_LINED_POCKETS 8

/* Realised and current, with OpenGL 3.3 or ES 3.0. Without a surface it serves for offscreen work.
 * NULL on failure. */
GdkGLContext *carom_gpu_new_context(GdkDisplay *display, GdkSurface *surface, GError **error);

/* Whether drawing is done by the processor. */
bool carom_gpu_is_software(void);

/* From shaders/NAME.glsl, with its uniform block at binding 0. 0 on failure. */
GLuint carom_gpu_new_program(const char *name, GError **error);

/* Records that are each a row of vec4 attributes. Start from a zeroed batch. */
typedef struct {
    GLuint array, records, indices;
    GLsizei count;
} CaromGpuBatch;

/* With `indices` the records are the vertices of triangles; with NULL each is one square. */
void carom_gpu_batch_fill(CaromGpuBatch *batch, GArray *records, const GArray *indices);
void carom_gpu_batch_draw(const CaromGpuBatch *batch);
void carom_gpu_batch_clear(CaromGpuBatch *batch);

/* Something to draw into. Start from a zeroed target. */
typedef struct {
    GLuint framebuffer, texture, depth;
    int width, height;
} CaromGpuTarget;

/* Binds it at this size, and sets the viewport. */
void carom_gpu_target_use(CaromGpuTarget *target, int width, int height, bool with_depth);
void carom_gpu_target_clear(CaromGpuTarget *target);

#endif
