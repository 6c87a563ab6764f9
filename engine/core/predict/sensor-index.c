/* Builds and searches the trees of sensors. Each node halves its sensors by count, so no size or
 * position can unbalance a tree. Sensors rarely change, so a change has its tree built again. */
#include "predict/sensor-index.h"

#include "state/work.h"

/* Bounds and reaches grow by this share, which covers rounding and the width of a boundary. */
#define PADDING 1e-12

enum { SIDES = 4 };

static double side_of(const CoreSensorNode *leaf, int side)
{
    const CaromVec *corner = side < 2 ? &leaf->bounds.low : &leaf->bounds.high;
    return side % 2 ? corner->y : corner->x;
}

/* Splitting by a side, rather than by the centre, also parts long sensors from short ones. */
static int most_varied_side(const CoreSensorNode *leaves, size_t count)
{
    int best = 0;
    double widest = 0;
    for (int side = 0; side < SIDES; side++) {
        double low = CORE_NEVER, high = -CORE_NEVER;
        for (size_t i = 0; i < count; i++) {
            low = core_min(low, side_of(&leaves[i], side));
            high = core_max(high, side_of(&leaves[i], side));
        }
        if (high - low > widest) {
            widest = high - low;
            best = side;
        }
    }
    return best;
}

/* Puts the lower half first, by Hoare's selection. Pseudorandom pivots suit any order of input. */
static void split_at_median(CoreSensorNode *leaves, ptrdiff_t count, int side)
{
    uint32_t random = (uint32_t)count;
    for (ptrdiff_t first = 0, last = count - 1; first < last;) {
        random = random * 1664525 + 1013904223;
        double pivot = side_of(&leaves[first + (random * (uint64_t)(last - first) >> 32)], side);
        ptrdiff_t up = first, down = last;
        while (up <= down) {
            while (side_of(&leaves[up], side) < pivot)
                up++;
            while (side_of(&leaves[down], side) > pivot)
                down--;
            if (up <= down) {
                CoreSensorNode swapped = leaves[up];
                leaves[up++] = leaves[down];
                leaves[down--] = swapped;
            }
        }
        if (down < count / 2)
            first = up;
        if (up > count / 2)
            last = down;
    }
}

/* Appends the subtree of some leaves, and returns its bounds. */
static CoreAabb append_subtree(CoreSensorTree *tree, CoreSensorNode *leaves, size_t count)
{
    CoreSensorNode *node = &tree->nodes.at[tree->nodes.count++];
    if (count == 1) {
        *node = leaves[0];
    } else {
        split_at_median(leaves, (ptrdiff_t)count, most_varied_side(leaves, count));
        CoreAabb lower = append_subtree(tree, leaves, count / 2);
        CoreAabb upper = append_subtree(tree, leaves + count / 2, count - count / 2);
        *node = (CoreSensorNode){.bounds = core_aabb_union(lower, upper)};
    }
    node->end = tree->nodes.count;
    return node->bounds;
}

static CoreAabb bounds_of(const CoreSensor *sensor)
{
    double scale = core_manhattan(sensor->centre) + core_manhattan(sensor->half) + sensor->radius;
    CoreAabb box = {vec_sub(sensor->centre, sensor->half), vec_add(sensor->centre, sensor->half)};
    return core_aabb_expand(box, sensor->radius + PADDING * scale);
}

static void build(CaromWorld *world, CoreSensorTree *tree, bool removes)
{
    CoreSensorNode *leaves = world->sensor_index.leaves.at;
    size_t count = 0;
    for (size_t i = 0; i < world->sensors.count; i++) {
        const CoreSensor *sensor = &world->sensors.at[i];
        if (sensor->removes == removes)
            leaves[count++] = (CoreSensorNode){.bounds = bounds_of(sensor), .slot = sensor->slot};
    }
    tree->nodes.count = 0;
    if (count)
        append_subtree(tree, leaves, count);
    tree->stale = false;
    world->work += tree->nodes.count;
}

/* Along the axis on which it is greater, which is no more than the true distance. */
static double distance_to(const CoreAabb *box, CaromVec point)
{
    return core_max(core_max(box->low.x - point.x, point.x - box->high.x),
                    core_max(box->low.y - point.y, point.y - box->high.y));
}

/* The plain search that tests compare the trees with. */
static void add_all(const CaromWorld *world, bool removes, CoreNearSensors *near)
{
    for (uint32_t i = 0; i < world->sensors.count; i++)
        if (world->sensors.at[i].removes == removes)
            near->at[near->count++] = i;
}

CORE_INLINE void add_near(CaromWorld *world, bool removes, CaromVec point, double reach,
                          CoreNearSensors *near)
{
    CoreSensorIndex *index = &world->sensor_index;
    if (!world->fast_paths.sensor_index) {
        add_all(world, removes, near);
        return;
    }
    CoreSensorTree *tree = removes ? &index->removing : &index->counting;
    if (tree->stale)
        build(world, tree, removes);
    reach *= 1 + PADDING;
    for (uint32_t next = 0; next < tree->nodes.count; near->tests++) {
        const CoreSensorNode *node = &tree->nodes.at[next++];
        double distance = distance_to(&node->bounds, point);
        if (distance > reach) {
            near->beyond = core_min(near->beyond, distance);
            next = node->end;
        } else if (node->slot) {
            near->at[near->count++] = world->slots.at[node->slot].index;
        }
    }
}

CoreNearSensors core_removers_near(CaromWorld *world, CaromVec point, double reach)
{
    CoreNearSensors near = {.at = world->sensor_index.found.at, .beyond = CORE_NEVER};
    add_near(world, true, point, reach, &near);
    return near;
}

CoreNearSensors core_sensors_near(CaromWorld *world, CaromVec point, double reach)
{
    CoreNearSensors near = {.at = world->sensor_index.found.at, .beyond = CORE_NEVER};
    add_near(world, true, point, reach, &near);
    add_near(world, false, point, reach, &near);
    return near;
}
