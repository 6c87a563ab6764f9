/* Sizes the table and its rails to suit a scene. */
#include "table-layout.h"

#include "pinned-bodies.h"

#include <glib.h>

/* Margins are fractions of the scene's longer side. */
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

/* Zero if it has none. A prediction may show a body of a later scene. */
static double get_pinned_height(const CaromTableLayout *layout, const CaromObject *body)
{
    return layout->pinned_heights && body->key < carom_scene_get_next_key(layout->analysis.scene)
               ? layout->pinned_heights[body->key]
               : 0;
}

double carom_table_layout_get_half_height(const CaromTableLayout *layout, const CaromObject *body)
{
    double pinned = get_pinned_height(layout, body);
    return (pinned > 0 ? pinned : carom_body_get_own_height(body)) / 2 / layout->length;
}

bool carom_table_layout_is_ball(const CaromTableLayout *layout, const CaromObject *body)
{
    return carom_object_is_disc(body) && get_pinned_height(layout, body) == 0;
}

static bool surrounds_all(const CaromScene *scene, const CaromObject *room)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    size_t count = carom_scene_get_count(scene);
    size_t stride = 1 + count * (room->point_count + 1) / ROOM_TEST_BUDGET;
    CaromBounds bounds = carom_object_get_bounds(room);
    for (size_t i = 0; i < count; i++) {
        const CaromObject *object = objects[i];
        if (object == room || !carom_object_is_solid(object))
            continue;
        if (!carom_bounds_overlap(bounds, carom_object_get_bounds(object)))
            return false;
        if (i % stride == 0 && carom_object_is_body(object) &&
            carom_object_get_distance(room, object->motion.position) > 0)
            return false;
    }
    return true;
}

typedef struct {
    const CaromObject *largest_hollow;
    double ball_radius; /* The geometric mean, or 0. */
    bool has_walls;
} SceneStats;

static SceneStats measure_scene(const CaromSceneAnalysis *analysis)
{
    const CaromObject *const *objects = carom_scene_get_objects(analysis->scene);
    SceneStats stats = {0};
    double largest_area = 0, sum_of_logs = 0;
    size_t bodies = 0;
    for (size_t i = 0, count = carom_scene_get_count(analysis->scene); i < count; i++) {
        const CaromObject *object = objects[i];
        if (carom_object_is_body(object) || carom_object_is_emitter(object)) {
            sum_of_logs += log(carom_body_get_own_height(object) / 2);
            bodies++;
            continue;
        }
        stats.has_walls |= carom_object_is_wall(object);
        CaromVec size = carom_bounds_size(carom_object_get_bounds(object));
        /* The room is part of the table, so it cannot be one that vanishes. */
        if (analysis->hollow[object->key] && object->hits == 0 && size.x * size.y > largest_area) {
            largest_area = size.x * size.y;
            stats.largest_hollow = object;
        }
    }
    if (bodies > 0)
        stats.ball_radius = pow(SIZE_STEP, round(sum_of_logs / (double)bodies / log(SIZE_STEP)));
    return stats;
}

/* Adds the places that a body reaches as it swings about a point of the world: below that point
 * and as far to the other side, or without gravity all round it. */
static CaromBounds include_swing(CaromBounds bounds, const CaromObject *joint,
                                 const CaromScene *scene)
{
    CaromJointDef def = carom_joint_get_def(joint, scene);
    const CaromObject *body = carom_scene_find(scene, joint->links[0]);
    CaromVec pivot = def.anchor_b, gravity = carom_scene_get_settings(scene)->gravity;
    CaromVec arm = vec_sub(body->motion.position, pivot);
    double reach = vec_length(arm), size = carom_body_get_own_height(body) / 2;
    if (vec_length(gravity) == 0)
        return carom_bounds_union(bounds,
                                  carom_bounds_around(pivot, vec(reach + size, reach + size)));
    CaromVec down = vec_scale(gravity, 1 / vec_length(gravity));
    CaromVec mirrored = vec_sub(vec_scale(down, 2 * vec_dot(arm, down)), arm);
    CaromBounds swing =
        carom_bounds_between(vec_add(pivot, mirrored), vec_add_scaled(pivot, down, reach));
    return carom_bounds_union(bounds, carom_bounds_grow(swing, size));
}

static CaromBounds get_bounds(const CaromTableLayout *layout, const CaromScene *scene)
{
    CaromBounds bounds = carom_scene_get_bounds(scene);
    for (size_t i = 0; !layout->room && i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        if (carom_object_is_joint(object) && object->links[1] == CAROM_NO_KEY)
            bounds = include_swing(bounds, object, scene);
    }
    return bounds;
}

static void lay_out(CaromTableLayout *layout, const CaromScene *scene)
{
    SceneStats stats = measure_scene(&layout->analysis);
    layout->room = stats.largest_hollow && surrounds_all(scene, stats.largest_hollow)
                       ? stats.largest_hollow
                       : NULL;
    layout->upright = vec_length(carom_scene_get_settings(scene)->gravity) > 0;

    CaromBounds bounds = get_bounds(layout, scene);
    if (carom_bounds_is_empty(bounds) || vec_equal(bounds.min, bounds.max))
        bounds = carom_bounds_around(vec(0, 0), vec(1.5, 1));
    CaromVec size = carom_bounds_size(bounds);
    double longer = fmax(size.x, size.y);
    double margin = longer * (layout->room      ? ROOM_MARGIN
                              : stats.has_walls ? WALL_MARGIN
                                                : OPEN_MARGIN);
    if (!stats.has_walls)
        margin = fmax(margin, 6 * stats.ball_radius);
    layout->origin = carom_bounds_centre(bounds);
    layout->length = longer + 2 * margin;
    double narrowest = layout->room ? 0 : NARROWEST_TABLE;
    layout->half_size = vec(fmax((size.x + 2 * margin) / layout->length, narrowest) / 2,
                            fmax((size.y + 2 * margin) / layout->length, narrowest) / 2);
    layout->ball_radius =
        stats.ball_radius > 0 ? stats.ball_radius / layout->length : DEFAULT_BALL_RADIUS;
    layout->rail_height =
        CLAMP((layout->upright ? 2.2 : 1.35) * layout->ball_radius, LOWEST_RAIL, HIGHEST_RAIL);
}

void carom_table_layout_update(CaromTableLayout *layout, const CaromScene *scene)
{
    if (layout->analysis.scene == scene)
        return;
    const CaromTableLayout old = *layout;
    carom_scene_analysis_update(&layout->analysis, scene);
    lay_out(layout, scene);
    g_free(layout->pinned_heights);
    layout->pinned_heights = carom_pinned_bodies_new_heights(scene);
    if (layout->analysis.revision != old.analysis.revision ||
        !vec_equal(layout->origin, old.origin) || !vec_equal(layout->half_size, old.half_size) ||
        layout->length != old.length || layout->ball_radius != old.ball_radius ||
        layout->upright != old.upright || !layout->room != !old.room)
        layout->revision++;
}

void carom_table_layout_clear(CaromTableLayout *layout)
{
    carom_scene_analysis_clear(&layout->analysis);
    g_free(layout->pinned_heights);
    *layout = (CaromTableLayout){0};
}
