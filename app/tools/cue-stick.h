/* How the Cue tool looks. All of it lies on the table, so it suits a perspective too. */
#ifndef CAROM_CUE_STICK_H
#define CAROM_CUE_STICK_H

#include "overlay.h"

typedef struct {
    CaromVec centre; /* Of the ball. */
    double radius;
    CaromVec direction; /* A unit vector, or zero before the pull begins. */
    double power;       /* 0 to 1. */
    double speed;
    double pixel;
} CaromAim;

/* The stick, drawn back by the power, and the gauge around the ball. */
void carom_cue_draw_aim(const CaromOverlay *overlay, const CaromAim *aim);

/* A sight on the ball that the aim is locked on. */
void carom_cue_draw_lock(const CaromOverlay *overlay, CaromVec centre, double radius, double pixel);

#endif
