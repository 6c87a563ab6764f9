/* What the shaders read. Every record is a whole number of vec4s, in table coordinates. */
#ifndef CAROM_GPU_RECORDS_H
#define CAROM_GPU_RECORDS_H

#include <stdint.h>

/* As on screen, from 0 to 1. */
typedef struct {
    float red, green, blue;
} CaromRgb;

typedef struct {
    float x, y, z, metal;
    float normal_x, normal_y, normal_z, grain;
    CaromRgb color;
    float roughness;
} CaromVertex;

typedef struct {
    float x, y, radius;
    float order;       /* Larger is further from the eye. */
    float rotation[4]; /* A quaternion, with the real part last. */
    CaromRgb color;
    float unused;
} CaromBall;

/* Something that casts a shadow: a wall with round ends, or a level rod whose top is at `height`.
 * A ball is a rod of no length. */
typedef struct {
    float from_x, from_y, to_x, to_y;
    float radius, height, is_rod, unused;
} CaromShadowCaster;

/* A turned rectangle with round corners, painted on the table. It makes discs and lines too. */
typedef struct {
    float x, y, axis_x, axis_y;
    float half_length, half_width, corner, stroke;
    CaromRgb color;
    float alpha;
    float fill; /* The opacity inside the stroke, as a fraction of `alpha`. */
    float dash_start, dash_period;
    float is_pocket;
} CaromDecal;

static inline CaromRgb carom_rgb(uint32_t color)
{
    return (CaromRgb){(float)(color >> 16 & 0xff) / 255, (float)(color >> 8 & 0xff) / 255,
                      (float)(color & 0xff) / 255};
}

#endif
