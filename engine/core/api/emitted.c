/* Lists the emitted bodies, and removes those that have left for ever. */
#include "api/emitted.h"

#include "api/body.h"
#include "state/attraction.h"
#include "state/events.h"
#include "state/path.h"
#include "state/scales.h"
#include "state/slot.h"

/* A body must be this far outside the scene, in sizes of the scene and in its own radii. */
#define FAR_SCENES 4.0
#define FAR_RADII 1000.0
/* Under gravity it must also be beyond the range of a throw, or of so many seconds of one. */
#define LONGEST_THROW 10.0

/* No search is made among fewer, so a small experiment keeps all its bodies. */
enum { FEW_EMITTED = 256 };

static bool is_there(const CaromWorld *world, const CoreEmitted *emitted)
{
    return core_slot_check(world, emitted->id) == CAROM_OK;
}

/* Around all that a body could still meet or be drawn to. */
static CoreAabb scene_bounds(const CaromWorld *world)
{
    CoreAabb box = core_aabb_union(world->placed_bounds, core_walls_aabb(world));
    for (size_t i = 0; i < world->sensors.count; i++) {
        const CoreSensor *sensor = &world->sensors.at[i];
        box = core_aabb_union(
            box, core_aabb_around(sensor->centre, sensor->radius + core_manhattan(sensor->half)));
    }
    for (size_t i = 0; i < world->attraction.attractors.count; i++) {
        uint32_t body = world->attraction.attractors.at[i].body;
        if (body)
            box = core_aabb_union(box, core_aabb_around(core_position(world, body), 0));
    }
    return box;
}

/* Along one direction out of the scene. `attraction` is that of all attractors together. */
static bool escapes(const CaromWorld *world, double distance, double speed, double gravity,
                    double attraction)
{
    if (speed < 0 || gravity < 0)
        return false;
    bool outruns = !world->scales.approximate_paths && speed * speed * distance > 2 * attraction;
    return outruns || gravity * distance * distance >= attraction;
}

static bool has_left(const CaromWorld *world, uint32_t body, CoreAabb scene, double attraction)
{
    const CorePath *path = &world->paths.at[body];
    if (path->flags & CORE_JOINTED || body == world->grabbed)
        return false;
    double far = core_max(FAR_SCENES * core_aabb_extent(scene), FAR_RADII * path->radius);
    double gravity = vec_length(world->settings.gravity);
    if (gravity > 0)
        far = core_max(far, world->fastest * core_min(world->fastest / gravity, LONGEST_THROW));
    CaromMotion motion = core_path_motion(world, body);
    CaromVec outwards = {1, 0};
    for (int side = 0; side < 4; side++, outwards = vec_perp(outwards)) {
        double distance =
            vec_dot(vec_sub(motion.position, side < 2 ? scene.high : scene.low), outwards);
        if (distance > far && escapes(world, distance, vec_dot(motion.velocity, outwards),
                                      vec_dot(world->settings.gravity, outwards), attraction))
            return true;
    }
    return false;
}

bool core_emitted_remove_departed(CaromWorld *world)
{
    CoreRules *rules = &world->rules;
    if (rules->emitted.count < FEW_EMITTED || rules->emitted.count < rules->emitted_kept * 3 / 2)
        return true;
    if (!core_record_reserve(world, rules->emitted.count))
        return false;
    CoreAabb scene = scene_bounds(world);
    double attraction = 0;
    for (size_t i = 0; i < world->attraction.attractors.count; i++)
        attraction += world->attraction.attractors.at[i].strength;
    size_t kept = 0;
    for (size_t i = 0; i < rules->emitted.count; i++) {
        CoreEmitted emitted = rules->emitted.at[i];
        if (!is_there(world, &emitted))
            continue;
        uint32_t body = world->slots.at[emitted.id.slot].index;
        if (!has_left(world, body, scene, attraction)) {
            rules->emitted.at[kept++] = emitted;
            continue;
        }
        bool has_emitter = core_slot_check(world, emitted.emitter) == CAROM_OK;
        core_record_event(world, CAROM_EVENT_REMOVE,
                          has_emitter ? emitted.emitter.slot : emitted.id.slot, body);
        core_body_remove(world, body);
    }
    rules->emitted.count = rules->emitted_kept = kept;
    return true;
}

bool carom_world_next_emitted(const CaromWorld *world, size_t *cursor, CaromId *body)
{
    while (*cursor < world->rules.emitted.count) {
        const CoreEmitted *emitted = &world->rules.emitted.at[(*cursor)++];
        *body = emitted->id;
        if (is_there(world, emitted))
            return true;
    }
    return false;
}

size_t carom_world_get_emitted(const CaromWorld *world, CaromId *bodies, size_t capacity)
{
    size_t count = 0, cursor = 0;
    for (CaromId body; world && carom_world_next_emitted(world, &cursor, &body); count++)
        if (bodies && count < capacity)
            bodies[count] = body;
    return count;
}

/* Tags wrap round, so they are compared by how long after the oldest they came. */
static uint32_t age_of(const CoreEmitted *oldest, uint32_t tag)
{
    return (tag - oldest->tag) & ~CAROM_FIRST_EMITTED_TAG;
}

CaromId carom_world_find_emitted(const CaromWorld *world, uint32_t tag)
{
    const CoreEmitted *emitted = world->rules.emitted.at;
    size_t low = 0, high = world->rules.emitted.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (emitted[middle].tag == tag)
            return emitted[middle].id;
        if (age_of(emitted, emitted[middle].tag) < age_of(emitted, tag))
            low = middle + 1;
        else
            high = middle;
    }
    return (CaromId){0};
}

CaromObjectDef carom_world_describe_emitted(const CaromWorld *world, CaromId body)
{
    const CoreSlot *slot = &world->slots.at[body.slot];
    CaromObjectDef def = carom_object_def_default(CAROM_CIRCLE);
    def.tag = slot->tag;
    def.radius = world->paths.at[slot->index].radius;
    def.mass = world->shapes.at[slot->index].mass;
    def.restitution = world->bodies.at[slot->index].restitution;
    def.friction = world->bodies.at[slot->index].friction;
    def.layers = world->rules.by_slot.at[body.slot].layers;
    return def;
}
