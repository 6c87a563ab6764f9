/* Uploads the pictures of images as textures, and draws a rectangle for each image. */
#include "image-quads.h"

#include "draw/image-file.h"
#include "scene/riders.h"

/* Every driver takes twice this many pixels on a side. */
#define TEXTURE_SIDE 1024
/* In table units: keeps a picture clear of the face that it lies on. */
#define LIFT 2e-4

typedef struct {
    GLuint name;
    cairo_surface_t *source; /* NULL for the placeholder. It tells when the file has changed. */
} Texture;

static void free_texture(void *data)
{
    Texture *texture = data;
    glDeleteTextures(1, &texture->name);
    cairo_surface_destroy(texture->source);
    g_free(texture);
}

GHashTable *carom_image_quads_new_textures(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_texture);
}

static void upload(cairo_surface_t *source)
{
    static const uint32_t faint_grey = 0x60484848;
    const uint32_t *pixels =
        source ? (uint32_t *)cairo_image_surface_get_data(source) : &faint_grey;
    int width = source ? cairo_image_surface_get_width(source) : 1;
    int height = source ? cairo_image_surface_get_height(source) : 1;
    g_autofree uint32_t *rgba = g_new(uint32_t, (size_t)width * height);
    for (size_t i = 0; i < (size_t)width * height; i++)
        rgba[i] = GUINT32_TO_BE(pixels[i] << 8 | pixels[i] >> 24);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

static cairo_surface_t *get_source(const char *file)
{
    CaromImageFile *picture = carom_image_file_get(file, NULL);
    if (!picture)
        return NULL;
    CaromVec size = carom_image_file_get_size(picture);
    size = vec_scale(size, TEXTURE_SIDE / fmax(size.x, size.y));
    return carom_image_file_get_reduced(picture, floor(size.x), floor(size.y));
}

static void bind_texture(GHashTable *textures, const char *file)
{
    cairo_surface_t *source = get_source(file);
    Texture *texture = g_hash_table_lookup(textures, file);
    bool is_new = !texture || texture->source != source;
    if (is_new) {
        texture = g_new(Texture, 1);
        texture->source = cairo_surface_reference(source);
        glGenTextures(1, &texture->name);
        g_hash_table_replace(textures, g_strdup(file), texture);
    }
    glBindTexture(GL_TEXTURE_2D, texture->name);
    if (is_new)
        upload(source);
}

static void draw_quad(GLuint program, const CaromTableLayout *layout, const CaromObject *image,
                      const CaromObject *body)
{
    CaromVec centre = carom_table_from_world(layout, image->motion.position);
    CaromVec axis = carom_vec_rotate(vec(0.5 / layout->length, 0), image->motion.angle);
    CaromVec across = vec_scale(axis, image->mirrored ? -image->width : image->width);
    CaromVec up = vec_scale(vec_perp(axis), image->height);
    double z = body ? 2 * carom_table_layout_get_half_height(layout, body) + LIFT : 0;
    glUniform3f(glGetUniformLocation(program, "centre"), (float)centre.x, (float)centre.y,
                (float)z);
    glUniform4f(glGetUniformLocation(program, "half_axes"), (float)across.x, (float)across.y,
                (float)up.x, (float)up.y);
    glUniform2f(glGetUniformLocation(program, "strength"), (float)image->opacity, body ? 0 : 1);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void carom_image_quads_draw(GHashTable *textures, GLuint program, const CaromTableLayout *layout,
                            const CaromFrame *frame, bool riding)
{
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "picture"), 1);
    glActiveTexture(GL_TEXTURE1);
    for (size_t i = 0; i < frame->other_count; i++) {
        CaromObject image;
        if (!carom_object_get_image_file(frame->others[i]) ||
            !carom_frame_place(frame, frame->others[i], &image))
            continue;
        const CaromObject *body = carom_scene_find(frame->scene, carom_rider_get_body(&image, 0));
        if ((body != NULL) != riding)
            continue;
        bind_texture(textures, image.file);
        draw_quad(program, layout, &image, body);
    }
    glBindTexture(GL_TEXTURE_2D, 0);
    glActiveTexture(GL_TEXTURE0);
}
