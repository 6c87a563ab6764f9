/* The Runge-Kutta-Nystrom method of fourth order. A body gets the parabola that ends where the
 * method does, so impacts are found as ever, and the rest of its velocity at the end of the step.
 * Every stage pulls both ways alike, which keeps momentum to rounding. */
#include "solver/attraction-step.h"

#include "predict/predict.h"
#include "state/attraction.h"
#include "state/path.h"
#include "state/wake.h"
#include "state/work.h"

/* A step, as a share of the time in which the quickest pair changes its distance or direction. A
 * circular orbit takes about 440. */
#define STEP_SHARE 0.02
/* A sleeper wakes once its weight has changed by this share. */
#define CHANGED_WEIGHT 1e-3

enum {
    /* With up to so many bodies, a step is cheap enough to start afresh at each impact. */
    FEW_BODIES = 64,
    PAIRS_PER_WORK = 8,
};

static bool is_alive(const CaromWorld *world, uint32_t body)
{
    return world->paths.at[body].flags & CORE_ALIVE;
}

static bool is_free(const CaromWorld *world, uint32_t body)
{
    return (world->paths.at[body].flags & (CORE_ALIVE | CORE_CONSTRAINED | CORE_ASLEEP)) ==
               CORE_ALIVE &&
           !world->resting_states.at[body].lock_id;
}

static void finish_last_step(CaromWorld *world)
{
    for (uint32_t body = 1; body < world->paths.count; body++) {
        if (is_free(world, body)) {
            core_path_restart(world, body);
            world->paths.at[body].velocity = vec_add(world->paths.at[body].velocity,
                                                     core_attraction_extra_velocity(world, body));
        }
        world->attraction.pulls.at[body].remainder = vec(0, 0);
    }
}

static CaromVec centre_of(const CaromWorld *world, const CoreAttractor *attractor)
{
    return attractor->body ? world->attraction.stages.at[attractor->body].position
                           : attractor->position;
}

/* Where each body is `delay` from now, if the pull of the stage before acts until then. */
static void place_bodies(CaromWorld *world, int stage, double delay)
{
    for (uint32_t body = 1; body < world->paths.count; body++) {
        CoreAttractionStages *stages = &world->attraction.stages.at[body];
        stages->position = core_position_at(world, body, world->now + delay);
        stages->pulls[stage] = vec(0, 0);
        if (stage > 0 && is_free(world, body))
            stages->position = vec_add_scaled(
                stages->position,
                vec_sub(stages->pulls[stage - 1], world->attraction.pulls.at[body].acceleration),
                delay * delay / 2);
    }
}

static void evaluate(CaromWorld *world, int stage, double delay)
{
    CoreAttractionStages *stages = world->attraction.stages.at;
    place_bodies(world, stage, delay);
    for (size_t i = 0; i < world->attraction.attractors.count; i++) {
        const CoreAttractor *attractor = &world->attraction.attractors.at[i];
        CaromVec centre = centre_of(world, attractor), force = {0, 0};
        for (uint32_t body = 1; body < world->paths.count; body++) {
            if (body == attractor->body || !is_alive(world, body))
                continue;
            CaromVec pull = core_attraction_between(world, attractor, body,
                                                    vec_sub(stages[body].position, centre));
            stages[body].pulls[stage] = vec_add(stages[body].pulls[stage], pull);
            force = vec_add_scaled(force, pull, -world->shapes.at[body].mass);
        }
        if (attractor->body)
            stages[attractor->body].pulls[stage] =
                vec_add_scaled(stages[attractor->body].pulls[stage], force,
                               world->bodies.at[attractor->body].inverse_mass);
    }
}

/* Returns whether any body is awake. */
static bool wake_disturbed_sleepers(CaromWorld *world)
{
    bool any_awake = false;
    for (uint32_t body = 1; body < world->paths.count; body++) {
        if (world->paths.at[body].flags & CORE_ASLEEP &&
            vec_distance(world->attraction.stages.at[body].pulls[0],
                         world->attraction.pulls.at[body].acceleration) >
                CHANGED_WEIGHT * vec_length(core_weight(world, body)))
            core_wake(world, body);
        any_awake |= is_alive(world, body) && !(world->paths.at[body].flags & CORE_ASLEEP);
    }
    return any_awake;
}

/* The inverse square of the time in which a pair changes: by its own pull, its speed, and what else
 * accelerates it. */
static double squared_rate(const CaromWorld *world, const CoreAttractor *attractor, uint32_t body)
{
    const CoreAttractionStages *stages = world->attraction.stages.at;
    double distance = core_max(vec_distance(stages[body].position, centre_of(world, attractor)),
                               core_min(attractor->radius, world->paths.at[body].radius));
    CaromVec velocity = vec_sub(core_path_velocity_at(world, body, world->now),
                                core_path_velocity_at(world, attractor->body, world->now));
    double mutual =
        1 + world->shapes.at[body].mass * world->bodies.at[attractor->body].inverse_mass;
    return ((mutual * attractor->strength / distance + vec_dot(velocity, velocity)) / distance +
            STEP_SHARE * core_manhattan(world->settings.gravity)) /
           distance;
}

static double choose_length(const CaromWorld *world)
{
    double rate = 0;
    for (size_t i = 0; i < world->attraction.attractors.count; i++) {
        const CoreAttractor *attractor = &world->attraction.attractors.at[i];
        for (uint32_t body = 1; body < world->paths.count; body++)
            if (body != attractor->body && is_alive(world, body))
                rate = core_max(rate, squared_rate(world, attractor, body));
    }
    /* The stages foresee neither resistance nor impacts, which do not interrupt a large world. */
    bool foreseen = !world->scales.approximate_paths && world->body_count <= FEW_BODIES;
    return core_min(STEP_SHARE / sqrt(rate), foreseen ? CAROM_MAX_MAGNITUDE : CORE_MAX_TICK);
}

static void start_paths(CaromWorld *world, double length)
{
    for (uint32_t body = 1; body < world->paths.count; body++) {
        if (!is_free(world, body))
            continue;
        const CaromVec *pulls = world->attraction.stages.at[body].pulls;
        CorePull *pull = &world->attraction.pulls.at[body];
        pull->acceleration = vec_add_scaled(pulls[0], vec_sub(pulls[1], pulls[0]), 2.0 / 3);
        /* It would move a body that table friction holds. */
        if (world->scales.table_deceleration == 0)
            pull->remainder = vec_scale(vec_sub(pulls[2], pulls[0]), length / 6);
        core_path_update_acceleration(world, body);
    }
    for (uint32_t body = 1; body < world->paths.count && !world->stale; body++)
        if (is_free(world, body))
            core_predict(world, body);
}

void core_attraction_before_impact(CaromWorld *world, uint32_t body, uint32_t other)
{
    if (world->body_count > FEW_BODIES || world->attraction.start == world->now ||
        !(is_free(world, body) || is_free(world, other)))
        return;
    finish_last_step(world);
    core_attraction_interrupt(world);
}

bool core_attraction_step(CaromWorld *world)
{
    CoreAttraction *attraction = &world->attraction;
    if (!CORE_RESERVE(attraction->stages, world->paths.count))
        return false;
    world->work += world->paths.count +
                   (uint64_t)world->paths.count * attraction->attractors.count / PAIRS_PER_WORK;
    finish_last_step(world);
    evaluate(world, 0, 0);
    attraction->start = world->now;
    attraction->next = attraction->end = CORE_NEVER;
    if (!wake_disturbed_sleepers(world))
        return true;
    attraction->next = attraction->end = core_later(world->now, choose_length(world));
    double length = attraction->end - world->now;
    evaluate(world, 1, length / 2);
    evaluate(world, 2, length);
    start_paths(world, length);
    return true;
}
