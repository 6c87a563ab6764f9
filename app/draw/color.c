/* The themes' colours, and arithmetic on colours. */
#include "color.h"

#include <glib.h>
#include <math.h>

#define LEAST_CONTRAST 0.36
/* The ratio that WCAG 2 asks of small text, at level AA. */
#define LEAST_TEXT_CONTRAST 4.5
#define READABLE_STEPS 16

static const CaromPalette palettes[] = {
    [CAROM_THEME_DARK] = {.background = 0x17181c,
                          .grid = 0x8c94b0,
                          .wall = 0x9aa0b0,
                          .wall_fill = 0x2b2e3a,
                          .text = 0xe8e9ee,
                          .dim_text = 0x9a9ca6,
                          .accent = 0x5aa9ff,
                          .warning = 0xff5f57,
                          .sensor = 0x3ecf8e},
    [CAROM_THEME_LIGHT] = {.background = 0xfbfbf9,
                           .grid = 0x39456b,
                           .wall = 0x3c4254,
                           .wall_fill = 0xd8dce6,
                           .text = 0x1b1d24,
                           .dim_text = 0x5a5e6b,
                           .accent = 0x1668d9,
                           .warning = 0xd62718,
                           .sensor = 0x0d8050},
};

const CaromPalette *carom_palette_get(CaromTheme theme)
{
    return &palettes[theme == CAROM_THEME_LIGHT];
}

uint32_t carom_paint_mix(uint32_t from, uint32_t to, double share)
{
    uint32_t weight = (uint32_t)(share * 256), rest = 256 - weight;
    uint32_t red_blue = ((from & 0xff00ff) * rest + (to & 0xff00ff) * weight) >> 8;
    uint32_t green = ((from & 0xff00) * rest + (to & 0xff00) * weight) >> 8;
    return (red_blue & 0xff00ff) | (green & 0xff00);
}

uint32_t carom_paint_heat(double share)
{
    /* Brightness rises all the way, so the order survives grey print and colour blindness. */
    static const uint32_t stops[] = {0x3b5bdb, 0x9a55dd, 0xe8588f, 0xfb8f45, 0xf7d43b};
    const int last = G_N_ELEMENTS(stops) - 1;
    if (!(share < 1))
        return stops[last];
    double place = MAX(share, 0) * last;
    int index = (int)place;
    return carom_paint_mix(stops[index], stops[index + 1], place - index);
}

static double brightness(uint32_t color)
{
    return 0.3 * carom_color_get_channel(color, 16) + 0.59 * carom_color_get_channel(color, 8) +
           0.11 * carom_color_get_channel(color, 0);
}

uint32_t carom_paint_legible(const CaromPalette *palette, uint32_t color)
{
    double base = brightness(palette->background);
    double full = fabs(brightness(palette->text) - base);
    double contrast = fabs(brightness(color) - base);
    if (contrast >= LEAST_CONTRAST)
        return color;
    return carom_paint_mix(color, palette->text, (LEAST_CONTRAST - contrast) / (full - contrast));
}

static double get_linear_channel(uint32_t color, int shift)
{
    double channel = carom_color_get_channel(color, shift);
    return channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4);
}

static double get_luminance(uint32_t color)
{
    return 0.2126 * get_linear_channel(color, 16) + 0.7152 * get_linear_channel(color, 8) +
           0.0722 * get_linear_channel(color, 0);
}

double carom_color_get_contrast(uint32_t a, uint32_t b)
{
    double ratio = (get_luminance(a) + 0.05) / (get_luminance(b) + 0.05);
    return fmax(ratio, 1 / ratio);
}

uint32_t carom_paint_readable(const CaromPalette *palette, uint32_t color)
{
    for (int step = 0; step < READABLE_STEPS; step++) {
        uint32_t mixed = carom_paint_mix(color, palette->text, (double)step / READABLE_STEPS);
        if (carom_color_get_contrast(mixed, palette->background) >= LEAST_TEXT_CONTRAST)
            return mixed;
    }
    return palette->text;
}

bool carom_paint_resembles(uint32_t a, uint32_t b, int tolerance)
{
    for (int shift = 0; shift <= 16; shift += 8)
        if (ABS((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > tolerance)
            return false;
    return true;
}
