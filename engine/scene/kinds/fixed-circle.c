/* A round wall: a peg to bodies outside it, and a container to those inside. */
#include "engine-object.h"
#include "kinds.h"
#include "rows.h"
#include "scene/transform.h"

static const CaromKindProperty properties[] = {
    {ROW(ID)},
    {ROW(X)},
    {ROW(Y)},
    {ROW(RADIUS)},
    {ROW(RESTITUTION)},
    {ROW(FRICTION)},
    {ROW(SURFACE_SPEED)},
    {ROW(SCORE)},
    {ROW(HITS)},
    {ROW(CATCHES)},
    {ROW(KICK)},
    {ROW(ATTRACTION)},
    {ROW(LAYERS)},
    {ROW(COLOR)},
    TREE_ROWS,
};

static CaromShape get_shape(const CaromObject *circle)
{
    return carom_shape_disc((CaromPose){circle->motion.position, 0}, circle->radius);
}

const CaromKindClass carom_fixed_circle_kind = {
    .name = "fixed-circle",
    .label = N_("Fixed circle"),
    NP_("%zu fixed circle", "%zu fixed circles"),
    .role = CAROM_ROLE_WALL,
    .shapes = CAROM_SHAPE_BIT(CAROM_SHAPE_DISC),
    .closed = true,
    PROPERTIES(properties),
    .get_shape = get_shape,
    .transform = carom_transform_centred,
    ENGINE_OBJECT(CAROM_FIXED_CIRCLE),
};
