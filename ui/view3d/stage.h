/* Where a scene stands in three dimensions.
 *
 * Stage coordinates keep the world's x and y directions and add z, out of the table. The table's
 * top is z = 0, its middle the origin and its longer side 1, so single precision suits any scene.
 */
#ifndef CAROM_STAGE_H
#define CAROM_STAGE_H

#include "draw/scene-analysis.h"

/* Start from a zeroed stage. */
typedef struct {
    CaromSceneAnalysis survey;
    CaromVec origin;    /* In the world. */
    double length;      /* World units in one of the stage. */
    CaromVec half_size; /* Of the table. */
    double ball_radius; /* A typical one. */
    double rail_height;
    bool upright;            /* There is gravity, so the table stands as a board. */
    const CaromObject *room; /* The ring or polygon around everything else, or NULL. */
    unsigned revision;       /* Changes with what the fixed scenery is built from. */
} CaromStage;

/* Costs nothing for the scene that it already describes. */
void carom_stage_update(CaromStage *stage, const CaromScene *scene);
void carom_stage_clear(CaromStage *stage);

static inline CaromVec carom_stage_from_world(const CaromStage *stage, CaromVec world)
{
    return vec_scale(vec_sub(world, stage->origin), 1 / stage->length);
}

static inline CaromVec carom_stage_to_world(const CaromStage *stage, CaromVec point)
{
    return vec_add_scaled(stage->origin, point, stage->length);
}

/* Half the height of a ball or block. */
double carom_stage_get_body_level(const CaromStage *stage, const CaromObject *body);

#endif
