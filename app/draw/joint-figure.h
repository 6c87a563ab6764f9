/* Where a joint is drawn, for 2D, 3D and picking. World coordinates. */
#ifndef CAROM_DRAW_JOINT_FIGURE_H
#define CAROM_DRAW_JOINT_FIGURE_H

#include "color.h"
#include "link-path.h"
#include "run/frame.h"

typedef struct {
    /* A rod, rope or spring from `a` to `b`, a slider's rail, or the line between two welded
     * bodies' centres. For a hinge or a weld to the world, its one point twice. */
    CaromLinkPath path;
    double thickness; /* Half that of the thinner body: what pins should be in proportion to. */
    double reach;     /* The outer radius of `a`. */
    bool on_world;
    bool has_motor;
} CaromJointFigure;

void carom_joint_figure_init(CaromJointFigure *figure, const CaromFrame *frame,
                             const CaromFrameJoint *joint);

/* From `point` to its path. */
double carom_joint_figure_get_distance(const CaromJointFigure *figure, CaromVec point);

/* Its own colour, or else one that suits its type and the theme. */
uint32_t carom_joint_get_draw_color(const CaromObject *joint, const CaromPalette *palette);

#endif
