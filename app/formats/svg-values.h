/* The small grammars of SVG's attributes: numbers, lengths, transforms and view boxes. */
#ifndef CAROM_SVG_VALUES_H
#define CAROM_SVG_VALUES_H

#include "matrix.h"

typedef struct {
    const char *at, *end;
} CaromSvgScanner;

/* Accepts NULL. */
CaromSvgScanner carom_svg_scanner_start(const char *text);

/* Moves past white space and commas, and returns the next character, or 0 at the end. */
char carom_svg_scanner_peek(CaromSvgScanner *scanner);

/* Reads up to `most` numbers, and returns how many there were. */
size_t carom_svg_scan_numbers(CaromSvgScanner *scanner, double *numbers, size_t most);

/* In user units. A percentage is one of `whole`. False for NULL and for what is no length. */
bool carom_svg_parse_length(const char *text, double whole, double *length);

/* As an attribute or in CSS. NULL is the identity, and so is the result of a failure. */
bool carom_svg_parse_transform(const char *text, cairo_matrix_t *matrix);

/* False for NULL, and for a box without area. */
bool carom_svg_parse_view_box(const char *text, CaromBounds *box);

/* Into a viewport at the origin. `aspect` is the text of preserveAspectRatio, or NULL. */
cairo_matrix_t carom_svg_fit_view_box(CaromBounds box, CaromVec viewport, const char *aspect);

#endif
