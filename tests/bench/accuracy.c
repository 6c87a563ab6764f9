/* Measures every engine's result with the same geometry. */
#include "accuracy.h"

#include "overlap/carom-overlap.h"
#include "scene/joint.h"

#include <glib.h>

typedef struct {
    CaromShape shape;
    double size;
    GSList *hinged; /* The bodies that it may overlap. */
} Body;

static double get_energy(const CaromObject *body, CaromVec gravity)
{
    return carom_object_get_kinetic_energy(body, body->motion.velocity, body->motion.spin) -
           carom_object_get_mass(body) * vec_dot(gravity, body->motion.position);
}

static double get_size(const CaromShape *shape)
{
    if (shape->type == CAROM_SHAPE_DISC)
        return shape->radius;
    double perimeter = 0;
    for (uint32_t i = 0; i < carom_shape_get_edge_count(shape); i++) {
        CaromEdge edge = carom_shape_get_edge(shape, i);
        perimeter += vec_distance(edge.from, edge.to);
    }
    return 2 * carom_shape_get_area(shape) / perimeter;
}

/* The middles of edges find equal boxes that are sunk squarely into each other. */
static double get_depth(const CaromShape *shape, const CaromShape *into)
{
    if (shape->type == CAROM_SHAPE_DISC)
        return shape->radius - carom_shape_get_distance(into, shape->pose.position);
    double depth = 0;
    for (uint32_t i = 0; i < carom_shape_get_edge_count(shape); i++) {
        CaromEdge edge = carom_shape_get_edge(shape, i);
        CaromVec middle = vec_scale(vec_add(edge.from, edge.to), 0.5);
        depth = fmax(depth, -fmin(carom_shape_get_distance(into, edge.from),
                                  carom_shape_get_distance(into, middle)));
    }
    return depth;
}

static void get_box(void *item, CaromTrackerBox *box, void *data)
{
    const Body *body = item;
    CaromBounds bounds = carom_shape_get_bounds(&body->shape);
    *box = (CaromTrackerBox){{bounds.min.x, bounds.min.y}, {bounds.max.x, bounds.max.y}};
}

static void note_overlap(void *one, void *other, const double push[3], void *data)
{
    const Body *a = one, *b = other;
    double *worst = data;
    if (g_slist_find(a->hinged, b) || g_slist_find(b->hinged, a))
        return;
    double depth = fmax(get_depth(&a->shape, &b->shape), get_depth(&b->shape, &a->shape));
    *worst = fmax(*worst, depth / fmin(a->size, b->size));
}

static double get_worst_overlap(Body *bodies, size_t count)
{
    double worst = 0;
    CaromTrackerDef def = carom_tracker_def_default();
    def.get_box = get_box;
    def.collide = note_overlap;
    def.data = &worst;
    CaromTracker *tracker = NULL;
    CaromStatus status = carom_tracker_new(&def, &tracker);
    for (size_t i = 0; i < count && status == CAROM_OK; i++)
        if (bodies[i].shape.type != CAROM_SHAPE_NONE)
            status = carom_tracker_add(tracker, &bodies[i], NULL);
    if (status != CAROM_OK || carom_tracker_refresh(tracker) != CAROM_OK)
        g_error("The overlaps could not be measured");
    carom_tracker_free(tracker);
    return worst;
}

static double get_gap(const CaromObject *hinge, const CaromScene *scene, const Body *a,
                      const Body *b)
{
    CaromPose start[2];
    carom_joint_get_poses(hinge, scene, start);
    CaromVec pin = carom_joint_get_def(hinge, scene).anchor_a;
    return vec_distance(carom_pose_carry(start[0], a->shape.pose, pin),
                        carom_pose_carry(start[1], b->shape.pose, pin)) /
           fmin(a->size, b->size);
}

BenchAccuracy bench_accuracy_measure(const BenchEngine *engine, const CaromScene *scene)
{
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    CaromVec gravity = carom_scene_get_settings(scene)->gravity;
    size_t key_count = carom_scene_get_next_key(scene);
    Body *bodies = g_new0(Body, key_count);
    bodies[CAROM_NO_KEY].size = INFINITY; /* The world. */
    double before = 0, after = 0;
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        if (!carom_object_is_body(objects[i]))
            continue;
        CaromObject moved = *objects[i];
        moved.motion = bench_engine_get_motion(engine, moved.key);
        before += get_energy(objects[i], gravity);
        after += get_energy(&moved, gravity);
        CaromShape shape = carom_object_get_shape(&moved);
        bodies[moved.key] = (Body){shape, get_size(&shape), NULL};
    }
    BenchAccuracy accuracy = {.energy_change = (after - before) / fabs(before)};
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        if (!carom_object_is_joint(objects[i]) || carom_joint_get_type(objects[i]) != CAROM_HINGE)
            continue;
        Body *a = &bodies[objects[i]->links[0]], *b = &bodies[objects[i]->links[1]];
        a->hinged = g_slist_prepend(a->hinged, b);
        accuracy.hinge_gap = fmax(accuracy.hinge_gap, get_gap(objects[i], scene, a, b));
    }
    accuracy.overlap = get_worst_overlap(bodies, key_count);
    for (size_t key = 0; key < key_count; key++)
        g_slist_free(bodies[key].hinged);
    g_free(bodies);
    return accuracy;
}
