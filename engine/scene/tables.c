/* Every value of the world and of an object. Ranges are those that the engine accepts. */
#include "property.h"

#define ROUND (CAROM_KIND_BIT(CAROM_CIRCLE) | CAROM_KIND_BIT(CAROM_FIXED_CIRCLE))
#define DISCS CAROM_KIND_BIT(CAROM_CIRCLE)
#define BOXES CAROM_KIND_BIT(CAROM_BOX)
#define SENSORS CAROM_KIND_BIT(CAROM_SENSOR)
#define BODIES (DISCS | BOXES)
#define CENTRED (ROUND | BOXES | SENSORS)
#define EVERYTHING (CAROM_KIND_BIT(CAROM_KIND_COUNT) - 1)
#define SOLID (EVERYTHING & ~SENSORS)

#define SETTING(field) .offset = offsetof(CaromSettings, field)
#define FIELD(field) .offset = offsetof(CaromObject, field)
#define SIGNED .min = -CAROM_MAX_MAGNITUDE, .max = CAROM_MAX_MAGNITUDE
#define NOT_NEGATIVE .max = CAROM_MAX_MAGNITUDE
#define LENGTH .unit = "m", .min = 1e-30, .max = CAROM_MAX_MAGNITUDE
#define RESTITUTION .max = CAROM_MAX_RESTITUTION, .slider_max = CAROM_MAX_RESTITUTION
#define SLIDER(from, to, kind) .slider_min = (from), .slider_max = (to), .scale = CAROM_SCALE_##kind

/* clang-format off */
static const CaromProperty world_rows[] = {
    {.key = "gravity-x", .label = "gravity", .unit = "m/s²", SETTING(gravity.x),
     .help = "Acceleration of every body, to the right",
     SIGNED, SLIDER(-2, 2, ACCELERATION), .starts_pair = true},
    {.key = "gravity-y", .label = "gravity", .unit = "m/s²", SETTING(gravity.y),
     .help = "Acceleration of every body, upwards",
     SIGNED, SLIDER(-2, 2, ACCELERATION)},
    {.key = "restitution", .label = "restitution", SETTING(restitution),
     .help = "Bounce between two moving bodies: 0 is dead, 1 loses nothing, more adds speed",
     .fallback = 1, RESTITUTION},
    {.key = "wall-restitution", .label = "wall restit.", SETTING(wall_restitution),
     .help = "Bounce between a moving body and a fixed object",
     .fallback = 1, RESTITUTION},
    {.key = "friction", .label = "friction", SETTING(friction),
     .help = "Grip at contacts and impacts; it makes circles spin",
     NOT_NEGATIVE, SLIDER(0, 1, NONE)},
    {.key = "rolling-resistance", .label = "rolling resist.", SETTING(rolling_resistance),
     .help = "Slows a circle that rolls on something",
     NOT_NEGATIVE, SLIDER(0, 0.2, NONE)},
    {.key = "table-friction", .label = "table friction", SETTING(table_friction),
     .help = "For top-down scenes: the cloth of a table, which slows every body until it stops",
     NOT_NEGATIVE, SLIDER(0, 0.03, ACCELERATION)},
    {.key = "air-drag", .label = "air drag", .unit = "1/s", SETTING(air_drag),
     .help = "The rate at which every body loses speed and spin",
     NOT_NEGATIVE, SLIDER(0, 2, NONE)},
};

static const char *const actions[] = {
    [CAROM_SENSOR_COUNT] = "count", [CAROM_SENSOR_REMOVE] = "remove", NULL};

static const CaromProperty object_rows[] = {
    {.key = "x", .label = "position", .unit = "m", FIELD(motion.position.x),
     .help = "The centre, to the right of the origin",
     SIGNED, SLIDER(-1, 1, LENGTH), .starts_pair = true, .kinds = CENTRED, .required = CENTRED},
    {.key = "y", .label = "position", .unit = "m", FIELD(motion.position.y),
     .help = "The centre, above the origin",
     SIGNED, SLIDER(-1, 1, LENGTH), .kinds = CENTRED, .required = CENTRED},
    {.key = "vx", .label = "velocity", .unit = "m/s", FIELD(motion.velocity.x),
     .help = "Velocity to the right",
     SIGNED, SLIDER(-2, 2, SPEED), .starts_pair = true, .kinds = BODIES},
    {.key = "vy", .label = "velocity", .unit = "m/s", FIELD(motion.velocity.y),
     .help = "Velocity upwards",
     SIGNED, SLIDER(-2, 2, SPEED), .kinds = BODIES},
    {.key = "r", .label = "radius", FIELD(radius),
     .help = "From the centre to the edge",
     LENGTH, SLIDER(0.002, 0.2, LENGTH), .kinds = ROUND | SENSORS, .required = ROUND},
    {.key = "width", .label = "width", FIELD(width),
     .help = "From the left side to the right",
     LENGTH, SLIDER(0.004, 0.4, LENGTH), .kinds = BOXES | SENSORS, .required = BOXES},
    {.key = "height", .label = "height", FIELD(height),
     .help = "From the bottom to the top",
     LENGTH, SLIDER(0.004, 0.4, LENGTH), .kinds = BOXES | SENSORS, .required = BOXES},
    {.key = "mass", .label = "mass", .unit = "kg", FIELD(mass),
     .help = "Equal to the body's area unless it is set",
     .fallback = CAROM_MASS_FROM_AREA, .unset = "auto", .min = 1e-90, .max = 1e90,
     SLIDER(0.1, 10, MASS), .kinds = BODIES},
    {.key = "angle", .label = "angle", .unit = "rad", FIELD(motion.angle),
     .help = "How far the circle has turned, counter-clockwise",
     SIGNED, SLIDER(-CAROM_PI, CAROM_PI, NONE), .kinds = DISCS},
    {.key = "spin", .label = "spin", .unit = "rad/s", FIELD(motion.spin),
     .help = "How fast the circle turns, counter-clockwise",
     SIGNED, SLIDER(-50, 50, NONE), .kinds = DISCS},
    {.key = "restitution", .label = "restitution", FIELD(restitution),
     .help = "Its own bounce, in place of the world's; of two objects' own values the larger wins",
     .fallback = CAROM_FROM_WORLD, .unset = "world", RESTITUTION, .kinds = SOLID},
    {.key = "friction", .label = "friction", FIELD(friction),
     .help = "Its own grip, in place of the world's; of two objects' own values the smaller wins",
     .fallback = CAROM_FROM_WORLD, .unset = "world", NOT_NEGATIVE, SLIDER(0, 1, NONE),
     .kinds = SOLID},
    {.key = "respawn", .label = "respawn", FIELD(respawn), .type = CAROM_PROPERTY_BOOL,
     .help = "A removing sensor sends this body back to its start",
     .max = 1, .kinds = BODIES},
    {.key = "action", .label = "action", FIELD(action), .type = CAROM_PROPERTY_CHOICE,
     .help = "Whether the sensor only counts bodies, or takes them out like a pocket",
     .choices = actions, .max = CAROM_SENSOR_REMOVE, .kinds = SENSORS},
    {.key = "color", .label = "color", FIELD(color), .type = CAROM_PROPERTY_COLOR,
     .help = "Picked from the id unless it is set",
     .fallback = CAROM_COLOR_AUTO, .unset = "auto", .max = 0xffffff, .kinds = EVERYTHING},
};
/* clang-format on */

_Static_assert(sizeof object_rows / sizeof *object_rows <= CAROM_MAX_TABLE_ROWS &&
                   sizeof world_rows / sizeof *world_rows <= CAROM_MAX_TABLE_ROWS,
               "readers keep one bit for each row");

const CaromPropertyTable carom_world_properties = {world_rows,
                                                   sizeof world_rows / sizeof *world_rows};
const CaromPropertyTable carom_object_properties = {object_rows,
                                                    sizeof object_rows / sizeof *object_rows};
