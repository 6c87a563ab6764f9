/* Moves the pivot to the pointer, and draws its sign. */
#include "pivot.h"

#include "snap.h"

#include <glib/gi18n.h>

bool carom_pivot_is_asked_for(const CaromToolContext *context, const CaromHandle *pressed)
{
    size_t count;
    carom_document_get_selection(context->document, &count);
    return count > 0 && pressed->kind == CAROM_HANDLE_NONE && context->pointer.modifiers.alt &&
           !context->pointer.in_perspective;
}

void carom_pivot_follow_pointer(const CaromToolContext *context)
{
    CaromSnapRequest request = {.position = context->pointer.position};
    CaromVec pivot = carom_snap_find(context, &request).position;
    carom_editor_set_pivot(context->editor, &pivot);
}

void carom_pivot_click(const CaromToolContext *context)
{
    CaromVec pivot;
    if (context->pointer.modifiers.alt)
        carom_pivot_follow_pointer(context);
    else if (carom_editor_get_pivot(context->editor, &pivot))
        carom_editor_set_pivot(context->editor, NULL);
    else
        carom_editor_say(context->editor, _("Drag this to the point to turn and mirror about"));
}

void carom_pivot_draw_sign(cairo_t *cr, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, 0, radius / 2, 0, 2 * CAROM_PI);
    CaromVec spoke = vec(radius, 0);
    for (int i = 0; i < 4; i++, spoke = vec_perp(spoke)) {
        cairo_move_to(cr, spoke.x / 2, spoke.y / 2);
        cairo_line_to(cr, spoke.x, spoke.y);
    }
    cairo_stroke(cr);
}
