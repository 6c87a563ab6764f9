/* Releases an emitter's bodies: when its place is free, and with a turn that its seed picks. */
#include "api/emitter.h"

#include "api/body.h"
#include "api/emitted.h"
#include "broad-phase/grid.h"
#include "predict/sensor-gap.h"
#include "state/events.h"
#include "state/path.h"
#include "state/rules.h"
#include "state/slot.h"
#include "state/work.h"

/* A body that overlaps the place by less than this share of the radius only touches it. */
#define TOUCHING 1e-9

typedef struct {
    CaromWorld *world;
    const CoreEmitter *emitter;
    double wait; /* The least time until the place could be free. */
} Search;

static double gap_to_place(const CaromWorld *world, const CaromEmitterDef *def, uint32_t body)
{
    const CorePath *path = &world->paths.at[body];
    double gap =
        vec_distance(core_position(world, body), def->position) - path->radius - def->radius;
    const CoreSensor place = {.centre = def->position, .radius = def->radius};
    return gap < 0 && path->flags & CORE_POLYGON ? core_sensor_gap(world, &place, body, world->now)
                                                 : gap;
}

/* A CoreVisitor whose context is the search. */
static void find_blockers(void *context, const uint32_t *bodies, uint32_t count)
{
    Search *search = context;
    CaromWorld *world = search->world;
    const CaromEmitterDef *def = &search->emitter->def;
    world->work += count / CORE_TESTS_PER_WORK;
    for (const uint32_t *body = bodies; body < bodies + count; body++) {
        double gap = gap_to_place(world, def, *body);
        if (gap >= -TOUCHING * def->radius ||
            !(core_body_layers(world, *body) & (def->layers ? def->layers : 1)))
            continue;
        double speed = vec_length(core_path_velocity_at(world, *body, world->now));
        search->wait = core_max(search->wait, (CORE_SLOP * def->radius - gap) / speed);
    }
}

/* 0 if the place is free. */
static double time_to_wait(CaromWorld *world, const CoreEmitter *emitter)
{
    Search search = {world, emitter, 0};
    for (uint32_t level = 0; level < world->grid.level_count; level++) {
        double reach = emitter->def.radius + world->grid.levels[level].largest_radius;
        core_grid_visit(world, level, core_aabb_around(emitter->def.position, reach), find_blockers,
                        &search);
    }
    return core_min(search.wait, CORE_MAX_TICK);
}

/* From -1 to 1, by SplitMix64. It depends on nothing else, so waiting changes no turn. */
static double random_share(uint32_t seed, uint32_t number)
{
    uint64_t bits = ((uint64_t)seed << 32 | number) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return (double)((bits ^ bits >> 31) >> 11) * DBL_EPSILON - 1;
}

static CaromObjectDef next_body(const CaromWorld *world, const CoreEmitter *emitter)
{
    const CaromEmitterDef *def = &emitter->def;
    CaromObjectDef body = carom_object_def_default(CAROM_CIRCLE);
    body.tag = CAROM_FIRST_EMITTED_TAG | world->rules.emitted_count;
    body.motion.position = def->position;
    body.motion.velocity = def->waits ? emitter->shot : emitter->aim;
    if (def->spread > 0)
        body.motion.velocity =
            core_rotate(core_rotation(def->spread * random_share(def->seed, emitter->released + 1)),
                        body.motion.velocity);
    body.radius = def->radius;
    body.mass = def->mass;
    body.restitution = def->restitution;
    body.friction = def->friction;
    body.layers = def->layers;
    return body;
}

/* The times that passed while it waited are skipped, so no burst follows. */
static void schedule_next(const CaromWorld *world, CoreEmitter *emitter)
{
    const CaromEmitterDef *def = &emitter->def;
    emitter->last_release = world->now;
    emitter->period =
        core_max(emitter->period, floor((world->now - emitter->start) * def->rate)) + 1;
    emitter->next =
        def->waits || emitter->released == def->count
            ? CORE_NEVER
            : core_max(emitter->start + emitter->period / def->rate, core_later(world->now, 0));
}

bool core_emitter_release(CaromWorld *world, CoreEmitter *emitter)
{
    double wait = time_to_wait(world, emitter);
    if (wait > 0) {
        emitter->next = core_later(world->now, wait);
        return true;
    }
    CoreRules *rules = &world->rules;
    if (!core_emitted_remove_departed(world))
        return false;
    CaromObjectDef def = next_body(world, emitter);
    uint32_t index = core_slot_next(world);
    if (!index || !core_body_reserve(world, 0, &def) ||
        !CORE_EXTEND(rules->by_slot, (size_t)index + 1) ||
        !CORE_RESERVE(rules->emitted, rules->emitted.count + 1) || !core_record_reserve(world, 1))
        return false;
    CoreSlot *slot = core_slot_take(world);
    slot->kind = def.kind;
    slot->tag = def.tag;
    core_rules_define(world, index, &def);
    rules->by_slot.at[index].source = (CaromEmission){emitter->def.tag, ++emitter->released};
    slot->index = core_body_add(world, index, &def);
    rules->emitted_count++;
    rules->emitted.at[rules->emitted.count++] = (CoreEmitted){
        def.tag,
        {index, slot->generation},
        {emitter->slot, world->slots.at[emitter->slot].generation},
    };
    core_record_event(world, CAROM_EVENT_EMIT, emitter->slot, slot->index);
    schedule_next(world, emitter);
    return true;
}
