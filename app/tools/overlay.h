/* The marks that tools draw over a view. Positions are in the world unless named `pixel`. */
#ifndef CAROM_OVERLAY_H
#define CAROM_OVERLAY_H

#include "draw/paint.h"
#include "toolbox.h"

/* The most objects that a preview traces one by one. */
#define CAROM_MAX_PREVIEW_OUTLINES 2000

typedef struct {
    cairo_t *cr;
    const CaromPalette *palette;
    const CaromViewport *viewport;
    CaromProjection project; /* NULL for the flat viewport. */
    void *project_data;
} CaromOverlay;

CaromVec carom_overlay_project(const CaromOverlay *overlay, CaromVec world);

/* These add to the current path. */
void carom_overlay_trace_line(const CaromOverlay *overlay, CaromVec from, CaromVec to);
void carom_overlay_trace_circle(const CaromOverlay *overlay, CaromVec centre, double radius);
void carom_overlay_trace_bounds(const CaromOverlay *overlay, CaromBounds bounds);

/* These use up the path. The width is in pixels. */
void carom_overlay_stroke(const CaromOverlay *overlay, uint32_t color, double alpha, double width);
void carom_overlay_dash(const CaromOverlay *overlay, uint32_t color, double alpha);
/* A tinted area with an edge: something about to be made. */
void carom_overlay_tint(const CaromOverlay *overlay, uint32_t color, double alpha);

/* Fills a square of so many pixels in the current colour. */
void carom_overlay_dot(const CaromOverlay *overlay, CaromVec centre, double side);

typedef enum {
    CAROM_HANDLE_STYLE_SQUARE,
    CAROM_HANDLE_STYLE_ROUND,
    CAROM_HANDLE_STYLE_DIAMOND,
    CAROM_HANDLE_STYLE_DOT, /* Round, and smaller. */
} CaromHandleStyle;

/* An `active` handle is larger and filled with the accent colour. */
void carom_overlay_handle(const CaromOverlay *overlay, CaromVec pixel, CaromHandleStyle style,
                          bool active);

/* A readout beside a point, kept inside the view. */
void carom_overlay_label(const CaromOverlay *overlay, CaromVec beside, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* "2.5 m · 30°" */
void carom_overlay_label_vector(const CaromOverlay *overlay, CaromVec beside, CaromVec vector,
                                const char *unit);
/* "90° · r 0.5 m", or its length and direction if it is straight. */
void carom_overlay_label_edge(const CaromOverlay *overlay, CaromVec beside, CaromEdge edge);
/* "r 0.5 m" or "2 × 1 m" */
void carom_overlay_label_radius(const CaromOverlay *overlay, CaromVec beside, double radius);
void carom_overlay_label_size(const CaromOverlay *overlay, CaromVec beside, CaromVec size);

/* "22.5°", from radians. Returns `text`. */
char *carom_overlay_format_angle(double angle, char text[CAROM_QUANTITY_SIZE]);

#endif
