/* The free-body overlay: an arrow with a name and a size for each force, all to one scale. */
#include "run/forces.h"

#include "layers.h"
#include "quantity.h"
#include "scene/groups.h"

#include <glib.h>
#include <glib/gi18n.h>

/* In text heights: the arrow of the typical force, and the longest. */
#define TYPICAL_ARROW 7.5
#define LONGEST_ARROW 15.0
#define TORQUE_RADIUS 2.2
/* Where no force is steady, the typical one turns a body on a radius of this share of the view. */
#define TYPICAL_TURN 0.15
/* Smaller shares of the typical force are the solver's error. */
#define LEAST_SHARE 2e-3
/* In pixels. */
#define LEAST_ARROW 2.0
#define LABEL_GAP 7.0
#define LABEL_TRIES 4

enum { ORANGE = 0xf58a3c, BLUE = 0x6cb6ff, RED = 0xff7b8a, VIOLET = 0xcfa6ff, TEAL = 0x4fd6c8 };

static const struct {
    const char *name;
    uint32_t color;
} kinds[CAROM_FORCE_KIND_COUNT] = {
    [CAROM_FORCE_WEIGHT] = {N_("weight"), ORANGE},
    [CAROM_FORCE_ATTRACTION] = {N_("attraction"), ORANGE},
    [CAROM_FORCE_NORMAL] = {N_("normal"), BLUE},
    [CAROM_FORCE_FRICTION] = {N_("friction"), RED},
    [CAROM_FORCE_TENSION] = {N_("tension"), VIOLET},
    [CAROM_FORCE_COMPRESSION] = {N_("compression"), VIOLET},
    [CAROM_FORCE_SPRING] = {N_("spring"), VIOLET},
    [CAROM_FORCE_HINGE] = {N_("hinge"), VIOLET},
    [CAROM_FORCE_SLIDER] = {N_("slider"), VIOLET},
    [CAROM_FORCE_WELD] = {N_("weld"), VIOLET},
    [CAROM_FORCE_MOTOR] = {N_("motor"), TEAL},
    [CAROM_FORCE_LIMIT] = {N_("limit"), BLUE},
    [CAROM_FORCE_DRAG] = {N_("drag"), TEAL},
    [CAROM_FORCE_TABLE] = {N_("table friction"), RED},
    [CAROM_FORCE_HAND] = {N_("hand"), TEAL},
};

typedef struct {
    const CaromFrameBody *body;
    CaromForce forces[CAROM_MAX_FORCES];
    size_t count;
} Diagram;

/* The named bodies or, with none, all of a small scene. Returns their count. */
static size_t choose_bodies(const CaromPicture *picture, Diagram *diagrams)
{
    const CaromFrame *frame = picture->frame;
    size_t count = 0;
    for (size_t i = 0; i < picture->free_body_count && count < CAROM_MAX_FREE_BODIES; i++) {
        const CaromFrameBody *body = carom_frame_find_body(frame, picture->free_bodies[i]);
        if (body && !carom_object_is_hidden(body->object, frame->scene))
            diagrams[count++].body = body;
    }
    if (count == 0 && frame->body_count <= CAROM_MAX_FREE_BODIES)
        for (; count < frame->body_count; count++)
            diagrams[count].body = &frame->bodies[count];
    return count;
}

/* It holds still during a run, so that a force that grows has an arrow that grows. An orbit
 * often starts where the pull is strongest, so only half of that counts. */
static double get_typical_force(const CaromDrawContext *context, const CaromObject *body)
{
    const CaromFrame *frame = context->picture->frame;
    const CaromSettings *settings = carom_scene_get_settings(frame->scene);
    double mass = carom_object_get_mass(body), speed = context->analysis->top_speed;
    CaromFrameBody at_start = {.object = body, .motion = body->motion};
    double typical = fmax(
        vec_length(carom_frame_get_attraction(frame, &at_start).force) / 2,
        mass * fmax(vec_length(settings->gravity),
                    settings->table_friction * CAROM_TABLE_GRAVITY + settings->air_drag * speed));
    double radius = TYPICAL_TURN * carom_bounds_size(context->view).x;
    return typical > 0 ? typical : mass * speed * speed / radius;
}

/* Beside the tip, or the view's edge if that comes first. It prefers the side that the arrow leans
 * to. */
static void add_label(const CaromDrawContext *context, const CaromForce *force, bool is_torque,
                      CaromVec tip, CaromVec heading, uint32_t color)
{
    char size[CAROM_QUANTITY_SIZE];
    carom_paint_format_quantity(is_torque ? fabs(force->torque) : vec_length(force->force),
                                is_torque ? "N·m" : "N", size);
    g_autofree char *text = g_strdup_printf("%s %s", _(kinds[force->kind].name), size);
    const CaromViewport *viewport = &context->picture->viewport;
    double margin = 2 * context->text_size;
    tip = vec(CLAMP(tip.x, margin, viewport->width - margin),
              CLAMP(tip.y, margin, viewport->height - margin));
    double side = heading.x < -0.2 ? -1 : 1;
    double step = (heading.y < 0.2 ? -1.4 : 1.4) * context->text_size;
    /* A level arrow often lies along a wall. */
    double first = fabs(heading.y) < 0.7 ? -0.7 * context->text_size : 0;
    for (int i = 0; i < 2 * LABEL_TRIES; i++, side = -side) {
        int row = i / 2;
        CaromLabel label = {vec(tip.x + side * LABEL_GAP, tip.y + first + row * step),
                            {0.5 - side / 2, 0.5},
                            color};
        if (carom_labels_add_prose(context->labels, label, text))
            return;
    }
}

static CaromStyle get_style(const CaromDrawContext *context, const CaromForce *force)
{
    return (CaromStyle){carom_paint_readable(context->palette, kinds[force->kind].color), 1,
                        context->text_size / 5};
}

static void draw_force(const CaromDrawContext *context, const CaromForce *force, double scale)
{
    double size = vec_length(force->force);
    CaromVec heading = vec(force->force.x / size, -force->force.y / size);
    CaromVec from = carom_draw_context_project(context, force->point);
    CaromVec tip = vec_add_scaled(from, heading, size * scale);
    CaromStyle style = get_style(context, force);
    if (size * scale >= LEAST_ARROW) {
        /* An edge keeps it apart from a body of its own colour. */
        CaromStyle edge = {context->palette->background, 0.7, style.width + 2};
        carom_draw_context_draw_arrow(context, from, tip, 4 * style.width, edge);
        carom_draw_context_draw_arrow(context, from, tip, 4 * style.width, style);
    }
    add_label(context, force, false, tip, heading, style.color);
}

/* Half a turn, over the point. */
static void draw_torque(const CaromDrawContext *context, const CaromForce *force)
{
    CaromVec centre = carom_draw_context_project(context, force->point);
    double radius = TORQUE_RADIUS * context->text_size, side = force->torque > 0 ? -1 : 1;
    CaromStyle style = get_style(context, force);
    double head = 4 * style.width;
    carom_canvas_arc(context->canvas, centre, radius, -CAROM_PI, 0);
    carom_canvas_stroke(context->canvas, style, 0, CAROM_CAP_ROUND);
    CaromVec end = vec(centre.x + side * radius, centre.y - head),
             tip = vec(end.x, centre.y + head);
    carom_draw_context_draw_arrow(context, end, tip, head, style);
    add_label(context, force, true, tip, vec(side, 1), style.color);
}

void carom_layer_draw_forces(const CaromDrawContext *context)
{
    const CaromPicture *picture = context->picture;
    if (!picture->options.forces)
        return;
    Diagram diagrams[CAROM_MAX_FREE_BODIES];
    size_t count = choose_bodies(picture, diagrams);
    double typical = 0, greatest = 0;
    for (Diagram *diagram = diagrams; diagram < diagrams + count; diagram++) {
        diagram->count = carom_frame_get_forces(picture->frame, diagram->body, diagram->forces);
        typical = fmax(typical, get_typical_force(context, diagram->body->object));
        for (size_t i = 0; i < diagram->count; i++)
            greatest = fmax(greatest, vec_length(diagram->forces[i].force));
    }
    double scale = context->text_size * fmin(TYPICAL_ARROW / typical, LONGEST_ARROW / greatest);
    for (const Diagram *diagram = diagrams; diagram < diagrams + count; diagram++) {
        const CaromObject *body = diagram->body->object;
        double least = LEAST_SHARE * fmin(get_typical_force(context, body), greatest);
        for (const CaromForce *force = diagram->forces; force < diagram->forces + diagram->count;
             force++) {
            if (!carom_bounds_contain(context->view, (CaromBounds){force->point, force->point}))
                continue;
            if (vec_length(force->force) > least)
                draw_force(context, force, scale);
            if (fabs(force->torque) > least * carom_body_get_size(body))
                draw_torque(context, force);
        }
    }
}
