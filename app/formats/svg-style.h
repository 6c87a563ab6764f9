/* The little of an SVG element's style that matters to a wall: is it drawn, where, and in what
 * colour. It comes from attributes, from style sheets and from the `style` attribute. */
#ifndef CAROM_SVG_STYLE_H
#define CAROM_SVG_STYLE_H

#include "tree.h"

typedef enum { CAROM_PAINT_NONE, CAROM_PAINT_COLOR, CAROM_PAINT_CURRENT } CaromSvgPaintType;

typedef struct {
    CaromSvgPaintType type;
    uint32_t color; /* CAROM_COLOR_AUTO for a gradient or a pattern. */
    bool is_stated;
    bool is_clear; /* Its opacity is 0. */
} CaromSvgPaint;

/* A zeroed `fill` is not SVG's default: start from carom_svg_style_initial. */
typedef struct {
    CaromSvgPaint fill, stroke, current;
    bool is_invisible; /* A child may undo it. */
    /* The rest is not inherited. Texts are NULL if absent, and last until the next element's. */
    bool is_hidden; /* With all its children. */
    const char *transform, *transform_origin, *clip, *mask;
} CaromSvgStyle;

extern const CaromSvgStyle carom_svg_style_initial;

typedef struct CaromSvgSheet CaromSvgSheet;

CaromSvgSheet *carom_svg_sheet_new(void);
void carom_svg_sheet_free(CaromSvgSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromSvgSheet, carom_svg_sheet_free)

/* Selectors may name an element, and one class or id. False if a rule that could hide or move a
 * shape has another kind, and so is ignored. */
bool carom_svg_sheet_add(CaromSvgSheet *sheet, const char *text);

CaromSvgStyle carom_svg_style_compute(CaromSvgSheet *sheet, const CaromNode *node,
                                      const CaromSvgStyle *parent);

/* Whether it was given a fill and no stroke, so that even an open path looks closed. */
bool carom_svg_style_is_area(const CaromSvgStyle *style);

/* False if a shape with this style draws nothing. Otherwise its colour, which is automatic for
 * black and white, as one of the themes would hide those. */
bool carom_svg_style_get_color(const CaromSvgStyle *style, bool prefers_stroke, uint32_t *color);

#endif
