/* Impacts and forces against closed forms, and what their events report. */
#include "fixture.h"

static void test_event_describes_an_impact(void)
{
    CaromSettings settings = carom_settings_default();
    settings.restitution = 0.5;
    g_autoptr(CaromWorld) world = world_of(settings);
    CaromObjectDef light = moving(circle(0, 0, 1), 3, 0), heavy = moving(circle(6, 0, 1), -1, 0);
    light.mass = light.tag = 2;
    heavy.mass = heavy.tag = 6;
    CaromId first = add(world, light);
    add(world, heavy);
    assert_ok(carom_world_record_events(world, true));
    advance(world, 2);

    size_t count;
    const CaromEvent *event = carom_world_get_events(world, &count);
    g_assert_cmpuint(count, ==, 1);
    g_assert_cmpint(event->kind, ==, CAROM_EVENT_IMPACT);
    assert_near(event->time, 1, 1e-14);
    assert_near(event->point.x, 4, 1e-14);
    assert_near(event->impulse, 9, 1e-13);
    const CaromParty *party = event->a.tag == 2 ? &event->a : &event->b;
    g_assert_cmpuint(party->id.slot, ==, first.slot);
    g_assert_cmpfloat(party->mass, ==, 2);
    g_assert_cmpfloat(party->velocity_before.x, ==, 3);
    assert_near(party->velocity_after.x, -1.5, 1e-14);
    assert_near(event->normal.x, party == &event->a ? -1 : 1, 1e-14);

    advance(world, 3);
    carom_world_get_events(world, &count);
    g_assert_cmpuint(count, ==, 0);
    g_assert_cmpuint(carom_world_get_stats(world).impacts, ==, 1);
}

static void test_friction_turns_slip_into_spin(void)
{
    CaromSettings settings = carom_settings_default();
    settings.friction = 1;
    g_autoptr(CaromWorld) world = world_of(settings);
    add_floor(world);
    CaromId with_friction = add(world, moving(circle(0, 1.5, 0.5), 3, -1));
    CaromObjectDef frictionless = moving(circle(20, 1.5, 0.5), 3, -1);
    frictionless.friction = 0.1;
    CaromId sliding = add(world, frictionless);
    advance(world, 2);
    assert_near(motion_of(world, with_friction).velocity.x, 2, 1e-13);
    assert_near(motion_of(world, with_friction).spin, -4, 1e-13);
    assert_near(motion_of(world, with_friction).angle, -4, 1e-12);
    assert_near(motion_of(world, sliding).velocity.x, 2.8, 1e-13);
}

static void test_discs_meet_far_down_a_free_fall(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(1, 0));
    CaromId left = add(world, moving(circle(0, 0, 0.1), 0.01, 0));
    CaromId right = add(world, circle(1.2, 0, 0.1));
    add_segment(world, 5, 0, 6, 0);
    advance(world, 200);
    assert_near(motion_of(world, left).position.x, 1, 1e-6);
    assert_near(motion_of(world, right).position.x, 2.2, 1e-6);
    assert_near(motion_of(world, right).position.y, -GRAVITY * 200 * 200 / 2, 1e-6);
}

static void test_a_fallen_body_costs_next_to_nothing(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(1, 0));
    add(world, moving(circle(0, 0, 0.1), 1, 0));
    assert_ok(carom_world_advance(world, 1e6, 2000));
}

static void test_drag_alone_is_exact(void)
{
    CaromSettings settings = carom_settings_default();
    settings.air_drag = 0.5;
    g_autoptr(CaromWorld) world = world_of(settings);
    CaromId striker = add(world, moving(circle(0, 0, 0.5), 4, 0));
    CaromId struck = add(world, circle(7, 0, 0.5));
    assert_ok(carom_world_record_events(world, true));
    advance(world, 5);
    size_t count;
    const CaromEvent *event = carom_world_get_events(world, &count);
    g_assert_cmpuint(count, ==, 1);
    assert_near(event->time, 2 * log(4), 1e-13);
    assert_near(event->impulse, event->a.mass, 1e-13);
    assert_near(motion_of(world, striker).position.x, 6, 1e-13);
    assert_near(motion_of(world, struck).velocity.x, 4 * exp(-2.5), 1e-14);
    assert_ok(carom_world_advance(world, 1e6, 10000));
    assert_near(motion_of(world, struck).position.x, 9, 1e-12);
}

static void test_an_elastic_break_keeps_energy_and_momentum(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromId balls[16] = {add(world, moving(circle(-3, 0.1, 0.5), 10, 0))};
    int count = 1;
    for (int row = 0; row < 5; row++)
        for (int column = 0; column <= row; column++)
            balls[count++] = add(world, circle(row * sqrt(0.75), column - row / 2.0, 0.5));
    advance(world, 1);
    CaromVec momentum = {0, 0};
    double energy = 0;
    int moving_balls = 0;
    for (int i = 0; i < count; i++) {
        CaromVec velocity = motion_of(world, balls[i]).velocity;
        momentum = vec_add(momentum, velocity);
        energy += vec_dot(velocity, velocity);
        moving_balls += vec_length(velocity) > 0.1;
    }
    assert_near(momentum.x, 10, 1e-11);
    assert_near(momentum.y, 0, 1e-11);
    assert_near(energy, 100, 1e-10);
    g_assert_cmpint(moving_balls, >=, 10);
}

static void test_a_box_bounces_inside_a_ring(void)
{
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    add(world, ring(0, 0, 5));
    CaromId body = add(world, moving(box(0, 1, 2, 4), 1, 0));
    advance(world, 3.1);
    /* Its corner meets the ring at (4, 3). */
    assert_near(motion_of(world, body).velocity.x, 1 - 2 * 0.8 * 0.8, 1e-12);
    assert_near(motion_of(world, body).velocity.y, -2 * 0.8 * 0.6, 1e-12);
}

static void test_a_resting_stack_reports_contacts_and_sleeps(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(0.2, 0.5));
    add_floor(world);
    add(world, box(0, 0.5, 1, 1));
    CaromId top = add(world, circle(0.25, 1.6, 0.5));
    advance(world, 3);
    g_assert_true(state_of(world, top).asleep);
    CaromContact contacts[2];
    g_assert_cmpuint(carom_world_get_contacts(world, NULL, 0), ==, 2);
    g_assert_cmpuint(carom_world_get_contacts(world, contacts, 2), ==, 2);
    const CaromContact *upper = &contacts[contacts[1].point.y > contacts[0].point.y];
    assert_near(upper->point.x, 0.25, 1e-9);
    assert_near(upper->point.y, 1, 0.005);
    assert_near(fabs(upper->normal.y), 1, 1e-12);
    assert_near(upper->gap, 0, 0.002);
    assert_ok(carom_world_advance(world, 1e6, 10));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/impacts/event-describes-an-impact", test_event_describes_an_impact);
    g_test_add_func("/impacts/friction-turns-slip-into-spin", test_friction_turns_slip_into_spin);
    g_test_add_func("/impacts/far-down-a-free-fall", test_discs_meet_far_down_a_free_fall);
    g_test_add_func("/impacts/fallen-body-is-cheap", test_a_fallen_body_costs_next_to_nothing);
    g_test_add_func("/impacts/drag-alone-is-exact", test_drag_alone_is_exact);
    g_test_add_func("/impacts/elastic-break", test_an_elastic_break_keeps_energy_and_momentum);
    g_test_add_func("/impacts/box-inside-a-ring", test_a_box_bounces_inside_a_ring);
    g_test_add_func("/impacts/resting-stack", test_a_resting_stack_reports_contacts_and_sleeps);
    return g_test_run();
}
