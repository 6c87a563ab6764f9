#include "contender.h"

#include <glib.h>

struct Contender {
    CaromWorld *world;
    CaromId *bodies;
    size_t body_count;
};

static void check(CaromStatus status)
{
    if (status != CAROM_OK)
        g_error("%s", carom_status_describe(status));
}

Contender *contender_new(const Contest *contest)
{
    Contender *self = g_new0(Contender, 1);
    self->bodies = g_new(CaromId, contest->body_count);
    check(carom_world_new(&contest->settings, &self->world));
    return self;
}

void contender_add(Contender *self, const CaromObjectDef *def)
{
    CaromId *id = def->kind == CAROM_CIRCLE ? &self->bodies[self->body_count++] : NULL;
    check(carom_world_add(self->world, def, id));
}

uint64_t contender_run(Contender *self, double seconds)
{
    check(carom_world_advance(self->world, seconds, CAROM_UNLIMITED));
    return carom_world_get_stats(self->world).impacts;
}

CaromMotion contender_get_motion(const Contender *self, size_t body)
{
    CaromBodyState state;
    check(carom_world_get_body(self->world, self->bodies[body], &state));
    return state.motion;
}
