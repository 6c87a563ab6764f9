/* Keeps a world and its scene in step through changes, and makes frames of them. */
#include "blast.h"
#include "carom-internal.h"
#include "emitted.h"
#include "scene/links.h"
#include "scene/value.h"
#include "scene/world.h"
#include "shared.h"
#include "sim-private.h"

#include <stdlib.h>
#include <string.h>

/* What a sim knows of each object, at the index of its key less one. Copies of a sim share it until
 * one of them changes an object. */
struct CaromKeyTable {
    atomic_size_t references;
    size_t capacity;
    uint32_t *colors; /* After `ids`. Resolving them for each frame would hash every id. */
    CaromId ids[];    /* Zero if it is not in the world; stale if a sensor removed the body. */
};

/* What is left to do once a batch of changes has reached the scene. */
typedef struct {
    CaromBuffer replaced; /* The keys of objects whose dependants must be attached anew. */
    CaromBuffer old_ids;  /* Of those that have a new id; still to be removed. */
    bool has_waiting;     /* An object that refers to others is not in the world yet. */
    bool reordered;
} Batch;

static void table_unref(CaromKeyTable *table)
{
    if (table && shared_release(&table->references))
        free(table);
}

/* Gives the sim a table of its own with room for `keys` keys. */
static bool own_table(CaromSim *sim, size_t keys)
{
    CaromKeyTable *old = sim->table;
    size_t kept = old ? old->capacity : 0;
    if (old && keys <= kept && atomic_load(&old->references) == 1)
        return true;
    size_t capacity = keys <= kept ? kept : keys + kept / 4;
    CaromKeyTable *table =
        calloc(1, sizeof *table + capacity * (sizeof(CaromId) + sizeof(uint32_t)));
    if (!table)
        return false;
    atomic_init(&table->references, 1);
    table->capacity = capacity;
    table->colors = (uint32_t *)(table->ids + capacity);
    if (old) {
        memcpy(table->ids, old->ids, kept * sizeof(CaromId));
        memcpy(table->colors, old->colors, kept * sizeof(uint32_t));
    }
    table_unref(old);
    sim->table = table;
    return true;
}

static CaromScene *own_scene(CaromSim *sim)
{
    CaromScene *scene = carom_scene_make_writable(sim->scene);
    if (scene)
        sim->scene = scene;
    return scene;
}

CaromId carom_sim_get_id(const CaromSim *sim, CaromKey key)
{
    if (carom_key_is_emitted(key))
        return carom_world_find_emitted(sim->world, key);
    return key != CAROM_NO_KEY && key <= sim->table->capacity ? sim->table->ids[key - 1]
                                                              : (CaromId){0};
}

CaromSim *carom_sim_new(const CaromScene *scene)
{
    CaromSim *sim = calloc(1, sizeof *sim);
    if (!sim)
        return NULL;
    sim->scene = carom_scene_ref(scene);
    bool built = own_table(sim, carom_scene_get_next_key(scene)) &&
                 carom_scene_make_world(scene, &sim->world, sim->table->ids) == CAROM_OK;
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0, count = carom_scene_get_count(scene); built && i < count; i++)
        sim->table->colors[objects[i]->key - 1] = carom_object_get_color(objects[i]);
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
    shared_retain(&copy->table->references);
    return copy;
}

void carom_sim_free(CaromSim *sim)
{
    if (!sim)
        return;
    carom_world_free(sim->world);
    carom_scene_unref(sim->scene);
    table_unref(sim->table);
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
    size_t per_key = sizeof(CaromId) + sizeof(CaromObject *) + 2 * sizeof(uint32_t);
    return sim->edits_done ? bytes + sim->table->capacity * per_key : bytes;
}

bool carom_sim_get_body(const CaromSim *sim, CaromKey key, CaromBodyState *state)
{
    return carom_world_get_body(sim->world, carom_sim_get_id(sim, key), state) == CAROM_OK;
}

bool carom_sim_get_acceleration(const CaromSim *sim, CaromKey key, CaromVec *acceleration)
{
    return carom_world_get_acceleration(sim->world, carom_sim_get_id(sim, key), acceleration) ==
           CAROM_OK;
}

bool carom_sim_get_joint(const CaromSim *sim, CaromKey key, CaromJointState *state)
{
    return carom_world_get_joint(sim->world, carom_sim_get_id(sim, key), state) == CAROM_OK;
}

static bool is_zero(CaromId id)
{
    return id.slot == 0 && id.generation == 0;
}

/* It broke, or a sensor took one of its bodies. */
static bool is_lost_joint(const CaromSim *sim, const CaromObject *object)
{
    CaromJointState state;
    return carom_object_is_joint(object) && !is_zero(carom_sim_get_id(sim, object->key)) &&
           !carom_sim_get_joint(sim, object->key, &state);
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
    const CaromKindClass *kind = carom_object_get_kind(object);
    if (kind != carom_object_get_kind(old))
        return true;
    for (size_t i = 0; i < kind->property_count; i++)
        if (!kind->properties[i].row->appearance_only &&
            !carom_value_equal(kind->properties[i].row, old, object))
            return true;
    return false;
}

/* The engine cannot move a joint on its bodies. */
static bool keeps_anchors(const CaromObject *old, const CaromObject *object)
{
    if (!carom_object_is_joint(object))
        return true;
    const CaromJointValues *was = &old->joint, *is = &object->joint;
    return vec_equal(was->anchor_a, is->anchor_a) &&
           (carom_joint_has_two_ends(object) ? vec_equal(was->anchor_b, is->anchor_b)
                                             : was->axis == is->axis);
}

static bool keeps_links(const CaromObject *old, const CaromObject *object)
{
    const CaromProperty *old_rows[CAROM_MAX_TABLE_ROWS], *rows[CAROM_MAX_TABLE_ROWS];
    size_t count = carom_links_list_physical(object, rows);
    bool keeps = count == carom_links_list_physical(old, old_rows) &&
                 (count == 0 || carom_object_get_kind(old) == carom_object_get_kind(object));
    for (size_t i = 0; keeps && i < count; i++)
        keeps = carom_value_equal(rows[i], old, object);
    return keeps && keeps_anchors(old, object);
}

static CaromStatus remove_from_world(CaromSim *sim, CaromKey key)
{
    CaromStatus status = carom_world_remove(sim->world, sim->table->ids[key - 1]);
    sim->table->ids[key - 1] = (CaromId){0};
    return status == CAROM_NO_MEMORY ? status : CAROM_OK;
}

/* What refers to other objects waits for the end of the batch, which may still bring them. */
static CaromStatus add_to_world(CaromSim *sim, const CaromObject *object, Batch *batch)
{
    if (!carom_object_has_physical_links(object))
        return carom_object_add_to_world(object, sim->scene, sim->world, sim->table->ids);
    sim->table->ids[object->key - 1] = (CaromId){0};
    batch->has_waiting = true;
    return CAROM_OK;
}

static CaromStatus update_in_place(CaromSim *sim, const CaromObject *old, const CaromChange *change)
{
    const CaromObject *object = change->object;
    const CaromKindClass *kind = carom_object_get_kind(object);
    CaromId id = carom_sim_get_id(sim, object->key);
    if (change->seconds > 0 && carom_object_is_wall(object)) {
        CaromObjectDef def = carom_object_get_def(object);
        return carom_world_move_wall(sim->world, id, &def, change->seconds);
    }
    CaromWorldContext context = {sim->world, sim->scene, sim->table->ids};
    return kind->update_in_world && keeps_links(old, object)
               ? kind->update_in_world(object, &context, id)
               : CAROM_WRONG_KIND;
}

/* Anchors count from a body's start, which for a polygon moves with its outline's centroid. */
static bool moves_start(const CaromObject *old, const CaromObject *object)
{
    return carom_object_is_body(object) &&
           (!vec_equal(old->motion.position, object->motion.position) ||
            old->motion.angle != object->motion.angle);
}

static CaromStatus update_in_world(CaromSim *sim, const CaromObject *old, const CaromChange *change,
                                   Batch *batch)
{
    const CaromObject *object = change->object;
    if (!differs_physically(old, object) || is_lost_joint(sim, old))
        return CAROM_OK;
    CaromId id = carom_sim_get_id(sim, object->key);
    CaromStatus status = update_in_place(sim, old, change);
    if (status == CAROM_OK && moves_start(old, object) &&
        !carom_buffer_append(&batch->replaced, &object->key, sizeof object->key))
        return CAROM_NO_MEMORY;
    if (status != CAROM_WRONG_KIND)
        return status == CAROM_STALE_ID ? CAROM_OK : status;
    status = add_to_world(sim, object, batch);
    if (status != CAROM_OK)
        return status;
    return carom_buffer_append(&batch->old_ids, &id, sizeof id) &&
                   carom_buffer_append(&batch->replaced, &object->key, sizeof object->key)
               ? CAROM_OK
               : CAROM_NO_MEMORY;
}

static CaromStatus put(CaromSim *sim, const CaromChange *change, Batch *batch)
{
    const CaromObject *object = change->object;
    CaromScene *scene = own_scene(sim);
    if (!scene || !own_table(sim, (size_t)object->key + 1))
        return CAROM_NO_MEMORY;
    const CaromObject *old = carom_scene_find(scene, object->key);
    CaromStatus status =
        old ? update_in_world(sim, old, change, batch) : add_to_world(sim, object, batch);
    if (status != CAROM_OK)
        return status;
    sim->table->colors[object->key - 1] = carom_object_get_color(object);
    batch->reordered |= old && carom_object_get_order(old) != carom_object_get_order(object);
    return carom_scene_put(scene, object) ? CAROM_OK : CAROM_NO_MEMORY;
}

/* Whatever was attached to a replaced object must be attached to the new one. */
static CaromStatus detach_dependants(CaromSim *sim, Batch *batch)
{
    size_t count = batch->replaced.size / sizeof(CaromKey);
    if (count > 0 && !carom_links_add_dependants(sim->scene, &batch->replaced))
        return CAROM_NO_MEMORY;
    CaromStatus status = CAROM_OK;
    for (size_t i = count; i < batch->replaced.size / sizeof(CaromKey) && status == CAROM_OK; i++) {
        CaromKey key = ((const CaromKey *)batch->replaced.bytes)[i];
        if (is_lost_joint(sim, carom_scene_find(sim->scene, key)))
            continue;
        status = remove_from_world(sim, key);
        batch->has_waiting = true;
    }
    /* Only now, as a body takes its joints with it, and they would all seem lost. */
    for (size_t i = 0; i < batch->old_ids.size / sizeof(CaromId); i++)
        if (carom_world_remove(sim->world, ((const CaromId *)batch->old_ids.bytes)[i]) ==
            CAROM_NO_MEMORY)
            status = CAROM_NO_MEMORY;
    return status;
}

static CaromStatus finish_batch(CaromSim *sim, Batch *batch)
{
    if (batch->reordered)
        carom_scene_sort(own_scene(sim));
    CaromStatus result = detach_dependants(sim, batch);
    const CaromObject *const *objects = carom_scene_get_objects(sim->scene);
    size_t count = batch->has_waiting ? carom_scene_get_count(sim->scene) : 0;
    for (size_t i = 0; i < count && result != CAROM_NO_MEMORY; i++) {
        if (!is_zero(carom_sim_get_id(sim, objects[i]->key)) ||
            !carom_object_has_physical_links(objects[i]))
            continue;
        CaromStatus status =
            carom_object_add_to_world(objects[i], sim->scene, sim->world, sim->table->ids);
        if (status != CAROM_OK && status != CAROM_STALE_ID)
            result = status;
    }
    return result;
}

/* They would have no name or colour without it. */
static void remove_bodies_of(CaromSim *sim, CaromKey emitter)
{
    size_t cursor = 0;
    CaromBodyState body;
    for (CaromId id; carom_world_next_emitted(sim->world, &cursor, &id);)
        if (carom_world_get_body(sim->world, id, &body) == CAROM_OK && body.source.tag == emitter)
            carom_world_remove(sim->world, id);
}

/* Removes them together, as each removal from a scene moves all later objects. */
static CaromStatus remove_all(CaromSim *sim, const CaromChange *changes, size_t count)
{
    CaromScene *scene = own_scene(sim);
    CaromKey *keys = scene && own_table(sim, 0) ? malloc(count * sizeof *keys) : NULL;
    if (!keys)
        return CAROM_NO_MEMORY;
    CaromStatus status = CAROM_OK;
    for (size_t i = 0; i < count; i++) {
        keys[i] = changes[i].key;
        const CaromObject *object = carom_scene_find(scene, keys[i]);
        if (object && carom_object_is_emitter(object))
            remove_bodies_of(sim, keys[i]);
        if (object && remove_from_world(sim, keys[i]) != CAROM_OK)
            status = CAROM_NO_MEMORY;
    }
    carom_scene_remove(scene, keys, count);
    free(keys);
    return status;
}

/* False when memory runs out. A body that would pass the engine's limits is left as it is. */
static bool blast_body(CaromSim *sim, const CaromBlast *blast, const CaromObject *object)
{
    CaromId id = carom_sim_get_id(sim, object->key);
    CaromBodyState body;
    if (carom_world_get_body(sim->world, id, &body) != CAROM_OK)
        return true;
    CaromVec kick = carom_blast_get_kick(blast, object, carom_motion_get_pose(&body.motion));
    body.motion.velocity = vec_add(body.motion.velocity, kick);
    return carom_world_set_motion(sim->world, id, &body.motion) != CAROM_NO_MEMORY;
}

static CaromStatus apply_blast(CaromSim *sim, const CaromBlast *blast)
{
    const CaromObject *const *objects = carom_scene_get_objects(sim->scene);
    bool enough = true;
    for (size_t i = 0, count = carom_scene_get_count(sim->scene); i < count && enough; i++)
        enough = blast_body(sim, blast, objects[i]);
    CaromEmittedIterator emitted = {0};
    while (enough && carom_sim_next_emitted(sim, &emitted))
        enough = blast_body(sim, blast, &emitted.draft);
    carom_buffer_clear(&emitted.name);
    return enough ? CAROM_OK : CAROM_NO_MEMORY;
}

static CaromStatus aim(CaromSim *sim, const CaromChange *change)
{
    CaromId id = carom_sim_get_id(sim, change->key);
    CaromStatus status = carom_world_aim_emitter(sim->world, id, change->aim);
    return status == CAROM_OK && change->fires ? carom_world_fire_emitter(sim->world, id) : status;
}

static CaromStatus set_key(CaromSim *sim, uint32_t key, bool down)
{
    CaromStatus status = carom_world_set_key(sim->world, key, down);
    if (status == CAROM_OK)
        sim->keys_down[key] = down;
    return status;
}

static CaromStatus apply_one(CaromSim *sim, const CaromChange *change, Batch *batch)
{
    switch (change->kind) {
    case CAROM_CHANGE_SETTINGS:
        return set_settings(sim, &change->settings);
    case CAROM_CHANGE_PUT:
        return put(sim, change, batch);
    case CAROM_CHANGE_REMOVE:
        return remove_all(sim, change, 1);
    case CAROM_CHANGE_MOTION:
        return carom_world_set_motion(sim->world, carom_sim_get_id(sim, change->key),
                                      &change->motion);
    case CAROM_CHANGE_GRAB:
        return carom_world_grab(sim->world, carom_sim_get_id(sim, change->key), change->target);
    case CAROM_CHANGE_GRAB_AT:
        return carom_world_grab_at(sim->world, carom_sim_get_id(sim, change->key), change->target);
    case CAROM_CHANGE_KEY:
        return set_key(sim, change->motor_key, change->down);
    case CAROM_CHANGE_RELEASE:
        return carom_world_release(sim->world);
    case CAROM_CHANGE_AIM:
        return aim(sim, change);
    case CAROM_CHANGE_BLAST:
        return apply_blast(sim, &change->blast);
    }
    return CAROM_BAD_VALUE;
}

CaromStatus carom_sim_apply(CaromSim *sim, const CaromChange *changes, size_t count)
{
    CaromStatus result = CAROM_OK;
    Batch batch = {0};
    sim->changed_at = carom_sim_get_time(sim);
    for (size_t i = 0; i < count && result != CAROM_NO_MEMORY;) {
        size_t removals = 0;
        while (i + removals < count && changes[i + removals].kind == CAROM_CHANGE_REMOVE)
            removals++;
        CaromStatus status =
            removals ? remove_all(sim, &changes[i], removals) : apply_one(sim, &changes[i], &batch);
        if (status != CAROM_OK && status != CAROM_STALE_ID)
            result = status;
        i += removals ? removals : 1;
    }
    CaromStatus status = result == CAROM_NO_MEMORY ? result : finish_batch(sim, &batch);
    carom_buffer_clear(&batch.replaced);
    carom_buffer_clear(&batch.old_ids);
    return status == CAROM_OK ? result : status;
}

const CaromFrame *carom_sim_make_frame(const CaromSim *sim, bool with_contacts)
{
    size_t contacts = with_contacts ? carom_world_get_contacts(sim->world, NULL, 0) : 0;
    CaromFrame *frame =
        carom_frame_allocate(sim->scene, carom_world_get_emitted(sim->world, NULL, 0), contacts);
    if (!frame)
        return NULL;
    CaromStats stats = carom_world_get_stats(sim->world);
    frame->time = stats.time;
    frame->impacts = stats.impacts;
    frame->score = stats.score;
    if (contacts)
        carom_world_get_contacts(sim->world, frame->contacts, contacts);

    const CaromObject *const *objects = carom_scene_get_objects(sim->scene);
    for (size_t i = 0, count = carom_scene_get_count(sim->scene); i < count; i++) {
        size_t place = objects[i]->key - 1;
        CaromBodyState body;
        if (carom_world_get_body(sim->world, sim->table->ids[place], &body) == CAROM_OK &&
            carom_object_is_body(objects[i]))
            frame->bodies[frame->body_count++] = (CaromFrameBody){
                .object = objects[i],
                .motion = body.motion,
                .color = sim->table->colors[place],
                .asleep = body.asleep,
                .grabbed = body.grabbed,
            };
    }
    for (size_t i = 0; carom_frame_lacks_joints(frame) && i < carom_scene_get_count(sim->scene);
         i++) {
        CaromJointState state;
        if (carom_object_is_joint(objects[i]) && carom_sim_get_joint(sim, objects[i]->key, &state))
            carom_frame_add_joint(frame, objects[i], &state);
    }
    memcpy(frame->keys_down, sim->keys_down, sizeof frame->keys_down);
    for (size_t i = 0; i < frame->sensor_count; i++) {
        CaromFrameSensor *sensor = &frame->sensors[i];
        CaromSensorState state = {0};
        carom_world_get_sensor(sim->world, carom_sim_get_id(sim, sensor->object->key), &state);
        sensor->entered = state.entered;
        sensor->inside = state.inside;
    }
    if (carom_frame_add_rules(frame, sim))
        return frame;
    carom_frame_unref(frame);
    return NULL;
}
