/* Raises the smaller of two pinned bodies above the larger. */
#include "pinned-bodies.h"

#include "scene/joint.h"

#include <glib.h>

/* How far a body stands out above another, as a share of its own height. */
#define STEP 0.2
/* A body with this share of its partner's height may also stay lower, so that the links of a chain
 * alternate instead of climbing. */
#define SIMILAR_HEIGHT 0.7
/* A hinge within this share of the radius makes a circle a wheel. */
#define HUB_REACH 0.9

typedef struct {
    const CaromObject *lower, *upper;
} Pair;

double carom_body_get_own_height(const CaromObject *body)
{
    CaromShape shape = carom_object_get_shape(body);
    double height = 2 * carom_shape_get_half_thickness(&shape);
    if (shape.type != CAROM_SHAPE_PATH)
        return height;
    /* The bounds of a cup or a slanting bar say nothing of how thin it is. */
    double perimeter = 0;
    for (uint32_t i = 0; i < shape.point_count; i++)
        perimeter += vec_distance(shape.points[i], shape.points[(i + 1) % shape.point_count]);
    return fmin(height, 3 * carom_shape_get_area(&shape) / perimeter);
}

static double get_block_height(const CaromObject *body)
{
    return carom_object_is_disc(body) ? body->radius : carom_body_get_own_height(body);
}

/* The larger first, and then in the order of drawing. */
static int compare_bodies(const CaromObject *a, const CaromObject *b)
{
    CaromShape first = carom_object_get_shape(a), second = carom_object_get_shape(b);
    double difference = carom_shape_get_area(&second) - carom_shape_get_area(&first);
    if (difference == 0)
        difference = (double)carom_object_get_order(a) - carom_object_get_order(b);
    return (difference > 0) - (difference < 0);
}

static int compare_pairs(const void *a, const void *b)
{
    return compare_bodies(((const Pair *)a)->lower, ((const Pair *)b)->lower);
}

static bool is_block(const CaromObject *body, const CaromObject *joint)
{
    return !carom_object_is_disc(body) ||
           (carom_joint_get_type(joint) == CAROM_HINGE &&
            vec_distance(joint->joint.anchor_a, body->motion.position) < HUB_REACH * body->radius);
}

static void separate(double *heights, Pair pair)
{
    double own = get_block_height(pair.upper), step = STEP * own;
    double lower = heights[pair.lower->key], *upper = &heights[pair.upper->key];
    if (lower == 0 || *upper == 0)
        return;
    bool may_stay_lower = own > SIMILAR_HEIGHT * get_block_height(pair.lower);
    if ((may_stay_lower ? fabs(*upper - lower) : *upper - lower) < step / 2)
        *upper = lower + step;
}

double *carom_pinned_bodies_new_heights(const CaromScene *scene)
{
    double *heights = NULL;
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *joint = carom_scene_get_objects(scene)[i], *bodies[2];
        if (!carom_object_is_joint(joint) || carom_joint_has_two_ends(joint))
            continue;
        heights = heights ? heights : g_new0(double, carom_scene_get_next_key(scene));
        for (int end = 0; end < 2; end++) {
            bodies[end] = carom_scene_find(scene, joint->links[end]);
            if (bodies[end] && is_block(bodies[end], joint))
                heights[bodies[end]->key] = get_block_height(bodies[end]);
        }
        if (bodies[0] && bodies[1]) {
            bool swap = compare_bodies(bodies[0], bodies[1]) > 0;
            Pair pair = {bodies[swap], bodies[!swap]};
            g_array_append_val(pairs, pair);
        }
    }
    /* In this order a body has its final height before any is set above it. */
    g_array_sort(pairs, compare_pairs);
    for (guint i = 0; heights && i < pairs->len; i++)
        separate(heights, g_array_index(pairs, Pair, i));
    return heights;
}
