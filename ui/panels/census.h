/* Counts what is in a scene, to say why one of the world's sliders can affect nothing. */
#ifndef CAROM_CENSUS_H
#define CAROM_CENSUS_H

#include "scene/scene.h"

typedef struct {
    size_t count, own_restitution, own_friction;
} CaromCensusGroup;

typedef struct {
    CaromCensusGroup bodies, walls;
    size_t circles;
    size_t gripping; /* Objects whose own friction is above zero. */
} CaromCensus;

CaromCensus carom_census_take(const CaromScene *scene);

/* For a key of the world's table, or NULL for both restitutions together. Returns NULL if the value
 * matters or there are no bodies at all; otherwise the reason, to be freed with g_free. */
char *carom_census_explain(const CaromCensus *census, const CaromSettings *settings,
                           const char *key);

#endif
