/* Works out the affine map between a body and its draft, and applies it to its joints and riders.
 */
#include "follow.h"

#include "joint.h"
#include "riders.h"

#include <math.h>

/* As a share of a body's size: points that are this near count as the same. */
#define TOLERANCE 1e-6

/* A 2 by 2 matrix, by its columns. */
typedef struct {
    CaromVec x, y;
} Matrix;

/* It takes the point `from` to `to`, and the arms from there through `linear`. */
typedef struct {
    CaromVec from, to;
    Matrix linear;
} Map;

static CaromVec apply(Matrix matrix, CaromVec arm)
{
    return vec_add_scaled(vec_scale(matrix.x, arm.x), matrix.y, arm.y);
}

/* The matrix that takes the columns of `before` to those of `after`. */
static Matrix solve(Matrix before, Matrix after)
{
    double determinant = vec_cross(before.x, before.y);
    return (Matrix){apply(after, vec(before.y.y / determinant, -before.x.y / determinant)),
                    apply(after, vec(-before.y.x / determinant, before.x.x / determinant))};
}

static CaromVec map_point(const Map *map, CaromVec point)
{
    return vec_add(map->to, apply(map->linear, vec_sub(point, map->from)));
}

static bool mirrors(const Map *map)
{
    return vec_cross(map->linear.x, map->linear.y) < 0;
}

/* By the map's turn or reflection alone, so that resizing a piston does not tilt its rail. */
static double map_angle(const Map *map, double angle)
{
    CaromVec x = map->linear.x, y = map->linear.y;
    double image =
        mirrors(map) ? atan2(x.y + y.x, x.x - y.y) - angle : atan2(x.y - y.x, x.x + y.y) + angle;
    return fabs(image - angle) < TOLERANCE ? angle : remainder(image, 2 * CAROM_PI);
}

/* Two half axes that are fixed in a circle or box, through flips and quarter turns too. */
static Matrix get_half_axes(const CaromObject *body, const CaromShape *shape)
{
    CaromVec axes[] = {{1, 0}, {0, body->flipped ? -1 : 1}};
    for (int i = 0; i < 2; i++) {
        for (int quarter = 0; quarter < body->quarter_turns; quarter++)
            axes[i] = vec_perp(axes[i]);
        axes[i] = carom_vec_rotate(
            vec(axes[i].x * shape->half_size.x, axes[i].y * shape->half_size.y), shape->pose.angle);
    }
    return (Matrix){axes[0], axes[1]};
}

static CaromVec get_arm(const CaromShape *shape, uint32_t index)
{
    return vec_sub(carom_shape_get_vertex(shape, index), carom_shape_get_vertex(shape, 0));
}

/* From vertex 0 and the two others that span a large triangle with it. */
static Map fit_outlines(const CaromShape *before, const CaromShape *after)
{
    uint32_t far = 0, wide = 0;
    for (uint32_t i = 1; i < before->point_count; i++)
        if (vec_length(get_arm(before, i)) > vec_length(get_arm(before, far)))
            far = i;
    for (uint32_t i = 1; i < before->point_count; i++)
        if (fabs(vec_cross(get_arm(before, far), get_arm(before, i))) >
            fabs(vec_cross(get_arm(before, far), get_arm(before, wide))))
            wide = i;
    return (Map){carom_shape_get_vertex(before, 0), carom_shape_get_vertex(after, 0),
                 solve((Matrix){get_arm(before, far), get_arm(before, wide)},
                       (Matrix){get_arm(after, far), get_arm(after, wide)})};
}

/* Whether the outline was transformed as a whole. Some map fits any two triangles, so a single
 * moved vertex must also amount to a stretch along x or y. */
static bool is_transformed(const Map *map, const CaromShape *before, const CaromShape *after)
{
    double tolerance = TOLERANCE * carom_shape_get_outer_radius(after);
    uint32_t moved = 0;
    for (uint32_t i = 0; i < before->point_count; i++) {
        CaromVec old = carom_shape_get_vertex(before, i), now = carom_shape_get_vertex(after, i);
        if (!(vec_distance(map_point(map, old), now) <= tolerance))
            return false;
        moved += vec_distance(old, now) > tolerance;
    }
    return moved != 1 || fabs(map->linear.x.y) + fabs(map->linear.y.x) < TOLERANCE;
}

static Map find_map(const CaromObject *body, const CaromObject *draft)
{
    CaromShape before = carom_object_get_shape(body), after = carom_object_get_shape(draft);
    if (before.type != CAROM_SHAPE_PATH)
        return (Map){before.pose.position, after.pose.position,
                     solve(get_half_axes(body, &before), get_half_axes(draft, &after))};
    if (before.point_count == after.point_count) {
        Map map = fit_outlines(&before, &after);
        if (is_transformed(&map, &before, &after))
            return map;
    }
    CaromVec turn = carom_vec_rotate(vec(1, 0), after.pose.angle);
    return (Map){after.origin, after.pose.position, {turn, vec_perp(turn)}};
}

static CaromVec carry_anchor(const CaromObject *body, const CaromObject *draft, CaromVec anchor)
{
    CaromShape before = carom_object_get_shape(body), after = carom_object_get_shape(draft);
    double radius = carom_shape_get_outer_radius(&before);
    Map map = find_map(body, draft);
    CaromVec image = map_point(&map, anchor);
    for (uint32_t i = 0; before.point_count == after.point_count && i < before.point_count; i++)
        if (vec_distance(carom_shape_get_vertex(&before, i), anchor) <= TOLERANCE * radius)
            image = carom_shape_get_vertex(&after, i);
    /* An edit that moves nothing, such as one of the mass, must leave the joint as it is. */
    image = carom_vec_tidy(image, vec_length(anchor) + vec_length(image) + radius);
    return vec_distance(image, anchor) <= TOLERANCE * TOLERANCE * (vec_length(anchor) + radius)
               ? anchor
               : image;
}

/* The end whose body a hinge or a slider's rail goes with: an axle stays at its wheel's centre. */
static int find_leading_end(const CaromObject *joint, const CaromObject *const bodies[2])
{
    if (!bodies[1] || carom_joint_get_type(joint) == CAROM_SLIDER)
        return bodies[1] != NULL;
    CaromShape second = carom_object_get_shape(bodies[1]);
    double tolerance = TOLERANCE * carom_shape_get_outer_radius(&second);
    bool is_centred[2];
    for (int end = 0; end < 2; end++)
        is_centred[end] =
            vec_distance(joint->joint.anchor_a, bodies[end]->motion.position) <= tolerance;
    return is_centred[1] && !is_centred[0];
}

/* A draft is NULL for a body that is not being altered. */
static void follow(CaromObject *joint, const CaromObject *const bodies[2],
                   const CaromObject *const drafts[2])
{
    CaromJointValues *values = &joint->joint;
    if (carom_joint_has_two_ends(joint)) {
        CaromVec *anchors[] = {&values->anchor_a, &values->anchor_b};
        for (int end = 0; end < 2; end++)
            if (drafts[end] && carom_anchor_is_given(*anchors[end]))
                *anchors[end] = carry_anchor(bodies[end], drafts[end], *anchors[end]);
        return;
    }
    int end = find_leading_end(joint, bodies);
    if (!drafts[end])
        return;
    Map map = find_map(bodies[end], drafts[end]);
    if (carom_joint_get_type(joint) == CAROM_HINGE)
        values->anchor_a = carry_anchor(bodies[end], drafts[end], values->anchor_a);
    else if (carom_joint_get_type(joint) == CAROM_SLIDER)
        values->axis = map_angle(&map, values->axis);
    if (mirrors(&map))
        carom_joint_mirror(joint);
}

/* False if neither of its bodies is being altered. */
static bool follow_as_joint(CaromObject *joint, const CaromScene *scene, CaromFindDraft find,
                            const void *data)
{
    const CaromObject *bodies[2], *altered[2];
    for (int end = 0; end < 2; end++) {
        bodies[end] = carom_scene_find(scene, joint->links[end]);
        altered[end] = find(joint->links[end], data);
    }
    if (!altered[0] && !altered[1])
        return false;
    follow(joint, bodies, altered);
    return true;
}

/* A picture on a body grows, turns and flips with it. */
static void follow_whole(CaromObject *rider, const CaromObject *body, const CaromObject *draft)
{
    Map map = find_map(body, draft);
    CaromVec across = carom_vec_rotate(vec(1, 0), rider->motion.angle);
    CaromVec stretch =
        vec(vec_length(apply(map.linear, across)), vec_length(apply(map.linear, vec_perp(across))));
    if (fabs(stretch.x - 1) > TOLERANCE || fabs(stretch.y - 1) > TOLERANCE) {
        CaromVec size = vec(rider->width * stretch.x, rider->height * stretch.y);
        size = carom_vec_tidy(size, vec_length(size));
        rider->width = size.x;
        rider->height = size.y;
    }
    double angle = map_angle(&map, rider->motion.angle);
    if (mirrors(&map) && carom_object_get_image_file(rider)) {
        rider->mirrored = !rider->mirrored;
        angle = remainder(angle + CAROM_PI, 2 * CAROM_PI);
    }
    rider->motion.angle = angle;
}

/* False if none of its bodies is being altered. */
static bool follow_as_rider(CaromObject *rider, const CaromScene *scene, CaromFindDraft find,
                            const void *data)
{
    bool follows = false;
    for (size_t i = 0; i < carom_rider_count_points(rider); i++) {
        const CaromObject *body = carom_scene_find(scene, carom_rider_get_body(rider, i));
        const CaromObject *draft = body ? find(body->key, data) : NULL;
        if (!draft || !carom_object_is_body(draft))
            continue;
        CaromVec *point = carom_rider_get_point(rider, i);
        if (carom_rider_keeps_offset(rider, i))
            carom_rider_carry(rider, i, carom_motion_get_pose(&body->motion),
                              carom_motion_get_pose(&draft->motion));
        else
            *point = carry_anchor(body, draft, *point);
        if (carom_object_get_kind(rider)->rider_points[i].turns)
            follow_whole(rider, body, draft);
        follows = true;
    }
    return follows;
}

bool carom_object_can_follow(const CaromObject *object)
{
    return carom_object_is_joint(object) || carom_rider_count_points(object) > 0;
}

bool carom_object_follow_bodies(CaromObject *follower, const CaromScene *scene, CaromFindDraft find,
                                const void *data)
{
    return carom_object_is_joint(follower) ? follow_as_joint(follower, scene, find, data)
                                           : follow_as_rider(follower, scene, find, data);
}
