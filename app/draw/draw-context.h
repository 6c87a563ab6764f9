/* One picture being drawn. Its shapes go to the rasteriser when there are pixels and the shape is
 * small enough, and otherwise to cairo. Positions and widths are logical pixels unless stated. */
#ifndef CAROM_DRAW_CONTEXT_H
#define CAROM_DRAW_CONTEXT_H

#include "labels.h"
#include "raster.h"
#include "renderer.h"
#include "scene-analysis.h"

typedef enum {
    CAROM_MARK_SELECTED = 1,
    CAROM_MARK_OVERLAPPING = 2,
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
    cairo_t *cr;
    const CaromRaster *raster; /* What `cr` draws on, or NULL. */
    double device_scale;       /* 1 without a raster. */
} CaromDrawContext;

typedef struct {
    uint32_t color;
    double alpha;
    double width; /* Of a stroke. */
} CaromStyle, CaromInk;

static inline CaromVec carom_draw_context_project(const CaromDrawContext *context, CaromVec world)
{
    return carom_viewport_to_screen(&context->picture->viewport, world);
}

static inline bool carom_draw_context_is_selected(const CaromDrawContext *context,
                                                  const CaromObject *object)
{
    return context->marks && context->marks[object->key] & CAROM_MARK_SELECTED;
}

static inline CaromVec carom_body_get_half_size(const CaromObject *body)
{
    return body->kind == CAROM_CIRCLE ? vec(body->radius, body->radius)
                                      : vec(body->width / 2, body->height / 2);
}

/* A draft of the body with its centre at `position`. */
static inline CaromObject carom_body_place(const CaromObject *body, CaromVec position)
{
    CaromObject draft = *body;
    draft.motion.position = position;
    return draft;
}

CaromBounds carom_draw_context_project_bounds(const CaromDrawContext *context, CaromBounds world);

/* These accept drafts, and skip what is off screen. A `gap` moves the stroke of a circle or box
 * outwards. */
void carom_draw_context_fill(const CaromDrawContext *context, const CaromObject *object,
                             CaromStyle style);
void carom_draw_context_stroke(const CaromDrawContext *context, const CaromObject *object,
                               double gap, CaromStyle style);

void carom_draw_context_fill_box(const CaromDrawContext *context, CaromBounds box,
                                 CaromStyle style);
void carom_draw_context_stroke_box(const CaromDrawContext *context, CaromBounds box,
                                   CaromStyle style);
void carom_draw_context_draw_line(const CaromDrawContext *context, CaromVec from, CaromVec to,
                                  CaromStyle style);

/* A disc as wide as the style. */
void carom_draw_context_draw_dot(const CaromDrawContext *context, CaromVec centre,
                                 CaromStyle style);

/* Strokes and clears cairo's current path; a `dash` of 0 is solid. */
void carom_draw_context_stroke_path(const CaromDrawContext *context, CaromStyle style, double dash);

#endif
