/* Applies a transform to points and to the common values of objects. */
#include "transform.h"

#include "stretch.h"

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

CaromVec carom_transform_vector(const CaromTransform *transform, CaromVec vector)
{
    return scale_and_turn(vector, transform->scale, transform->turn);
}

double carom_transform_get_stretch(const CaromTransform *transform, CaromVec direction)
{
    CaromVec factors = vec(fabs(transform->scale.x), fabs(transform->scale.y));
    if (factors.x == factors.y)
        return factors.x;
    return hypot(direction.x * factors.x, direction.y * factors.y);
}

double carom_transform_angle(const CaromTransform *transform, double angle)
{
    if (vec_equal(transform->turn, vec(1, 0)) && transform->scale.x > 0 &&
        transform->scale.x == transform->scale.y)
        return angle;
    CaromVec image =
        scale_and_turn(carom_vec_rotate(vec(1, 0), angle), transform->scale, transform->turn);
    return atan2(image.y, image.x);
}

void carom_transform_motion(CaromObject *draft, const CaromTransform *transform)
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

static void transform_size(CaromObject *draft, const CaromTransform *transform)
{
    CaromVec across = carom_vec_rotate(vec(1, 0), draft->motion.angle);
    CaromVec size = vec(draft->width * carom_transform_get_stretch(transform, across),
                        draft->height * carom_transform_get_stretch(transform, vec_perp(across)));
    bool sideways =
        !carom_object_can_spin(draft) && fabs(transform->turn.y) > fabs(transform->turn.x);
    draft->radius *= fmin(fabs(transform->scale.x), fabs(transform->scale.y));
    draft->width = sideways ? size.y : size.x;
    draft->height = sideways ? size.x : size.y;
}

/* What the body's angle does not show. A flip in x is one in y and half a turn. */
static void note_symmetry(CaromObject *body, const CaromTransform *transform)
{
    int quarters = body->quarter_turns;
    if (carom_transform_mirrors(transform)) {
        body->flipped = !body->flipped;
        quarters = 4 - quarters;
    }
    quarters += transform->scale.x < 0 ? 2 : 0;
    CaromVec turn = carom_object_can_spin(body) ? vec(1, 0) : transform->turn;
    if (fabs(turn.y) > fabs(turn.x))
        quarters += turn.y > 0 ? 1 : 3;
    else
        quarters += turn.x < 0 ? 2 : 0;
    body->quarter_turns = (uint8_t)(quarters % 4);
}

void carom_transform_centred(CaromObject *draft, const CaromTransform *transform, CaromVec *points)
{
    transform_size(draft, transform);
    carom_transform_motion(draft, transform);
    if (carom_object_is_body(draft))
        note_symmetry(draft, transform);
    else if (carom_object_is_wall(draft) && carom_transform_mirrors(transform))
        draft->surface_speed = 0 - draft->surface_speed;
}

/* A curved path has its bulges after so many points. */
static size_t count_most_points(const CaromObject *curved)
{
    return (size_t)curved->point_count * CAROM_MAX_STRETCHED_EDGES;
}

size_t carom_transform_get_room(const CaromObject *object)
{
    return carom_object_is_curved(object) ? count_most_points(object) * 3 / 2 : object->point_count;
}

void carom_transform_path(CaromObject *draft, const CaromTransform *transform, CaromVec *points)
{
    if (carom_object_is_curved(draft)) {
        CaromShape before = carom_object_get_shape(draft);
        double *bulges = (double *)(points + count_most_points(draft));
        draft->bulges = bulges;
        if (fabs(transform->scale.x) != fabs(transform->scale.y)) {
            draft->point_count = carom_stretch_path(&before, transform, points, bulges);
            draft->bulge_count = draft->point_count - !before.closed;
            draft->points = points;
            return;
        }
        double sign = carom_transform_mirrors(transform) ? -1 : 1;
        draft->bulge_count = carom_shape_get_edge_count(&before);
        for (uint32_t i = 0; i < draft->bulge_count; i++)
            bulges[i] = sign * carom_shape_get_edge(&before, i).bulge;
    }
    for (uint32_t i = 0; i < draft->point_count; i++)
        points[i] = carom_transform_point(transform, draft->points[i]);
    draft->points = points;
}

void carom_transform_pose(CaromObject *draft, const CaromTransform *transform, CaromVec *points)
{
    CaromMotion *motion = &draft->motion;
    motion->position = carom_transform_point(transform, motion->position);
    if (carom_transform_mirrors(transform))
        motion->angle = 0 - motion->angle;
    CaromVec turn = vec_scale(transform->turn, transform->scale.y < 0 ? -1 : 1);
    if (!vec_equal(turn, vec(1, 0)))
        motion->angle = remainder(motion->angle + atan2(turn.y + 0, turn.x), 2 * CAROM_PI);
}
