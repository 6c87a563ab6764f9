/* The spheres of a frame. The engine knows only their spin about z, so how each has rolled is kept
 * here, from the way it has moved between the frames shown. */
#ifndef CAROM_BALLS_H
#define CAROM_BALLS_H

#include "camera.h"
#include "gpu-records.h"

#include <glib.h>

typedef struct {
    GArray *balls;   /* CaromBall, furthest first */
    GArray *casters; /* CaromCaster */
    GArray *rolls;   /* Private, by key. */
} CaromBalls;

CaromBalls carom_balls_new(void);
void carom_balls_free(CaromBalls *balls);

void carom_balls_update(CaromBalls *balls, const CaromTableLayout *layout,
                        const CaromCamera *camera, const CaromFrame *frame, CaromColorBy color_by);

#endif
