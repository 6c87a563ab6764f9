/* Lists the elastic contacts, then releases each one that a body can move away from, until none
 * can. The contacts that are left could all press at once, and their bodies are wedged. */
#include "wedged.h"

#include "buffer.h"
#include "joint.h"
#include "touches.h"

#include <stdlib.h>

/* In radians. A row with a smaller kink absorbs a blow as a straight one does. */
#define STRAIGHT 3e-3
/* A heap of bodies on one spot has too many pairs to visit. */
#define MAX_OVERLAPS 2000000
/* A body that is touched at more points is taken not to turn, as that test is cubic. */
#define MAX_TURNING_CONTACTS 32
#define WALL UINT32_MAX

typedef struct {
    uint32_t bodies[2]; /* Indices in the scene. The second may be WALL. */
    uint32_t next[2];   /* In each body's list: a side, or 0. */
    float torques[2]; /* Of a unit push on each body, over its outer radius; 0 if it cannot tip. */
    float direction;  /* Of the push on the first body, in radians. */
    bool released;
} Contact;

typedef struct {
    uint32_t first; /* A side: 2 × a contact's index + which of its bodies, plus 1. Or 0. */
    bool queued;
} Body;

typedef struct {
    const CaromScene *scene;
    const CaromObject *const *objects;
    size_t count;
    Body *bodies;
    CaromBuffer contacts;
    uint32_t *queue; /* A ring of `count` places. */
    size_t head, waiting;
    const CaromNeighbours *pair;
    size_t pair_start; /* Where that pair's contacts begin in `contacts`. */
    size_t overlaps;
    bool out_of_memory;
} Search;

static Contact *get_contact(const Search *search, uint32_t side)
{
    return (Contact *)search->contacts.bytes + (side - 1) / 2;
}

static uint32_t get_next(const Search *search, uint32_t side)
{
    return get_contact(search, side)->next[(side - 1) % 2];
}

static double get_direction(const Search *search, uint32_t side)
{
    return get_contact(search, side)->direction + (side - 1) % 2 * CAROM_PI;
}

static double get_torque(const Search *search, uint32_t side)
{
    return get_contact(search, side)->torques[(side - 1) % 2];
}

/* The turn from one direction to another, from -pi to pi. */
static double measure_turn(double from, double to)
{
    return to - from - 2 * CAROM_PI * round((to - from) / (2 * CAROM_PI));
}

static bool is_opposite(double turn)
{
    return fabs(turn) > CAROM_PI - STRAIGHT;
}

static bool is_in_line(double turn)
{
    return fabs(turn) < STRAIGHT || is_opposite(turn);
}

static bool can_tip(const CaromObject *object)
{
    return carom_object_is_body(object) && !carom_object_is_disc(object) &&
           carom_object_can_spin(object);
}

static bool is_elastic(const CaromSettings *settings, const CaromNeighbours *pair)
{
    if (carom_object_is_wall(pair->other) && pair->other->kick > 0)
        return true;
    double own = fmax(pair->body->restitution, pair->other->restitution);
    if (own != CAROM_FROM_WORLD)
        return own >= 1;
    return (carom_object_is_wall(pair->other) ? settings->wall_restitution
                                              : settings->restitution) >= 1;
}

static float measure_torque(const CaromObject *object, CaromVec point, CaromVec push)
{
    if (!can_tip(object))
        return 0;
    CaromShape shape = carom_object_get_shape(object);
    return (float)(vec_cross(vec_sub(point, shape.pose.position), push) /
                   carom_shape_get_outer_radius(&shape));
}

static bool is_listed(const Search *search, const Contact *contact)
{
    for (size_t at = search->pair_start; at < search->contacts.size; at += sizeof *contact) {
        const Contact *listed = (const Contact *)search->contacts.bytes + at / sizeof *contact;
        if (fabs(measure_turn(listed->direction, contact->direction)) < STRAIGHT &&
            fabsf(listed->torques[0] - contact->torques[0]) < STRAIGHT &&
            fabsf(listed->torques[1] - contact->torques[1]) < STRAIGHT)
            return true;
    }
    return false;
}

static void add_contact(CaromVec point, CaromVec normal, void *data)
{
    Search *search = data;
    const CaromObject *objects[] = {search->pair->body, search->pair->other};
    Contact contact = {.bodies = {WALL, WALL}, .direction = (float)atan2(normal.y, normal.x)};
    int body_count = carom_object_is_body(objects[1]) ? 2 : 1;
    for (int i = 0; i < body_count; i++) {
        contact.bodies[i] = (uint32_t)carom_scene_get_index(search->scene, objects[i]->key);
        contact.next[i] = search->bodies[contact.bodies[i]].first;
        contact.torques[i] = measure_torque(objects[i], point, vec_scale(normal, i ? -1 : 1));
    }
    if (is_listed(search, &contact))
        return;
    size_t index = search->contacts.size / sizeof contact;
    if (!carom_buffer_append(&search->contacts, &contact, sizeof contact)) {
        search->out_of_memory = true;
        return;
    }
    for (int i = 0; i < body_count; i++)
        search->bodies[contact.bodies[i]].first = (uint32_t)(2 * index + i + 1);
}

static bool add_contacts(const CaromNeighbours *pair, void *data)
{
    Search *search = data;
    search->pair = pair;
    search->pair_start = search->contacts.size;
    if (pair->overlapping)
        search->overlaps++;
    else if (is_elastic(carom_scene_get_settings(search->scene), pair))
        carom_neighbours_find_touches(pair, add_contact, search);
    return search->overlaps < MAX_OVERLAPS && !search->out_of_memory;
}

static void enqueue(Search *search, uint32_t body)
{
    if (body == WALL || search->bodies[body].queued)
        return;
    search->bodies[body].queued = true;
    search->queue[(search->head + search->waiting++) % search->count] = body;
}

static void unlink_released(Search *search, uint32_t body)
{
    for (uint32_t *link = &search->bodies[body].first; *link;) {
        Contact *contact = get_contact(search, *link);
        uint32_t *next = &contact->next[(*link - 1) % 2];
        if (contact->released)
            *link = *next;
        else
            link = next;
    }
}

typedef enum {
    HOLD_NONE,
    HOLD_IN_LINE, /* From two opposite sides only, so the body can slide between them. */
    HOLD_ALL_ROUND,
} Hold;

/* How the pushes on a body that has contacts can cancel, and along which `line`. */
static Hold measure_hold(const Search *search, uint32_t body, double *line)
{
    uint32_t first = search->bodies[body].first;
    double start = get_direction(search, first), least = 0, most = 0;
    bool has_opposite = false;
    for (uint32_t side = first; side; side = get_next(search, side)) {
        double turn = measure_turn(start, get_direction(search, side));
        if (is_opposite(turn)) {
            has_opposite = true;
        } else {
            least = fmin(least, turn);
            most = fmax(most, turn);
        }
    }
    *line = has_opposite ? start : start + most;
    if (has_opposite)
        return least < -STRAIGHT && most > STRAIGHT ? HOLD_ALL_ROUND : HOLD_IN_LINE;
    if (most - least > CAROM_PI + STRAIGHT)
        return HOLD_ALL_ROUND;
    return is_opposite(most - least) ? HOLD_IN_LINE : HOLD_NONE;
}

/* The torque left by two or three pushes whose forces cancel, or NaN if they cannot. */
static double balance(const Search *search, uint32_t a, uint32_t b, uint32_t c)
{
    double angles[] = {get_direction(search, a), get_direction(search, b),
                       get_direction(search, c)};
    if (b == c)
        return is_opposite(measure_turn(angles[0], angles[1]))
                   ? (get_torque(search, a) + get_torque(search, b)) / 2
                   : NAN;
    double forces[] = {sin(angles[2] - angles[1]), sin(angles[0] - angles[2]),
                       sin(angles[1] - angles[0])};
    double total = forces[0] + forces[1] + forces[2];
    for (int i = 0; i < 3; i++)
        if (forces[i] * copysign(1, total) < STRAIGHT)
            return NAN;
    return (forces[0] * get_torque(search, a) + forces[1] * get_torque(search, b) +
            forces[2] * get_torque(search, c)) /
           total;
}

/* It can if every set of pushes whose forces cancel turns it the same way. */
static bool can_turn_free(const Search *search, uint32_t body)
{
    uint32_t first = search->bodies[body].first, count = 0;
    for (uint32_t side = first; side; side = get_next(search, side))
        count++;
    if (count > MAX_TURNING_CONTACTS || !can_tip(search->objects[body]))
        return false;
    double least = INFINITY, most = -INFINITY;
    for (uint32_t a = first; a; a = get_next(search, a)) {
        for (uint32_t b = get_next(search, a); b; b = get_next(search, b)) {
            for (uint32_t c = b; c; c = get_next(search, c)) {
                double torque = balance(search, a, b, c);
                least = fmin(least, torque);
                most = fmax(most, torque);
                if (least < STRAIGHT && most > -STRAIGHT)
                    return false;
            }
        }
    }
    return true;
}

static void release_contacts(Search *search, uint32_t body)
{
    unlink_released(search, body);
    if (!search->bodies[body].first)
        return;
    double line;
    Hold hold = measure_hold(search, body, &line);
    if (hold != HOLD_NONE && can_turn_free(search, body))
        hold = HOLD_NONE;
    if (hold == HOLD_ALL_ROUND)
        return;
    for (uint32_t side = search->bodies[body].first; side; side = get_next(search, side)) {
        if (hold == HOLD_IN_LINE && is_in_line(measure_turn(line, get_direction(search, side))))
            continue;
        Contact *contact = get_contact(search, side);
        contact->released = true;
        enqueue(search, contact->bodies[0]);
        enqueue(search, contact->bodies[1]);
    }
}

static void release_all(Search *search)
{
    for (uint32_t i = 0; i < search->count; i++)
        if (search->bodies[i].first)
            enqueue(search, i);
    while (search->waiting > 0) {
        uint32_t body = search->queue[search->head];
        search->head = search->head + 1 < search->count ? search->head + 1 : 0;
        search->waiting--;
        search->bodies[body].queued = false;
        release_contacts(search, body);
    }
}

/* Whether it is wedged, and by walls alone. */
static bool is_alone(const Search *search, uint32_t body)
{
    for (uint32_t side = search->bodies[body].first; side; side = get_next(search, side))
        if (get_contact(search, side)->bodies[1] != WALL)
            return false;
    return search->bodies[body].first != 0;
}

static bool strikes_its_walls(const Search *search, uint32_t body)
{
    const CaromObject *object = search->objects[body];
    CaromShape shape = carom_object_get_shape(object);
    CaromVec velocity = object->motion.velocity;
    double rim_speed = object->motion.spin * carom_shape_get_outer_radius(&shape);
    for (uint32_t side = search->bodies[body].first; side; side = get_next(search, side)) {
        CaromVec push = carom_vec_rotate(vec(1, 0), get_direction(search, side));
        if (vec_dot(velocity, push) + rim_speed * get_torque(search, side) <
            -STRAIGHT * (vec_length(velocity) + fabs(rim_speed)))
            return true;
    }
    return false;
}

/* A box that cannot turn, in a shaft, takes every blow along that shaft. */
static bool is_piston(const Search *search, uint32_t body)
{
    const CaromObject *object = search->objects[body];
    double line;
    return carom_object_get_shape(object).type == CAROM_SHAPE_RECTANGLE && !can_tip(object) &&
           measure_hold(search, body, &line) == HOLD_IN_LINE;
}

static bool list_wedged(const Search *search, CaromWedged *wedged)
{
    bool has_striker = false;
    for (uint32_t i = 0; i < search->count && !has_striker; i++)
        has_striker = carom_object_is_emitter(search->objects[i]) ||
                      (carom_object_is_body(search->objects[i]) && !is_alone(search, i));
    CaromBuffer keys = {0};
    for (uint32_t i = 0; i < search->count; i++) {
        if (!search->bodies[i].first || (is_alone(search, i) && !strikes_its_walls(search, i) &&
                                         (!has_striker || is_piston(search, i))))
            continue;
        if (!carom_buffer_append(&keys, &search->objects[i]->key, sizeof(CaromKey))) {
            carom_buffer_clear(&keys);
            return false;
        }
    }
    *wedged = (CaromWedged){(CaromKey *)keys.bytes, keys.size / sizeof(CaromKey)};
    return true;
}

static bool starts_motion(const CaromScene *scene, const CaromObject *object)
{
    if (object->attraction > 0 || carom_object_is_emitter(object))
        return true;
    if (carom_object_is_body(object))
        return !vec_equal(object->motion.velocity, vec(0, 0)) || object->motion.spin != 0;
    if (!carom_object_is_joint(object))
        return carom_object_is_wall(object) && object->surface_speed != 0;
    CaromJointDef def = carom_joint_get_def(object, scene);
    return def.stiffness > 0 || def.motor_strength > 0;
}

static bool has_motion(const CaromScene *scene)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        if (starts_motion(scene, objects[i]))
            return true;
    return !vec_equal(carom_scene_get_settings(scene)->gravity, vec(0, 0));
}

bool carom_scene_find_wedged(const CaromScene *scene, CaromWedged *wedged)
{
    *wedged = (CaromWedged){0};
    Search search = {.scene = scene,
                     .objects = carom_scene_get_objects(scene),
                     .count = carom_scene_get_count(scene)};
    if (search.count == 0 || !has_motion(scene))
        return true;
    search.bodies = calloc(search.count, sizeof *search.bodies);
    search.queue = malloc(search.count * sizeof *search.queue);
    bool done = search.bodies && search.queue &&
                carom_scene_find_neighbours(scene, add_contacts, &search) && !search.out_of_memory;
    if (done && search.contacts.size > 0 && search.overlaps < MAX_OVERLAPS) {
        release_all(&search);
        done = list_wedged(&search, wedged);
    }
    carom_buffer_clear(&search.contacts);
    free(search.queue);
    free(search.bodies);
    return done;
}

void carom_wedged_clear(CaromWedged *wedged)
{
    free(wedged->keys);
    *wedged = (CaromWedged){0};
}
