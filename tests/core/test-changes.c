/* Changes to a running world, and grabbing. */
#include "fixture.h"

static void test_friction_stops_a_sliding_box(void)
{
    CaromSettings settings = falling(0, 0);
    g_autoptr(CaromWorld) world = world_of(settings);
    add_floor(world);
    CaromId body = add(world, moving(box(0, 0.5, 1, 1), 5, 0));
    advance(world, 1);
    settings.friction = 0.5;
    assert_ok(carom_world_set_settings(world, &settings));
    advance(world, 1.95);
    assert_near(motion_of(world, body).velocity.x, 0.25, 0.05);
    advance(world, 2.02);
    assert_near(motion_of(world, body).velocity.x, 0, 1e-9);
    assert_near(motion_of(world, body).position.x, 7.5, 0.03);
}

typedef struct {
    CaromWorld *world;
    CaromId floor, lower, upper;
} Stack;

static void stack_set_up(Stack *stack, gconstpointer data)
{
    stack->world = world_of(falling(0, 0.5));
    stack->floor = add_floor(stack->world);
    stack->lower = add(stack->world, box(0, 0.5, 1, 1));
    stack->upper = add(stack->world, box(0, 1.5, 1, 1));
    advance(stack->world, 2);
    g_assert_true(state_of(stack->world, stack->upper).asleep);
}

static void stack_tear_down(Stack *stack, gconstpointer data)
{
    carom_world_free(stack->world);
}

static void assert_upper_height(const Stack *stack, double time, double height, double tolerance)
{
    advance(stack->world, time);
    assert_near(motion_of(stack->world, stack->upper).position.y, height, tolerance);
}

static void test_gravity_reaches_sleepers(Stack *stack, gconstpointer data)
{
    CaromSettings settings = falling(0, 0.5);
    settings.gravity.y = GRAVITY;
    assert_ok(carom_world_set_settings(stack->world, &settings));
    assert_upper_height(stack, 3, 1.5 + GRAVITY / 2, 0.06);
}

static void test_weightless_stack_does_not_burst(Stack *stack, gconstpointer data)
{
    CaromSettings settings = carom_settings_default();
    assert_ok(carom_world_set_settings(stack->world, &settings));
    assert_upper_height(stack, 10, 1.5, 0.005);
}

static void test_removing_a_support(Stack *stack, gconstpointer data)
{
    assert_ok(carom_world_remove(stack->world, stack->lower));
    assert_upper_height(stack, 3, 0.5, 0.005);
}

static void test_removing_the_floor(Stack *stack, gconstpointer data)
{
    add_segment(stack->world, -5, -2, 5, -2);
    assert_ok(carom_world_remove(stack->world, stack->floor));
    g_assert_cmpuint(carom_world_get_contacts(stack->world, NULL, 0), ==, 1);
    assert_upper_height(stack, 4, -0.5, 0.005);
}

static void test_moving_a_support(Stack *stack, gconstpointer data)
{
    assert_ok(
        carom_world_set_motion(stack->world, stack->lower, &(CaromMotion){.position = {5, 3}}));
    assert_upper_height(stack, 4, 0.5, 0.005);
    assert_near(motion_of(stack->world, stack->lower).position.x, 5, 1e-12);
}

static void test_growing_a_support(Stack *stack, gconstpointer data)
{
    CaromObjectDef taller = box(0, 0, 1, 1.4);
    assert_ok(carom_world_update(stack->world, stack->lower, &taller));
    for (int frame = 1; frame <= 100; frame++) {
        advance(stack->world, 2 + frame * 0.02);
        g_assert_cmpfloat(motion_of(stack->world, stack->upper).position.y, <, 1.92);
    }
    assert_upper_height(stack, 5, 1.9, 0.005);
}

static void test_raising_the_floor_past_a_body(Stack *stack, gconstpointer data)
{
    assert_ok(carom_world_remove(stack->world, stack->lower));
    CaromObjectDef raised = outline(CAROM_POLYLINE, (CaromVec[]){{-100, 7}, {100, 7}}, 2);
    assert_ok(carom_world_update(stack->world, stack->floor, &raised));
    assert_upper_height(stack, 2, 7.5, 1e-9);
    assert_upper_height(stack, 3, 7.5, 0.005);
}

static void test_material_reaches_sleepers(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0, 1));
    CaromObjectDef slope = outline(CAROM_POLYLINE, (CaromVec[]){{-4, 3}, {40, -30}}, 2);
    CaromId wall = add(world, slope), body = add(world, box(0.5, 0.5, 1, 1));
    advance(world, 2);
    g_assert_true(state_of(world, body).asleep);
    slope.friction = 0;
    assert_ok(carom_world_update(world, wall, &slope));
    advance(world, 3);
    assert_near(vec_length(motion_of(world, body).velocity), 0.6 * GRAVITY, 0.06);
}

static void test_a_dragged_room_takes_its_bodies_along(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromId room = add_room(world, 2, 2), body = add(world, circle(1, 1, 0.25));
    advance(world, 1);
    CaromObjectDef moved =
        outline(CAROM_POLYGON, (CaromVec[]){{10, 7}, {12, 7}, {12, 9}, {10, 9}}, 4);
    assert_ok(carom_world_update(world, room, &moved));
    advance(world, 2);
    assert_near(vec_distance(motion_of(world, body).position, vec(10.25, 7.25)), 0, 1e-9);
}

static void test_a_dragged_blade_slides_a_body_along_the_floor(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0, 0));
    add_floor(world);
    CaromId blade = add_segment(world, -2, -1, 0, 3), body = add(world, circle(1, 0.25, 0.25));
    advance(world, 1);
    CaromObjectDef moved = outline(CAROM_POLYLINE, (CaromVec[]){{8, -1}, {10, 3}}, 2);
    assert_ok(carom_world_update(world, blade, &moved));
    advance(world, 2);
    CaromVec touching = {8.625 + 0.25 * sqrt(1.25), 0.25};
    assert_near(vec_distance(motion_of(world, body).position, touching), 0, 0.005);
}

static void test_spawning_far_more_and_other_sizes(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0.2, 0.3));
    add_room(world, 6, 20);
    CaromId bodies[60];
    for (int i = 0; i < 60; i++) {
        double radius = i == 50 ? 1.5 : i == 55 ? 0.05 : 0.2;
        bodies[i] = add(world, circle(3 + 0.01 * (i % 3), 10, radius));
        advance(world, 0.05 * (i + 1));
    }
    advance(world, 8);
    for (int i = 0; i < 60; i++)
        assert_near(motion_of(world, bodies[i]).position.y, 2, 2);
}

static void test_grab_follows_and_throws(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0.5, 0));
    add_floor(world);
    CaromId body = add(world, circle(0, 0.5, 0.5));
    advance(world, 2);
    assert_ok(carom_world_grab(world, body, vec(3, 4)));
    advance(world, 5);
    assert_near(vec_distance(motion_of(world, body).position, vec(3, 4)), 0, 1e-6);
    g_assert_false(state_of(world, body).asleep);
    for (int step = 1; step <= 480; step++) {
        assert_ok(carom_world_grab(world, body, vec(3 + step / 240.0, 4)));
        advance(world, 5 + step / 480.0);
    }
    assert_ok(carom_world_release(world));
    advance(world, 6.5);
    assert_near(motion_of(world, body).velocity.x, 2, 0.1);
    assert_near(motion_of(world, body).velocity.y, -GRAVITY / 2, 0.1);
}

static void test_grab_stops_at_walls_and_traps_gently(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0.5, 0.3));
    add_room(world, 4, 4);
    CaromId trapped = add(world, circle(3.8, 0.2, 0.2)), body = add(world, box(1, 0.5, 1, 1));
    assert_ok(carom_world_grab(world, body, vec(50, 0.5)));
    advance(world, 2);
    assert_near(motion_of(world, body).position.x, 3.1, 0.02);
    assert_near(motion_of(world, trapped).position.x, 3.8, 0.01);
    assert_ok(carom_world_release(world));
    advance(world, 2.1);
    g_assert_cmpfloat(vec_length(motion_of(world, trapped).velocity), <, 0.2);
    g_assert_cmpfloat(vec_length(motion_of(world, body).velocity), <, 0.2);
}

static void test_removing_the_grabbed_body_lets_go(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromId grabbed = add(world, circle(0, 0, 1));
    assert_ok(carom_world_grab(world, grabbed, vec(5, 5)));
    advance(world, 0.1);
    assert_ok(carom_world_remove(world, grabbed));
    CaromId next = add(world, circle(0, 0, 1));
    advance(world, 1);
    g_assert_true(vec_equal(motion_of(world, next).position, vec(0, 0)));
}

static void add_stack_test(const char *path, void (*test)(Stack *, gconstpointer))
{
    g_test_add(path, Stack, NULL, stack_set_up, test, stack_tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/changes/friction-stops-a-box", test_friction_stops_a_sliding_box);
    add_stack_test("/changes/gravity-reaches-sleepers", test_gravity_reaches_sleepers);
    add_stack_test("/changes/weightless-stack", test_weightless_stack_does_not_burst);
    add_stack_test("/changes/removing-a-support", test_removing_a_support);
    add_stack_test("/changes/removing-the-floor", test_removing_the_floor);
    add_stack_test("/changes/moving-a-support", test_moving_a_support);
    add_stack_test("/changes/growing-a-support", test_growing_a_support);
    add_stack_test("/changes/raising-the-floor", test_raising_the_floor_past_a_body);
    g_test_add_func("/changes/material-reaches-sleepers", test_material_reaches_sleepers);
    g_test_add_func("/changes/dragged-room", test_a_dragged_room_takes_its_bodies_along);
    g_test_add_func("/changes/dragged-blade", test_a_dragged_blade_slides_a_body_along_the_floor);
    g_test_add_func("/changes/spawning", test_spawning_far_more_and_other_sizes);
    g_test_add_func("/grab/follows-and-throws", test_grab_follows_and_throws);
    g_test_add_func("/grab/stops-at-walls", test_grab_stops_at_walls_and_traps_gently);
    g_test_add_func("/grab/removing-lets-go", test_removing_the_grabbed_body_lets_go);
    return g_test_run();
}
