/* The fast path for chains of hinges, against the rigid solver. */
#include "failing-alloc.h"
#include "fixture.h"
#include "state/world.h"

#define PITCH 0.3

enum { LINKS = 12, MAX_BARS = 20 };

typedef struct {
    const char *name;
    bool pinned[2]; /* At the first and the last link. */
    bool swapped;   /* Every second hinge has its bodies the other way round. */
    double drag;
} Variant;

typedef struct {
    CaromWorld *world;
    CaromId links[LINKS], hinges[LINKS + 1];
} Chain;

static const Variant variants[] = {
    {"hanging", {true, false}, false, 0}, {"by-its-last-link", {false, true}, true, 0},
    {"bridge", {true, true}, true, 0},    {"thrown", {false, false}, false, 0},
    {"in-air", {true, false}, false, 2},
};

/* The hinges lie on a sagging curve. */
static CaromVec hinge_place(double x, int index)
{
    return vec(x + index * PITCH, 0.02 * index * (index - LINKS));
}

static CaromId add_hinge(CaromWorld *world, CaromId a, CaromId b, CaromVec place)
{
    CaromJointDef def = carom_joint_def_default(CAROM_HINGE);
    CaromId id;
    def.a = a;
    def.b = b;
    def.anchor_a = place;
    assert_ok(carom_world_add_joint(world, &def, &id));
    return id;
}

/* Each link starts upwards `flick` faster than the last. */
static Chain add_chain(CaromWorld *world, const Variant *variant, double x, double flick)
{
    Chain chain = {.world = world};
    for (int i = 0; i < LINKS; i++) {
        CaromVec middle = vec_scale(vec_add(hinge_place(x, i), hinge_place(x, i + 1)), 0.5);
        CaromObjectDef def =
            i % 3 ? rotating_box(middle.x, middle.y, 0.2, 0.1) : circle(middle.x, middle.y, 0.08);
        def.mass = 1 + i % 4;
        chain.links[i] = add(chain.world, moving(def, 0, flick * i));
    }
    for (int i = 1; i < LINKS; i++) {
        int swap = variant->swapped && i % 2;
        chain.hinges[i] = add_hinge(chain.world, chain.links[i - swap], chain.links[i - !swap],
                                    hinge_place(x, i));
    }
    if (variant->pinned[0])
        chain.hinges[0] = add_hinge(chain.world, chain.links[0], (CaromId){0}, hinge_place(x, 0));
    if (variant->pinned[1])
        chain.hinges[LINKS] =
            add_hinge(chain.world, chain.links[LINKS - 1], (CaromId){0}, hinge_place(x, LINKS));
    return chain;
}

static Chain chain_of(const Variant *variant, bool fast)
{
    CaromSettings settings = falling(0.5, 0.3);
    settings.air_drag = variant->drag;
    CaromWorld *world = world_of(settings);
    world->fast_paths.chain_solver = fast;
    return add_chain(world, variant, 0, 0.1);
}

static CaromVec force_of(const Chain *chain, int hinge)
{
    const CaromWorld *world = chain->world;
    return world->joints.at[world->slots.at[chain->hinges[hinge].slot].index].force;
}

/* Runs both until `time`, compares them and frees them. */
static void assert_agree(Chain fast, Chain plain, double time, double tolerance)
{
    advance(fast.world, time);
    advance(plain.world, time);
    double distance = 0, speed = 0, force = 0, greatest = 1;
    for (int i = 0; i < LINKS; i++) {
        CaromMotion a = motion_of(fast.world, fast.links[i]),
                    b = motion_of(plain.world, plain.links[i]);
        distance = MAX(distance, vec_distance(a.position, b.position));
        speed = MAX(speed, vec_distance(a.velocity, b.velocity));
        if (!fast.hinges[i].slot)
            continue;
        force = MAX(force, vec_distance(force_of(&fast, i), force_of(&plain, i)));
        greatest = MAX(greatest, vec_length(force_of(&plain, i)));
    }
    g_test_message("off by %.2g m, %.2g m/s and %.2g of the force", distance, speed,
                   force / greatest);
    g_assert_cmpfloat(distance, <, tolerance);
    g_assert_cmpfloat(speed, <, 100 * tolerance);
    g_assert_cmpfloat(force / greatest, <, 0.05);
    /* Otherwise the fast path was never taken. */
    g_assert_cmpuint(carom_world_hash(fast.world), !=, carom_world_hash(plain.world));
    carom_world_free(fast.world);
    carom_world_free(plain.world);
}

static void test_swing(gconstpointer variant)
{
    assert_agree(chain_of(variant, true), chain_of(variant, false), 0.6, 1e-4);
}

/* Only the first link's tick is in the queue. */
static void test_cut(void)
{
    Chain both[] = {chain_of(variants, true), chain_of(variants, false)};
    for (Chain *chain = both; chain < both + 2; chain++) {
        advance(chain->world, 0.2);
        assert_ok(carom_world_remove(chain->world, chain->hinges[LINKS / 2]));
        chain->hinges[LINKS / 2] = (CaromId){0};
    }
    assert_agree(both[0], both[1], 0.6, 1e-4);
}

static void test_rope_added_later(void)
{
    Chain both[] = {chain_of(variants, true), chain_of(variants, false)};
    for (Chain *chain = both; chain < both + 2; chain++) {
        advance(chain->world, 0.2);
        CaromJointDef def = carom_joint_def_default(CAROM_ROPE);
        def.a = chain->links[LINKS - 1];
        def.anchor_a = motion_of(chain->world, def.a).position;
        def.anchor_b = vec(4, 1);
        assert_ok(carom_world_add_joint(chain->world, &def, NULL));
    }
    assert_agree(both[0], both[1], 0.4, 1e-3);
}

/* It must meet a wall, a body at rest or one in flight, and a sensor, at the same moments. */
static void test_first_events(void)
{
    enum { WALL, SLEEPER, BULLET, OBSTACLES };
    for (int obstacle = 0; obstacle < OBSTACLES; obstacle++) {
        double times[2][2] = {{0, 0}, {0, 0}};
        for (int fast = 0; fast < 2; fast++) {
            Chain chain = chain_of(variants, fast);
            g_autoptr(CaromWorld) world = chain.world;
            add(world, round_sensor(2.2, -1.2, 0.1, CAROM_SENSOR_COUNT));
            if (obstacle == BULLET)
                add(world, moving(circle(2, -31, 0.3), 0, 60));
            else
                add_segment(world, -5, -2.4, 5, -2.4);
            if (obstacle == SLEEPER)
                add(world, circle(2, -2.1, 0.3));
            assert_ok(carom_world_record_events(world, true));
            advance(world, 0.8);
            size_t count;
            const CaromEvent *events = carom_world_get_events(world, &count);
            while (count-- > 0)
                if (events[count].time > 0.1)
                    times[fast][events[count].kind == CAROM_EVENT_IMPACT] = events[count].time;
        }
        g_test_message("sensed at %g and struck at %g", times[0][0], times[0][1]);
        for (int kind = 0; kind < 2; kind++) {
            g_assert_cmpfloat(times[0][kind], >, 0);
            assert_near(times[1][kind], times[0][kind], 1e-5);
        }
    }
}

/* They differ, so their ticks and iterations do. Each must move as it does alone, to the bit. */
static void test_side_by_side(void)
{
    enum { CHAINS = 7 };
    g_autoptr(CaromWorld) world = world_of(falling(0.5, 0.3));
    Chain chains[CHAINS];
    for (int i = 0; i < CHAINS; i++)
        chains[i] = add_chain(world, &variants[i % 3 == 2 ? 3 : i % 3], 10 * i, 0.05 * i);
    advance(world, 0.7);
    for (int i = 0; i < CHAINS; i++) {
        g_autoptr(CaromWorld) own = world_of(falling(0.5, 0.3));
        Chain alone = add_chain(own, &variants[i % 3 == 2 ? 3 : i % 3], 10 * i, 0.05 * i);
        advance(own, 0.7);
        for (int link = 0; link < LINKS; link++) {
            CaromMotion a = motion_of(world, chains[i].links[link]),
                        b = motion_of(own, alone.links[link]);
            g_assert_true(vec_equal(a.position, b.position) && vec_equal(a.velocity, b.velocity) &&
                          a.angle == b.angle && a.spin == b.spin);
        }
    }
}

static double first_impact_time(CaromWorld *world, double until)
{
    assert_ok(carom_world_record_events(world, true));
    advance(world, until);
    size_t count;
    const CaromEvent *events = carom_world_get_events(world, &count);
    return count ? events->time : 0;
}

/* A chain of so many beads that is bent into a U, whose arms close without gravity. */
static CaromWorld *closing_arms(int beads, bool fast)
{
    g_autofree CaromId *ids = g_new(CaromId, beads);
    CaromSettings settings = falling(0.5, 0);
    settings.gravity = vec(0, 0);
    CaromWorld *world = world_of(settings);
    world->fast_paths.chain_solver = fast;
    CaromVec last = {0, 0};
    for (int i = 0; i < beads; i++) {
        double along = i - (beads - 1) / 2.0, height = PITCH * (fabs(along) - 0.5);
        CaromVec place = {copysign(PITCH / 2 + 0.05 * height, along), height};
        ids[i] = add(world, moving(circle(place.x, place.y, 0.1),
                                   -copysign(0.01 * height * height, along), 0));
        if (i > 0)
            add_hinge(world, ids[i], ids[i - 1], vec_scale(vec_add(place, last), 0.5));
        last = place;
    }
    return world;
}

/* Within one stretch of links, across two, and with another chain in the next lane. */
static void test_links_meet(void)
{
    for (int variant = 0; variant < 3; variant++) {
        double times[2];
        for (int fast = 0; fast < 2; fast++) {
            g_autoptr(CaromWorld) world = variant < 2 ? closing_arms(variant ? 80 : 20, fast)
                                                      : chain_of(variants, fast).world;
            if (variant == 2)
                add_chain(world, &variants[1], -LINKS * PITCH - 0.5, 0);
            times[fast] = first_impact_time(world, variant == 2 ? 1 : 6);
        }
        g_test_message("struck at %g", times[0]);
        g_assert_cmpfloat(times[0], >, 0.1);
        assert_near(times[1], times[0], 1e-3 * times[0]);
    }
}

/* Bars of 1 kg that go down from the origin at `slope`. Half of a bridge goes up again. */
typedef struct {
    const char *name;
    int bars;
    double slope, last_mass;
    bool pinned_twice;
    int seconds;
    double most_lost; /* As a share of its greatest kinetic energy. */
} Release;

static const Release releases[] = {
    {"whip", 20, 0, 1, false, 10, 0.3},
    {"rattling-never-gains", 20, 0, 1, false, 60, 1},
    {"heavy-end", 20, 0.5, 100, false, 10, 1e-4},
    {"slack-bridge", 12, 0.7, 1, true, 30, 0.05},
};

static CaromWorld *released(const Release *release, CaromId *bars)
{
    CaromWorld *world = world_of(falling(1, 0));
    CaromVec from = {0, 0};
    for (int i = 0; i < release->bars; i++) {
        double angle =
            release->pinned_twice && 2 * i >= release->bars ? release->slope : -release->slope;
        CaromVec half = vec_scale(vec(cos(angle), sin(angle)), PITCH / 2),
                 middle = vec_add(from, half);
        CaromObjectDef def = rotating_box(middle.x, middle.y, 0.26, 0.1);
        def.motion.angle = angle;
        def.mass = i + 1 < release->bars ? 1 : release->last_mass;
        bars[i] = add(world, def);
        add_hinge(world, bars[i], i ? bars[i - 1] : (CaromId){0}, from);
        from = vec_add(middle, half);
    }
    if (release->pinned_twice)
        add_hinge(world, bars[release->bars - 1], (CaromId){0}, from);
    return world;
}

static void test_keeps_its_energy(gconstpointer data)
{
    const Release *release = data;
    for (int fast = 0; fast < 2; fast++) {
        CaromId bars[MAX_BARS] = {0};
        g_autoptr(CaromWorld) world = released(release, bars);
        world->fast_paths.chain_solver = fast;
        double first = 0, greatest = 0, late = 0;
        for (int step = 0, steps = 100 * release->seconds; step < steps; step++) {
            advance(world, step * 0.01);
            double kinetic = 0, potential = 0;
            for (int i = 0; i < release->bars; i++) {
                CaromBodyState state = state_of(world, bars[i]);
                kinetic += energy_of(world, bars[i]);
                potential += state.mass * GRAVITY * state.motion.position.y;
            }
            first = step ? first : kinetic + potential;
            greatest = MAX(greatest, kinetic);
            late += step < steps - 50 ? 0 : (kinetic + potential) / 50;
        }
        g_test_message("lost %.3g", (first - late) / greatest);
        g_assert_cmpfloat((first - late) / greatest, <, release->most_lost);
        g_assert_cmpfloat((late - first) / greatest, <, 0.02);
    }
}

static void test_only_a_loose_end_doubles_the_tick(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(variants); i++) {
        g_autoptr(CaromWorld) world = chain_of(&variants[i], true).world;
        advance(world, 0.05);
        double multiple = variants[i].pinned[0] && variants[i].pinned[1] ? 1 : 2;
        assert_near(world->rigid_states.at[1].tick_length, multiple * world->scales.tick, 1e-12);
    }
}

static void test_copies_and_failed_allocations(void)
{
    g_autoptr(CaromWorld) world = chain_of(variants, true).world;
    advance(world, 0.1);
    g_autoptr(CaromWorld) start = copy_of(world);
    advance(world, 0.2);
    for (unsigned allocation = 1, unused = 0; !unused; allocation++) {
        g_autoptr(CaromWorld) copy = copy_of(start);
        allocations_until_failure = allocation;
        assert_ok(retried(carom_world_advance(copy, 0.2, UINT64_MAX)));
        unused = allocations_until_failure;
        allocations_until_failure = 0;
        g_assert_cmpuint(carom_world_hash(copy), ==, carom_world_hash(world));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    for (size_t i = 0; i < G_N_ELEMENTS(variants); i++) {
        g_autofree char *path = g_strconcat("/chains/swing/", variants[i].name, NULL);
        g_test_add_data_func(path, &variants[i], test_swing);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(releases); i++) {
        g_autofree char *path = g_strconcat("/chains/energy/", releases[i].name, NULL);
        g_test_add_data_func(path, &releases[i], test_keeps_its_energy);
    }
    g_test_add_func("/chains/loose-end-doubles-the-tick", test_only_a_loose_end_doubles_the_tick);
    g_test_add_func("/chains/cut", test_cut);
    g_test_add_func("/chains/rope-added-later", test_rope_added_later);
    g_test_add_func("/chains/first-events", test_first_events);
    g_test_add_func("/chains/side-by-side", test_side_by_side);
    g_test_add_func("/chains/links-meet", test_links_meet);
    g_test_add_func("/chains/copies-and-failed-allocations", test_copies_and_failed_allocations);
    return g_test_run();
}
