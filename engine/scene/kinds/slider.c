/* A joint that lets a body travel along one axis, without turning. */
#include "joint-class.h"

static const CaromProperty axis = {
    .key = "axis",
    .label = N_("axis"),
    .unit = "rad",
    FIELD(joint.axis),
    .help = N_("The direction of travel, counter-clockwise from the right"),
    SIGNED,
    SLIDER(-CAROM_PI, CAROM_PI, NONE),
};

static const CaromProperty min = {
    .key = "min-travel",
    .section = CAROM_SECTION_LIMITS,
    .label = N_("minimum travel"),
    .unit = "m",
    FIELD(joint.min),
    .help = N_("How far the body may go backwards from its start, as a negative distance"),
    NO_MIN,
    SLIDER(-1, 1, LENGTH),
};

static const CaromProperty max = {
    .key = "max-travel",
    .section = CAROM_SECTION_LIMITS,
    .label = N_("maximum travel"),
    .unit = "m",
    FIELD(joint.max),
    .help = N_("How far the body may go forwards from its start"),
    NO_MAX,
    SLIDER(-1, 1, LENGTH),
};

static const CaromProperty speed = {
    .key = "motor-speed",
    .section = CAROM_SECTION_MOTOR,
    .label = N_("speed"),
    .unit = "m/s",
    FIELD(joint.motor_speed),
    .help = N_("The speed that the motor aims at, along the axis"),
    SIGNED,
    SLIDER(-2, 2, SPEED),
};

static const CaromProperty strength = {
    .key = "motor-force",
    .section = CAROM_SECTION_MOTOR,
    .label = N_("maximum force"),
    .unit = "N",
    FIELD(joint.motor_strength),
    .help = N_("The motor's greatest force; with no speed it is a brake"),
    FORCE,
    SLIDER(0, 200, MASS),
};

static const CaromProperty idle = {
    .key = "idle-speed",
    .section = CAROM_SECTION_MOTOR,
    .label = N_("idle speed"),
    .unit = "m/s",
    FIELD(joint.idle_speed),
    .help = N_("The speed that a motor with keys aims at while none is down"),
    SIGNED,
    SLIDER(-2, 2, SPEED),
};

static const CaromKindProperty properties[] = {
    {ROW(ID)},
    {JOINT_ROW(A)},
    {JOINT_ROW(B)},
    {.row = &axis},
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

const CaromKindClass carom_slider_kind = {
    .name = "slider",
    .label = N_("Slider"),
    NP_("%zu slider", "%zu sliders"),
    PROPERTIES(properties),
    ENGINE_JOINT(CAROM_SLIDER),
};
