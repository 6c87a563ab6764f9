/* Loads pictures with GdkPixbuf into a cache of cairo surfaces. */
#include "image-file.h"

#include <errno.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdint.h>

/* GdkPixbuf slows down sharply at greater reductions. */
#define LEVEL_COUNT 7
/* A cache that holds more is emptied before it takes another picture. */
#define MAX_CACHED_PIXELS ((size_t)2 * CAROM_MAX_IMAGE_SIDE * CAROM_MAX_IMAGE_SIDE)

struct CaromImageFile {
    GdkPixbuf *pixbuf; /* Or NULL, with the cause in `error`. */
    GError *error;
    bool is_jpeg;
    cairo_surface_t *levels[LEVEL_COUNT]; /* Each is half the one before, and made on demand. */
    GStatBuf status;
    gint64 checked_at;
};

static void free_file(void *data)
{
    CaromImageFile *self = data;
    g_clear_object(&self->pixbuf);
    g_clear_error(&self->error);
    for (int i = 0; i < LEVEL_COUNT; i++)
        cairo_surface_destroy(self->levels[i]);
    g_free(self);
}

/* The header alone tells the format and size, so nothing is decoded that would be refused. SVG is
 * no picture here, as it can draw other files. */
static char *find_fault(CaromImageFile *self, const char *path)
{
    static const char *const formats[] = {"png", "jpeg", "gif", "bmp", NULL};
    if (g_stat(path, &self->status) != 0)
        return g_strdup(g_strerror(errno));
    if (!S_ISREG(self->status.st_mode) || self->status.st_size == 0)
        return g_strdup(_("it is not a PNG, JPEG, GIF or BMP picture"));
    if (self->status.st_size > CAROM_MAX_IMAGE_MEGABYTES << 20)
        return g_strdup_printf(_("the file is larger than the limit of %d MiB"),
                               CAROM_MAX_IMAGE_MEGABYTES);
    int width, height;
    GdkPixbufFormat *format = gdk_pixbuf_get_file_info(path, &width, &height);
    g_autofree char *name = format ? gdk_pixbuf_format_get_name(format) : NULL;
    if (!name || !g_strv_contains(formats, name))
        return g_strdup(_("it is not a PNG, JPEG, GIF or BMP picture"));
    if (MAX(width, height) > CAROM_MAX_IMAGE_SIDE)
        return g_strdup_printf(_("it has %d × %d pixels, and the limit is %d on each side"), width,
                               height, CAROM_MAX_IMAGE_SIDE);
    self->is_jpeg = g_str_equal(name, "jpeg");
    return NULL;
}

static CaromImageFile *load(const char *path)
{
    CaromImageFile *self = g_new0(CaromImageFile, 1);
    g_autofree char *fault = find_fault(self, path);
    if (fault)
        g_set_error_literal(&self->error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_FAILED, fault);
    g_autoptr(GdkPixbuf) stored = fault ? NULL : gdk_pixbuf_new_from_file(path, &self->error);
    self->pixbuf = stored ? gdk_pixbuf_apply_embedded_orientation(stored) : NULL;
    return self;
}

static bool is_current(const CaromImageFile *self, const char *path)
{
    GStatBuf now = {0};
    g_stat(path, &now);
    return now.st_ino == self->status.st_ino && now.st_size == self->status.st_size &&
           now.st_ctim.tv_sec == self->status.st_ctim.tv_sec &&
           now.st_ctim.tv_nsec == self->status.st_ctim.tv_nsec;
}

typedef struct {
    GHashTable *files; /* By path. */
    size_t pixels;
} Cache;

static void free_cache(void *data)
{
    g_hash_table_unref(((Cache *)data)->files);
    g_free(data);
}

static Cache *get_cache(void)
{
    static GPrivate own = G_PRIVATE_INIT(free_cache);
    Cache *cache = g_private_get(&own);
    if (!cache) {
        cache = g_new0(Cache, 1);
        cache->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_file);
        g_private_set(&own, cache);
    }
    return cache;
}

static CaromImageFile *load_into(Cache *cache, const char *path)
{
    if (cache->pixels > MAX_CACHED_PIXELS) {
        g_hash_table_remove_all(cache->files);
        cache->pixels = 0;
    }
    CaromImageFile *self = load(path);
    if (self->pixbuf)
        cache->pixels +=
            (size_t)gdk_pixbuf_get_width(self->pixbuf) * gdk_pixbuf_get_height(self->pixbuf);
    g_hash_table_replace(cache->files, g_strdup(path), self);
    return self;
}

CaromImageFile *carom_image_file_get(const char *path, GError **error)
{
    Cache *cache = get_cache();
    CaromImageFile *self = g_hash_table_lookup(cache->files, path);
    gint64 now = g_get_monotonic_time();
    /* A caller that wants the cause is no drawing loop, and gets the file as it is now. */
    if (!self || error || now - self->checked_at > G_USEC_PER_SEC) {
        if (!self || !is_current(self, path))
            self = load_into(cache, path);
        self->checked_at = now;
    }
    if (self->pixbuf)
        return self;
    g_set_error_literal(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_FAILED,
                        self->error ? self->error->message : _("the picture is damaged"));
    return NULL;
}

CaromVec carom_image_file_get_size(const CaromImageFile *self)
{
    return vec(gdk_pixbuf_get_width(self->pixbuf), gdk_pixbuf_get_height(self->pixbuf));
}

/* GDK has this conversion, but the command line does without GTK. */
static cairo_surface_t *make_surface(GdkPixbuf *pixbuf)
{
    int width = gdk_pixbuf_get_width(pixbuf), height = gdk_pixbuf_get_height(pixbuf);
    int channels = gdk_pixbuf_get_n_channels(pixbuf);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    uint32_t *to = (uint32_t *)cairo_image_surface_get_data(surface);
    if (!to)
        g_error("Out of memory");
    for (int y = 0; y < height; y++) {
        const guint8 *from =
            gdk_pixbuf_read_pixels(pixbuf) + (ptrdiff_t)y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < width; x++, from += channels) {
            uint32_t alpha = channels == 4 ? from[3] : 255;
            *to++ = alpha << 24 | from[0] * alpha / 255 << 16 | from[1] * alpha / 255 << 8 |
                    from[2] * alpha / 255;
        }
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

static cairo_surface_t *get_level(CaromImageFile *self, int level)
{
    if (!self->levels[level]) {
        g_autoptr(GdkPixbuf) scaled = gdk_pixbuf_scale_simple(
            self->pixbuf, MAX(gdk_pixbuf_get_width(self->pixbuf) >> level, 1),
            MAX(gdk_pixbuf_get_height(self->pixbuf) >> level, 1), GDK_INTERP_BILINEAR);
        self->levels[level] = make_surface(scaled ? scaled : self->pixbuf);
    }
    return self->levels[level];
}

cairo_surface_t *carom_image_file_get_surface(CaromImageFile *self)
{
    return get_level(self, 0);
}

cairo_surface_t *carom_image_file_get_reduced(CaromImageFile *self, double width, double height)
{
    int level = 0;
    while (level + 1 < LEVEL_COUNT && gdk_pixbuf_get_width(self->pixbuf) >> (level + 1) >= width &&
           gdk_pixbuf_get_height(self->pixbuf) >> (level + 1) >= height)
        level++;
    return get_level(self, level);
}

GBytes *carom_image_file_encode(CaromImageFile *self, const char **type)
{
    char *bytes;
    gsize size;
    *type = self->is_jpeg ? "jpeg" : "png";
    if (!gdk_pixbuf_save_to_buffer(self->pixbuf, &bytes, &size, *type, NULL,
                                   self->is_jpeg ? "quality" : NULL, "92", NULL))
        g_error("Out of memory");
    return g_bytes_new_take(bytes, size);
}

char *carom_image_file_make_data_uri(CaromImageFile *self)
{
    const char *type;
    g_autoptr(GBytes) bytes = carom_image_file_encode(self, &type);
    g_autofree char *base64 =
        g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    return g_strconcat("data:image/", type, ";base64,", base64, NULL);
}
