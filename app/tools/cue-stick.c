/* Draws the Cue tool's stick, power gauge and aim lock. */
#include "cue-stick.h"

/* All in pixels. */
#define STICK_LENGTH 380.0
#define TIP_HALF_WIDTH 2.2
#define BUTT_HALF_WIDTH 5.5
#define TIP_GAP 4.0
#define FULL_DRAW 110.0
#define GAUGE_GAP 11.0
#define GAUGE_WIDTH 4.0
#define SIGHT_GAP 6.0

#define GAUGE_SIDES 48

/* From the tip: where each part ends, as a fraction of the length, and its colour. */
static const struct {
    double end;
    uint32_t color;
} stick_parts[] = {
    {0.008, 0x4f8fd9}, {0.035, 0xf4f1e8}, {0.58, 0xdcb57c}, {0.595, 0xd9d9de},
    {0.74, 0x8a4b2a},  {0.93, 0x39302e},  {0.99, 0x8a4b2a}, {1, 0x222226},
};

static void trace_part(const CaromOverlay *overlay, const CaromAim *aim, double from, double to)
{
    double tip = aim->radius / aim->pixel + TIP_GAP + FULL_DRAW * aim->power;
    const CaromVec corners[] = {{from, -1}, {to, -1}, {to, 1}, {from, 1}};
    cairo_new_path(overlay->cr);
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        double back = tip + corners[i].x * STICK_LENGTH;
        double aside = TIP_HALF_WIDTH + corners[i].x * (BUTT_HALF_WIDTH - TIP_HALF_WIDTH);
        CaromVec offset = vec_add_scaled(vec_scale(aim->direction, -back), vec_perp(aim->direction),
                                         corners[i].y * aside);
        CaromVec pixel =
            carom_overlay_project(overlay, vec_add_scaled(aim->centre, offset, aim->pixel));
        cairo_line_to(overlay->cr, pixel.x, pixel.y);
    }
    cairo_close_path(overlay->cr);
}

static void draw_stick(const CaromOverlay *overlay, const CaromAim *aim)
{
    trace_part(overlay, aim, 0, 1);
    carom_overlay_stroke(overlay, 0x000000, 0.45, 2);
    double from = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(stick_parts); i++) {
        trace_part(overlay, aim, from, stick_parts[i].end);
        carom_paint_color(overlay->cr, stick_parts[i].color, 1);
        cairo_fill(overlay->cr);
        from = stick_parts[i].end;
    }
}

static uint32_t get_power_color(double power)
{
    return power < 0.5 ? carom_paint_mix(0x3ecf8e, 0xf2c134, 2 * power)
                       : carom_paint_mix(0xf2c134, 0xf0524f, 2 * power - 1);
}

/* A ring that fills clockwise from the top. */
static void draw_gauge(const CaromOverlay *overlay, const CaromAim *aim)
{
    double radius = aim->radius + GAUGE_GAP * aim->pixel;
    carom_overlay_trace_circle(overlay, aim->centre, radius);
    carom_overlay_stroke(overlay, overlay->palette->text, 0.2, GAUGE_WIDTH);
    if (aim->power == 0)
        return;
    for (int i = 0; i <= GAUGE_SIDES; i++) {
        double angle = 2 * CAROM_PI * aim->power * i / GAUGE_SIDES;
        CaromVec pixel = carom_overlay_project(
            overlay, vec_add_scaled(aim->centre, vec(sin(angle), cos(angle)), radius));
        cairo_line_to(overlay->cr, pixel.x, pixel.y);
    }
    carom_overlay_stroke(overlay, get_power_color(aim->power), 1, GAUGE_WIDTH);
}

void carom_cue_draw_aim(const CaromOverlay *overlay, const CaromAim *aim)
{
    draw_gauge(overlay, aim);
    if (vec_equal(aim->direction, vec(0, 0)))
        return;
    draw_stick(overlay, aim);
    /* Behind the ball, where it hides no path. */
    double back = aim->radius + (FULL_DRAW + 30) * aim->pixel;
    char speed[CAROM_QUANTITY_SIZE];
    carom_overlay_label(overlay, vec_add_scaled(aim->centre, aim->direction, -back), "%d%% · %s",
                        (int)lround(100 * aim->power),
                        carom_paint_format_quantity(aim->speed, "m/s", speed));
}

void carom_cue_draw_lock(const CaromOverlay *overlay, CaromVec centre, double radius, double pixel)
{
    double ring = radius + SIGHT_GAP * pixel;
    carom_overlay_trace_circle(overlay, centre, ring);
    CaromVec spoke = vec(1, 0);
    for (int i = 0; i < 4; i++, spoke = vec_perp(spoke))
        carom_overlay_trace_line(overlay, vec_add_scaled(centre, spoke, ring - 4 * pixel),
                                 vec_add_scaled(centre, spoke, ring + 6 * pixel));
    carom_overlay_stroke(overlay, overlay->palette->warning, 1, 1.5);
}
