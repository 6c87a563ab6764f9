/* Packs paths and ghosts into one shared block. */
#include "paths-builder.h"
#include "shared.h"

#include <stdlib.h>

/* The arrays follow in the same block. */
struct CaromPathsBuilder {
    CaromPaths result;
    atomic_size_t references;
    CaromPath *paths;
    CaromGhost *ghosts;
    CaromVec *points; /* Of the open path, like the next two. */
    double *times, *angles;
    size_t count;
};

CaromPathsBuilder *carom_paths_reserve(size_t paths, size_t points, size_t ghosts)
{
    size_t head = (sizeof(CaromPathsBuilder) + sizeof(double) - 1) / sizeof(double);
    double *block = malloc((head + 2 * points) * sizeof(double) + points * sizeof(CaromVec) +
                           ghosts * sizeof(CaromGhost) + paths * sizeof(CaromPath));
    if (!block)
        return NULL;
    CaromPathsBuilder *builder = (CaromPathsBuilder *)block;
    atomic_init(&builder->references, 1);
    builder->times = block + head;
    builder->angles = builder->times + points;
    builder->points = (CaromVec *)(builder->angles + points);
    builder->ghosts = (CaromGhost *)(builder->points + points);
    builder->paths = (CaromPath *)(builder->ghosts + ghosts);
    builder->count = 0;
    builder->result = (CaromPaths){.paths = builder->paths, .ghosts = builder->ghosts};
    return builder;
}

void carom_paths_add_point(CaromPathsBuilder *builder, double time, CaromPose pose)
{
    if (builder->count && vec_equal(builder->points[builder->count - 1], pose.position))
        return;
    builder->times[builder->count] = time;
    builder->angles[builder->count] = pose.angle;
    builder->points[builder->count++] = pose.position;
}

void carom_paths_end_path(CaromPathsBuilder *builder, CaromKey key, uint32_t color)
{
    if (builder->count >= 2) {
        builder->paths[builder->result.path_count++] = (CaromPath){
            key, color, builder->points, builder->count, builder->times, builder->angles};
        builder->points += builder->count;
        builder->times += builder->count;
        builder->angles += builder->count;
    }
    builder->count = 0;
}

void carom_paths_add_ghost(CaromPathsBuilder *builder, const CaromGhost *ghost)
{
    carom_object_ref(ghost->object);
    builder->ghosts[builder->result.ghost_count++] = *ghost;
}

const CaromPaths *carom_paths_finish(CaromPathsBuilder *builder)
{
    return &builder->result;
}

const CaromPaths *carom_paths_ref(const CaromPaths *paths)
{
    shared_retain(&((const CaromPathsBuilder *)paths)->references);
    return paths;
}

void carom_paths_unref(const CaromPaths *paths)
{
    CaromPathsBuilder *builder = (CaromPathsBuilder *)paths;
    if (!builder || !shared_release(&builder->references))
        return;
    for (size_t i = 0; i < paths->ghost_count; i++)
        carom_object_unref(paths->ghosts[i].object);
    free(builder);
}
