/* Makes an image of a picture file, at a size that suits the view or the selected body. */
#include "decimal.h"
#include "draw/image-file.h"
#include "editor-private.h"
#include "files/image-paths.h"
#include "files/path.h"
#include "scene/kinds/kinds.h"

#include <glib/gi18n.h>

/* A new image takes this much of the view's width or height. */
#define VIEW_SHARE 0.6

/* The path to store, to be freed with g_free; or NULL, with a message. */
static char *check_picture(CaromEditor *self, const char *path, CaromVec *pixels)
{
    g_autoptr(GError) error = NULL;
    const CaromImageFile *picture = carom_image_file_get(path, &error);
    g_autofree char *name = g_filename_display_basename(path);
    if (!picture) {
        carom_editor_say(self, _("Cannot use %s: %s"), name, error->message);
        return NULL;
    }
    *pixels = carom_image_file_get_size(picture);
    /* Like a scene's own folder, so that the way from one to the other is short. */
    g_autofree char *target = carom_path_follow_symlinks(path);
    g_autofree char *folder = carom_path_get_real_folder(path);
    g_autofree char *base = g_path_get_basename(target ? target : path);
    return g_build_filename(folder, base, NULL);
}

static bool find_body(CaromEditor *self, const CaromVec *at, CaromObject *body)
{
    size_t count;
    const CaromKey *keys = carom_document_get_selection(self->document, &count);
    return count == 1 && carom_editor_get_object(self, keys[0], body) &&
           carom_object_is_body(body) && (!at || carom_object_get_distance(body, *at) <= 0);
}

static void cover_body(CaromObject *image, const CaromObject *body)
{
    CaromShape shape = carom_object_get_shape(body);
    CaromBounds bounds = carom_shape_get_bounds(&shape);
    bool is_path = shape.type == CAROM_SHAPE_PATH;
    CaromVec size = is_path ? carom_bounds_size(bounds) : vec_scale(shape.half_size, 2);
    image->links[0] = body->key;
    image->motion.position = is_path ? carom_bounds_centre(bounds) : shape.pose.position;
    image->motion.angle = is_path ? 0 : shape.pose.angle;
    image->width = size.x;
    image->height = size.y;
}

static void fit_view(CaromEditor *self, CaromObject *image, CaromVec pixels, CaromVec at)
{
    double pixel = carom_editor_get_pixel(self);
    double scale =
        VIEW_SHARE * pixel *
        fmin(fmax(self->viewport.width, 1) / pixels.x, fmax(self->viewport.height, 1) / pixels.y);
    scale = carom_decimal_round(scale, scale / 10);
    image->motion.position = carom_decimal_round_point(at, pixel);
    image->width = carom_decimal_clean(scale * pixels.x, pixel);
    image->height = carom_decimal_clean(scale * pixels.y, pixel);
}

bool carom_editor_add_image(CaromEditor *self, const char *path, const CaromVec *at)
{
    CaromVec pixels;
    g_autofree char *file = check_picture(self, path, &pixels);
    if (!file)
        return false;
    CaromObject image = carom_object_draft(&carom_image_kind), body;
    image.file = file;
    if (find_body(self, at, &body))
        cover_body(&image, &body);
    else
        fit_view(self, &image, pixels, at ? *at : self->viewport.centre);
    return carom_editor_add(self, &image, 1, _("Add Image"));
}

bool carom_editor_replace_picture(CaromEditor *self, const char *path)
{
    CaromVec pixels;
    g_autofree char *file = check_picture(self, path, &pixels);
    if (!file)
        return false;
    g_autoptr(CaromBatch) batch = carom_editor_get_selected(self);
    CaromObject *drafts = carom_batch_get_drafts(batch);
    size_t count = 0;
    for (size_t i = 0; i < carom_batch_get_count(batch); i++) {
        if (carom_object_get_image_file(&drafts[i])) {
            drafts[count] = drafts[i];
            drafts[count++].file = file;
        }
    }
    return carom_editor_update(self, drafts, count, _("Change Picture"));
}
