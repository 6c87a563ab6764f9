/* Measures a rod's length and a wall's slope, and finds the move that changes them. */
#include "layout.h"

#include "groups.h"
#include "joint.h"
#include "kinds/rows.h"

#include <math.h>

/* A slope has no sense of direction, so a wall that passed the vertical would turn over. */
#define STEEPEST (89 * CAROM_PI / 180)
/* An edge must be longer by this factor to count as longer, so that rounding never picks another.
 */
#define LONGER 1.000001
/* A body rests on a wall if the gap is below this share of its half thickness. */
#define RESTING_GAP 0.1

/* clang-format off */
const CaromProperty carom_rod_length_parameter =
    {.key = "length", .label = N_("length"), .unit = "m",
     .help = N_("The distance between the two ends. Changing it moves the body along the rod."),
     .above_min = true, NOT_NEGATIVE, SLIDER(0.02, 1, LENGTH), .required = true};

const CaromProperty carom_slope_parameter =
    {.key = "slope", .label = N_("slope"), .unit = "rad",
     .help = N_("How steeply the longest edge rises to the right. Changing it turns the wall, the bodies that rest on it and the rest of its group about the start of that edge."),
     .min = -STEEPEST, .max = STEEPEST, SLIDER(-CAROM_PI / 3, CAROM_PI / 3, NONE), .required = true};
/* clang-format on */

const CaromProperty *carom_layout_get_row(const CaromObject *object)
{
    if (carom_object_is_joint(object) && carom_joint_get_type(object) == CAROM_ROD)
        return &carom_rod_length_parameter;
    return carom_object_is_wall(object) && carom_object_is_path(object) ? &carom_slope_parameter
                                                                        : NULL;
}

/* A rod from its second end, or the longest edge of a wall. */
static CaromEdge get_line(const CaromObject *object, const CaromScene *scene)
{
    if (carom_object_is_joint(object)) {
        CaromJointDef def = carom_joint_get_def(object, scene);
        return (CaromEdge){.from = def.anchor_b, .to = def.anchor_a};
    }
    CaromShape shape = carom_object_get_shape(object);
    CaromEdge longest = carom_shape_get_edge(&shape, 0);
    for (uint32_t i = 1; i < carom_shape_get_edge_count(&shape); i++) {
        CaromEdge edge = carom_shape_get_edge(&shape, i);
        if (vec_distance(edge.from, edge.to) > LONGER * vec_distance(longest.from, longest.to))
            longest = edge;
    }
    return longest;
}

/* A unit vector. That of a wall points to the right. */
static CaromVec get_heading(const CaromObject *object, CaromEdge line)
{
    CaromVec span = vec_sub(line.to, line.from);
    double length = vec_length(span) * (carom_object_is_wall(object) && span.x < 0 ? -1 : 1);
    return length != 0 ? vec(span.x / length, span.y / length) : vec(0, -1);
}

double carom_layout_get_value(const CaromObject *object, const CaromScene *scene)
{
    CaromEdge line = get_line(object, scene);
    CaromVec heading = get_heading(object, line);
    return carom_object_is_joint(object) ? vec_distance(line.from, line.to)
                                         : atan2(heading.y, heading.x) + 0;
}

CaromTransform carom_layout_get_transform(const CaromObject *object, const CaromScene *scene,
                                          double value)
{
    CaromEdge line = get_line(object, scene);
    CaromVec heading = get_heading(object, line);
    if (carom_object_is_joint(object))
        return carom_transform_move(vec_scale(heading, value - vec_distance(line.from, line.to)));
    CaromVec turn = carom_vec_rotate(vec(heading.x, -heading.y), value);
    return (CaromTransform){.pivot = line.from, .scale = {1, 1}, .turn = turn};
}

static bool rests_on(const CaromObject *body, const CaromShape *wall, CaromBounds near)
{
    CaromShape shape = carom_object_get_shape(body);
    double tolerance = RESTING_GAP * carom_shape_get_half_thickness(&shape);
    if (!carom_bounds_overlap(carom_bounds_grow(near, tolerance), carom_shape_get_bounds(&shape)))
        return false;
    if (shape.type == CAROM_SHAPE_DISC)
        return fabs(fabs(carom_shape_get_distance(wall, shape.pose.position)) - shape.radius) <
               tolerance;
    for (uint32_t i = 0; i < carom_shape_get_vertex_count(&shape); i++)
        if (fabs(carom_shape_get_distance(wall, carom_shape_get_vertex(&shape, i))) < tolerance)
            return true;
    return false;
}

/* But for those of the wall's own group. */
static bool list_resting(const CaromObject *wall, const CaromScene *scene, CaromBuffer *keys)
{
    CaromShape shape = carom_object_get_shape(wall);
    CaromBounds bounds = carom_shape_get_bounds(&shape);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *body = carom_scene_get_objects(scene)[i];
        if (carom_object_is_body(body) && !carom_object_is_in_group(body, scene, wall->group) &&
            rests_on(body, &shape, bounds) &&
            !carom_buffer_append(keys, &body->key, sizeof(CaromKey)))
            return false;
    }
    return true;
}

bool carom_layout_list_moved(const CaromObject *object, const CaromScene *scene, CaromBuffer *keys)
{
    if (carom_object_is_joint(object))
        return carom_buffer_append(keys, &object->links[0], sizeof(CaromKey));
    bool is_listed = object->group != CAROM_NO_KEY
                         ? carom_group_list_members(scene, object->group, keys)
                         : carom_buffer_append(keys, &object->key, sizeof(CaromKey));
    return is_listed && list_resting(object, scene, keys);
}
