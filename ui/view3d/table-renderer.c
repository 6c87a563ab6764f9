/* Uploads a frame to the GPU and runs the render passes. */
#include "table-renderer.h"

#include "balls.h"
#include "culling.h"
#include "decals.h"
#include "gpu.h"
#include "image-quads.h"
#include "joint-meshes.h"
#include "table-meshes.h"

#include <string.h>

#define TABLE_GREEN 0x176f48
#define BOARD_BLUE 0x2a3a57
#define DEGREE (CAROM_PI / 180)
/* In table lengths: how far out the lamps hang, and the radius that their cones reach. */
#define LAMP_SPREAD 0.62
#define CONE_REACH 0.95
#define LAMP_POWER 0.95

typedef enum { SHADOW, SOLID, CLOTH, BACKDROP, DECAL, BALL, IMAGE, PROGRAM_COUNT } Program;
static const char *const program_names[PROGRAM_COUNT] = {"shadow", "solid", "cloth", "backdrop",
                                                         "decal",  "ball",  "image"};

typedef enum {
    TABLE_TOP,
    WALLS,
    WALL_CASTERS,
    BLOCKS,
    BLOCK_CASTERS,
    BALLS,
    BALL_CASTERS,
    DECALS,
    BATCH_COUNT
} Batch;

/* Mirrors the block in shaders/common.glsl. */
typedef struct {
    float projection[16];
    float eye[3], pixel_angle;
    float lights[2][4];
    CaromRgb cloth;
    float body_roughness;
    float inverse_size[2], intensity, unused;
    float pockets[CAROM_MAX_LINED_POCKETS][4];
    CaromRgb backdrop;
    float vignette;
} Globals;

struct CaromTableRenderer {
    GLuint programs[PROGRAM_COUNT];
    GLuint globals;
    CaromGpuBatch batches[BATCH_COUNT];
    CaromGpuTarget shadows, samples;
    CaromBalls balls;
    CaromMesh blocks; /* With all else that moves and is no ball. */
    GArray *bodies;   /* The CaromFrameBodys that are drawn. */
    GArray *decals;
    GHashTable *textures;
    unsigned fixed_revision;
    uint64_t removed_walls;
    uint32_t fixed_color;
};

CaromTableRenderer *carom_table_renderer_new(GError **error)
{
    CaromTableRenderer *renderer = g_new0(CaromTableRenderer, 1);
    renderer->balls = carom_balls_new();
    renderer->blocks = carom_mesh_new();
    renderer->bodies = g_array_new(FALSE, FALSE, sizeof(CaromFrameBody));
    renderer->decals = g_array_new(FALSE, FALSE, sizeof(CaromDecal));
    renderer->textures = carom_image_quads_new_textures();
    glGenBuffers(1, &renderer->globals);
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        renderer->programs[i] = carom_gpu_new_program(program_names[i], error);
        if (!renderer->programs[i]) {
            carom_table_renderer_free(renderer);
            return NULL;
        }
    }
    return renderer;
}

void carom_table_renderer_free(CaromTableRenderer *renderer)
{
    for (int i = 0; i < PROGRAM_COUNT; i++)
        glDeleteProgram(renderer->programs[i]);
    for (int i = 0; i < BATCH_COUNT; i++)
        carom_gpu_batch_clear(&renderer->batches[i]);
    glDeleteBuffers(1, &renderer->globals);
    carom_gpu_target_clear(&renderer->shadows);
    carom_gpu_target_clear(&renderer->samples);
    carom_balls_free(&renderer->balls);
    carom_mesh_free(&renderer->blocks);
    g_array_unref(renderer->bodies);
    g_array_unref(renderer->decals);
    g_hash_table_unref(renderer->textures);
    g_free(renderer);
}

static uint32_t get_cloth_color(const CaromRenderParams *params)
{
    if (params->options->table_color != CAROM_COLOR_AUTO)
        return params->options->table_color;
    return params->layout->upright ? BOARD_BLUE : TABLE_GREEN;
}

static void update_fixed(CaromTableRenderer *renderer, const CaromRenderParams *params)
{
    uint32_t color = get_cloth_color(params);
    if (renderer->fixed_revision == params->layout->revision && renderer->fixed_color == color &&
        renderer->removed_walls == params->picture->frame->removed_walls)
        return;
    renderer->removed_walls = params->picture->frame->removed_walls;
    renderer->fixed_revision = params->layout->revision;
    renderer->fixed_color = color;
    CaromMesh top = carom_mesh_new(), walls = carom_mesh_new();
    carom_table_meshes_add_fixed(&top, &walls, params->layout, params->picture->frame, color);
    carom_gpu_batch_fill(&renderer->batches[TABLE_TOP], top.vertices, top.indices);
    carom_gpu_batch_fill(&renderer->batches[WALLS], walls.vertices, walls.indices);
    carom_gpu_batch_fill(&renderer->batches[WALL_CASTERS], walls.casters, NULL);
    carom_mesh_free(&top);
    carom_mesh_free(&walls);
}

static void update_moving(CaromTableRenderer *renderer, const CaromRenderParams *params)
{
    const CaromPicture *picture = params->picture;
    carom_cull_bodies(renderer->bodies, picture->frame, params->layout, &params->camera);
    CaromFrame drawn = *picture->frame;
    drawn.bodies = (CaromFrameBody *)renderer->bodies->data;
    drawn.body_count = renderer->bodies->len;
    carom_balls_update(&renderer->balls, params->layout, &params->camera, &drawn,
                       picture->options.color_by);
    carom_gpu_batch_fill(&renderer->batches[BALLS], renderer->balls.balls, NULL);
    carom_gpu_batch_fill(&renderer->batches[BALL_CASTERS], renderer->balls.casters, NULL);

    carom_mesh_empty(&renderer->blocks);
    carom_table_meshes_add_blocks(&renderer->blocks, params->layout, &drawn,
                                  picture->options.color_by);
    carom_table_meshes_add_conveyors(&renderer->blocks, params->layout, picture->frame);
    carom_joint_meshes_add(&renderer->blocks, params->layout, picture);
    carom_gpu_batch_fill(&renderer->batches[BLOCKS], renderer->blocks.vertices,
                         renderer->blocks.indices);
    carom_gpu_batch_fill(&renderer->batches[BLOCK_CASTERS], renderer->blocks.casters, NULL);

    g_array_set_size(renderer->decals, 0);
    carom_decals_add(renderer->decals, params->layout, &params->camera, picture, renderer->bodies);
    carom_gpu_batch_fill(&renderer->batches[DECALS], renderer->decals, NULL);
}

/* Over a table the lamps hang on either side; on a board both shine from above. */
static void place_lights(Globals *globals, const CaromRenderParams *params)
{
    static const double bearings[2][2] = {{165, 25}, {125, 50}};
    double height = params->options->light_height, distance = hypot(LAMP_SPREAD, height);
    for (int i = 0; i < 2; i++) {
        double angle =
            (bearings[params->layout->upright][i] + params->options->light_angle) * DEGREE;
        const float light[] = {(float)(LAMP_SPREAD * cos(angle)), (float)(LAMP_SPREAD * sin(angle)),
                               (float)height, (float)(distance / hypot(distance, CONE_REACH))};
        memcpy(globals->lights[i], light, sizeof light);
    }
    globals->intensity = (float)(LAMP_POWER * params->options->light_intensity);
}

/* The shader tests every slot, as a loop of fixed length is far cheaper; spare ones lie far away.
 */
static void find_pockets(Globals *globals, const CaromRenderParams *params)
{
    static const float nowhere[] = {100, 100, 1, 0};
    const CaromFrame *frame = params->picture->frame;
    size_t count = 0;
    for (size_t i = 0; i < frame->sensor_count && count < CAROM_MAX_LINED_POCKETS; i++) {
        const CaromObject *sensor = frame->sensors[i].object;
        if (sensor->action != CAROM_SENSOR_REMOVE || !carom_object_is_disc(sensor))
            continue;
        CaromVec centre = carom_table_from_world(params->layout, sensor->motion.position);
        const float pocket[] = {(float)centre.x, (float)centre.y,
                                (float)pow(params->layout->length / sensor->radius, 2), 0};
        memcpy(globals->pockets[count++], pocket, sizeof pocket);
    }
    while (count < CAROM_MAX_LINED_POCKETS)
        memcpy(globals->pockets[count++], nowhere, sizeof nowhere);
}

static void update_globals(CaromTableRenderer *renderer, const CaromRenderParams *params, int width,
                           int height)
{
    const CaromCamera *camera = &params->camera;
    CaromRgb cloth = carom_rgb(get_cloth_color(params));
    bool light_room = params->picture->options.theme == CAROM_THEME_LIGHT;
    Globals globals = {
        .eye = {(float)camera->eye.x, (float)camera->eye.y, (float)camera->eye.z},
        .pixel_angle = (float)(camera->pixel_angle * camera->size.y / height),
        .cloth = {cloth.red * cloth.red, cloth.green * cloth.green, cloth.blue * cloth.blue},
        .body_roughness = (float)params->options->roughness,
        .inverse_size = {1 / (float)width, 1 / (float)height},
        .backdrop = carom_rgb(light_room ? 0xf4f4f2 : 0x24262d),
        .vignette = light_room ? 0.06f : 0.3f,
    };
    carom_camera_get_matrix(camera, globals.projection);
    place_lights(&globals, params);
    find_pockets(&globals, params);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->globals);
    glBufferData(GL_UNIFORM_BUFFER, sizeof globals, &globals, GL_DYNAMIC_DRAW);
}

static void draw_batch(const CaromTableRenderer *renderer, Program program, Batch batch)
{
    glUseProgram(renderer->programs[program]);
    carom_gpu_batch_draw(&renderer->batches[batch]);
}

/* Shadows fall only on the table, so they can be drawn from the eye's own place, at a lower
 * resolution that their softness hides. */
static void draw_shadows(CaromTableRenderer *renderer, const CaromRenderParams *params)
{
    static const double scales[] = {
        [CAROM_SHADOWS_LOW] = 0.3, [CAROM_SHADOWS_MEDIUM] = 0.5, [CAROM_SHADOWS_HIGH] = 1};
    CaromVec size =
        vec_scale(params->camera.size, params->device_scale * scales[params->options->shadows]);
    carom_gpu_target_use(&renderer->shadows, (int)ceil(size.x), (int)ceil(size.y), false);
    glClearColor(1, 1, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendEquation(GL_MIN);
    draw_batch(renderer, SHADOW, WALL_CASTERS);
    draw_batch(renderer, SHADOW, BLOCK_CASTERS);
    draw_batch(renderer, SHADOW, BALL_CASTERS);
    glBlendEquation(GL_FUNC_ADD);
    glDisable(GL_BLEND);
}

static void draw_images(const CaromTableRenderer *renderer, const CaromRenderParams *params,
                        bool riding)
{
    carom_image_quads_draw(renderer->textures, renderer->programs[IMAGE], params->layout,
                           params->picture->frame, riding);
}

static void draw_table(const CaromTableRenderer *renderer, const CaromRenderParams *params)
{
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glClear(GL_DEPTH_BUFFER_BIT);
    glBindTexture(GL_TEXTURE_2D, renderer->shadows.texture);
    draw_batch(renderer, SOLID, BLOCKS);
    draw_batch(renderer, SOLID, WALLS);
    /* The cloth steps back a little, so that what is painted on it wins the depth test. */
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(0.5f, 16);
    draw_batch(renderer, CLOTH, TABLE_TOP);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDepthMask(GL_FALSE);
    glUseProgram(renderer->programs[BACKDROP]);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_images(renderer, params, false);
    draw_batch(renderer, DECAL, DECALS);
    draw_batch(renderer, BALL, BALLS);
    draw_images(renderer, params, true);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
    glBindTexture(GL_TEXTURE_2D, 0);
}

void carom_table_renderer_draw(CaromTableRenderer *renderer, const CaromRenderParams *params)
{
    GLint destination = 0, largest = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &destination);
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &largest);
    int width = (int)params->camera.size.x * params->device_scale,
        height = (int)params->camera.size.y * params->device_scale;
    int samples = params->fine && 2 * MAX(width, height) <= largest ? 2 : 1;

    update_fixed(renderer, params);
    update_moving(renderer, params);
    update_globals(renderer, params, width * samples, height * samples);
    draw_shadows(renderer, params);
    carom_gpu_target_use(&renderer->samples, width * samples, height * samples, true);
    draw_table(renderer, params);

    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination);
    glBlitFramebuffer(0, 0, width * samples, height * samples, 0, 0, width, height,
                      GL_COLOR_BUFFER_BIT, samples > 1 ? GL_LINEAR : GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, destination);
}

cairo_surface_t *carom_table_renderer_capture(CaromTableRenderer *renderer,
                                              const CaromRenderParams *params)
{
    int width = (int)params->camera.size.x * params->device_scale,
        height = (int)params->camera.size.y * params->device_scale;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    if (cairo_surface_status(image) != CAIRO_STATUS_SUCCESS)
        return image;
    CaromGpuTarget target = {0};
    carom_gpu_target_use(&target, width, height, false);
    carom_table_renderer_draw(renderer, params);
    g_autofree uint8_t *bytes = g_malloc_n((size_t)width * height, 4);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, bytes);
    carom_gpu_target_clear(&target);

    const uint8_t *rgba = bytes;
    for (int y = height - 1; y >= 0; y--) {
        unsigned char *row = cairo_image_surface_get_data(image) +
                             (ptrdiff_t)y * cairo_image_surface_get_stride(image);
        for (int x = 0; x < width; x++, rgba += 4) {
            uint32_t pixel = 0xff000000u | rgba[0] << 16 | rgba[1] << 8 | rgba[2];
            memcpy(row + x * sizeof pixel, &pixel, sizeof pixel);
        }
    }
    cairo_surface_mark_dirty(image);
    cairo_surface_set_device_scale(image, params->device_scale, params->device_scale);
    return image;
}
