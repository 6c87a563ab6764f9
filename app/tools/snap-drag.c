/* Tracks a drag whose two ends are snapped. */
#include "snap-drag.h"

#include "editor/decimal.h"

void carom_snap_drag_hover(CaromSnapDrag *drag, const CaromToolContext *context)
{
    drag->end = carom_snap_point(context, context->pointer.position);
}

void carom_snap_drag_start(CaromSnapDrag *drag, const CaromToolContext *context)
{
    carom_snap_drag_hover(drag, context);
    drag->start = drag->end.position;
}

void carom_snap_drag_line(CaromSnapDrag *drag, const CaromToolContext *context)
{
    CaromSnapRequest request = {.position = context->pointer.position, .from = &drag->start};
    drag->end = carom_snap_find(context, &request);
}

CaromBounds carom_snap_drag_corner(CaromSnapDrag *drag, const CaromToolContext *context)
{
    const CaromPointer *pointer = &context->pointer;
    carom_snap_drag_hover(drag, context);
    CaromVec diagonal = vec_sub(drag->end.position, drag->start);
    if (pointer->modifiers.shift) {
        double side = fmax(fabs(diagonal.x), fabs(diagonal.y));
        diagonal = vec(copysign(side, diagonal.x), copysign(side, diagonal.y));
        drag->end = (CaromSnap){
            .position = carom_decimal_clean_point(vec_add(drag->start, diagonal), pointer->pixel)};
    }
    CaromVec corner = drag->start;
    if (pointer->modifiers.alt)
        corner = carom_decimal_clean_point(vec_sub(corner, diagonal), pointer->pixel);
    return carom_bounds_between(corner, drag->end.position);
}

bool carom_snap_drag_has_area(CaromBounds bounds, const CaromToolContext *context)
{
    CaromVec size = carom_bounds_size(bounds);
    return fmin(size.x, size.y) >= context->pointer.pixel;
}

void carom_snap_drag_fit_rectangle(CaromObject *draft, CaromBounds bounds, double pixel)
{
    CaromVec size = carom_decimal_clean_point(carom_bounds_size(bounds), pixel);
    draft->motion.position = carom_decimal_clean_point(carom_bounds_centre(bounds), pixel);
    draft->width = size.x;
    draft->height = size.y;
}
