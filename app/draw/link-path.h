/* The lines that ropes and springs are drawn along, for 2D, 3D and picking. World coordinates. */
#ifndef CAROM_DRAW_LINK_PATH_H
#define CAROM_DRAW_LINK_PATH_H

#include "vec.h"

#define CAROM_MAX_LINK_POINTS 128

/* From one anchor to the other. */
typedef struct {
    uint32_t count;
    CaromVec points[CAROM_MAX_LINK_POINTS];
    double heights[CAROM_MAX_LINK_POINTS]; /* Out of the plane: a coil's, and otherwise 0. */
} CaromLinkPath;

void carom_link_path_set_straight(CaromLinkPath *path, CaromVec from, CaromVec to);

/* Straight if it is taut, and otherwise a parabola of that length. It sags with gravity, or to one
 * side if there is none. */
void carom_link_path_set_rope(CaromLinkPath *path, CaromVec from, CaromVec to, double length,
                              CaromVec gravity);

/* A coil of that diameter between two short straight ends. */
void carom_link_path_set_spring(CaromLinkPath *path, CaromVec from, CaromVec to, double diameter);

/* Turns a spring into a short zigzag, for when its turns would be too small to tell apart. */
void carom_link_path_flatten_spring(CaromLinkPath *path);

/* A diameter that suits a spring's rest length and the area of the body that it carries. */
double carom_spring_suggest_diameter(double rest_length, double body_area);

#endif
