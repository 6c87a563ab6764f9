/* Each quantity against a closed form, and a gas against the hard-disc gas law. */
#include "run/recorder.h"
#include "scenes.h"

#define assert_near g_assert_cmpfloat_with_epsilon
#define DEGREES (180 / G_PI)

/* The probe's mean over the `seconds` up to `time`. A NULL id is the whole scene. */
static double measure_mean(const CaromScene *scene, CaromQuantity quantity, const char *id,
                           double time, double seconds)
{
    CaromKey key = id ? carom_scene_find_id(scene, id)->key : CAROM_NO_KEY;
    g_autofree CaromRecorder *recorder = g_new0(CaromRecorder, 1);
    carom_watch_set(&recorder->watch, &(CaromProbe){quantity, carom_subject_of(key)}, 1);
    g_autoptr(CaromSim) sim = carom_sim_new(scene);
    CaromStatus status;
    while ((status = carom_recorder_advance(recorder, NULL, sim, time, 1000)) == CAROM_UNFINISHED)
        continue;
    g_assert_cmpint(status, ==, CAROM_OK);
    const CaromSamples *samples = &recorder->samples;
    g_assert_cmpfloat(samples->at[samples->count - 1].time, ==, time);
    double value = carom_samples_read(samples, samples->count - 1, 0, seconds);
    carom_recorder_reset(recorder);
    return value;
}

#define measure(scene, quantity, id, time)                                                         \
    measure_mean(scene, CAROM_QUANTITY_##quantity, id, time, 0)

static void test_projectile(void)
{
    g_autoptr(CaromScene) scene =
        scene_new("<world gravity-y='-10'/><polyline id='floor' points='-9,-20 9,-20'/>"
                  "<circle id='ball' x='1' y='2' r='0.5' vx='3' vy='6' spin='2' mass='2'/>");
    assert_near(measure(scene, X, "ball", 1), 4, 1e-12);
    assert_near(measure(scene, Y, "ball", 1), 3, 1e-12);
    assert_near(measure(scene, DISPLACEMENT, "ball", 1), sqrt(10), 1e-12);
    assert_near(measure(scene, VX, "ball", 1), 3, 1e-12);
    assert_near(measure(scene, VY, "ball", 1), -4, 1e-12);
    assert_near(measure(scene, SPEED, "ball", 1), 5, 1e-12);
    assert_near(measure(scene, AX, "ball", 1), 0, 1e-12);
    assert_near(measure(scene, AY, "ball", 1), -10, 1e-12);
    assert_near(measure(scene, ACCELERATION, "ball", 1), 10, 1e-12);
    assert_near(measure(scene, ANGLE, "ball", 1), 2 * DEGREES, 1e-9);
    assert_near(measure(scene, SPIN, "ball", 1), 2 * DEGREES, 1e-9);
    assert_near(measure(scene, MOMENTUM_X, "ball", 1), 6, 1e-12);
    assert_near(measure(scene, MOMENTUM_Y, "ball", 1), -8, 1e-12);
    assert_near(measure(scene, MOMENTUM, "ball", 1), 10, 1e-12);
    assert_near(measure(scene, ANGULAR_MOMENTUM, "ball", 1), 2 * (4 * -4 - 3 * 3) + 0.5, 1e-12);
    assert_near(measure(scene, KINETIC_ENERGY, "ball", 1), 25.5, 1e-12);
    assert_near(measure(scene, POTENTIAL_ENERGY, "ball", 1), 460, 1e-9);
    assert_near(measure(scene, ENERGY, NULL, 1), measure(scene, ENERGY, "ball", 0), 1e-9);
    g_assert_true(isnan(measure(scene, SPEED, "floor", 1)));
}

static void test_groups(void)
{
    g_autoptr(CaromScene) scene = scene_new(
        "<group id='pair'/><group id='inner' group='pair'/><circle x='0' y='9' r='1' vx='50'/>"
        "<circle x='0' y='0' r='1' vx='5' mass='1' group='pair'/>"
        "<circle x='4' y='4' r='1' vx='1' mass='3' group='inner'/>"
        "<emitter id='tap' x='0' y='-9' r='0.1' rate='4' vx='2' mass='1'/>"
        "<sensor id='gate' x='3' y='0' r='0.5'/>");
    assert_near(measure(scene, X, "pair", 1), 3 + 2, 1e-12);
    assert_near(measure(scene, MOMENTUM_X, "pair", 1), 8, 1e-12);
    assert_near(measure(scene, TEMPERATURE, "pair", 1), (9 + 3) / 2.0 / 2, 1e-12);
    g_assert_cmpfloat(measure(scene, BODIES, "pair", 1), ==, 2);
    g_assert_cmpfloat(measure(scene, BODIES, "gate", 1), ==, 1);
    g_assert_cmpfloat(measure(scene, BODIES, "tap", 0.9), ==, 4);
    assert_near(measure(scene, KINETIC_ENERGY, "tap", 0.9), 8, 1e-12);
}

static void test_joints(void)
{
    g_autoptr(CaromScene) scene =
        scene_new("<world gravity-y='-10'/><circle id='bob' x='3' y='-4' r='0.1' mass='2'/>"
                  "<rod id='rod' a='bob' bx='0' by='0'/>"
                  "<circle id='load' x='9' y='-1.5' r='0.1' mass='2'/>"
                  "<spring id='spring' a='load' bx='9' by='0' length='1' stiffness='100'/>");
    assert_near(measure(scene, ANGLE, "rod", 0), atan2(3, 4) * DEGREES, 1e-9);
    double angle = measure(scene, ANGLE, "rod", 0.7) / DEGREES;
    assert_near(measure(scene, FORCE, "rod", 0.7), 20 * (3 * cos(angle) - 2 * 0.8), 0.1);
    double stretch = measure(scene, LENGTH, "spring", 0.3) - 1;
    assert_near(measure(scene, SPRING_ENERGY, "spring", 0.3), 50 * stretch * stretch, 1e-9);
    assert_near(measure(scene, AY, "load", 0.3), 50 * stretch - 10, 0.5);
    assert_near(measure(scene, ENERGY, "load", 0.3), 12.5 - 30, 0.01);
}

static void test_attraction(void)
{
    g_autoptr(CaromScene) scene =
        scene_new("<fixed-circle x='0' y='0' r='1' attraction='100'/>"
                  "<circle id='moon' x='4' y='0' r='0.1' vy='4' mass='2'/>");
    assert_near(measure(scene, ATTRACTION_ENERGY, "moon", 0), -50, 1e-9);
    assert_near(measure(scene, ENERGY, "moon", 1), 16 - 50, 0.05);
    assert_near(measure(scene, ANGULAR_MOMENTUM, NULL, 1), 32, 0.05);
}

static void test_force_on_a_wall(void)
{
    /* The ball lands once a second, from 0.5 s on, and the box lies asleep. */
    g_autoptr(CaromScene) scene = scene_new(
        "<world gravity-y='-10' wall-restitution='1'/><polyline id='floor' points='-2,0 2,0'/>"
        "<box x='-1' y='0.25' width='0.5' height='0.5' mass='3' rotates='true' restitution='0'/>"
        "<circle x='1' y='1.35' r='0.1' mass='2'/><polyline id='shelf' points='5,0 6,0'/>");
    assert_near(measure(scene, FORCE, "floor", 3), 30, 1e-3);
    assert_near(measure_mean(scene, CAROM_QUANTITY_FORCE, "floor", 3, 2), 50, 1e-3);
    assert_near(measure_mean(scene, CAROM_QUANTITY_PRESSURE, "floor", 3, 2), 12.5, 1e-3);
    assert_near(measure_mean(scene, CAROM_QUANTITY_PRESSURE, NULL, 3, 2), 10, 1e-3);
    assert_near(measure_mean(scene, CAROM_QUANTITY_IMPACTS, "floor", 3, 2), 1, 1e-9);
    g_assert_cmpfloat(measure_mean(scene, CAROM_QUANTITY_FORCE, "shelf", 3, 2), ==, 0);
}

static void test_gas_law(const void *data)
{
    enum { COLUMNS = 45, COUNT = COLUMNS * COLUMNS };
    const double packing = *(const double *)data, radius = sqrt(packing / G_PI);
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(GString) xml = g_string_new(NULL);
    g_string_printf(xml, "<polygon id='box' points='0,0 %d,0 %d,%d 0,%d'/>", COLUMNS, COLUMNS,
                    COLUMNS, COLUMNS);
    for (int i = 0; i < COUNT; i++) {
        double heading = g_rand_double_range(random, 0, 2 * G_PI);
        g_string_append_printf(
            xml, "<circle x='%d.5' y='%d.5' r='%.17g' vx='%g' vy='%g' mass='2'/>", i % COLUMNS,
            i / COLUMNS, radius, 5 * cos(heading), 5 * sin(heading));
    }
    g_autoptr(CaromScene) scene = scene_new(xml->str);
    double temperature = measure(scene, TEMPERATURE, NULL, 0);
    double pressure = measure_mean(scene, CAROM_QUANTITY_PRESSURE, "box", 32, 30);
    /* Henderson's equation of state. There is one disc to each square metre. */
    double law = temperature * (1 + packing * packing / 8) / ((1 - packing) * (1 - packing));
    g_test_message("packing %g: the pressure is %.4f of the law's", packing, pressure / law);
    assert_near(pressure / law, 1, 0.03);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/probes/projectile", test_projectile);
    g_test_add_func("/probes/groups", test_groups);
    g_test_add_func("/probes/joints", test_joints);
    g_test_add_func("/probes/attraction", test_attraction);
    g_test_add_func("/probes/force-on-a-wall", test_force_on_a_wall);
    g_test_add_data_func("/probes/thin-gas", &(double){0.05}, test_gas_law);
    g_test_add_data_func("/probes/dense-gas", &(double){0.2}, test_gas_law);
    return g_test_run();
}
