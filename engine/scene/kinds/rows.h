/* The property rows that several kinds share, and shorthand for writing rows and classes. */
#ifndef CAROM_SCENE_KINDS_ROWS_H
#define CAROM_SCENE_KINDS_ROWS_H

#include "carom-internal.h"
#include "scene/property.h"

enum {
    CAROM_ROW_ID,
    CAROM_ROW_POINTS,
    CAROM_ROW_BULGES,
    CAROM_ROW_X,
    CAROM_ROW_Y,
    CAROM_ROW_VX,
    CAROM_ROW_VY,
    CAROM_ROW_RADIUS,
    CAROM_ROW_WIDTH,
    CAROM_ROW_HEIGHT,
    CAROM_ROW_MASS,
    CAROM_ROW_ANGLE,
    CAROM_ROW_SPIN,
    CAROM_ROW_RESTITUTION,
    CAROM_ROW_FRICTION,
    CAROM_ROW_SURFACE_SPEED,
    CAROM_ROW_RESPAWN,
    CAROM_ROW_SCORE,
    CAROM_ROW_HITS,
    CAROM_ROW_CATCHES,
    CAROM_ROW_KICK,
    CAROM_ROW_ATTRACTION,
    CAROM_ROW_LAYERS,
    CAROM_ROW_COLOR,
    CAROM_ROW_GROUP,
    CAROM_ROW_HIDDEN,
    CAROM_ROW_LOCKED,
    CAROM_ROW_ON,
    CAROM_ROW_FILE,
    CAROM_ROW_COUNT,
};

extern const CaromProperty carom_common_rows[CAROM_ROW_COUNT];

/* Marks for the translation template. Whoever shows the text translates it. */
#define N_(text) text
#define NP_(one, many) .count_one = (one), .count_many = (many)

#define ROW(name) .row = (&carom_common_rows[CAROM_ROW_##name])
/* These end the list of every kind that has a place in the scene. */
/* clang-format off */
#define TREE_ROWS {ROW(GROUP)}, {ROW(HIDDEN)}, {ROW(LOCKED)}
/* clang-format on */
#define PROPERTIES(list) .properties = (list), .property_count = sizeof(list) / sizeof *(list)

#define FIELD(field) .offset = offsetof(CaromObject, field)
#define SIGNED .min = -CAROM_MAX_MAGNITUDE, .max = CAROM_MAX_MAGNITUDE
#define NOT_NEGATIVE .max = CAROM_MAX_MAGNITUDE
#define LENGTH .unit = "m", .min = CAROM_MIN_SIZE, .max = CAROM_MAX_MAGNITUDE
#define RESTITUTION .max = CAROM_MAX_RESTITUTION, .slider_max = CAROM_MAX_RESTITUTION
#define SLIDER(from, to, kind) .slider_min = (from), .slider_max = (to), .scale = CAROM_SCALE_##kind

#endif
