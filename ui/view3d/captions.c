/* Draws the text over the 3D view with cairo. */
#include "captions.h"

#include "draw/annotations.h"
#include "draw/cairo-canvas.h"
#include "draw/hud.h"
#include "draw/image-file.h"
#include "draw/labels.h"
#include "draw/layers.h"
#include "draw/score.h"

/* More sensors than this are a row of bins, where words would crowd the numbers out. */
#define MAX_DESCRIBED_SENSORS 8

static CaromVec3 on_table(const CaromRenderParams *params, CaromVec world)
{
    return vec3_above(carom_table_from_world(params->layout, world), 0);
}

static void label_ghosts(CaromLabels *labels, const CaromRenderParams *params)
{
    const CaromPaths *forecast = params->picture->forecast;
    for (size_t i = 0; forecast && i < forecast->ghost_count; i++) {
        const CaromGhost *ghost = &forecast->ghosts[i];
        CaromVec3 centre = on_table(params, ghost->position);
        double rim = carom_table_layout_get_half_height(params->layout, ghost->object) /
                     carom_camera_get_pixel_size(&params->camera, centre);
        carom_labels_add_ghost(labels, forecast, i, params->picture->frame->time,
                               carom_camera_project(&params->camera, centre), rim);
    }
}

static void label_sensors(CaromLabels *labels, const CaromRenderParams *params, uint32_t color)
{
    const CaromFrame *frame = params->picture->frame;
    for (size_t i = 0; i < frame->sensor_count; i++) {
        const CaromObject *sensor = frame->sensors[i].object;
        if (frame->sensors[i].entered == 0)
            continue;
        CaromBounds bounds = carom_object_get_bounds(sensor);
        /* Bodies pile up in a bin from the bottom. */
        bool at_top = !carom_object_is_disc(sensor);
        CaromVec3 place = on_table(params, vec(sensor->motion.position.x,
                                               at_top ? bounds.max.y : sensor->motion.position.y));
        g_autofree char *count =
            frame->sensor_count <= MAX_DESCRIBED_SENSORS
                ? carom_sensor_describe(&frame->sensors[i])
                : g_strdup_printf("%" G_GUINT64_FORMAT,
                                  carom_frame_sensor_get_reading(&frame->sensors[i]));
        carom_labels_add(labels,
                         (CaromLabel){carom_camera_project(&params->camera, place),
                                      {0.5, at_top ? -0.3 : 0.5},
                                      color},
                         count);
    }
}

static void label_missing_pictures(CaromLabels *labels, const CaromRenderParams *params,
                                   uint32_t color)
{
    const CaromFrame *frame = params->picture->frame;
    for (size_t i = 0; i < frame->other_count; i++) {
        const char *file = carom_object_get_image_file(frame->others[i]);
        CaromObject image;
        if (!file || carom_image_file_get(file, NULL) ||
            !carom_frame_place(frame, frame->others[i], &image))
            continue;
        CaromVec at =
            carom_camera_project(&params->camera, on_table(params, image.motion.position));
        carom_labels_add(labels, (CaromLabel){at, {0.5, 0.5}, color}, carom_image_get_name(&image));
    }
}

static CaromProjected project(CaromVec world, const void *data)
{
    const CaromRenderParams *params = data;
    CaromVec3 point = on_table(params, world);
    double pixel = carom_camera_get_pixel_size(&params->camera, point) * params->layout->length;
    return (CaromProjected){carom_camera_project(&params->camera, point), 1 / pixel};
}

static void draw_annotations(cairo_t *cr, const CaromRenderParams *params, CaromDrawContext context)
{
    if (context.picture->frame->other_count == 0)
        return;
    g_auto(CaromCanvas) canvas = {.cr = cr};
    g_autofree uint8_t *marks = carom_marks_new(context.picture);
    context.canvas = &canvas;
    context.marks = marks;
    carom_annotations_draw(&context, project, params);
}

static void label_flashes(CaromLabels *labels, const CaromRenderParams *params,
                          const CaromPalette *palette)
{
    const CaromFrame *frame = params->picture->frame;
    for (size_t i = 0; i < frame->flash_count; i++)
        carom_labels_add_points(
            labels, palette, &frame->flashes[i],
            carom_camera_project(&params->camera, on_table(params, frame->flashes[i].point)));
}

static void draw_score(cairo_t *cr, const CaromPicture *picture, const CaromSceneAnalysis *analysis,
                       const CaromPalette *palette)
{
    g_auto(CaromCanvas) canvas = {.cr = cr};
    carom_layer_draw_score(&(CaromDrawContext){.picture = picture,
                                               .palette = palette,
                                               .analysis = analysis,
                                               .text_size = carom_picture_get_text_size(picture),
                                               .canvas = &canvas});
}

void carom_captions_draw(cairo_t *cr, const CaromRenderParams *params)
{
    CaromPicture picture = *params->picture;
    picture.viewport.width = params->camera.size.x;
    picture.viewport.height = params->camera.size.y;
    const CaromPalette *palette = carom_palette_get(CAROM_THEME_DARK);
    CaromLabels *labels =
        carom_labels_new(params->camera.size, carom_picture_get_text_size(&picture), palette);
    draw_annotations(cr, params,
                     (CaromDrawContext){.picture = &picture, .palette = palette, .labels = labels});
    label_ghosts(labels, params);
    label_sensors(labels, params, palette->text);
    label_missing_pictures(labels, params, palette->text);
    label_flashes(labels, params, palette);
    carom_hud_draw_labels(cr, labels);
    draw_score(cr, &picture, &params->layout->analysis, palette);
    carom_hud_draw(cr, &picture, &params->layout->analysis, false);
}
