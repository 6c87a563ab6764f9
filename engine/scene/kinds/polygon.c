/* A closed chain of wall segments and arcs. */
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

static CaromShape get_shape(const CaromObject *polygon)
{
    CaromShape shape = carom_shape_path(polygon->points, polygon->point_count, true);
    shape.bulges = polygon->bulges;
    shape.bulge_count = polygon->bulge_count;
    return shape;
}

const CaromKindClass carom_polygon_kind = {
    .name = "polygon",
    .label = N_("Polygon"),
    NP_("%zu polygon", "%zu polygons"),
    .role = CAROM_ROLE_WALL,
    .shapes = CAROM_SHAPE_BIT(CAROM_SHAPE_PATH),
    .closed = true,
    PROPERTIES(properties),
    .get_shape = get_shape,
    .transform = carom_transform_path,
    ENGINE_OBJECT(CAROM_POLYGON),
};
