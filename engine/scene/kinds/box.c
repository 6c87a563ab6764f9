/* A rectangle that moves, and turns only if it `rotates`. */
#include "engine-object.h"
#include "kinds.h"
#include "rows.h"
#include "scene/transform.h"

#define IF_IT_ROTATES .applies = can_turn, .needs = "rotates=\"true\""

static const CaromProperty rotates = {
    .key = "rotates",
    .label = N_("rotates"),
    FIELD(rotates),
    .type = CAROM_PROPERTY_BOOL,
    .help = N_("The box can tumble; otherwise it stays upright"),
    .max = 1,
    .version = 2,
};

static bool can_turn(const CaromObject *box)
{
    return box->rotates;
}

static const CaromKindProperty properties[] = {
    {ROW(ID)},
    {ROW(X)},
    {ROW(Y)},
    {ROW(VX)},
    {ROW(VY)},
    {ROW(WIDTH)},
    {ROW(HEIGHT)},
    {ROW(MASS)},
    {.row = &rotates},
    {ROW(ANGLE), IF_IT_ROTATES},
    {ROW(SPIN), IF_IT_ROTATES},
    {ROW(RESTITUTION)},
    {ROW(FRICTION)},
    {ROW(RESPAWN)},
    {ROW(SCORE)},
    {ROW(HITS)},
    {ROW(CATCHES)},
    {ROW(LAYERS)},
    {ROW(COLOR)},
    TREE_ROWS,
};

static CaromShape get_shape(const CaromObject *box)
{
    CaromPose pose = {box->motion.position, box->rotates ? box->motion.angle : 0};
    return carom_shape_rectangle(pose, box->width, box->height);
}

static void derive(CaromObject *box, CaromVec *points)
{
    if (!box->rotates)
        box->motion.angle = box->motion.spin = 0;
}

const CaromKindClass carom_box_kind = {
    .name = "box",
    .label = N_("Box"),
    NP_("%zu box", "%zu boxes"),
    .role = CAROM_ROLE_BODY,
    .shapes = CAROM_SHAPE_BIT(CAROM_SHAPE_RECTANGLE),
    .closed = true,
    PROPERTIES(properties),
    .get_shape = get_shape,
    .derive = derive,
    .transform = carom_transform_centred,
    ENGINE_OBJECT(CAROM_BOX),
};
