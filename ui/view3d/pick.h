/* Finds the point of the flat world that the pointer means. */
#ifndef CAROM_PICK_H
#define CAROM_PICK_H

#include "camera.h"

/* A plane for the pointer to move in. Keep one for a whole drag, so that nothing jumps. */
typedef struct {
    double level;
    CaromVec offset; /* Moves a point on the rim of a sphere to inside its circle. */
} CaromGrip;

/* Through the nearest body under the pointer, or else at the height of a typical ball's centre. */
CaromGrip carom_grip_find(const CaromStage *stage, const CaromCamera *camera,
                          const CaromFrame *frame, CaromVec screen);

/* In stage coordinates. */
CaromVec3 carom_grip_locate(const CaromGrip *grip, const CaromCamera *camera, CaromVec screen);

#endif
