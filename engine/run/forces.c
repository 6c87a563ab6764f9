/* Reads what the solver carries into a frame, and sorts it into the forces on one body. */
#include "forces.h"

#include "carom-internal.h"
#include "sim-private.h"

#include <stdlib.h>

/* Contacts form in the first tick, and their forces settle in the next ones. */
#define SETTLING_TICKS 4
/* The look ahead gives up after this much work, or in a larger world. */
#define SETTLING_BUDGET 20000
#define MAX_COPIED_BODIES 20000
/* Two forces of one source whose directions have this cosine are one. */
#define SAME_DIRECTION 0.999

typedef struct {
    CaromVec force;
    double torque;
} JointLoad;

/* The arrays follow in the same block, in the order of the frame's bodies and joints. */
struct CaromLoads {
    CaromVec *accelerations;
    JointLoad *joints; /* On `a`. */
    CaromContact *contacts;
    size_t contact_count;
};

static CaromLoads *read_loads(const CaromFrame *frame, const CaromSim *sim)
{
    size_t contacts = carom_world_get_contacts(sim->world, NULL, 0);
    CaromLoads *loads =
        calloc(1, sizeof *loads + frame->body_count * sizeof(CaromVec) +
                      frame->joint_count * sizeof(JointLoad) + contacts * sizeof(CaromContact));
    if (!loads)
        return NULL;
    loads->accelerations = (CaromVec *)(loads + 1);
    loads->joints = (JointLoad *)(loads->accelerations + frame->body_count);
    loads->contacts = (CaromContact *)(loads->joints + frame->joint_count);
    loads->contact_count = carom_world_get_contacts(sim->world, loads->contacts, contacts);
    for (size_t i = 0; i < frame->body_count; i++)
        carom_sim_get_acceleration(sim, frame->bodies[i].object->key, &loads->accelerations[i]);
    for (size_t i = 0; i < frame->joint_count; i++) {
        CaromId id = carom_sim_get_id(sim, frame->joints[i].object->key);
        carom_world_get_joint_load(sim->world, id, &loads->joints[i].force,
                                   &loads->joints[i].torque);
    }
    return loads;
}

static double get_settled_time(const CaromSim *sim)
{
    return sim->changed_at + SETTLING_TICKS * carom_world_get_tick(sim->world);
}

/* NULL if the sim's own forces will do. */
static CaromSim *copy_settled(const CaromSim *sim)
{
    CaromStats stats = carom_world_get_stats(sim->world);
    if (stats.time > get_settled_time(sim) || stats.bodies > MAX_COPIED_BODIES)
        return NULL;
    CaromSim *copy = carom_sim_copy(sim);
    /* The first advance chooses the tick. */
    if (copy && carom_world_advance(copy->world, nextafter(stats.time, INFINITY),
                                    SETTLING_BUDGET) == CAROM_OK)
        carom_world_advance(copy->world, fmax(stats.time, get_settled_time(copy)), SETTLING_BUDGET);
    return copy;
}

const CaromFrame *carom_sim_make_frame_with_loads(const CaromSim *sim)
{
    CaromFrame *frame = (CaromFrame *)carom_sim_make_frame(sim, true);
    if (!frame)
        return NULL;
    CaromSim *settled = copy_settled(sim);
    frame->loads = read_loads(frame, settled ? settled : sim);
    carom_sim_free(settled);
    if (frame->loads)
        return frame;
    carom_frame_unref(frame);
    return NULL;
}

typedef struct {
    const CaromFrame *frame;
    const CaromFrameBody *body;
    CaromForce *forces;
    size_t count;
    CaromVec sum;
} Diagram;

static bool is_part_of(const CaromForce *part, const CaromForce *whole)
{
    return part->source == whole->source &&
           vec_dot(part->force, whole->force) >
               SAME_DIRECTION * vec_length(part->force) * vec_length(whole->force);
}

static void add(Diagram *diagram, CaromForce force)
{
    double size = vec_length(force.force);
    if (size == 0 && force.torque == 0)
        return;
    diagram->sum = vec_add(diagram->sum, force.force);
    /* The last places are kept for the first force of each kind. */
    bool is_full = diagram->count >= CAROM_MAX_FORCES - CAROM_FORCE_KIND_COUNT;
    for (CaromForce *other = diagram->forces; other < diagram->forces + diagram->count; other++) {
        if (other->kind != force.kind || !(is_full || is_part_of(&force, other)))
            continue;
        if (size > 0)
            other->point = vec_add_scaled(other->point, vec_sub(force.point, other->point),
                                          size / (size + vec_length(other->force)));
        other->force = vec_add(other->force, force.force);
        other->torque += force.torque;
        return;
    }
    diagram->forces[diagram->count++] = force;
}

static void add_at_centre(Diagram *diagram, CaromForceKind kind, CaromVec force)
{
    add(diagram, (CaromForce){kind, CAROM_NO_KEY, diagram->body->motion.position, force, 0});
}

static void add_contact(Diagram *diagram, const CaromContact *contact)
{
    CaromKey key = diagram->body->object->key;
    if (contact->tag_a != key && contact->tag_b != key)
        return;
    bool is_a = contact->tag_a == key;
    CaromKey other = is_a ? contact->tag_b : contact->tag_a;
    CaromVec normal = vec_scale(contact->normal, is_a ? 1 : -1);
    add(diagram, (CaromForce){CAROM_FORCE_NORMAL, other, contact->point,
                              vec_scale(normal, contact->normal_force), 0});
    add(diagram, (CaromForce){CAROM_FORCE_FRICTION, other, contact->point,
                              vec_scale(vec_perp(normal), contact->friction_force), 0});
}

/* What acts along a slider or about a hinge: its motor, unless that is too weak for this. */
static CaromForceKind name_drive(const CaromJointDef *def, double size)
{
    const double rounding = 1.001;
    return fabs(size) <= rounding * def->motor_strength ? CAROM_FORCE_MOTOR : CAROM_FORCE_LIMIT;
}

static void add_joint(Diagram *diagram, const CaromFrameJoint *joint, JointLoad load)
{
    const CaromObject *object = joint->object;
    CaromKey key = diagram->body->object->key;
    if (object->links[0] != key && object->links[1] != key)
        return;
    double sign = object->links[0] == key ? 1 : -1;
    CaromJointDef def = carom_joint_get_def(object, diagram->frame->scene);
    const CaromJointState *state = &joint->state;
    CaromForce force = {.source = object->key,
                        .point = sign > 0 ? state->anchor_a : state->anchor_b,
                        .force = vec_scale(load.force, sign)};
    CaromForce drive = {.source = object->key};
    switch (def.kind) {
    case CAROM_HINGE:
        force.kind = CAROM_FORCE_HINGE;
        drive.kind = name_drive(&def, load.torque);
        drive.torque = sign * load.torque;
        break;
    case CAROM_SLIDER: {
        CaromVec axis = carom_vec_rotate(vec(1, 0), joint->axis);
        double along = vec_dot(force.force, axis);
        force.kind = CAROM_FORCE_SLIDER;
        force.point = state->anchor_a;
        force.force = vec_add_scaled(force.force, axis, -along);
        drive.kind = name_drive(&def, along);
        drive.force = vec_scale(axis, along);
        break;
    }
    case CAROM_WELD:
        force.kind = CAROM_FORCE_WELD;
        force.point = state->anchor_a;
        force.torque = sign * load.torque;
        break;
    case CAROM_ROD:
    case CAROM_ROPE:
        force.kind = vec_dot(load.force, vec_sub(state->anchor_b, state->anchor_a)) < 0
                         ? CAROM_FORCE_COMPRESSION
                         : CAROM_FORCE_TENSION;
        break;
    case CAROM_SPRING:
        force.kind = CAROM_FORCE_SPRING;
        break;
    }
    drive.point = force.point;
    add(diagram, force);
    add(diagram, drive);
}

/* The solver keeps no record of the hand's pull, or of the table's hold on a still body. They are
 * what the other forces leave of `net`. */
static void add_table_and_hand(Diagram *diagram, CaromVec net, double table_limit)
{
    const CaromFrameBody *body = diagram->body;
    double speed = vec_length(body->motion.velocity);
    if (body->grabbed) {
        if (speed > 0)
            add_at_centre(diagram, CAROM_FORCE_TABLE,
                          vec_scale(body->motion.velocity, -table_limit / speed));
        add_at_centre(diagram, CAROM_FORCE_HAND, vec_sub(net, diagram->sum));
    } else if (table_limit > 0) {
        add_at_centre(diagram, CAROM_FORCE_TABLE, vec_sub(net, diagram->sum));
    }
}

size_t carom_frame_get_forces(const CaromFrame *frame, const CaromFrameBody *body,
                              CaromForce forces[CAROM_MAX_FORCES])
{
    frame = carom_frame_get_whole(frame);
    const CaromLoads *loads = frame->loads;
    if (!loads)
        return 0;
    body = carom_frame_find_body(frame, body->object->key);
    const CaromSettings *settings = carom_scene_get_settings(frame->scene);
    double mass = carom_object_get_mass(body->object);
    Diagram diagram = {.frame = frame, .body = body, .forces = forces};
    add_at_centre(&diagram, CAROM_FORCE_WEIGHT, vec_scale(settings->gravity, mass));
    add_at_centre(&diagram, CAROM_FORCE_ATTRACTION, carom_frame_get_attraction(frame, body).force);
    for (size_t i = 0; i < loads->contact_count; i++)
        add_contact(&diagram, &loads->contacts[i]);
    for (size_t i = 0; i < frame->joint_count; i++)
        add_joint(&diagram, &frame->joints[i], loads->joints[i]);
    add_at_centre(&diagram, CAROM_FORCE_DRAG,
                  vec_scale(body->motion.velocity, -mass * settings->air_drag));
    add_table_and_hand(&diagram, vec_scale(loads->accelerations[body - frame->bodies], mass),
                       mass * settings->table_friction * CAROM_TABLE_GRAVITY);
    return diagram.count;
}
