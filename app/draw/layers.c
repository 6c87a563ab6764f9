/* The order of a picture's layers, and when its backdrop must be drawn again. */
#include "layers.h"
#include "score.h"

#include <glib.h>

bool carom_backdrop_key_update(CaromBackdropKey *key, const CaromDrawContext *context)
{
    const CaromPicture *picture = context->picture;
    CaromBackdropKey old = *key;
    *key = (CaromBackdropKey){picture->viewport,
                              context->device_scale,
                              context->text_size,
                              picture->options.theme,
                              picture->options.grid,
                              context->analysis->revision,
                              picture->frame->removed_walls};
    return !vec_equal(old.viewport.centre, key->viewport.centre) ||
           old.viewport.zoom != key->viewport.zoom || old.viewport.width != key->viewport.width ||
           old.viewport.height != key->viewport.height || old.device_scale != key->device_scale ||
           old.viewport.grid_size != key->viewport.grid_size || old.text_size != key->text_size ||
           old.theme != key->theme || old.grid != key->grid || old.revision != key->revision ||
           old.removed_walls != key->removed_walls;
}

/* Labels get their places in this order too. */
void carom_layer_draw_foreground(const CaromDrawContext *base)
{
    const CaromViewport *viewport = &base->picture->viewport;
    g_autofree uint8_t *marks = carom_marks_new(base->picture);
    CaromDrawContext context = *base;
    context.marks = marks;
    context.labels = carom_labels_new(vec(viewport->width, viewport->height), context.text_size,
                                      context.palette);

    carom_layer_draw_fixed_marks(&context);
    carom_layer_draw_sensors(&context);
    carom_layer_draw_conveyors(&context);
    carom_layer_draw_emitters(&context);
    carom_layer_draw_trails(&context);
    carom_layer_draw_future_paths(&context);
    carom_layer_draw_strings(&context);
    carom_layer_draw_bodies(&context);
    carom_layer_draw_images(&context, true);
    carom_layer_draw_strikes(&context);
    carom_layer_draw_marks(&context);
    carom_layer_draw_joints(&context);
    carom_layer_draw_annotations(&context);
    carom_layer_draw_forces(&context);
    carom_layer_draw_ghosts(&context);
    carom_layer_draw_velocities(&context);
    carom_layer_draw_debug(&context);
    carom_labels_flush(context.labels, base->picture->without_labels ? NULL : context.canvas);
    carom_layer_draw_score(&context);
}
