/* A rectangle that moves without turning. */
#include "engine-object.h"
#include "kinds.h"
#include "rows.h"
#include "scene/transform.h"

static const CaromKindProperty properties[] = {
    {ROW(ID)},     {ROW(X)},    {ROW(Y)},           {ROW(VX)},       {ROW(VY)},      {ROW(WIDTH)},
    {ROW(HEIGHT)}, {ROW(MASS)}, {ROW(RESTITUTION)}, {ROW(FRICTION)}, {ROW(RESPAWN)}, {ROW(COLOR)},
};

static CaromShape get_shape(const CaromObject *box)
{
    return carom_shape_rectangle(carom_motion_get_pose(&box->motion), box->width, box->height);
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
    .transform = carom_transform_centred,
    ENGINE_OBJECT(CAROM_BOX),
};
