/* Carom as an engine of the benchmark. */
#include "engine.h"

#include <glib.h>

struct BenchEngine {
    CaromWorld *world;
    CaromId *bodies;
    size_t body_count;
};

static void check(CaromStatus status)
{
    if (status != CAROM_OK)
        g_error("%s", carom_status_describe(status));
}

BenchEngine *bench_engine_new(const BenchOptions *options)
{
    BenchEngine *self = g_new0(BenchEngine, 1);
    self->bodies = g_new(CaromId, options->body_count);
    check(carom_world_new(&options->settings, &self->world));
    return self;
}

void bench_engine_add(BenchEngine *self, const CaromObjectDef *def)
{
    CaromId *id = def->kind == CAROM_CIRCLE ? &self->bodies[self->body_count++] : NULL;
    check(carom_world_add(self->world, def, id));
}

uint64_t bench_engine_run(BenchEngine *self, double seconds)
{
    check(carom_world_advance(self->world, seconds, CAROM_UNLIMITED));
    return carom_world_get_stats(self->world).impacts;
}

CaromMotion bench_engine_get_motion(const BenchEngine *self, size_t body)
{
    CaromBodyState state;
    check(carom_world_get_body(self->world, self->bodies[body], &state));
    return state.motion;
}
