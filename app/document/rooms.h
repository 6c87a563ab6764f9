/* Generated scenes with four walls. */
#ifndef CAROM_ROOMS_H
#define CAROM_ROOMS_H

#include "scene/property.h"
#include "scene/scene.h"

#define CAROM_EARTH_GRAVITY 9.81

typedef struct {
    double width, height;
    int count, seed;
} CaromTableSettings;

extern const CaromPropertyTable carom_table_properties;

/* What New gives: an empty room under gravity. */
CaromScene *carom_room_make(void);

/* A top-down table with scattered moving balls; fewer than `count` if no more fit. */
CaromScene *carom_table_make(const CaromTableSettings *settings);

#endif
