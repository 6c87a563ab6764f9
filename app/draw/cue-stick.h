/* The cue of the editor and the web page: how a pull becomes a shot, and how it looks. All of it
 * lies on the table, so it suits a perspective too. */
#ifndef CAROM_DRAW_CUE_STICK_H
#define CAROM_DRAW_CUE_STICK_H

#include "canvas.h"
#include "color.h"
#include "projector.h"
#include "run/change.h"
#include "run/frame.h"

/* The pull that gives full power, and how far the stick is then drawn back. */
#define CAROM_CUE_FULL_PULL_PIXELS 200.0
#define CAROM_CUE_FULL_DRAW_PIXELS 110.0
/* A full shot, as a multiple of the scene's typical speed. */
#define CAROM_CUE_TOP_SPEED 4

typedef struct {
    CaromVec centre; /* Of the ball. */
    double radius;
    CaromVec direction; /* A unit vector, or zero before the pull begins. */
    double power;       /* 0 to 1. */
    double speed;
    double pixel;
} CaromAim;

double carom_cue_get_radius(const CaromFrameBody *ball);

/* For a pointer at `distance` from the ball's centre, in the world. It is 0 until the pointer has
 * left the ball, and 1 after `full_pixels` more. */
double carom_cue_get_power(const CaromAim *aim, double distance, double full_pixels);

CaromChange carom_cue_get_shot(const CaromAim *aim, const CaromFrameBody *ball);

/* The stick, drawn back by the power, and the gauge around the ball. */
void carom_cue_draw(CaromCanvas *canvas, const CaromPalette *palette, const CaromAim *aim,
                    CaromProjector project, const void *data);

#endif
