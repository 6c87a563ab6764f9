/* Applies a transform to points and to the common values of objects. */
#include "transform.h"

/* How near an angle must be to a quarter turn, in quarter turns, to count as one. */
#define QUARTER_TURN_TOLERANCE 1e-12

CaromTransform carom_transform_move(CaromVec shift)
{
    return (CaromTransform){.scale = {1, 1}, .turn = {1, 0}, .shift = shift};
}

CaromTransform carom_transform_rotate(CaromVec pivot, double angle)
{
    CaromVec turn = vec(cos(angle), sin(angle));
    if (fabs(remainder(angle / (CAROM_PI / 2), 1)) < QUARTER_TURN_TOLERANCE)
        turn = vec(round(turn.x), round(turn.y));
    return (CaromTransform){.pivot = pivot, .scale = {1, 1}, .turn = turn};
}

CaromTransform carom_transform_scale(CaromVec pivot, CaromVec factors)
{
    return (CaromTransform){.pivot = pivot, .scale = factors, .turn = {1, 0}};
}

static CaromVec scale_and_turn(CaromVec a, CaromVec scale, CaromVec turn)
{
    CaromVec image = vec_add_scaled(vec_scale(turn, a.x * scale.x), vec_perp(turn), a.y * scale.y);
    /* Adding zero turns -0, which a file would show, into 0. */
    return vec_add(image, vec(0, 0));
}

CaromVec carom_transform_point(const CaromTransform *transform, CaromVec point)
{
    CaromVec arm = vec_sub(point, transform->pivot);
    CaromVec image = scale_and_turn(arm, transform->scale, transform->turn);
    /* A coordinate that stays must not be rounded by the trip to the pivot and back. */
    CaromVec placed = vec(image.x == arm.x ? point.x : transform->pivot.x + image.x,
                          image.y == arm.y ? point.y : transform->pivot.y + image.y);
    return vec_add(placed, transform->shift);
}

static void transform_motion(const CaromTransform *transform, CaromObject *draft)
{
    CaromMotion *motion = &draft->motion;
    CaromVec signs = vec(copysign(1, transform->scale.x), copysign(1, transform->scale.y));
    motion->position = carom_transform_point(transform, motion->position);
    motion->velocity = scale_and_turn(motion->velocity, signs, transform->turn);
    if (!carom_object_can_spin(draft))
        return;
    if (signs.x != signs.y) {
        motion->angle = 0 - motion->angle;
        motion->spin = 0 - motion->spin;
    }
    motion->angle += atan2(transform->turn.y, transform->turn.x);
}

static void transform_size(const CaromTransform *transform, CaromObject *draft)
{
    CaromVec factors = vec(fabs(transform->scale.x), fabs(transform->scale.y));
    CaromVec size = vec(draft->width * factors.x, draft->height * factors.y);
    bool sideways =
        !carom_object_can_spin(draft) && fabs(transform->turn.y) > fabs(transform->turn.x);
    draft->radius *= fmin(factors.x, factors.y);
    draft->width = sideways ? size.y : size.x;
    draft->height = sideways ? size.x : size.y;
}

void carom_transform_centred(CaromObject *draft, const CaromTransform *transform, CaromVec *points)
{
    transform_motion(transform, draft);
    transform_size(transform, draft);
}

void carom_transform_path(CaromObject *draft, const CaromTransform *transform, CaromVec *points)
{
    for (uint32_t i = 0; i < draft->point_count; i++)
        points[i] = carom_transform_point(transform, draft->points[i]);
    draft->points = points;
}
