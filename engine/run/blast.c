/* Works out how a blast kicks one body. */
#include "blast.h"

/* SplitMix64, as a number from -1 to 1. */
static double draw_signed(uint64_t *state)
{
    uint64_t bits = *state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return (double)((bits ^ (bits >> 31)) >> 11) * 0x1p-52 - 1;
}

/* By rejection, as sines differ between C libraries. */
static CaromVec draw_direction(uint64_t *state)
{
    for (;;) {
        double x = draw_signed(state);
        CaromVec point = vec(x, draw_signed(state));
        double length = vec_length(point);
        if (length > 0 && length <= 1)
            return vec_scale(point, 1 / length);
    }
}

CaromVec carom_blast_get_kick(const CaromBlast *blast, const CaromObject *body, CaromPose pose)
{
    CaromShape shape = carom_object_get_shape(body);
    shape.pose = pose;
    uint64_t state = (uint64_t)blast->seed << 32 | body->key;
    CaromVec offset = vec_sub(pose.position, blast->centre);
    double distance = vec_length(offset);
    double reaches = distance > 0 ? distance / blast->reach : 0;
    double speed = blast->speed / (1 + reaches * reaches);
    if (distance == 0 || carom_shape_get_distance(&shape, blast->centre) <= 0)
        return vec_scale(draw_direction(&state), speed);

    /* Full randomness turns a kick by up to 45 degrees and changes its speed by up to half. */
    CaromVec away = vec_scale(offset, 1 / distance);
    away = vec_add_scaled(away, vec_perp(away), blast->randomness * draw_signed(&state));
    speed *= 1 + 0.5 * blast->randomness * draw_signed(&state);
    return vec_scale(away, speed / vec_length(away));
}
