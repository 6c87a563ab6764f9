/* The values of the world. Ranges are those that the engine accepts. */
#include "kinds/rows.h"

#define SETTING(field) .offset = offsetof(CaromSettings, field)

/* clang-format off */
static const CaromProperty world_rows[] = {
    {.key = "gravity-x", .label = N_("gravity"), .unit = "m/s²", SETTING(gravity.x),
     .help = N_("Acceleration of every body, to the right"),
     SIGNED, SLIDER(-2, 2, ACCELERATION), .starts_pair = true},
    {.key = "gravity-y", .label = N_("gravity"), .unit = "m/s²", SETTING(gravity.y),
     .help = N_("Acceleration of every body, upwards"),
     SIGNED, SLIDER(-2, 2, ACCELERATION)},
    {.key = "restitution", .label = N_("restitution"), SETTING(restitution),
     .help = N_("Bounce between two moving bodies: 0 is dead, 1 loses nothing, more adds speed"),
     .fallback = 1, RESTITUTION},
    {.key = "wall-restitution", .label = N_("wall restitution"), SETTING(wall_restitution),
     .help = N_("Bounce between a moving body and a fixed object"),
     .fallback = 1, RESTITUTION},
    {.key = "friction", .label = N_("friction"), SETTING(friction),
     .help = N_("Grip at contacts and impacts; it makes circles spin"),
     NOT_NEGATIVE, SLIDER(0, 1, NONE)},
    {.key = "rolling-resistance", .label = N_("rolling resistance"), SETTING(rolling_resistance),
     .help = N_("Slows a circle that rolls on something"),
     NOT_NEGATIVE, SLIDER(0, 0.2, NONE), .section = CAROM_SECTION_RESISTANCE},
    {.key = "table-friction", .label = N_("table friction"), SETTING(table_friction),
     .help = N_("For top-down scenes: the cloth of a table, which slows every body until it stops"),
     NOT_NEGATIVE, SLIDER(0, 0.03, ACCELERATION), .section = CAROM_SECTION_RESISTANCE},
    {.key = "air-drag", .label = N_("air drag"), .unit = "1/s", SETTING(air_drag),
     .help = N_("The rate at which every body loses speed and spin"),
     NOT_NEGATIVE, SLIDER(0, 2, NONE), .section = CAROM_SECTION_RESISTANCE},
};
/* clang-format on */

const CaromPropertyTable carom_world_properties = {world_rows,
                                                   sizeof world_rows / sizeof *world_rows};
