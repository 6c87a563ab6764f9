/* The kinds by name, for code that makes objects. Other code asks for a role or a shape. */
#ifndef CAROM_SCENE_KINDS_KINDS_H
#define CAROM_SCENE_KINDS_KINDS_H

#include "scene/object.h"

extern const CaromKindClass carom_circle_kind;
extern const CaromKindClass carom_box_kind;
extern const CaromKindClass carom_fixed_circle_kind;
extern const CaromKindClass carom_polyline_kind;
extern const CaromKindClass carom_polygon_kind;
extern const CaromKindClass carom_sensor_kind;
extern const CaromKindClass carom_moving_polygon_kind;
extern const CaromKindClass carom_hinge_kind;
extern const CaromKindClass carom_slider_kind;
extern const CaromKindClass carom_weld_kind;
extern const CaromKindClass carom_rod_kind;
extern const CaromKindClass carom_rope_kind;
extern const CaromKindClass carom_spring_kind;
extern const CaromKindClass carom_emitter_kind;
extern const CaromKindClass carom_group_kind;
extern const CaromKindClass carom_image_kind;
extern const CaromKindClass carom_control_kind;
extern const CaromKindClass carom_graph_kind;
extern const CaromKindClass carom_label_kind;
extern const CaromKindClass carom_ruler_kind;
extern const CaromKindClass carom_protractor_kind;

/* Of two that take the same role and shape, importers get the first. */
/* clang-format off */
#define CAROM_KINDS \
    &carom_circle_kind, \
    &carom_box_kind, \
    &carom_fixed_circle_kind, \
    &carom_polyline_kind, \
    &carom_polygon_kind, \
    &carom_sensor_kind, \
    &carom_moving_polygon_kind, \
    &carom_hinge_kind, \
    &carom_slider_kind, \
    &carom_weld_kind, \
    &carom_rod_kind, \
    &carom_rope_kind, \
    &carom_spring_kind, \
    &carom_emitter_kind, \
    &carom_group_kind, \
    &carom_image_kind, \
    &carom_label_kind, \
    &carom_ruler_kind, \
    &carom_protractor_kind, \
    &carom_graph_kind, \
    &carom_control_kind
/* clang-format on */

#endif
