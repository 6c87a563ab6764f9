/* A joint that keeps the starting distance of its two ends. */
#include "joint-class.h"

static const CaromKindProperty properties[] = {
    {ROW(ID)},       {JOINT_ROW(A)},  {JOINT_ROW(B)},           {JOINT_ROW(AX)}, {JOINT_ROW(AY)},
    {JOINT_ROW(BX)}, {JOINT_ROW(BY)}, {JOINT_ROW(BREAK_FORCE)}, {ROW(COLOR)},    TREE_ROWS,
};

const CaromKindClass carom_rod_kind = {
    .name = "rod",
    .label = N_("Rod"),
    NP_("%zu rod", "%zu rods"),
    PROPERTIES(properties),
    ENGINE_JOINT(CAROM_ROD),
};
