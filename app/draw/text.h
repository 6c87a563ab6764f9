/* Plain text through Pango, with one layout for many strings. */
#ifndef CAROM_DRAW_TEXT_H
#define CAROM_DRAW_TEXT_H

#include "vec.h"

#include <pango/pangocairo.h>

typedef enum { CAROM_FACE_FIGURES, CAROM_FACE_PROSE } CaromFace;

/* Free it with g_object_unref. */
PangoLayout *carom_text_new_layout(cairo_t *cr);

/* Sets one line, `size` pixels high, and returns the room that it takes. */
CaromVec carom_text_set(PangoLayout *layout, CaromFace face, double size, const char *text);

/* With the current source. */
void carom_text_show(PangoLayout *layout, cairo_t *cr, CaromVec top_left);

#endif
