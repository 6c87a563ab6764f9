/* A damped spring between two ends. */
#include "joint-class.h"

static const CaromProperty stiffness = {
    .key = "stiffness",
    .label = N_("stiffness"),
    .unit = "N/m",
    FIELD(joint.stiffness),
    .help = N_("The force for each metre of stretch"),
    FORCE,
    SLIDER(0, 200, MASS),
    .required = true,
};

static const CaromProperty damping = {
    .key = "damping",
    .label = N_("damping"),
    .unit = "N·s/m",
    FIELD(joint.damping),
    .help = N_("The force for each metre a second at which it stretches"),
    FORCE,
    SLIDER(0, 10, MASS),
};

static const CaromKindProperty properties[] = {
    {ROW(ID)},           {JOINT_ROW(A)},    {JOINT_ROW(B)},           {JOINT_ROW(AX)},
    {JOINT_ROW(AY)},     {JOINT_ROW(BX)},   {JOINT_ROW(BY)},          {JOINT_ROW(LENGTH)},
    {.row = &stiffness}, {.row = &damping}, {JOINT_ROW(BREAK_FORCE)}, {ROW(COLOR)},
    TREE_ROWS,
};

const CaromKindClass carom_spring_kind = {
    .name = "spring",
    .label = N_("Spring"),
    NP_("%zu spring", "%zu springs"),
    PROPERTIES(properties),
    ENGINE_JOINT(CAROM_SPRING),
};
