/* Allocates frames, and answers questions about one. */
#include "scene/groups.h"
#include "scene/riders.h"
#include "shared.h"
#include "sim-private.h"

#include <stdlib.h>
#include <string.h>

/* A body further than this many scene sizes from the scene has fallen out of it. */
#define STRAY_DISTANCE 1.0

/* The frame's arrays follow in the same block. */
typedef struct {
    CaromFrame frame;
    atomic_size_t references;
} SharedFrame;

CaromFrame *carom_frame_allocate(const CaromScene *scene, size_t emitted, size_t contacts)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    size_t count = carom_scene_get_count(scene), bodies = 0, walls = 0, sensors = 0, joints = 0;
    bool has_hidden = false;
    for (size_t i = 0; i < count; i++) {
        has_hidden |= objects[i]->hidden;
        CaromRole role = carom_object_get_role(objects[i]);
        bodies += role == CAROM_ROLE_BODY;
        walls += role == CAROM_ROLE_WALL;
        sensors += role == CAROM_ROLE_SENSOR;
        joints += role == CAROM_ROLE_JOINT;
    }
    SharedFrame *shared =
        malloc(sizeof *shared + (bodies + emitted) * sizeof(CaromFrameBody) +
               sensors * sizeof(CaromFrameSensor) + joints * sizeof(CaromFrameJoint) +
               contacts * sizeof(CaromContact) +
               (count - bodies - sensors - joints) * sizeof(CaromObject *));
    if (!shared)
        return NULL;
    atomic_init(&shared->references, 1);
    CaromFrame *frame = &shared->frame;
    *frame = (CaromFrame){.scene = carom_scene_ref(scene), .contact_count = contacts};
    frame->has_hidden = has_hidden;
    frame->bodies = (CaromFrameBody *)(shared + 1);
    frame->sensors = (CaromFrameSensor *)(frame->bodies + bodies + emitted);
    frame->joints = (CaromFrameJoint *)(frame->sensors + sensors);
    frame->contacts = (CaromContact *)(frame->joints + joints);
    frame->walls = (const CaromObject **)(frame->contacts + contacts);
    frame->others = frame->walls + walls;
    for (size_t i = 0, left = count - bodies - joints; left > 0; i++) {
        CaromRole role = carom_object_get_role(objects[i]);
        if (role == CAROM_ROLE_BODY || role == CAROM_ROLE_JOINT)
            continue;
        left--;
        if (role == CAROM_ROLE_WALL)
            frame->walls[frame->wall_count++] = objects[i];
        else if (role == CAROM_ROLE_SENSOR)
            frame->sensors[frame->sensor_count++] = (CaromFrameSensor){.object = objects[i]};
        else
            frame->others[frame->other_count++] = objects[i];
    }
    return frame;
}

void carom_frame_add_joint(CaromFrame *frame, const CaromObject *joint,
                           const CaromJointState *state)
{
    CaromJointDef def = carom_joint_get_def(joint, frame->scene);
    const CaromFrameBody *b = carom_frame_find_body(frame, joint->links[1]);
    double turn = b ? b->motion.angle - b->object->motion.angle : 0;
    frame->joints[frame->joint_count++] =
        (CaromFrameJoint){joint, *state, def.axis + turn, def.length};
}

static void add_joint_at_start(CaromFrame *frame, const CaromObject *joint)
{
    CaromJointDef def = carom_joint_get_def(joint, frame->scene);
    CaromJointState state = {.position = vec_distance(def.anchor_a, def.anchor_b),
                             .anchor_a = def.anchor_a,
                             .anchor_b = def.anchor_b};
    carom_frame_add_joint(frame, joint, &state);
}

const CaromFrame *carom_frame_new_at_start(const CaromScene *scene)
{
    CaromFrame *frame = carom_frame_allocate(scene, 0, 0);
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0, count = carom_scene_get_count(scene); frame && i < count; i++) {
        const CaromObject *object = objects[i];
        if (carom_object_is_body(object))
            frame->bodies[frame->body_count++] =
                (CaromFrameBody){.object = object,
                                 .motion = object->motion,
                                 .color = carom_object_get_color(object)};
    }
    for (size_t i = 0, count = carom_scene_get_count(scene);
         frame && carom_frame_lacks_joints(frame) && i < count; i++)
        if (carom_object_is_joint(objects[i]))
            add_joint_at_start(frame, objects[i]);
    if (!frame || carom_frame_list_emitters(frame, NULL))
        return frame;
    carom_frame_unref(frame);
    return NULL;
}

/* Copies to `*cursor` the items whose objects are not hidden. Each item starts with its object. */
static void *copy_visible(char **cursor, const void *items, size_t size, size_t *count,
                          const CaromScene *scene)
{
    char *start = *cursor;
    for (size_t i = 0; i < *count; i++) {
        const void *item = (const char *)items + i * size;
        if (!carom_object_is_hidden(*(const CaromObject *const *)item, scene))
            *cursor = (char *)memcpy(*cursor, item, size) + size;
    }
    *count = (size_t)(*cursor - start) / size;
    return start;
}

const CaromFrame *carom_frame_new_visible(const CaromFrame *whole)
{
    if (!whole->has_hidden)
        return carom_frame_ref(whole);
    SharedFrame *shared = malloc(sizeof *shared + whole->body_count * sizeof(CaromFrameBody) +
                                 whole->sensor_count * sizeof(CaromFrameSensor) +
                                 whole->joint_count * sizeof(CaromFrameJoint) +
                                 (whole->wall_count + whole->other_count) * sizeof(CaromObject *));
    if (!shared)
        return NULL;
    atomic_init(&shared->references, 1);
    CaromFrame *frame = &shared->frame;
    *frame = *whole;
    frame->whole = carom_frame_ref(whole);
    frame->has_hidden = false;
    const CaromScene *scene = carom_scene_ref(whole->scene);
    char *cursor = (char *)(shared + 1);
    frame->bodies =
        copy_visible(&cursor, whole->bodies, sizeof(CaromFrameBody), &frame->body_count, scene);
    frame->sensors = copy_visible(&cursor, whole->sensors, sizeof(CaromFrameSensor),
                                  &frame->sensor_count, scene);
    frame->joints =
        copy_visible(&cursor, whole->joints, sizeof(CaromFrameJoint), &frame->joint_count, scene);
    frame->walls =
        copy_visible(&cursor, whole->walls, sizeof(CaromObject *), &frame->wall_count, scene);
    frame->others =
        copy_visible(&cursor, whole->others, sizeof(CaromObject *), &frame->other_count, scene);
    return frame;
}

const CaromFrame *carom_frame_ref(const CaromFrame *frame)
{
    shared_retain(&((const SharedFrame *)frame)->references);
    return frame;
}

void carom_frame_unref(const CaromFrame *frame)
{
    SharedFrame *shared = (SharedFrame *)frame;
    if (!shared || !shared_release(&shared->references))
        return;
    if (!frame->whole) {
        carom_frame_clear_rules(&shared->frame);
        free(frame->loads);
    }
    carom_scene_unref(frame->scene);
    carom_frame_unref(frame->whole);
    free(shared);
}

static const CaromFrameBody *find_emitted(const CaromFrame *frame, CaromKey key)
{
    size_t low = frame->body_count - frame->emitted_count, high = frame->body_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (frame->bodies[middle].object->key == key)
            return &frame->bodies[middle];
        if (frame->bodies[middle].object->key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

const CaromFrameBody *carom_frame_find_body(const CaromFrame *frame, CaromKey key)
{
    frame = carom_frame_get_whole(frame);
    if (carom_key_is_emitted(key))
        return find_emitted(frame, key);
    size_t index = carom_scene_get_index(frame->scene, key);
    if (index == CAROM_NO_INDEX)
        return NULL;
    /* It lies before its place in the scene by no more than the objects that are not listed. */
    size_t listed = frame->body_count - frame->emitted_count;
    size_t unlisted = carom_scene_get_count(frame->scene) - listed;
    size_t low = index > unlisted ? index - unlisted : 0;
    size_t high = index < listed ? index + 1 : listed;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        CaromKey found = frame->bodies[middle].object->key;
        if (found == key)
            return &frame->bodies[middle];
        if (carom_scene_get_index(frame->scene, found) < index)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

bool carom_frame_body_swings(const CaromFrame *frame, const CaromFrameBody *body)
{
    for (size_t i = 0; i < frame->joint_count; i++) {
        const CaromKey *links = frame->joints[i].object->links;
        if (links[0] == body->object->key || links[1] == body->object->key)
            return true;
    }
    return !carom_object_is_disc(body->object);
}

const CaromFrameJoint *carom_frame_find_joint(const CaromFrame *frame, CaromKey key)
{
    frame = carom_frame_get_whole(frame);
    size_t index = carom_scene_get_index(frame->scene, key), low = 0, high = frame->joint_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        CaromKey found = frame->joints[middle].object->key;
        if (found == key)
            return &frame->joints[middle];
        if (carom_scene_get_index(frame->scene, found) < index)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

bool carom_frame_get_joint_poses(const CaromFrame *frame, const CaromObject *joint,
                                 CaromPose poses[2])
{
    for (int end = 0; end < 2; end++) {
        const CaromFrameBody *body = carom_frame_find_body(frame, joint->links[end]);
        if (!body && joint->links[end] != CAROM_NO_KEY)
            return false;
        poses[end] = body ? carom_motion_get_pose(&body->motion) : (CaromPose){{0, 0}, 0};
    }
    return true;
}

static bool get_joint(const CaromFrame *frame, const CaromObject *joint, CaromObject *draft)
{
    CaromPose start[2], now[2];
    if (!carom_frame_find_joint(frame, joint->key) ||
        !carom_frame_get_joint_poses(frame, joint, now))
        return false;
    carom_joint_get_poses(joint, frame->scene, start);
    *draft = *joint;
    carom_joint_restate(draft, start, now);
    return true;
}

bool carom_frame_place(const CaromFrame *frame, const CaromObject *other, CaromObject *draft)
{
    *draft = *other;
    for (size_t i = 0; i < carom_rider_count_points(other); i++) {
        CaromKey key = carom_rider_get_body(other, i);
        const CaromFrameBody *body = carom_frame_find_body(frame, key);
        if (body)
            carom_rider_carry(draft, i, carom_motion_get_pose(&body->object->motion),
                              carom_motion_get_pose(&body->motion));
        else if (key != CAROM_NO_KEY)
            return false;
    }
    return true;
}

bool carom_frame_get_object(const CaromFrame *frame, CaromKey key, CaromObject *draft)
{
    const CaromFrameBody *body = carom_frame_find_body(frame, key);
    const CaromObject *object = body ? body->object : carom_scene_find(frame->scene, key);
    if (!object || carom_frame_lost_wall(frame, object))
        return false;
    if (carom_object_is_joint(object))
        return get_joint(frame, object, draft);
    if (carom_object_is_decoration(object))
        return carom_frame_place(frame, object, draft);
    if (carom_object_is_body(object) && !body)
        return false;
    *draft = *object;
    if (body)
        draft->motion = body->motion;
    return true;
}

double carom_frame_get_floor(const CaromFrame *frame)
{
    CaromVec gravity = carom_scene_get_settings(frame->scene)->gravity;
    if (vec_equal(gravity, vec(0, 0)))
        return 0;
    bool all_there = !frame->removed_walls;
    const CaromObject *const *objects =
        all_there ? frame->walls : carom_scene_get_objects(frame->scene);
    size_t count = all_there ? frame->wall_count : carom_scene_get_count(frame->scene);
    double lowest = count ? -INFINITY : 0;
    for (size_t i = 0; i < count; i++) {
        if (!carom_object_is_wall(objects[i]))
            continue;
        CaromShape wall = carom_object_get_shape(objects[i]);
        lowest = fmax(lowest, carom_shape_get_support(&wall, gravity));
    }
    return lowest;
}

CaromTotals carom_frame_get_totals(const CaromFrame *frame)
{
    CaromVec gravity = carom_scene_get_settings(frame->scene)->gravity;
    double lowest = carom_frame_get_floor(frame);
    CaromTotals totals = {0};
    for (size_t i = 0; i < frame->body_count; i++) {
        const CaromMotion *motion = &frame->bodies[i].motion;
        double mass = carom_object_get_mass(frame->bodies[i].object);
        totals.kinetic += carom_object_get_kinetic_energy(frame->bodies[i].object, motion->velocity,
                                                          motion->spin);
        totals.potential += mass * (lowest - vec_dot(gravity, motion->position));
        totals.momentum = vec_add_scaled(totals.momentum, motion->velocity, mass);
        totals.mass += mass;
    }
    for (size_t i = 0; i < frame->joint_count; i++)
        totals.elastic += carom_frame_joint_get_energy(&frame->joints[i]);
    totals.attraction = carom_frame_get_attraction_energy(frame);
    totals.potential += totals.elastic + totals.attraction;
    return totals;
}

CaromBounds carom_frame_get_bounds(const CaromFrame *frame)
{
    CaromBounds drawn = carom_scene_get_bounds(frame->scene);
    if (frame->time == 0 || carom_bounds_is_empty(drawn))
        return drawn;
    CaromVec size = carom_bounds_size(drawn);
    CaromBounds near = carom_bounds_grow(drawn, STRAY_DISTANCE * fmax(size.x, size.y));
    CaromBounds bounds = carom_bounds_empty();
    for (size_t i = 0; i < frame->wall_count; i++)
        bounds = carom_bounds_union(bounds, carom_object_get_bounds(frame->walls[i]));
    for (size_t i = 0; i < frame->sensor_count; i++)
        bounds = carom_bounds_union(bounds, carom_object_get_bounds(frame->sensors[i].object));
    for (size_t i = 0; i < frame->emitter_count; i++)
        bounds = carom_bounds_union(bounds, carom_object_get_bounds(frame->emitters[i].object));
    bool has_scenery = !carom_bounds_is_empty(bounds);
    for (size_t i = 0; i < frame->body_count; i++) {
        CaromShape body = carom_frame_body_get_shape(&frame->bodies[i]);
        CaromBounds own = carom_shape_get_bounds(&body);
        if (!has_scenery || carom_bounds_overlap(near, own))
            bounds = carom_bounds_union(bounds, own);
    }
    for (size_t i = 0; i < frame->joint_count; i++)
        if (frame->joints[i].object->links[1] == CAROM_NO_KEY)
            bounds = carom_bounds_include(bounds, frame->joints[i].state.anchor_b);
    return carom_bounds_is_empty(bounds) ? drawn : bounds;
}
