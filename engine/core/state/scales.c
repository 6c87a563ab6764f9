#include "state/scales.h"

#include "state/contact.h"
#include "state/path.h"

/* Enough for quartiles that are right within a tenth. */
enum { SAMPLE_SIZE = 127 };

enum {
    /* One body in so many may be too small for the tick, by up to this many halvings of its size.
     * Events still bound its overlap; it only stops bouncing sooner. */
    BODIES_PER_GRAIN = 256,
    GRAIN_HALVINGS = 6,
};

static void insert_sorted(double *values, uint32_t count, double value)
{
    for (; count > 0 && values[count - 1] > value; count--)
        values[count] = values[count - 1];
    values[count] = value;
}

CoreSurvey core_survey(const CaromWorld *world)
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
        return (CoreSurvey){0};
    uint32_t low = count / 4, high = count - 1 - low;
    return (CoreSurvey){{{xs[low], ys[low]}, {xs[high], ys[high]}}, masses[count / 2]};
}

/* The size of the smallest body that is not one of a few grains, which start at `least`. */
static double smallest_but_grains(const CaromWorld *world, double least)
{
    uint32_t counts[GRAIN_HALVINGS + 1] = {0};
    double sizes[GRAIN_HALVINGS + 1];
    for (int rank = 0; rank <= GRAIN_HALVINGS; rank++)
        sizes[rank] = least * (1 << GRAIN_HALVINGS);
    for (uint32_t body = 1; body < world->paths.count; body++) {
        if (!(world->paths.at[body].flags & CORE_ALIVE))
            continue;
        double size = core_body_size(world, body);
        int rank = 0;
        while (rank < GRAIN_HALVINGS && size >= least * (2 << rank))
            rank++;
        counts[rank]++;
        sizes[rank] = core_min(sizes[rank], size);
    }
    int rank = 0;
    for (uint32_t grains = counts[0]; grains <= world->body_count / BODIES_PER_GRAIN;)
        grains += counts[++rank];
    return sizes[rank];
}

CoreBox core_walls_box(const CaromWorld *world)
{
    CoreBox box = CORE_EMPTY_BOX;
    for (size_t i = 0; i < world->features.count; i++)
        box = core_box_union(box, core_feature_box(&world->features.at[i]));
    return box;
}

static double tick_length(const CaromWorld *world)
{
    const CoreScales *scales = &world->scales;
    double tick = CORE_LONGEST_TICK;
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
    scales->gravity = vec_length(world->settings.gravity);
    if (scales->gravity > 0 && world->body_count >= BODIES_PER_GRAIN)
        scales->smallest = smallest_but_grains(world, scales->smallest);
    scales->cloth = world->settings.table_friction * CORE_TABLE_GRAVITY;
    scales->drag = world->clock.rate > 0 ? 0 : world->settings.air_drag;
    scales->refits = scales->drag > 0 || (scales->cloth > 0 && scales->gravity > 0);
    scales->plain = scales->gravity + scales->cloth + scales->drag == 0 && !(flags & CORE_BOX);
    scales->extent = core_box_extent(core_box_union(world->placed, core_walls_box(world)));
    scales->typical_mass = core_survey(world).mass;

    double tick = tick_length(world);
    if (scales->tick > 0 && tick != scales->tick)
        core_contacts_scale(world, tick / scales->tick);
    scales->tick = tick;
    scales->slow = core_max(CORE_SLOW_TICKS * scales->gravity * tick,
                            CORE_SLOW_TRAVEL * scales->smallest / tick);
    scales->calm = CORE_CALM_SPEED * sqrt(scales->gravity * scales->smallest);
}

double core_speed_cap(const CaromWorld *world)
{
    /* Twice the fastest of: what the user gave, a fall through the scene, the scene in a second.
     * Never from present speeds, which the cap is there to bound. */
    const CoreScales *scales = &world->scales;
    double fall = sqrt(2 * scales->gravity * scales->extent);
    return 2 * core_max(world->fastest, core_max(fall, scales->extent));
}
