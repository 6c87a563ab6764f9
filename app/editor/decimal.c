/* Rounds edited values to short decimals. */
#include "decimal.h"

#include "draw/viewport.h"
#include "scene/joint.h"

/* A few hundred units in the last place, as a fraction of the operands. */
#define ROUNDING_NOISE 1e-13
/* Operands lie within about this many pixels of a result that cancelled to nearly zero. */
#define OPERAND_PIXELS 1e3
#define FINEST_PIXELS 1e-4

double carom_decimal_round(double value, double precision)
{
    double exponent = floor(log10(precision) + 1e-9);
    double power = pow(10, fabs(exponent));
    /* Only whole powers of ten are exact, hence the two forms. Adding 0 turns -0 into 0. */
    return (exponent < 0 ? round(value * power) / power : round(value / power) * power) + 0.0;
}

CaromVec carom_decimal_round_point(CaromVec point, double precision)
{
    return vec(carom_decimal_round(point.x, precision), carom_decimal_round(point.y, precision));
}

double carom_decimal_round_to_step(double value, double step)
{
    return carom_decimal_round(round(value / step) * step, step * FINEST_PIXELS);
}

double carom_decimal_round_up(double value)
{
    return carom_decimal_round(carom_round_up(value), value / 10);
}

double carom_decimal_clean(double value, double pixel)
{
    double clean = carom_decimal_round(value, pixel * FINEST_PIXELS);
    double noise = ROUNDING_NOISE * fmax(fabs(value), pixel * OPERAND_PIXELS);
    return fabs(clean - value) <= noise ? clean : value;
}

CaromVec carom_decimal_clean_point(CaromVec point, double pixel)
{
    return vec(carom_decimal_clean(point.x, pixel), carom_decimal_clean(point.y, pixel));
}

void carom_decimal_transform_one(CaromBatch *batch, size_t index, const CaromTransform *transform,
                                 double pixel)
{
    carom_batch_transform(batch, index, transform);
    CaromObject *draft = &carom_batch_get_drafts(batch)[index];
    if (carom_object_is_joint(draft)) {
        CaromJointValues *values = &draft->joint;
        values->anchor_a = carom_decimal_clean_point(values->anchor_a, pixel);
        if (carom_joint_has_two_ends(draft)) {
            values->anchor_b = carom_decimal_clean_point(values->anchor_b, pixel);
            values->length = carom_decimal_clean(values->length, pixel);
        }
        return;
    }
    CaromVec *points = (CaromVec *)draft->points; /* After a transform, the draft's own. */
    for (size_t i = 0; i < draft->point_count; i++)
        points[i] = carom_decimal_clean_point(points[i], pixel);
    draft->motion.position = carom_decimal_clean_point(draft->motion.position, pixel);
    if (vec_equal(transform->scale, vec(1, 1)) || draft->point_count > 0)
        return;
    draft->radius = carom_decimal_clean(draft->radius, pixel);
    if (carom_object_is_disc(draft))
        return;
    draft->width = carom_decimal_clean(draft->width, pixel);
    draft->height = carom_decimal_clean(draft->height, pixel);
}

void carom_decimal_transform(CaromBatch *batch, const CaromTransform *transform, double pixel)
{
    for (size_t i = 0; i < carom_batch_get_count(batch); i++)
        carom_decimal_transform_one(batch, i, transform, pixel);
}
