/* What the engine knows: ids, coordinates, bounding boxes, contacts and sleep. */
#include "layers.h"

#include <glib.h>
#include <glib/gi18n.h>

/* Objects smaller than this many pixels get no box, and their contacts no marks. */
#define LEAST_BOXED_SIZE 7.0
#define LEAST_VERTEX_SPACING 6.0
#define NORMAL_PIXELS 12.0
#define LABEL_GAP 4.0

/* With as many decimals as one pixel can tell apart. */
static char *format_point(const CaromDrawContext *context, const char *id, CaromVec point)
{
    int decimals = CLAMP((int)ceil(log10(context->picture->viewport.zoom) - 0.5), 0, 9);
    char format[8], x[G_ASCII_DTOSTR_BUF_SIZE], y[G_ASCII_DTOSTR_BUF_SIZE];
    g_snprintf(format, sizeof format, "%%.%df", decimals);
    double unit = pow(10, -decimals);
    /* Adding zero turns a rounded -0 into 0. */
    g_ascii_formatd(x, sizeof x, format, round(point.x / unit) * unit + 0.0);
    g_ascii_formatd(y, sizeof y, format, round(point.y / unit) * unit + 0.0);
    return g_strdup_printf("%s%s(%s, %s)", id, *id ? " " : "", x, y);
}

static void label_point(const CaromDrawContext *context, CaromLabel label, const char *id,
                        CaromVec point, bool asleep)
{
    if (!carom_labels_have_room(context->labels, label.at))
        return;
    g_autofree char *text = format_point(context, id, point);
    /* Translators: a body's id and position. */
    g_autofree char *noted = asleep ? g_strdup_printf(_("%s asleep"), text) : NULL;
    carom_labels_add(context->labels, label, asleep ? noted : text);
}

static void describe_vertices(const CaromDrawContext *context, const char *id,
                              const CaromShape *path)
{
    CaromVec last = vec(INFINITY, INFINITY);
    for (uint32_t i = 0; i < path->point_count; i++) {
        CaromVec vertex = carom_shape_get_vertex(path, i);
        CaromVec at = carom_draw_context_project(context, vertex);
        if (vec_distance(at, last) < LEAST_VERTEX_SPACING)
            continue;
        last = at;
        carom_draw_context_draw_dot(context, at, (CaromStyle){context->palette->text, 1, 4});
        CaromLabel label = {vec(at.x, at.y - LABEL_GAP),
                            {0.5, 1},
                            i == 0 ? context->palette->text : context->palette->dim_text};
        label_point(context, label, i == 0 ? id : "", vertex, false);
    }
}

static void describe(const CaromDrawContext *context, const CaromObject *object, CaromShape shape,
                     bool asleep)
{
    CaromBounds bounds = carom_shape_get_bounds(&shape);
    if (!carom_bounds_overlap(context->view, bounds))
        return;
    CaromBounds box = carom_draw_context_project_bounds(context, bounds);
    CaromVec size = carom_bounds_size(box);
    bool boxed = MAX(size.x, size.y) >= LEAST_BOXED_SIZE;
    if (boxed)
        carom_draw_context_stroke_box(context, box,
                                      (CaromStyle){context->palette->accent, 0.35, 1});
    if (shape.type == CAROM_SHAPE_PATH && !carom_object_is_body(object)) {
        describe_vertices(context, object->id, &shape);
        return;
    }
    CaromVec centre = carom_draw_context_project(context, shape.pose.position);
    if (boxed)
        carom_draw_context_draw_dot(context, centre, (CaromStyle){context->palette->text, 1, 3});
    double lift = size.y < 8 * context->text_size ? size.y / 2 : 0;
    CaromLabel label = {vec(centre.x, centre.y - lift - LABEL_GAP),
                        {0.5, 1},
                        asleep ? context->palette->dim_text : context->palette->text};
    label_point(context, label, object->id, shape.pose.position, asleep);
}

static void draw_contact(const CaromDrawContext *context, const CaromContact *contact)
{
    const CaromObject *body = carom_scene_find(context->picture->frame->scene, contact->tag_a);
    double radius = NORMAL_PIXELS;
    if (body && carom_object_is_body(body)) {
        CaromShape shape = carom_object_get_shape(body);
        radius = carom_shape_get_half_thickness(&shape) * context->picture->viewport.zoom;
    }
    if (2 * radius < LEAST_BOXED_SIZE)
        return;
    CaromVec at = carom_draw_context_project(context, contact->point);
    CaromVec tip =
        vec_add_scaled(at, vec(contact->normal.x, -contact->normal.y), MIN(radius, NORMAL_PIXELS));
    carom_draw_context_draw_line(context, at, tip, (CaromStyle){context->palette->text, 0.9, 1});
    carom_draw_context_draw_dot(context, at,
                                (CaromStyle){context->palette->warning, 1, MIN(radius / 2, 5)});
}

static void describe_all(const CaromDrawContext *context, bool selected)
{
    const CaromFrame *frame = context->picture->frame;
    uint64_t stride = carom_labels_get_stride(frame->body_count);
    for (size_t i = 0; i < frame->body_count; i++) {
        const CaromFrameBody *body = &frame->bodies[i * stride % frame->body_count];
        if (carom_draw_context_is_selected(context, body->object) == selected)
            describe(context, body->object, carom_frame_body_get_shape(body), body->asleep);
    }
    for (size_t i = 0; i < frame->wall_count + frame->sensor_count; i++) {
        const CaromObject *fixed =
            i < frame->wall_count ? frame->walls[i] : frame->sensors[i - frame->wall_count].object;
        if (carom_draw_context_is_selected(context, fixed) == selected)
            describe(context, fixed, carom_object_get_shape(fixed), false);
    }
    for (size_t i = 0; i < frame->joint_count; i++) {
        const CaromFrameJoint *joint = &frame->joints[i];
        CaromVec middle = vec_scale(vec_add(joint->state.anchor_a, joint->state.anchor_b), 0.5);
        CaromVec at = carom_draw_context_project(context, middle);
        CaromLabel label = {vec(at.x, at.y + 2 * LABEL_GAP), {0.5, 0}, context->palette->dim_text};
        if (carom_draw_context_is_selected(context, joint->object) == selected &&
            carom_labels_have_room(context->labels, label.at))
            carom_labels_add(context->labels, label, joint->object->id);
    }
}

void carom_layer_draw_debug(const CaromDrawContext *context)
{
    const CaromFrame *frame = context->picture->frame;
    if (!context->picture->options.debug)
        return;
    /* The selection gets its labels first. */
    if (context->picture->selected_count > 0)
        describe_all(context, true);
    describe_all(context, false);
    for (size_t i = 0; i < frame->contact_count; i++)
        draw_contact(context, &frame->contacts[i]);
}
