/* What drawing needs to know about a scene as a whole. */
#ifndef CAROM_SURVEY_H
#define CAROM_SURVEY_H

#include "run/frame.h"
#include "view-options.h"

/* Start from a zeroed survey. */
typedef struct {
    const CaromScene *scene;
    bool *hollow;      /* By key: a ring or polygon that holds other objects. */
    double top_speed;  /* A round speed that few bodies will pass. It holds still during a run. */
    unsigned revision; /* Changes with the walls, or with which of them are hollow. */
} CaromSurvey;

/* Costs nothing for the scene that it already describes. */
void carom_survey_update(CaromSurvey *survey, const CaromScene *scene);
void carom_survey_clear(CaromSurvey *survey);

/* Whether a wall of that scene is a closed shape with nothing in it. */
bool carom_survey_is_solid(const CaromSurvey *survey, const CaromObject *wall);

uint32_t carom_survey_get_body_color(const CaromSurvey *survey, const CaromFrameBody *body,
                                     CaromColorBy color_by);

#endif
