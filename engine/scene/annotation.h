/* Labels, rulers and protractors: decorations that say something about the scene.
 *
 * These read an object as it stands, so first carry it to the moment with carom_frame_place. */
#ifndef CAROM_SCENE_ANNOTATION_H
#define CAROM_SCENE_ANNOTATION_H

#include "object.h"

#include <math.h>

/* The distance between a label's lines, as a share of its text size. */
#define CAROM_LABEL_LINE_HEIGHT 1.3

/* The indices of a protractor's points in `gauge.points`. A ruler has its ends at 0 and 1. */
enum { CAROM_PROTRACTOR_A, CAROM_PROTRACTOR_VERTEX, CAROM_PROTRACTOR_B };

static inline CaromAnnotationType carom_annotation_get_type(const CaromObject *object)
{
    return carom_object_get_kind(object)->annotation_type;
}

/* A ruler or a protractor. */
static inline bool carom_object_is_gauge(const CaromObject *object)
{
    return carom_annotation_get_type(object) >= CAROM_ANNOTATION_RULER;
}

static inline double carom_ruler_get_length(const CaromObject *ruler)
{
    return vec_distance(ruler->gauge.points[0], ruler->gauge.points[1]);
}

/* From the arm `a` to the arm `b`, counter-clockwise, between -π and π. */
static inline double carom_protractor_get_angle(const CaromObject *protractor)
{
    const CaromVec *points = protractor->gauge.points;
    CaromVec a = vec_sub(points[CAROM_PROTRACTOR_A], points[CAROM_PROTRACTOR_VERTEX]);
    CaromVec b = vec_sub(points[CAROM_PROTRACTOR_B], points[CAROM_PROTRACTOR_VERTEX]);
    return atan2(vec_cross(a, b), vec_dot(a, b));
}

typedef struct {
    const char *start; /* Within the label's text. */
    size_t length;     /* In bytes. */
    double width;      /* As a multiple of the text size. */
    const char *next;  /* Where the following line starts, or NULL. */
} CaromLabelLine;

/* The line that begins at `start`. Widths are estimated without a font, so that lines break alike
 * in every picture and browser. */
CaromLabelLine carom_label_get_line(const CaromObject *label, const char *start);

#endif
