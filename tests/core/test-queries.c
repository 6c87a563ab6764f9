/* Queries agree with closed forms and with a plain search of every object, and change no run. */
#include "failing-alloc.h"
#include "random-scene.h"

#include <string.h>

enum { MAX_HITS = MAX_OBJECTS, MAX_CORNERS = 64, QUERIES = 24, SCENES = 36, STOPS = 3 };

/* An object or a probe, worked out from its definition with none of the engine's geometry. */
typedef struct {
    CaromId id;
    CaromVec points[MAX_CORNERS];
    size_t count;
    double radius; /* Of a circle about its one point. */
    bool closed, solid;
} Figure;

static Figure figure_of(const CaromObjectDef *def, bool fill_walls)
{
    bool is_wall = def->kind >= CAROM_FIXED_CIRCLE && def->kind <= CAROM_POLYGON;
    Figure figure = {.points = {def->motion.position}, .count = 1, .radius = def->radius};
    figure.closed = def->kind != CAROM_POLYLINE;
    figure.solid = !is_wall || (fill_walls && figure.closed);
    if (def->radius > 0)
        return figure;
    double x = def->width / 2, y = def->height / 2, angle = def->motion.angle;
    const CaromVec corners[] = {{x, y}, {-x, y}, {-x, -y}, {x, -y}};
    figure.count = def->points ? def->point_count : 4;
    g_assert_cmpuint(figure.count, <=, MAX_CORNERS);
    for (size_t i = 0; i < figure.count; i++) {
        CaromVec arm = def->points ? vec_sub(def->points[i], def->motion.position) : corners[i];
        figure.points[i] = vec_add(def->motion.position, vec_add_scaled(vec_scale(arm, cos(angle)),
                                                                        vec_perp(arm), sin(angle)));
    }
    return figure;
}

static size_t edge_count(const Figure *figure)
{
    return figure->count - !figure->closed;
}

static CaromVec end_of(const Figure *figure, size_t edge)
{
    return figure->points[edge + 1 < figure->count ? edge + 1 : 0];
}

static double distance_to_outline(const Figure *figure, CaromVec point)
{
    double least = INFINITY;
    for (size_t i = 0; i < edge_count(figure); i++) {
        CaromVec nearest = vec_nearest_on_segment(point, figure->points[i], end_of(figure, i));
        least = fmin(least, fabs(vec_distance(point, nearest) - figure->radius));
    }
    return least;
}

static bool contains(const Figure *figure, CaromVec point)
{
    if (figure->count == 1)
        return figure->solid && vec_distance(point, figure->points[0]) < figure->radius;
    double turn = 0;
    for (size_t i = 0; i < figure->count; i++) {
        CaromVec from = vec_sub(figure->points[i], point), to = vec_sub(end_of(figure, i), point);
        turn += atan2(vec_cross(from, to), vec_dot(from, to));
    }
    return figure->solid && lround(turn / (2 * CAROM_PI)) % 2;
}

static bool straddles(CaromVec from, CaromVec to, CaromVec a, CaromVec b)
{
    CaromVec along = vec_sub(to, from);
    return vec_cross(along, vec_sub(a, from)) * vec_cross(along, vec_sub(b, from)) < 0;
}

/* Zero or less if they overlap. The probe is solid. */
static double gap_between(const Figure *probe, const Figure *object)
{
    CaromVec centre = object->points[0];
    if (contains(object, probe->points[0]) ||
        contains(probe, vec_add(centre, vec(object->radius, 0))))
        return 0;
    if (probe->count == 1)
        return distance_to_outline(object, probe->points[0]) - probe->radius;
    double gap = INFINITY;
    if (object->count == 1) {
        for (size_t i = 0; i < probe->count; i++)
            gap = fmin(gap, object->radius - vec_distance(probe->points[i], centre));
        return fmax(gap, distance_to_outline(probe, centre) - object->radius);
    }
    for (size_t j = 0; j < object->count; j++)
        gap = fmin(gap, distance_to_outline(probe, object->points[j]));
    for (size_t i = 0; i < probe->count; i++) {
        gap = fmin(gap, distance_to_outline(object, probe->points[i]));
        for (size_t j = 0; j < edge_count(object); j++)
            if (straddles(probe->points[i], end_of(probe, i), object->points[j],
                          end_of(object, j)) &&
                straddles(object->points[j], end_of(object, j), probe->points[i], end_of(probe, i)))
                return 0;
    }
    return gap;
}

typedef struct {
    CaromWorld *world;
    GRand *random;
    CaromFilter filter;
    GArray *figures; /* Those that pass the filter. */
    double size;     /* Of a typical body. */
    int hits, overlaps;
} Trial;

static void list_figures(Trial *trial)
{
    CaromId ids[MAX_OBJECTS + MAX_JOINTS];
    size_t count = carom_world_get_ids(trial->world, ids, G_N_ELEMENTS(ids));
    guint32 bits = g_rand_int(trial->random);
    CaromFilter filter = {.skip_bodies = bits % 8 == 0,
                          .skip_walls = bits % 8 == 1,
                          .find_sensors = bits & 8,
                          .fill_walls = bits & 16};
    if (count)
        filter.ignore = ids[(bits >> 8) % count];
    trial->filter = filter;
    g_array_set_size(trial->figures, 0);
    for (size_t i = 0; i < count; i++) {
        CaromObjectDef def;
        if (carom_world_get_object(trial->world, ids[i], &def) == CAROM_WRONG_KIND)
            continue;
        bool skipped = def.kind == CAROM_SENSOR ? !filter.find_sensors
                       : def.mass > 0           ? filter.skip_bodies
                                                : filter.skip_walls;
        Figure figure = figure_of(&def, filter.fill_walls);
        figure.id = ids[i];
        if (def.kind == CAROM_CIRCLE)
            trial->size = def.radius;
        if (!skipped && ids[i].slot != filter.ignore.slot)
            g_array_append_val(trial->figures, figure);
    }
}

static const Figure *figure_at(const Trial *trial, size_t index)
{
    return &g_array_index(trial->figures, Figure, index);
}

static CaromVec random_offset(const Trial *trial, double sizes)
{
    double x = g_rand_double_range(trial->random, -1, 1);
    return vec_scale(vec(x, g_rand_double_range(trial->random, -1, 1)), sizes * trial->size);
}

static double tolerance_at(const Trial *trial, CaromVec point)
{
    return 1e-9 * trial->size + 1e-13 * vec_length(point);
}

static void check_overlaps(Trial *trial, const Figure *probe, const CaromHit *hits, size_t count)
{
    size_t next = 0;
    for (size_t i = 0; i < trial->figures->len; i++) {
        const Figure *object = figure_at(trial, i);
        bool found = next < count && memcmp(&hits[next].id, &object->id, sizeof object->id) == 0;
        g_assert_cmpint(found, ==, gap_between(probe, object) <= 0);
        next += found;
    }
    g_assert_cmpuint(next, ==, count);
    trial->overlaps += (int)count;
}

static Figure moved(Figure figure, CaromVec translation, double fraction)
{
    for (size_t i = 0; i < figure.count; i++)
        figure.points[i] = vec_add_scaled(figure.points[i], translation, fraction);
    return figure;
}

/* Steps by the gap, which can pass nothing. A near miss may leave it short of the truth. */
static double advance_to(const Figure *probe, CaromVec translation, const Figure *object,
                         double limit, double tolerance)
{
    double fraction = 0;
    for (int step = 0; step < 200 && fraction < limit; step++) {
        Figure there = moved(*probe, translation, fraction);
        double gap = gap_between(&there, object);
        if (gap <= tolerance)
            return fraction;
        fraction += gap / vec_length(translation);
    }
    return INFINITY;
}

static void check_cast(Trial *trial, const Figure *probe, CaromVec translation, CaromHit hit)
{
    bool is_ray = probe->count == 1 && probe->radius == 0, known = !hit.id.slot;
    double tolerance = tolerance_at(trial, probe->points[0]);
    for (size_t i = 0; i < trial->figures->len; i++) {
        const Figure *object = figure_at(trial, i);
        if (is_ray && contains(object, probe->points[0]))
            continue;
        g_assert_true(
            isinf(advance_to(probe, translation, object, hit.fraction - 1e-4, tolerance)));
        if (object->id.slot != hit.id.slot)
            continue;
        Figure there = moved(*probe, translation, hit.fraction);
        g_assert_cmpfloat(gap_between(&there, object), <=, tolerance);
        known = true;
        if (hit.fraction == 0)
            continue;
        trial->hits++;
        g_assert_cmpfloat(distance_to_outline(object, hit.point), <=, tolerance);
        g_assert_cmpfloat(distance_to_outline(&there, hit.point), <=, tolerance);
        assert_near(vec_length(hit.normal), 1, 1e-9);
        g_assert_cmpfloat(vec_dot(hit.normal, translation), <, 0);
    }
    g_assert_true(known);
}

static void try_shape(Trial *trial, const CaromObjectDef *shape, CaromVec translation)
{
    CaromHit hits[MAX_HITS];
    size_t count;
    Figure probe = figure_of(shape, false);
    assert_ok(
        carom_world_overlap_shape(trial->world, shape, &trial->filter, hits, MAX_HITS, &count));
    check_overlaps(trial, &probe, hits, count);
    if (trial->filter.fill_walls)
        return;
    assert_ok(carom_world_cast_shape(trial->world, shape, translation, &trial->filter, hits));
    check_cast(trial, &probe, translation, hits[0]);
}

static void try_queries_near(Trial *trial, CaromVec near, int turn)
{
    CaromHit hits[MAX_HITS];
    size_t count;
    CaromVec at = vec_add(near, random_offset(trial, turn % 2 ? 1 : 8));
    CaromVec translation = random_offset(trial, turn % 5 ? 20 : 2000),
             half = random_offset(trial, 3);
    Figure point = {.points = {at}, .count = 1, .closed = true};
    assert_ok(carom_world_overlap_point(trial->world, at, &trial->filter, hits, MAX_HITS, &count));
    check_overlaps(trial, &point, hits, count);
    assert_ok(carom_world_cast_ray(trial->world, at, translation, &trial->filter, hits));
    if (!trial->filter.fill_walls)
        check_cast(trial, &point, translation, hits[0]);

    CaromObjectDef shape = box(at.x, at.y, 2 * fabs(half.x), 2 * fabs(half.y));
    Figure area = figure_of(&shape, false);
    assert_ok(carom_world_overlap_area(trial->world, vec_sub(at, half), vec_add(at, half),
                                       &trial->filter, hits, MAX_HITS, &count));
    check_overlaps(trial, &area, hits, count);

    /* An arrowhead, whose centroid is `at`. */
    CaromVec arrow[] = {{1, 0}, {-0.5, 0.5}, {0, 0}, {-0.5, -0.5}};
    for (size_t i = 0; i < G_N_ELEMENTS(arrow); i++)
        arrow[i] = vec_add_scaled(at, vec_sub(arrow[i], vec(1.0 / 6, 0)), trial->size);
    if (turn % 3 == 0)
        shape = circle(at.x, at.y, fabs(half.x) / 2);
    else if (turn % 3 == 1)
        shape = outline(CAROM_MOVING_POLYGON, arrow, G_N_ELEMENTS(arrow));
    shape.motion = (CaromMotion){.position = at, .angle = turn};
    shape.rotates = true;
    try_shape(trial, &shape, translation);
}

static void try_queries(Trial *trial)
{
    list_figures(trial);
    for (int turn = 0; turn < QUERIES && trial->figures->len; turn++) {
        const Figure *figure = figure_at(trial, g_rand_int(trial->random) % trial->figures->len);
        try_queries_near(trial, figure->points[turn % figure->count], turn);
    }
}

/* Plays a script up to `end`, and asks at even times if there is a trial. */
static uint64_t play(const Script *script, double end, Trial *trial)
{
    ScriptWorld played = {.world = world_of(carom_settings_default())};
    const Step *step = script->steps;
    for (int stop = 0; stop <= STOPS; stop++) {
        double time = end * stop / STOPS;
        for (; step < script->steps + script->count && step->time <= time; step++) {
            advance(played.world, step->time);
            step_apply(step, &played);
        }
        if (trial || stop == STOPS)
            advance(played.world, time);
        if (trial) {
            trial->world = played.world;
            try_queries(trial);
        }
    }
    uint64_t hash = carom_world_hash(played.world);
    carom_world_free(played.world);
    return hash;
}

static void test_random_scenes(void)
{
    const SceneStyle styles[] = {SCENE_PLAIN, SCENE_MACHINE, SCENE_TILED, SCENE_MACHINE};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GArray) figures = g_array_new(FALSE, FALSE, sizeof(Figure));
    Trial trial = {.random = random, .figures = figures, .size = 1};
    for (guint32 seed = 1; seed <= SCENES; seed++) {
        g_autofree Script *script = random_scene(seed, styles[seed % G_N_ELEMENTS(styles)]);
        g_assert_cmpuint(play(script, script->end / 4, &trial), ==,
                         play(script, script->end / 4, NULL));
    }
    g_assert_cmpint(trial.hits, >, SCENES * QUERIES / 2);
    g_assert_cmpint(trial.overlaps, >, SCENES * QUERIES);
}

/* Enough objects that a query walks the grid instead of visiting them all. */
static void test_a_crowd_with_a_moving_wall(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(GArray) figures = g_array_new(FALSE, FALSE, sizeof(Figure));
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    Trial trial = {.world = world, .random = random, .figures = figures, .size = 0.2};
    for (int i = 0; i < 600; i++) {
        double x = i % 25, y = floor(i / 25.0);
        CaromVec velocity = random_offset(&trial, 10);
        if (i % 3 == 0)
            add_segment(world, x - 0.3, y - 0.1, x + 0.3, y + 0.2);
        else
            add(world, moving(i % 7 ? circle(x, y, 0.2) : rotating_box(x, y, 0.3, 0.6), velocity.x,
                              velocity.y));
    }
    add(world, circle(-9, 9, 6));
    add(world, moving(circle(30, 9, 0.2), 1000, 0));
    assert_ok(carom_world_set_wall_velocity(world, add(world, ring(40, 0, 1)), vec(30, 90)));
    for (int stop = 1; stop <= 8; stop++) {
        advance(world, 0.0332 * stop);
        try_queries(&trial);
        try_queries_near(&trial, vec(40 + 30 * 0.0332 * stop, 1 + 90 * 0.0332 * stop), stop);
        try_queries_near(&trial, vec(30 + 1000 * 0.0332 * stop, 9), 1);
    }
    g_assert_cmpint(trial.hits, >, QUERIES);
}

static CaromHit cast_ray(const CaromWorld *world, CaromVec from, CaromVec to)
{
    CaromHit hit;
    assert_ok(carom_world_cast_ray(world, from, vec_sub(to, from), NULL, &hit));
    return hit;
}

static void test_a_ray_gives_its_place_and_normal(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromObjectDef ball = circle(10, 0, 5);
    ball.tag = 7;
    add(world, ball);
    CaromHit hit = cast_ray(world, vec(0, 3), vec(12, 3));
    g_assert_cmpuint(hit.tag, ==, 7);
    assert_near(hit.fraction, 0.5, 1e-15);
    assert_near(vec_distance(hit.point, vec(6, 3)), 0, 1e-14);
    assert_near(vec_distance(hit.normal, vec(-0.8, 0.6)), 0, 1e-15);
    hit = cast_ray(world, vec(10, 0), vec(30, 0));
    g_assert_true(hit.id.slot == 0 && hit.fraction == 1);
    add_segment(world, 20, 0, 25, 0);
    assert_near(cast_ray(world, vec(10, 0), vec(30, 0)).fraction, 0.5, 1e-15);
}

static void test_no_ray_leaves_by_a_corner(void)
{
    CaromVec points[37];
    for (size_t i = 0; i < G_N_ELEMENTS(points); i++) {
        double angle = 2 * CAROM_PI * (double)i / G_N_ELEMENTS(points);
        points[i] = vec(0.1 + 3.3 * cos(angle), 0.7 + 1.9 * sin(angle));
    }
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    add(world, outline(CAROM_POLYGON, points, G_N_ELEMENTS(points)));
    advance(world, 1);
    for (int start = 0; start < 50; start++) {
        CaromVec from = vec(0.013 * start, 0.3);
        for (size_t i = 0; i < G_N_ELEMENTS(points); i++)
            assert_near(
                cast_ray(world, from, vec_add(points[i], vec_sub(points[i], from))).fraction, 0.5,
                1e-12);
    }
}

static size_t count_overlaps(const CaromWorld *world, const CaromObjectDef *shape, bool fill_walls)
{
    size_t count;
    assert_ok(carom_world_overlap_shape(world, shape, &(CaromFilter){.fill_walls = fill_walls},
                                        NULL, 0, &count));
    return count;
}

/* For a ray from the shape's centre, for the shape, and for overlaps. */
static void assert_same_answers(CaromWorld *const *worlds, const CaromObjectDef *shape,
                                CaromVec way)
{
    CaromHit rays[2], hits[2];
    for (int i = 0; i < 2; i++) {
        assert_ok(carom_world_cast_ray(worlds[i], shape->motion.position, way, NULL, &rays[i]));
        assert_ok(carom_world_cast_shape(worlds[i], shape, way, NULL, &hits[i]));
    }
    assert_near(rays[0].fraction, rays[1].fraction, 1e-12);
    assert_near(hits[0].fraction, hits[1].fraction, 1e-12);
    assert_near(vec_distance(rays[0].normal, rays[1].normal), 0, 1e-9);
    assert_near(vec_distance(hits[0].point, hits[1].point), 0, 1e-9);
    for (int fills = 0; fills < 2; fills++)
        g_assert_cmpuint(count_overlaps(worlds[0], shape, fills), ==,
                         count_overlaps(worlds[1], shape, fills));
}

static void test_arcs_that_close_answer_like_a_ring(void)
{
    const struct {
        CaromVec points[2];
        double bulges[2];
    } circles[] = {{{{2, 0}, {-2, 0}}, {1, 1}},
                   {{{0, 2}, {0, -2}}, {-1, -1}},
                   {{{2, 0}, {0, 2}}, {tan(CAROM_PI / 8), tan(3 * CAROM_PI / 8)}}};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    const Trial trial = {.random = random, .size = 1};
    for (size_t i = 0; i < G_N_ELEMENTS(circles); i++) {
        g_autoptr(CaromWorld) arcs = world_of(carom_settings_default());
        g_autoptr(CaromWorld) whole = world_of(carom_settings_default());
        CaromObjectDef wall = outline(CAROM_POLYGON, circles[i].points, 2), read;
        wall.bulges = circles[i].bulges;
        assert_ok(carom_world_get_object(arcs, add(arcs, wall), &read));
        g_assert_cmpmem(read.bulges, 2 * sizeof(double), wall.bulges, 2 * sizeof(double));
        add(whole, ring(0, 0, 2));
        advance(arcs, 1);
        for (int turn = 0; turn < 1000; turn++) {
            /* The first few start on a chord, and run through an end. */
            CaromVec at = turn < 8 ? vec(turn >= 4, turn >= 4) : random_offset(&trial, 4);
            CaromVec way = turn < 8 ? vec_scale(vec_sub(wall.points[turn % 2], at), 3)
                                    : random_offset(&trial, 8);
            double size = turn < 8 ? 0.1 : g_rand_double_range(random, 0.01, 2.5);
            CaromObjectDef shape =
                turn / 2 % 2 ? circle(at.x, at.y, size) : rotating_box(at.x, at.y, 2 * size, size);
            shape.motion.angle = turn + 1;
            assert_same_answers((CaromWorld *[]){arcs, whole}, &shape, way);
        }
    }
}

static void test_a_bowl_is_open_at_the_top(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromObjectDef bowl = outline(CAROM_POLYLINE, (CaromVec[]){{-5, 0}, {5, 0}}, 2);
    bowl.bulges = (double[]){1};
    add(world, bowl);
    assert_near(cast_ray(world, vec(3, 9), vec(3, -9)).point.y, -4, 1e-14);
    g_assert_cmpuint(cast_ray(world, vec(0, 0), vec(0, 9)).id.slot, ==, 0);
    const CaromObjectDef shapes[] = {circle(0, 10, 1), box(0, 10, 6, 2), box(0, 10, 12, 2),
                                     circle(0, 10, 11)};
    const double drops[] = {14, 13, 9, 10 - sqrt(121 - 25)};
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        CaromHit hit;
        assert_ok(carom_world_cast_shape(world, &shapes[i], vec(0, -20), NULL, &hit));
        assert_near(20 * hit.fraction, drops[i], 1e-13);
    }
}

static void test_a_filter_picks_layers(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromObjectDef second = circle(6, 0, 1);
    second.layers = 2;
    add(world, circle(3, 0, 1));
    add(world, second);
    add_segment(world, 8, -1, 8, 1);
    const double reached[] = {2, 2, 5, 2, 8};
    for (uint32_t layers = 0; layers < G_N_ELEMENTS(reached); layers++) {
        CaromHit hit;
        assert_ok(carom_world_cast_ray(world, vec(0, 0), vec(16, 0),
                                       &(CaromFilter){.layers = layers}, &hit));
        g_assert_cmpfloat(hit.point.x, ==, reached[layers]);
    }
}

static void test_a_short_buffer_and_no_memory(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromId room = add_room(world, 4, 4);
    add(world, circle(1, 1, 0.5));
    add(world, circle(3, 3, 0.5));
    CaromHit hit;
    size_t count;
    assert_ok(carom_world_overlap_area(world, vec(5, -1), vec(-1, 5), NULL, &hit, 1, &count));
    g_assert_true(count == 3 && hit.id.slot == room.slot);
    assert_ok(carom_world_overlap_point(world, vec(1, 1), NULL, NULL, 0, &count));
    g_assert_cmpuint(count, ==, 1);
    allocations_until_failure = 1;
    g_assert_cmpint(carom_world_overlap_point(world, vec(1, 1), NULL, NULL, 0, &count), ==,
                    CAROM_NO_MEMORY);
    CaromObjectDef wall = ring(0, 0, 1);
    g_assert_cmpint(carom_world_cast_shape(world, &wall, vec(1, 0), NULL, &hit), ==,
                    CAROM_WRONG_KIND);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/queries/ray", test_a_ray_gives_its_place_and_normal);
    g_test_add_func("/queries/corners", test_no_ray_leaves_by_a_corner);
    g_test_add_func("/queries/arcs/ring", test_arcs_that_close_answer_like_a_ring);
    g_test_add_func("/queries/arcs/bowl", test_a_bowl_is_open_at_the_top);
    g_test_add_func("/queries/layers", test_a_filter_picks_layers);
    g_test_add_func("/queries/buffers", test_a_short_buffer_and_no_memory);
    g_test_add_func("/queries/crowd", test_a_crowd_with_a_moving_wall);
    g_test_add_func("/queries/random-scenes", test_random_scenes);
    return g_test_run();
}
