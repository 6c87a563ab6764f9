/* A joint that keeps its two ends from parting further than its length. */
#include "joint-class.h"

static const CaromKindProperty properties[] = {
    {ROW(ID)},
    {JOINT_ROW(A)},
    {JOINT_ROW(B)},
    {JOINT_ROW(AX)},
    {JOINT_ROW(AY)},
    {JOINT_ROW(BX)},
    {JOINT_ROW(BY)},
    {JOINT_ROW(LENGTH)},
    {JOINT_ROW(RESTITUTION)},
    {JOINT_ROW(BREAK_FORCE)},
    {ROW(COLOR)},
    TREE_ROWS,
};

const CaromKindClass carom_rope_kind = {
    .name = "rope",
    .label = N_("Rope"),
    NP_("%zu rope", "%zu ropes"),
    PROPERTIES(properties),
    ENGINE_JOINT(CAROM_ROPE),
};
