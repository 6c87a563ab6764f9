/* A sample object of any kind, made from its class alone. */
#ifndef CAROM_TEST_KINDS_SAMPLES_H
#define CAROM_TEST_KINDS_SAMPLES_H

#include "scene/property.h"
#include "scene/scene.h"

#define SAMPLE_ID "sample"

typedef struct {
    const CaromKindClass *kind;
    /* A row that only some objects of the kind have, such as a sensor's radius; or NULL. */
    const CaromProperty *variant;
} Sample;

/* Two bodies and a wall that references can name, far from the origin; then the sample, with every
 * value set that it can take. Editions 0 and 1 differ in each scalar. */
CaromScene *make_sample_scene(const Sample *sample, int edition);

/* A copy of the scene without the sample. */
CaromScene *make_scene_without_sample(const CaromScene *scene);

#endif
