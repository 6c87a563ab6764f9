/* Checks the values that the public calls are given. */
#include "api/validate.h"
#include "base/scalar.h"
#include "carom-internal.h"
#include "geometry/outline.h"

/* A long run can turn a body through any angle, and a small one can spin very fast. */
#define LARGEST_ANGLE 1e90
/* Edges are counted in 28 bits. */
#define MAX_POINTS ((size_t)1 << 27)

static bool within(double value, double low, double high)
{
    return value >= low && value <= high;
}

static bool amount_valid(double value)
{
    return within(value, 0, CAROM_MAX_MAGNITUDE);
}

bool core_size_valid(double value)
{
    return within(value, CAROM_MIN_SIZE, CAROM_MAX_MAGNITUDE);
}

static bool signed_valid(double value)
{
    return amount_valid(fabs(value));
}

static bool restitution_valid(double value)
{
    return within(value, 0, CAROM_MAX_RESTITUTION);
}

/* Checks a field of a struct, and refuses it by its name. */
#define FIELD(record, field, is_valid) core_require(is_valid((record)->field), #field)

static bool reserved_valid(const double *values, size_t bytes)
{
    for (size_t i = 0; i < bytes / sizeof *values; i++)
        if (!core_require(values[i] == 0, "reserved"))
            return false;
    return true;
}

bool core_vec_valid(CaromVec value)
{
    return signed_valid(value.x) && signed_valid(value.y);
}

bool core_motion_valid(const CaromMotion *motion)
{
    return core_require(motion, "motion") &&
           core_require(core_vec_valid(motion->position), "motion.position") &&
           core_require(core_vec_valid(motion->velocity), "motion.velocity") &&
           core_require(fabs(motion->angle) <= LARGEST_ANGLE, "motion.angle") &&
           core_require(fabs(motion->spin) <= LARGEST_ANGLE, "motion.spin");
}

bool core_rim_valid(double spin, double radius)
{
    return core_require(fabs(spin * radius) <= CAROM_MAX_RIM_SPEED, "motion.spin");
}

bool core_settings_valid(const CaromSettings *settings)
{
    return core_require(settings, "settings") && FIELD(settings, gravity, core_vec_valid) &&
           FIELD(settings, restitution, restitution_valid) &&
           FIELD(settings, wall_restitution, restitution_valid) &&
           FIELD(settings, friction, amount_valid) &&
           FIELD(settings, rolling_resistance, amount_valid) &&
           FIELD(settings, table_friction, amount_valid) &&
           FIELD(settings, air_drag, amount_valid) &&
           reserved_valid(settings->reserved, sizeof settings->reserved);
}

static bool material_valid(const CaromObjectDef *def)
{
    return (def->restitution == CAROM_FROM_WORLD || FIELD(def, restitution, restitution_valid)) &&
           (def->friction == CAROM_FROM_WORLD || FIELD(def, friction, amount_valid));
}

static bool body_valid(const CaromObjectDef *def)
{
    return core_motion_valid(&def->motion) && material_valid(def) &&
           (def->mass == CAROM_MASS_FROM_AREA ||
            core_require(within(def->mass, CAROM_MIN_MASS, CAROM_MAX_MASS), "mass"));
}

static bool outline_valid(const CaromObjectDef *def, size_t fewest, size_t most)
{
    if (!core_require(def->points, "points") ||
        !core_require(def->point_count >= fewest && def->point_count <= most, "point_count"))
        return false;
    for (size_t i = 0; i < def->point_count; i++)
        if (!core_require(core_vec_valid(def->points[i]), "points"))
            return false;
    return material_valid(def);
}

static bool wall_outline_valid(const CaromObjectDef *def)
{
    if (!outline_valid(def, 2, MAX_POINTS))
        return false;
    bool is_open = def->kind == CAROM_POLYLINE, is_curved = false;
    for (size_t i = 0; def->bulges && i < def->point_count - is_open; i++) {
        double chord = vec_distance(def->points[i], def->points[(i + 1) % def->point_count]);
        if (!core_require(signed_valid(def->bulges[i]) && signed_valid(def->bulges[i] * chord / 2),
                          "bulges"))
            return false;
        is_curved |= def->bulges[i] != 0;
    }
    return core_require(is_open || is_curved || def->point_count > 2, "point_count");
}

static bool moving_polygon_valid(const CaromObjectDef *def)
{
    if (!outline_valid(def, 3, CAROM_MAX_BODY_POINTS) || !body_valid(def) ||
        !core_require(core_outline_check(def->points, def->point_count) == CORE_OUTLINE_SOLID,
                      "points"))
        return false;
    CoreOutlineMeasures measures = core_outline_measure(def->points, def->point_count);
    return core_require(core_size_valid(fabs(measures.area) / measures.perimeter), "points") &&
           core_rim_valid(def->motion.spin, measures.perimeter / 2);
}

static bool sides_valid(const CaromObjectDef *def)
{
    return FIELD(def, width, core_size_valid) && FIELD(def, height, core_size_valid);
}

static bool sensor_valid(const CaromObjectDef *def)
{
    return (def->radius <= 0 ? sides_valid(def) : FIELD(def, radius, core_size_valid)) &&
           FIELD(def, motion.position, core_vec_valid) &&
           core_require(def->action == CAROM_SENSOR_COUNT || def->action == CAROM_SENSOR_REMOVE,
                        "action");
}

bool core_def_valid(const CaromObjectDef *def)
{
    if (!core_require(def, "def") || !reserved_valid(def->reserved, sizeof def->reserved) ||
        !FIELD(def, surface_speed, signed_valid) || !FIELD(def, score, signed_valid) ||
        !FIELD(def, kick, amount_valid) ||
        !core_require(within(def->attraction, 0, CAROM_MAX_ATTRACTION), "attraction"))
        return false;
    switch (def->kind) {
    case CAROM_CIRCLE:
        return FIELD(def, radius, core_size_valid) && body_valid(def) &&
               core_rim_valid(def->motion.spin, def->radius);
    case CAROM_BOX:
        return sides_valid(def) && body_valid(def) &&
               (!def->rotates || core_rim_valid(def->motion.spin, (def->width + def->height) / 2));
    case CAROM_MOVING_POLYGON:
        return moving_polygon_valid(def);
    case CAROM_FIXED_CIRCLE:
        return FIELD(def, radius, core_size_valid) && FIELD(def, motion.position, core_vec_valid) &&
               material_valid(def);
    case CAROM_POLYLINE:
    case CAROM_POLYGON:
        return wall_outline_valid(def);
    case CAROM_SENSOR:
        return sensor_valid(def);
    }
    return core_require(false, "kind");
}

bool core_emitter_def_valid(const CaromEmitterDef *def)
{
    if (!core_require(def, "def") || !reserved_valid(def->reserved, sizeof def->reserved) ||
        !FIELD(def, position, core_vec_valid) || !FIELD(def, velocity, core_vec_valid))
        return false;
    CaromObjectDef circle = {
        .radius = def->radius,
        .mass = def->mass,
        .restitution = def->restitution,
        .friction = def->friction,
    };
    return core_def_valid(&circle) && FIELD(def, rate, core_size_valid) &&
           FIELD(def, spread, amount_valid) && core_require(def->key < CAROM_KEY_COUNT, "key");
}

static bool force_valid(double value)
{
    return within(value, 0, CAROM_MAX_MASS);
}

static bool key_valid(uint32_t key)
{
    return key < CAROM_KEY_COUNT;
}

static bool limits_valid(const CaromJointDef *def)
{
    return core_require(def->min <= CAROM_MAX_MAGNITUDE, "min") &&
           core_require(def->max >= core_max(def->min, -CAROM_MAX_MAGNITUDE), "max") &&
           core_require(within(def->restitution, 0, 1), "restitution");
}

static bool motor_valid(const CaromJointDef *def)
{
    return FIELD(def, motor_speed, signed_valid) && FIELD(def, idle_speed, signed_valid) &&
           FIELD(def, motor_strength, force_valid) && FIELD(def, key, key_valid) &&
           FIELD(def, reverse_key, key_valid);
}

bool core_joint_def_valid(const CaromJointDef *def)
{
    return core_require(def, "def") && core_require((unsigned)def->kind <= CAROM_SPRING, "kind") &&
           reserved_valid(def->reserved, sizeof def->reserved) &&
           FIELD(def, anchor_a, core_vec_valid) && FIELD(def, anchor_b, core_vec_valid) &&
           FIELD(def, axis, signed_valid) && FIELD(def, position, signed_valid) &&
           limits_valid(def) && motor_valid(def) && FIELD(def, stiffness, force_valid) &&
           FIELD(def, damping, force_valid) &&
           (def->length == CAROM_LENGTH_FROM_ANCHORS || FIELD(def, length, amount_valid)) &&
           core_require(def->break_force >= 0, "break_force");
}

bool core_filter_valid(const CaromFilter *filter)
{
    return core_require(!filter->reserved[0] && !filter->reserved[1], "reserved");
}
