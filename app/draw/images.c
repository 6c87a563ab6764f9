/* Images, and the named placeholders of those whose pictures are missing. */
#include "layers.h"
#include "scene/riders.h"

#include <glib.h>
#include <string.h>

/* In pixels. Cairo's coordinates end at twice the second. */
#define LEAST_SIDE 0.5
#define GREATEST_SIDE 4e6
#define PLACEHOLDER_ALPHA 0.12
#define NAME_MARGIN 3.0

const char *carom_image_get_name(const CaromObject *image)
{
    const char *slash = strrchr(image->file, '/');
    return slash && slash[1] ? slash + 1 : image->file;
}

static void draw_placeholder(const CaromDrawContext *context, const CaromObject *image,
                             const CaromShape *shape, CaromVec centre)
{
    uint32_t color = context->palette->dim_text;
    carom_draw_context_fill(context, shape, (CaromStyle){color, PLACEHOLDER_ALPHA, 0});
    carom_draw_context_stroke(context, shape, 0, (CaromStyle){color, 1, 1});
    for (uint32_t i = 0; i < 2; i++)
        carom_draw_context_draw_line(
            context, carom_draw_context_project(context, carom_shape_get_vertex(shape, i)),
            carom_draw_context_project(context, carom_shape_get_vertex(shape, i + 2)),
            (CaromStyle){color, 0.4, 1});
    if (context->picture->without_labels)
        return;
    CaromVec size =
        carom_canvas_set_text(context->canvas, context->text_size, carom_image_get_name(image));
    CaromBounds box = carom_bounds_around(centre, vec_scale(size, 0.5));
    carom_draw_context_fill_box(context, carom_bounds_grow(box, NAME_MARGIN),
                                (CaromStyle){context->palette->background, 0.85, 0});
    carom_canvas_show_text(context->canvas, box.min, 0, context->palette->text);
}

static void draw_image(const CaromDrawContext *context, const CaromObject *image)
{
    CaromShape shape = carom_object_get_shape(image);
    CaromVec size = vec_scale(shape.half_size, 2 * context->picture->viewport.zoom);
    if (!carom_bounds_overlap(context->view, carom_shape_get_bounds(&shape)) ||
        MIN(size.x, size.y) < LEAST_SIDE || MAX(size.x, size.y) > GREATEST_SIDE)
        return;
    CaromVec centre = carom_draw_context_project(context, shape.pose.position);
    if (!carom_canvas_draw_image(context->canvas, image->file, centre,
                                 vec(image->mirrored ? -size.x : size.x, size.y), -shape.pose.angle,
                                 image->opacity))
        draw_placeholder(context, image, &shape, centre);
}

void carom_layer_draw_images(const CaromDrawContext *context, bool riding)
{
    const CaromFrame *frame = context->picture->frame;
    for (size_t i = 0; i < frame->other_count; i++) {
        const CaromObject *other = frame->others[i];
        CaromObject image;
        if (carom_object_get_image_file(other) &&
            (carom_rider_get_body(other, 0) != CAROM_NO_KEY) == riding &&
            carom_frame_place(frame, other, &image))
            draw_image(context, &image);
    }
}
