/* Runs a script twice, and checks overlap, crossings, energy, sensors and determinism. */
#include "checker.h"

#include "failing-alloc.h"
#include "joint-check.h"
#include "measure.h"
#include "state/polygon.h"

/* Beyond what a change itself caused, as a share of the smaller body's size. */
#define MAX_OVERLAP 0.15
/* As shares of the energy after the last push, with height counted from the scene's lowest point.
 */
#define MAX_FREE_GAIN 1e-9
#define MAX_CONTACT_GAIN 0.02
/* A scene with more events than this for each body has hung. */
#define MAX_EVENTS 100000
/* A change that leaves this much overlap pushes against gravity and springs until it is gone. */
#define PUSHING_OVERLAP 0.01
/* A wall that a change puts this deep in a body reaches its centre, which may leave by either side.
 */
#define BURIED 0.999
/* The solver constrains a body, and lets a pair return to the depth that it had, until the next
 * tick. A clock slowed by drag can make that twice as long. */
#define SOLVER_MEMORY (2 * CORE_MAX_TICK)
/* Rounding can leave a still body with this many times its size a second. */
#define SPEED_NOISE 1e-12
/* A body this near a sensor's edge, as a share of its size, may count either way. */
#define SENSOR_TOLERANCE 1e-6

enum {
    /* So many that a chord stays far closer to its parabola than any body's size. */
    FRAMES = 400,
    CHECKS_PER_COPY = 499,
    /* A check costs time for each body, so a long script gets one only every so many events. */
    LONG_SCRIPT = 200,
    EVENTS_PER_CHECK = 100,
};

typedef struct {
    CaromObjectDef def; /* For a body, with its present motion. */
    CaromVec spawn, before;
    double mass;
    double most_potential, least_potential; /* Since the last push, for a mass of 1. */
    CaromObjectDef anchor;                  /* As it was when its neighbours were listed. */
    uint64_t near[MAX_OBJECTS / 64]; /* A bit for each object within its size of the anchor. */
    bool alive;
    bool changed; /* Since the last check. */
} Object;

/* Overlap that a change caused is allowed for as long as it lasts. */
typedef struct {
    float depth;
    float recent; /* The deepest since the allowance last shrank. */
} Allowance;

/* `paused` is paused at every event, and often replaced by its copy. `reference` is never paused
 * between steps or copied, takes the portable path, and suffers bad calls and failed allocations.
 */
typedef struct {
    ScriptWorld paused, reference;
    CaromSettings settings;
    Object objects[MAX_OBJECTS];
    int count, bodies;
    JointCheck joints[MAX_JOINTS];
    int joint_count;
    double dragged_until;
    Allowance allowances[MAX_OBJECTS][MAX_OBJECTS];
    double next_shrink;
    bool changing, walls_changed, grabbing, pushed;
    double ground, start_energy, start_kinetic, start_time, last_contact_time;
    uint64_t budget, checks;
    CheckResult result;
} Checker;

G_GNUC_PRINTF(3, 4)
static void report_fault(Checker *checker, Fault fault, const char *format, ...)
{
    if (checker->result.fault)
        return;
    checker->result.fault = fault;
    checker->result.time = carom_world_get_stats(checker->paused.world).time;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(checker->result.message, sizeof checker->result.message, format, arguments);
    va_end(arguments);
}

static bool is_live_body(const Object *object)
{
    return object->alive && is_body(&object->def);
}

static void read_bodies(Checker *checker)
{
    for (int i = 0; i < checker->count; i++) {
        Object *body = &checker->objects[i];
        if (!is_live_body(body))
            continue;
        CaromBodyState state = {0};
        body->alive =
            carom_world_get_body(checker->paused.world, checker->paused.ids[i], &state) == CAROM_OK;
        body->before = body->def.motion.position;
        body->def.motion = state.motion;
        body->mass = state.mass;
        if (!isfinite(vec_length(state.motion.position) + vec_length(state.motion.velocity) +
                      state.motion.angle + state.motion.spin))
            report_fault(checker, FAULT_NOT_FINITE, "body %d is not finite", i);
    }
}

static void note_respawns(Checker *checker)
{
    size_t count;
    const CaromEvent *events = carom_world_get_events(checker->paused.world, &count);
    for (const CaromEvent *event = events; count > 0; event++, count--) {
        if (event->kind != CAROM_EVENT_REMOVE)
            continue;
        Object *body = &checker->objects[event->b.tag];
        body->def.motion.position = body->spawn;
        body->changed = checker->pushed = true;
    }
}

static void shrink_allowances(Checker *checker, double time)
{
    if (time < checker->next_shrink)
        return;
    checker->next_shrink = time + SOLVER_MEMORY;
    for (int i = 0; i < checker->joint_count; i++)
        joint_check_shrink(&checker->joints[i]);
    for (int i = 0; i < checker->count; i++)
        for (Allowance *allowance = checker->allowances[i]; allowance < checker->allowances[i] + i;
             allowance++)
            *allowance = (Allowance){MIN(allowance->depth, allowance->recent), 0};
}

static Allowance *allowance_of(Checker *checker, int i, int j)
{
    return &checker->allowances[MAX(i, j)][MIN(i, j)];
}

static bool stores_energy(const Checker *checker)
{
    for (int i = 0; i < checker->joint_count; i++)
        if (checker->joints[i].alive && checker->joints[i].def.kind == CAROM_SPRING)
            return true;
    return !vec_equal(checker->settings.gravity, vec(0, 0));
}

static void check_overlap(Checker *checker, int i, int j, double depth, bool is_new)
{
    Allowance *allowance = allowance_of(checker, i, j);
    if (is_new)
        allowance->depth = (float)MAX(depth, allowance->depth);
    allowance->recent = (float)MAX(depth, allowance->recent);
    double allowed = allowance->depth;
    checker->pushed |= allowed > PUSHING_OVERLAP && stores_energy(checker);
    checker->result.worst.overlap = MAX(checker->result.worst.overlap, depth - allowed);
    if (depth - allowed > MAX_OVERLAP)
        report_fault(checker, FAULT_OVERLAP, "%d and %d overlap by %.3g, from %.3g", i, j, depth,
                     allowed);
}

static bool may_overlap(const Checker *checker, int i, int j)
{
    for (int k = 0; k < checker->joint_count; k++)
        if (joint_check_exempts(&checker->joints[k], i, j))
            return true;
    return false;
}

static void check_pair(Checker *checker, int i, int j)
{
    const Object *body = &checker->objects[i], *other = &checker->objects[j];
    if (may_overlap(checker, i, j))
        return;
    double depth = depth_between(&body->def, &other->def);
    bool crossed = is_wall(&other->def) && !checker->changing &&
                   crosses(&body->def, body->before, &other->def);
    double buried = is_rotating_polygon(&body->def) ? PUSHING_OVERLAP : BURIED;
    if (crossed && allowance_of(checker, i, j)->depth < buried &&
        !(body->changed && depth >= buried))
        report_fault(checker, FAULT_CROSSING, "body %d crossed wall %d", i, j);
    /* A polygon that was placed overlapping may turn deeper in on its way out. */
    bool turning_out = allowance_of(checker, i, j)->depth > PUSHING_OVERLAP &&
                       (is_rotating_polygon(&body->def) || is_rotating_polygon(&other->def));
    check_overlap(checker, i, j, depth, body->changed || other->changed || crossed || turning_out);
}

static void mark_near(Object *object, int other, bool near)
{
    uint64_t bit = (uint64_t)1 << other % 64;
    object->near[other / 64] = (object->near[other / 64] & ~bit) | (near ? bit : 0);
}

/* Each pair is listed once: with the body, or the later of two. */
static void list_neighbours(Checker *checker, int i)
{
    Object *body = &checker->objects[i];
    body->anchor = body->def;
    for (int j = 0; j < checker->count; j++) {
        Object *other = &checker->objects[j];
        if (other->alive && is_wall(&other->def)) {
            check_pair(checker, i, j);
            mark_near(body, j, depth_between(&body->def, &other->def) > -1);
        } else if (is_live_body(other) && j != i) {
            double own = size_of(&body->def), its = size_of(&other->def);
            double gap = -depth_between(&body->anchor, &other->anchor) * MIN(own, its);
            mark_near(&checker->objects[MAX(i, j)], MIN(i, j), gap < own + its);
        }
    }
}

static void check_neighbours(Checker *checker, int i)
{
    for (int word = 0; word * 64 < checker->count; word++) {
        for (uint64_t bits = checker->objects[i].near[word]; bits; bits &= bits - 1) {
            int j = word * 64 + __builtin_ctzll(bits);
            if (checker->objects[j].alive)
                check_pair(checker, i, j);
        }
    }
}

static void check_joints(Checker *checker)
{
    for (int i = 0; i < checker->joint_count; i++) {
        JointCheck *joint = &checker->joints[i];
        if (!joint->alive)
            continue;
        Object *a = &checker->objects[joint->bodies[0]];
        Object *b = joint->bodies[1] < 0 ? NULL : &checker->objects[joint->bodies[1]];
        double excess = joint_check_measure(joint, checker->paused.world, checker->paused.joints[i],
                                            &a->def, b ? &b->def : NULL);
        if (!joint->alive) /* It broke, or went with a body, and they may overlap. */
            a->changed = true;
        checker->pushed |= joint->allowance > PUSHING_OVERLAP;
        checker->result.worst.joint_error = MAX(checker->result.worst.joint_error, excess);
        if (excess > MAX_OVERLAP)
            report_fault(checker, FAULT_JOINT, "joint %d is open by %.3g more than %.3g", i, excess,
                         joint->allowance);
    }
}

static double farthest_move(const Object *body)
{
    double turn =
        is_rotating_polygon(&body->def) ? body->def.motion.angle - body->anchor.motion.angle : 0;
    return vec_distance(body->def.motion.position, body->anchor.motion.position) +
           fabs(turn) * reach_of(&body->def);
}

static void check_pairs(Checker *checker)
{
    check_joints(checker);
    for (int i = 0; i < checker->count; i++) {
        const Object *body = &checker->objects[i];
        if (is_live_body(body) && (body->changed || (checker->changing && checker->walls_changed) ||
                                   farthest_move(body) > size_of(&body->def)))
            list_neighbours(checker, i);
    }
    for (int i = 0; i < checker->count; i++)
        if (is_live_body(&checker->objects[i]))
            check_neighbours(checker, i);
    for (int i = 0; i < checker->count; i++)
        checker->objects[i].changed = false;
}

/* A dragged wall may not push a body through another. */
static void check_wall_pushes(Checker *checker)
{
    for (int i = 0; i < checker->count; i++) {
        Object *body = &checker->objects[i];
        if (!is_live_body(body) || vec_equal(body->before, body->def.motion.position))
            continue;
        body->changed = true;
        for (int j = 0; j < checker->count; j++) {
            const Object *wall = &checker->objects[j];
            if (wall->alive && !wall->changed && is_wall(&wall->def) &&
                !may_overlap(checker, i, j) && changed_sides(&body->def, body->before, &wall->def))
                report_fault(checker, FAULT_CROSSING, "body %d was pushed through wall %d", i, j);
        }
    }
}

static bool anything_adds_energy(const Checker *checker)
{
    double restitution = MAX(checker->settings.restitution, checker->settings.wall_restitution);
    bool driven = carom_world_get_stats(checker->paused.world).time <= checker->dragged_until;
    for (int i = 0; i < checker->count; i++) {
        if (checker->objects[i].alive) {
            restitution = MAX(restitution, checker->objects[i].def.restitution);
            driven |= checker->objects[i].def.surface_speed != 0;
        }
    }
    for (int i = 0; i < checker->joint_count; i++)
        driven |= joint_check_drives(&checker->joints[i]);
    return restitution > 1 || driven || checker->grabbing || checker->pushed;
}

static double lowest_point(const Checker *checker)
{
    double lowest = INFINITY;
    for (int i = 0; i < checker->count; i++)
        if (checker->objects[i].alive && checker->objects[i].def.kind != CAROM_SENSOR)
            lowest =
                MIN(lowest, lowest_potential(&checker->objects[i].def, checker->settings.gravity));
    return lowest;
}

/* With that of springs. */
static double kinetic_energy(const Checker *checker)
{
    double energy = 0;
    for (const Object *body = checker->objects; body < checker->objects + checker->count; body++) {
        if (!is_live_body(body))
            continue;
        const CaromMotion *motion = &body->def.motion;
        double squared_speed = vec_dot(motion->velocity, motion->velocity) +
                               unit_inertia_of(&body->def) * motion->spin * motion->spin;
        double noise = SPEED_NOISE * size_of(&body->def);
        energy += body->mass * MAX(squared_speed, noise * noise) / 2;
    }
    for (int i = 0; i < checker->joint_count; i++)
        energy += joint_check_energy(&checker->joints[i]);
    return energy;
}

static double potential_of(const Checker *checker, const Object *body)
{
    return -vec_dot(checker->settings.gravity, body->def.motion.position);
}

static double total_energy(const Checker *checker)
{
    double energy = kinetic_energy(checker);
    for (const Object *body = checker->objects; body < checker->objects + checker->count; body++)
        if (is_live_body(body))
            energy += body->mass * (potential_of(checker, body) - checker->ground);
    return energy;
}

/* Height that a body never uses would hide a gain in speed, as on a level floor. So this counts
 * only the heights between which each has moved, and what a slight overlap or a tick can hide. */
static void check_speed(Checker *checker, bool pushed)
{
    double kinetic = kinetic_energy(checker);
    if (pushed)
        checker->start_kinetic = kinetic;
    double allowed = checker->start_kinetic;
    double gravity = vec_length(checker->settings.gravity);
    double jitter = gravity * checker->paused.world->scales.tick;
    for (Object *body = checker->objects; body < checker->objects + checker->count; body++) {
        if (!is_live_body(body))
            continue;
        double potential = potential_of(checker, body);
        body->most_potential = pushed ? potential : MAX(body->most_potential, potential);
        body->least_potential = pushed ? potential : MIN(body->least_potential, potential);
        double unseen = gravity * PUSHING_OVERLAP * size_of(&body->def) + jitter * jitter;
        allowed += body->mass * (body->most_potential - body->least_potential + unseen);
    }
    if (kinetic <= allowed)
        return;
    checker->result.worst.speed_gain = MAX(checker->result.worst.speed_gain, kinetic / allowed - 1);
    if (kinetic / allowed - 1 > MAX_CONTACT_GAIN)
        report_fault(checker, FAULT_ENERGY, "kinetic energy is %.3g, and falls account for %.3g",
                     kinetic, allowed);
}

static void check_energy(Checker *checker)
{
    double time = carom_world_get_stats(checker->paused.world).time;
    if (carom_world_get_contacts(checker->paused.world, NULL, 0) +
            checker->paused.world->joint_count >
        0)
        checker->last_contact_time = time;
    bool pushed = anything_adds_energy(checker);
    check_speed(checker, pushed);
    if (pushed) {
        checker->ground = lowest_point(checker);
        checker->start_energy = total_energy(checker);
        checker->start_time = time;
        checker->pushed = false;
    }
    bool had_contacts = checker->last_contact_time + SOLVER_MEMORY > checker->start_time;
    double excess = total_energy(checker) - checker->start_energy;
    if (excess <= 0)
        return;
    double gain = excess / checker->start_energy;
    WorstValues *worst = &checker->result.worst;
    double *record = had_contacts ? &worst->contact_gain : &worst->free_gain;
    *record = MAX(*record, gain);
    if (gain > (had_contacts ? MAX_CONTACT_GAIN : MAX_FREE_GAIN))
        report_fault(checker, FAULT_ENERGY, "energy rose by a share of %.3g from %.3g, %s contacts",
                     gain, checker->start_energy, had_contacts ? "with" : "without");
}

/* How far a body may reach into a sensor unseen, through a wall that it has sunk into. */
static double hidden_depth(const Checker *checker, const CaromObjectDef *body)
{
    double deepest = -INFINITY;
    for (const Object *wall = checker->objects; wall < checker->objects + checker->count; wall++)
        if (wall->alive && is_wall(&wall->def))
            deepest = MAX(deepest, depth_between(body, &wall->def));
    return deepest > -CORE_BREAK_GAP ? CLAMP(deepest, 0, CORE_MAX_SEAM_MARGIN) + CORE_SKIN : 0;
}

/* Sensors see the chord that a jointed body follows, and callers the curve. */
static double sag_of(const Checker *checker, int index)
{
    const CaromWorld *world = checker->paused.world;
    const CaromObjectDef *def = &checker->objects[index].def;
    uint32_t body = world->slots.at[checker->paused.ids[index].slot].index;
    if (!(world->paths.at[body].flags & CORE_JOINTED))
        return 0;
    CorePose chord = core_pose(world, body);
    return (vec_distance(chord.position, def->motion.position) +
            fabs(chord.angle - def->motion.angle) * reach_of(def)) /
           size_of(def);
}

static void check_sensor(Checker *checker, int index)
{
    const CaromObjectDef *sensor = &checker->objects[index].def;
    uint64_t surely = 0, perhaps = 0;
    for (int i = 0; i < checker->count; i++) {
        const CaromObjectDef *body = &checker->objects[i].def;
        if (!is_live_body(&checker->objects[i]))
            continue;
        double tolerance = SENSOR_TOLERANCE + sag_of(checker, i);
        surely += depth_between(body, sensor) > tolerance + hidden_depth(checker, body);
        perhaps += depth_between(body, sensor) > -tolerance;
        CaromObjectDef dot =
            circle(body->motion.position.x, body->motion.position.y, size_of(body));
        if (sensor->action == CAROM_SENSOR_REMOVE && depth_between(&dot, sensor) > 1 + tolerance)
            report_fault(checker, FAULT_SENSOR, "sensor %d has not removed body %d", index, i);
    }
    uint64_t inside = sensor_state_of(checker->paused.world, checker->paused.ids[index]).inside;
    if (inside < surely || inside > perhaps)
        report_fault(checker, FAULT_SENSOR, "sensor %d counts %d, not %d", index, (int)inside,
                     (int)surely);
}

static void replace_by_copy(ScriptWorld *script_world)
{
    CaromWorld *copy = copy_of(script_world->world);
    carom_world_free(script_world->world);
    script_world->world = copy;
}

static void play_frame(Checker *checker, double until)
{
    CaromStatus status = CAROM_UNFINISHED;
    while (status == CAROM_UNFINISHED && !checker->result.fault) {
        status = carom_world_advance(checker->paused.world, until, checker->budget);
        g_assert_true(status == CAROM_OK || status == CAROM_UNFINISHED);
        note_respawns(checker);
        read_bodies(checker);
        check_pairs(checker);
        check_energy(checker);
        if (++checker->checks % CHECKS_PER_COPY == 0)
            replace_by_copy(&checker->paused);
        checker->result.worst.events =
            (double)(checker->checks * checker->budget) / (checker->bodies + 1);
        if (checker->result.worst.events > MAX_EVENTS)
            report_fault(checker, FAULT_HANG, "events have no end");
    }
    for (int i = 0; i < checker->count; i++)
        if (checker->objects[i].alive && checker->objects[i].def.kind == CAROM_SENSOR)
            check_sensor(checker, i);
}

static void schedule_failure(const Checker *checker)
{
    allocations_until_failure = 1 + (checker->checks + checker->count) % 8;
}

static void play_until(Checker *checker, double until, double frame)
{
    double time = carom_world_get_stats(checker->paused.world).time;
    while (time < until && !checker->result.fault) {
        time = MIN(time + frame, until);
        play_frame(checker, time);
        shrink_allowances(checker, time);
    }
    if (checker->result.fault)
        return;
    schedule_failure(checker);
    assert_ok(retried(carom_world_advance(checker->reference.world, until, CAROM_UNLIMITED)));
    allocations_until_failure = 0;
    if (carom_world_hash(checker->reference.world) != carom_world_hash(checker->paused.world))
        report_fault(checker, FAULT_DIVERGED, "the reference run has gone another way");
}

static void apply_to_reference(Checker *checker, const Step *step)
{
    CaromWorld *world = checker->reference.world;
    CaromId id = checker->reference.ids[step->object], stale = {id.slot, id.generation + 1};
    CaromObjectDef bad = step_def(step);
    bad.reserved[0] = NAN;
    g_assert_cmpint(carom_world_update(world, id, &bad), ==, CAROM_BAD_VALUE);
    g_assert_cmpint(carom_world_remove(world, stale), ==, CAROM_STALE_ID);
    schedule_failure(checker);
    step_apply(step, &checker->reference);
    allocations_until_failure = 0;
}

static void note_mounting(Checker *checker, JointCheck *joint)
{
    const CaromObjectDef *body = &checker->objects[joint->bodies[0]].def;
    for (int i = 0; i < checker->count; i++) {
        const Object *wall = &checker->objects[i];
        joint->mounted_on[i] = wall->alive && is_wall(&wall->def) &&
                               depth_between(body, &wall->def) > -PUSHING_OVERLAP;
    }
}

static void note_step(Checker *checker, const Step *step)
{
    checker->pushed = true;
    for (int i = 0; i < checker->joint_count; i++)
        checker->joints[i].changed = true;
    if (step->kind == STEP_ADD_JOINT || step->kind == STEP_UPDATE_JOINT) {
        checker->joint_count = MAX(checker->joint_count, step->object + 1);
        joint_check_note(&checker->joints[step->object], step);
    }
    if (step->kind == STEP_ADD_JOINT)
        note_mounting(checker, &checker->joints[step->object]);
    if (step->kind >= STEP_ADD_JOINT)
        return;
    Object *object = &checker->objects[step->object];
    checker->count = MAX(checker->count, step->object + 1);
    if (step->kind == STEP_UPDATE && step->speed > 0)
        checker->dragged_until =
            MAX(checker->dragged_until, step->time + step->speed + SOLVER_MEMORY);
    if (step->kind == STEP_SETTINGS) {
        checker->settings = step->settings;
    } else if (step->kind == STEP_ADD || step->kind == STEP_UPDATE) {
        *object = (Object){step_def(step), step->def.motion.position, .alive = true};
        checker->bodies += step->kind == STEP_ADD && is_body(&step->def);
    } else if (step->kind == STEP_REMOVE) {
        object->alive = false;
    } else if (step->kind == STEP_GRAB || step->kind == STEP_GRAB_AT ||
               step->kind == STEP_RELEASE) {
        checker->grabbing = step->kind != STEP_RELEASE;
    }
    object->changed =
        step->kind == STEP_ADD || step->kind == STEP_UPDATE || step->kind == STEP_PLACE;
}

static void play_step(Checker *checker, const Step *step)
{
    apply_to_reference(checker, step);
    if (!step_apply(step, &checker->paused))
        return;
    if (step->time > 0)
        replace_by_copy(&checker->paused);
    note_step(checker, step);
    read_bodies(checker);
    if (step->kind == STEP_UPDATE && is_wall(&step->def))
        check_wall_pushes(checker);
    checker->changing = true;
    checker->walls_changed = is_wall(&step->def);
    check_pairs(checker);
    checker->changing = false;
    check_energy(checker);
}

static CheckResult play(const Script *script, uint64_t budget)
{
    Checker *checker = g_new0(Checker, 1);
    checker->budget = budget;
    checker->settings = carom_settings_default();
    checker->last_contact_time = -INFINITY;
    checker->paused.world = world_of(checker->settings);
    checker->reference.world = world_of(checker->settings);
    checker->reference.world->fast_paths.widest_simd = false;
    assert_ok(carom_world_record_events(checker->paused.world, true));
    for (int i = 0; i < script->count && !checker->result.fault; i++) {
        play_until(checker, script->steps[i].time, script->end / FRAMES);
        if (!checker->result.fault)
            play_step(checker, &script->steps[i]);
    }
    play_until(checker, script->end, script->end / FRAMES);
    carom_world_free(checker->paused.world);
    carom_world_free(checker->reference.world);
    CheckResult result = checker->result;
    g_free(checker);
    return result;
}

CheckResult check_script(const Script *script)
{
    if (script->count < LONG_SCRIPT)
        return play(script, 1);
    /* Between rare checks, a way round a wall can pass for a way through it. */
    CheckResult result = play(script, EVENTS_PER_CHECK);
    return result.fault == FAULT_CROSSING ? play(script, 1) : result;
}
