/* However costly the scene, an advance stops near its budget, and pausing changes nothing. */
#include "fixture.h"
#include "state/crowding.h"
#include "state/work.h"

enum { BUDGET = 1000, GRAINS = 400, MANY_GRAINS = 5000, STAR_POINTS = 64, STARS = 40 };

#define RADIUS 0.05
#define ROOM 8.0
#define TWO_TICKS 0.005

/* A polygon is a star, so it has many convex parts. */
static CaromObjectDef grain(CaromKind kind, double x, double y, double radius)
{
    static CaromVec star[STAR_POINTS];
    if (kind != CAROM_MOVING_POLYGON)
        return kind == CAROM_BOX ? box(x, y, 2 * radius, 2 * radius) : circle(x, y, radius);
    for (int i = 0; i < STAR_POINTS; i++) {
        double angle = 2 * CAROM_PI * i / STAR_POINTS, reach = i % 2 ? radius : radius / 2;
        star[i] = vec(x + reach * cos(angle), y + reach * sin(angle));
    }
    return outline(kind, star, STAR_POINTS);
}

static CaromWorld *coincident(CaromKind kind, int count)
{
    CaromWorld *world = world_of(falling(0.2, 0.3));
    for (int i = 0; i < count; i++)
        add(world, grain(kind, ROOM / 2, 1, RADIUS));
    add_room(world, ROOM, ROOM);
    return world;
}

/* Such bodies have no room to spread, so they are left to contacts. */
static CaromWorld *coincident_in_ring(CaromKind kind, int count)
{
    CaromWorld *world = coincident(kind, count);
    add(world, ring(ROOM / 2, 1, 2 * RADIUS));
    return world;
}

/* Apart, in rows of 70. The ids are those of slots 1 to `count`. */
static CaromWorld *lattice(int count)
{
    CaromWorld *world = world_of(falling(0.2, 0.3));
    for (int i = 0, row = 0; i < count; i++, row = i / 70)
        add(world, circle(0.1 + i % 70 * 0.11, 0.1 + row * 0.11, RADIUS));
    add_room(world, ROOM, ROOM);
    return world;
}

/* Checks the work that was charged, and that it covers the neighbours that the grid returned. */
static CaromStatus advance_within_bounds(CaromWorld *world, double until)
{
    uint64_t work = world->work, candidates = world->grid.candidates;
    CaromStatus status = carom_world_advance(world, until, BUDGET);
    g_assert_true(status == CAROM_OK || status == CAROM_UNFINISHED);
    work = world->work - work;
    g_assert_cmpuint(work, <, BUDGET + 4 * core_work_allowance(world));
    if (world->grid.candidates > candidates)
        g_assert_cmpuint(world->grid.candidates - candidates, <=, work * 4 * CORE_TESTS_PER_WORK);
    return status;
}

static int finish_in_pieces(CaromWorld **world, double until)
{
    int calls = 1;
    for (; advance_within_bounds(*world, until) == CAROM_UNFINISHED; calls++) {
        if (calls % 64 == 1) {
            CaromWorld *copy = copy_of(*world);
            carom_world_free(*world);
            *world = copy;
        }
    }
    g_assert_false(carom_world_get_stats(*world).partway);
    return calls;
}

static void assert_pauses_change_nothing(CaromWorld **world, double until)
{
    g_autoptr(CaromWorld) unpaused = copy_of(*world);
    advance(unpaused, until);
    g_assert_cmpint(finish_in_pieces(world, until), >, 1);
    g_assert_cmphex(carom_world_hash(*world), ==, carom_world_hash(unpaused));
    g_assert_cmpuint(carom_world_get_stats(*world).impacts, ==,
                     carom_world_get_stats(unpaused).impacts);
}

static void test_coincident(gconstpointer kind)
{
    g_autoptr(CaromWorld) world = coincident_in_ring(GPOINTER_TO_INT(kind), GRAINS);
    g_assert_cmpint(advance_within_bounds(world, 1), ==, CAROM_UNFINISHED);
    g_assert_true(carom_world_get_stats(world).partway);
    assert_pauses_change_nothing(&world, TWO_TICKS);
    g_assert_cmpuint(carom_world_get_contacts(world, NULL, 0), <=, GRAINS * CORE_MAX_CROWDING);
}

static void test_coincident_stars(void)
{
    g_autoptr(CaromWorld) world = coincident_in_ring(CAROM_MOVING_POLYGON, STARS);
    assert_pauses_change_nothing(&world, TWO_TICKS);
    g_assert_cmpuint(carom_world_get_contacts(world, NULL, 0), <=, STARS * CORE_MAX_CROWDING);
}

static void test_spreading_pauses(void)
{
    g_autoptr(CaromWorld) world = coincident(CAROM_BOX, GRAINS);
    assert_pauses_change_nothing(&world, 0.3);
}

static void test_rebuild_pauses(gconstpointer kind)
{
    g_autoptr(CaromWorld) world = coincident(GPOINTER_TO_INT(kind), MANY_GRAINS);
    for (int call = 0; call < 3; call++) {
        g_assert_cmpint(advance_within_bounds(world, 1), ==, CAROM_UNFINISHED);
        g_assert_cmpuint(world->grid.queries, <, MANY_GRAINS / 4);
    }
}

static void test_change_while_partway(void)
{
    g_autoptr(CaromWorld) world = coincident(CAROM_CIRCLE, MANY_GRAINS);
    g_assert_cmpint(advance_within_bounds(world, 1), ==, CAROM_UNFINISHED);
    for (uint32_t slot = 2; slot <= MANY_GRAINS; slot++)
        assert_ok(carom_world_remove(world, (CaromId){slot, 1}));
    finish_in_pieces(&world, 0.1);
    assert_near(motion_of(world, (CaromId){1, 1}).velocity.y, -GRAVITY * 0.1, 1e-12);
}

static void test_radius_raised(void)
{
    g_autoptr(CaromWorld) world = lattice(GRAINS);
    advance(world, 0.1);
    CaromObjectDef large = circle(0, 0, 20 * RADIUS);
    for (uint32_t slot = 1; slot <= GRAINS; slot++)
        assert_ok(carom_world_update(world, (CaromId){slot, 1}, &large));
    assert_pauses_change_nothing(&world, 0.1 + TWO_TICKS);
}

static void test_one_position_for_all(void)
{
    g_autoptr(CaromWorld) world = lattice(MANY_GRAINS);
    advance(world, 0.001);
    uint64_t queries = world->grid.queries;
    CaromMotion motion = {.position = {ROOM / 2, 1}};
    for (uint32_t slot = 1; slot <= MANY_GRAINS; slot++)
        assert_ok(carom_world_set_motion(world, (CaromId){slot, 1}, &motion));
    g_assert_cmpuint(world->grid.queries - queries, <, MANY_GRAINS / 2);
    g_assert_cmpint(advance_within_bounds(world, 1), ==, CAROM_UNFINISHED);
}

/* The tick then has more predictions to make than its allowance covers. */
static void test_costly_tick(void)
{
    enum { ROW = 600, EDGES = 15000 };
    g_autoptr(CaromWorld) world = world_of(falling(0, 0.3));
    g_autofree CaromVec *points = g_new(CaromVec, EDGES);
    for (int i = 0; i < EDGES; i++)
        points[i] = vec(i % 2 * ROW * 0.13, 2.4 * RADIUS);
    for (int i = 0; i < ROW; i++)
        add(world, moving(circle(0.2 + i * 0.12, RADIUS, RADIUS), 2, 0));
    add_segment(world, 0, 0, ROW * 0.13, 0);
    add(world, outline(CAROM_POLYLINE, points, EDGES));
    assert_pauses_change_nothing(&world, TWO_TICKS);
}

static void test_many_sensors(void)
{
    enum { SENSORS = 3000 };
    g_autoptr(CaromWorld) world = lattice(GRAINS);
    g_autoptr(CaromWorld) without = copy_of(world);
    CaromId last = {0};
    for (int i = 0; i < SENSORS; i++) {
        /* The room lies in a corner of its bounding box, so every body must be tested. */
        add(world, round_sensor(-100, -100, 100 + ROOM, CAROM_SENSOR_COUNT));
        last = add(world, box_sensor(ROOM / 2, 0.1, ROOM, 0.01));
    }
    g_assert_cmpint(finish_in_pieces(&world, 0), >, 1);
    g_assert_cmpuint(sensor_state_of(world, last).inside, ==, 70);
    finish_in_pieces(&world, 0.12);
    advance(without, 0.12);
    g_assert_cmphex(carom_world_hash(world), ==, carom_world_hash(without));
    g_assert_cmpuint(sensor_state_of(world, last).entered, >=, 70);
}

static void test_overcrowded_bodies_part(void)
{
    enum { COUNT = 2 * CORE_MAX_CROWDING };
    g_autoptr(CaromWorld) world = coincident(CAROM_CIRCLE, COUNT);
    advance(world, 5);
    for (uint32_t first = 1; first <= COUNT; first++)
        for (uint32_t second = 1; second < first; second++)
            g_assert_cmpfloat(vec_distance(motion_of(world, (CaromId){first, 1}).position,
                                           motion_of(world, (CaromId){second, 1}).position),
                              >, 1.9 * RADIUS);
}

static void test_fine_wall_pushes_bodies(void)
{
    enum { POINTS = 2000 };
    g_autoptr(CaromWorld) world = lattice(GRAINS);
    CaromVec points[POINTS];
    for (int i = 0; i < POINTS; i++)
        points[i] = vec(i * ROOM / (POINTS - 1), 0.01);
    CaromObjectDef wall = outline(CAROM_POLYLINE, points, POINTS);
    CaromId id = add(world, wall);
    for (int i = 0; i < POINTS; i++)
        points[i].y = 2;
    assert_ok(carom_world_update(world, id, &wall));
    for (uint32_t slot = 1; slot <= GRAINS; slot++)
        assert_near(motion_of(world, (CaromId){slot, 1}).position.y, 2 + RADIUS, 0.01 * RADIUS);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_data_func("/budget/coincident/discs", GINT_TO_POINTER(CAROM_CIRCLE),
                         test_coincident);
    g_test_add_data_func("/budget/coincident/boxes", GINT_TO_POINTER(CAROM_BOX), test_coincident);
    g_test_add_data_func("/budget/rebuild-pauses/discs", GINT_TO_POINTER(CAROM_CIRCLE),
                         test_rebuild_pauses);
    g_test_add_data_func("/budget/rebuild-pauses/boxes", GINT_TO_POINTER(CAROM_BOX),
                         test_rebuild_pauses);
    g_test_add_func("/budget/coincident/stars", test_coincident_stars);
    g_test_add_func("/budget/coincident/spreading", test_spreading_pauses);
    g_test_add_func("/budget/change-while-partway", test_change_while_partway);
    g_test_add_func("/budget/radius-raised", test_radius_raised);
    g_test_add_func("/budget/one-position-for-all", test_one_position_for_all);
    g_test_add_func("/budget/costly-tick", test_costly_tick);
    g_test_add_func("/budget/many-sensors", test_many_sensors);
    g_test_add_func("/budget/overcrowded-bodies-part", test_overcrowded_bodies_part);
    g_test_add_func("/budget/fine-wall-pushes-bodies", test_fine_wall_pushes_bodies);
    return g_test_run();
}
