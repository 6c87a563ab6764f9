/* Bodies that were placed on top of each other part calmly, and cheaply. */
#include "failing-alloc.h"
#include "fixture.h"
#include "state/world.h"

#define RADIUS 0.1
#define ROOM 10.0

typedef struct {
    const char *name;
    bool boxes;
    int count;
    CaromVec centre;
    double scatter; /* In radii. */
} Stack;

static const Stack STACKS[] = {
    {"25-discs", false, 25, {5, 5}, 0},
    {"500-discs", false, 500, {5, 5}, 0},
    {"100-boxes", true, 100, {5, 5}, 0},
    {"scattered-discs", false, 200, {5, 5}, 3},
    {"scattered-boxes", true, 60, {5, 5}, 1},
    {"on-the-floor", false, 200, {5, RADIUS}, 0},
    {"in-a-corner", false, 100, {1.5 * RADIUS, 1.5 * RADIUS}, 0},
};

static CaromId body_number(int index)
{
    return (CaromId){(uint32_t)index + 1, 1};
}

static void add_body(CaromWorld *world, const Stack *stack, CaromVec at)
{
    add(world, stack->boxes ? rotating_box(at.x, at.y, 2 * RADIUS, 2 * RADIUS)
                            : circle(at.x, at.y, RADIUS));
}

static CaromWorld *stacked(const Stack *stack, double gravity)
{
    CaromSettings settings = falling(0.5, 0.3);
    settings.gravity.y = -gravity;
    CaromWorld *world = world_of(settings);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < stack->count; i++) {
        double x = g_rand_double_range(random, -1, 1), y = g_rand_double_range(random, -1, 1);
        add_body(world, stack, vec_add_scaled(stack->centre, vec(x, y), stack->scatter * RADIUS));
    }
    add_room(world, ROOM, ROOM);
    return world;
}

static void assert_apart_in_room(const CaromWorld *world, int count)
{
    for (int i = 0; i < count; i++) {
        CaromVec at = motion_of(world, body_number(i)).position;
        g_assert_cmpfloat(MIN(MIN(at.x, at.y), ROOM - MAX(at.x, at.y)), >, 0.95 * RADIUS);
        for (int j = 0; j < i; j++)
            g_assert_cmpfloat(vec_distance(at, motion_of(world, body_number(j)).position), >,
                              1.95 * RADIUS);
    }
}

static void test_parts_without_gaining_speed(gconstpointer data)
{
    const Stack *stack = data;
    g_autoptr(CaromWorld) world = stacked(stack, 0);
    advance(world, 10);
    assert_apart_in_room(world, stack->count);
    for (int i = 0; i < stack->count; i++)
        g_assert_cmpfloat(vec_length(motion_of(world, body_number(i)).velocity), <, 1e-9);
}

/* The same bodies, dropped from a loose and uneven lattice. */
static CaromWorld *piled(const Stack *stack)
{
    CaromWorld *world = world_of(falling(0.5, 0.3));
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int across = (int)sqrt(stack->count);
    for (int i = 0; i < stack->count; i++) {
        int column = i % across - across / 2, row = i / across - across / 2;
        CaromVec place = {column + g_rand_double_range(random, -0.15, 0.15), row};
        add_body(world, stack, vec_add_scaled(stack->centre, place, 3 * RADIUS));
    }
    add_room(world, ROOM, ROOM);
    return world;
}

static void test_costs_about_a_pile(gconstpointer data)
{
    const Stack *stack = data;
    g_autoptr(CaromWorld) world = stacked(stack, GRAVITY);
    g_autoptr(CaromWorld) pile = piled(stack);
    advance(world, 10);
    advance(pile, 10);
    assert_apart_in_room(world, stack->count);
    g_test_message("%.2f times the work", (double)world->work / (double)pile->work);
    g_assert_cmpuint(world->work, <, 2 * pile->work);
}

static void test_keeps_its_velocity(void)
{
    enum { COUNT = 40 };
    g_autoptr(CaromWorld) world = world_of(falling(0.5, 0.3));
    for (int i = 0; i < COUNT; i++)
        add(world, moving(circle(0, 0, RADIUS), 3, 0));
    for (int step = 1; step <= 20; step++) {
        advance(world, 0.05 * step);
        for (int i = 0; i < COUNT; i++)
            g_assert_cmpfloat(vec_distance(motion_of(world, body_number(i)).velocity,
                                           vec(3, -GRAVITY * 0.05 * step)),
                              <, 1e-9);
    }
}

static void test_feels_table_friction(void)
{
    enum { COUNT = 40 };
    CaromSettings settings = carom_settings_default();
    settings.table_friction = 0.2;
    g_autoptr(CaromWorld) world = world_of(settings);
    for (int i = 0; i < COUNT; i++)
        add(world, moving(circle(0, 0, RADIUS), 1, 0));
    for (int step = 1; step <= 6; step++) {
        advance(world, 0.1 * step);
        for (int i = 0; i < COUNT; i++)
            assert_near(motion_of(world, body_number(i)).velocity.x,
                        MAX(1 - 0.2 * 9.81 * 0.1 * step, 0), 1e-9);
    }
}

static void test_starts_again_after_a_change(void)
{
    const Stack *stack = &STACKS[1];
    g_autoptr(CaromWorld) world = stacked(stack, 0);
    advance(world, 0.02);
    const CaromMotion back = {.position = stack->centre};
    for (int i = 0; i < stack->count; i++)
        assert_ok(carom_world_set_motion(world, body_number(i), &back));
    advance(world, 0.05);
    g_assert_cmpuint(world->spreading.bodies.count, ==, stack->count);
    advance(world, 10);
    assert_apart_in_room(world, stack->count);
}

static void test_stays_on_its_side_of_a_wall(void)
{
    const Stack *stack = &STACKS[1];
    g_autoptr(CaromWorld) world = stacked(stack, GRAVITY);
    double wall = stack->centre.x + 2 * RADIUS;
    add_segment(world, wall, 0, wall, ROOM);
    advance(world, 3);
    assert_apart_in_room(world, stack->count);
    for (int i = 0; i < stack->count; i++)
        g_assert_cmpfloat(motion_of(world, body_number(i)).position.x, <, wall);
}

typedef struct {
    const char *name;
    CaromVec centre;
    size_t count;
    CaromVec corners[4];
} Container;

static const Container CONTAINERS[] = {
    {"narrow-bin", {0, 0.15}, 4, {{-0.16, 0}, {0.16, 0}, {0.16, 30}, {-0.16, 30}}},
    {"slanted-bin", {0.4, 0.5}, 4, {{-0.3, 0}, {0.3, 0}, {20.3, 25}, {19.7, 25}}},
    {"funnel", {0, 0.6}, 3, {{0, 0}, {2, 8}, {-2, 8}}},
    {"across-a-wall", {0.02, 0.3}, 4, {{0, 0}, {5, 0}, {5, 5}, {0, 5}}},
};

/* Discs, boxes and triangles, all of which hold a circle of half the radius. */
static void test_parts_in_a_container(gconstpointer data)
{
    enum { COUNT = 45 };
    const Container *container = data;
    g_autoptr(CaromWorld) world = world_of(falling(0.2, 0.5));
    for (int i = 0; i < COUNT; i++) {
        CaromVec at = container->centre;
        const CaromVec corners[] = {{at.x, at.y + RADIUS},
                                    {at.x - 0.87 * RADIUS, at.y - RADIUS / 2},
                                    {at.x + 0.87 * RADIUS, at.y - RADIUS / 2}};
        CaromObjectDef def = i % 3 == 0   ? circle(at.x, at.y, 0.85 * RADIUS)
                             : i % 3 == 1 ? rotating_box(at.x, at.y, 1.6 * RADIUS, 1.1 * RADIUS)
                                          : outline(CAROM_MOVING_POLYGON, corners, 3);
        def.motion.angle = i;
        add(world, def);
    }
    add(world, outline(CAROM_POLYGON, container->corners, container->count));
    advance(world, 5);
    for (int i = 0; i < COUNT; i++) {
        CaromVec at = motion_of(world, body_number(i)).position;
        for (size_t k = 0; k < container->count; k++) {
            CaromVec from = container->corners[k],
                     to = container->corners[(k + 1) % container->count];
            g_assert_cmpfloat(vec_cross(vec_sub(to, from), vec_sub(at, from)), >,
                              0.45 * RADIUS * vec_distance(from, to));
        }
        for (int j = 0; j < i; j++)
            g_assert_cmpfloat(vec_distance(at, motion_of(world, body_number(j)).position), >,
                              0.95 * RADIUS);
    }
}

static void test_stays_in_a_moving_cup(void)
{
    enum { COUNT = 400 };
    static const CaromVec corners[] = {{-1.1, 0}, {1.1, 0},  {1.1, 40}, {1, 40},
                                       {1, 0.1},  {-1, 0.1}, {-1, 40},  {-1.1, 40}};
    g_autoptr(CaromWorld) world = world_of(falling(0.2, 0.5));
    for (int i = 0; i < COUNT; i++)
        add(world, circle(0, 1, RADIUS));
    add(world, outline(CAROM_MOVING_POLYGON, corners, G_N_ELEMENTS(corners)));
    add_floor(world);
    advance(world, 0.3);
    for (int i = 0; i < COUNT; i++)
        g_assert_cmpfloat(fabs(motion_of(world, body_number(i)).position.x), <, 1);
}

static void test_a_joint_ends_it(void)
{
    const Stack *stack = &STACKS[1];
    g_autoptr(CaromWorld) world = stacked(stack, 0);
    advance(world, 0.001);
    CaromJointDef hinge = carom_joint_def_default(CAROM_HINGE);
    hinge.a = body_number(stack->count - 1);
    hinge.anchor_a = hinge.anchor_b = stack->centre;
    assert_ok(carom_world_add_joint(world, &hinge, NULL));
    advance(world, 0.5);
    g_assert_cmpfloat(vec_distance(motion_of(world, hinge.a).position, stack->centre), <,
                      0.01 * RADIUS);
}

static void test_other_layers_stay(void)
{
    g_autoptr(CaromWorld) world = stacked(&STACKS[0], 0);
    CaromObjectDef apart = circle(5, 5, RADIUS);
    apart.layers = 2;
    CaromId other = add(world, apart);
    advance(world, 10);
    assert_apart_in_room(world, STACKS[0].count);
    g_assert_cmpfloat(vec_distance(motion_of(world, other).position, vec(5, 5)), ==, 0);
}

static void test_same_bits(void)
{
    g_autoptr(CaromWorld) straight = stacked(&STACKS[4], GRAVITY);
    g_autoptr(CaromWorld) paused = copy_of(straight);
    advance(straight, 0.5);
    for (int step = 1; step <= 50; step++) {
        CaromWorld *copy = copy_of(paused);
        carom_world_free(paused);
        paused = copy;
        allocations_until_failure = step % 8 + 1;
        assert_ok(retried(carom_world_advance(paused, step / 100.0, CAROM_UNLIMITED)));
        allocations_until_failure = 0;
    }
    g_assert_cmpuint(carom_world_hash(paused), ==, carom_world_hash(straight));
}

static void add_case(const char *group, const char *name, gconstpointer data, GTestDataFunc test)
{
    g_autofree char *path = g_strdup_printf("/spreading/%s/%s", group, name);
    g_test_add_data_func(path, data, test);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    for (size_t i = 0; i < G_N_ELEMENTS(STACKS); i++)
        add_case("calm", STACKS[i].name, &STACKS[i], test_parts_without_gaining_speed);
    for (size_t i = 1; i <= 4; i++)
        add_case("cost", STACKS[i].name, &STACKS[i], test_costs_about_a_pile);
    for (size_t i = 0; i < G_N_ELEMENTS(CONTAINERS); i++)
        add_case("container", CONTAINERS[i].name, &CONTAINERS[i], test_parts_in_a_container);
    g_test_add_func("/spreading/keeps-its-velocity", test_keeps_its_velocity);
    g_test_add_func("/spreading/feels-table-friction", test_feels_table_friction);
    g_test_add_func("/spreading/starts-again-after-a-change", test_starts_again_after_a_change);
    g_test_add_func("/spreading/stays-on-its-side-of-a-wall", test_stays_on_its_side_of_a_wall);
    g_test_add_func("/spreading/stays-in-a-moving-cup", test_stays_in_a_moving_cup);
    g_test_add_func("/spreading/a-joint-ends-it", test_a_joint_ends_it);
    g_test_add_func("/spreading/other-layers-stay", test_other_layers_stay);
    g_test_add_func("/spreading/same-bits", test_same_bits);
    return g_test_run();
}
