/* Counts what is in a scene, to say why one of the world's sliders can affect nothing. */
#ifndef CAROM_MATERIAL_COUNTS_H
#define CAROM_MATERIAL_COUNTS_H

#include "scene/scene.h"

typedef struct {
    size_t count, own_restitution, own_friction;
} CaromMaterialGroup;

typedef struct {
    CaromMaterialGroup bodies, walls;
    size_t discs;         /* Bodies that can roll. */
    size_t with_friction; /* Objects whose own friction is above zero. */
    bool has_attraction;
} CaromMaterialCounts;

CaromMaterialCounts carom_material_counts_from_scene(const CaromScene *scene);

/* For a key of the world's table, or NULL for both restitutions together. Returns NULL if the value
 * matters or there are no bodies at all; otherwise the reason, to be freed with g_free. */
char *carom_material_counts_explain(const CaromMaterialCounts *counts,
                                    const CaromSettings *settings, const char *key);

#endif
