#include "span.h"

#include "editor/decimal.h"

void carom_span_hover(CaromSpan *span, const CaromToolContext *context)
{
    span->end = carom_snap_point(context, context->pointer.position);
}

void carom_span_start(CaromSpan *span, const CaromToolContext *context)
{
    carom_span_hover(span, context);
    span->start = span->end.position;
}

void carom_span_drag_line(CaromSpan *span, const CaromToolContext *context)
{
    CaromSnapRequest request = {.position = context->pointer.position, .from = &span->start};
    span->end = carom_snap_find(context, &request);
}

CaromBounds carom_span_drag_corner(CaromSpan *span, const CaromToolContext *context)
{
    const CaromPointer *pointer = &context->pointer;
    carom_span_hover(span, context);
    CaromVec diagonal = vec_sub(span->end.position, span->start);
    if (pointer->modifiers.shift) {
        double side = fmax(fabs(diagonal.x), fabs(diagonal.y));
        diagonal = vec(copysign(side, diagonal.x), copysign(side, diagonal.y));
        span->end = (CaromSnap){
            .position = carom_decimal_clean_point(vec_add(span->start, diagonal), pointer->pixel)};
    }
    CaromVec corner = span->start;
    if (pointer->modifiers.alt)
        corner = carom_decimal_clean_point(vec_sub(corner, diagonal), pointer->pixel);
    return carom_bounds_between(corner, span->end.position);
}

bool carom_span_has_area(CaromBounds bounds, const CaromToolContext *context)
{
    CaromVec size = carom_bounds_size(bounds);
    return fmin(size.x, size.y) >= context->pointer.pixel;
}

void carom_span_fit_rectangle(CaromObject *draft, CaromBounds bounds, double pixel)
{
    CaromVec size = carom_decimal_clean_point(carom_bounds_size(bounds), pixel);
    draft->motion.position = carom_decimal_clean_point(carom_bounds_centre(bounds), pixel);
    draft->width = size.x;
    draft->height = size.y;
}
