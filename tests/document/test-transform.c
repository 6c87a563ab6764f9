/* Moving, turning, scaling and flipping drafts. */
#include "document/transform.h"
#include "scenes.h"

enum { BALL, CRATE, WALL };

static CaromBatch *make_batch(void)
{
    CaromScene *scene = parse_scene("<circle x='0.1' y='0.7' r='0.5' vx='3' spin='2'/>"
                                    "<box x='4' y='0' width='2' height='1'/>"
                                    "<polyline points='0,0 1,2'/>");
    CaromBatch *batch = carom_batch_new();
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        carom_batch_add(batch, carom_scene_get_objects(scene)[i]);
    carom_scene_unref(scene);
    return batch;
}

static const CaromObject *apply(CaromBatch *batch, CaromTransform transform)
{
    for (size_t i = 0; i < carom_batch_get_count(batch); i++)
        carom_batch_transform(batch, i, &transform);
    return carom_batch_get_drafts(batch);
}

static void test_quarter_turn_is_exact(void)
{
    g_autoptr(CaromBatch) batch = make_batch();
    const CaromObject *turned = apply(batch, carom_transform_rotate(vec(0, 0), CAROM_PI / 2));
    g_assert_true(vec_equal(turned[BALL].motion.position, vec(-0.7, 0.1)));
    g_assert_true(vec_equal(turned[BALL].motion.velocity, vec(0, 3)));
    g_assert_true(vec_equal(vec(turned[CRATE].width, turned[CRATE].height), vec(1, 2)));
    g_assert_true(vec_equal(turned[WALL].points[1], vec(-2, 1)));
}

static void test_box_stays_upright(void)
{
    g_autoptr(CaromBatch) batch = make_batch();
    const CaromObject *turned = apply(batch, carom_transform_rotate(vec(0, 0), CAROM_PI / 6));
    assert_near(turned[CRATE].motion.position.y, 2);
    g_assert_cmpfloat(turned[CRATE].width, ==, 2);
    g_assert_cmpfloat(turned[CRATE].motion.angle, ==, 0);
}

static void test_flip_mirrors_motion(void)
{
    g_autoptr(CaromBatch) batch = make_batch();
    const CaromObject *ball = apply(batch, carom_transform_scale(vec(1, 1000), vec(-1, 1)));
    assert_near(ball->motion.position.x, 1.9);
    g_assert_cmpfloat(ball->motion.position.y, ==, 0.7);
    g_assert_cmpfloat(ball->motion.velocity.x, ==, -3);
    g_assert_false(signbit(ball->motion.velocity.y));
    g_assert_cmpfloat(ball->motion.spin, ==, -2);
    g_assert_cmpfloat(ball->radius, ==, 0.5);
}

static void test_stretch_starts_from_the_originals(void)
{
    g_autoptr(CaromBatch) batch = make_batch();
    apply(batch, carom_transform_move(vec(7, 7)));
    const CaromObject *scaled = apply(batch, carom_transform_scale(vec(0, 0), vec(3, 2)));
    g_assert_cmpfloat(scaled[BALL].radius, ==, 1);
    g_assert_cmpfloat(scaled[BALL].motion.velocity.x, ==, 3);
    g_assert_true(vec_equal(vec(scaled[CRATE].width, scaled[CRATE].height), vec(6, 2)));
    g_assert_true(vec_equal(scaled[WALL].points[1], vec(3, 4)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/transform/quarter-turn-is-exact", test_quarter_turn_is_exact);
    g_test_add_func("/transform/box-stays-upright", test_box_stays_upright);
    g_test_add_func("/transform/flip-mirrors-motion", test_flip_mirrors_motion);
    g_test_add_func("/transform/stretch", test_stretch_starts_from_the_originals);
    return g_test_run();
}
