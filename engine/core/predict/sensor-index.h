/* Finds the sensors near a point, in a tree of bounding boxes. */
#ifndef CORE_PREDICT_SENSOR_INDEX_H
#define CORE_PREDICT_SENSOR_INDEX_H

#include "state/world.h"

typedef struct {
    /* Indices into `world->sensors`, in no order. There is room for all, until the next search. */
    uint32_t *at;
    uint32_t count;
    double beyond; /* No other sensor is nearer to the point than this. */
    size_t tests;  /* To charge for. */
} CoreNearSensors;

/* Each finds at least the sensors within `reach` of a point: all, or only those that remove. */
CoreNearSensors core_sensors_near(CaromWorld *world, CaromVec point, double reach);
CoreNearSensors core_removers_near(CaromWorld *world, CaromVec point, double reach);

/* Call when a sensor of that action has come, changed or gone. */
static inline void core_sensor_index_invalidate(CaromWorld *world, bool removes)
{
    (removes ? &world->sensor_index.removing : &world->sensor_index.counting)->stale = true;
}

static inline CoreSensor *core_sensor_in(const CaromWorld *world, uint32_t slot)
{
    return &world->sensors.at[world->slots.at[slot].index];
}

#endif
