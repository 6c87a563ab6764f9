/* Helpers that several tools use. */
#include "tool.h"

#include "editor/decimal.h"

/* The extent of a scene, in radii of a ball that suits it. */
#define USUAL_RADII 50.0
#define CROWD_RADII 100.0
#define MAX_RADII 250.0
#define MIN_RADII 20.0

double carom_tool_suggest_radius(const CaromToolContext *context, bool many)
{
    double extent = carom_editor_get_scale(context->editor, CAROM_SCALE_LENGTH);
    const CaromFrame *frame = carom_editor_get_frame(context->editor);
    if (frame->body_count > 0) {
        double radius = carom_frame_body_get_shape(&frame->bodies[frame->body_count / 2]).radius;
        if (radius >= extent / MAX_RADII && radius <= extent / MIN_RADII)
            return carom_decimal_round(radius, radius / 1000);
    }
    return carom_decimal_round_up(extent / (many ? CROWD_RADII : USUAL_RADII));
}

void carom_tool_highlight(const CaromToolContext *context, CaromKey key)
{
    carom_editor_set_hovered(context->editor, context->hovering ? key : CAROM_NO_KEY);
}

bool carom_tool_get_only_selected(const CaromToolContext *context, CaromObject *draft)
{
    size_t count;
    const CaromKey *keys = carom_document_get_selection(context->document, &count);
    return count == 1 && carom_editor_get_object(context->editor, keys[0], draft);
}

CaromBounds carom_tool_get_bounds(const CaromToolContext *context, const CaromObject *draft)
{
    if (!carom_object_is_joint(draft))
        return carom_object_get_bounds(draft);
    CaromJointDef def = carom_editor_get_joint_def(context->editor, draft);
    return carom_bounds_between(def.anchor_a, def.anchor_b);
}

CaromBounds carom_tool_get_batch_bounds(const CaromToolContext *context, CaromBatch *batch)
{
    CaromBounds bounds = carom_bounds_empty();
    const CaromObject *drafts = carom_batch_get_drafts(batch);
    for (size_t i = 0; i < carom_batch_get_count(batch); i++)
        bounds = carom_bounds_union(bounds, carom_tool_get_bounds(context, &drafts[i]));
    return bounds;
}

bool carom_tool_get_vertex(const CaromToolContext *context, CaromObject *outline, size_t *index)
{
    *index = context->vertex_index;
    return carom_tool_get_only_selected(context, outline) && outline->key == context->vertex_key &&
           *index < outline->point_count;
}

void carom_undo_group_begin(CaromUndoGroup *group, CaromDocument *document, const char *label)
{
    group->before = carom_document_get_revision(document);
    carom_document_amend(document, label, group->revision);
}

void carom_undo_group_commit(CaromUndoGroup *group, CaromDocument *document)
{
    carom_document_commit(document);
    /* If the edit changed nothing, the last undo step does not belong to this group. */
    if (carom_document_get_revision(document) > group->before)
        group->revision = carom_document_get_revision(document);
}

CaromVec carom_input_get_direction(CaromInputKey key)
{
    return vec((key == CAROM_INPUT_RIGHT) - (key == CAROM_INPUT_LEFT),
               (key == CAROM_INPUT_UP) - (key == CAROM_INPUT_DOWN));
}

CaromVec carom_tool_limit_velocity(CaromVec velocity)
{
    double speed = vec_length(velocity), max_speed = CAROM_MAX_MAGNITUDE / 2;
    return speed > max_speed ? vec_scale(velocity, max_speed / speed) : velocity;
}
