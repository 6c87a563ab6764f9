/* The state of a random scene in the making, and its random numbers. No expression may draw twice,
 * as C leaves the order open. */
#ifndef TESTS_CORE_GENERATOR_H
#define TESTS_CORE_GENERATOR_H

#include "script.h"

#define GRID_STEP 0.125

typedef struct {
    Script *script;
    GRand *random;
    CaromVec origin;
    double length, time; /* The scale: the length of one unit. */
    double size, mass_ratio, speed, box_share, own_material_share;
    bool snaps;          /* To a grid, so that things touch, coincide and line up exactly. */
    bool avoids_overlap; /* Nothing starts overlapping. */
    bool crowded, curved;
    bool lossless; /* Nothing then hides a gain in energy. */
    double max_restitution;
    double now;
    CaromSettings settings;
    Step *objects[MAX_OBJECTS]; /* The last step that defined each. */
    int object_count;
    double rotating_share; /* Of the bodies that are not discs. Above 0, the scene is a machine. */
    Step *joints[MAX_JOINTS];
    int joint_count;
} Generator;

static inline double between(Generator *generator, double low, double high)
{
    return g_rand_double_range(generator->random, low, high);
}

static inline bool chance(Generator *generator, double share)
{
    return between(generator, 0, 1) < share;
}

static inline int up_to(Generator *generator, int maximum)
{
    return g_rand_int_range(generator->random, 0, maximum + 1);
}

/* From 1 to `maximum`, about even in its logarithm. */
static inline double factor_up_to(Generator *generator, double maximum)
{
    double factor = 1;
    for (int halvings = 0; halvings < 12; halvings++) {
        maximum = sqrt(maximum);
        factor *= chance(generator, 0.5) ? maximum : 1;
    }
    return factor;
}

/* Often at either end of its travel. */
static inline double slider(Generator *generator, double off_share, double maximum)
{
    if (chance(generator, off_share))
        return 0;
    return chance(generator, 0.15) ? maximum : between(generator, 0, maximum);
}

static inline double snapped(const Generator *generator, double value)
{
    return generator->snaps ? GRID_STEP * round(value / GRID_STEP) : value;
}

static inline CaromVec any_vec(Generator *generator, double reach)
{
    double x = snapped(generator, between(generator, -1, 1));
    return vec_scale(vec(x, snapped(generator, between(generator, -1, 1))), reach);
}

static inline CaromVec at(const Generator *generator, double x, double y)
{
    return vec_add_scaled(generator->origin, vec(x, y), generator->length);
}

static inline CaromVec any_point(Generator *generator)
{
    return vec_add(generator->origin, any_vec(generator, generator->length));
}

static inline double any_length(Generator *generator, double minimum, double ratio)
{
    double length = minimum * factor_up_to(generator, ratio);
    return generator->length *
           (generator->snaps ? GRID_STEP / 2 * ceil(2 * length / GRID_STEP) : length);
}

static inline Step *append(Generator *generator, StepKind kind, int object)
{
    return script_append(generator->script, kind, generator->now, object);
}

static inline Step *append_object(Generator *generator, CaromKind kind)
{
    g_assert_cmpint(generator->object_count, <, MAX_OBJECTS);
    Step *step = append(generator, STEP_ADD, generator->object_count);
    step->def = carom_object_def_default(kind);
    return generator->objects[generator->object_count++] = step;
}

#endif
