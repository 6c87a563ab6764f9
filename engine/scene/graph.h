/* The quantities that can be measured in a run, and the graphs of them that a scene saves. */
#ifndef CAROM_SCENE_GRAPH_H
#define CAROM_SCENE_GRAPH_H

#include "object.h"

/* Of several bodies, a position or a motion is that of their centre of mass, an angle or a spin is
 * their mean, and the rest are sums. docs/timeline.md defines each. */
typedef enum {
    CAROM_QUANTITY_TIME,
    CAROM_QUANTITY_X,
    CAROM_QUANTITY_Y,
    CAROM_QUANTITY_DISPLACEMENT,
    CAROM_QUANTITY_ANGLE,
    CAROM_QUANTITY_LENGTH,
    CAROM_QUANTITY_VX,
    CAROM_QUANTITY_VY,
    CAROM_QUANTITY_SPEED,
    CAROM_QUANTITY_SPIN,
    CAROM_QUANTITY_AX,
    CAROM_QUANTITY_AY,
    CAROM_QUANTITY_ACCELERATION,
    CAROM_QUANTITY_MOMENTUM_X,
    CAROM_QUANTITY_MOMENTUM_Y,
    CAROM_QUANTITY_MOMENTUM,
    CAROM_QUANTITY_ANGULAR_MOMENTUM,
    CAROM_QUANTITY_ENERGY,
    CAROM_QUANTITY_KINETIC_ENERGY,
    CAROM_QUANTITY_POTENTIAL_ENERGY,
    CAROM_QUANTITY_SPRING_ENERGY,
    CAROM_QUANTITY_ATTRACTION_ENERGY,
    CAROM_QUANTITY_FORCE,
    CAROM_QUANTITY_TORQUE,
    CAROM_QUANTITY_PRESSURE,
    CAROM_QUANTITY_TEMPERATURE,
    CAROM_QUANTITY_SPEEDS, /* A histogram of one moment, and so no single number. */
    CAROM_QUANTITY_IMPACTS,
    CAROM_QUANTITY_BODIES,
    CAROM_QUANTITY_SCORE,
    CAROM_QUANTITY_COUNT,
} CaromQuantity;

typedef struct {
    const char *label; /* To be translated. */
    const char *unit;  /* Or NULL. Angles are in degrees. */
    /* The powers of a mass, a speed and a length whose product is a typical value. */
    signed char mass_power, speed_power, length_power;
    bool adds_up;      /* That of several bodies is the sum of theirs. */
    bool has_origin;   /* Its zero is arbitrary, so an axis need not show it. */
    bool from_impacts; /* Impacts add to it, so it is a mean over some time. */
} CaromQuantityInfo;

/* As files spell them, ending in NULL. */
extern const char *const carom_quantity_names[CAROM_QUANTITY_COUNT + 1];

const CaromQuantityInfo *carom_quantity_get_info(CaromQuantity quantity);

/* Whether this object has the quantity. NULL stands for the whole scene. */
bool carom_quantity_applies(CaromQuantity quantity, const CaromObject *object);

/* As a graph's `average`: half a second for what impacts add to, and otherwise none. */
#define CAROM_AVERAGE_AUTO (-1.0)
/* As a graph's `span`. */
#define CAROM_WHOLE_RUN 0.0

/* A graph measures `links[0]`, or without one the whole scene. Its x axis measures `links[1]`, or
 * without one the same, or the whole scene if that object lacks the quantity. */
bool carom_object_is_graph(const CaromObject *object);

/* Of the whole scene, against time. */
CaromObject carom_graph_draft(CaromQuantity quantity);

#endif
