/* The canvas operations, on cairo and Pango. */
#include "cairo-canvas.h"

#include "image-file.h"
#include "paint.h"
#include "text.h"

void carom_canvas_move_to(CaromCanvas *canvas, CaromVec point)
{
    cairo_move_to(canvas->cr, point.x, point.y);
}

void carom_canvas_line_to(CaromCanvas *canvas, CaromVec point)
{
    cairo_line_to(canvas->cr, point.x, point.y);
}

void carom_canvas_arc(CaromCanvas *canvas, CaromVec centre, double radius, double from, double to)
{
    cairo_arc(canvas->cr, centre.x, centre.y, radius, from, to);
}

void carom_canvas_rectangle(CaromCanvas *canvas, CaromBounds box)
{
    CaromVec size = carom_bounds_size(box);
    cairo_rectangle(canvas->cr, box.min.x, box.min.y, size.x, size.y);
}

void carom_canvas_close_path(CaromCanvas *canvas)
{
    cairo_close_path(canvas->cr);
}

void carom_canvas_fill(CaromCanvas *canvas, CaromStyle style)
{
    carom_paint_color(canvas->cr, style.color, style.alpha);
    cairo_fill(canvas->cr);
}

void carom_canvas_stroke(CaromCanvas *canvas, CaromStyle style, double dash, CaromLineCap cap)
{
    cairo_t *cr = canvas->cr;
    const double pattern[] = {dash, dash + style.width};
    carom_paint_color(cr, style.color, style.alpha);
    cairo_set_line_width(cr, style.width);
    cairo_set_line_cap(cr, cap == CAROM_CAP_FLAT ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    cairo_set_dash(cr, pattern, dash > 0 ? G_N_ELEMENTS(pattern) : 0, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

void carom_canvas_begin_clip(CaromCanvas *canvas)
{
    cairo_save(canvas->cr);
    cairo_clip(canvas->cr);
}

void carom_canvas_end_clip(CaromCanvas *canvas)
{
    cairo_restore(canvas->cr);
}

/* Cairo reduces a large picture slowly, so pixels get one of nearly the right size. */
static cairo_surface_t *choose_surface(cairo_t *cr, CaromImageFile *picture, CaromVec size)
{
    cairo_surface_t *target = cairo_get_target(cr);
    if (cairo_surface_get_type(target) != CAIRO_SURFACE_TYPE_IMAGE)
        return carom_image_file_get_surface(picture);
    CaromVec scale;
    cairo_surface_get_device_scale(target, &scale.x, &scale.y);
    cairo_user_to_device_distance(cr, &scale.x, &scale.y);
    return carom_image_file_get_reduced(picture, fabs(size.x * scale.x), fabs(size.y * scale.y));
}

bool carom_canvas_draw_image(CaromCanvas *canvas, const char *file, CaromVec centre, CaromVec size,
                             double angle, double alpha)
{
    CaromImageFile *picture = carom_image_file_get(file, NULL);
    if (!picture)
        return false;
    cairo_t *cr = canvas->cr;
    cairo_surface_t *surface = choose_surface(cr, picture, size);
    double width = cairo_image_surface_get_width(surface),
           height = cairo_image_surface_get_height(surface);
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_rotate(cr, angle);
    cairo_scale(cr, size.x / width, size.y / height);
    cairo_translate(cr, -width / 2, -height / 2);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_clip(cr);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    /* Otherwise an enlarged picture would fade towards its edges. */
    if (cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE)
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_paint_with_alpha(cr, alpha);
    cairo_restore(cr);
    return true;
}

static PangoLayout *get_layout(CaromCanvas *canvas)
{
    if (!canvas->layout)
        canvas->layout = carom_text_new_layout(canvas->cr);
    return canvas->layout;
}

CaromVec carom_canvas_set_text(CaromCanvas *canvas, double size, const char *text)
{
    return carom_text_set(get_layout(canvas), CAROM_FACE_FIGURES, size, text);
}

CaromVec carom_canvas_set_prose(CaromCanvas *canvas, double size, const char *text)
{
    return carom_text_set(get_layout(canvas), CAROM_FACE_PROSE, size, text);
}

void carom_canvas_show_text(CaromCanvas *canvas, CaromVec top_left, double angle, uint32_t color)
{
    cairo_t *cr = canvas->cr;
    carom_paint_color(cr, color, 1);
    if (angle == 0) {
        carom_text_show(canvas->layout, cr, top_left);
        return;
    }
    cairo_save(cr);
    cairo_translate(cr, round(top_left.x), round(top_left.y));
    cairo_rotate(cr, angle);
    pango_cairo_update_layout(cr, canvas->layout);
    carom_text_show(canvas->layout, cr, vec(0, 0));
    cairo_restore(cr);
    pango_cairo_update_layout(cr, canvas->layout);
}
