/* The names and units of the quantities, and which objects have each. */
#include "graph.h"
#include "joint.h"
#include "kinds/rows.h"

/* clang-format off */
#define QUANTITIES(Q) \
    Q(TIME, N_("time"), N_("time"), "s", 0, -1, 1) \
    Q(X, N_("x"), N_("position x"), "m", 0, 0, 1, .has_origin = true) \
    Q(Y, N_("y"), N_("position y"), "m", 0, 0, 1, .has_origin = true) \
    Q(DISPLACEMENT, N_("displacement"), N_("displacement"), "m", 0, 0, 1) \
    Q(ANGLE, N_("angle"), N_("angle"), "°", 0, 0, 0) \
    Q(LENGTH, N_("length"), N_("length"), "m", 0, 0, 1, .has_origin = true) \
    Q(VX, N_("vx"), N_("velocity x"), "m/s", 0, 1, 0) \
    Q(VY, N_("vy"), N_("velocity y"), "m/s", 0, 1, 0) \
    Q(SPEED, N_("speed"), N_("speed"), "m/s", 0, 1, 0) \
    Q(SPIN, N_("spin"), N_("spin"), "°/s", 0, 1, -1) \
    Q(AX, N_("ax"), N_("acceleration x"), "m/s²", 0, 2, -1) \
    Q(AY, N_("ay"), N_("acceleration y"), "m/s²", 0, 2, -1) \
    Q(ACCELERATION, N_("acceleration"), N_("acceleration"), "m/s²", 0, 2, -1) \
    Q(MOMENTUM_X, N_("momentum-x"), N_("momentum x"), "kg·m/s", 1, 1, 0, .adds_up = true) \
    Q(MOMENTUM_Y, N_("momentum-y"), N_("momentum y"), "kg·m/s", 1, 1, 0, .adds_up = true) \
    Q(MOMENTUM, N_("momentum"), N_("momentum"), "kg·m/s", 1, 1, 0, .adds_up = true) \
    Q(ANGULAR_MOMENTUM, N_("angular-momentum"), N_("angular momentum"), "kg·m²/s", 1, 1, 1, .adds_up = true) \
    Q(ENERGY, N_("energy"), N_("energy"), "J", 1, 2, 0, .adds_up = true) \
    Q(KINETIC_ENERGY, N_("kinetic-energy"), N_("kinetic energy"), "J", 1, 2, 0, .adds_up = true) \
    Q(POTENTIAL_ENERGY, N_("potential-energy"), N_("potential energy"), "J", 1, 2, 0, .adds_up = true) \
    Q(SPRING_ENERGY, N_("spring-energy"), N_("spring energy"), "J", 1, 2, 0, .adds_up = true) \
    Q(ATTRACTION_ENERGY, N_("attraction-energy"), N_("attraction energy"), "J", 1, 2, 0, .adds_up = true) \
    Q(FORCE, N_("force"), N_("force"), "N", 1, 2, -1, .from_impacts = true) \
    Q(TORQUE, N_("torque"), N_("torque"), "N·m", 1, 2, 0) \
    Q(PRESSURE, N_("pressure"), N_("pressure"), "N/m", 1, 2, -2, .from_impacts = true) \
    Q(TEMPERATURE, N_("temperature"), N_("temperature"), "J", 1, 2, 0) \
    Q(SPEEDS, N_("speeds"), N_("bodies by speed"), NULL, 0, 0, 0) \
    Q(IMPACTS, N_("impacts"), N_("impacts"), "1/s", 0, 0, 0, .from_impacts = true) \
    Q(BODIES, N_("count"), N_("count"), NULL, 0, 0, 0) \
    Q(SCORE, N_("score"), N_("score"), NULL, 0, 0, 0)

#define NAME(id, name, ...) [CAROM_QUANTITY_##id] = name,
#define INFO(id, name, ...) [CAROM_QUANTITY_##id] = {.label = __VA_ARGS__},
/* clang-format on */

const char *const carom_quantity_names[CAROM_QUANTITY_COUNT + 1] = {QUANTITIES(NAME)};

static const CaromQuantityInfo infos[CAROM_QUANTITY_COUNT] = {QUANTITIES(INFO)};

const CaromQuantityInfo *carom_quantity_get_info(CaromQuantity quantity)
{
    return &infos[quantity];
}

static bool applies_to_joint(CaromQuantity quantity, const CaromObject *joint)
{
    CaromJointKind type = carom_joint_get_type(joint);
    bool has_two_ends = carom_joint_has_two_ends(joint);
    switch (quantity) {
    case CAROM_QUANTITY_ANGLE:
        return type == CAROM_HINGE || has_two_ends;
    case CAROM_QUANTITY_LENGTH:
        return type == CAROM_SLIDER || has_two_ends;
    case CAROM_QUANTITY_TORQUE:
        return type == CAROM_HINGE || type == CAROM_WELD;
    case CAROM_QUANTITY_SPRING_ENERGY:
        return type == CAROM_SPRING;
    default:
        return quantity == CAROM_QUANTITY_FORCE;
    }
}

bool carom_quantity_applies(CaromQuantity quantity, const CaromObject *object)
{
    CaromRole role = object ? carom_object_get_role(object) : CAROM_ROLE_GROUP;
    if (quantity == CAROM_QUANTITY_TIME)
        return true;
    if (role == CAROM_ROLE_JOINT)
        return applies_to_joint(quantity, object);
    bool is_several = role == CAROM_ROLE_GROUP || role == CAROM_ROLE_EMITTER;
    switch (quantity) {
    case CAROM_QUANTITY_LENGTH:
    case CAROM_QUANTITY_TORQUE:
        return false;
    case CAROM_QUANTITY_FORCE:
    case CAROM_QUANTITY_PRESSURE:
        return role == CAROM_ROLE_GROUP || role == CAROM_ROLE_WALL;
    case CAROM_QUANTITY_SCORE:
        return !object;
    case CAROM_QUANTITY_TEMPERATURE:
    case CAROM_QUANTITY_SPEEDS:
        return is_several;
    case CAROM_QUANTITY_IMPACTS:
        return is_several || role == CAROM_ROLE_WALL || role == CAROM_ROLE_BODY;
    case CAROM_QUANTITY_BODIES:
        return is_several || role == CAROM_ROLE_SENSOR;
    default:
        return is_several || role == CAROM_ROLE_BODY;
    }
}
