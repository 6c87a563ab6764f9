/* Adds to a frame what the rules have made of its scene, and measures attraction in it. */
#include "carom-internal.h"
#include "emitted.h"
#include "sim-private.h"

#include <stdlib.h>

bool carom_frame_list_emitters(CaromFrame *frame, const CaromSim *sim)
{
    size_t count = 0;
    for (size_t i = 0; i < frame->other_count; i++)
        count += carom_object_is_emitter(frame->others[i]);
    if (count > 0 && !(frame->emitters = malloc(count * sizeof *frame->emitters)))
        return false;
    for (size_t i = 0; frame->emitter_count < count; i++) {
        const CaromObject *object = frame->others[i];
        if (!carom_object_is_emitter(object))
            continue;
        CaromFrameEmitter *emitter = &frame->emitters[frame->emitter_count++];
        *emitter = (CaromFrameEmitter){object, {.velocity = object->motion.velocity}};
        if (sim)
            carom_world_get_emitter(sim->world, carom_sim_get_id(sim, object->key),
                                    &emitter->state);
    }
    return true;
}

static bool add_emitted(CaromFrame *frame, const CaromSim *sim)
{
    CaromEmittedIterator body = {0};
    size_t count = carom_world_get_emitted(sim->world, NULL, 0);
    bool enough = count == 0 || (frame->emitted_by = malloc(count * sizeof(CaromKey)));
    while (enough && carom_sim_next_emitted(sim, &body)) {
        const CaromObject *object = carom_object_new(&body.draft);
        enough = object != NULL;
        if (!enough)
            break;
        frame->bodies[frame->body_count++] = (CaromFrameBody){
            object, body.state.motion, object->color, body.state.asleep, body.state.grabbed};
        frame->emitted_by[frame->emitted_count++] = body.state.source.tag;
    }
    carom_buffer_clear(&body.name);
    return enough;
}

static void drop_removed_walls(CaromFrame *frame, const CaromSim *sim)
{
    size_t kept = 0;
    for (size_t i = 0; i < frame->wall_count; i++) {
        CaromKey key = frame->walls[i]->key;
        uint32_t taken;
        if (carom_world_get_hits(sim->world, carom_sim_get_id(sim, key), &taken))
            frame->walls[kept++] = frame->walls[i];
        else /* FNV-1a's prime. */
            frame->removed_walls = ((frame->removed_walls ^ key) + 1) * 0x100000001b3U;
    }
    frame->wall_count = kept;
}

static bool list_damage(CaromFrame *frame, const CaromSim *sim)
{
    CaromBuffer list = {0};
    bool enough = true;
    for (size_t i = 0; i < carom_scene_get_count(frame->scene) && enough; i++) {
        CaromDamage damage = {carom_scene_get_objects(frame->scene)[i], 0};
        if (damage.object->hits > 0 &&
            carom_world_get_hits(sim->world, carom_sim_get_id(sim, damage.object->key),
                                 &damage.hits) &&
            damage.hits > 0)
            enough = carom_buffer_append(&list, &damage, sizeof damage);
    }
    frame->damage = (CaromDamage *)list.bytes;
    frame->damage_count = list.size / sizeof(CaromDamage);
    return enough;
}

static bool list_flashes(CaromFrame *frame, const CaromStrike *strikes, size_t count)
{
    if (!(frame->flashes = malloc(count * sizeof *frame->flashes)))
        return false;
    for (const CaromStrike *strike = strikes; strike < strikes + count; strike++) {
        const CaromObject *object = carom_scene_find(frame->scene, strike->tag);
        double age = frame->time - strike->time;
        if (!object || age >= CAROM_FLASH_SECONDS)
            continue;
        CaromFlash flash = {object, carom_object_get_shape(object).pose, strike->point, age,
                            strike->score};
        if (carom_object_is_body(object)) {
            const CaromFrameBody *body = carom_frame_find_body(frame, object->key);
            flash.pose = body ? carom_motion_get_pose(&body->motion)
                              : (CaromPose){strike->position, strike->angle};
        }
        frame->flashes[frame->flash_count++] = flash;
    }
    return true;
}

bool carom_frame_add_rules(CaromFrame *frame, const CaromSim *sim)
{
    if (!carom_frame_list_emitters(frame, sim) || !add_emitted(frame, sim))
        return false;
    size_t count;
    const CaromStrike *strikes = carom_world_get_strikes(sim->world, &count);
    if (count == 0)
        return true;
    drop_removed_walls(frame, sim);
    return list_damage(frame, sim) && list_flashes(frame, strikes, count);
}

void carom_frame_clear_rules(CaromFrame *frame)
{
    for (size_t i = frame->body_count - frame->emitted_count; i < frame->body_count; i++)
        carom_object_unref(frame->bodies[i].object);
    free(frame->emitted_by);
    free(frame->emitters);
    free(frame->damage);
    free(frame->flashes);
}

const CaromFrameEmitter *carom_frame_find_emitter(const CaromFrame *frame, CaromKey key)
{
    for (size_t i = 0; i < frame->emitter_count; i++)
        if (frame->emitters[i].object->key == key)
            return &frame->emitters[i];
    return NULL;
}

CaromKey carom_frame_get_scene_key(const CaromFrame *frame, CaromKey key)
{
    if (!carom_key_is_emitted(key))
        return key;
    frame = carom_frame_get_whole(frame);
    const CaromFrameBody *body = carom_frame_find_body(frame, key);
    const CaromFrameBody *first = frame->bodies + frame->body_count - frame->emitted_count;
    return body ? frame->emitted_by[body - first] : CAROM_NO_KEY;
}

bool carom_frame_lost_wall(const CaromFrame *frame, const CaromObject *wall)
{
    frame = carom_frame_get_whole(frame);
    size_t index = carom_scene_get_index(frame->scene, wall->key);
    if (!frame->removed_walls || index == CAROM_NO_INDEX ||
        !carom_object_is_wall(carom_scene_get_objects(frame->scene)[index]))
        return false;
    size_t low = 0, high = frame->wall_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (carom_scene_get_index(frame->scene, frame->walls[middle]->key) < index)
            low = middle + 1;
        else
            high = middle;
    }
    return low == frame->wall_count || frame->walls[low]->key != wall->key;
}

static double get_outer_radius(const CaromObject *body)
{
    CaromShape shape = carom_object_get_shape(body);
    return carom_shape_get_outer_radius(&shape);
}

/* The pull of a source, a wall or a body at `centre`, on another body. */
static CaromAttraction measure_pair(const CaromObject *source, CaromVec centre,
                                    const CaromFrameBody *body)
{
    bool is_mutual = carom_object_is_body(source) && body->object->attraction > 0;
    double strength = source->attraction * carom_object_get_mass(body->object) / (1 + is_mutual);
    double core = fmin(source->radius, get_outer_radius(body->object));
    CaromVec offset = vec_sub(centre, body->motion.position);
    return (CaromAttraction){vec_scale(offset, strength * carom_attraction_factor(offset, core)),
                             strength * carom_attraction_potential(offset, core)};
}

static void add_share(CaromAttraction *sum, CaromAttraction pair, double force, double energy)
{
    sum->force = vec_add_scaled(sum->force, pair.force, force);
    sum->energy += energy * pair.energy;
}

CaromAttraction carom_frame_get_attraction(const CaromFrame *frame, const CaromFrameBody *body)
{
    frame = carom_frame_get_whole(frame);
    CaromAttraction sum = {0};
    for (size_t i = 0; i < frame->wall_count; i++) {
        const CaromObject *wall = frame->walls[i];
        if (wall->attraction > 0)
            add_share(&sum, measure_pair(wall, wall->motion.position, body), 1, 1);
    }
    for (size_t i = 0; i < frame->body_count; i++) {
        const CaromFrameBody *other = &frame->bodies[i];
        if (other->object == body->object)
            continue;
        if (other->object->attraction > 0)
            add_share(&sum, measure_pair(other->object, other->motion.position, body), 1, 0.5);
        if (body->object->attraction > 0)
            add_share(&sum, measure_pair(body->object, body->motion.position, other), -1, 0.5);
    }
    return sum;
}

static double get_source_energy(const CaromFrame *frame, const CaromObject *source, CaromVec centre)
{
    double energy = 0;
    for (size_t i = 0; source->attraction > 0 && i < frame->body_count; i++)
        if (frame->bodies[i].object != source)
            energy += measure_pair(source, centre, &frame->bodies[i]).energy;
    return energy;
}

double carom_frame_get_attraction_energy(const CaromFrame *frame)
{
    double energy = 0;
    for (size_t i = 0; i < frame->wall_count; i++)
        energy += get_source_energy(frame, frame->walls[i], frame->walls[i]->motion.position);
    for (size_t i = 0; i < frame->body_count; i++)
        energy +=
            get_source_energy(frame, frame->bodies[i].object, frame->bodies[i].motion.position);
    return energy;
}
