/* The values that several kinds of object have. Ranges are those that the engine accepts. */
#include "rows.h"

#define ARRANGEMENT .section = CAROM_SECTION_MORE, .version = 3, .appearance_only = true
#define RULE .section = CAROM_SECTION_RULES, .version = 3

/* clang-format off */
const CaromProperty carom_common_rows[CAROM_ROW_COUNT] = {
    [CAROM_ROW_ID] =
    {.key = "id", .label = N_("ID"), FIELD(id), .type = CAROM_PROPERTY_TEXT,
     .help = N_("The object's name, which no other object in the scene has"),
     .appearance_only = true},
    [CAROM_ROW_POINTS] =
    {.key = "points", .label = N_("points"), .unit = "m", FIELD(points),
     .help = N_("The corners of the outline, in order"),
     .type = CAROM_PROPERTY_POINTS, SIGNED, .required = true},
    [CAROM_ROW_BULGES] =
    {.key = "bulges", .label = N_("bulges"), FIELD(bulges),
     .help = N_("For each edge, 0 if it is straight, or else the tangent of a quarter of its arc's counter-clockwise turn"),
     .type = CAROM_PROPERTY_BULGES, SIGNED, .version = 3},
    [CAROM_ROW_X] =
    {.key = "x", .label = N_("position"), .unit = "m", FIELD(motion.position.x),
     .help = N_("The centre, to the right of the origin"),
     SIGNED, SLIDER(-1, 1, LENGTH), .starts_pair = true, .required = true},
    [CAROM_ROW_Y] =
    {.key = "y", .label = N_("position"), .unit = "m", FIELD(motion.position.y),
     .help = N_("The centre, above the origin"),
     SIGNED, SLIDER(-1, 1, LENGTH), .required = true},
    [CAROM_ROW_VX] =
    {.key = "vx", .label = N_("velocity"), .unit = "m/s", FIELD(motion.velocity.x),
     .help = N_("Velocity to the right"),
     SIGNED, SLIDER(-2, 2, SPEED), .starts_pair = true},
    [CAROM_ROW_VY] =
    {.key = "vy", .label = N_("velocity"), .unit = "m/s", FIELD(motion.velocity.y),
     .help = N_("Velocity upwards"),
     SIGNED, SLIDER(-2, 2, SPEED)},
    [CAROM_ROW_RADIUS] =
    {.key = "r", .label = N_("radius"), FIELD(radius),
     .help = N_("From the centre to the edge"),
     LENGTH, SLIDER(0.002, 0.2, LENGTH), .required = true},
    [CAROM_ROW_WIDTH] =
    {.key = "width", .label = N_("width"), FIELD(width),
     .help = N_("From the left side to the right"),
     LENGTH, SLIDER(0.004, 0.4, LENGTH), .required = true},
    [CAROM_ROW_HEIGHT] =
    {.key = "height", .label = N_("height"), FIELD(height),
     .help = N_("From the bottom to the top"),
     LENGTH, SLIDER(0.004, 0.4, LENGTH), .required = true},
    [CAROM_ROW_MASS] =
    {.key = "mass", .label = N_("mass"), .unit = "kg", FIELD(mass),
     .help = N_("Equal to the body's area unless it is set"),
     .fallback = CAROM_MASS_FROM_AREA, .unset = N_("auto"), .min = CAROM_MIN_MASS, .max = CAROM_MAX_MASS,
     SLIDER(0.1, 10, MASS)},
    [CAROM_ROW_ANGLE] =
    {.key = "angle", .label = N_("angle"), .unit = "rad", FIELD(motion.angle),
     .help = N_("How far it has turned, counter-clockwise"),
     SIGNED, SLIDER(-CAROM_PI, CAROM_PI, NONE)},
    [CAROM_ROW_SPIN] =
    {.key = "spin", .label = N_("spin"), .unit = "rad/s", FIELD(motion.spin),
     .help = N_("How fast the body turns, counter-clockwise"),
     SIGNED, SLIDER(-50, 50, NONE)},
    [CAROM_ROW_RESTITUTION] =
    {.key = "restitution", .label = N_("restitution"), FIELD(restitution),
     .help = N_("Its own bounce, in place of the world's; of two objects' own values the larger wins"),
     .fallback = CAROM_FROM_WORLD, .unset = N_("world"), RESTITUTION},
    [CAROM_ROW_FRICTION] =
    {.key = "friction", .label = N_("friction"), FIELD(friction),
     .help = N_("Its own grip, in place of the world's; of two objects' own values the smaller wins"),
     .fallback = CAROM_FROM_WORLD, .unset = N_("world"), NOT_NEGATIVE, SLIDER(0, 1, NONE)},
    [CAROM_ROW_SURFACE_SPEED] =
    {.key = "surface-speed", .label = N_("conveyor"), .unit = "m/s", FIELD(surface_speed),
     .help = N_("Makes a conveyor, which runs in the order of the points, or counter-clockwise on a circle"),
     SIGNED, SLIDER(-2, 2, SPEED), .section = CAROM_SECTION_RULES, .version = 2},
    [CAROM_ROW_RESPAWN] =
    {.key = "respawn", .label = N_("respawn"), FIELD(respawn), .type = CAROM_PROPERTY_BOOL,
     .help = N_("When a sensor removes this body or something catches it, it goes back to its start"),
     .max = 1, .section = CAROM_SECTION_RULES},
    [CAROM_ROW_SCORE] =
    {.key = "score", .label = N_("score"), FIELD(score),
     .help = N_("Added to the score at each impact, or each time that a body enters a sensor"),
     SIGNED, RULE},
    [CAROM_ROW_HITS] =
    {.key = "hits", .label = N_("hits"), FIELD(hits), .type = CAROM_PROPERTY_INTEGER,
     .help = N_("It vanishes after this many impacts"),
     .unset = N_("endless"), .min = 1, .max = CAROM_MAX_MAGNITUDE, RULE},
    [CAROM_ROW_CATCHES] =
    {.key = "catches", .label = N_("catches"), FIELD(catches), .type = CAROM_PROPERTY_BOOL,
     .help = N_("Makes a bucket: a body that strikes it is removed, or respawns"),
     .max = 1, RULE},
    [CAROM_ROW_KICK] =
    {.key = "kick", .label = N_("kick"), .unit = "m/s", FIELD(kick),
     .help = N_("Makes a bumper: a body that strikes it leaves at least this fast"),
     NOT_NEGATIVE, SLIDER(0, 2, SPEED), RULE},
    [CAROM_ROW_ATTRACTION] =
    {.key = "attraction", .label = N_("attraction"), .unit = "m³/s²", FIELD(attraction),
     .help = N_("G × M: it accelerates every other body by this over the squared distance"),
     .max = CAROM_MAX_ATTRACTION, RULE},
    [CAROM_ROW_LAYERS] =
    {.key = "layers", .label = N_("layers"), FIELD(layers), .type = CAROM_PROPERTY_LAYERS,
     .help = N_("Two objects meet only if they share a layer; a body is in layer 1 unless this is set, and a wall or sensor in all"),
     .unset = N_("auto"), .min = 1, .max = CAROM_ALL_LAYERS, RULE},
    [CAROM_ROW_COLOR] =
    {.key = "color", .label = N_("color"), FIELD(color), .type = CAROM_PROPERTY_COLOR,
     .help = N_("Picked from the id unless it is set"),
     .fallback = CAROM_COLOR_AUTO, .unset = N_("auto"), .max = 0xffffff, .appearance_only = true},
    [CAROM_ROW_GROUP] =
    {.key = "group", .label = N_("group"), FIELD(group), .type = CAROM_PROPERTY_REFERENCE,
     .help = N_("The group that the object is in"),
     .targets = CAROM_ROLE_BIT(CAROM_ROLE_GROUP), ARRANGEMENT},
    [CAROM_ROW_HIDDEN] =
    {.key = "hidden", .label = N_("hidden"), FIELD(hidden), .type = CAROM_PROPERTY_BOOL,
     .help = N_("It is not drawn, but still takes part in the run"),
     .max = 1, ARRANGEMENT},
    [CAROM_ROW_LOCKED] =
    {.key = "locked", .label = N_("locked"), FIELD(locked), .type = CAROM_PROPERTY_BOOL,
     .help = N_("It ignores clicks on the editor's canvas"),
     .max = 1, ARRANGEMENT},
    [CAROM_ROW_ON] =
    {.key = "on", .label = N_("rides on"), FIELD(links[0]), .type = CAROM_PROPERTY_REFERENCE,
     .help = N_("The body that it moves and turns with"),
     .targets = CAROM_ROLE_BIT(CAROM_ROLE_BODY), .version = 3, .appearance_only = true},
    [CAROM_ROW_FILE] =
    {.key = "file", .label = N_("file"), FIELD(file), .type = CAROM_PROPERTY_TEXT,
     .help = N_("The picture's path, which a saved scene gives from its own folder"),
     .required = true, .version = 3, .appearance_only = true},
};
/* clang-format on */
