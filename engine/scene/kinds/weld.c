/* A joint that holds two bodies together as one. */
#include "joint-class.h"

static const CaromKindProperty properties[] = {
    {ROW(ID)}, {JOINT_ROW(A)}, {JOINT_ROW(B)}, {JOINT_ROW(BREAK_FORCE)}, {ROW(COLOR)}, TREE_ROWS,
};

const CaromKindClass carom_weld_kind = {
    .name = "weld",
    .label = N_("Weld"),
    NP_("%zu weld", "%zu welds"),
    PROPERTIES(properties),
    ENGINE_JOINT(CAROM_WELD),
};
