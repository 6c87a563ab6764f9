/* A disc that moves and spins. */
#include "engine-object.h"
#include "kinds.h"
#include "rows.h"
#include "scene/transform.h"

static const CaromKindProperty properties[] = {
    {ROW(ID)},         {ROW(X)},       {ROW(Y)},     {ROW(VX)},   {ROW(VY)},
    {ROW(RADIUS)},     {ROW(MASS)},    {ROW(ANGLE)}, {ROW(SPIN)}, {ROW(RESTITUTION)},
    {ROW(FRICTION)},   {ROW(RESPAWN)}, {ROW(SCORE)}, {ROW(HITS)}, {ROW(CATCHES)},
    {ROW(ATTRACTION)}, {ROW(LAYERS)},  {ROW(COLOR)}, TREE_ROWS,
};

static CaromShape get_shape(const CaromObject *circle)
{
    return carom_shape_disc(carom_motion_get_pose(&circle->motion), circle->radius);
}

const CaromKindClass carom_circle_kind = {
    .name = "circle",
    .label = N_("Circle"),
    NP_("%zu circle", "%zu circles"),
    .role = CAROM_ROLE_BODY,
    .shapes = CAROM_SHAPE_BIT(CAROM_SHAPE_DISC),
    .closed = true,
    PROPERTIES(properties),
    .get_shape = get_shape,
    .transform = carom_transform_centred,
    ENGINE_OBJECT(CAROM_CIRCLE),
};
