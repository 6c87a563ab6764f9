#include "referee.h"

#include "fuse.h"
#include "measure.h"
#include "state/world.h"

/* Beyond what a change itself caused, as a share of the smaller body's size. */
#define MOST_OVERLAP 0.15
/* As shares of the energy after the last push, with height counted from the scene's lowest point.
 */
#define MOST_FREE_GAIN 1e-9
#define MOST_CONTACT_GAIN 0.02
/* A scene with more events than this for each body has hung. */
#define MOST_EVENTS 100000
/* A change that leaves this much overlap pushes: gravity is worked against until it is gone. */
#define PUSHING_OVERLAP 0.01
/* A wall that a change puts this deep in a body reaches its centre, which may leave by either side.
 */
#define BURIED 0.999
/* The solver holds a body, and lets a pair return to the depth that it had, until the next tick. A
 * clock slowed by drag can make that twice as long. */
#define SOLVER_MEMORY (2 * CORE_MAX_TICK)
/* Rounding can leave a still body with this many times its size a second. */
#define SPEED_NOISE 1e-12
/* A body this near a sensor's edge, as a share of its size, may count either way. */
#define SENSOR_DOUBT 1e-6

enum {
    /* So many that a chord stays far closer to its parabola than any body's size. */
    FRAMES = 400,
    LOOKS_PER_COPY = 499,
    /* A look costs time for each body, so a long script gets one only every so many events. */
    LONG_SCRIPT = 200,
    EVENTS_PER_LOOK = 100,
};

typedef struct {
    CaromObjectDef def; /* A body's has its present motion. */
    CaromVec home, before;
    double mass;
    CaromObjectDef anchor; /* As it was when its neighbours were listed. */
    uint64_t
        near[MOST_OBJECTS / 64]; /* A bit for each that it can touch within its size of there. */
    bool alive;
    bool changed; /* Since the last look. */
} Object;

/* Overlap that a change caused is excused for as long as it lasts. */
typedef struct {
    float depth;
    float recent; /* The deepest since the last review. */
} Excuse;

/* `played` is paused at every event, and often replaced by its copy. `twin` is never paused between
 * steps or copied, takes the portable path, and suffers bad calls and failed allocations. */
typedef struct {
    Cast played, twin;
    CaromSettings settings;
    Object objects[MOST_OBJECTS];
    int count, bodies;
    Excuse excuses[MOST_OBJECTS][MOST_OBJECTS];
    double next_review;
    bool changing, walls_changed, grabbing, pushed;
    double ground, start_energy, start_time, last_contact_time;
    uint64_t budget, looks;
    Verdict verdict;
} Match;

G_GNUC_PRINTF(3, 4)
static void call_fault(Match *match, Fault fault, const char *format, ...)
{
    if (match->verdict.fault)
        return;
    match->verdict.fault = fault;
    match->verdict.time = carom_world_get_stats(match->played.world).time;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(match->verdict.message, sizeof match->verdict.message, format, arguments);
    va_end(arguments);
}

static bool is_live_body(const Object *object)
{
    return object->alive && is_body(&object->def);
}

static void read_bodies(Match *match)
{
    for (int i = 0; i < match->count; i++) {
        Object *body = &match->objects[i];
        if (!is_live_body(body))
            continue;
        CaromBodyState state = {0};
        body->alive =
            carom_world_get_body(match->played.world, match->played.ids[i], &state) == CAROM_OK;
        body->before = body->def.motion.position;
        body->def.motion = state.motion;
        body->mass = state.mass;
        if (!isfinite(vec_length(state.motion.position) + vec_length(state.motion.velocity) +
                      state.motion.angle + state.motion.spin))
            call_fault(match, FAULT_NOT_FINITE, "body %d is not finite", i);
    }
}

static void note_respawns(Match *match)
{
    size_t count;
    const CaromEvent *events = carom_world_get_events(match->played.world, &count);
    for (const CaromEvent *event = events; count > 0; event++, count--) {
        if (event->kind != CAROM_EVENT_REMOVE)
            continue;
        Object *body = &match->objects[event->b.tag];
        body->def.motion.position = body->home;
        body->changed = match->pushed = true;
    }
}

static void review_excuses(Match *match, double time)
{
    if (time < match->next_review)
        return;
    match->next_review = time + SOLVER_MEMORY;
    for (int i = 0; i < match->count; i++)
        for (Excuse *excuse = match->excuses[i]; excuse < match->excuses[i] + i; excuse++)
            *excuse = (Excuse){MIN(excuse->depth, excuse->recent), 0};
}

static Excuse *excuse_of(Match *match, int i, int j)
{
    return &match->excuses[MAX(i, j)][MIN(i, j)];
}

static void check_overlap(Match *match, int i, int j, double depth, bool is_new)
{
    Excuse *excuse = excuse_of(match, i, j);
    if (is_new)
        excuse->depth = (float)MAX(depth, excuse->depth);
    excuse->recent = (float)MAX(depth, excuse->recent);
    double excused = excuse->depth;
    match->pushed |= excused > PUSHING_OVERLAP && !vec_equal(match->settings.gravity, vec(0, 0));
    match->verdict.worst.overlap = MAX(match->verdict.worst.overlap, depth - excused);
    if (depth - excused > MOST_OVERLAP)
        call_fault(match, FAULT_OVERLAP, "%d and %d overlap by %.3g, from %.3g", i, j, depth,
                   excused);
}

static void check_pair(Match *match, int i, int j)
{
    const Object *body = &match->objects[i], *other = &match->objects[j];
    double depth = depth_between(&body->def, &other->def);
    bool crossed =
        is_wall(&other->def) && !match->changing && crosses(&body->def, body->before, &other->def);
    if (crossed && excuse_of(match, i, j)->depth < BURIED && !(body->changed && depth >= BURIED))
        call_fault(match, FAULT_CROSSING, "body %d crossed wall %d", i, j);
    check_overlap(match, i, j, depth, body->changed || other->changed || crossed);
}

static void mark_near(Object *object, int other, bool near)
{
    uint64_t bit = (uint64_t)1 << other % 64;
    object->near[other / 64] = (object->near[other / 64] & ~bit) | (near ? bit : 0);
}

/* Each pair is listed once: with the body, or the later of two. */
static void list_neighbours(Match *match, int i)
{
    Object *body = &match->objects[i];
    body->anchor = body->def;
    for (int j = 0; j < match->count; j++) {
        Object *other = &match->objects[j];
        if (other->alive && is_wall(&other->def)) {
            check_pair(match, i, j);
            mark_near(body, j, depth_between(&body->def, &other->def) > -1);
        } else if (is_live_body(other) && j != i) {
            double own = size_of(&body->def), its = size_of(&other->def);
            double gap = -depth_between(&body->anchor, &other->anchor) * MIN(own, its);
            mark_near(&match->objects[MAX(i, j)], MIN(i, j), gap < own + its);
        }
    }
}

static void check_neighbours(Match *match, int i)
{
    for (int word = 0; word * 64 < match->count; word++) {
        for (uint64_t bits = match->objects[i].near[word]; bits; bits &= bits - 1) {
            int j = word * 64 + __builtin_ctzll(bits);
            if (match->objects[j].alive)
                check_pair(match, i, j);
        }
    }
}

static void check_pairs(Match *match)
{
    for (int i = 0; i < match->count; i++) {
        const Object *body = &match->objects[i];
        if (is_live_body(body) &&
            (body->changed || (match->changing && match->walls_changed) ||
             vec_distance(body->def.motion.position, body->anchor.motion.position) >
                 size_of(&body->def)))
            list_neighbours(match, i);
    }
    for (int i = 0; i < match->count; i++)
        if (is_live_body(&match->objects[i]))
            check_neighbours(match, i);
    for (int i = 0; i < match->count; i++)
        match->objects[i].changed = false;
}

/* A dragged wall may not shove a body through another. */
static void check_shoves(Match *match)
{
    for (int i = 0; i < match->count; i++) {
        Object *body = &match->objects[i];
        if (!is_live_body(body) || vec_equal(body->before, body->def.motion.position))
            continue;
        body->changed = true;
        for (int j = 0; j < match->count; j++) {
            const Object *wall = &match->objects[j];
            if (wall->alive && !wall->changed && is_wall(&wall->def) &&
                changed_sides(&body->def, body->before, &wall->def))
                call_fault(match, FAULT_CROSSING, "body %d was shoved through wall %d", i, j);
        }
    }
}

static bool anything_adds_energy(const Match *match)
{
    double restitution = MAX(match->settings.restitution, match->settings.wall_restitution);
    for (int i = 0; i < match->count; i++)
        if (match->objects[i].alive)
            restitution = MAX(restitution, match->objects[i].def.restitution);
    return restitution > 1 || match->grabbing || match->pushed;
}

static double lowest_point(const Match *match)
{
    double lowest = INFINITY;
    for (int i = 0; i < match->count; i++)
        if (match->objects[i].alive && match->objects[i].def.kind != CAROM_SENSOR)
            lowest = MIN(lowest, lowest_potential(&match->objects[i].def, match->settings.gravity));
    return lowest;
}

static double total_energy(const Match *match)
{
    double energy = 0;
    for (const Object *body = match->objects; body < match->objects + match->count; body++) {
        if (!is_live_body(body))
            continue;
        const CaromMotion *motion = &body->def.motion;
        double rim = motion->spin * body->def.radius;
        double height = -vec_dot(match->settings.gravity, motion->position) - match->ground;
        double squared_speed = vec_dot(motion->velocity, motion->velocity) + rim * rim / 2;
        double noise = SPEED_NOISE * size_of(&body->def);
        energy += body->mass * (MAX(squared_speed, noise * noise) / 2 + height);
    }
    return energy;
}

static void check_energy(Match *match)
{
    double time = carom_world_get_stats(match->played.world).time;
    if (carom_world_get_contacts(match->played.world, NULL, 0) > 0)
        match->last_contact_time = time;
    if (anything_adds_energy(match)) {
        match->ground = lowest_point(match);
        match->start_energy = total_energy(match);
        match->start_time = time;
        match->pushed = false;
    }
    bool had_contacts = match->last_contact_time + SOLVER_MEMORY > match->start_time;
    double excess = total_energy(match) - match->start_energy;
    if (excess <= 0)
        return;
    double gain = excess / match->start_energy;
    Figures *worst = &match->verdict.worst;
    double *record = had_contacts ? &worst->contact_gain : &worst->free_gain;
    *record = MAX(*record, gain);
    if (gain > (had_contacts ? MOST_CONTACT_GAIN : MOST_FREE_GAIN))
        call_fault(match, FAULT_ENERGY, "energy rose by a share of %.3g from %.3g, %s contacts",
                   gain, match->start_energy, had_contacts ? "with" : "without");
}

static void check_sensor(Match *match, int index)
{
    const CaromObjectDef *sensor = &match->objects[index].def;
    uint64_t surely = 0, perhaps = 0;
    for (int i = 0; i < match->count; i++) {
        const CaromObjectDef *body = &match->objects[i].def;
        if (!is_live_body(&match->objects[i]))
            continue;
        surely += depth_between(body, sensor) > SENSOR_DOUBT;
        perhaps += depth_between(body, sensor) > -SENSOR_DOUBT;
        CaromObjectDef dot =
            circle(body->motion.position.x, body->motion.position.y, size_of(body));
        if (sensor->action == CAROM_SENSOR_REMOVE && depth_between(&dot, sensor) > 1 + SENSOR_DOUBT)
            call_fault(match, FAULT_SENSOR, "sensor %d has not removed body %d", index, i);
    }
    uint64_t inside = sensor_state_of(match->played.world, match->played.ids[index]).inside;
    if (inside < surely || inside > perhaps)
        call_fault(match, FAULT_SENSOR, "sensor %d counts %d, not %d", index, (int)inside,
                   (int)surely);
}

static void replace_by_copy(Cast *cast)
{
    CaromWorld *copy = copy_of(cast->world);
    carom_world_free(cast->world);
    cast->world = copy;
}

static void play_frame(Match *match, double until)
{
    CaromStatus status = CAROM_UNFINISHED;
    while (status == CAROM_UNFINISHED && !match->verdict.fault) {
        status = carom_world_advance(match->played.world, until, match->budget);
        g_assert_true(status == CAROM_OK || status == CAROM_UNFINISHED);
        note_respawns(match);
        read_bodies(match);
        check_pairs(match);
        check_energy(match);
        if (++match->looks % LOOKS_PER_COPY == 0)
            replace_by_copy(&match->played);
        match->verdict.worst.events = (double)(match->looks * match->budget) / (match->bodies + 1);
        if (match->verdict.worst.events > MOST_EVENTS)
            call_fault(match, FAULT_HANG, "events have no end");
    }
    for (int i = 0; i < match->count; i++)
        if (match->objects[i].alive && match->objects[i].def.kind == CAROM_SENSOR)
            check_sensor(match, i);
}

static void light_fuse(const Match *match)
{
    fuse = 1 + (match->looks + match->count) % 8;
}

static void play_until(Match *match, double until, double frame)
{
    double time = carom_world_get_stats(match->played.world).time;
    while (time < until && !match->verdict.fault) {
        time = MIN(time + frame, until);
        play_frame(match, time);
        review_excuses(match, time);
    }
    if (match->verdict.fault)
        return;
    light_fuse(match);
    assert_ok(retried(carom_world_advance(match->twin.world, until, CAROM_UNLIMITED)));
    fuse = 0;
    if (carom_world_hash(match->twin.world) != carom_world_hash(match->played.world))
        call_fault(match, FAULT_TWIN, "the twin has gone another way");
}

static void apply_to_twin(Match *match, const Step *step)
{
    CaromWorld *world = match->twin.world;
    CaromId id = match->twin.ids[step->object], stale = {id.slot, id.generation + 1};
    CaromObjectDef bad = step_def(step);
    bad.reserved[0] = NAN;
    g_assert_cmpint(carom_world_update(world, id, &bad), ==, CAROM_BAD_VALUE);
    g_assert_cmpint(carom_world_remove(world, stale), ==, CAROM_STALE_ID);
    light_fuse(match);
    step_apply(step, &match->twin);
    fuse = 0;
}

static void note_step(Match *match, const Step *step)
{
    Object *object = &match->objects[step->object];
    match->count = MAX(match->count, step->object + 1);
    match->pushed = true;
    if (step->kind == STEP_SETTINGS) {
        match->settings = step->settings;
    } else if (step->kind == STEP_ADD || step->kind == STEP_UPDATE) {
        *object = (Object){step_def(step), step->def.motion.position, .alive = true};
        match->bodies += step->kind == STEP_ADD && is_body(&step->def);
    } else if (step->kind == STEP_REMOVE) {
        object->alive = false;
    } else if (step->kind == STEP_GRAB || step->kind == STEP_RELEASE) {
        match->grabbing = step->kind == STEP_GRAB;
    }
    object->changed =
        step->kind == STEP_ADD || step->kind == STEP_UPDATE || step->kind == STEP_PLACE;
}

static void play_step(Match *match, const Step *step)
{
    apply_to_twin(match, step);
    if (!step_apply(step, &match->played))
        return;
    if (step->time > 0)
        replace_by_copy(&match->played);
    note_step(match, step);
    read_bodies(match);
    if (step->kind == STEP_UPDATE && is_wall(&step->def))
        check_shoves(match);
    match->changing = true;
    match->walls_changed = is_wall(&step->def);
    check_pairs(match);
    match->changing = false;
    check_energy(match);
}

static Verdict play(const Script *script, uint64_t budget)
{
    Match *match = g_new0(Match, 1);
    match->budget = budget;
    match->settings = carom_settings_default();
    match->last_contact_time = -INFINITY;
    match->played.world = world_of(match->settings);
    match->twin.world = world_of(match->settings);
    match->twin.world->use_widest_simd = false;
    assert_ok(carom_world_record_events(match->played.world, true));
    for (int i = 0; i < script->count && !match->verdict.fault; i++) {
        play_until(match, script->steps[i].time, script->end / FRAMES);
        if (!match->verdict.fault)
            play_step(match, &script->steps[i]);
    }
    play_until(match, script->end, script->end / FRAMES);
    carom_world_free(match->played.world);
    carom_world_free(match->twin.world);
    Verdict verdict = match->verdict;
    g_free(match);
    return verdict;
}

Verdict referee(const Script *script)
{
    if (script->count < LONG_SCRIPT)
        return play(script, 1);
    /* Between rare looks, a way round a wall can pass for a way through it. */
    Verdict verdict = play(script, EVENTS_PER_LOOK);
    return verdict.fault == FAULT_CROSSING ? play(script, 1) : verdict;
}
