/* Works out each quantity from a frame. */
#include "probe.h"

#include "emitted.h"
#include "scene/groups.h"
#include "sim-private.h"

#include <string.h>

#define DEGREES (180 / CAROM_PI)

/* Over a subject's bodies. The vectors are weighted by mass. */
typedef struct {
    double count, mass, angle, spin, angular_momentum;
    double kinetic, linear_kinetic;
    CaromVec position, start, velocity;
} Sums;

bool carom_subject_equal(const CaromSubject *a, const CaromSubject *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

bool carom_subject_holds(const CaromSubject *subject, const CaromObject *object,
                         const CaromScene *scene)
{
    for (size_t i = 0; object && i < CAROM_MAX_SUBJECT_KEYS && subject->keys[i]; i++)
        if (object->key == subject->keys[i] ||
            carom_object_is_in_group(object, scene, subject->keys[i]))
            return true;
    return carom_subject_is_scene(subject);
}

bool carom_subject_holds_body(const CaromSubject *subject, const CaromFrameBody *body,
                              const CaromFrame *frame)
{
    const CaromObject *object = body->object;
    if (carom_key_is_emitted(object->key))
        object = carom_scene_find(frame->scene, carom_frame_get_scene_key(frame, object->key));
    return carom_subject_holds(subject, object, frame->scene);
}

bool carom_subject_holds_party(const CaromSubject *subject, const CaromEvent *event,
                               const CaromScene *scene)
{
    return carom_subject_holds(subject, carom_event_find_object(event, 0, scene), scene) ||
           carom_subject_holds(subject, carom_event_find_object(event, 1, scene), scene);
}

static bool holds_key(const CaromSubject *subject, CaromKey key, const CaromScene *scene)
{
    return carom_subject_holds(subject, carom_scene_find(scene, key), scene);
}

const CaromObject *carom_subject_get_object(const CaromSubject *subject, const CaromScene *scene)
{
    return subject->keys[1] ? NULL : carom_scene_find(scene, subject->keys[0]);
}

/* The part of the frame's list that may hold the subject's bodies, which spares one body the pass
 * over a crowd. Returns its length. */
static size_t list_candidates(const CaromSubject *subject, const CaromFrame *frame,
                              const CaromFrameBody **bodies)
{
    const CaromObject *object = carom_subject_get_object(subject, frame->scene);
    if (!object || !carom_object_is_body(object)) {
        *bodies = frame->bodies;
        return frame->body_count;
    }
    *bodies = carom_frame_find_body(frame, object->key);
    return *bodies != NULL;
}

static void add_body(Sums *sums, const CaromFrameBody *body)
{
    const CaromMotion *motion = &body->motion;
    double mass = carom_object_get_mass(body->object);
    double linear = mass * vec_dot(motion->velocity, motion->velocity) / 2, turning = 0;
    sums->angular_momentum += mass * vec_cross(motion->position, motion->velocity);
    if (motion->spin != 0) {
        turning = carom_object_get_kinetic_energy(body->object, vec(0, 0), motion->spin);
        sums->angular_momentum += 2 * turning / motion->spin;
    }
    sums->count++;
    sums->mass += mass;
    sums->angle += motion->angle;
    sums->spin += motion->spin;
    sums->linear_kinetic += linear;
    sums->kinetic += linear + turning;
    sums->position = vec_add_scaled(sums->position, motion->position, mass);
    sums->start = vec_add_scaled(sums->start, body->object->motion.position, mass);
    sums->velocity = vec_add_scaled(sums->velocity, motion->velocity, mass);
}

static Sums sum_bodies(const CaromSubject *subject, const CaromFrame *frame)
{
    Sums sums = {0};
    const CaromFrameBody *bodies;
    for (size_t i = 0, count = list_candidates(subject, frame, &bodies); i < count; i++)
        if (carom_subject_holds_body(subject, &bodies[i], frame))
            add_body(&sums, &bodies[i]);
    return sums;
}

/* Contacts and joints have no forces until the first tick. */
static bool knows_forces(const CaromFrame *frame)
{
    return frame->time > 0;
}

static CaromVec get_acceleration(const CaromSubject *subject, const CaromFrame *frame,
                                 const CaromSim *sim, double mass)
{
    if (!sim || !knows_forces(frame))
        return vec(NAN, NAN);
    CaromVec sum = {0, 0}, own;
    const CaromFrameBody *bodies;
    for (size_t i = 0, count = list_candidates(subject, frame, &bodies); i < count; i++)
        if (carom_subject_holds_body(subject, &bodies[i], frame) &&
            carom_sim_get_acceleration(sim, bodies[i].object->key, &own))
            sum = vec_add_scaled(sum, own, carom_object_get_mass(bodies[i].object) / mass);
    return sum;
}

static double get_potential_energy(const Sums *sums, const CaromFrame *frame)
{
    CaromVec gravity = carom_scene_get_settings(frame->scene)->gravity;
    return sums->mass * carom_frame_get_floor(frame) - vec_dot(gravity, sums->position);
}

/* Two bodies share a spring's energy equally, so that the energies of any parts add up. */
static double get_spring_energy(const CaromSubject *subject, const CaromFrame *frame)
{
    double energy = 0;
    for (size_t i = 0; i < frame->joint_count; i++) {
        const CaromKey *ends = frame->joints[i].object->links;
        int shares = holds_key(subject, ends[0], frame->scene) +
                     holds_key(subject, ends[ends[1] != CAROM_NO_KEY], frame->scene);
        energy += carom_frame_joint_get_energy(&frame->joints[i]) * shares / 2;
    }
    return energy;
}

static double get_attraction_energy(const CaromSubject *subject, const CaromFrame *frame)
{
    double whole = carom_frame_get_attraction_energy(frame), energy = 0;
    if (whole == 0 || carom_subject_is_scene(subject))
        return whole;
    const CaromFrameBody *bodies;
    for (size_t i = 0, count = list_candidates(subject, frame, &bodies); i < count; i++)
        if (carom_subject_holds_body(subject, &bodies[i], frame))
            energy += carom_frame_get_attraction(frame, &bodies[i]).energy;
    return energy;
}

static bool holds_wall(const CaromSubject *subject, CaromKey key, const CaromScene *scene)
{
    const CaromObject *object = carom_scene_find(scene, key);
    return object && carom_object_is_wall(object) && carom_subject_holds(subject, object, scene);
}

static double get_length(const CaromShape *shape)
{
    double length = 2 * CAROM_PI * shape->radius;
    for (uint32_t i = 0; i < carom_shape_get_edge_count(shape); i++)
        length += carom_edge_get_length(carom_shape_get_edge(shape, i));
    return length;
}

double carom_subject_get_wall_length(const CaromSubject *subject, const CaromFrame *frame)
{
    double length = 0;
    for (size_t i = 0; i < frame->wall_count; i++) {
        if (!carom_subject_holds(subject, frame->walls[i], frame->scene))
            continue;
        CaromShape shape = carom_object_get_shape(frame->walls[i]);
        length += get_length(&shape);
    }
    return length > 0 ? length : NAN;
}

static double get_wall_force(const CaromSubject *subject, const CaromFrame *frame)
{
    bool has_walls = false;
    for (size_t i = 0; i < frame->wall_count && !has_walls; i++)
        has_walls = carom_subject_holds(subject, frame->walls[i], frame->scene);
    double force = has_walls && knows_forces(frame) ? 0 : NAN;
    for (size_t i = 0; i < frame->contact_count; i++)
        if (holds_wall(subject, frame->contacts[i].tag_b, frame->scene))
            force += frame->contacts[i].normal_force;
    return force;
}

static double read_joint(CaromQuantity quantity, const CaromFrameJoint *joint,
                         const CaromFrame *frame)
{
    const CaromJointState *state = &joint->state;
    CaromVec arm = vec_sub(state->anchor_a, state->anchor_b);
    switch (quantity) {
    case CAROM_QUANTITY_ANGLE:
        return DEGREES *
               (carom_joint_has_two_ends(joint->object) ? atan2(arm.x, -arm.y) : state->position);
    case CAROM_QUANTITY_LENGTH:
        return state->position;
    case CAROM_QUANTITY_FORCE:
        return knows_forces(frame) ? state->force : NAN;
    case CAROM_QUANTITY_TORQUE:
        return knows_forces(frame) ? state->torque : NAN;
    default:
        return carom_frame_joint_get_energy(joint);
    }
}

static double read_sensor(const CaromObject *sensor, const CaromFrame *frame)
{
    for (size_t i = 0; i < frame->sensor_count; i++)
        if (frame->sensors[i].object->key == sensor->key)
            return (double)carom_frame_sensor_get_reading(&frame->sensors[i]);
    return NAN;
}

static double read_bodies(const CaromProbe *probe, const Sums *sums, const CaromFrame *frame,
                          const CaromSim *sim)
{
    const CaromSubject *subject = &probe->of;
    double mass = sums->mass;
    switch (probe->quantity) {
    case CAROM_QUANTITY_X:
        return sums->position.x / mass;
    case CAROM_QUANTITY_Y:
        return sums->position.y / mass;
    case CAROM_QUANTITY_DISPLACEMENT:
        return vec_distance(sums->position, sums->start) / mass;
    case CAROM_QUANTITY_ANGLE:
        return DEGREES * sums->angle / sums->count;
    case CAROM_QUANTITY_VX:
        return sums->velocity.x / mass;
    case CAROM_QUANTITY_VY:
        return sums->velocity.y / mass;
    case CAROM_QUANTITY_SPEED:
        return vec_length(sums->velocity) / mass;
    case CAROM_QUANTITY_SPIN:
        return DEGREES * sums->spin / sums->count;
    case CAROM_QUANTITY_AX:
        return get_acceleration(subject, frame, sim, mass).x;
    case CAROM_QUANTITY_AY:
        return get_acceleration(subject, frame, sim, mass).y;
    case CAROM_QUANTITY_ACCELERATION:
        return vec_length(get_acceleration(subject, frame, sim, mass));
    case CAROM_QUANTITY_MOMENTUM_X:
        return sums->velocity.x;
    case CAROM_QUANTITY_MOMENTUM_Y:
        return sums->velocity.y;
    case CAROM_QUANTITY_MOMENTUM:
        return vec_length(sums->velocity);
    case CAROM_QUANTITY_ANGULAR_MOMENTUM:
        return sums->angular_momentum;
    case CAROM_QUANTITY_ENERGY:
        return sums->kinetic + get_potential_energy(sums, frame) +
               get_spring_energy(subject, frame) + get_attraction_energy(subject, frame);
    case CAROM_QUANTITY_KINETIC_ENERGY:
        return sums->kinetic;
    case CAROM_QUANTITY_POTENTIAL_ENERGY:
        return get_potential_energy(sums, frame);
    case CAROM_QUANTITY_SPRING_ENERGY:
        return get_spring_energy(subject, frame);
    case CAROM_QUANTITY_ATTRACTION_ENERGY:
        return get_attraction_energy(subject, frame);
    case CAROM_QUANTITY_TEMPERATURE:
        /* In two dimensions kT is the mean kinetic energy, once any drift is taken out. */
        return fmax(sums->linear_kinetic - vec_dot(sums->velocity, sums->velocity) / mass / 2, 0) /
               sums->count;
    default:
        return NAN;
    }
}

/* The sums of the last subject, as a graph's probes mostly share one. */
typedef struct {
    const CaromSubject *subject;
    Sums sums;
} LastSums;

static double read_probe(const CaromProbe *probe, const CaromFrame *frame, const CaromSim *sim,
                         LastSums *last)
{
    const CaromSubject *subject = &probe->of;
    const CaromObject *object = carom_subject_get_object(subject, frame->scene);
    if (probe->quantity == CAROM_QUANTITY_TIME)
        return frame->time;
    bool is_absent = !object && subject->keys[0] && !subject->keys[1];
    if (is_absent || !carom_quantity_applies(probe->quantity, object))
        return NAN;
    if (object && carom_object_is_joint(object)) {
        const CaromFrameJoint *joint = carom_frame_find_joint(frame, object->key);
        return joint ? read_joint(probe->quantity, joint, frame) : NAN;
    }
    if (object && carom_object_is_sensor(object))
        return read_sensor(object, frame);
    if (probe->quantity == CAROM_QUANTITY_SCORE)
        return frame->score;
    if (probe->quantity == CAROM_QUANTITY_IMPACTS)
        return 0;
    if (probe->quantity == CAROM_QUANTITY_FORCE)
        return get_wall_force(subject, frame);
    if (probe->quantity == CAROM_QUANTITY_PRESSURE)
        return get_wall_force(subject, frame) / carom_subject_get_wall_length(subject, frame);
    if (!last->subject || !carom_subject_equal(last->subject, subject))
        *last = (LastSums){subject, sum_bodies(subject, frame)};
    if (probe->quantity == CAROM_QUANTITY_BODIES)
        return last->sums.count;
    return last->sums.count > 0 ? read_bodies(probe, &last->sums, frame, sim) : NAN;
}

void carom_probes_read(const CaromProbe *probes, size_t count, const CaromFrame *frame,
                       const CaromSim *sim, double *values)
{
    LastSums last = {0};
    for (size_t i = 0; i < count; i++)
        values[i] = read_probe(&probes[i], frame, sim, &last);
}

bool carom_probe_counts_impacts(const CaromProbe *probe, const CaromScene *scene)
{
    if (!carom_quantity_get_info(probe->quantity)->from_impacts)
        return false;
    const CaromObject *object = carom_subject_get_object(&probe->of, scene);
    return !object || !carom_object_is_joint(object);
}

bool carom_probe_is_in_frame(const CaromProbe *probe, const CaromScene *scene)
{
    return !carom_probe_counts_impacts(probe, scene) && probe->quantity != CAROM_QUANTITY_AX &&
           probe->quantity != CAROM_QUANTITY_AY && probe->quantity != CAROM_QUANTITY_ACCELERATION;
}

double carom_probe_weigh_impact(const CaromProbe *probe, const CaromEvent *impact,
                                const CaromScene *scene)
{
    if (probe->quantity == CAROM_QUANTITY_IMPACTS)
        return carom_subject_holds_party(&probe->of, impact, scene);
    return impact->b.mass == 0 && holds_wall(&probe->of, impact->b.tag, scene) ? impact->impulse
                                                                               : 0;
}
