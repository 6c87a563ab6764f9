/* Measures what a joint carries, and sizes its motor or spring from that. */
#include "joint-defaults.h"

#include "decimal.h"
#include "document/key-set.h"
#include "editor-private.h"

/* How many times its load's weight a motor can lift. */
#define MOTOR_MARGIN 4.0
#define HINGE_SPEED G_PI
/* As a share of its size. A body with less leverage than this is balanced on its hinge. */
#define SHORTEST_LEVER 0.05
/* The stretch of a spring under its load, as a share of its length. */
#define SPRING_SAG 0.3
#define DAMPING_RATIO 0.03

/* The bodies that other joints tie to one end of a joint. */
typedef struct {
    CaromKeySet bodies;
    bool is_on_world;
} Side;

static Side find_side(const CaromScene *scene, const CaromObject *joint, int end)
{
    Side side = {.is_on_world = joint->links[end] == CAROM_NO_KEY};
    if (side.is_on_world)
        return side;
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        if (carom_object_is_joint(object) && object->key != joint->key)
            g_ptr_array_add(others, (void *)object);
    }
    for (bool grew = carom_key_set_put(&side.bodies, joint->links[end], true); grew;) {
        grew = false;
        for (size_t i = 0; i < others->len; i++) {
            const CaromKey *links = ((const CaromObject *)others->pdata[i])->links;
            for (int from = 0; from < 2; from++) {
                if (!carom_key_set_contains(&side.bodies, links[from]))
                    continue;
                if (links[1 - from] == CAROM_NO_KEY)
                    side.is_on_world = true;
                else
                    grew |= carom_key_set_put(&side.bodies, links[1 - from], true);
            }
        }
    }
    return side;
}

/* From `pivot` to the furthest point of the side, roughly. Adds the mass of the bodies that are not
 * in `counted`. */
static double measure_side(CaromEditor *self, Side *side, CaromVec pivot, CaromKeySet *counted,
                           double *mass)
{
    double reach = 0;
    const CaromKey *keys = carom_key_set_list(&side->bodies);
    for (size_t i = 0; i < side->bodies.count; i++) {
        CaromObject body;
        if (!carom_editor_get_object(self, keys[i], &body))
            continue;
        CaromShape shape = carom_object_get_shape(&body);
        reach = fmax(reach, vec_distance(pivot, shape.pose.position) +
                                carom_shape_get_outer_radius(&shape));
        if (carom_key_set_put(counted, keys[i], true))
            *mass += carom_object_get_mass(&body);
    }
    return reach;
}

/* Never zero, so that a scene without gravity gets a value too. */
static double get_acceleration(CaromEditor *self)
{
    return fmax(vec_length(carom_editor_get_settings(self)->gravity),
                carom_editor_get_scale(self, CAROM_SCALE_ACCELERATION));
}

double carom_editor_suggest_motor_strength(CaromEditor *self, const CaromObject *joint)
{
    const CaromScene *scene = carom_run_state_get_scene(self->run_state);
    CaromVec pivot = carom_editor_get_joint_def(self, joint).anchor_a;
    CaromKeySet counted = {0};
    double mass = 0, lever = 0;
    bool lever_is_free = false;
    /* The lever is the shorter of the sides that are free to turn: a car's wheel, or the arm of a
     * crane. */
    for (int end = 0; end < 2; end++) {
        Side side = find_side(scene, joint, end);
        double reach = measure_side(self, &side, pivot, &counted, &mass);
        if (end == 0 || (!side.is_on_world && (!lever_is_free || reach < lever))) {
            lever = reach;
            lever_is_free = !side.is_on_world;
        }
        carom_key_set_clear(&side.bodies);
    }
    carom_key_set_clear(&counted);
    double strength = MOTOR_MARGIN * mass * get_acceleration(self) *
                      (carom_joint_get_type(joint) == CAROM_HINGE ? lever : 1);
    return strength > 0 ? carom_decimal_round_up(strength) : 1;
}

/* Of the lighter body: its mass, and its size from its centre. */
static void measure_lighter(CaromEditor *self, const CaromObject *joint, double *mass,
                            double *radius)
{
    *mass = carom_editor_get_scale(self, CAROM_SCALE_MASS);
    *radius = 1;
    for (int end = 0; end < 2; end++) {
        CaromObject body;
        if (!carom_editor_get_object(self, joint->links[end], &body) ||
            !carom_object_is_body(&body) || (end > 0 && carom_object_get_mass(&body) >= *mass))
            continue;
        CaromShape shape = carom_object_get_shape(&body);
        *mass = carom_object_get_mass(&body);
        *radius = carom_shape_get_outer_radius(&shape);
    }
}

/* 1 for counter-clockwise, or -1. Without gravity, up is the top of the screen. */
static double choose_direction(CaromEditor *self, const CaromObject *hinge)
{
    CaromObject body;
    if (!carom_editor_get_object(self, hinge->links[0], &body))
        return 1;
    CaromShape shape = carom_object_get_shape(&body);
    CaromVec arm = vec_sub(shape.pose.position, carom_editor_get_joint_def(self, hinge).anchor_a);
    CaromVec gravity = carom_editor_get_settings(self)->gravity;
    CaromVec down = vec_length(gravity) > 0 ? gravity : vec(0, -1);
    double lever = vec_cross(down, arm) / vec_length(down);
    if (fabs(lever) > SHORTEST_LEVER * carom_shape_get_outer_radius(&shape))
        return copysign(1, lever);
    bool is_wheel = carom_object_is_disc(&body) && hinge->links[1] != CAROM_NO_KEY;
    return is_wheel ? -1 : 1;
}

double carom_editor_suggest_motor_speed(CaromEditor *self, const CaromObject *joint)
{
    if (carom_joint_get_type(joint) == CAROM_HINGE)
        return choose_direction(self, joint) * HINGE_SPEED;
    double mass, radius;
    measure_lighter(self, joint, &mass, &radius);
    return carom_decimal_round_up(2 * radius);
}

double carom_editor_suggest_stiffness(CaromEditor *self, const CaromObject *joint)
{
    double mass, radius;
    measure_lighter(self, joint, &mass, &radius);
    double length = fmax(carom_editor_get_joint_def(self, joint).length, radius);
    return carom_decimal_round_up(mass * get_acceleration(self) / (SPRING_SAG * length));
}

double carom_editor_suggest_damping(CaromEditor *self, const CaromObject *joint)
{
    double mass, radius;
    measure_lighter(self, joint, &mass, &radius);
    double critical = 2 * sqrt(carom_editor_suggest_stiffness(self, joint) * mass);
    return carom_decimal_round_up(DAMPING_RATIO * critical);
}
