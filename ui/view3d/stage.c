#include "stage.h"

#include <glib.h>

/* Margins are shares of the scene's longer side. */
#define ROOM_MARGIN 0.05
#define WALL_MARGIN 0.04
#define OPEN_MARGIN 0.35
#define NARROWEST_TABLE 0.25
#define DEFAULT_BALL_RADIUS 0.015
#define LOWEST_RAIL 0.01
#define HIGHEST_RAIL 0.045
/* How many edge tests may go into checking that the bodies are inside a room. */
#define ROOM_TEST_BUDGET 200000
/* Sizes follow the typical ball in steps this far apart, so a new ball rarely moves the rails. */
#define SIZE_STEP 1.15

static double get_half_width(const CaromObject *body)
{
    return body->kind == CAROM_CIRCLE ? body->radius : fmin(body->width, body->height) / 2;
}

double carom_stage_get_body_level(const CaromStage *stage, const CaromObject *body)
{
    return get_half_width(body) / stage->length;
}

static bool surrounds_all(const CaromScene *scene, const CaromObject *room)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    size_t count = carom_scene_get_count(scene);
    size_t stride = 1 + count * (room->point_count + 1) / ROOM_TEST_BUDGET;
    CaromBounds bounds = carom_object_get_bounds(room);
    for (size_t i = 0; i < count; i++) {
        const CaromObject *object = objects[i];
        if (object == room || object->kind == CAROM_SENSOR)
            continue;
        if (!carom_bounds_overlap(bounds, carom_object_get_bounds(object)))
            return false;
        if (i % stride == 0 && carom_kind_is_body(object->kind) &&
            carom_object_get_distance(room, object->motion.position) > 0)
            return false;
    }
    return true;
}

typedef struct {
    const CaromObject *largest_hollow;
    double ball_radius; /* The geometric mean, or 0. */
    bool has_walls;
} Census;

static Census take_census(const CaromSceneAnalysis *survey)
{
    const CaromObject *const *objects = carom_scene_get_objects(survey->scene);
    Census census = {0};
    double largest_area = 0, sum_of_logs = 0;
    size_t bodies = 0;
    for (size_t i = 0, count = carom_scene_get_count(survey->scene); i < count; i++) {
        const CaromObject *object = objects[i];
        if (carom_kind_is_body(object->kind)) {
            sum_of_logs += log(get_half_width(object));
            bodies++;
            continue;
        }
        census.has_walls |= object->kind != CAROM_SENSOR;
        CaromVec size = carom_bounds_size(carom_object_get_bounds(object));
        if (survey->hollow[object->key] && size.x * size.y > largest_area) {
            largest_area = size.x * size.y;
            census.largest_hollow = object;
        }
    }
    if (bodies > 0)
        census.ball_radius = pow(SIZE_STEP, round(sum_of_logs / (double)bodies / log(SIZE_STEP)));
    return census;
}

static void lay_out(CaromStage *stage, const CaromScene *scene)
{
    Census census = take_census(&stage->survey);
    stage->room = census.largest_hollow && surrounds_all(scene, census.largest_hollow)
                      ? census.largest_hollow
                      : NULL;
    stage->upright = vec_length(carom_scene_get_settings(scene)->gravity) > 0;

    CaromBounds bounds = carom_scene_get_bounds(scene);
    if (carom_bounds_is_empty(bounds) || vec_equal(bounds.min, bounds.max))
        bounds = carom_bounds_around(vec(0, 0), vec(1.5, 1));
    CaromVec size = carom_bounds_size(bounds);
    double longer = fmax(size.x, size.y);
    double margin = longer * (stage->room        ? ROOM_MARGIN
                              : census.has_walls ? WALL_MARGIN
                                                 : OPEN_MARGIN);
    if (!census.has_walls)
        margin = fmax(margin, 6 * census.ball_radius);
    stage->origin = carom_bounds_centre(bounds);
    stage->length = longer + 2 * margin;
    double narrowest = stage->room ? 0 : NARROWEST_TABLE;
    stage->half_size = vec(fmax((size.x + 2 * margin) / stage->length, narrowest) / 2,
                           fmax((size.y + 2 * margin) / stage->length, narrowest) / 2);
    stage->ball_radius =
        census.ball_radius > 0 ? census.ball_radius / stage->length : DEFAULT_BALL_RADIUS;
    stage->rail_height =
        CLAMP((stage->upright ? 2.2 : 1.35) * stage->ball_radius, LOWEST_RAIL, HIGHEST_RAIL);
}

void carom_stage_update(CaromStage *stage, const CaromScene *scene)
{
    if (stage->survey.scene == scene)
        return;
    const CaromStage old = *stage;
    carom_scene_analysis_update(&stage->survey, scene);
    lay_out(stage, scene);
    if (stage->survey.revision != old.survey.revision || !vec_equal(stage->origin, old.origin) ||
        !vec_equal(stage->half_size, old.half_size) || stage->length != old.length ||
        stage->ball_radius != old.ball_radius || stage->upright != old.upright ||
        !stage->room != !old.room)
        stage->revision++;
}

void carom_stage_clear(CaromStage *stage)
{
    carom_scene_analysis_clear(&stage->survey);
    *stage = (CaromStage){0};
}
