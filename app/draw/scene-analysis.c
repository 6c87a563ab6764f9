/* Finds which walls are hollow, and the speed that colours and arrows are scaled to. */
#include "scene-analysis.h"

#include "color.h"
#include "viewport.h"

#include <glib.h>

#define OBJECTS_PER_CELL 4
#define MAX_CELLS_ACROSS 512
/* Edges tested for one wall. A wall that needs more is left unfilled, which hides nothing. */
#define MAX_EDGE_TESTS 1000000
/* In a gas, few bodies move faster than this many times the root mean square speed. */
#define GAS_SPREAD 1.8

/* Objects chained by the cell that one of their points lies in. Links are indices plus one. */
typedef struct {
    const CaromObject *const *objects;
    CaromBounds bounds;
    CaromVec cells_per_unit;
    int across;
    uint32_t *heads, *links;
} Cells;

static bool is_closed_wall(const CaromObject *object)
{
    return carom_object_is_wall(object) && carom_object_get_shape(object).closed;
}

/* A wall's ends often rest on the wall around it, so an outline is sampled along its first edge. */
static CaromVec get_sample(const CaromObject *object)
{
    CaromShape shape = carom_object_get_shape(object);
    if (shape.type != CAROM_SHAPE_PATH)
        return shape.pose.position;
    return carom_edge_get_point(carom_shape_get_edge(&shape, 0), 0.5);
}

static int get_cell(const Cells *cells, double offset, double cells_per_unit)
{
    double place = offset * cells_per_unit;
    return place > 0 ? (int)MIN(place, cells->across - 1) : 0;
}

static Cells cells_new(const CaromScene *scene, CaromBounds bounds)
{
    size_t count = carom_scene_get_count(scene);
    int across = MIN((int)sqrt((double)count / OBJECTS_PER_CELL) + 1, MAX_CELLS_ACROSS);
    CaromVec size = carom_bounds_size(bounds);
    Cells cells = {carom_scene_get_objects(scene),        bounds,
                   vec(across / size.x, across / size.y), across,
                   g_new0(uint32_t, across * across),     g_new(uint32_t, count)};
    for (size_t i = 0; i < count; i++) {
        /* A hinge or a label on a wall does not make a room of it. */
        if (!carom_object_is_solid(cells.objects[i]) && !carom_object_is_sensor(cells.objects[i]) &&
            !carom_object_is_emitter(cells.objects[i]))
            continue;
        CaromVec offset = vec_sub(get_sample(cells.objects[i]), bounds.min);
        uint32_t *head = &cells.heads[get_cell(&cells, offset.y, cells.cells_per_unit.y) * across +
                                      get_cell(&cells, offset.x, cells.cells_per_unit.x)];
        cells.links[i] = *head;
        *head = i + 1;
    }
    return cells;
}

static bool holds_another(const Cells *cells, const CaromObject *wall, CaromBounds bounds)
{
    CaromVec low = vec_sub(bounds.min, cells->bounds.min),
             high = vec_sub(bounds.max, cells->bounds.min);
    CaromVec size = carom_bounds_size(bounds), density = cells->cells_per_unit;
    size_t edge_tests = 0;
    for (int y = get_cell(cells, low.y, density.y); y <= get_cell(cells, high.y, density.y); y++) {
        for (int x = get_cell(cells, low.x, density.x); x <= get_cell(cells, high.x, density.x);
             x++) {
            for (uint32_t link = cells->heads[y * cells->across + x]; link;
                 link = cells->links[link - 1]) {
                const CaromObject *other = cells->objects[link - 1];
                edge_tests += other->point_count + 1;
                CaromVec sample = get_sample(other);
                if (other == wall || !carom_bounds_contain(bounds, (CaromBounds){sample, sample}))
                    continue;
                CaromVec needed = carom_bounds_size(carom_object_get_bounds(other));
                if (needed.x > size.x || needed.y > size.y)
                    continue;
                edge_tests += wall->point_count;
                if (edge_tests > MAX_EDGE_TESTS || carom_object_get_distance(wall, sample) < 0)
                    return true;
            }
        }
    }
    return false;
}

/* True in a scene without bodies too. */
static bool holds_first_body(const CaromScene *scene, const CaromObject *wall)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0, count = carom_scene_get_count(scene); i < count; i++)
        if (carom_object_is_body(objects[i]) || carom_object_is_emitter(objects[i]))
            return carom_object_get_distance(wall, get_sample(objects[i])) < 0;
    return true;
}

static bool *find_hollows(const CaromScene *scene, CaromBounds scene_bounds)
{
    bool *hollow = g_new0(bool, carom_scene_get_next_key(scene));
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    Cells cells = {0};
    for (size_t i = 0, count = carom_scene_get_count(scene); i < count; i++) {
        if (!is_closed_wall(objects[i]))
            continue;
        CaromBounds bounds = carom_object_get_bounds(objects[i]);
        /* The outermost wall is a room even while it is empty, but not if it is a trough. */
        if (carom_bounds_contain(bounds, scene_bounds) && holds_first_body(scene, objects[i])) {
            hollow[objects[i]->key] = true;
            continue;
        }
        if (!cells.heads)
            cells = cells_new(scene, scene_bounds);
        hollow[objects[i]->key] = holds_another(&cells, objects[i], bounds);
    }
    g_free(cells.heads);
    g_free(cells.links);
    return hollow;
}

static double estimate_top_speed(const CaromScene *scene, CaromBounds bounds)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    double sum_of_squares = 0, greatest_square = 0;
    size_t bodies = 0;
    for (size_t i = 0, count = carom_scene_get_count(scene); i < count; i++) {
        if (carom_object_is_wall(objects[i]))
            greatest_square = MAX(greatest_square, objects[i]->kick * objects[i]->kick);
        if (!carom_object_is_body(objects[i]) && !carom_object_is_emitter(objects[i]))
            continue;
        double square = vec_dot(objects[i]->motion.velocity, objects[i]->motion.velocity);
        sum_of_squares += square;
        greatest_square = MAX(greatest_square, square);
        bodies++;
    }
    if (bodies == 0)
        return 1;
    CaromVec size = carom_bounds_size(bounds), gravity = carom_scene_get_settings(scene)->gravity;
    double mixed = GAS_SPREAD * GAS_SPREAD * sum_of_squares / bodies;
    /* The squared speed after a fall through half of the scene. */
    double from_falling = fabs(gravity.x) * size.x + fabs(gravity.y) * size.y;
    double speed = sqrt(fmax(mixed, greatest_square / 4) + from_falling);
    return carom_round_up(speed > 0 ? speed : fmax(size.x, size.y) / 2);
}

static bool has_conveyors(const CaromScene *scene)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0, count = carom_scene_get_count(scene); i < count; i++)
        if (carom_object_is_wall(objects[i]) && objects[i]->surface_speed != 0)
            return true;
    return false;
}

/* A group counts because it may hide the others. */
static bool shapes_backdrop(const CaromObject *object)
{
    return carom_object_is_wall(object) || carom_object_is_group(object) ||
           carom_object_get_image_file(object);
}

static size_t skip_to_backdrop(const CaromScene *scene, size_t index)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    size_t count = carom_scene_get_count(scene);
    while (index < count && !shapes_backdrop(objects[index]))
        index++;
    return index;
}

/* Objects are immutable and both scenes are alive, so equal pointers mean equal walls. */
static bool have_same_backdrop(const CaromSceneAnalysis *a, const CaromSceneAnalysis *b)
{
    for (size_t i = 0, j = 0;; i++, j++) {
        i = skip_to_backdrop(a->scene, i);
        j = skip_to_backdrop(b->scene, j);
        bool a_ended = i == carom_scene_get_count(a->scene);
        bool b_ended = j == carom_scene_get_count(b->scene);
        if (a_ended || b_ended)
            return a_ended && b_ended;
        const CaromObject *wall = carom_scene_get_objects(a->scene)[i];
        if (wall != carom_scene_get_objects(b->scene)[j] ||
            a->hollow[wall->key] != b->hollow[wall->key])
            return false;
    }
}

void carom_scene_analysis_update(CaromSceneAnalysis *analysis, const CaromScene *scene)
{
    if (analysis->scene == scene)
        return;
    CaromBounds bounds = carom_scene_get_undecorated_bounds(scene);
    CaromSceneAnalysis fresh = {
        carom_scene_ref(scene), find_hollows(scene, bounds), estimate_top_speed(scene, bounds),
        analysis->revision,     has_conveyors(scene),        carom_scene_has_score(scene)};
    if (!analysis->scene || !have_same_backdrop(analysis, &fresh))
        fresh.revision++;
    carom_scene_analysis_clear(analysis);
    *analysis = fresh;
}

void carom_scene_analysis_clear(CaromSceneAnalysis *analysis)
{
    carom_scene_unref(analysis->scene);
    g_free(analysis->hollow);
    *analysis = (CaromSceneAnalysis){0};
}

bool carom_scene_analysis_is_solid(const CaromSceneAnalysis *analysis, const CaromObject *wall)
{
    return is_closed_wall(wall) && !analysis->hollow[wall->key];
}

uint32_t carom_scene_analysis_get_body_color(const CaromSceneAnalysis *analysis,
                                             const CaromFrameBody *body, CaromColorBy color_by)
{
    if (color_by == CAROM_COLOR_BY_OBJECT)
        return body->color;
    return carom_paint_heat(vec_length(body->motion.velocity) / analysis->top_speed);
}
