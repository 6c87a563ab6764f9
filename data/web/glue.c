/* The engine as the page sees it. Only numbers cross, so the page knows no struct's layout.
 * Objects are named by their index in the scene. */
#include "carom.h"

#include <stdlib.h>

/* Declares the function as exported, then begins its definition. */
#define EXPORT(type, name, ...)                                                                    \
    __attribute__((export_name(#name))) type glue_##name(__VA_ARGS__);                             \
    type glue_##name(__VA_ARGS__)

/* The last number of a body's state. */
typedef enum { GONE, AWAKE, ASLEEP } Presence;

enum { STATE_SIZE = 6, CONTACT_SIZE = 4 };

static CaromWorld *world;
static CaromId *ids;
static size_t object_count;
static double *buffer;
static size_t buffer_size;

/* Numbers on their way in or out. NULL when memory runs out. */
EXPORT(double *, reserve, size_t count)
{
    if (count >= buffer_size) {
        free(buffer);
        buffer = calloc(count + 1, sizeof *buffer);
        buffer_size = buffer ? count + 1 : 0;
    }
    return buffer;
}

EXPORT(const char *, describe, CaromStatus status)
{
    return carom_status_describe(status);
}

static CaromSettings settings;

/* For the present world and the next. */
EXPORT(CaromStatus, configure, double gravity_x, double gravity_y, double restitution,
       double wall_restitution, double friction, double rolling_resistance, double table_friction,
       double air_drag)
{
    settings = carom_settings_default();
    settings.gravity = (CaromVec){gravity_x, gravity_y};
    settings.restitution = restitution;
    settings.wall_restitution = wall_restitution;
    settings.friction = friction;
    settings.rolling_resistance = rolling_resistance;
    settings.table_friction = table_friction;
    settings.air_drag = air_drag;
    return world ? carom_world_set_settings(world, &settings) : CAROM_OK;
}

/* Starts an empty world with room for `capacity` objects. */
EXPORT(CaromStatus, begin, size_t capacity)
{
    carom_world_free(world);
    free(ids);
    world = NULL;
    object_count = 0;
    ids = calloc(capacity + 1, sizeof *ids);
    return ids ? carom_world_new(&settings, &world) : CAROM_NO_MEMORY;
}

/* An outline's coordinates wait in the buffer. */
EXPORT(CaromStatus, add, CaromKind kind, double x, double y, double vx, double vy, double angle,
       double spin, double radius, double width, double height, double mass, double restitution,
       double friction, bool removes, bool respawn, size_t point_count)
{
    CaromObjectDef def = carom_object_def_default(kind);
    def.tag = (uint32_t)object_count + 1;
    def.motion = (CaromMotion){{x, y}, {vx, vy}, angle, spin};
    def.radius = radius;
    def.width = width;
    def.height = height;
    def.points = (const CaromVec *)buffer;
    def.point_count = point_count;
    def.mass = mass;
    def.restitution = restitution;
    def.friction = friction;
    def.action = removes ? CAROM_SENSOR_REMOVE : CAROM_SENSOR_COUNT;
    def.respawn = respawn;
    return carom_world_add(world, &def, &ids[object_count++]);
}

EXPORT(CaromStatus, advance, double until, uint32_t budget)
{
    return carom_world_advance(world, until, budget);
}

/* For each object: a body's x, y, vx, vy, angle and presence, or a sensor's two counts. */
EXPORT(const double *, read_states, void)
{
    double *states = glue_reserve(object_count * STATE_SIZE);
    for (size_t i = 0; states && i < object_count; i++) {
        double *state = states + i * STATE_SIZE;
        CaromBodyState body;
        CaromSensorState sensor;
        state[5] = GONE;
        if (carom_world_get_body(world, ids[i], &body) == CAROM_OK) {
            state[0] = body.motion.position.x;
            state[1] = body.motion.position.y;
            state[2] = body.motion.velocity.x;
            state[3] = body.motion.velocity.y;
            state[4] = body.motion.angle;
            state[5] = body.asleep ? ASLEEP : AWAKE;
        } else if (carom_world_get_sensor(world, ids[i], &sensor) == CAROM_OK) {
            state[0] = (double)sensor.entered;
            state[1] = (double)sensor.inside;
        }
    }
    return states;
}

EXPORT(size_t, count_contacts, void)
{
    return carom_world_get_contacts(world, NULL, 0);
}

/* The point and normal of each contact. */
EXPORT(const double *, read_contacts, size_t count)
{
    CaromContact *contacts = calloc(count + 1, sizeof *contacts);
    double *numbers = contacts ? glue_reserve(count * CONTACT_SIZE) : NULL;
    if (numbers)
        carom_world_get_contacts(world, contacts, count);
    for (size_t i = 0; numbers && i < count; i++) {
        double *contact = numbers + i * CONTACT_SIZE;
        contact[0] = contacts[i].point.x;
        contact[1] = contacts[i].point.y;
        contact[2] = contacts[i].normal.x;
        contact[3] = contacts[i].normal.y;
    }
    free(contacts);
    return numbers;
}

EXPORT(CaromStatus, grab, size_t index, double x, double y)
{
    return carom_world_grab(world, ids[index], (CaromVec){x, y});
}

/* Lets the held body go with this velocity. */
EXPORT(CaromStatus, release, size_t index, double vx, double vy)
{
    CaromBodyState body;
    carom_world_release(world);
    CaromStatus status = carom_world_get_body(world, ids[index], &body);
    body.motion.velocity = (CaromVec){vx, vy};
    return status == CAROM_OK ? carom_world_set_motion(world, ids[index], &body.motion) : status;
}

EXPORT(double, time, void)
{
    return carom_world_get_stats(world).time;
}

EXPORT(double, bodies, void)
{
    return (double)carom_world_get_stats(world).bodies;
}

EXPORT(double, impacts, void)
{
    return (double)carom_world_get_stats(world).impacts;
}

EXPORT(uint64_t, hash, void)
{
    return carom_world_hash(world);
}
