/* Takes walls and bodies in place of the canvas, for a format in which each is an element. Their
 * hatching and spin marks still go to the canvas. */
#ifndef CAROM_DRAW_SOLID_WRITER_H
#define CAROM_DRAW_SOLID_WRITER_H

#include "canvas.h"
#include "picture.h"

struct CaromSolidWriter {
    /* Before the walls, and again before the bodies: all that has been drawn lies under them. */
    void (*begin)(void *data, CaromCanvas *canvas, const CaromViewport *viewport);
    /* A fill with no alpha, or a stroke with no width, is none. */
    void (*take)(void *data, const CaromObject *object, const CaromShape *shape, CaromStyle fill,
                 CaromStyle stroke);
    void *data;
};

#endif
