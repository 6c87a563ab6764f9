/* Plays the games with seeded, careless players, and checks that no ball sticks or escapes. */
#include "example.h"

#include "run/aim.h"

#define NUDGE 1e-4
#define STEP 0.02
/* In seconds. The player stops flipping, so that only a trap can keep a ball in play. */
#define LONGEST_RALLY 20
#define LONGEST_BALL 90
#define LONGEST_SHOT 60

static void wait_for(Example *example, double seconds)
{
    play_until(example, get_stats(example).time + seconds);
}

/* Another player for each nudged start. */
static GRand *player_new(Example *example, const char *id)
{
    return g_rand_new_with_seed((guint32)fabs(1e9 * get_motion(example, id).velocity.x));
}

static void plunge(Example *example, double seconds)
{
    set_key(example, CAROM_KEY_DOWN, true);
    wait_for(example, seconds);
    set_key(example, CAROM_KEY_DOWN, false);
}

/* Until the ball drains. Returns how often a flipper sent it above the slings. */
static int play_ball(Example *example, GRand *random, double skill)
{
    uint64_t drained = read_sensor(example, "drain");
    double start = get_stats(example).time;
    int saves = 0, held = 0;
    bool was_low = false;
    while (read_sensor(example, "drain") == drained) {
        CaromMotion ball = get_motion(example, "ball");
        if (get_stats(example).time - start > LONGEST_BALL)
            g_error("the ball stays in play for ever, now at %g, %g with a speed of %g",
                    ball.position.x, ball.position.y, vec_length(ball.velocity));
        g_assert_cmpuint(count_within(example, "ball", get_bounds(example, "table")), ==, 1);
        bool in_lane = ball.position.x > 2.4, low = !in_lane && ball.position.y < 1.4;
        if (in_lane && vec_length(ball.velocity) < 0.01 && ball.position.y < 1.4)
            plunge(example, g_rand_double_range(random, 0.1, 0.8));
        bool tired = get_stats(example).time - start > LONGEST_RALLY;
        if (--held < -5 && low && !tired && g_rand_double(random) < skill)
            held = g_rand_int_range(random, 5, 30);
        set_key(example, CAROM_KEY_LEFT, held > 0);
        set_key(example, CAROM_KEY_RIGHT, held > 0);
        saves += was_low && ball.position.y > 3;
        was_low = low || (was_low && ball.position.y <= 3);
        wait_for(example, STEP);
    }
    return saves;
}

static void check_pinball(Example *example)
{
    g_autoptr(GRand) random = player_new(example, "ball");
    CaromVec start = get_motion(example, "ball").position;
    plunge(example, 0.6);
    wait_for(example, 4);
    g_assert_cmpfloat(get_stats(example).score, >=, 100);

    int saves = 0;
    for (int ball = 0; ball < 6; ball++) {
        saves += play_ball(example, random, ball % 3 * 0.15);
        wait_for(example, 0.5);
        g_assert_cmpfloat(vec_distance(get_motion(example, "ball").position, start), <, 0.05);
    }
    g_test_message("%d saves and %g points in %g s", saves, get_stats(example).score,
                   get_stats(example).time);
    g_assert_cmpint(saves, >, 0);
    g_assert_cmpfloat(get_stats(example).score, >=, 1000);
}

static void fire(Example *example, double angle)
{
    const CaromObject *launcher = carom_scene_find_id(example->scene, "launcher");
    CaromChange down = {CAROM_CHANGE_AIM, launcher->key, .aim = launcher->motion.velocity};
    CaromChange shot = carom_aim_turn(&down, angle);
    shot.fires = true;
    g_assert_cmpint(carom_sim_apply(example->sim, &shot, 1), ==, CAROM_OK);
}

/* What the pegs and bricks that have gone were worth. */
static double sum_cleared(Example *example)
{
    const CaromFrame *frame = carom_sim_make_frame(example->sim, false);
    double sum = 0;
    for (size_t i = 0; i < carom_scene_get_count(example->scene); i++) {
        const CaromObject *object = carom_scene_get_objects(example->scene)[i];
        if (carom_object_is_wall(object) && carom_frame_lost_wall(frame, object))
            sum += object->score;
    }
    carom_frame_unref(frame);
    return sum;
}

static void check_peg_game(Example *example)
{
    g_autoptr(GRand) random = player_new(example, "pail");
    size_t bucket = get_stats(example).bodies;
    double least = 0, most = 0;
    for (int shot = 0; shot < 10; shot++) {
        fire(example, g_rand_double_range(random, -1.4, 1.4));
        wait_for(example, 0.1);
        g_assert_cmpuint(get_stats(example).bodies, ==, bucket + 1);
        for (double start = get_stats(example).time; get_stats(example).bodies > bucket;) {
            g_assert_cmpfloat(get_stats(example).time - start, <, LONGEST_SHOT);
            g_assert_cmpuint(count_within(example, "", get_bounds(example, "board")), ==,
                             bucket + 1);
            wait_for(example, 0.1);
            least = MIN(least, get_motion(example, "pail").position.x);
            most = MAX(most, get_motion(example, "pail").position.x);
        }
    }
    fire(example, 0);
    wait_for(example, 1);
    g_assert_cmpuint(get_stats(example).bodies, ==, bucket);
    g_assert_true(least < -1.8 && most > 1.8);

    /* The rest of the score is the bumpers'. */
    double caught = 10 - (double)read_sensor(example, "drain"), cleared = sum_cleared(example);
    double rest = get_stats(example).score - cleared - 500 * caught;
    g_test_message("%g caught, %g cleared and %g more in %g s", caught, cleared, rest,
                   get_stats(example).time);
    g_assert_cmpfloat(cleared, >=, 800);
    g_assert_true(rest >= 0 && fmod(rest, 50) == 0);
}

const Check game_checks[] = {
    {"peg-game", check_peg_game, NUDGE, 1},
    {"pinball", check_pinball, NUDGE, 0},
    {0},
};
