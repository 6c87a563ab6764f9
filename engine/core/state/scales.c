/* Derives the tick's length and the speed thresholds. */
#include "state/scales.h"

#include "state/attraction.h"
#include "state/contact.h"
#include "state/path.h"

/* The share of its distance from the pointer that a grabbed body makes up each second: a lag of
 * about two frames. */
#define FOLLOW_RATE 30.0
/* A grab's pull gives at least this many times gravity, or the scene's extent per second squared,
 * and could lift this many typical bodies. */
#define MIN_PULL 30.0
#define BODIES_LIFTED 400.0

/* Enough for quartiles that are right within a tenth. */
enum { SAMPLE_SIZE = 127 };

enum {
    /* One body in so many may be too small for the tick, by up to this many halvings of its size.
     * Events still bound its overlap; it only stops bouncing sooner. */
    BODIES_PER_OUTLIER = 256,
    OUTLIER_HALVINGS = 6,
    /* Up to half of all bodies may be too small for the tick by this factor. They then stop
     * bouncing at a height of a 25th of their size. */
    MINORITY_FACTOR = 8,
    /* The tick is chosen again once such bodies have been added for one in so many of all. That
     * takes a rebuild, which an emitter of small bodies would otherwise cause with each one. */
    BODIES_PER_ARRIVAL = 16,
};

static void insert_sorted(double *values, uint32_t count, double value)
{
    for (; count > 0 && values[count - 1] > value; count--)
        values[count] = values[count - 1];
    values[count] = value;
}

CoreSample core_sample_bodies(const CaromWorld *world)
{
    double xs[SAMPLE_SIZE], ys[SAMPLE_SIZE], masses[SAMPLE_SIZE];
    uint32_t count = 0;
    uint64_t seen = 0;
    for (uint32_t body = 1; body < world->paths.count && count < SAMPLE_SIZE; body++) {
        if (!(world->paths.at[body].flags & CORE_ALIVE) ||
            seen++ * SAMPLE_SIZE < (uint64_t)count * world->body_count)
            continue;
        CaromVec position = core_position(world, body);
        insert_sorted(xs, count, position.x);
        insert_sorted(ys, count, position.y);
        insert_sorted(masses, count++, world->shapes.at[body].mass);
    }
    if (count == 0)
        return (CoreSample){0};
    uint32_t low = count / 4, high = count - 1 - low;
    return (CoreSample){{{xs[low], ys[low]}, {xs[high], ys[high]}}, masses[count / 2]};
}

/* Class k has the bodies of 2^k to 2^(k+1) times the smallest size. The last also has all larger
 * ones. */
typedef struct {
    uint32_t count;
    double smallest;
} SizeClass;

/* The smallest size, once classes with no more than so many bodies in all are left out. */
static double smallest_without(const SizeClass *classes, uint32_t most)
{
    for (uint32_t left_out = classes->count; left_out <= most; left_out += classes->count)
        classes++;
    return classes->smallest;
}

static double smallest_that_counts(const CaromWorld *world)
{
    double minimum = world->scales.smallest_of_all;
    SizeClass classes[OUTLIER_HALVINGS + 1];
    for (int index = 0; index <= OUTLIER_HALVINGS; index++)
        classes[index] = (SizeClass){0, minimum * (1 << OUTLIER_HALVINGS)};
    for (uint32_t body = 1; body < world->paths.count; body++) {
        if (!(world->paths.at[body].flags & CORE_ALIVE))
            continue;
        double size = core_body_size(world, body);
        int index = 0;
        while (index < OUTLIER_HALVINGS && size >= minimum * (2 << index))
            index++;
        classes[index].count++;
        classes[index].smallest = core_min(classes[index].smallest, size);
    }
    return core_min(smallest_without(classes, world->body_count / 2),
                    MINORITY_FACTOR *
                        smallest_without(classes, world->body_count / BODIES_PER_OUTLIER));
}

CoreAabb core_walls_aabb(const CaromWorld *world)
{
    CoreAabb box = CORE_EMPTY_AABB;
    for (size_t i = 0; i < world->edges.count; i++)
        box = core_aabb_union(box, core_edge_aabb(&world->edges.at[i]));
    return box;
}

static double tick_length(const CaromWorld *world)
{
    const CoreScales *scales = &world->scales;
    double tick = CORE_MAX_TICK;
    if (scales->gravity > 0)
        tick = core_min(tick, CORE_TICK_SHARE * sqrt(scales->smallest / scales->gravity));
    if (world->settings.air_drag > 0)
        tick = core_min(tick, CORE_TICK_SHARE / world->settings.air_drag);
    return tick;
}

void core_scales_update(CaromWorld *world)
{
    CoreScales *scales = &world->scales;
    uint32_t flags = 0;
    scales->smallest = CAROM_MAX_MAGNITUDE;
    for (uint32_t body = 1; body < world->paths.count; body++) {
        if (world->paths.at[body].flags & CORE_ALIVE) {
            scales->smallest = core_min(scales->smallest, core_body_size(world, body));
            flags |= world->paths.at[body].flags;
        }
    }
    scales->smallest_of_all = scales->smallest;
    scales->smaller_arrivals = 0;
    scales->typical_mass = core_sample_bodies(world).mass;
    scales->gravity = vec_length(world->settings.gravity) +
                      core_attraction_at_surface(world, scales->smallest, scales->typical_mass);
    if (scales->gravity > 0 && world->body_count >= BODIES_PER_OUTLIER)
        scales->smallest = smallest_that_counts(world);
    scales->table_deceleration = world->settings.table_friction * CORE_TABLE_GRAVITY;
    scales->drag = world->clock.drag > 0 ? 0 : world->settings.air_drag;
    scales->approximate_paths =
        scales->drag > 0 || (scales->table_deceleration > 0 && scales->gravity > 0);
    scales->force_free = scales->gravity + scales->table_deceleration + scales->drag == 0 &&
                         !(flags & CORE_POLYGON) && !world->rules.has_layers;
    scales->extent =
        core_aabb_extent(core_aabb_union(world->placed_bounds, core_walls_aabb(world)));
    scales->has_arcs = false;
    for (size_t i = 0; i < world->edges.count; i++)
        scales->has_arcs |= world->edges.at[i].bulge != 0;

    double tick = tick_length(world);
    if (scales->tick > 0 && tick != scales->tick) {
        core_contacts_scale(world, tick / scales->tick);
        core_scale_tick_accelerations(world, 0);
    }
    scales->tick = tick;
    scales->slow_speed = core_max(CORE_SLOW_TICKS * scales->gravity * tick,
                                  CORE_SLOW_TRAVEL * scales->smallest / tick);
    scales->sleep_speed = CORE_SLEEP_SPEED * sqrt(scales->gravity * scales->smallest);
}

bool core_scales_admit(CaromWorld *world, double size)
{
    CoreScales *scales = &world->scales;
    scales->smaller_arrivals += size < scales->smallest;
    return size >= core_max(scales->smallest_of_all, scales->smallest / MINORITY_FACTOR) &&
           scales->smaller_arrivals <= world->body_count / BODIES_PER_ARRIVAL;
}

double core_speed_cap(const CaromWorld *world)
{
    /* Twice the fastest of: what the user gave, a fall through the scene, the scene in a second.
     * Never from present speeds, which the cap is there to bound. */
    const CoreScales *scales = &world->scales;
    double fall = sqrt(2 * scales->gravity * scales->extent);
    return 2 * core_max(world->fastest, core_max(fall, scales->extent));
}

double core_grab_acceleration(const CaromWorld *world)
{
    const CoreScales *scales = &world->scales;
    double lifted =
        BODIES_LIFTED * scales->typical_mass * world->bodies.at[world->grabbed].inverse_mass;
    return core_max(scales->gravity, scales->extent) * core_max(MIN_PULL, lifted);
}

CaromVec core_grab_velocity(const CaromWorld *world, CaromVec anchor)
{
    return core_limit(vec_scale(vec_sub(world->grab_target, anchor), FOLLOW_RATE),
                      core_speed_cap(world));
}
