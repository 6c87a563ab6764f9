/* The outlines of SVG's shape elements. */
#ifndef CAROM_SVG_SHAPES_H
#define CAROM_SVG_SHAPES_H

#include "svg-outline.h"
#include "tree.h"

/* An element and what its lengths need. Warnings go to the builder. */
typedef struct {
    CaromBuilder *builder;
    const CaromNode *node;
    CaromVec viewport; /* For percentages. */
} CaromSvgElement;

/* `whole` is what a percentage is of. `fallback` stands for a length that is absent or malformed.
 */
double carom_svg_get_length(const CaromSvgElement *element, const char *name, double whole,
                            double fallback);
CaromVec carom_svg_get_point(const CaromSvgElement *element, const char *x, const char *y,
                             CaromVec fallback);

bool carom_svg_is_shape(const char *element);

/* False unless it is a circle or an ellipse, with an area. */
bool carom_svg_get_ellipse(const CaromSvgElement *element, CaromVec *centre, CaromVec *radii);

void carom_svg_draw_ellipse(CaromPen *pen, CaromVec centre, CaromVec radii);

/* Any other shape. */
void carom_svg_draw_shape(CaromPen *pen, const CaromSvgElement *element);

#endif
