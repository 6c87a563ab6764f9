/* Decorations that ride on bodies.
 *
 * A kind lists its `rider_points`, each of which may name a body. A point is stored in world
 * coordinates at the start, and its body carries it from there. These accept any object. */
#ifndef CAROM_SCENE_RIDERS_H
#define CAROM_SCENE_RIDERS_H

#include "value.h"

static inline size_t carom_rider_count_points(const CaromObject *object)
{
    return carom_object_get_kind(object)->rider_point_count;
}

/* The point whose body carries this one: itself, unless it names none and another leads. */
static inline const CaromRiderPoint *carom_rider_get_leader(const CaromObject *object, size_t index)
{
    const CaromRiderPoint *points = carom_object_get_kind(object)->rider_points;
    if (carom_value_get_reference(points[index].body, object) == CAROM_NO_KEY)
        for (size_t i = 0; i < carom_rider_count_points(object); i++)
            if (points[i].leads)
                return &points[i];
    return &points[index];
}

/* The body that carries it, or CAROM_NO_KEY if that point is fixed. */
static inline CaromKey carom_rider_get_body(const CaromObject *object, size_t index)
{
    return carom_value_get_reference(carom_rider_get_leader(object, index)->body, object);
}

static inline CaromVec *carom_rider_get_point(CaromObject *draft, size_t index)
{
    return (CaromVec *)((char *)draft + carom_object_get_kind(draft)->rider_points[index].offset);
}

/* Whether the point goes with its body's centre, and neither turns nor grows with the body. */
static inline bool carom_rider_keeps_offset(const CaromObject *object, size_t index)
{
    const CaromRiderPoint *own = &carom_object_get_kind(object)->rider_points[index];
    return own->keeps_offset || carom_rider_get_leader(object, index) != own;
}

/* Moves one point of a draft as its body goes from one pose to another. */
static inline void carom_rider_carry(CaromObject *draft, size_t index, CaromPose from, CaromPose to)
{
    if (vec_equal(from.position, to.position) && from.angle == to.angle)
        return;
    CaromVec *point = carom_rider_get_point(draft, index);
    if (carom_rider_keeps_offset(draft, index))
        to.angle = from.angle;
    *point = carom_pose_carry(from, to, *point);
    if (carom_object_get_kind(draft)->rider_points[index].turns)
        draft->motion.angle += to.angle - from.angle;
}

#endif
