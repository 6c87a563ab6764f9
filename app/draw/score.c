/* Draws the score, flashes and damage. */
#include "score.h"

#include "scene/groups.h"
#include "trace.h"

#include <glib.h>
#include <glib/gi18n.h>

#define GLOW_SECONDS 0.3
/* In pixels. */
#define MARGIN 10.0
#define HALO_WIDTH 12.0
#define EDGE_WIDTH 3.0
#define POINTS_LIFT 10.0
#define POINTS_RISE 26.0
/* As a multiple of the size of labels. */
#define SCORE_SIZE 1.6
#define PANEL_ALPHA 0.9
/* How far an object has faded just before its last hit. */
#define MOST_FADE 0.8

/* Twelve digits hide the rounding in a sum of tenths. */
static const char *format_score(double score, char text[G_ASCII_DTOSTR_BUF_SIZE])
{
    return g_ascii_formatd(text, G_ASCII_DTOSTR_BUF_SIZE, "%.12g", score);
}

void carom_layer_draw_score(const CaromDrawContext *context)
{
    const CaromPicture *picture = context->picture;
    if (picture->without_labels || picture->without_score ||
        (!context->analysis->has_score && picture->frame->score == 0))
        return;
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    /* Translators: at the top of a game; %s is a number. */
    g_autofree char *text =
        g_strdup_printf(_("Score %s"), format_score(picture->frame->score, digits));
    CaromVec size = carom_canvas_set_text(context->canvas, SCORE_SIZE * context->text_size, text);
    CaromVec padding = vec(0.6 * size.y, 0.15 * size.y);
    CaromVec corner = vec(round((picture->viewport.width - size.x) / 2), round(MARGIN + padding.y));
    carom_trace_rounded_box(
        context->canvas,
        (CaromBounds){vec_sub(corner, padding), vec_add(vec_add(corner, size), padding)},
        size.y / 2 + padding.y);
    uint32_t panel = carom_paint_mix(context->palette->background, context->palette->text, 0.1);
    carom_canvas_fill(context->canvas, (CaromStyle){panel, PANEL_ALPHA, 0});
    carom_canvas_show_text(context->canvas, corner, 0, context->palette->text);
}

double carom_flash_get_glow(const CaromFlash *flash)
{
    return MAX(1 - flash->age / GLOW_SECONDS, 0);
}

char *carom_points_describe(double points)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup_printf("%s%s", points > 0 ? "+" : "−", format_score(fabs(points), digits));
}

void carom_labels_add_points(CaromLabels *labels, const CaromPalette *palette,
                             const CaromFlash *flash, CaromVec at)
{
    if (flash->score == 0)
        return;
    double share = flash->age / CAROM_FLASH_SECONDS;
    g_autofree char *text = carom_points_describe(flash->score);
    uint32_t color = carom_paint_mix(flash->score > 0 ? palette->text : palette->warning,
                                     palette->background, share * share * share);
    carom_labels_add(
        labels, (CaromLabel){{at.x, at.y - POINTS_LIFT - POINTS_RISE * share}, {0.5, 1}, color},
        text);
}

/* A room is not filled, as that would hide all that is in it. */
static bool is_filled(const CaromDrawContext *context, const CaromObject *object)
{
    return !carom_object_is_wall(object) ||
           carom_scene_analysis_is_solid(context->analysis, object);
}

static void draw_damage(const CaromDrawContext *context, const CaromDamage *damage)
{
    const CaromObject *object = damage->object;
    const CaromFrameBody *body = carom_frame_find_body(context->picture->frame, object->key);
    CaromShape shape = body ? carom_frame_body_get_shape(body) : carom_object_get_shape(object);
    double share = MIN((double)damage->hits / object->hits, 1);
    CaromStyle style = {context->palette->background, MOST_FADE * share, EDGE_WIDTH};
    if (is_filled(context, object))
        carom_draw_context_fill(context, &shape, style);
    if (!body)
        carom_draw_context_stroke(context, &shape, 0, style);
}

static void draw_glow(const CaromDrawContext *context, const CaromFlash *flash, double glow)
{
    CaromShape shape = carom_object_get_shape(flash->object);
    shape.pose = flash->pose;
    uint32_t own = carom_paint_legible(context->palette, carom_object_get_color(flash->object));
    uint32_t bright = carom_paint_mix(own, context->palette->text, 0.5);
    carom_draw_context_stroke(context, &shape, 0, (CaromStyle){own, 0.4 * glow, HALO_WIDTH});
    if (is_filled(context, flash->object))
        carom_draw_context_fill(
            context, &shape,
            (CaromStyle){bright, (carom_object_is_sensor(flash->object) ? 0.35 : 0.9) * glow, 0});
    carom_draw_context_stroke(context, &shape, 0, (CaromStyle){bright, glow, EDGE_WIDTH});
}

void carom_layer_draw_strikes(const CaromDrawContext *context)
{
    const CaromFrame *frame = context->picture->frame;
    for (size_t i = 0; i < frame->damage_count; i++)
        if (!carom_object_is_hidden(frame->damage[i].object, frame->scene))
            draw_damage(context, &frame->damage[i]);
    for (size_t i = 0; i < frame->flash_count; i++) {
        const CaromFlash *flash = &frame->flashes[i];
        double glow = carom_flash_get_glow(flash);
        if (glow > 0 && !carom_object_is_hidden(flash->object, frame->scene))
            draw_glow(context, flash, glow);
        carom_labels_add_points(context->labels, context->palette, flash,
                                carom_draw_context_project(context, flash->point));
    }
}
