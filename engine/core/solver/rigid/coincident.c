/* Finds bodies that lie on top of each other, and gives them a normal. */
#include "solver/rigid/coincident.h"

#include "state/contact.h"
#include "state/polygon.h"

/* Bodies no longer lie on top of each other once their centres are so many sizes apart. */
#define PARTED 1.5
/* As a share of their size. With the usual skin, a stack would spend its time on events. */
#define STACK_SKIN 0.1

/* Where two heaps were placed on each other, a body lies deep in no more than so many others. */
enum { FEW_ON_TOP = 6 };

static bool is_deep(double gap, double size)
{
    return gap < -size / 2;
}

static bool is_in_stack(const CaromWorld *world, uint32_t body)
{
    uint32_t count = 0;
    CORE_EACH_CONTACT (world, body, contact)
        if (is_deep(contact->gap, contact->size) && ++count > FEW_ON_TOP)
            return true;
    return false;
}

bool core_nearly_coincide(const CaromWorld *world, CorePairId id, const CoreShapePair *pair,
                          const CoreManifold *manifold)
{
    return is_deep(manifold->separation, pair->size) && !(id.partner & CORE_FIXED) &&

           core_part_count(world, id.body) == 1 && core_part_count(world, id.partner) == 1 &&
           vec_distance(pair->poses[0].position, pair->poses[1].position) < PARTED * pair->size &&
           is_in_stack(world, id.body);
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

double core_stack_depth_limit(const CoreContact *contact)
{
    double limit = core_max(contact->depth_limit, contact->gap - STACK_SKIN * contact->size);
    return core_min(limit, contact->gap - CORE_MIN_SKIN * contact->size);
}
