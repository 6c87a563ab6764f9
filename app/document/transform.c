#include "transform.h"

#include "storing.h"

/* How near an angle must be to a quarter turn, in quarter turns, to count as one. */
#define QUARTER_TURN_TOLERANCE 1e-12

typedef struct {
    const CaromObject *object;
    CaromVec *draft_points;
} Original;

struct CaromBatch {
    GArray *originals, *drafts;
    CaromBounds bounds;
};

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
    if (draft->kind != CAROM_CIRCLE)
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
    bool sideways = fabs(transform->turn.y) > fabs(transform->turn.x);
    draft->radius *= fmin(factors.x, factors.y);
    draft->width = sideways ? size.y : size.x;
    draft->height = sideways ? size.x : size.y;
}

static void clear_original(void *element)
{
    Original *original = element;
    carom_object_unref(original->object);
    g_free(original->draft_points);
}

CaromBatch *carom_batch_new(void)
{
    CaromBatch *batch = g_new(CaromBatch, 1);
    batch->originals = g_array_new(FALSE, FALSE, sizeof(Original));
    g_array_set_clear_func(batch->originals, clear_original);
    batch->drafts = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    batch->bounds = carom_bounds_empty();
    return batch;
}

void carom_batch_free(CaromBatch *batch)
{
    if (!batch)
        return;
    g_array_unref(batch->originals);
    g_array_unref(batch->drafts);
    g_free(batch);
}

void carom_batch_add(CaromBatch *batch, const CaromObject *object)
{
    Original original = {carom_object_store(object), g_new(CaromVec, object->point_count)};
    g_array_append_val(batch->originals, original);
    g_array_append_vals(batch->drafts, original.object, 1);
    batch->bounds = carom_bounds_union(batch->bounds, carom_object_get_bounds(object));
}

size_t carom_batch_get_count(const CaromBatch *batch)
{
    return batch->drafts->len;
}

CaromBounds carom_batch_get_bounds(const CaromBatch *batch)
{
    return batch->bounds;
}

CaromObject *carom_batch_get_drafts(CaromBatch *batch)
{
    return (CaromObject *)batch->drafts->data;
}

void carom_batch_transform(CaromBatch *batch, size_t index, const CaromTransform *transform)
{
    const Original *original = &g_array_index(batch->originals, Original, index);
    CaromObject *draft = &carom_batch_get_drafts(batch)[index];
    *draft = *original->object;
    if (carom_kind_is_outline(draft->kind)) {
        for (uint32_t i = 0; i < draft->point_count; i++)
            original->draft_points[i] = carom_transform_point(transform, draft->points[i]);
        draft->points = original->draft_points;
    } else {
        transform_motion(transform, draft);
        transform_size(transform, draft);
    }
}
