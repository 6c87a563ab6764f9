/* Moves, inserts and deletes the vertices of an outline. */
#include "vertices.h"

#include "editor/decimal.h"

#include <glib/gi18n.h>

static GArray *copy_points(const CaromObject *outline)
{
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(CaromVec)), outline->points,
                               outline->point_count);
}

/* Undoes the pose of a body that has moved since its points were stored. */
static CaromVec to_stored_point(const CaromObject *outline, CaromVec world)
{
    CaromShape shape = carom_object_get_shape(outline);
    CaromTransform back = carom_transform_rotate(shape.pose.position, -shape.pose.angle);
    back.shift = vec_sub(shape.origin, shape.pose.position);
    return carom_transform_point(&back, world);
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
    const CaromKindClass *open_kind =
        carom_kind_from_shape(carom_object_get_role(outline), CAROM_SHAPE_PATH, false);
    if (points->len < 3 && open_kind)
        carom_object_set_kind(&draft, open_kind);
    if (!carom_editor_update(context->editor, &draft, 1, label))
        return false;
    carom_vertices_pick(context, &draft, picked);
    return true;
}

void carom_vertices_move(CaromToolContext *context, const CaromObject *outline, size_t index,
                         CaromVec position)
{
    g_autoptr(GArray) points = copy_points(outline);
    g_array_index(points, CaromVec, index) = to_stored_point(outline, position);
    store(context, outline, points, index, _("Move Vertex"));
}

bool carom_vertices_insert(CaromToolContext *context, const CaromObject *outline, CaromVec near)
{
    CaromShape shape = carom_object_get_shape(outline);
    size_t index = 1;
    CaromVec best = carom_shape_get_vertex(&shape, 0);
    double pixel = carom_editor_get_pixel(context->editor);
    near = carom_decimal_round_point(near, pixel);
    for (uint32_t i = 0; i < carom_shape_get_edge_count(&shape); i++) {
        CaromEdge edge = carom_shape_get_edge(&shape, i);
        CaromVec point = vec_nearest_on_segment(near, edge.from, edge.to);
        if (vec_distance(point, near) < vec_distance(best, near)) {
            best = point;
            index = i + 1;
        }
    }
    best = carom_decimal_clean_point(to_stored_point(outline, best), pixel);
    g_autoptr(GArray) points = copy_points(outline);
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
    g_autoptr(GArray) points = copy_points(outline);
    g_array_remove_index(points, index);
    store(context, outline, points, index > 0 ? index - 1 : 0, _("Delete Vertex"));
}
