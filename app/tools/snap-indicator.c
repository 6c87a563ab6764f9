/* Draws the marks that show what a point has snapped to. */
#include "snap.h"

#define INDICATOR_COLOR 0xff5fa2
#define TICK_PIXELS 11.0
#define MARK_PIXELS 7.0
#define RAY_OVERSHOOT_PIXELS 70.0

static void draw_guides(const CaromSnap *snap, const CaromOverlay *overlay, double pixel)
{
    CaromVec at = snap->position;
    double tick = TICK_PIXELS * pixel;
    if (snap->on_grid_x)
        carom_overlay_trace_line(overlay, vec(at.x, at.y - tick), vec(at.x, at.y + tick));
    if (snap->on_grid_y)
        carom_overlay_trace_line(overlay, vec(at.x - tick, at.y), vec(at.x + tick, at.y));
    carom_overlay_stroke(overlay, INDICATOR_COLOR, 1, 1.5);

    CaromVec arm = vec_sub(at, snap->from);
    if (snap->on_ray && vec_length(arm) > 0) {
        double overshoot = RAY_OVERSHOOT_PIXELS * pixel / vec_length(arm);
        carom_overlay_trace_line(overlay, snap->from, vec_add_scaled(at, arm, overshoot));
        carom_overlay_dash(overlay, INDICATOR_COLOR, 0.9);
    }
}

void carom_snap_draw(const CaromSnap *snap, const CaromOverlay *overlay)
{
    double pixel = 1 / overlay->viewport->zoom, mark = MARK_PIXELS * pixel;
    draw_guides(snap, overlay, pixel);

    if (snap->kind == CAROM_SNAP_VERTEX)
        carom_overlay_trace_bounds(overlay, carom_bounds_around(snap->position, vec(mark, mark)));
    if (snap->kind == CAROM_SNAP_CENTRE) {
        carom_overlay_trace_circle(overlay, snap->position, mark);
        carom_overlay_trace_circle(overlay, snap->position, pixel);
    }
    carom_overlay_stroke(overlay, INDICATOR_COLOR, 1, 1.5);

    for (size_t i = 0; i < snap->contact_count; i++)
        carom_overlay_trace_circle(overlay, snap->contacts[i], mark / 2);
    carom_paint_color(overlay->cr, INDICATOR_COLOR, 1);
    cairo_fill_preserve(overlay->cr);
    carom_overlay_stroke(overlay, overlay->palette->background, 1, 1);
}
