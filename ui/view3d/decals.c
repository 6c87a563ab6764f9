/* Builds the flat marks on the table from a picture. */
#include "decals.h"

#include "draw/layers.h"
#include "draw/score.h"
#include "scene/flatten.h"
#include "scene/groups.h"

/* In pixels, in the middle of the view. */
#define LINE_WIDTH 2.0
#define DASH_PERIOD 9.0
#define MIN_STEP 5.0
#define MARK_GAP 5.0
/* In radii of an emitter. */
#define BARREL_RADII 3.0
/* Trails in a crowd are thinned out to about this many pieces. */
#define MAX_TRAIL_PIECES 20000
#define WHITE 0xffffff
/* Colours are lightened by this fraction, to stand out on cloth. */
#define LIGHTEN_FRACTION 0.3

typedef struct {
    GArray *decals;
    const CaromTableLayout *layout;
    const CaromPicture *picture;
    const CaromPalette *palette;
    double pixel;
} Painter;

/* In table coordinates. */
static CaromDecal make_line(const Painter *painter, CaromVec from, CaromVec to, CaromStyle stroke)
{
    CaromVec middle = vec_scale(vec_add(from, to), 0.5);
    double length = vec_distance(from, to);
    CaromVec axis = length > 0 ? vec_scale(vec_sub(to, from), 1 / length) : vec(1, 0);
    return (CaromDecal){.x = (float)middle.x,
                        .y = (float)middle.y,
                        .axis_x = (float)axis.x,
                        .axis_y = (float)axis.y,
                        .half_length = (float)(length / 2),
                        .half_width = (float)(stroke.width * painter->pixel / 2),
                        .color = carom_rgb(stroke.color),
                        .alpha = (float)stroke.alpha,
                        .fill = 1};
}

/* For a disc or rectangle, `gap` pixels larger than it is. */
static CaromDecal make_shape(const Painter *painter, CaromShape shape, double gap,
                             CaromStyle stroke, double fill)
{
    CaromVec centre = carom_table_from_world(painter->layout, shape.pose.position);
    CaromVec half = vec_scale(shape.half_size, 1 / painter->layout->length);
    gap *= painter->pixel;
    return (CaromDecal){.x = (float)centre.x,
                        .y = (float)centre.y,
                        .axis_x = (float)cos(shape.pose.angle),
                        .axis_y = (float)sin(shape.pose.angle),
                        .half_length = (float)(half.x + gap),
                        .half_width = (float)(half.y + gap),
                        .corner = (float)(shape.radius / painter->layout->length + gap),
                        .stroke = (float)(stroke.width * painter->pixel),
                        .color = carom_rgb(stroke.color),
                        .alpha = (float)stroke.alpha,
                        .fill = (float)fill};
}

static void add(const Painter *painter, CaromDecal decal)
{
    g_array_append_val(painter->decals, decal);
}

typedef enum { LINE_PLAIN, LINE_DASHED, LINE_FADING } LineStyle;

static void add_line(const Painter *painter, const CaromVec *points, size_t count, size_t stride,
                     CaromStyle stroke, LineStyle style)
{
    if (count < 2)
        return;
    CaromVec from = carom_table_from_world(painter->layout, points[0]);
    double travelled = 0;
    for (size_t step = stride; step < count - 1 + stride; step += stride) {
        size_t i = MIN(step, count - 1);
        CaromVec to = carom_table_from_world(painter->layout, points[i]);
        if (i + 1 < count && vec_distance(from, to) < MIN_STEP * painter->pixel)
            continue;
        CaromDecal piece = make_line(painter, from, to, stroke);
        if (style == LINE_FADING)
            piece.alpha *= (float)i / (float)(count - 1);
        if (style == LINE_DASHED) {
            piece.dash_start = (float)travelled + piece.half_length;
            piece.dash_period = (float)(DASH_PERIOD * painter->pixel);
        }
        add(painter, piece);
        travelled += vec_distance(from, to);
        from = to;
    }
}

/* A path is only outlined. */
static void add_shape(const Painter *painter, CaromShape shape, double gap, CaromStyle stroke,
                      double fill)
{
    if (shape.type == CAROM_SHAPE_DISC || shape.type == CAROM_SHAPE_RECTANGLE) {
        add(painter, make_shape(painter, shape, gap, stroke, fill));
    } else if (shape.type == CAROM_SHAPE_PATH) {
        size_t count = carom_shape_flatten(&shape, CAROM_FINE_SEGMENTS, NULL);
        CaromVec *points = g_new(CaromVec, count + 1);
        carom_shape_flatten(&shape, CAROM_FINE_SEGMENTS, points);
        points[count] = points[0];
        add_line(painter, points, count + shape.closed, 1, stroke, LINE_PLAIN);
        g_free(points);
    }
}

static uint32_t lighten(const Painter *painter, uint32_t color)
{
    return carom_paint_mix(carom_paint_legible(painter->palette, color), WHITE, LIGHTEN_FRACTION);
}

static void add_sensors(const Painter *painter)
{
    const CaromFrame *frame = painter->picture->frame;
    for (size_t i = 0; i < frame->sensor_count; i++) {
        const CaromObject *sensor = frame->sensors[i].object;
        CaromStyle stroke = {sensor->color == CAROM_COLOR_AUTO ? painter->palette->sensor
                                                               : sensor->color,
                             0.5, 1.25};
        CaromDecal decal = make_shape(painter, carom_object_get_shape(sensor), 0, stroke,
                                      frame->sensors[i].inside ? 0.25 : 0.12);
        decal.is_pocket = sensor->action == CAROM_SENSOR_REMOVE;
        add(painter, decal);
    }
}

/* A ring with two rails, which point where it aims. */
static void add_emitters(const Painter *painter)
{
    const CaromFrame *frame = painter->picture->frame;
    for (size_t i = 0; i < frame->emitter_count; i++) {
        const CaromObject *emitter = frame->emitters[i].object;
        if (carom_object_is_hidden(emitter, frame->scene))
            continue;
        CaromStyle stroke = {lighten(painter, carom_object_get_color(emitter)), 1, LINE_WIDTH};
        add_shape(painter, carom_object_get_shape(emitter), LINE_WIDTH, stroke, 0.25);
        CaromVec aim = carom_picture_get_aim(painter->picture, &frame->emitters[i]);
        for (int side = -1; side <= 1 && vec_length(aim) > 0; side += 2) {
            CaromVec ahead = vec_scale(aim, emitter->radius / vec_length(aim));
            CaromVec start = vec_add_scaled(emitter->motion.position, vec_perp(ahead), side);
            add_line(painter, (CaromVec[]){start, vec_add_scaled(start, ahead, BARREL_RADII)}, 2, 1,
                     stroke, LINE_PLAIN);
        }
    }
}

static void add_flashes(const Painter *painter)
{
    const CaromFrame *frame = painter->picture->frame;
    for (size_t i = 0; i < frame->flash_count; i++) {
        const CaromFlash *flash = &frame->flashes[i];
        double glow = carom_flash_get_glow(flash);
        if (glow == 0 || carom_object_is_hidden(flash->object, frame->scene))
            continue;
        CaromShape shape = carom_object_get_shape(flash->object);
        shape.pose = flash->pose;
        CaromStyle stroke = {lighten(painter, carom_object_get_color(flash->object)), glow,
                             2 * MARK_GAP};
        add_shape(painter, shape, MARK_GAP, stroke, 0);
    }
}

static void add_trails(const Painter *painter)
{
    const CaromPaths *trails = painter->picture->trails;
    if (!trails || !painter->picture->options.trails)
        return;
    size_t points = 0;
    for (size_t i = 0; i < trails->path_count; i++)
        points += trails->paths[i].count;
    for (size_t i = 0; i < trails->path_count; i++) {
        const CaromPath *path = &trails->paths[i];
        add_line(painter, path->points, path->count, 1 + points / MAX_TRAIL_PIECES,
                 (CaromStyle){lighten(painter, path->color), 0.75, 1.5 * LINE_WIDTH}, LINE_FADING);
    }
}

static void add_forecast(const Painter *painter)
{
    const CaromPaths *forecast = painter->picture->forecast;
    for (size_t i = 0; forecast && i < forecast->path_count; i++) {
        const CaromPath *path = &forecast->paths[i];
        add_line(painter, path->points, path->count, 1,
                 (CaromStyle){lighten(painter, path->color), 0.95, LINE_WIDTH}, LINE_DASHED);
    }
    for (size_t i = 0; forecast && i < forecast->ghost_count; i++) {
        const CaromGhost *ghost = &forecast->ghosts[i];
        CaromStyle stroke = {lighten(painter, carom_object_get_color(ghost->object)),
                             carom_ghost_get_strength(forecast, i), 0.8 * LINE_WIDTH};
        CaromVec ends[2];
        if (carom_ghost_get_lead(painter->picture, i, ends))
            add_line(painter, ends, G_N_ELEMENTS(ends), 1, stroke, LINE_PLAIN);
        CaromShape shape = carom_object_get_shape(ghost->object);
        shape.pose = (CaromPose){ghost->position, ghost->angle};
        add_shape(painter, shape, 0, stroke, 0.15);
        CaromShape dot = carom_shape_disc((CaromPose){ghost->point, 0}, 0);
        add(painter,
            make_shape(painter, dot, i == 0 ? 3.5 : 2, (CaromStyle){WHITE, stroke.alpha, 0}, 1));
    }
}

static void add_mark(const Painter *painter, CaromShape shape, unsigned marks)
{
    if (!marks)
        return;
    CaromStyle stroke = {lighten(painter, carom_mark_get_color(painter->palette, marks)),
                         marks == CAROM_MARK_HOVERED ? 0.55 : 1, LINE_WIDTH};
    if (shape.type == CAROM_SHAPE_PATH) {
        /* Wide enough to show on both sides of the rail. */
        stroke.width = 3 * MARK_GAP;
        stroke.alpha *= 0.7;
    }
    add_shape(painter, shape, MARK_GAP, stroke, 0.2);
}

static void add_marks(const Painter *painter, const GArray *bodies)
{
    const CaromFrame *frame = painter->picture->frame;
    g_autofree uint8_t *marks = carom_marks_new(painter->picture);
    if (!marks)
        return;
    for (size_t i = 0; i < frame->wall_count; i++)
        add_mark(painter, carom_object_get_shape(frame->walls[i]), marks[frame->walls[i]->key]);
    for (size_t i = 0; i < frame->sensor_count; i++) {
        const CaromObject *sensor = frame->sensors[i].object;
        add_mark(painter, carom_object_get_shape(sensor), marks[sensor->key]);
    }
    for (size_t i = 0; i < frame->emitter_count; i++) {
        const CaromObject *emitter = frame->emitters[i].object;
        add_mark(painter, carom_object_get_shape(emitter), marks[emitter->key]);
    }
    for (size_t i = 0; i < frame->other_count; i++) {
        CaromObject image;
        if (carom_object_get_image_file(frame->others[i]) &&
            carom_frame_place(frame, frame->others[i], &image))
            add_mark(painter, carom_object_get_shape(&image), marks[image.key]);
    }
    for (size_t i = 0; i < bodies->len; i++) {
        const CaromFrameBody *body = &g_array_index(bodies, CaromFrameBody, i);
        add_mark(painter, carom_frame_body_get_shape(body), carom_marks_get(marks, body->object));
    }
}

void carom_decals_add(GArray *decals, const CaromTableLayout *layout, const CaromCamera *camera,
                      const CaromPicture *picture, const GArray *bodies)
{
    Painter painter = {decals, layout, picture, carom_palette_get(CAROM_THEME_DARK),
                       camera->distance * camera->pixel_angle};
    add_sensors(&painter);
    add_emitters(&painter);
    add_flashes(&painter);
    add_trails(&painter);
    add_forecast(&painter);
    add_marks(&painter, bodies);
}
