/* An engine in the benchmark. Each implementation links with measure.c into a program of its own,
 * so that peak memory is its alone. The peers take what the compared scenes hold: bodies that
 * rotate, fixed circles, outlines, rectangular counting sensors, and hinges without limits. */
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
    size_t tag_count; /* Every object's tag is below this, and names it in later calls. */
    size_t body_count;
    double cell_size; /* Of a spatial hash; zero asks for the engine's default broad phase. */
    bool is_elastic;  /* Nothing will ever come to rest. */
} BenchOptions;

/* These end the program on failure. */
BenchEngine *bench_engine_new(const BenchOptions *options);
void bench_engine_add(BenchEngine *self, const CaromObjectDef *def);
/* `a` and `b` are tags; a `b` of zero is the world. */
void bench_engine_add_joint(BenchEngine *self, const CaromJointDef *def, uint32_t a, uint32_t b);

/* Simulates a short way towards `until`, and returns the time reached. */
double bench_engine_step(BenchEngine *self, double until);

/* Zero if the engine does not count them. */
uint64_t bench_engine_count_impacts(const BenchEngine *self);
uint64_t bench_engine_count_entries(const BenchEngine *self, uint32_t sensor);
CaromMotion bench_engine_get_motion(const BenchEngine *self, uint32_t body);

#ifdef __cplusplus
}
#endif

#endif
