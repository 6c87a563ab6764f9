/* Drawing helpers for tool previews, handles and readouts. */
#include "overlay.h"

#include "draw/text.h"
#include "editor/decimal.h"
#include "scene/kinds/kinds.h"
#include "scene/number.h"

#include <glib/gi18n.h>

#define PROJECTED_CIRCLE_SIDES 64
#define HANDLE_RADIUS 4.0
#define ACTIVE_HANDLE_RADIUS 5.5
#define LABEL_TEXT_SIZE 11.0
#define LABEL_HEIGHT 20.0
#define LABEL_PADDING 7.0
#define LABEL_OFFSET 14.0

CaromVec carom_overlay_project(const CaromOverlay *overlay, CaromVec world)
{
    return overlay->project ? overlay->project(world, overlay->project_data)
                            : carom_viewport_to_screen(overlay->viewport, world);
}

static void trace_points(const CaromOverlay *overlay, const CaromVec *points, size_t count,
                         bool closed)
{
    if (!overlay->project) {
        carom_paint_trace_points(overlay->cr, overlay->viewport, points, count, closed);
        return;
    }
    cairo_new_sub_path(overlay->cr);
    for (size_t i = 0; i < count; i++) {
        CaromVec pixel = carom_overlay_project(overlay, points[i]);
        cairo_line_to(overlay->cr, pixel.x, pixel.y);
    }
    if (closed)
        cairo_close_path(overlay->cr);
}

void carom_overlay_trace_line(const CaromOverlay *overlay, CaromVec from, CaromVec to)
{
    trace_points(overlay, (CaromVec[]){from, to}, 2, false);
}

void carom_overlay_trace_circle(const CaromOverlay *overlay, CaromVec centre, double radius)
{
    if (!overlay->project) {
        CaromObject circle = carom_object_draft(&carom_circle_kind);
        circle.motion.position = centre;
        circle.radius = radius;
        carom_paint_trace(overlay->cr, overlay->viewport, &circle);
        return;
    }
    CaromVec points[PROJECTED_CIRCLE_SIDES];
    for (int i = 0; i < PROJECTED_CIRCLE_SIDES; i++) {
        double angle = 2 * CAROM_PI * i / PROJECTED_CIRCLE_SIDES;
        points[i] = vec_add_scaled(centre, vec(cos(angle), sin(angle)), radius);
    }
    trace_points(overlay, points, PROJECTED_CIRCLE_SIDES, true);
}

void carom_overlay_trace_bounds(const CaromOverlay *overlay, CaromBounds bounds)
{
    trace_points(overlay, carom_bounds_corners(bounds).at, 4, true);
}

void carom_overlay_stroke(const CaromOverlay *overlay, uint32_t color, double alpha, double width)
{
    carom_paint_color(overlay->cr, color, alpha);
    cairo_set_line_width(overlay->cr, width);
    cairo_stroke(overlay->cr);
}

void carom_overlay_dash(const CaromOverlay *overlay, uint32_t color, double alpha)
{
    cairo_set_dash(overlay->cr, (double[]){4, 4}, 2, 0);
    carom_overlay_stroke(overlay, color, alpha, 1);
    cairo_set_dash(overlay->cr, NULL, 0, 0);
}

void carom_overlay_tint(const CaromOverlay *overlay, uint32_t color, double alpha)
{
    carom_paint_color(overlay->cr, color, alpha * 0.16);
    cairo_fill_preserve(overlay->cr);
    carom_overlay_stroke(overlay, color, alpha, 1.5);
}

void carom_overlay_dot(const CaromOverlay *overlay, CaromVec centre, double side)
{
    CaromVec pixel = carom_overlay_project(overlay, centre);
    cairo_rectangle(overlay->cr, round(pixel.x - side / 2), round(pixel.y - side / 2), side, side);
    cairo_fill(overlay->cr);
}

void carom_overlay_handle(const CaromOverlay *overlay, CaromVec pixel, CaromHandleStyle style,
                          bool active)
{
    cairo_t *cr = overlay->cr;
    const CaromPalette *palette = overlay->palette;
    double radius = active ? ACTIVE_HANDLE_RADIUS : HANDLE_RADIUS;
    CaromBounds view = {.max = {overlay->viewport->width, overlay->viewport->height}};
    if (!carom_bounds_overlap(view, carom_bounds_around(pixel, vec(radius, radius))))
        return;

    cairo_save(cr);
    cairo_translate(cr, pixel.x, pixel.y);
    if (style == CAROM_HANDLE_STYLE_DIAMOND)
        cairo_rotate(cr, CAROM_PI / 4);
    cairo_new_path(cr);
    if (style == CAROM_HANDLE_STYLE_ROUND)
        cairo_arc(cr, 0, 0, radius + 0.75, 0, 2 * CAROM_PI);
    else if (style == CAROM_HANDLE_STYLE_DOT)
        cairo_arc(cr, 0, 0, radius - 0.75, 0, 2 * CAROM_PI);
    else
        cairo_rectangle(cr, -radius, -radius, 2 * radius, 2 * radius);
    carom_paint_color(cr, active ? palette->accent : 0xffffff, 1);
    cairo_fill_preserve(cr);
    carom_overlay_stroke(overlay, active ? palette->text : palette->accent, 1, 1.5);
    cairo_restore(cr);
}

void carom_overlay_label(const CaromOverlay *overlay, CaromVec beside, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    CaromBounds view;
    cairo_clip_extents(overlay->cr, &view.min.x, &view.min.y, &view.max.x, &view.max.y);
    PangoLayout *layout = carom_text_new_layout(overlay->cr);
    CaromVec size = carom_text_set(layout, CAROM_FACE_FIGURES, LABEL_TEXT_SIZE, text);
    CaromVec half = vec(size.x / 2 + LABEL_PADDING, LABEL_HEIGHT / 2);
    CaromVec centre = vec_add(carom_overlay_project(overlay, beside),
                              vec(LABEL_OFFSET + half.x, -LABEL_OFFSET - half.y));
    centre.x = round(fmax(view.min.x + half.x, fmin(centre.x, view.max.x - half.x)));
    centre.y = round(fmax(view.min.y + half.y, fmin(centre.y, view.max.y - half.y)));

    const CaromPalette *palette = overlay->palette;
    carom_paint_trace_rounded(overlay->cr, carom_bounds_around(centre, half), 4);
    carom_paint_color(overlay->cr, carom_paint_mix(palette->background, palette->text, 0.14), 0.92);
    cairo_fill(overlay->cr);
    carom_paint_color(overlay->cr, palette->text, 1);
    carom_text_show(layout, overlay->cr, vec_add_scaled(centre, size, -0.5));
    g_object_unref(layout);
}

char *carom_overlay_format_angle(double angle, char text[CAROM_QUANTITY_SIZE])
{
    char digits[CAROM_VALUE_TEXT_SIZE];
    carom_number_format(carom_decimal_round(angle * 180 / CAROM_PI, 0.1), digits);
    g_snprintf(text, CAROM_QUANTITY_SIZE, "%s°", digits);
    return text;
}

void carom_overlay_label_vector(const CaromOverlay *overlay, CaromVec beside, CaromVec vector,
                                const char *unit)
{
    char length[CAROM_QUANTITY_SIZE], angle[CAROM_QUANTITY_SIZE];
    carom_overlay_label(overlay, beside, "%s · %s",
                        carom_paint_format_quantity(vec_length(vector), unit, length),
                        carom_overlay_format_angle(atan2(vector.y, vector.x), angle));
}

void carom_overlay_label_edge(const CaromOverlay *overlay, CaromVec beside, CaromEdge edge)
{
    char angle[CAROM_QUANTITY_SIZE], radius[CAROM_QUANTITY_SIZE];
    if (edge.bulge == 0)
        carom_overlay_label_vector(overlay, beside, vec_sub(edge.to, edge.from), "m");
    else
        carom_overlay_label(
            overlay, beside, _("%s · r %s"),
            carom_overlay_format_angle(fabs(carom_edge_get_turn(edge)), angle),
            carom_paint_format_quantity(1 / fabs(carom_edge_get_curvature(edge)), "m", radius));
}

void carom_overlay_label_radius(const CaromOverlay *overlay, CaromVec beside, double radius)
{
    char text[CAROM_QUANTITY_SIZE];
    /* Translators: "r" is short for radius, and %s is a length. */
    carom_overlay_label(overlay, beside, _("r %s"), carom_paint_format_quantity(radius, "m", text));
}

void carom_overlay_label_size(const CaromOverlay *overlay, CaromVec beside, CaromVec size)
{
    char width[CAROM_QUANTITY_SIZE], height[CAROM_QUANTITY_SIZE];
    carom_overlay_label(overlay, beside, "%s × %s",
                        carom_paint_format_quantity(size.x, NULL, width),
                        carom_paint_format_quantity(size.y, "m", height));
}
