/* Draws moving polygons, and joins bodies at random. */
#include "random-machine.h"

#include "measure.h"

enum { MAX_FIRST_JOINTS = 5, MAX_LINKS = 8 };

/* Evenly round a square, as sines differ between C libraries. `share` is from 0 to 1. */
static CaromVec direction_at(double share)
{
    int side = (int)(4 * share);
    CaromVec direction = {1, 2 * (4 * share - side) - 1};
    while (side-- > 0)
        direction = vec_perp(direction);
    return vec_scale(direction, 1 / vec_length(direction));
}

/* Moves the points to be about their centroid. Returns whether it sees every edge from inside. */
static bool centre(CaromVec *points, size_t count)
{
    CaromVec moment = {0, 0};
    double twice_area = 0;
    for (size_t i = 0; i < count; i++) {
        CaromVec a = points[i], b = points[(i + 1) % count];
        twice_area += vec_cross(a, b);
        moment = vec_add_scaled(moment, vec_add(a, b), vec_cross(a, b) / 3);
    }
    for (size_t i = 0; i < count; i++)
        points[i] = vec_add_scaled(points[i], moment, -1 / twice_area);
    for (size_t i = 0; i < count; i++)
        if (vec_cross(points[i], points[(i + 1) % count]) / twice_area < 0.1 / count)
            return false;
    return true;
}

void draw_moving_polygon(Generator *generator, Step *step, double radius)
{
    size_t count = step->def.point_count = 3 + up_to(generator, 5);
    double dent = slider(generator, 0.4, 0.7), mirror = chance(generator, 0.5) ? 1 : -1;
    do {
        for (size_t i = 0; i < count; i++) {
            CaromVec direction = direction_at((i + between(generator, 0, 0.5)) / count);
            step->points[i] = vec_scale(vec(direction.x, mirror * direction.y),
                                        radius * (1 - dent * between(generator, 0, 1)));
        }
    } while (!centre(step->points, count));
}

static double mass_of(const Generator *generator, int object)
{
    CaromObjectDef def = step_def(generator->objects[object]);
    return def.mass > 0 ? def.mass : 4 * size_of(&def) * size_of(&def);
}

static void choose_values(Generator *generator, Step *step)
{
    CaromJointDef *def = &step->joint;
    double mass = mass_of(generator, step->bodies[0]), rate = 1 / generator->time;
    double force = mass * generator->length * rate * rate;
    double unit = def->kind == CAROM_HINGE ? 1 : generator->length / 4;
    def->min = chance(generator, 0.3) ? -slider(generator, 0.2, 2 * unit) : -INFINITY;
    def->max = chance(generator, 0.3) ? slider(generator, 0.2, 2 * unit) : INFINITY;
    def->restitution = slider(generator, 0.6, 1);
    def->stiffness = mass * rate * rate * factor_up_to(generator, 1000);
    def->damping = generator->lossless ? 0 : mass * rate * slider(generator, 0.5, 10);
    if (def->kind == CAROM_SPRING && chance(generator, 0.3))
        def->length = slider(generator, 0.1, generator->length);
    if (chance(generator, 0.1))
        def->break_force = force * factor_up_to(generator, 1000);
    if (generator->lossless || chance(generator, 0.7))
        return;
    def->motor_strength = force * factor_up_to(generator, 100);
    if (def->kind == CAROM_HINGE)
        def->motor_strength *= generator->length / 8;
    def->motor_speed = chance(generator, 0.3) ? 0 : between(generator, -10, 10) * unit * rate;
    def->key = chance(generator, 0.3) ? CAROM_KEY_LEFT : CAROM_KEY_NONE;
    def->shuttle = chance(generator, 0.3);
}

static Step *append_joint(Generator *generator, CaromJointKind kind, int a, int b)
{
    Step *step = append(generator, STEP_ADD_JOINT, generator->joint_count);
    step->joint = carom_joint_def_default(kind);
    step->bodies[0] = a;
    step->bodies[1] = b;
    return generator->joints[generator->joint_count++] = step;
}

static CaromVec any_anchor(Generator *generator, int object)
{
    CaromObjectDef def = step_def(generator->objects[object]);
    return chance(generator, 0.4) ? vec(0, 0) : any_vec(generator, reach_of(&def));
}

static void join_any(Generator *generator)
{
    int a = generator->object_count - 1 - up_to(generator, MIN(generator->object_count - 1, 5));
    int b = up_to(generator, generator->object_count - 1);
    if (!is_body(&generator->objects[a]->def) || generator->joint_count == MAX_JOINTS)
        return;
    if (a == b || !is_body(&generator->objects[b]->def))
        b = -1;
    Step *step = append_joint(generator, up_to(generator, CAROM_SPRING), a, b);
    step->joint.anchor_a = any_anchor(generator, a);
    step->joint.anchor_b =
        b < 0 ? any_vec(generator, generator->length / 2) : any_anchor(generator, b);
    step->joint.axis = generator->snaps ? 0 : between(generator, -4, 4);
    choose_values(generator, step);
}

/* Level bars on hinges, from a point of the world. */
static void add_chain(Generator *generator)
{
    int links = 2 + up_to(generator, MAX_LINKS - 2);
    double pitch = generator->length / MAX_LINKS;
    CaromVec start = at(generator, -0.5, snapped(generator, between(generator, 0, 0.8)));
    for (int i = 0; i < links; i++) {
        Step *link = append_object(generator, CAROM_BOX);
        link->def = rotating_box(start.x + (i + 0.5) * pitch, start.y, 0.8 * pitch, 0.3 * pitch);
        if (generator->mass_ratio > 1)
            link->def.mass = factor_up_to(generator, sqrt(generator->mass_ratio));
        append_joint(generator, CAROM_HINGE, link->object, i ? link->object - 1 : -1)
            ->joint.anchor_a = vec(-pitch / 2, 0);
    }
}

void add_machine(Generator *generator)
{
    if (chance(generator, 0.2))
        add_chain(generator);
    for (int joints = up_to(generator, MAX_FIRST_JOINTS); joints >= 0 && generator->object_count;
         joints--)
        join_any(generator);
}

void change_machine(Generator *generator)
{
    int joint = up_to(generator, generator->joint_count - 1), choice = up_to(generator, 3);
    if (choice == 0) {
        join_any(generator);
    } else if (choice == 1) {
        append(generator, STEP_REMOVE_JOINT, joint);
    } else if (choice == 2) {
        append(generator, STEP_KEY, CAROM_KEY_LEFT)->speed = chance(generator, 0.7);
    } else {
        Step *step = append(generator, STEP_UPDATE_JOINT, joint);
        step->joint = generator->joints[joint]->joint;
        memcpy(step->bodies, generator->joints[joint]->bodies, sizeof step->bodies);
        choose_values(generator, step);
    }
}
