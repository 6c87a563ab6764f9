/* Fixed objects, as runs of edges. Any change to one leaves the world stale. */
#ifndef CORE_API_WALL_H
#define CORE_API_WALL_H

#include "state/world.h"

/* Makes room to add or update a wall by `def`. */
bool core_wall_reserve(CaromWorld *world, const CaromObjectDef *def);

void core_wall_add(CaromWorld *world, uint32_t slot, const CaromObjectDef *def);

/* Makes room to update a wall with `seconds` above 0, which give it a velocity. */
bool core_wall_reserve_drag(CaromWorld *world);

void core_wall_update(CaromWorld *world, uint32_t slot, const CaromObjectDef *def, double seconds);

/* Moves a wall without changing the velocity with which it strikes. */
bool core_wall_reserve_translation(CaromWorld *world, uint32_t slot);
void core_wall_translate(CaromWorld *world, uint32_t slot, CaromVec shift);

void core_wall_remove(CaromWorld *world, uint32_t slot);

/* Takes out the edges of removed walls, with their contacts. */
void core_walls_compact(CaromWorld *world);

#endif
