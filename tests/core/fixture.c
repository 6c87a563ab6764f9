/* Builds the worlds and sample scenes that the core's tests share. */
#include "fixture.h"

#include "geometry/advancement.h"
#include "state/shape-pair.h"

CaromSettings falling(double restitution, double friction)
{
    CaromSettings settings = carom_settings_default();
    settings.gravity.y = -GRAVITY;
    settings.restitution = settings.wall_restitution = restitution;
    settings.friction = friction;
    return settings;
}

CaromWorld *world_of(CaromSettings settings)
{
    CaromWorld *world;
    assert_ok(carom_world_new(&settings, &world));
    return world;
}

CaromWorld *copy_of(const CaromWorld *world)
{
    CaromWorld *copy;
    assert_ok(carom_world_copy(world, &copy));
    return copy;
}

static CaromObjectDef shape(CaromKind kind, CaromVec position, double radius, CaromVec size)
{
    CaromObjectDef def = carom_object_def_default(kind);
    def.motion.position = position;
    def.radius = radius;
    def.width = size.x;
    def.height = size.y;
    return def;
}

CaromObjectDef circle(double x, double y, double radius)
{
    return shape(CAROM_CIRCLE, vec(x, y), radius, vec(0, 0));
}

CaromObjectDef box(double x, double y, double width, double height)
{
    return shape(CAROM_BOX, vec(x, y), 0, vec(width, height));
}

CaromObjectDef rotating_box(double x, double y, double width, double height)
{
    CaromObjectDef def = box(x, y, width, height);
    def.rotates = true;
    return def;
}

CaromObjectDef ring(double x, double y, double radius)
{
    return shape(CAROM_FIXED_CIRCLE, vec(x, y), radius, vec(0, 0));
}

CaromObjectDef round_sensor(double x, double y, double radius, CaromSensorAction action)
{
    CaromObjectDef def = shape(CAROM_SENSOR, vec(x, y), radius, vec(0, 0));
    def.action = action;
    return def;
}

CaromObjectDef box_sensor(double x, double y, double width, double height)
{
    return shape(CAROM_SENSOR, vec(x, y), 0, vec(width, height));
}

CaromObjectDef outline(CaromKind kind, const CaromVec *points, size_t count)
{
    CaromObjectDef def = carom_object_def_default(kind);
    def.points = points;
    def.point_count = count;
    return def;
}

CaromObjectDef moving(CaromObjectDef def, double vx, double vy)
{
    def.motion.velocity = vec(vx, vy);
    return def;
}

CaromId add(CaromWorld *world, CaromObjectDef def)
{
    CaromId id;
    assert_ok(carom_world_add(world, &def, &id));
    return id;
}

CaromId add_segment(CaromWorld *world, double x0, double y0, double x1, double y1)
{
    return add(world, outline(CAROM_POLYLINE, (CaromVec[]){{x0, y0}, {x1, y1}}, 2));
}

CaromId add_floor(CaromWorld *world)
{
    return add_segment(world, -100, 0, 100, 0);
}

CaromId add_room(CaromWorld *world, double width, double height)
{
    const CaromVec corners[] = {{0, 0}, {width, 0}, {width, height}, {0, height}};
    return add(world, outline(CAROM_POLYGON, corners, G_N_ELEMENTS(corners)));
}

void advance(CaromWorld *world, double until)
{
    assert_ok(carom_world_advance(world, until, CAROM_UNLIMITED));
}

CaromBodyState state_of(const CaromWorld *world, CaromId body)
{
    CaromBodyState state;
    assert_ok(carom_world_get_body(world, body, &state));
    return state;
}

CaromMotion motion_of(const CaromWorld *world, CaromId body)
{
    return state_of(world, body).motion;
}

double energy_of(const CaromWorld *world, CaromId body)
{
    CaromBodyState state = state_of(world, body);
    return (state.mass * vec_dot(state.motion.velocity, state.motion.velocity) +
            state.inertia * state.motion.spin * state.motion.spin) /
           2;
}

CaromSensorState sensor_state_of(const CaromWorld *world, CaromId sensor)
{
    CaromSensorState state;
    assert_ok(carom_world_get_sensor(world, sensor, &state));
    return state;
}

static CaromSettings sample_settings(SampleKind kind)
{
    bool falls = kind == SAMPLE_PILE || kind == SAMPLE_TOYS;
    CaromSettings settings = falls ? falling(0.3, 0.3) : carom_settings_default();
    if (kind == SAMPLE_DRAG || kind == SAMPLE_TOYS)
        settings.air_drag = 0.6;
    if (kind == SAMPLE_TOYS)
        settings.rolling_resistance = 0.02;
    if (kind == SAMPLE_TABLE) {
        settings.restitution = 0.95;
        settings.friction = 0.05;
        settings.table_friction = 0.04;
    }
    return settings;
}

/* Exact arithmetic, so the same on every machine. */
static double scatter(int index, int salt)
{
    return (index * salt % 101) / 50.0 - 1;
}

static void add_rules(CaromWorld *world)
{
    for (int i = 0; i < 8; i++) {
        CaromObjectDef peg = ring(0.6 + 0.9 * i, 2, 0.2),
                       other = rotating_box(0.6 + 0.9 * i, 3, 0.3, 0.2);
        peg.score = other.score = i;
        peg.hits = (uint32_t)i;
        peg.kick = i % 3;
        other.layers = 1u + i % 3;
        add(world, peg);
        add(world, other);
    }
    CaromObjectDef star = circle(4, 5, 0.4);
    star.attraction = 20;
    add(world, star);
    CaromEmitterDef tap = carom_emitter_def_default();
    tap.position = vec(1, 6);
    tap.velocity = vec(3, 0);
    tap.radius = 0.1;
    tap.rate = 15;
    tap.spread = 1;
    assert_ok(carom_world_add_emitter(world, &tap, NULL));
}

CaromWorld *sample_of(SampleKind kind)
{
    CaromWorld *world = world_of(sample_settings(kind));
    int count = kind == SAMPLE_PILE    ? 400
                : kind == SAMPLE_TOYS  ? 60
                : kind == SAMPLE_RULES ? 25
                                       : 200;
    for (int i = 0; i < count; i++) {
        int row = i / 25;
        double x = 0.4 + 0.3 * (i % 25), y = 0.3 + 0.3 * row;
        CaromObjectDef def = kind == SAMPLE_TOYS && i % 3 == 1
                                 ? box(x, y, 0.25, 0.2)
                                 : circle(x, y, 0.12 + 0.02 * scatter(i, 7));
        add(world, moving(def, 2 * scatter(i, 37), 2 * scatter(i, 59)));
    }
    if (kind == SAMPLE_MIXTURE) {
        add(world, moving(circle(2, 5, 1.5), 0.5, -1));
        add(world, moving(box(6, 5, 2, 1.5), -0.5, -1));
    }
    if (kind == SAMPLE_RULES)
        add_rules(world);
    add_room(world, SAMPLE_ROOM, SAMPLE_ROOM);
    add(world, ring(4, 7, 0.5));
    return world;
}

const char *sample_name(SampleKind kind)
{
    static const char *const names[SAMPLE_KINDS] = {
        [SAMPLE_GAS] = "gas",     [SAMPLE_MIXTURE] = "mixture", [SAMPLE_DRAG] = "drag",
        [SAMPLE_TABLE] = "table", [SAMPLE_PILE] = "pile",       [SAMPLE_TOYS] = "toys",
        [SAMPLE_RULES] = "rules",
    };
    return names[kind];
}

double free_gap(const CaromWorld *world, uint32_t body, uint32_t other)
{
    CoreShapePair pair;
    CorePairId id = {.body = body, .partner = other};
    double least = CORE_NEVER;
    core_shape_pair_begin(world, body, other, &pair);
    do {
        core_shape_pair_select(world, id, &pair);
        if (!core_pair_contact(world, id))
            least = MIN(least, core_pair_separation(&pair) / pair.size);
    } while (core_next_parts(world, &pair, &id));
    return least;
}

CaromWorld *rubble_of(int count)
{
    enum { COLUMNS = 20 };
    static const CaromVec corners[] = {{-0.1, -0.1}, {0.1, -0.1}, {0.1, 0},
                                       {0, 0},       {0, 0.1},    {-0.1, 0.1}};
    CaromWorld *world = world_of(falling(0.2, 0.5));
    for (int i = 0; i < count; i++) {
        int row = i / COLUMNS, kind = (i + row) % 4;
        CaromVec place = vec(0.3 * (i % COLUMNS + 0.5), 0.3 * (row + 0.5)),
                 points[G_N_ELEMENTS(corners)];
        for (size_t k = 0; k < G_N_ELEMENTS(corners); k++)
            points[k] = vec_add(place, corners[k]);
        CaromObjectDef def = kind == 0 ? circle(place.x, place.y, 0.1)
                             : kind == 1
                                 ? rotating_box(place.x, place.y, 0.22, 0.16)
                                 : outline(CAROM_MOVING_POLYGON, points, G_N_ELEMENTS(corners));
        if (kind == 3) {
            points[2] = points[5];
            def.point_count = 3;
        }
        def.motion.angle = i;
        add(world, def);
    }
    add_room(world, 0.3 * COLUMNS, 0.3 * count);
    return world;
}

uint64_t sample_final_hash(SampleKind kind)
{
    g_autoptr(CaromWorld) world = sample_of(kind);
    advance(world, SAMPLE_END);
    return carom_world_hash(world);
}
