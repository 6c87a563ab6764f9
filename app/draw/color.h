/* The themes' colours, and arithmetic on 0xRRGGBB colours. */
#ifndef CAROM_DRAW_COLOR_H
#define CAROM_DRAW_COLOR_H

#include "view-options.h"

typedef struct {
    uint32_t background, grid, wall, wall_fill, text, dim_text, accent, warning, sensor;
} CaromPalette;

const CaromPalette *carom_palette_get(CaromTheme theme);

/* The channel at bit `shift`, from 0 to 1. */
static inline double carom_color_get_channel(uint32_t color, int shift)
{
    return (color >> shift & 0xff) / 255.0;
}

/* `share` of the way from one colour to another. */
uint32_t carom_paint_mix(uint32_t from, uint32_t to, double share);

/* Whether no channel differs by more than `tolerance`. */
bool carom_paint_resembles(uint32_t a, uint32_t b, int tolerance);

/* From cold at 0 to hot at 1 and above. */
uint32_t carom_paint_heat(double share);

/* `color`, moved towards the text colour if thin marks in it would be lost on the background. */
uint32_t carom_paint_legible(const CaromPalette *palette, uint32_t color);

/* The same for text, which needs a contrast of 4.5. */
uint32_t carom_paint_readable(const CaromPalette *palette, uint32_t color);

/* The contrast ratio of WCAG 2, from 1 to 21. */
double carom_color_get_contrast(uint32_t a, uint32_t b);

#endif
