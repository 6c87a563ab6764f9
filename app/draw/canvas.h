/* The few operations that pictures are made of. cairo-canvas.c provides them in the editor and the
 * exports, and data/web/canvas.c in a browser. Lengths are logical pixels, with y down. */
#ifndef CAROM_DRAW_CANVAS_H
#define CAROM_DRAW_CANVAS_H

#include "scene/bounds.h"

typedef struct CaromCanvas CaromCanvas;

typedef struct {
    uint32_t color; /* 0xRRGGBB. */
    double alpha;
    double width; /* Of a stroke. */
} CaromStyle;

typedef enum { CAROM_CAP_ROUND, CAROM_CAP_FLAT } CaromLineCap;

/* These add to the current path. An arc joins the current point, and runs clockwise. */
void carom_canvas_move_to(CaromCanvas *canvas, CaromVec point);
void carom_canvas_line_to(CaromCanvas *canvas, CaromVec point);
void carom_canvas_arc(CaromCanvas *canvas, CaromVec centre, double radius, double from, double to);
void carom_canvas_rectangle(CaromCanvas *canvas, CaromBounds box);
void carom_canvas_close_path(CaromCanvas *canvas);

/* These paint the current path and clear it. Fills are even-odd, and a `dash` of 0 is solid. */
void carom_canvas_fill(CaromCanvas *canvas, CaromStyle style);
void carom_canvas_stroke(CaromCanvas *canvas, CaromStyle style, double dash, CaromLineCap cap);

/* Confines drawing to the inside of the current path, which it clears, until the matching end. */
void carom_canvas_begin_clip(CaromCanvas *canvas);
void carom_canvas_end_clip(CaromCanvas *canvas);

/* Stretches the picture in `file` over a rectangle that is turned clockwise by `angle`. A negative
 * width mirrors it. False if there is no such picture. */
bool carom_canvas_draw_image(CaromCanvas *canvas, const char *file, CaromVec centre, CaromVec size,
                             double angle, double alpha);

/* Lays out one line of monospace text, and returns its width and height. */
CaromVec carom_canvas_set_text(CaromCanvas *canvas, double size, const char *text);

/* The same in the interface's font, for words. */
CaromVec carom_canvas_set_prose(CaromCanvas *canvas, double size, const char *text);

/* Draws the text that was last set, turned clockwise by `angle` about its top left corner. */
void carom_canvas_show_text(CaromCanvas *canvas, CaromVec top_left, double angle, uint32_t color);

#endif
