/* Finds bodies that lie on top of each other, and gives them a normal. */
#include "solver/rigid/coincident.h"

#include "state/polygon.h"

/* Bodies no longer lie on top of each other once their centres are so many sizes apart. */
#define PARTED 1.5

/* No more than this many fit round a body without overlapping. */
enum { FEW_ON_TOP = 12 };

bool core_nearly_coincide(const CaromWorld *world, CorePairId id, const CoreShapePair *pair,
                          const CoreManifold *manifold)
{
    return manifold->separation < -pair->size / 2 && !(id.partner & CORE_FIXED) &&
           world->shapes.at[id.body].crowding > FEW_ON_TOP &&
           core_part_count(world, id.body) == 1 && core_part_count(world, id.partner) == 1 &&
           vec_distance(pair->poses[0].position, pair->poses[1].position) < PARTED * pair->size;
}

void core_part_by_centres(const CoreContact *contact, const CoreShapePair *pair,
                          CoreManifold *manifold)
{
    CaromVec offset = vec_sub(pair->poses[0].position, pair->poses[1].position);
    double distance = vec_length(offset);
    CaromVec normal =
        distance < CORE_COINCIDENT ? contact->normal : vec_scale(offset, 1 / distance);
    *manifold = (CoreManifold){
        .kind = CORE_BETWEEN_POINTS,
        .count = 1,
        .points = {{.normal = {.axis = normal},
                    .gap = manifold->separation,
                    .position = pair->poses[0].position}},
        .tangent = {.axis = vec_perp(normal)},
        .separation = manifold->separation,
    };
}
