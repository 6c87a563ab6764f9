/* An open chain of wall segments and arcs. */
#include "engine-object.h"
#include "kinds.h"
#include "rows.h"
#include "scene/transform.h"

static const CaromKindProperty properties[] = {
    {ROW(ID)},       {ROW(POINTS)},        {ROW(BULGES)}, {ROW(RESTITUTION)},
    {ROW(FRICTION)}, {ROW(SURFACE_SPEED)}, {ROW(SCORE)},  {ROW(HITS)},
    {ROW(CATCHES)},  {ROW(KICK)},          {ROW(LAYERS)}, {ROW(COLOR)},
    TREE_ROWS,
};

static CaromShape get_shape(const CaromObject *polyline)
{
    CaromShape shape = carom_shape_path(polyline->points, polyline->point_count, false);
    shape.bulges = polyline->bulges;
    shape.bulge_count = polyline->bulge_count;
    return shape;
}

const CaromKindClass carom_polyline_kind = {
    .name = "polyline",
    .label = N_("Polyline"),
    NP_("%zu polyline", "%zu polylines"),
    .role = CAROM_ROLE_WALL,
    .shapes = CAROM_SHAPE_BIT(CAROM_SHAPE_PATH),
    PROPERTIES(properties),
    .get_shape = get_shape,
    .transform = carom_transform_path,
    ENGINE_OBJECT(CAROM_POLYLINE),
};
