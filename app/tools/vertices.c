/* Moves, inserts and deletes the vertices of an outline. */
#include "vertices.h"

#include "editor/decimal.h"

#include <glib/gi18n.h>

GArray *carom_vertices_copy(const CaromObject *outline)
{
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(CaromVec)), outline->points,
                               outline->point_count);
}

void carom_vertices_pick(CaromToolContext *context, const CaromObject *outline, size_t index)
{
    context->vertex_key = outline->key;
    context->vertex_index = index;
}

static bool store(CaromToolContext *context, const CaromObject *outline, const GArray *points,
                  size_t picked, const char *label)
{
    CaromObject draft = *outline;
    draft.points = (const CaromVec *)points->data;
    draft.point_count = points->len;
    if (points->len < 3)
        draft.kind = CAROM_POLYLINE;
    if (!carom_editor_update(context->editor, &draft, 1, label))
        return false;
    carom_vertices_pick(context, &draft, picked);
    return true;
}

void carom_vertices_move(CaromToolContext *context, const CaromObject *outline, size_t index,
                         CaromVec position)
{
    g_autoptr(GArray) points = carom_vertices_copy(outline);
    g_array_index(points, CaromVec, index) = position;
    store(context, outline, points, index, _("Move Vertex"));
}

bool carom_vertices_insert(CaromToolContext *context, const CaromObject *outline, CaromVec near)
{
    size_t count = outline->point_count, index = 1;
    size_t edges = outline->kind == CAROM_POLYGON ? count : count - 1;
    CaromVec best = outline->points[0];
    double pixel = carom_editor_get_pixel(context->editor);
    near = carom_decimal_round_point(near, pixel);
    for (size_t i = 0; i < edges; i++) {
        CaromVec point =
            vec_nearest_on_segment(near, outline->points[i], outline->points[(i + 1) % count]);
        if (vec_distance(point, near) < vec_distance(best, near)) {
            best = point;
            index = i + 1;
        }
    }
    best = carom_decimal_clean_point(best, pixel);
    g_autoptr(GArray) points = carom_vertices_copy(outline);
    g_array_insert_val(points, index, best);
    return store(context, outline, points, index, _("Insert Vertex"));
}

void carom_vertices_delete(CaromToolContext *context, const CaromObject *outline, size_t index)
{
    if (outline->point_count <= 2) {
        carom_editor_say(
            context->editor,
            _("A segment needs both ends. Press Esc, then Delete, to remove it whole"));
        return;
    }
    g_autoptr(GArray) points = carom_vertices_copy(outline);
    g_array_remove_index(points, index);
    store(context, outline, points, index > 0 ? index - 1 : 0, _("Delete Vertex"));
}
