/* What drawing needs to know about a scene as a whole. */
#ifndef CAROM_SCENE_ANALYSIS_H
#define CAROM_SCENE_ANALYSIS_H

#include "run/frame.h"
#include "view-options.h"

/* Start from a zeroed analysis. */
typedef struct {
    const CaromScene *scene;
    bool *hollow;      /* By key: a ring or polygon that holds other objects. */
    double top_speed;  /* A round speed that few bodies will pass. It holds still during a run. */
    unsigned revision; /* Changes with the walls, groups and images, or with `hollow`. */
    bool has_conveyors, has_score;
} CaromSceneAnalysis;

/* Costs nothing for the scene that it already describes. */
void carom_scene_analysis_update(CaromSceneAnalysis *analysis, const CaromScene *scene);
void carom_scene_analysis_clear(CaromSceneAnalysis *analysis);

/* Whether a wall of that scene is a closed shape with nothing in it. */
bool carom_scene_analysis_is_solid(const CaromSceneAnalysis *analysis, const CaromObject *wall);

uint32_t carom_scene_analysis_get_body_color(const CaromSceneAnalysis *analysis,
                                             const CaromFrameBody *body, CaromColorBy color_by);

#endif
