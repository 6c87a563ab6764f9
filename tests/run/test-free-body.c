/* The named forces on a body against the textbook's, and their sum against its motion. */
#include "run/forces.h"
#include "scenes.h"

#include <math.h>

#define G 9.81
#define SLOPE (CAROM_PI / 6)
/* Of a typical force. */
#define TOLERANCE 0.005

typedef struct {
    CaromForce forces[CAROM_MAX_FORCES];
    size_t count;
    CaromMotion motion;
} Diagram;

static void play_until(CaromSim *sim, double time)
{
    g_assert_cmpint(carom_world_advance(carom_sim_get_world(sim), time, CAROM_UNLIMITED), ==,
                    CAROM_OK);
}

static CaromSim *start(const char *objects)
{
    g_autoptr(CaromScene) scene = scene_new(objects);
    return carom_sim_new(scene);
}

static Diagram read_diagram(const CaromSim *sim, CaromKey key)
{
    const CaromFrame *frame = carom_sim_make_frame_with_loads(sim);
    const CaromFrameBody *body = carom_frame_find_body(frame, key);
    Diagram diagram = {.motion = body->motion};
    diagram.count = carom_frame_get_forces(frame, body, diagram.forces);
    carom_frame_unref(frame);
    return diagram;
}

/* CAROM_FORCE_KIND_COUNT stands for all. */
static CaromVec add_up(const Diagram *diagram, CaromForceKind kind)
{
    CaromVec sum = vec(0, 0);
    for (size_t i = 0; i < diagram->count; i++)
        if (diagram->forces[i].kind == kind || kind == CAROM_FORCE_KIND_COUNT)
            sum = vec_add(sum, diagram->forces[i].force);
    return sum;
}

#define assert_force(diagram, kind, expected, typical)                                             \
    g_assert_cmpfloat(vec_distance(add_up(diagram, kind), expected), <=, (typical)*TOLERANCE)

/* The diagram of body 1 at `time`, once its sum is known to be m dv/dt of the motion around then.
 */
static Diagram check_sum(CaromSim *sim, double time, double typical)
{
    const double half_span = 0.005;
    CaromBodyState before, after;
    play_until(sim, fmax(time - half_span, 0));
    double span = time + half_span - carom_sim_get_time(sim);
    carom_sim_get_body(sim, 1, &before);
    play_until(sim, time);
    Diagram diagram = read_diagram(sim, 1);
    play_until(sim, time + half_span);
    carom_sim_get_body(sim, 1, &after);
    CaromVec change = vec_sub(after.motion.velocity, before.motion.velocity);
    assert_force(&diagram, CAROM_FORCE_KIND_COUNT, vec_scale(change, after.mass / span), typical);
    return diagram;
}

/* A 2 kg body, half a metre from the ramp. `grip` is the friction as a share of its weight. */
static void check_incline(const char *body, double grip)
{
    g_autofree char *objects =
        g_strdup_printf("<world gravity-y='-9.81' wall-restitution='0'/>"
                        "<%s x='-0.25' y='0.4330127018922193' mass='2'/>"
                        "<polyline points='-34.64101615137754,-20 1.732050807568877,1'/>",
                        body);
    g_autoptr(CaromSim) sim = start(objects);
    CaromVec uphill = vec(cos(SLOPE), sin(SLOPE));
    double weight = 2 * G;
    const double times[] = {0, 0.3, 1, 3};
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        Diagram diagram = check_sum(sim, times[i], weight);
        g_assert_cmpuint(diagram.count, ==, 3);
        assert_force(&diagram, CAROM_FORCE_WEIGHT, vec(0, -weight), weight);
        assert_force(&diagram, CAROM_FORCE_NORMAL, vec_scale(vec_perp(uphill), weight * cos(SLOPE)),
                     weight);
        assert_force(&diagram, CAROM_FORCE_FRICTION, vec_scale(uphill, weight * grip), weight);
    }
}

#define BLOCK "box width='2' height='1' rotates='true' angle='0.5235987755982988' "

static void test_block_at_rest(void)
{
    check_incline(BLOCK "friction='0.8'", sin(SLOPE));
}

static void test_block_sliding(void)
{
    check_incline(BLOCK "friction='0.2'", 0.2 * cos(SLOPE));
}

static void test_disc_rolling(void)
{
    check_incline("circle r='0.5' friction='0.8'", sin(SLOPE) / 3);
}

/* Let go 2 m from the pivot and 1.6 m below it. */
static void check_pendulum(const char *joint, CaromForceKind kind)
{
    g_autofree char *objects = g_strdup_printf(
        "<world gravity-y='-9.81'/><circle id='bob' x='-1.2' y='-1.6' r='0.05' mass='2'/>%s",
        joint);
    g_autoptr(CaromSim) sim = start(objects);
    for (int i = 0; i < 12; i++) {
        Diagram diagram = check_sum(sim, 0.25 * i, 2 * G);
        CaromVec inward = vec_scale(diagram.motion.position, -0.5);
        assert_force(&diagram, kind, vec_scale(inward, 2 * G * (3 * inward.y - 2 * 0.8)), 2 * G);
    }
}

static void test_pendulum(void)
{
    check_pendulum("<rod a='bob' bx='0' by='0'/>", CAROM_FORCE_TENSION);
    check_pendulum("<rope a='bob' bx='0' by='0'/>", CAROM_FORCE_TENSION);
    check_pendulum("<hinge a='bob' x='0' y='0'/>", CAROM_FORCE_HINGE);
}

static void test_spring_with_drag(void)
{
    g_autoptr(CaromSim) sim = start("<world gravity-y='-9.81' air-drag='0.5'/>"
                                    "<circle id='mass' x='0' y='-2' r='0.2' mass='2'/>"
                                    "<spring a='mass' bx='0' by='0' stiffness='20' length='1.5'/>");
    for (int i = 0; i < 12; i++) {
        Diagram diagram = check_sum(sim, 0.25 * i, 2 * G);
        assert_force(&diagram, CAROM_FORCE_SPRING, vec(0, 20 * (-diagram.motion.position.y - 1.5)),
                     2 * G);
        assert_force(&diagram, CAROM_FORCE_DRAG, vec_scale(diagram.motion.velocity, -1), 2 * G);
    }
}

static void test_orbit(void)
{
    g_autoptr(CaromSim) sim = start("<circle x='2' y='0' vy='2.2' r='0.1' mass='3'/>"
                                    "<fixed-circle x='0' y='0' r='0.3' attraction='8'/>");
    for (int i = 0; i < 8; i++) {
        Diagram diagram = check_sum(sim, i, 6);
        CaromVec place = diagram.motion.position;
        g_assert_cmpuint(diagram.count, ==, 1);
        assert_force(&diagram, CAROM_FORCE_ATTRACTION,
                     vec_scale(place, -24 / pow(vec_length(place), 3)), 6);
    }
}

static void test_both_sides_of_a_stack_and_a_change(void)
{
    g_autoptr(CaromSim) sim = start("<world gravity-y='-10' restitution='0' wall-restitution='0'/>"
                                    "<box x='0' y='0.5' width='1' height='1' mass='2'/>"
                                    "<box x='0' y='1.5' width='1' height='1' mass='1'/>"
                                    "<polyline points='-3,0 3,0'/>");
    for (int gravity = 10; gravity <= 20; gravity += 10) {
        Diagram lower = read_diagram(sim, 1), upper = read_diagram(sim, 2);
        g_assert_cmpuint(lower.count, ==, 3);
        assert_force(&lower, CAROM_FORCE_NORMAL, vec(0, 2 * gravity), 2 * gravity);
        assert_force(&upper, CAROM_FORCE_NORMAL, vec(0, gravity), 2 * gravity);
        play_until(sim, gravity);
        CaromChange change = change_gravity(carom_sim_get_scene(sim), -20);
        carom_sim_apply(sim, &change, 1);
    }
}

static void test_motors(void)
{
    g_autoptr(CaromSim) lift =
        start("<world gravity-y='-10'/><circle id='car' x='0' y='0' r='0.2' mass='2'/>"
              "<slider a='car' axis='0.5235987755982988' motor-speed='1' motor-force='50'/>");
    Diagram diagram = check_sum(lift, 1, 20);
    assert_force(&diagram, CAROM_FORCE_MOTOR, vec(10 * cos(SLOPE), 10 * sin(SLOPE)), 20);

    g_autoptr(CaromSim) arm =
        start("<world gravity-y='-10'/><circle id='arm' x='1' y='0' r='0.2' mass='2'/>"
              "<hinge a='arm' x='0' y='0' motor-torque='50'/>");
    diagram = check_sum(arm, 1, 20);
    g_assert_cmpint(diagram.forces[2].kind, ==, CAROM_FORCE_MOTOR);
    g_assert_cmpfloat_with_epsilon(diagram.forces[2].torque, 20, 20 * TOLERANCE);
}

static void test_table_and_hand(void)
{
    g_autoptr(CaromSim) table =
        start("<world table-friction='0.1'/><circle x='0' y='0' vx='3' r='0.2' mass='2'/>");
    Diagram diagram = check_sum(table, 1, 2);
    assert_force(&diagram, CAROM_FORCE_TABLE, vec(-0.2 * G, 0), 2);

    g_autoptr(CaromSim) held =
        start("<world gravity-y='-10'/><circle x='0' y='0' r='0.2' mass='2'/>");
    carom_sim_apply(held, &(CaromChange){CAROM_CHANGE_GRAB, 1, .target = {0, 1}}, 1);
    diagram = check_sum(held, 2, 20);
    assert_force(&diagram, CAROM_FORCE_HAND, vec(0, 20), 20);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/free-body/block-at-rest", test_block_at_rest);
    g_test_add_func("/free-body/block-sliding", test_block_sliding);
    g_test_add_func("/free-body/disc-rolling", test_disc_rolling);
    g_test_add_func("/free-body/pendulum", test_pendulum);
    g_test_add_func("/free-body/spring-with-drag", test_spring_with_drag);
    g_test_add_func("/free-body/orbit", test_orbit);
    g_test_add_func("/free-body/stack-and-change", test_both_sides_of_a_stack_and_a_change);
    g_test_add_func("/free-body/motors", test_motors);
    g_test_add_func("/free-body/table-and-hand", test_table_and_hand);
    return g_test_run();
}
