/* The scales of a world, from its settings and a survey of its objects. */
#ifndef CORE_SURVEY_H
#define CORE_SURVEY_H

#include "world.h"

/* Typical values from an even sample, so that no outlier sways them. */
typedef struct {
    CoreBox middle; /* Between the first and third quartiles of position. */
    double mass;    /* The median. */
} CoreSurvey;

/* All zero for a world without bodies. */
CoreSurvey core_survey(const CaromWorld *world);

/* Derives the tick and the other scales. Every path must start at present. */
void core_scales_update(CaromWorld *world);

/* Restitution above 1 adds speed only below this. */
double core_speed_cap(const CaromWorld *world);

#endif
