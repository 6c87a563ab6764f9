/* The struct behind carom_view3d_properties. */
#ifndef CAROM_VIEW3D_OPTIONS_H
#define CAROM_VIEW3D_OPTIONS_H

#include "scene/property.h"

typedef enum { CAROM_EDGES_AUTO, CAROM_EDGES_FAST, CAROM_EDGES_FINE } CaromEdges;
typedef enum { CAROM_SHADOWS_LOW, CAROM_SHADOWS_MEDIUM, CAROM_SHADOWS_HIGH } CaromShadows;

typedef struct {
    double roughness;
    uint32_t table_color; /* Or CAROM_COLOR_AUTO. */
    double light_angle;   /* Degrees. */
    double light_height;  /* In table lengths. */
    double light_intensity;
    double field_of_view; /* Degrees from top to bottom. */
    CaromEdges edges;
    CaromShadows shadows;
} CaromView3dOptions;

#endif
