/* An example under test, and the checks of what each one's description promises. */
#ifndef CAROM_TESTS_EXAMPLE_H
#define CAROM_TESTS_EXAMPLE_H

#include "run/sim.h"
#include "scenes.h"

typedef struct {
    CaromScene *scene;
    CaromSim *sim;
} Example;

typedef struct {
    const char *name;
    void (*run)(Example *example);
    double nudge;     /* How far a body's start may be off, in m/s; 0 if it must be exact. */
    int nudged_paths; /* How many such starts every run tries, besides the drawn one. */
} Check;

/* For the examples with joints or bodies that tumble. Ends in a zeroed entry. */
extern const Check machine_checks[];
/* The same for those with a question and pinned controls. */
extern const Check lesson_checks[];
/* Likewise, for those that need a player. */
extern const Check game_checks[];

void play_until(Example *example, double time);

CaromBodyState get_body(Example *example, const char *id);
CaromMotion get_motion(Example *example, const char *id);
void set_motion(Example *example, const char *id, CaromMotion motion);
void set_key(Example *example, uint32_t key, bool down);

/* False once the joint has broken. `state` may be NULL. */
bool find_joint(Example *example, const char *id, CaromJointState *state);
CaromJointState get_joint(Example *example, const char *id);

CaromStats get_stats(Example *example);
CaromTotals get_totals(Example *example);

/* Of the bodies whose ids start with `prefix`. */
size_t count_within(Example *example, const char *prefix, CaromBounds bounds);

/* As drawn. */
CaromBounds get_bounds(Example *example, const char *id);

uint64_t read_sensor(Example *example, const char *id);

#endif
