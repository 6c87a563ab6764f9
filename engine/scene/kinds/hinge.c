/* A joint that pins two bodies together at a point, about which they turn. */
#include "joint-class.h"

static const CaromProperty min = {
    .key = "min-angle",
    .section = CAROM_SECTION_LIMITS,
    .label = N_("minimum angle"),
    .unit = "rad",
    FIELD(joint.min),
    .help = N_("How far the body may turn clockwise from its start, as a negative angle"),
    NO_MIN,
    SLIDER(-CAROM_PI, CAROM_PI, NONE),
};

static const CaromProperty max = {
    .key = "max-angle",
    .section = CAROM_SECTION_LIMITS,
    .label = N_("maximum angle"),
    .unit = "rad",
    FIELD(joint.max),
    .help = N_("How far the body may turn counter-clockwise from its start"),
    NO_MAX,
    SLIDER(-CAROM_PI, CAROM_PI, NONE),
};

static const CaromProperty speed = {
    .key = "motor-speed",
    .section = CAROM_SECTION_MOTOR,
    .label = N_("speed"),
    .unit = "rad/s",
    FIELD(joint.motor_speed),
    .help = N_("The speed that the motor aims at, counter-clockwise"),
    SIGNED,
    SLIDER(-30, 30, NONE),
};

static const CaromProperty strength = {
    .key = "motor-torque",
    .section = CAROM_SECTION_MOTOR,
    .label = N_("maximum torque"),
    .unit = "N·m",
    FIELD(joint.motor_strength),
    .help = N_("The motor's greatest torque; with no speed it is a brake"),
    FORCE,
    SLIDER(0, 200, MASS),
};

static const CaromProperty idle = {
    .key = "idle-speed",
    .section = CAROM_SECTION_MOTOR,
    .label = N_("idle speed"),
    .unit = "rad/s",
    FIELD(joint.idle_speed),
    .help = N_("The speed that a motor with keys aims at while none is down"),
    SIGNED,
    SLIDER(-30, 30, NONE),
};

static const CaromKindProperty properties[] = {
    {ROW(ID)},
    {JOINT_ROW(A)},
    {JOINT_ROW(B)},
    {ROW(X)},
    {ROW(Y)},
    {.row = &min},
    {.row = &max},
    {JOINT_ROW(RESTITUTION)},
    {.row = &speed},
    {.row = &strength},
    {JOINT_ROW(SHUTTLE)},
    {JOINT_ROW(KEY)},
    {JOINT_ROW(REVERSE_KEY)},
    {.row = &idle},
    {JOINT_ROW(BREAK_FORCE)},
    {ROW(COLOR)},
    TREE_ROWS,
};

const CaromKindClass carom_hinge_kind = {
    .name = "hinge",
    .label = N_("Hinge"),
    NP_("%zu hinge", "%zu hinges"),
    PROPERTIES(properties),
    ENGINE_JOINT(CAROM_HINGE),
};
