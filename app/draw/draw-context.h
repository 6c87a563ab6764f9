/* One picture being drawn. A shape goes to the rasteriser when there are pixels and it is simple
 * and small enough, and otherwise to the canvas. Lengths are logical pixels unless stated. */
#ifndef CAROM_DRAW_CONTEXT_H
#define CAROM_DRAW_CONTEXT_H

#include "labels.h"
#include "picture.h"
#include "raster.h"
#include "scene-analysis.h"

typedef enum {
    CAROM_MARK_SELECTED = 1,
    CAROM_MARK_OVERLAPPING = 2, /* Or wedged. */
    CAROM_MARK_HOVERED = 4
} CaromMark;

typedef struct {
    const CaromPicture *picture;
    const CaromPalette *palette;
    const CaromSceneAnalysis *analysis;
    const uint8_t *marks; /* CaromMark bits by key, or NULL if nothing is marked. */
    CaromLabels *labels;
    CaromBounds view; /* In the world, with a margin for strokes. */
    double text_size;
    CaromCanvas *canvas;
    const CaromRaster *raster; /* The canvas's pixels, or NULL. */
    double device_scale;       /* Real pixels to a logical one; 1 for vectors. */
} CaromDrawContext;

/* Brings `analysis` up to date with the picture's scene, and borrows all three. */
CaromDrawContext carom_draw_context_make(CaromCanvas *canvas, const CaromPicture *picture,
                                         CaromSceneAnalysis *analysis);

static inline CaromVec carom_draw_context_project(const CaromDrawContext *context, CaromVec world)
{
    return carom_viewport_to_screen(&context->picture->viewport, world);
}

/* An object's CaromMark bits. `marks` may be NULL, and has no place for an emitted body. */
static inline unsigned carom_marks_get(const uint8_t *marks, const CaromObject *object)
{
    return marks && !carom_key_is_emitted(object->key) ? marks[object->key] : 0;
}

static inline bool carom_draw_context_is_selected(const CaromDrawContext *context,
                                                  const CaromObject *object)
{
    return carom_marks_get(context->marks, object) & CAROM_MARK_SELECTED;
}

CaromBounds carom_draw_context_project_bounds(const CaromDrawContext *context, CaromBounds world);

/* These take shapes in the world, and skip what is off screen. A `gap` moves the stroke of a disc
 * or a rectangle outwards. */
void carom_draw_context_fill(const CaromDrawContext *context, const CaromShape *shape,
                             CaromStyle style);
void carom_draw_context_stroke(const CaromDrawContext *context, const CaromShape *shape, double gap,
                               CaromStyle style);

void carom_draw_context_fill_box(const CaromDrawContext *context, CaromBounds box,
                                 CaromStyle style);
void carom_draw_context_stroke_box(const CaromDrawContext *context, CaromBounds box,
                                   CaromStyle style);
void carom_draw_context_draw_line(const CaromDrawContext *context, CaromVec from, CaromVec to,
                                  CaromStyle style);

/* Its head is `head` long, or shorter on a short arrow. */
void carom_draw_context_draw_arrow(const CaromDrawContext *context, CaromVec from, CaromVec to,
                                   double head, CaromStyle style);

/* A disc whose diameter is the style's width. */
void carom_draw_context_draw_dot(const CaromDrawContext *context, CaromVec centre,
                                 CaromStyle style);

#endif
