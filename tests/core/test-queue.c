/* The calendar queue against a plain search for the earliest time. */
#include "base/queue.h"

#include <glib.h>

enum { BODIES = 400, STEPS = 20000, STEPS_PER_RATE = 2000 };

typedef struct {
    const char *name;
    double (*draw_delay)(GRand *random, int step);
} Pattern;

static double draw_steady(GRand *random, int step)
{
    return -log(1 - g_rand_double(random));
}

static double draw_ties(GRand *random, int step)
{
    return g_rand_int_range(random, 0, 3);
}

static double draw_changing_rate(GRand *random, int step)
{
    static const double rates[] = {1, 1e-6, 1e3, 1e-9, 1e12};
    return draw_steady(random, step) * rates[step / STEPS_PER_RATE % G_N_ELEMENTS(rates)];
}

static double draw_any_scale(GRand *random, int step)
{
    return g_rand_int_range(random, 0, 8) ? pow(10, g_rand_double_range(random, -20, 6))
                                          : CORE_NEVER;
}

static CoreQueueEntry find_first(const double *times)
{
    CoreQueueEntry first = {CORE_NEVER, 0};
    for (uint32_t body = 1; body < BODIES; body++)
        if (times[body] < first.time)
            first = (CoreQueueEntry){times[body], body};
    return first;
}

static void free_queue(CoreQueue *queue)
{
    free(queue->times.at);
    free(queue->buckets.at);
    free(queue->sizes.at);
    free(queue->heap.at);
}

static void test_order(gconstpointer data)
{
    const Pattern *pattern = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    CoreQueue queue = {0};
    g_assert_true(core_queue_reserve(&queue, BODIES) && core_queue_reset(&queue, 0));
    double times[BODIES], now = 0;
    for (uint32_t body = 1; body < BODIES; body++)
        core_queue_set(&queue, body, times[body] = pattern->draw_delay(random, 0));
    for (int step = 0; step < STEPS; step++) {
        double limit = now + fmin(pattern->draw_delay(random, step), 1);
        CoreQueueEntry first = core_queue_first(&queue, limit), expected = find_first(times);
        if (expected.time <= limit) {
            g_assert_cmpuint(first.body, ==, expected.body);
            g_assert_cmpfloat(first.time, ==, expected.time);
            now = first.time;
            core_queue_set(&queue, first.body,
                           times[first.body] = now + pattern->draw_delay(random, step));
        } else {
            g_assert_cmpfloat(first.time, >, limit);
            now = limit;
        }
        /* Now and then so many that the heap overflows. */
        for (int changes = step % STEPS_PER_RATE == 1 ? 10 * BODIES : 1; changes > 0; changes--) {
            uint32_t body = g_rand_int_range(random, 1, BODIES);
            core_queue_set(&queue, body, times[body] = now + pattern->draw_delay(random, step));
        }
    }
    free_queue(&queue);
}

int main(int argc, char **argv)
{
    static const Pattern patterns[] = {
        {"/queue/steady", draw_steady},
        {"/queue/ties", draw_ties},
        {"/queue/changing-rate", draw_changing_rate},
        {"/queue/any-scale", draw_any_scale},
    };
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(patterns); i++)
        g_test_add_data_func(patterns[i].name, &patterns[i], test_order);
    return g_test_run();
}
