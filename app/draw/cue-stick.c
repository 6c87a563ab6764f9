/* Turns a pull of the cue into a shot, and draws the stick and its power gauge. */
#include "cue-stick.h"

#include <glib.h>
#include <math.h>

/* All in pixels. */
#define STICK_LENGTH 380.0
#define TIP_HALF_WIDTH 2.2
#define BUTT_HALF_WIDTH 5.5
#define TIP_GAP 4.0
#define GAUGE_GAP 11.0
#define GAUGE_WIDTH 4.0
/* The pull starts at the ball's rim, but no further out than this. */
#define MAX_SLACK 20.0

#define GAUGE_SIDES 64

/* From the tip: where each part ends, as a fraction of the length, and its colour. */
static const struct {
    double end;
    uint32_t color;
} stick_parts[] = {
    {0.008, 0x4f8fd9}, {0.035, 0xf4f1e8}, {0.58, 0xdcb57c}, {0.595, 0xd9d9de},
    {0.74, 0x8a4b2a},  {0.93, 0x39302e},  {0.99, 0x8a4b2a}, {1, 0x222226},
};

typedef struct {
    CaromCanvas *canvas;
    const CaromAim *aim;
    CaromProjector project;
    const void *data;
} Drawing;

double carom_cue_get_radius(const CaromFrameBody *ball)
{
    CaromShape shape = carom_frame_body_get_shape(ball);
    return shape.type == CAROM_SHAPE_PATH ? carom_shape_get_outer_radius(&shape)
                                          : fmax(shape.half_size.x, shape.half_size.y);
}

double carom_cue_get_power(const CaromAim *aim, double distance, double full_pixels)
{
    double slack = fmin(aim->radius, MAX_SLACK * aim->pixel);
    return CLAMP((distance - slack) / (full_pixels * aim->pixel), 0, 1);
}

CaromChange carom_cue_get_shot(const CaromAim *aim, const CaromFrameBody *ball)
{
    CaromChange shot = {
        .kind = CAROM_CHANGE_MOTION, .key = ball->object->key, .motion = ball->motion};
    shot.motion.velocity = vec_scale(aim->direction, aim->speed);
    shot.motion.spin = 0;
    return shot;
}

static void add_point(const Drawing *drawing, CaromVec from_centre, bool is_first)
{
    CaromVec pixel =
        drawing->project(vec_add(drawing->aim->centre, from_centre), drawing->data).pixel;
    if (is_first)
        carom_canvas_move_to(drawing->canvas, pixel);
    else
        carom_canvas_line_to(drawing->canvas, pixel);
}

static void trace_part(const Drawing *drawing, double from, double to)
{
    const CaromAim *aim = drawing->aim;
    double tip = aim->radius / aim->pixel + TIP_GAP + CAROM_CUE_FULL_DRAW_PIXELS * aim->power;
    const CaromVec corners[] = {{from, -1}, {to, -1}, {to, 1}, {from, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        double back = tip + corners[i].x * STICK_LENGTH;
        double aside = TIP_HALF_WIDTH + corners[i].x * (BUTT_HALF_WIDTH - TIP_HALF_WIDTH);
        CaromVec offset = vec_add_scaled(vec_scale(aim->direction, -back), vec_perp(aim->direction),
                                         corners[i].y * aside);
        add_point(drawing, vec_scale(offset, aim->pixel), i == 0);
    }
    carom_canvas_close_path(drawing->canvas);
}

static void draw_stick(const Drawing *drawing)
{
    trace_part(drawing, 0, 1);
    carom_canvas_stroke(drawing->canvas, (CaromStyle){0x000000, 0.45, 2}, 0, CAROM_CAP_ROUND);
    double from = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(stick_parts); i++) {
        trace_part(drawing, from, stick_parts[i].end);
        carom_canvas_fill(drawing->canvas, (CaromStyle){stick_parts[i].color, 1, 0});
        from = stick_parts[i].end;
    }
}

static uint32_t get_power_color(double power)
{
    return power < 0.5 ? carom_paint_mix(0x3ecf8e, 0xf2c134, 2 * power)
                       : carom_paint_mix(0xf2c134, 0xf0524f, 2 * power - 1);
}

/* Clockwise from the top. */
static void draw_ring(const Drawing *drawing, double share, uint32_t color, double alpha)
{
    double radius = drawing->aim->radius + GAUGE_GAP * drawing->aim->pixel;
    for (int i = 0; i <= GAUGE_SIDES; i++)
        add_point(drawing,
                  carom_vec_rotate(vec(0, radius), -2 * CAROM_PI * share * i / GAUGE_SIDES),
                  i == 0);
    carom_canvas_stroke(drawing->canvas, (CaromStyle){color, alpha, GAUGE_WIDTH}, 0,
                        CAROM_CAP_FLAT);
}

void carom_cue_draw(CaromCanvas *canvas, const CaromPalette *palette, const CaromAim *aim,
                    CaromProjector project, const void *data)
{
    Drawing drawing = {canvas, aim, project, data};
    draw_ring(&drawing, 1, palette->text, 0.2);
    if (aim->power > 0)
        draw_ring(&drawing, aim->power, get_power_color(aim->power), 1);
    if (!vec_equal(aim->direction, vec(0, 0)))
        draw_stick(&drawing);
}
