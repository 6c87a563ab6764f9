/* Carom as an engine of the benchmark. */
#include "engine.h"

#include <glib.h>
#include <math.h>

/* Large enough that pausing costs nothing, and small enough to stop soon after a time limit. */
#define BUDGET 200000

struct BenchEngine {
    CaromWorld *world;
    CaromId *ids; /* By tag. */
};

static void check(CaromStatus status)
{
    if (status != CAROM_OK)
        g_error("%s", carom_status_describe(status));
}

BenchEngine *bench_engine_new(const BenchOptions *options)
{
    BenchEngine *self = g_new0(BenchEngine, 1);
    self->ids = g_new0(CaromId, options->tag_count);
    check(carom_world_new(&options->settings, &self->world));
    return self;
}

void bench_engine_add(BenchEngine *self, const CaromObjectDef *def)
{
    check(carom_world_add(self->world, def, &self->ids[def->tag]));
}

void bench_engine_add_joint(BenchEngine *self, const CaromJointDef *def, uint32_t a, uint32_t b)
{
    CaromJointDef linked = *def;
    linked.a = self->ids[a];
    linked.b = self->ids[b];
    check(carom_world_add_joint(self->world, &linked, NULL));
}

double bench_engine_step(BenchEngine *self, double until)
{
    CaromStatus status = carom_world_advance(self->world, until, BUDGET);
    /* The last instant may still have work left. */
    if (status == CAROM_UNFINISHED)
        return fmin(carom_world_get_stats(self->world).time, nextafter(until, 0));
    check(status);
    return until;
}

uint64_t bench_engine_count_impacts(const BenchEngine *self)
{
    return carom_world_get_stats(self->world).impacts;
}

uint64_t bench_engine_count_entries(const BenchEngine *self, uint32_t sensor)
{
    CaromSensorState state;
    check(carom_world_get_sensor(self->world, self->ids[sensor], &state));
    return state.entered;
}

CaromMotion bench_engine_get_motion(const BenchEngine *self, uint32_t body)
{
    CaromBodyState state;
    check(carom_world_get_body(self->world, self->ids[body], &state));
    return state.motion;
}
