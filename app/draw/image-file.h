/* The pictures that images show, decoded from their files and kept for the next frame.
 *
 * A scene may come from a stranger and name any path. So only a regular file that decodes as PNG,
 * JPEG, GIF or BMP is read, and an export gets its pixels encoded anew, never its bytes. */
#ifndef CAROM_DRAW_IMAGE_FILE_H
#define CAROM_DRAW_IMAGE_FILE_H

#include "vec.h"

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>

#define CAROM_MAX_IMAGE_SIDE 8192
#define CAROM_MAX_IMAGE_MEGABYTES 64 /* Of the file. */

typedef struct CaromImageFile CaromImageFile;

/* Each thread has its own cache, from which this is borrowed until that thread's next call. A file
 * that changed is read again within a second. NULL on failure, with a translated cause. */
CaromImageFile *carom_image_file_get(const char *path, GError **error);

CaromVec carom_image_file_get_size(const CaromImageFile *self); /* In pixels. */

/* A borrowed image surface, at full size. */
cairo_surface_t *carom_image_file_get_surface(CaromImageFile *self);

/* The same, halved as often as leaves it at least this many pixels wide or high. */
cairo_surface_t *carom_image_file_get_reduced(CaromImageFile *self, double width, double height);

/* As JPEG if the file is one, and else as PNG; `type` is set to "jpeg" or "png". */
GBytes *carom_image_file_encode(CaromImageFile *self, const char **type);

/* The same as "data:image/png;base64,...". The caller frees it. */
char *carom_image_file_make_data_uri(CaromImageFile *self);

#endif
