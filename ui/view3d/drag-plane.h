/* Maps the pointer in the 3D view to a point of the 2D world. */
#ifndef CAROM_DRAG_PLANE_H
#define CAROM_DRAG_PLANE_H

#include "camera.h"

/* A plane for the pointer to move in. Keep one for a whole drag, so that nothing jumps. */
typedef struct {
    double z;
    CaromVec offset; /* Moves a point on the rim of a sphere to inside its circle. */
} CaromDragPlane;

/* Through the nearest body under the pointer, or else at the height of a typical ball's centre. */
CaromDragPlane carom_drag_plane_find(const CaromTableLayout *layout, const CaromCamera *camera,
                                     const CaromFrame *frame, CaromVec screen);

/* In table coordinates. */
CaromVec3 carom_drag_plane_locate(const CaromDragPlane *plane, const CaromCamera *camera,
                                  CaromVec screen);

#endif
