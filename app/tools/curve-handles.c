/* Places and drags the handles that bend edges and round corners. */
#include "curve-handles.h"

#include "editor/decimal.h"
#include "fillet.h"
#include "snap-arc.h"
#include "vertices.h"

#include <glib/gi18n.h>

/* In pixels: the shortest edge with a handle, the same beside a corner's, and that one's inset. */
#define MIN_BENT_EDGE 36.0
#define MIN_ROUNDED_EDGE 56.0
#define CORNER_INSET 19.0
/* The least turn of a corner that has a handle, as the depth of its fillet over the radius. */
#define LEAST_INSET 0.005

void carom_curve_handles_add(GArray *handles, const CaromToolContext *context,
                             const CaromObject *outline)
{
    const CaromViewport *viewport = carom_editor_get_viewport(context->editor);
    CaromShape shape = carom_object_get_shape(outline);
    uint32_t count = carom_object_can_curve(outline) ? carom_shape_get_edge_count(&shape) : 0;
    for (uint32_t i = 0; i < count; i++) {
        CaromEdge edge = carom_shape_get_edge(&shape, i);
        double pixels = carom_edge_get_length(edge) * viewport->zoom;
        if (pixels < MIN_BENT_EDGE)
            continue;
        CaromHandle handle = {
            .kind = CAROM_HANDLE_BEND,
            .pixel = carom_viewport_to_screen(viewport, carom_edge_get_point(edge, 0.5)),
            .index = i};
        g_array_append_val(handles, handle);
        CaromEdge in = carom_shape_get_edge(&shape, (i + count - 1) % count);
        CaromVec inset = carom_fillet_get_inset(in, edge);
        if ((i == 0 && !shape.closed) || vec_length(inset) < LEAST_INSET ||
            fmin(pixels, carom_edge_get_length(in) * viewport->zoom) < MIN_ROUNDED_EDGE)
            continue;
        handle.kind = CAROM_HANDLE_CORNER;
        handle.pixel = carom_viewport_to_screen(
            viewport,
            vec_add_scaled(edge.from, inset, CORNER_INSET / viewport->zoom / vec_length(inset)));
        g_array_append_val(handles, handle);
    }
}

/* The edge's middle moves across its chord as far as the pointer does. */
static size_t bend(CaromToolContext *context, CaromPathEdit *path, size_t index, CaromVec travel)
{
    CaromEdge edge = *carom_path_edit_get_edge(path, (ptrdiff_t)index);
    CaromVec chord = vec_sub(edge.to, edge.from), headings[2] = {{0, 0}, {0, 0}};
    edge.bulge -= 2 * vec_cross(chord, travel) / vec_dot(chord, chord);
    for (int end = 0; end < 2; end++) {
        const CaromEdge *other = carom_path_edit_get_edge(path, (ptrdiff_t)index + (end ? 1 : -1));
        if (other && !carom_path_edit_is_smooth(path, index + end))
            headings[end] = carom_edge_get_direction(*other, !end);
        else if (!other)
            headings[end] = carom_snap_find_heading(context, edge, end, true);
    }
    return carom_path_edit_bend(path, index, carom_snap_bulge(context, edge, headings));
}

/* The arc's middle moves into the corner as far as the pointer does. */
static size_t round_corner(CaromToolContext *context, CaromPathEdit *path, size_t index,
                           CaromVec travel)
{
    CaromVec inset = carom_fillet_get_inset(*carom_path_edit_get_edge(path, (ptrdiff_t)index - 1),
                                            *carom_path_edit_get_edge(path, (ptrdiff_t)index));
    double radius = vec_dot(travel, inset) / vec_dot(inset, inset);
    double step = carom_decimal_round_up(2 * context->pointer.pixel);
    return carom_fillet_set_radius(path, index, carom_decimal_round_to_step(radius, step));
}

CaromEdge carom_curve_handles_drag(CaromToolContext *context, const CaromObject *outline,
                                   const CaromHandle *handle)
{
    g_auto(CaromPathEdit) path = carom_path_edit_start(outline);
    CaromVec travel = vec_sub(context->pointer.position, context->press_position);
    bool bends = handle->kind == CAROM_HANDLE_BEND;
    path.ignores_joins = context->pointer.modifiers.alt;
    size_t index = (bends ? bend : round_corner)(context, &path, handle->index, travel);
    carom_vertices_store(context, outline, &path, bends ? _("Bend Edge") : _("Round Corner"));
    return *carom_path_edit_get_edge(&path, (ptrdiff_t)index);
}
