/* A solid polygon that moves and turns.
 *
 * Stored, its points are world coordinates, its position and `origin` are their centroid, and its
 * angle is zero. A draft may have another pose, which carries the points along, so that a polygon
 * is moved in a run like any body. Storing the draft works that pose into the points. */
#include "carom-internal.h"
#include "engine-object.h"
#include "geometry/outline.h"
#include "kinds.h"
#include "rows.h"
#include "scene/transform.h"

#include <stdio.h>

static const CaromKindProperty properties[] = {
    {ROW(ID)},   {ROW(POINTS)},      {ROW(VX)},       {ROW(VY)},      {ROW(MASS)},
    {ROW(SPIN)}, {ROW(RESTITUTION)}, {ROW(FRICTION)}, {ROW(RESPAWN)}, {ROW(SCORE)},
    {ROW(HITS)}, {ROW(CATCHES)},     {ROW(LAYERS)},   {ROW(COLOR)},   TREE_ROWS,
};

static CaromShape get_shape(const CaromObject *polygon)
{
    CaromShape shape = carom_shape_path(polygon->points, polygon->point_count, true);
    shape.origin = polygon->origin;
    shape.pose = carom_motion_get_pose(&polygon->motion);
    return shape;
}

static const char *find_fault(const CaromObject *draft)
{
    CoreOutlineFault fault = core_outline_check(draft->points, draft->point_count);
    if (fault == CORE_OUTLINE_CROSSES_ITSELF)
        return "its outline crosses or touches itself";
    CoreOutlineMeasures measures = core_outline_measure(draft->points, draft->point_count);
    if (fault != CORE_OUTLINE_SOLID ||
        !(fabs(measures.area) / measures.perimeter >= CAROM_MIN_SIZE))
        return "its outline has no area";
    if (fabs(draft->motion.spin) * measures.perimeter / 2 > CAROM_MAX_RIM_SPEED)
        return "it spins too fast for its size";
    CaromBounds allowed =
        carom_bounds_around(vec(0, 0), vec(CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE));
    return carom_bounds_contain(allowed, carom_object_get_bounds(draft))
               ? NULL
               : "it lies out of range: use numbers from -1e9 to 1e9";
}

static bool check(const CaromObject *draft, char reason[CAROM_REASON_SIZE])
{
    if (draft->point_count > CAROM_MAX_BODY_POINTS) {
        snprintf(reason, CAROM_REASON_SIZE, "a moving polygon has %u points, above the limit of %d",
                 (unsigned)draft->point_count, CAROM_MAX_BODY_POINTS);
        return false;
    }
    const char *fault = find_fault(draft);
    if (fault)
        snprintf(reason, CAROM_REASON_SIZE, "the polygon cannot be a moving body, as %s", fault);
    return !fault;
}

static void derive(CaromObject *polygon, CaromVec *points)
{
    CaromShape moved = get_shape(polygon);
    double size = vec_length(moved.origin) + carom_shape_get_outer_radius(&moved);
    if (moved.pose.angle != 0 || !vec_equal(moved.pose.position, moved.origin))
        for (uint32_t i = 0; i < polygon->point_count; i++)
            points[i] = carom_vec_tidy(carom_shape_get_vertex(&moved, i), size);
    polygon->motion.angle = 0;
    if (polygon->point_count == 0)
        return;
    CoreOutlineMeasures measures = core_outline_measure(points, polygon->point_count);
    polygon->origin = polygon->motion.position = measures.area != 0 ? measures.centroid : points[0];
}

/* Moves and turns go into the pose, and only a change of shape into the points. */
static void transform(CaromObject *draft, const CaromTransform *by, CaromVec *points)
{
    CaromShape before = get_shape(draft);
    carom_transform_motion(draft, by);
    CaromPose stored = {draft->origin, 0}, moved = carom_motion_get_pose(&draft->motion);
    bool is_rigid = vec_equal(by->scale, vec(1, 1));
    for (uint32_t i = 0; i < draft->point_count; i++) {
        CaromVec image = carom_transform_point(by, carom_shape_get_vertex(&before, i));
        points[i] = is_rigid ? before.points[i] : carom_pose_carry(moved, stored, image);
    }
    draft->points = points;
}

const CaromKindClass carom_moving_polygon_kind = {
    .name = "moving-polygon",
    .label = N_("Moving polygon"),
    NP_("%zu moving polygon", "%zu moving polygons"),
    .role = CAROM_ROLE_BODY,
    .version = 2,
    .shapes = CAROM_SHAPE_BIT(CAROM_SHAPE_PATH),
    .closed = true,
    PROPERTIES(properties),
    .get_shape = get_shape,
    .check = check,
    .derive = derive,
    .transform = transform,
    ENGINE_OBJECT(CAROM_MOVING_POLYGON),
};
