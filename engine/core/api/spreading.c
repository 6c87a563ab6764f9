/* Finds a stack, and shifts its bodies to their places. */
#include "api/spreading.h"

#include "api/body.h"
#include "api/spreading-routes.h"
#include "broad-phase/grid.h"
#include "state/crowding.h"
#include "state/rules.h"

/* A stack's bodies would cover the area that they lie in this many times. */
#define MIN_COVER 1.5
/* Bodies over this multiple of the seed's radius are left out. */
#define MAX_WIDTH 4.0

enum {
    /* Smaller stacks spread only if their centres coincide, as their routes then never meet. */
    MIN_STACK = CORE_MAX_DISC_CROWDING + 1,
    MIN_STACK_AT_POINT = 4,
    MIN_DOUBLINGS = 3, /* Of the search, which may start at the fringe of a stack. */
    /* Meanwhile a stack falls by about the size of a body. */
    STEPS = 16,
    TICKS_PER_STEP = 2,
};

typedef struct {
    CaromWorld *world;
    uint32_t seed;
    CaromVec centre;
    double reach;  /* Of the search. */
    double extent; /* The distance of its farthest body. */
    /* Its bodies follow those that are spreading already. */
    CoreSpreadingBody *bodies;
    size_t count;
    double area; /* About that of its bodies, over pi. */
} Stack;

/* A CoreVisitor. */
static void add_bodies(void *context, const uint32_t *bodies, uint32_t count)
{
    Stack *stack = context;
    CaromWorld *world = stack->world;
    for (const uint32_t *body = bodies; body < bodies + count; body++) {
        CorePath *path = &world->paths.at[*body];
        double distance = vec_distance(core_position(world, *body), stack->centre);
        if (path->flags & (CORE_TRIED_SPREADING | CORE_JOINTED) || *body == world->grabbed ||
            core_layers_differ(world, stack->seed, *body) ||
            path->radius > MAX_WIDTH * world->paths.at[stack->seed].radius ||
            distance > stack->reach)
            continue;
        path->flags |= CORE_TRIED_SPREADING;
        stack->bodies[stack->count++].body = *body;
        stack->area += path->radius * core_body_size(world, *body);
        stack->extent = core_max(stack->extent, distance);
    }
}

/* Doubles its reach for as long as that finds bodies which overlap, and keeps those within the last
 * reach at which it was overfull. Returns whether it ever was. */
static bool find_stack(Stack *stack)
{
    CaromWorld *world = stack->world;
    double radius = world->paths.at[stack->seed].radius;
    size_t kept = 0;
    for (int doublings = 0;; doublings++) {
        size_t before = stack->count;
        stack->reach = doublings ? 2 * stack->reach : radius;
        for (uint32_t level = 0; level < world->grid.level_count; level++)
            core_grid_visit(world, level, core_aabb_around(stack->centre, stack->reach), add_bodies,
                            stack);
        double cover = stack->area / ((stack->extent + radius) * (stack->extent + radius));
        bool at_point = stack->extent < CORE_MAX_DEPTH * core_body_size(world, stack->seed);
        if (stack->count >= (at_point ? MIN_STACK_AT_POINT : MIN_STACK) && cover >= MIN_COVER)
            kept = stack->count;
        if (stack->count == before || (cover < 1 && doublings >= MIN_DOUBLINGS))
            break;
    }
    for (; stack->count > kept; stack->count--)
        world->paths.at[stack->bodies[stack->count - 1].body].flags &= ~CORE_TRIED_SPREADING;
    world->paths.at[stack->seed].flags |= CORE_TRIED_SPREADING;
    return kept;
}

/* Drops the records of bodies that have arrived, or were changed or removed. */
static void drop_finished(CaromWorld *world)
{
    CoreSpreadingBody *members = world->spreading.bodies.at;
    size_t kept = 0;
    for (size_t i = 0; i < world->spreading.bodies.count; i++)
        if (world->paths.at[members[i].body].flags & CORE_SPREADING)
            members[kept++] = members[i];
    world->spreading.bodies.count = kept;
}

static double next_step(const CaromWorld *world)
{
    return core_later(world->now, TICKS_PER_STEP * world->scales.tick);
}

static void mark(const Stack *stack, bool spreads)
{
    for (size_t i = 0; i < stack->count; i++) {
        uint32_t *flags = &stack->world->paths.at[stack->bodies[i].body].flags;
        *flags = spreads ? *flags | CORE_SPREADING : *flags & ~CORE_SPREADING;
    }
}

bool core_spreading_start(CaromWorld *world)
{
    CoreSpreading *spreading = &world->spreading;
    drop_finished(world);
    if (!CORE_RESERVE(spreading->bodies, spreading->bodies.count + world->body_count) ||
        !CORE_RESERVE(spreading->barriers, world->body_count))
        return false;
    Stack stack = {.world = world,
                   .seed = spreading->seed,
                   .centre = core_position(world, spreading->seed),
                   .bodies = spreading->bodies.at + spreading->bodies.count};
    spreading->seed = 0;
    if (!(world->paths.at[stack.seed].flags & CORE_ALIVE) || !find_stack(&stack))
        return true;
    mark(&stack, true);
    if (!core_spreading_choose_places(world, stack.centre, stack.bodies, stack.count)) {
        mark(&stack, false);
        return true;
    }
    for (CoreSpreadingBody *member = stack.bodies; member < stack.bodies + stack.count; member++) {
        member->steps_left = STEPS;
        member->shift = vec_scale(member->shift, 1.0 / STEPS);
        core_body_drop_contacts(world, member->body);
    }
    spreading->bodies.count += stack.count;
    spreading->next = core_min(spreading->next, next_step(world));
    /* Every impact that was predicted among them is void. */
    world->stale = true;
    return true;
}

void core_spreading_step(CaromWorld *world)
{
    CoreSpreading *spreading = &world->spreading;
    drop_finished(world);
    for (size_t i = 0; i < spreading->bodies.count; i++) {
        CoreSpreadingBody *member = &spreading->bodies.at[i];
        CaromMotion motion = core_path_motion(world, member->body);
        motion.position = core_spreading_slide(world, member->body, member->shift);
        if (--member->steps_left == 0)
            world->paths.at[member->body].flags &= ~CORE_SPREADING;
        core_body_move(world, member->body, &motion);
    }
    world->work += spreading->bodies.count;
    drop_finished(world);
    spreading->next = spreading->bodies.count ? next_step(world) : CORE_NEVER;
}
