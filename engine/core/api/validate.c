/* Checks the values that the public calls are given. */
#include "api/validate.h"
#include "geometry/outline.h"

/* Squares and ratios of sizes and masses within these stay far from the limits of a double. */
#define SMALLEST_SIZE 1e-30
#define SMALLEST_MASS 1e-90
#define LARGEST_MASS 1e90
/* A long run can turn a body through any angle, and a small one can spin very fast. */
#define LARGEST_ANGLE 1e90
/* The rim speed of the largest disc at the largest spin that a scene file allows. Friction turns
 * rim speed into motion, and far more would outrun the precision of event times. */
#define FASTEST_RIM (CAROM_MAX_MAGNITUDE * CAROM_MAX_MAGNITUDE)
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
    return within(value, SMALLEST_SIZE, CAROM_MAX_MAGNITUDE);
}

static bool restitution_valid(double value)
{
    return within(value, 0, CAROM_MAX_RESTITUTION);
}

static bool all_zero(const double *values, size_t bytes)
{
    for (size_t i = 0; i < bytes / sizeof *values; i++)
        if (values[i] != 0)
            return false;
    return true;
}

bool core_vec_valid(CaromVec value)
{
    return within(value.x, -CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE) &&
           within(value.y, -CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE);
}

bool core_motion_valid(const CaromMotion *motion)
{
    return motion && core_vec_valid(motion->position) && core_vec_valid(motion->velocity) &&
           within(motion->angle, -LARGEST_ANGLE, LARGEST_ANGLE) &&
           within(motion->spin, -LARGEST_ANGLE, LARGEST_ANGLE);
}

bool core_rim_valid(double spin, double radius)
{
    return within(spin * radius, -FASTEST_RIM, FASTEST_RIM);
}

bool core_settings_valid(const CaromSettings *settings)
{
    return settings && core_vec_valid(settings->gravity) &&
           restitution_valid(settings->restitution) &&
           restitution_valid(settings->wall_restitution) && amount_valid(settings->friction) &&
           amount_valid(settings->rolling_resistance) && amount_valid(settings->table_friction) &&
           amount_valid(settings->air_drag) &&
           all_zero(settings->reserved, sizeof settings->reserved);
}

static bool material_valid(const CaromObjectDef *def)
{
    return (def->restitution == CAROM_FROM_WORLD || restitution_valid(def->restitution)) &&
           (def->friction == CAROM_FROM_WORLD || amount_valid(def->friction));
}

static bool body_valid(const CaromObjectDef *def)
{
    return core_motion_valid(&def->motion) && material_valid(def) &&
           (def->mass == CAROM_MASS_FROM_AREA || within(def->mass, SMALLEST_MASS, LARGEST_MASS));
}

static bool outline_valid(const CaromObjectDef *def, size_t fewest)
{
    if (!def->points || def->point_count < fewest || def->point_count > MAX_POINTS)
        return false;
    for (size_t i = 0; i < def->point_count; i++)
        if (!core_vec_valid(def->points[i]))
            return false;
    return material_valid(def);
}

static bool wall_outline_valid(const CaromObjectDef *def)
{
    if (!outline_valid(def, 2))
        return false;
    bool is_open = def->kind == CAROM_POLYLINE, is_curved = false;
    for (size_t i = 0; def->bulges && i < def->point_count - is_open; i++) {
        double chord = vec_distance(def->points[i], def->points[(i + 1) % def->point_count]);
        if (!amount_valid(fabs(def->bulges[i])) || !amount_valid(fabs(def->bulges[i]) * chord / 2))
            return false;
        is_curved |= def->bulges[i] != 0;
    }
    return is_open || is_curved || def->point_count > 2;
}

static bool moving_polygon_valid(const CaromObjectDef *def)
{
    if (!outline_valid(def, 3) || !body_valid(def) ||
        core_outline_check(def->points, def->point_count) != CORE_OUTLINE_SOLID)
        return false;
    CoreOutlineMeasures measures = core_outline_measure(def->points, def->point_count);
    return core_size_valid(fabs(measures.area) / measures.perimeter) &&
           core_rim_valid(def->motion.spin, measures.perimeter / 2);
}

static bool sensor_valid(const CaromObjectDef *def)
{
    bool rectangle =
        def->radius <= 0 && core_size_valid(def->width) && core_size_valid(def->height);
    return (rectangle || core_size_valid(def->radius)) && core_vec_valid(def->motion.position) &&
           (def->action == CAROM_SENSOR_COUNT || def->action == CAROM_SENSOR_REMOVE);
}

bool core_def_valid(const CaromObjectDef *def)
{
    if (!def || !all_zero(def->reserved, sizeof def->reserved) ||
        !core_vec_valid(vec(def->surface_speed, 0)))
        return false;
    switch (def->kind) {
    case CAROM_CIRCLE:
        return core_size_valid(def->radius) && body_valid(def) &&
               core_rim_valid(def->motion.spin, def->radius);
    case CAROM_BOX:
        return core_size_valid(def->width) && core_size_valid(def->height) && body_valid(def) &&
               (!def->rotates || core_rim_valid(def->motion.spin, (def->width + def->height) / 2));
    case CAROM_MOVING_POLYGON:
        return moving_polygon_valid(def);
    case CAROM_FIXED_CIRCLE:
        return core_size_valid(def->radius) && core_vec_valid(def->motion.position) &&
               material_valid(def);
    case CAROM_POLYLINE:
    case CAROM_POLYGON:
        return wall_outline_valid(def);
    case CAROM_SENSOR:
        return sensor_valid(def);
    }
    return false;
}

static bool force_valid(double value)
{
    return within(value, 0, LARGEST_MASS);
}

bool core_joint_def_valid(const CaromJointDef *def)
{
    if (!def || (unsigned)def->kind > CAROM_SPRING ||
        !all_zero(def->reserved, sizeof def->reserved))
        return false;
    bool placed = core_vec_valid(def->anchor_a) && core_vec_valid(def->anchor_b) &&
                  core_vec_valid(vec(def->axis, def->position));
    bool limited = def->min <= def->max && def->min <= CAROM_MAX_MAGNITUDE &&
                   def->max >= -CAROM_MAX_MAGNITUDE && within(def->restitution, 0, 1);
    bool driven = core_vec_valid(vec(def->motor_speed, def->idle_speed)) &&
                  force_valid(def->motor_strength) && def->key < CAROM_KEY_COUNT &&
                  def->reverse_key < CAROM_KEY_COUNT;
    return placed && limited && driven && force_valid(def->stiffness) &&
           force_valid(def->damping) &&
           (def->length == CAROM_LENGTH_FROM_ANCHORS || amount_valid(def->length)) &&
           def->break_force >= 0;
}
