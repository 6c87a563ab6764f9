/* The public calls that create, copy and free a world. */
#include "api/validate.h"
#include "state/world.h"

static CaromStatus store_world(CaromWorld *created, CaromWorld **result)
{
    if (!created)
        return CAROM_NO_MEMORY;
    *result = created;
    return CAROM_OK;
}

CaromStatus carom_world_new(const CaromSettings *settings, CaromWorld **world)
{
    if (!core_require(world, "world") || !core_settings_valid(settings))
        return CAROM_BAD_VALUE;
    return store_world(core_world_new(settings), world);
}

CaromStatus carom_world_copy(const CaromWorld *world, CaromWorld **copy)
{
    if (!core_require(world, "world") || !core_require(copy, "copy"))
        return CAROM_BAD_VALUE;
    return store_world(core_world_copy(world), copy);
}

void carom_world_free(CaromWorld *world)
{
    if (world)
        core_world_free(world);
}
