/* Any mixture of values that the API accepts, however absurd, stays finite, and time goes on. */
#include "fixture.h"

enum { SCENES = 1500, MAX_BODIES = 6, CALLS = 4, BUDGET = 300 };

static double one_of(GRand *random, const double *values, int count)
{
    return values[g_rand_int_range(random, 0, count)];
}

#define ONE_OF(...)                                                                                \
    one_of(random, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))

static double any_amount(GRand *random)
{
    return ONE_OF(0, 0, 0, 0, 1, 1, 3, 5e-324, 1e-160, 1e-30, 1e-9, 1e4, CAROM_MAX_MAGNITUDE);
}

static double any_size(GRand *random)
{
    return ONE_OF(1, 1, 1, 0.5, 3, 1e-30, 1e-9, 1e4, CAROM_MAX_MAGNITUDE);
}

static CaromVec any_vec(GRand *random)
{
    CaromVec value = {ONE_OF(-1, 1), 0};
    value.y = ONE_OF(-1, 1);
    value.x *= any_amount(random);
    value.y *= any_amount(random);
    return value;
}

static CaromSettings any_settings(GRand *random)
{
    CaromSettings settings = {.gravity = any_vec(random)};
    settings.restitution = ONE_OF(0, 1e-300, 0.5, 1, CAROM_MAX_RESTITUTION);
    settings.wall_restitution = ONE_OF(0, 0.5, 1, CAROM_MAX_RESTITUTION);
    settings.friction = any_amount(random);
    settings.rolling_resistance = any_amount(random);
    settings.table_friction = any_amount(random);
    settings.air_drag = any_amount(random);
    return settings;
}

/* An outline without an area gives an id that names nothing. */
static CaromId add_any(CaromWorld *world, GRand *random, CaromKind kind, bool rotates)
{
    CaromObjectDef def = carom_object_def_default(kind);
    CaromVec points[3];
    for (size_t i = 0; i < G_N_ELEMENTS(points); i++)
        points[i] = any_vec(random);
    def.points = points;
    def.point_count = G_N_ELEMENTS(points);
    def.motion.position = any_vec(random);
    def.motion.velocity = any_vec(random);
    def.motion.spin = ONE_OF(0, 0, 0, 1, -CAROM_MAX_MAGNITUDE);
    def.radius = any_size(random);
    def.width = any_size(random);
    def.height = any_size(random);
    def.mass = ONE_OF(CAROM_MASS_FROM_AREA, CAROM_MASS_FROM_AREA, 1, 1, 1e-90, 1e90);
    def.action = g_rand_boolean(random);
    def.respawn = g_rand_boolean(random);
    def.rotates = rotates;
    CaromId id = {0};
    CaromStatus status = carom_world_add(world, &def, &id);
    g_assert_true(status == CAROM_OK || kind == CAROM_MOVING_POLYGON);
    return id;
}

static void join_any(CaromWorld *world, GRand *random, CaromId a, CaromId b)
{
    CaromJointDef def = carom_joint_def_default(g_rand_int_range(random, 0, CAROM_SPRING + 1));
    def.a = a;
    def.b = g_rand_boolean(random) ? b : (CaromId){0};
    def.anchor_a = any_vec(random);
    def.anchor_b = any_vec(random);
    def.axis = any_amount(random);
    def.stiffness = any_amount(random);
    def.damping = any_amount(random);
    def.min = g_rand_boolean(random) ? -any_amount(random) : -INFINITY;
    def.max = g_rand_boolean(random) ? any_amount(random) : INFINITY;
    def.restitution = ONE_OF(0, 1);
    def.motor_speed = any_amount(random);
    def.motor_strength = any_amount(random);
    CaromStatus status = carom_world_add_joint(world, &def, NULL);
    g_assert_true(status == CAROM_OK || !a.slot);
}

static bool is_finite(const CaromWorld *world, CaromId body)
{
    CaromBodyState state = {0};
    carom_world_get_body(world, body, &state);
    CaromMotion motion = state.motion;
    return isfinite(motion.position.x + motion.position.y + motion.velocity.x + motion.velocity.y +
                    motion.angle + motion.spin);
}

/* Returns what went wrong, or NULL. */
static const char *try_scene(int seed, bool machine)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(CaromWorld) world = world_of(any_settings(random));
    CaromId bodies[MAX_BODIES] = {0};
    int count = g_rand_int_range(random, 1, MAX_BODIES + 1);
    static const CaromKind kinds[] = {CAROM_CIRCLE, CAROM_BOX, CAROM_MOVING_POLYGON};
    for (int i = 0; i < count; i++) {
        bodies[i] =
            add_any(world, random, kinds[g_rand_int_range(random, 0, 2 + machine)], machine);
        if (machine && i > 0 && g_rand_boolean(random))
            join_any(world, random, bodies[i], bodies[i - 1]);
    }
    for (int others = g_rand_int_range(random, 0, 4); others > 0; others--)
        add_any(world, random, g_rand_int_range(random, CAROM_FIXED_CIRCLE, CAROM_SENSOR + 1),
                false);
    for (int call = 0; call < CALLS; call++) {
        double time = carom_world_get_stats(world).time;
        CaromStatus status = carom_world_advance(world, time + ONE_OF(1, 1, 1e6), BUDGET);
        if (status != CAROM_OK && status != CAROM_UNFINISHED)
            return carom_status_describe(status);
        for (int i = 0; i < count; i++)
            if (!is_finite(world, bodies[i]))
                return "a body is not finite";
        if (carom_world_get_stats(world).time <= time)
            return "time stands still";
        CaromSettings settings = any_settings(random);
        if (g_rand_int_range(random, 0, 4) == 0)
            assert_ok(carom_world_set_settings(world, &settings));
        if (g_rand_int_range(random, 0, 8) == 0)
            carom_world_grab(world, bodies[0], any_vec(random));
    }
    return NULL;
}

static void test_extremes(gconstpointer machines)
{
    for (int seed = 1; seed <= SCENES; seed++) {
        const char *fault = try_scene(seed, GPOINTER_TO_INT(machines));
        if (fault) {
            g_test_message("scene %d: %s", seed, fault);
            g_test_fail();
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/extremes/mixtures", GINT_TO_POINTER(false), test_extremes);
    g_test_add_data_func("/extremes/machines", GINT_TO_POINTER(true), test_extremes);
    return g_test_run();
}
