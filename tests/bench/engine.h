/* An engine in the benchmark. Each implementation links with measure.c into a program of its own,
 * so that peak memory is its alone. The scenes hold circles, fixed circles and outlines. */
#ifndef CAROM_BENCH_ENGINE_H
#define CAROM_BENCH_ENGINE_H

#include "carom.h"

#ifdef __cplusplus
extern "C" {
#endif

#define PEER_STEPS_PER_SECOND 60

typedef struct BenchEngine BenchEngine;

typedef struct {
    CaromSettings settings;
    size_t body_count;
    double cell_size; /* Of a spatial hash; zero asks for the engine's default broad phase. */
    bool is_elastic;  /* Nothing will ever come to rest. */
} BenchOptions;

/* These end the program on failure. */
BenchEngine *bench_engine_new(const BenchOptions *options);
void bench_engine_add(BenchEngine *self, const CaromObjectDef *def);

/* Returns the number of impacts, or zero if the engine does not count them. */
uint64_t bench_engine_run(BenchEngine *self, double seconds);

/* Bodies are numbered in the order in which they were added. */
CaromMotion bench_engine_get_motion(const BenchEngine *self, size_t body);

#ifdef __cplusplus
}
#endif

#endif
