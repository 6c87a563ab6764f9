/* The steps of `measure` and `finish` in solver/heap/measure-loops.h, for one lane at any time. */
#include "predict/lane.h"

#include "state/heap-lanes.h"
#include "state/polygon.h"

static CaromVec vec_in(const CoreFloats field[2], uint32_t lane)
{
    return vec(field[0][lane], field[1][lane]);
}

uint32_t core_lane_possible_events(const CaromWorld *world, const CoreContact *contact,
                                   double shock, double delay)
{
    const CoreHeapBlock *block = core_heap_block(&world->heap, contact);
    const CoreHeapManifolds *manifold = &block->manifolds;
    uint32_t lane = core_heap_lane(contact), flags = block->details.flags[lane];
    uint32_t both = world->paths.at[contact->body].flags |
                    world->paths.at[core_partner_body(contact->partner)].flags;
    if (manifold->max_drift[lane] < 0 || (flags & CORE_LANE_ON_SLEEPER && !(both & CORE_ASLEEP)))
        return CORE_MAY_SHOCK | CORE_MAY_SINK;
    CorePose poses[2], *a = &poses[0], *b = &poses[1];
    for (int side = 0; side < 2; side++) {
        uint32_t index = block->rows.bodies[side][lane];
        core_write_pose(world, index < CORE_GROUNDS ? 0 : index - CORE_GROUNDS, CORE_POLYGON,
                        world->now, &poses[side]);
    }
    CaromVec offset =
        vec_add(vec_sub(a->position, b->position),
                vec_add(vec_in(manifold->origin, lane), vec_in(manifold->origin + 2, lane)));
    CaromVec anchor = core_rotate(b->rotation, vec_in(manifold->anchor, lane));
    CaromVec face = core_rotate(b->rotation, vec_in(manifold->normal, lane));
    CoreRotation turn = core_relative_rotation(b->rotation, a->rotation);
    double spin = fabs(a->velocity.angular - b->velocity.angular);
    double turned = core_manhattan(vec_sub(vec(turn.cos, turn.sin), vec_in(manifold->turn, lane))) +
                    spin * delay;
    double fall = core_manhattan(vec_sub(a->acceleration, b->acceleration)) * delay * delay / 2;
    double approach = (core_manhattan(vec_sub(a->velocity.linear, b->velocity.linear)) +
                       fabs(a->velocity.angular) * block->details.reaches[0][lane] +
                       fabs(b->velocity.angular) * block->details.reaches[1][lane]) *
                          delay +
                      fall;
    double curving =
        (fabs(a->velocity.angular) + fabs(b->velocity.angular)) * delay * approach + fall;
    uint32_t events = 0;
    for (int i = 0; i < (flags & CORE_LANE_TWO_POINTS ? 2 : 1); i++) {
        CaromVec arm = core_rotate(a->rotation, vec_in(manifold->points[i], lane)),
                 other_arm = vec_add(offset, arm);
        CaromVec apart = vec_sub(other_arm, anchor);
        CaromVec velocity = vec_sub(core_point_velocity(a->velocity, arm),
                                    core_point_velocity(b->velocity, other_arm));
        CaromVec normal =
            manifold->distance[lane] > 0 ? vec_scale(apart, 1 / vec_length(apart)) : face;
        double gap = vec_dot(normal, apart) - manifold->distance[lane],
               speed = vec_dot(normal, velocity);
        double least = core_min(gap, gap + speed * delay - curving);
        if (!(least - (i ? 0 : manifold->overhang[lane]) > block->details.depth_limit[lane]))
            events |= CORE_MAY_SINK;
        if (!(speed >= -shock || least > 0))
            events |= CORE_MAY_SHOCK;
        double drift = fabs(vec_cross(face, apart)) + fabs(vec_cross(face, velocity)) * delay +
                       fall + turned * manifold->turn_lever[lane];
        if (i == 0 && !(drift < manifold->max_drift[lane] + CORE_PREDICTION_DRIFT * contact->size))
            events |= CORE_MAY_SINK | CORE_MAY_SHOCK;
    }
    return events;
}
