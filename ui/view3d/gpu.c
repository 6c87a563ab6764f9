/* Thin wrappers over OpenGL contexts, shaders, buffers and framebuffers. */
#include "gpu.h"

#include "shader-resources.h"

#include <glib/gi18n.h>
#include <string.h>

#define SHADER_FOLDER "/org/carom/Carom/shaders/"
#define VEC4_SIZE (4 * sizeof(float))
#define LOG_SIZE 1024

GdkGLContext *carom_gpu_new_context(GdkDisplay *display, GdkSurface *surface, GError **error)
{
    g_autoptr(GdkGLContext) context = surface ? gdk_surface_create_gl_context(surface, error)
                                              : gdk_display_create_gl_context(display, error);
    if (!context || !gdk_gl_context_realize(context, error))
        return NULL;
    gdk_gl_context_make_current(context);
    int version = epoxy_gl_version();
    if (version >= (epoxy_is_desktop_gl() ? 33 : 30))
        return g_steal_pointer(&context);
    g_set_error(error, GDK_GL_ERROR, GDK_GL_ERROR_UNSUPPORTED_PROFILE,
                _("The graphics driver offers only version %d.%d"), version / 10, version % 10);
    gdk_gl_context_clear_current();
    return NULL;
}

bool carom_gpu_is_software(void)
{
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name &&
           (strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "SwiftShader"));
}

static GBytes *load_source(const char *name)
{
    g_autofree char *path = g_strconcat(SHADER_FOLDER, name, ".glsl", NULL);
    return g_resource_lookup_data(carom_shaders_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                  NULL);
}

static bool attach_shader(GLuint program, GLenum type, const char *name, char log[LOG_SIZE])
{
    g_autoptr(GBytes) common = load_source("common");
    g_autoptr(GBytes) own = load_source(name);
    const char *const parts[] = {
        epoxy_is_desktop_gl() ? "#version 330 core\n"
                              : "#version 300 es\nprecision highp float;\nprecision highp int;\n",
        ("#define MAX_POCKETS " G_STRINGIFY(CAROM_MAX_LINED_POCKETS) "\n"),
        type == GL_VERTEX_SHADER ? "#define VERTEX\n" : "",
        g_bytes_get_data(common, NULL), /* Resources end in a zero byte. */
        g_bytes_get_data(own, NULL),
    };
    GLuint shader = glCreateShader(type);
    GLint compiled = GL_FALSE;
    glShaderSource(shader, G_N_ELEMENTS(parts), parts, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, LOG_SIZE, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled;
}

GLuint carom_gpu_new_program(const char *name, GError **error)
{
    GLuint program = glCreateProgram();
    GLint linked = GL_FALSE;
    char log[LOG_SIZE] = "";
    if (attach_shader(program, GL_VERTEX_SHADER, name, log) &&
        attach_shader(program, GL_FRAGMENT_SHADER, name, log)) {
        glLinkProgram(program);
        glGetProgramiv(program, GL_LINK_STATUS, &linked);
        glGetProgramInfoLog(program, LOG_SIZE, NULL, log);
    }
    if (!linked) {
        g_set_error(error, GDK_GL_ERROR, GDK_GL_ERROR_COMPILATION_FAILED,
                    _("The graphics driver refused the %s shader: %s"), name, log);
        glDeleteProgram(program);
        return 0;
    }
    glUniformBlockBinding(program, glGetUniformBlockIndex(program, "Globals"), 0);
    return program;
}

static void create_batch(CaromGpuBatch *batch, GLsizei record_size, bool indexed)
{
    glGenVertexArrays(1, &batch->array);
    glBindVertexArray(batch->array);
    glGenBuffers(1, &batch->records);
    glBindBuffer(GL_ARRAY_BUFFER, batch->records);
    for (GLuint i = 0; i < record_size / VEC4_SIZE; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, 4, GL_FLOAT, GL_FALSE, record_size, (const void *)(i * VEC4_SIZE));
        glVertexAttribDivisor(i, !indexed);
    }
    if (indexed) {
        glGenBuffers(1, &batch->indices);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, batch->indices);
    }
}

void carom_gpu_batch_fill(CaromGpuBatch *batch, GArray *records, const GArray *indices)
{
    GLsizei record_size = (GLsizei)g_array_get_element_size(records);
    if (!batch->array)
        create_batch(batch, record_size, indices != NULL);
    glBindVertexArray(batch->array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->records);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)records->len * record_size, records->data,
                 GL_DYNAMIC_DRAW);
    if (indices)
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(indices->len * sizeof(uint32_t)),
                     indices->data, GL_DYNAMIC_DRAW);
    batch->count = (GLsizei)(indices ? indices->len : records->len);
}

void carom_gpu_batch_draw(const CaromGpuBatch *batch)
{
    if (batch->count == 0)
        return;
    glBindVertexArray(batch->array);
    if (batch->indices)
        glDrawElements(GL_TRIANGLES, batch->count, GL_UNSIGNED_INT, NULL);
    else
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, batch->count);
}

void carom_gpu_batch_clear(CaromGpuBatch *batch)
{
    glDeleteVertexArrays(1, &batch->array);
    glDeleteBuffers(1, &batch->records);
    glDeleteBuffers(1, &batch->indices);
    *batch = (CaromGpuBatch){0};
}

static void create_target(CaromGpuTarget *target, int width, int height, bool with_depth)
{
    *target = (CaromGpuTarget){.width = width, .height = height};
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glGenTextures(1, &target->texture);
    glBindTexture(GL_TEXTURE_2D, target->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->texture, 0);
    if (!with_depth)
        return;
    glGenRenderbuffers(1, &target->depth);
    glBindRenderbuffer(GL_RENDERBUFFER, target->depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, target->depth);
}

void carom_gpu_target_use(CaromGpuTarget *target, int width, int height, bool with_depth)
{
    if (target->width != width || target->height != height) {
        carom_gpu_target_clear(target);
        create_target(target, width, height, with_depth);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, width, height);
}

void carom_gpu_target_clear(CaromGpuTarget *target)
{
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
    glDeleteRenderbuffers(1, &target->depth);
    *target = (CaromGpuTarget){0};
}
