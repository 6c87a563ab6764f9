/* Moves, inserts and deletes the vertices of an outline. */
#include "vertices.h"

#include "editor/decimal.h"

#include <glib/gi18n.h>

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

bool carom_vertices_store(CaromToolContext *context, const CaromObject *outline,
                          CaromPathEdit *path, const char *label)
{
    CaromObject draft = *outline;
    carom_path_edit_lend(path, &draft);
    return carom_editor_update(context->editor, &draft, 1, label);
}

static bool store(CaromToolContext *context, const CaromObject *outline, CaromPathEdit *path,
                  size_t picked, const char *label)
{
    if (!carom_vertices_store(context, outline, path, label))
        return false;
    carom_vertices_pick(context, outline, picked);
    return true;
}

void carom_vertices_move(CaromToolContext *context, const CaromObject *outline, size_t index,
                         CaromVec position)
{
    g_auto(CaromPathEdit) path = carom_path_edit_start(outline);
    path.ignores_joins = context->pressed && context->pointer.modifiers.alt;
    index = carom_path_edit_move(&path, index, to_stored_point(outline, position));
    store(context, outline, &path, index, _("Move Vertex"));
}

bool carom_vertices_insert(CaromToolContext *context, const CaromObject *outline, CaromVec near)
{
    CaromShape shape = carom_object_get_shape(outline);
    size_t edge = 0;
    CaromVec best = carom_shape_get_vertex(&shape, 0);
    double pixel = carom_editor_get_pixel(context->editor);
    near = carom_decimal_round_point(near, pixel);
    for (uint32_t i = 0; i < carom_shape_get_edge_count(&shape); i++) {
        CaromVec point = carom_edge_get_nearest(carom_shape_get_edge(&shape, i), near);
        if (vec_distance(point, near) < vec_distance(best, near)) {
            best = point;
            edge = i;
        }
    }
    best = carom_decimal_clean_point(to_stored_point(outline, best), pixel);
    g_auto(CaromPathEdit) path = carom_path_edit_start(outline);
    return store(context, outline, &path, carom_path_edit_split(&path, edge, best),
                 _("Insert Vertex"));
}

void carom_vertices_delete(CaromToolContext *context, const CaromObject *outline, size_t index)
{
    if (outline->point_count <= 2) {
        carom_editor_say(
            context->editor,
            _("A segment needs both ends. Press Esc, then Delete, to remove it whole"));
        return;
    }
    g_auto(CaromPathEdit) path = carom_path_edit_start(outline);
    store(context, outline, &path, carom_path_edit_remove(&path, index), _("Delete Vertex"));
}
