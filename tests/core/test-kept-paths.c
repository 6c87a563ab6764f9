/* Large bodies that keep their paths through light impacts, against ones that do not. */
#include "fixture.h"
#include "state/contact.h"
#include "state/lock.h"
#include "state/polygon.h"

enum { COLUMNS = 12, PIECES = COLUMNS * COLUMNS };

#define HALF_WIDTH 2.0
#define SPIN 1.5

static const CaromId container = {1, 1};

/* The corners of a square container with walls 0.3 thick, and a slit too narrow to pass. */
static const CaromVec corners[] = {
    {2.3, 0.001}, {2.3, 2.3}, {-2.3, 2.3}, {-2.3, -2.3}, {2.3, -2.3}, {2.3, -0.001},
    {2, -0.001},  {2, -2},    {-2, -2},    {-2, 2},      {2, 2},      {2, 0.001},
};

static CaromWorld *filled_container(double friction)
{
    CaromWorld *world = world_of(falling(0.2, friction));
    CaromObjectDef shell = outline(CAROM_MOVING_POLYGON, corners, G_N_ELEMENTS(corners));
    shell.mass = 20;
    add(world, shell);
    for (int i = 0; i < PIECES; i++) {
        int row = i / COLUMNS;
        double x = 0.3 * (i % COLUMNS) - 1.65, y = 0.3 * row - 1.65;
        CaromObjectDef def = i % 3 ? rotating_box(x, y, 0.22, 0.16) : circle(x, y, 0.1);
        def.motion.angle = i;
        if (i % 9 == 4)
            def = box(x, y, 0.2, 0.2);
        add(world, def);
    }
    return world;
}

static CaromWorld *drum(double spin)
{
    CaromWorld *world = filled_container(0.5);
    CaromJointDef axle = carom_joint_def_default(CAROM_HINGE);
    axle.a = container;
    axle.motor_speed = spin;
    axle.motor_strength = 1e6;
    assert_ok(carom_world_add_joint(world, &axle, NULL));
    return world;
}

static CaromWorld *without_kept_paths(const CaromWorld *world)
{
    CaromWorld *plain = copy_of(world);
    plain->fast_paths.kept_paths = false;
    return plain;
}

/* Sideways. */
typedef struct {
    double place, speed;
} CentreOfMass;

static CentreOfMass centre_of(const CaromWorld *world)
{
    double mass = 0, moment = 0, momentum = 0;
    for (uint32_t slot = 1; slot <= PIECES + 1; slot++) {
        CaromBodyState state = state_of(world, (CaromId){slot, 1});
        mass += state.mass;
        moment += state.mass * state.motion.position.x;
        momentum += state.mass * state.motion.velocity.x;
    }
    return (CentreOfMass){moment / mass, momentum / mass};
}

/* The pieces crash into the side of a container that slides freely, and take it along. */
static void test_takes_every_impulse(void)
{
    g_autoptr(CaromWorld) kept = filled_container(0);
    add_segment(kept, -50, -2.3, 50, -2.3);
    advance(kept, 1);
    for (uint32_t slot = 2; slot <= PIECES + 1; slot++) {
        CaromMotion motion = motion_of(kept, (CaromId){slot, 1});
        motion.velocity.x += 4;
        assert_ok(carom_world_set_motion(kept, (CaromId){slot, 1}, &motion));
    }
    g_autoptr(CaromWorld) plain = without_kept_paths(kept);
    CentreOfMass start = centre_of(kept);
    uint32_t epoch = kept->paths.at[1].epoch;
    advance(kept, 1.3);
    advance(plain, 1.3);
    double ticks = 0.3 / kept->scales.tick;
    g_assert_cmpfloat(kept->paths.at[1].epoch - epoch, <, 1.2 * ticks);
    g_assert_cmpfloat(plain->paths.at[1].epoch - epoch, >, 1.2 * ticks);
    assert_near(centre_of(kept).speed, start.speed, 1e-3 * start.speed);
    /* The container gains about that speed, and its path lags by a tick at most. */
    double place = start.place + 0.3 * start.speed, lag = start.speed * kept->scales.tick;
    assert_near(centre_of(kept).place, place, lag);
    assert_near(centre_of(plain).speed, start.speed, 1e-3 * start.speed);
}

static void test_a_drum_carries_its_locks(void)
{
    g_autoptr(CaromWorld) world = drum(SPIN);
    int carried = 0, stopped = 0;
    double deepest = 0, farthest = 0;
    for (int step = 1; step <= 4000; step++) {
        advance(world, 0.001 * step);
        carried += core_lock_of(world, 1) == core_lock_carried_by(1);
        stopped += core_lock_of(world, 1) == CORE_GROUND_LOCK;
        CorePose frame = core_pose(world, 1);
        for (uint32_t body = 2; body <= PIECES + 1 && step % 10 == 0; body++) {
            CaromVec place = core_to_local(&frame, core_position(world, body));
            farthest = MAX(farthest, MAX(fabs(place.x), fabs(place.y)));
            deepest = MIN(deepest, free_gap(world, body, 1));
        }
    }
    g_assert_cmpint(carried, >, 0);
    g_assert_cmpint(stopped, ==, 0);
    g_assert_cmpfloat(deepest, >, -0.051); /* Corners give way by 0.05 at a seam. */
    g_assert_cmpfloat(farthest, <, HALF_WIDTH - 0.075);
    assert_near(motion_of(world, container).angle, 4 * SPIN, 0.01);
}

static CaromWorld *drum_with_boulders(double spin, double mass)
{
    CaromWorld *world = drum(spin);
    for (uint32_t slot = PIECES + 1; slot > PIECES + 1 - 4 * COLUMNS; slot--)
        assert_ok(carom_world_remove(world, (CaromId){slot, 1}));
    CaromObjectDef boulders[] = {circle(-1, 1.3, 0.55), rotating_box(1, 1.3, 1, 0.8)};
    for (size_t i = 0; i < G_N_ELEMENTS(boulders); i++) {
        boulders[i].mass = mass;
        add(world, boulders[i]);
    }
    return world;
}

/* Boulders carry locks too, or are too heavy for the drum to keep its path. */
static void test_boulders_do_not_stall_a_drum(void)
{
    static const double masses[] = {1, 4, 16};
    for (size_t i = 0; i < G_N_ELEMENTS(masses); i++) {
        g_autoptr(CaromWorld) world = drum_with_boulders(SPIN, masses[i]);
        advance(world, 4);
        assert_near(motion_of(world, container).angle, 4 * SPIN, 0.01);
    }
}

/* Boulders press pieces on the wall of a fast drum, where they lock in tick after tick. */
static void test_a_carried_lock_keeps_its_shape(void)
{
    g_autoptr(CaromWorld) world = drum_with_boulders(4.5, 100);
    int carried = 0;
    double deepest = 0, tilt = 0;
    for (int step = 1; step <= 1200; step++) {
        advance(world, 0.0023 * step);
        carried += core_lock_is_carried(core_lock_of(world, 1));
        CORE_EACH_CONTACT (world, 1, contact) {
            CoreContact measured = *contact;
            core_heap_read(world, &measured);
            deepest = MIN(deepest, measured.gap / measured.size);
        }
        for (uint32_t body = 1; body < world->paths.count; body++)
            if (world->paths.at[body].flags & CORE_ALIVE &&
                world->shapes.at[body].inverse_inertia == 0)
                tilt = MAX(tilt, fabs(core_pose(world, body).angle));
    }
    g_test_message("carried at %d steps; deepest %g", carried, deepest);
    g_assert_cmpint(carried, >, 20);
    g_assert_cmpfloat(deepest, >, -0.07);
    g_assert_cmpfloat(tilt, ==, 0);
}

static void test_same_bits(void)
{
    g_autoptr(CaromWorld) straight = drum(SPIN);
    g_autoptr(CaromWorld) copied = drum(SPIN);
    copied->fast_paths.widest_simd = false;
    for (int step = 1; step <= 150; step++) {
        CaromWorld *copy = copy_of(copied);
        carom_world_free(copied);
        copied = copy;
        while (carom_world_advance(copied, 0.01 * step, 50) == CAROM_UNFINISHED)
            continue;
    }
    advance(straight, copied->time);
    g_assert_cmpuint(carom_world_hash(copied), ==, carom_world_hash(straight));
}

/* It may only ever say too little. */
static void test_clearance_of_a_polygon(void)
{
    g_autoptr(CaromWorld) world = filled_container(0);
    CorePose frame = core_pose(world, 1);
    for (int i = 0; i < 400; i++) {
        int row = i / 20;
        CaromVec point = {0.31 * (i % 20) - 3, 0.31 * row - 3};
        double outside = vec_length(vec(MAX(fabs(point.x) - 2.3, 0), MAX(fabs(point.y) - 2.3, 0)));
        double distance = MAX(outside, HALF_WIDTH - MAX(fabs(point.x), fabs(point.y)));
        double clearance = core_polygon_clearance(world, 1, core_to_local(&frame, point));
        g_assert_cmpfloat(clearance, <=, distance + 0.001);
        if (distance > 0.1)
            g_assert_cmpfloat(clearance, >, distance / 4);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/kept-paths/takes-every-impulse", test_takes_every_impulse);
    g_test_add_func("/kept-paths/a-drum-carries-its-locks", test_a_drum_carries_its_locks);
    g_test_add_func("/kept-paths/a-carried-lock-keeps-its-shape",
                    test_a_carried_lock_keeps_its_shape);
    g_test_add_func("/kept-paths/boulders-do-not-stall-a-drum", test_boulders_do_not_stall_a_drum);
    g_test_add_func("/kept-paths/same-bits", test_same_bits);
    g_test_add_func("/kept-paths/clearance-of-a-polygon", test_clearance_of_a_polygon);
    return g_test_run();
}
