/* Measures a frame for the graphs. */
#include "sample.h"

CaromSample carom_sample_take(const CaromFrame *frame, const CaromWatch *watch)
{
    CaromSample sample = {.time = frame->time,
                          .totals = carom_frame_get_totals(frame),
                          .impacts = frame->impacts,
                          .watch = *watch};
    for (size_t i = 0; i < CAROM_MAX_WATCHED && watch->keys[i]; i++) {
        const CaromFrameBody *body = carom_frame_find_body(frame, watch->keys[i]);
        if (body)
            sample.bodies[i] = (CaromBodySample){body->motion.position, body->motion.velocity,
                                                 carom_object_get_mass(body->object)};
    }
    return sample;
}

const CaromBodySample *carom_sample_find_body(const CaromSample *sample, CaromKey key)
{
    for (size_t i = 0; i < CAROM_MAX_WATCHED; i++)
        if (sample->watch.keys[i] == key && sample->bodies[i].mass > 0)
            return &sample->bodies[i];
    return NULL;
}

size_t carom_samples_count_before(const CaromSample *samples, size_t count, double time)
{
    size_t low = 0, high = count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (samples[middle].time < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
