/* Moves, turns, scales and flips object drafts.
 *
 * Circles stay round, and take the smaller of two scale factors so that a stretched group gains no
 * overlaps. A rectangle that cannot turn swaps its sides at the nearest quarter turn. Velocities
 * turn and flip but keep their size. Quarter turns add no rounding. Uneven scaling gives a curved
 * path more points: see stretch.h. */
#ifndef CAROM_SCENE_TRANSFORM_H
#define CAROM_SCENE_TRANSFORM_H

#include "object.h"

/* Scales about `pivot`, then turns about it, then shifts. */
struct CaromTransform {
    CaromVec pivot;
    CaromVec scale; /* A negative factor flips. */
    CaromVec turn;  /* The angle's cosine and sine. */
    CaromVec shift;
};

CaromTransform carom_transform_move(CaromVec shift);
CaromTransform carom_transform_rotate(CaromVec pivot, double angle);
CaromTransform carom_transform_scale(CaromVec pivot, CaromVec factors);

CaromVec carom_transform_point(const CaromTransform *transform, CaromVec point);
/* The same for the difference of two points. */
CaromVec carom_transform_vector(const CaromTransform *transform, CaromVec vector);

/* How many CaromVec a kind's `transform` needs as its `points`. */
size_t carom_transform_get_room(const CaromObject *object);

static inline bool carom_transform_mirrors(const CaromTransform *transform)
{
    return (transform->scale.x < 0) != (transform->scale.y < 0);
}

/* The factor by which a length along the unit vector `direction` grows. */
double carom_transform_get_stretch(const CaromTransform *transform, CaromVec direction);

/* The image of a direction that is given as an angle. */
double carom_transform_angle(const CaromTransform *transform, double angle);

/* For kinds: position, velocity, angle and spin. */
void carom_transform_motion(CaromObject *draft, const CaromTransform *transform);

/* For kinds. These two are `transform` functions: of an object that has a centre and perhaps a
 * size, and of one that is given by its points. */
void carom_transform_centred(CaromObject *draft, const CaromTransform *transform, CaromVec *points);
void carom_transform_path(CaromObject *draft, const CaromTransform *transform, CaromVec *points);

/* The same for a decoration's position and angle alone. A flip from left to right keeps it upright.
 */
void carom_transform_pose(CaromObject *draft, const CaromTransform *transform, CaromVec *points);

#endif
