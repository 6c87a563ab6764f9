#include "blast.h"
#include "shared.h"
#include "sim-private.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    CaromId id;     /* Zero if the scene has no such key; stale if a sensor removed the body. */
    uint32_t color; /* Resolving it for each frame would hash every id. */
} Member;

/* By key. Copies of a sim share it until one of them changes an object. */
struct CaromRoster {
    atomic_size_t references;
    size_t capacity;
    Member members[];
};

static void roster_unref(CaromRoster *roster)
{
    if (roster && shared_release(&roster->references))
        free(roster);
}

/* Gives the sim a roster of its own with room for `keys` keys. */
static bool own_roster(CaromSim *sim, size_t keys)
{
    CaromRoster *old = sim->roster;
    size_t kept = old ? old->capacity : 0;
    if (old && keys <= kept && atomic_load(&old->references) == 1)
        return true;
    size_t capacity = keys <= kept ? kept : keys + kept / 4;
    CaromRoster *roster = calloc(1, sizeof *roster + capacity * sizeof(Member));
    if (!roster)
        return false;
    atomic_init(&roster->references, 1);
    roster->capacity = capacity;
    if (old)
        memcpy(roster->members, old->members, kept * sizeof(Member));
    roster_unref(old);
    sim->roster = roster;
    return true;
}

static CaromScene *own_scene(CaromSim *sim)
{
    CaromScene *scene = carom_scene_make_writable(sim->scene);
    if (scene)
        sim->scene = scene;
    return scene;
}

static CaromId get_id(const CaromSim *sim, CaromKey key)
{
    return key < sim->roster->capacity ? sim->roster->members[key].id : (CaromId){0};
}

static CaromStatus add_to_world(CaromSim *sim, const CaromObject *object)
{
    CaromObjectDef def = carom_object_get_def(object);
    Member *member = &sim->roster->members[object->key];
    def.tag = object->key;
    member->color = carom_object_get_color(object);
    return carom_world_add(sim->world, &def, &member->id);
}

CaromSim *carom_sim_new(const CaromScene *scene)
{
    CaromSim *sim = calloc(1, sizeof *sim);
    if (!sim)
        return NULL;
    sim->scene = carom_scene_ref(scene);
    bool built = own_roster(sim, carom_scene_get_next_key(scene)) &&
                 carom_world_new(carom_scene_get_settings(scene), &sim->world) == CAROM_OK;
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0, count = carom_scene_get_count(scene); built && i < count; i++)
        built = add_to_world(sim, objects[i]) == CAROM_OK;
    if (built)
        return sim;
    carom_sim_free(sim);
    return NULL;
}

CaromSim *carom_sim_copy(const CaromSim *sim)
{
    CaromSim *copy = malloc(sizeof *copy);
    if (!copy)
        return NULL;
    *copy = *sim;
    if (carom_world_copy(sim->world, &copy->world) != CAROM_OK) {
        free(copy);
        return NULL;
    }
    carom_scene_ref(copy->scene);
    shared_retain(&copy->roster->references);
    return copy;
}

void carom_sim_free(CaromSim *sim)
{
    if (!sim)
        return;
    carom_world_free(sim->world);
    carom_scene_unref(sim->scene);
    roster_unref(sim->roster);
    free(sim);
}

CaromWorld *carom_sim_get_world(const CaromSim *sim)
{
    return sim->world;
}

const CaromScene *carom_sim_get_scene(const CaromSim *sim)
{
    return sim->scene;
}

double carom_sim_get_time(const CaromSim *sim)
{
    return carom_world_get_stats(sim->world).time;
}

size_t carom_sim_get_edits_done(const CaromSim *sim)
{
    return sim->edits_done;
}

size_t carom_sim_get_bytes(const CaromSim *sim)
{
    size_t bytes = sizeof *sim + carom_world_get_stats(sim->world).bytes;
    size_t per_key = sizeof(Member) + sizeof(CaromObject *) + sizeof(uint32_t);
    return sim->edits_done ? bytes + sim->roster->capacity * per_key : bytes;
}

bool carom_sim_get_body(const CaromSim *sim, CaromKey key, CaromBodyState *state)
{
    return carom_world_get_body(sim->world, get_id(sim, key), state) == CAROM_OK;
}

static CaromStatus set_settings(CaromSim *sim, const CaromSettings *settings)
{
    CaromScene *scene = own_scene(sim);
    CaromStatus status = scene ? carom_world_set_settings(sim->world, settings) : CAROM_NO_MEMORY;
    if (status == CAROM_OK)
        carom_scene_set_settings(scene, settings);
    return status;
}

/* A new name or colour must not wake a pile. */
static bool differs_physically(const CaromObject *old, const CaromObject *object)
{
    CaromObject draft = *object;
    draft.id = old->id;
    draft.color = old->color;
    draft.customs = old->customs;
    draft.custom_count = old->custom_count;
    return !carom_object_equal(old, &draft);
}

static CaromStatus update_in_world(CaromSim *sim, const CaromObject *old, const CaromObject *object)
{
    Member *member = &sim->roster->members[object->key];
    member->color = carom_object_get_color(object);
    if (!differs_physically(old, object))
        return CAROM_OK;
    CaromObjectDef def = carom_object_get_def(object);
    def.tag = object->key;
    CaromStatus status = carom_world_update(sim->world, member->id, &def);
    if (status != CAROM_WRONG_KIND)
        return status == CAROM_STALE_ID ? CAROM_OK : status;
    CaromId replaced = member->id;
    status = add_to_world(sim, object);
    return status == CAROM_OK ? carom_world_remove(sim->world, replaced) : status;
}

static CaromStatus put(CaromSim *sim, const CaromObject *object)
{
    CaromScene *scene = own_scene(sim);
    if (!scene || !own_roster(sim, (size_t)object->key + 1))
        return CAROM_NO_MEMORY;
    const CaromObject *old = carom_scene_find(scene, object->key);
    CaromStatus status = old ? update_in_world(sim, old, object) : add_to_world(sim, object);
    if (status == CAROM_OK && !carom_scene_put(scene, object))
        return CAROM_NO_MEMORY;
    return status;
}

/* The scene closes up once for all of them. */
static CaromStatus remove_all(CaromSim *sim, const CaromChange *changes, size_t count)
{
    CaromScene *scene = own_scene(sim);
    CaromKey *keys = scene && own_roster(sim, 0) ? malloc(count * sizeof *keys) : NULL;
    if (!keys)
        return CAROM_NO_MEMORY;
    CaromStatus status = CAROM_OK;
    for (size_t i = 0; i < count; i++) {
        keys[i] = changes[i].key;
        if (!carom_scene_find(scene, keys[i]))
            continue;
        if (carom_world_remove(sim->world, get_id(sim, keys[i])) == CAROM_NO_MEMORY)
            status = CAROM_NO_MEMORY;
        sim->roster->members[keys[i]].id = (CaromId){0};
    }
    carom_scene_remove(scene, keys, count);
    free(keys);
    return status;
}

static CaromStatus set_off(CaromSim *sim, const CaromBlast *blast)
{
    const CaromObject *const *objects = carom_scene_get_objects(sim->scene);
    for (size_t i = 0, count = carom_scene_get_count(sim->scene); i < count; i++) {
        CaromId id = get_id(sim, objects[i]->key);
        CaromBodyState body;
        if (carom_world_get_body(sim->world, id, &body) != CAROM_OK)
            continue;
        CaromVec kick = carom_blast_get_kick(blast, objects[i], body.motion.position);
        body.motion.velocity = vec_add(body.motion.velocity, kick);
        /* A body that would pass the engine's limits is left as it is. */
        if (carom_world_set_motion(sim->world, id, &body.motion) == CAROM_NO_MEMORY)
            return CAROM_NO_MEMORY;
    }
    return CAROM_OK;
}

static CaromStatus apply_one(CaromSim *sim, const CaromChange *change)
{
    switch (change->kind) {
    case CAROM_CHANGE_SETTINGS:
        return set_settings(sim, &change->settings);
    case CAROM_CHANGE_PUT:
        return put(sim, change->object);
    case CAROM_CHANGE_REMOVE:
        return remove_all(sim, change, 1);
    case CAROM_CHANGE_MOTION:
        return carom_world_set_motion(sim->world, get_id(sim, change->key), &change->motion);
    case CAROM_CHANGE_GRAB:
        return carom_world_grab(sim->world, get_id(sim, change->key), change->target);
    case CAROM_CHANGE_RELEASE:
        return carom_world_release(sim->world);
    case CAROM_CHANGE_BLAST:
        return set_off(sim, &change->blast);
    }
    return CAROM_BAD_VALUE;
}

CaromStatus carom_sim_apply(CaromSim *sim, const CaromChange *changes, size_t count)
{
    CaromStatus result = CAROM_OK;
    for (size_t i = 0; i < count;) {
        size_t removals = 0;
        while (i + removals < count && changes[i + removals].kind == CAROM_CHANGE_REMOVE)
            removals++;
        CaromStatus status =
            removals ? remove_all(sim, &changes[i], removals) : apply_one(sim, &changes[i]);
        if (status == CAROM_NO_MEMORY)
            return status;
        if (status != CAROM_OK && status != CAROM_STALE_ID)
            result = status;
        i += removals ? removals : 1;
    }
    return result;
}

const CaromFrame *carom_sim_make_frame(const CaromSim *sim, bool with_contacts)
{
    size_t contacts = with_contacts ? carom_world_get_contacts(sim->world, NULL, 0) : 0;
    CaromFrame *frame = carom_frame_allocate(sim->scene, contacts);
    if (!frame)
        return NULL;
    CaromStats stats = carom_world_get_stats(sim->world);
    frame->time = stats.time;
    frame->impacts = stats.impacts;
    if (contacts)
        carom_world_get_contacts(sim->world, frame->contacts, contacts);

    const CaromObject *const *objects = carom_scene_get_objects(sim->scene);
    for (size_t i = 0, count = carom_scene_get_count(sim->scene); i < count; i++) {
        const Member *member = &sim->roster->members[objects[i]->key];
        CaromBodyState body;
        if (carom_world_get_body(sim->world, member->id, &body) == CAROM_OK)
            frame->bodies[frame->body_count++] =
                (CaromFrameBody){objects[i], body.motion, member->color, body.asleep};
    }
    for (size_t i = 0; i < frame->sensor_count; i++) {
        CaromFrameSensor *sensor = &frame->sensors[i];
        CaromSensorState state = {0};
        carom_world_get_sensor(sim->world, get_id(sim, sensor->object->key), &state);
        sensor->entered = state.entered;
        sensor->inside = state.inside;
    }
    return frame;
}
