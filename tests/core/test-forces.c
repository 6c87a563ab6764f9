/* The forces that contacts report, and accelerations, obey Newton's laws in every solver. */
#include "fixture.h"
#include "state/world.h"

enum { WALL, BODY };

#define MASS 2.0
#define SLOPE 0.3

static CaromVec acceleration_of(const CaromWorld *world, CaromId body)
{
    CaromVec acceleration;
    assert_ok(carom_world_get_acceleration(world, body, &acceleration));
    return acceleration;
}

/* The summed contact forces on the objects that have this tag. */
static CaromVec force_on(const CaromWorld *world, uint32_t tag)
{
    size_t count = carom_world_get_contacts(world, NULL, 0);
    g_autofree CaromContact *contacts = g_new(CaromContact, count);
    carom_world_get_contacts(world, contacts, count);
    CaromVec sum = {0, 0};
    for (const CaromContact *each = contacts; each < contacts + count; each++) {
        CaromVec force = vec_add_scaled(vec_scale(each->normal, each->normal_force),
                                        vec_perp(each->normal), each->friction_force);
        sum = vec_add_scaled(sum, force, (each->tag_a == tag) - (each->tag_b == tag));
    }
    return sum;
}

static CaromId add_body(CaromWorld *world, CaromObjectDef def)
{
    def.tag = BODY;
    def.mass = MASS;
    return add(world, def);
}

/* `along` is the acceleration down the slope that the textbook gives. */
static void check_incline(CaromObjectDef def, double friction, double along, double until)
{
    CaromVec down = {cos(SLOPE), -sin(SLOPE)}, normal = vec_perp(down);
    g_autoptr(CaromWorld) world = world_of(falling(0, friction));
    add_segment(world, -down.x, -down.y, 30 * down.x, 30 * down.y);
    def.motion.position = vec_scale(normal, 0.25);
    def.motion.angle = -SLOPE;
    CaromId body = add_body(world, def);
    advance(world, until);
    CaromVec force = force_on(world, BODY), acceleration = acceleration_of(world, body);
    assert_near(vec_dot(force, normal), MASS * GRAVITY * cos(SLOPE), 1e-3);
    assert_near(vec_dot(force, down), MASS * (along - GRAVITY * sin(SLOPE)), 1e-3);
    assert_near(vec_distance(acceleration, vec_scale(down, along)), 0, 1e-3);
    g_assert_true(state_of(world, body).asleep == (along == 0));
}

static void test_incline(void)
{
    double pull = GRAVITY * sin(SLOPE);
    check_incline(circle(0, 0, 0.25), 0.5, pull * 2 / 3, 1);
    check_incline(circle(0, 0, 0.25), 0, pull, 1);
    check_incline(rotating_box(0, 0, 1, 0.5), 0.1, pull - 0.1 * GRAVITY * cos(SLOPE), 1);
    check_incline(rotating_box(0, 0, 1, 0.5), 0.5, 0, 3);
}

static void test_pile(void)
{
    enum { COLUMNS = 20, ROWS = 20 };
    g_autoptr(CaromWorld) world = world_of(falling(0, 0.3));
    add_room(world, COLUMNS * 0.21 + 0.1, 10);
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            add_body(world,
                     circle(0.105 + 0.21 * column + 0.1 * (row % 2), 0.1 + 0.175 * row, 0.1));
    double weight = COLUMNS * ROWS * MASS * GRAVITY, awake_load = NAN;
    for (int step = 1; step <= 100; step++) {
        advance(world, step / 20.0);
        if (world->pile.row_count > COLUMNS * ROWS)
            awake_load = -force_on(world, WALL).y;
    }
    assert_near(awake_load, weight, 0.03 * weight);
    g_assert_cmpuint(world->pile.row_count, ==, 0);
    assert_near(-force_on(world, WALL).y, weight, 0.03 * weight);
}

static void test_flight(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(1, 0));
    CaromId ball = add(world, moving(circle(0, 0, 1), 3, 0));
    advance(world, 1);
    g_assert_true(vec_equal(acceleration_of(world, ball), vec(0, -GRAVITY)));

    CaromSettings drag = carom_settings_default();
    drag.air_drag = 0.5;
    assert_ok(carom_world_set_settings(world, &drag));
    advance(world, 1.5);
    CaromVec wanted = vec_scale(motion_of(world, ball).velocity, -drag.air_drag);
    assert_near(vec_distance(acceleration_of(world, ball), wanted), 0, 1e-12);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/incline", test_incline);
    g_test_add_func("/pile", test_pile);
    g_test_add_func("/flight", test_flight);
    return g_test_run();
}
