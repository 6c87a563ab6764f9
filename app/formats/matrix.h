/* Affine maps of points, as cairo's matrices. */
#ifndef CAROM_FORMATS_MATRIX_H
#define CAROM_FORMATS_MATRIX_H

#include "scene/bounds.h"

#include <cairo.h>
#include <math.h>

#define CAROM_MATRIX_IDENTITY ((cairo_matrix_t){.xx = 1, .yy = 1})

static inline CaromVec carom_matrix_apply(const cairo_matrix_t *matrix, CaromVec point)
{
    cairo_matrix_transform_point(matrix, &point.x, &point.y);
    return point;
}

static inline cairo_matrix_t carom_matrix_then(cairo_matrix_t first, cairo_matrix_t second)
{
    cairo_matrix_t both;
    cairo_matrix_multiply(&both, &first, &second);
    return both;
}

static inline cairo_matrix_t carom_matrix_move(CaromVec shift)
{
    return (cairo_matrix_t){.xx = 1, .yy = 1, .x0 = shift.x, .y0 = shift.y};
}

static inline cairo_matrix_t carom_matrix_scale(double x, double y)
{
    return (cairo_matrix_t){.xx = x, .yy = y};
}

/* From x towards y. */
static inline cairo_matrix_t carom_matrix_turn(double degrees)
{
    cairo_matrix_t matrix;
    cairo_matrix_init_rotate(&matrix, fmod(degrees, 360) * (CAROM_PI / 180));
    return matrix;
}

/* The lengths of the images of the two axes. */
static inline CaromVec carom_matrix_get_stretch(const cairo_matrix_t *matrix)
{
    return vec(hypot(matrix->xx, matrix->yx), hypot(matrix->xy, matrix->yy));
}

/* Programs save about six digits, so lengths that differ by this fraction are equal. */
#define CAROM_SAME_SIZE 1e-4

static inline bool carom_sizes_match(double a, double b)
{
    return fabs(a - b) <= CAROM_SAME_SIZE * fabs(a);
}

static inline bool carom_matrix_keeps_right_angle(const cairo_matrix_t *matrix)
{
    CaromVec stretch = carom_matrix_get_stretch(matrix);
    return fabs(matrix->xx * matrix->xy + matrix->yx * matrix->yy) <=
           CAROM_SAME_SIZE * stretch.x * stretch.y;
}

/* Whether it makes a circle of the ellipse with these radii along the axes. */
static inline bool carom_matrix_gives_circle(const cairo_matrix_t *matrix, CaromVec radii)
{
    CaromVec stretch = carom_matrix_get_stretch(matrix);
    return carom_matrix_keeps_right_angle(matrix) &&
           carom_sizes_match(stretch.x * radii.x, stretch.y * radii.y);
}

static inline bool carom_matrix_mirrors(const cairo_matrix_t *matrix)
{
    return matrix->xx * matrix->yy < matrix->xy * matrix->yx;
}

#endif
