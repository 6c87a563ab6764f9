/* The canvas operations, passed on to a browser's 2D context by canvas.js. */
#include "player.h"

#define IMPORT(type, name, ...)                                                                    \
    __attribute__((import_module("canvas"), import_name(#name))) type js_##name(__VA_ARGS__)

/* As a share of the text's size. */
#define LINE_HEIGHT 1.2

IMPORT(void, begin_layer, WebLayer layer, double width, double height, double scale);
IMPORT(void, move_to, double x, double y);
IMPORT(void, line_to, double x, double y);
IMPORT(void, arc, double x, double y, double radius, double from, double to);
IMPORT(void, rectangle, double x, double y, double width, double height);
IMPORT(void, close_path, void);
IMPORT(void, fill, uint32_t color, double alpha);
IMPORT(void, stroke, uint32_t color, double alpha, double width, double dash, bool flat_caps);
IMPORT(void, begin_clip, void);
IMPORT(void, end_clip, void);
IMPORT(bool, draw_image, const char *file, double x, double y, double width, double height,
       double angle, double alpha);
IMPORT(double, set_text, double size, const char *text, bool is_prose);
IMPORT(void, show_text, double left, double top, double height, double angle, uint32_t color);

struct CaromCanvas {
    double text_height;
};

CaromCanvas *web_canvas_get(void)
{
    static CaromCanvas canvas;
    return &canvas;
}

void web_canvas_begin_layer(WebLayer layer, const CaromViewport *viewport, double device_scale)
{
    js_begin_layer(layer, viewport->width, viewport->height, device_scale);
}

void carom_canvas_move_to(CaromCanvas *canvas, CaromVec point)
{
    js_move_to(point.x, point.y);
}

void carom_canvas_line_to(CaromCanvas *canvas, CaromVec point)
{
    js_line_to(point.x, point.y);
}

/* A browser throws an exception for a negative radius, which cairo takes for zero. */
void carom_canvas_arc(CaromCanvas *canvas, CaromVec centre, double radius, double from, double to)
{
    js_arc(centre.x, centre.y, fmax(radius, 0), from, to);
}

void carom_canvas_rectangle(CaromCanvas *canvas, CaromBounds box)
{
    js_rectangle(box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y);
}

void carom_canvas_close_path(CaromCanvas *canvas)
{
    js_close_path();
}

void carom_canvas_fill(CaromCanvas *canvas, CaromStyle style)
{
    js_fill(style.color, style.alpha);
}

void carom_canvas_stroke(CaromCanvas *canvas, CaromStyle style, double dash, CaromLineCap cap)
{
    js_stroke(style.color, style.alpha, style.width, dash, cap == CAROM_CAP_FLAT);
}

void carom_canvas_begin_clip(CaromCanvas *canvas)
{
    js_begin_clip();
}

void carom_canvas_end_clip(CaromCanvas *canvas)
{
    js_end_clip();
}

bool carom_canvas_draw_image(CaromCanvas *canvas, const char *file, CaromVec centre, CaromVec size,
                             double angle, double alpha)
{
    return js_draw_image(file, centre.x, centre.y, size.x, size.y, angle, alpha);
}

static CaromVec set_text(CaromCanvas *canvas, double size, const char *text, bool is_prose)
{
    canvas->text_height = round(LINE_HEIGHT * size);
    return vec(js_set_text(size, text, is_prose), canvas->text_height);
}

CaromVec carom_canvas_set_text(CaromCanvas *canvas, double size, const char *text)
{
    return set_text(canvas, size, text, false);
}

CaromVec carom_canvas_set_prose(CaromCanvas *canvas, double size, const char *text)
{
    return set_text(canvas, size, text, true);
}

void carom_canvas_show_text(CaromCanvas *canvas, CaromVec top_left, double angle, uint32_t color)
{
    js_show_text(top_left.x, top_left.y, canvas->text_height, angle, color);
}
