/* The broad phase misses no pair in crowds of mixed sizes, on any kind of path. */
#include "fixture.h"
#include "measure.h"
#include "state/world.h"

#define SMALLEST 0.1
#define GIANT 4.0
#define PACKING 0.3
#define END 1.0
/* As a share of the smaller radius: rounding, and no more. */
#define DEEPEST 1e-9

enum { SAMPLES = 4, CLOSE_SAMPLES = 400, COLUMNS = 20, GRAINS = COLUMNS * COLUMNS };

/* Radii are multiples of SMALLEST, largest first. */
typedef struct {
    const char *name;
    struct {
        double radius;
        int count;
    } sizes[4];
    double gravity, table_friction;
} Mixture;

static const Mixture mixtures[] = {
    {"two-to-one", {{2, 300}, {1, 300}}, 0, 0},
    {"six-to-one", {{6, 60}, {1, 900}}, 0, 0},
    {"few-giants", {{40, 3}, {1, 1500}}, 0, 0},
    {"four-sizes", {{60, 1}, {15, 12}, {4, 150}, {1, 1200}}, 0, 0},
    {"crowded-cells", {{8, 300}, {1, 30}}, 0, 0},
    {"falling", {{15, 4}, {4, 80}, {1, 900}}, 1, 0},
    {"with-table-friction", {{15, 4}, {4, 80}, {1, 900}}, 0, 0.1},
    {"large", {{1, 4200}}, 0, 0},
};

static double deepest_overlap(const CaromObjectDef *disc, const GArray *discs, guint count)
{
    double deepest = -1;
    for (guint i = 0; i < count; i++) {
        const CaromObjectDef *other = &g_array_index(discs, CaromObjectDef, i);
        if (fabs(other->motion.position.x - disc->motion.position.x) < other->radius + disc->radius)
            deepest = fmax(deepest, depth_between(disc, other));
    }
    return deepest;
}

static double room_side(const Mixture *mixture)
{
    double area = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(mixture->sizes); i++)
        area += mixture->sizes[i].count * CAROM_PI * pow(SMALLEST * mixture->sizes[i].radius, 2);
    return sqrt(area / PACKING);
}

static GArray *scatter(const Mixture *mixture, double side)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    GArray *discs = g_array_new(false, false, sizeof(CaromObjectDef));
    for (size_t i = 0; i < G_N_ELEMENTS(mixture->sizes); i++) {
        double radius = SMALLEST * mixture->sizes[i].radius;
        for (int left = mixture->sizes[i].count; left > 0;) {
            double x = g_rand_double_range(random, radius, side - radius);
            double y = g_rand_double_range(random, radius, side - radius);
            double heading = g_rand_double_range(random, 0, 2 * CAROM_PI);
            CaromObjectDef disc = moving(circle(x, y, radius), 2 * cos(heading), 2 * sin(heading));
            disc.mass = 1; /* So that none is crushed against a wall. */
            if (deepest_overlap(&disc, discs, discs->len) < 0) {
                g_array_append_val(discs, disc);
                left--;
            }
        }
    }
    return discs;
}

static void test_nothing_overlaps(gconstpointer data)
{
    const Mixture *mixture = data;
    double side = room_side(mixture);
    g_autoptr(GArray) discs = scatter(mixture, side);
    CaromSettings settings = carom_settings_default();
    settings.gravity.y = -mixture->gravity;
    settings.table_friction = mixture->table_friction;
    g_autoptr(CaromWorld) world = world_of(settings);
    g_autofree CaromId *ids = g_new(CaromId, discs->len);
    for (guint i = 0; i < discs->len; i++)
        ids[i] = add(world, g_array_index(discs, CaromObjectDef, i));
    add_room(world, side, side);
    g_autoptr(CaromWorld) portable = copy_of(world);
    portable->fast_paths.widest_simd = false;
    for (int sample = 1; sample <= SAMPLES; sample++) {
        advance(world, END * sample / SAMPLES);
        for (guint i = 0; i < discs->len; i++) {
            CaromObjectDef *disc = &g_array_index(discs, CaromObjectDef, i);
            disc->motion = motion_of(world, ids[i]);
            g_assert_cmpfloat(deepest_overlap(disc, discs, i), <, DEEPEST);
        }
    }
    /* A pair that was found only once it overlapped would have needed the solver. */
    g_assert_cmpuint(world->contacts.count, ==, 1);
    g_assert_cmpuint(carom_world_get_stats(world).impacts, >, discs->len / 2);
    advance(portable, END);
    g_assert_cmphex(carom_world_hash(portable), ==, carom_world_hash(world));
}

/* In a square round the origin, half a diameter apart. */
static void add_grains(CaromWorld *world, double radius, CaromVec velocity, CaromId *grains)
{
    for (int i = 0; i < GRAINS; i++) {
        int column = i % COLUMNS - COLUMNS / 2, row = i / COLUMNS - COLUMNS / 2;
        grains[i] = add(world, moving(circle(3 * radius * column, 3 * radius * row, radius),
                                      velocity.x, velocity.y));
    }
}

/* Until `end`, no grain is in the giant, and none has needed a contact to be pushed out. */
static void assert_grains_keep_out(CaromWorld *world, const CaromId *grains, double radius,
                                   CaromId id, double end)
{
    CaromObjectDef giant = circle(0, 0, GIANT), grain = circle(0, 0, radius);
    double start = world->time;
    for (int sample = 1; sample <= CLOSE_SAMPLES; sample++) {
        advance(world, start + (end - start) * sample / CLOSE_SAMPLES);
        giant.motion = motion_of(world, id);
        for (int i = 0; i < GRAINS; i++) {
            grain.motion = motion_of(world, grains[i]);
            g_assert_cmpfloat(depth_between(&giant, &grain), <, DEEPEST);
        }
    }
    g_assert_cmpuint(world->grid.level_count, ==, 2);
    g_assert_cmpuint(world->contacts.count, ==, 1);
    g_assert_cmpuint(carom_world_get_stats(world).impacts, >, GRAINS);
}

/* A search skips the cells that no body of a size has been in, so those must follow the bodies. */
static void test_sizes_that_start_apart(gconstpointer data)
{
    CaromVec way = *(const CaromVec *)data;
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromId grains[GRAINS];
    add_grains(world, SMALLEST, vec_scale(way, 10), grains);
    CaromObjectDef giant = circle(30 * way.x, 30 * way.y, GIANT);
    giant.mass = 10;
    assert_grains_keep_out(world, grains, SMALLEST, add(world, giant), 4);
}

/* The giant would otherwise look again for each of the dust's cells that it passes. */
static void test_fine_dust_does_not_slow_a_giant(void)
{
    const double radius = 1e-4;
    g_autoptr(CaromWorld) world = world_of(carom_settings_default());
    CaromId grains[GRAINS];
    add_grains(world, radius, vec(0, 0), grains);
    CaromId giant = add(world, moving(circle(-GIANT - 100, 0, GIANT), 1, 0));
    advance(world, 99.99);
    g_assert_cmpuint(world->work, <, 25 * GRAINS);
    assert_grains_keep_out(world, grains, radius, giant, 100.01);
}

/* In the second minute it falls three times as far as in the first. It still meets a giant that
 * has been catching up with it. */
static void test_crowd_that_falls_for_ever_costs_ever_less(void)
{
    g_autoptr(CaromWorld) world = world_of(falling(1, 0));
    CaromId grains[GRAINS];
    add_grains(world, SMALLEST, vec(0, 0), grains);
    CaromId giant = add(world, moving(circle(0, 130, GIANT), 0, -1));
    advance(world, 60);
    uint64_t first_minute = world->work;
    advance(world, 120);
    g_assert_cmpuint(world->work - first_minute, <, first_minute / 2);
    assert_grains_keep_out(world, grains, SMALLEST, giant, 126);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(mixtures); i++) {
        g_autofree char *path = g_strconcat("/mixtures/", mixtures[i].name, NULL);
        g_test_add_data_func(path, &mixtures[i], test_nothing_overlaps);
    }
    static const CaromVec ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autofree char *path = g_strdup_printf("/mixtures/sizes-that-start-apart/%zu", i);
        g_test_add_data_func(path, &ways[i], test_sizes_that_start_apart);
    }
    g_test_add_func("/mixtures/fine-dust-does-not-slow-a-giant",
                    test_fine_dust_does_not_slow_a_giant);
    g_test_add_func("/mixtures/crowd-that-falls-for-ever-costs-ever-less",
                    test_crowd_that_falls_for_ever_costs_ever_less);
    return g_test_run();
}
