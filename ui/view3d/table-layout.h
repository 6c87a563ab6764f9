/* The size and place of the 3D table for a scene.
 *
 * Table coordinates keep the world's x and y directions and add z, out of the table. Its top is
 * z = 0, its middle the origin and its longer side 1, so single precision suits any scene. */
#ifndef CAROM_TABLE_LAYOUT_H
#define CAROM_TABLE_LAYOUT_H

#include "draw/scene-analysis.h"

/* Start from a zeroed struct. */
typedef struct {
    CaromSceneAnalysis analysis;
    CaromVec origin;    /* In the world. */
    double length;      /* World units per table unit. */
    CaromVec half_size; /* Of the table. */
    double ball_radius; /* A typical one. */
    double rail_height;
    double *pinned_heights;  /* See pinned-bodies.h. */
    bool upright;            /* There is gravity, so the table stands as a board. */
    const CaromObject *room; /* The ring or polygon around everything else, or NULL. */
    unsigned revision;       /* Changes whenever the fixed meshes must be rebuilt. */
} CaromTableLayout;

/* Costs nothing for the scene that it already describes. */
void carom_table_layout_update(CaromTableLayout *layout, const CaromScene *scene);
void carom_table_layout_clear(CaromTableLayout *layout);

static inline CaromVec carom_table_from_world(const CaromTableLayout *layout, CaromVec world)
{
    return vec_scale(vec_sub(world, layout->origin), 1 / layout->length);
}

static inline CaromVec carom_table_to_world(const CaromTableLayout *layout, CaromVec point)
{
    return vec_add_scaled(layout->origin, point, layout->length);
}

/* Half the height of a ball or block. */
double carom_table_layout_get_half_height(const CaromTableLayout *layout, const CaromObject *body);

/* Otherwise it is a block: its outline, extruded. */
bool carom_table_layout_is_ball(const CaromTableLayout *layout, const CaromObject *body);

#endif
