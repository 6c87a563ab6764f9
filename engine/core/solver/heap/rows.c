/* Measures in full the lanes whose manifolds no longer serve, and fills them again. */
#include "base/prefetch.h"
#include "predict/prefetch.h"
#include "solver/heap/assign.h"
#include "solver/heap/heap.h"
#include "solver/heap/sweep.h"
#include "solver/rigid/contact-update.h"
#include "solver/seams.h"
#include "state/contact.h"
#include "state/wake.h"

/* A manifold serves until it has drifted this share of the way to another face or vertex, less its
 * overlap... */
#define ROOM_SHARE 0.75
/* ...but from this share of its size to all of it. A ghost's overlap is slighter. */
#define LEAST_DRIFT 0.06
#define MAX_GHOST_DRIFT 0.01
/* In slow speeds. The rounding error of a larger impulse would itself throw a light body about. */
#define LARGEST_IMPULSE 1e4

enum { MEASUREMENTS_PER_WORK = 2 };

/* One contact, with its sides in the order of its lane. */
typedef struct {
    CaromWorld *world;
    CoreContact *contact;
    CoreHeapBlock *block;
    uint32_t lane;
    CoreContactUpdate update;
    bool swapped;
    uint32_t bodies[2]; /* 0 for the ground, which may be a sleeper. */
} Row;

static void put_vec(CoreFloats field[2], uint32_t lane, CaromVec value)
{
    field[0][lane] = (float)value.x;
    field[1][lane] = (float)value.y;
}

/* A sleeper that wakes during a tick is ground until the next. */
static bool is_member_this_tick(const CaromWorld *world, uint32_t body)
{
    return world->rigid_states.at[body].heap_tick == world->heap.ticks;
}

/* The side with the face comes second, and a disc first. */
static void choose_sides(Row *row)
{
    const CoreContactUpdate *update = &row->update;
    const uint32_t both[] = {row->contact->body, core_partner_body(row->contact->partner)};
    row->swapped = update->manifold.kind == CORE_BETWEEN_POINTS
                       ? update->pair.shapes[0].count > 0
                       : update->manifold.kind == CORE_FACE_OF_A;
    uint32_t *flags = &row->block->details.flags[row->lane];
    *flags = row->swapped ? CORE_LANE_SWAPPED : 0;
    for (int side = 0; side < 2; side++) {
        uint32_t body = both[side ^ row->swapped];
        bool sleeps = body && !is_member_this_tick(row->world, body);
        row->bodies[side] = sleeps ? 0 : body;
        row->block->rows.bodies[side][row->lane] =
            row->bodies[side] ? core_lane_index(body)
                              : (uint32_t)(row->block - row->world->heap.blocks.at) % CORE_GROUNDS;
        *flags |= sleeps ? CORE_LANE_ON_SLEEPER : 0;
    }
}

/* The ground's frame has the world's axes. A wall's lies at the first point, to keep the arms
 * short. */
static void fill_manifold(const Row *row)
{
    const CoreManifold *manifold = &row->update.manifold;
    const CoreShapePair *pair = &row->update.pair;
    const CoreManifoldPoint *points[] = {manifold->points,
                                         manifold->points + (manifold->count == 2)};
    CoreHeapManifolds *to = &row->block->manifolds;
    uint32_t lane = row->lane;
    int first = row->swapped;
    CaromVec shifts[2], origin = {0, 0};
    CoreRotation rotations[2];
    for (int side = 0; side < 2; side++) {
        const CorePose *pose = &pair->poses[side ^ first];
        rotations[side] = row->bodies[side] ? pose->rotation : CORE_NO_ROTATION;
        bool is_wall = side != first && row->contact->partner & CORE_FIXED;
        shifts[side] = is_wall ? points[0]->arms[1] : vec(0, 0);
        if (!row->bodies[side])
            origin = vec_scale(vec_add(pose->position, shifts[side]), side ? -1 : 1);
    }
    CoreQuad split = core_split_position(origin.x, origin.y);
    for (int i = 0; i < 4; i++)
        to->origin[i][lane] = split[i];
    for (int i = 0; i < 2; i++)
        put_vec(to->points[i], lane,
                core_unrotate(rotations[0], vec_sub(points[i]->arms[first], shifts[0])));
    CaromVec normal = vec_scale(points[0]->normal.axis, first ? -1 : 1);
    double distance = manifold->curvature > 0 ? pair->shapes[0].radius + pair->shapes[1].radius : 0;
    CaromVec point = vec_add(vec_sub(pair->poses[first].position, pair->poses[!first].position),
                             points[0]->arms[first]);
    CaromVec anchor =
        distance > 0 ? points[0]->arms[!first] : vec_add_scaled(point, normal, -points[0]->gap);
    put_vec(to->anchor, lane, core_unrotate(rotations[1], vec_sub(anchor, shifts[1])));
    put_vec(to->normal, lane, core_unrotate(rotations[1], normal));
    CoreRotation turn = core_relative_rotation(rotations[1], rotations[0]);
    put_vec(to->turn, lane, vec(turn.cos, turn.sin));
    to->level[lane] = (float)core_min(points[0]->gap, 0);
    to->distance[lane] = (float)distance;
    to->radius[lane] = (float)pair->shapes[first].radius;
    to->overhang[lane] =
        (float)core_max(points[0]->gap - manifold->separation, 0) * !row->contact->open_point;
}

static double max_drift_of(const Row *row, double turn_lever)
{
    const CoreManifold *manifold = &row->update.manifold;
    const CoreConvex *shapes = row->update.pair.shapes;
    double size = row->contact->size, room = manifold->slide_to_end;
    if (row->contact->open_point)
        return -1;
    if (!shapes[0].count && !shapes[1].count)
        return FLT_MAX / 2;
    if (row->contact->ghost)
        return MAX_GHOST_DRIFT * size;
    if (turn_lever > 0)
        room = core_min(room, manifold->turn_to_flat * turn_lever);
    return core_clamp(ROOM_SHARE * room + core_min(manifold->separation, 0), LEAST_DRIFT * size,
                      size);
}

static void fill_limits(const Row *row)
{
    const CoreContact *contact = row->contact;
    const CoreContactUpdate *update = &row->update;
    const CoreConvex *shapes = update->pair.shapes;
    CoreHeapManifolds *manifolds = &row->block->manifolds;
    CoreHeapDetails *details = &row->block->details;
    uint32_t lane = row->lane;
    bool exact = contact->open_point;
    double lever =
        shapes[0].count && shapes[1].count ? core_min(shapes[0].extent, shapes[1].extent) : 0;
    manifolds->turn_lever[lane] = (float)lever;
    manifolds->max_drift[lane] = (float)max_drift_of(row, lever);
    details->flags[lane] |= (exact ? CORE_LANE_EXACT : 0) |
                            (!contact->ghost && update->manifold.count ? CORE_LANE_PUSHES : 0) |
                            (update->manifold.count == 2 ? CORE_LANE_TWO_POINTS : 0);
    details->size[lane] = (float)contact->size;
    details->skin[lane] = (float)update->skin;
    details->greatest_limit[lane] = (float)update->greatest_limit;
    details->idle_ticks[lane] = contact->idle_ticks;
}

/* Against the heap's mean, and against its partner, so that a separate heap of large grains does
 * not count. */
static bool is_heavy(const Row *row)
{
    const CaromWorld *world = row->world;
    double first = world->shapes.at[row->bodies[0]].mass,
           second = world->shapes.at[row->bodies[1]].mass;
    double heavier = core_max(first, second), lighter = core_min(first, second);
    return lighter > 0 && heavier > CORE_HEAVY_LOAD * world->heap.harmonic_mass &&
           heavier * heavier > CORE_HEAVY_LOAD * lighter * lighter;
}

static void fill_masses(const Row *row)
{
    const CaromWorld *world = row->world;
    CoreHeapRows *rows = &row->block->rows;
    CoreHeapDetails *details = &row->block->details;
    double first = world->bodies.at[row->bodies[0]].inverse_mass;
    double sum = row->contact->inverse_mass_sum =
        first + world->bodies.at[row->bodies[1]].inverse_mass;
    rows->share[row->lane] = (float)(first / sum);
    details->mass[row->lane] =
        (float)core_min(1 / (sum * world->scales.typical_mass), CORE_MAX_RELATIVE_MASS);
    if (is_heavy(row)) {
        details->flags[row->lane] |= CORE_LANE_HEAVY;
        bool is_new = row->contact->normal_impulse == 0 && row->contact->idle_ticks == 0;
        if (is_new && !world->heap.loaded_ticks) /* core_heap_finish extends it if need be. */
            row->world->heap.loaded_ticks = 1;
    }
    rows->friction[row->lane] = (float)row->contact->friction;
    for (int side = 0; side < 2; side++) {
        const CorePath *path = &world->paths.at[row->bodies[side]];
        rows->inverse_inertias[side][row->lane] =
            (float)(world->shapes.at[row->bodies[side]].inverse_inertia / sum);
        details->reaches[side][row->lane] = path->flags & CORE_POLYGON ? (float)path->radius : 0;
        details->rolling_levers[side][row->lane] =
            path->flags & CORE_POLYGON ? 0 : (float)path->radius;
    }
}

static void fill_impulses(const Row *row)
{
    const CoreContact *contact = row->contact;
    const CoreManifold *manifold = &row->update.manifold;
    CoreHeapRows *rows = &row->block->rows;
    CoreHeapDetails *details = &row->block->details;
    double largest =
        core_max(contact->normal_impulse, contact->position_impulse) * contact->inverse_mass_sum;
    double kept = core_min(LARGEST_IMPULSE * row->world->scales.slow_speed / largest, 1);
    double per_step = kept * row->world->heap.length / row->world->scales.tick,
           scale = per_step * contact->inverse_mass_sum;
    double first = manifold->points[0].normal.lever_a,
           last = manifold->points[manifold->count == 2].normal.lever_a;
    double shares[2], position_shares[2];
    core_share_impulse(first, last, manifold->count, contact->normal_impulse * scale,
                       contact->normal_lever, shares);
    core_share_impulse(first, last, manifold->count,
                       contact->position_impulse * kept * contact->inverse_mass_sum,
                       contact->position_lever, position_shares);
    for (int i = 0; i < 2; i++) {
        rows->impulses[i][row->lane] = (float)shares[i];
        rows->position_impulses[i][row->lane] = (float)position_shares[i];
        float lever = details->rolling_levers[i][row->lane];
        details->rolling_impulses[i][row->lane] =
            lever > 0 ? (float)(contact->rolling_impulse[i ^ row->swapped] * per_step / lever) : 0;
    }
    rows->impulses[CORE_TANGENT][row->lane] = (float)(contact->friction_impulse * scale);
}

/* Returns false if the contact should go back to exact events. */
static bool refill(CaromWorld *world, CoreHeapBlock *block, uint32_t lane)
{
    Row row;
    CoreContact *contact = row.contact = &world->contacts.at[block->details.contacts[lane]];
    row.world = world;
    row.block = block;
    row.lane = lane;
    core_heap_read(world, contact);
    if (contact->partner & CORE_FIXED &&
        !(core_contact_cross_seam(world, contact) && core_heap_suits_wall(world, contact)))
        return false;
    const uint32_t both[] = {contact->body, core_partner_body(contact->partner)};
    for (int side = 0; side < 2; side++)
        row.update.velocities[side] = core_quad_twist(
            world->heap.velocities
                .at[is_member_this_tick(world, both[side]) ? core_lane_index(both[side]) : 0]);
    row.update.in_heap = true;
    if (!core_contact_update(world, core_contact_id(contact), contact, &row.update))
        return false;
    choose_sides(&row);
    fill_manifold(&row);
    fill_limits(&row);
    fill_masses(&row);
    fill_impulses(&row);
    return true;
}

/* A shock that is about to cross an open point needs a full measurement. The last tick's rows tell
 * well enough. */
static void find_shocks(CaromWorld *world, uint32_t body)
{
    const CoreQuad *velocities = world->heap.velocities.at;
    CORE_EACH_CONTACT (world, body, contact) {
        if (!contact->heap_lane)
            continue;
        CoreHeapBlock *block = core_heap_block(&world->heap, contact);
        const CoreHeapRows *rows = &block->rows;
        uint32_t lane = core_heap_lane(contact);
        CoreQuad a = velocities[rows->bodies[0][lane]], b = velocities[rows->bodies[1][lane]];
        float along = (a[0] - b[0]) * rows->normal_x[lane] + (a[1] - b[1]) * rows->normal_y[lane];
        for (int i = 0; i < 2; i++) {
            double closing =
                b[2] * rows->levers[i][1][lane] - a[2] * rows->levers[i][0][lane] - along;
            if (closing > world->scales.slow_speed &&
                closing > core_pair_shock_speed(world, core_contact_id(contact)))
                block->manifolds.max_drift[lane] = -1;
        }
    }
}

static void order_blocks(CoreHeap *heap)
{
    heap->order.count = 0;
    for (int colour = 0; colour < CORE_HEAP_COLOURS; colour++)
        for (uint32_t block = heap->tops[colour]; block; block = heap->links.at[block - 1].below)
            heap->order.at[heap->order.count++] = block - 1;
}

/* A sleeper that has lost a load can wake only once this tick is solved. */
static void drop_opened(CaromWorld *world)
{
    CoreHeap *heap = &world->heap;
    heap->to_wake.count = 0;
    for (size_t i = 0; i < heap->opened.count; i++) {
        const CoreContact *contact = &world->contacts.at[heap->opened.at[i]];
        const uint32_t both[] = {contact->body, core_partner_body(contact->partner)};
        for (int side = 0; side < 2; side++)
            if (world->paths.at[both[side]].flags & CORE_ASLEEP && contact->load_at_rest.normal > 0)
                heap->to_wake.at[heap->to_wake.count++] = both[side];
        core_contact_drop(world, heap->opened.at[i]);
    }
}

/* What `refill` will read for these lanes. */
CORE_INLINE void prefetch_contacts(const CaromWorld *world, const CoreHeapBlock *block,
                                   uint32_t lanes)
{
    for (; lanes; lanes &= lanes - 1) {
        uint32_t lane = __builtin_ctz(lanes);
        core_prefetch_bytes(&world->contacts.at[block->details.contacts[lane]],
                            sizeof(CoreContact));
        for (int side = 0; side < 2; side++)
            if (block->rows.bodies[side][lane] >= CORE_GROUNDS)
                core_prefetch_solid(world, block->rows.bodies[side][lane] - CORE_GROUNDS);
    }
}

void core_heap_update_rows(CaromWorld *world)
{
    CoreHeap *heap = &world->heap;
    const CoreHeapSweeps *loops = core_heap_sweeps(world);
    size_t measurements = 0;
    heap->opened.count = 0;
    heap->first_length = heap->length;
    CORE_EACH_HEAP_MEMBER (heap, member)
        if (member->disturbed)
            find_shocks(world, member->body);
    order_blocks(heap);
    for (size_t i = 0; i < heap->order.count; i++) {
        CoreHeapBlock *block = &heap->blocks.at[heap->order.at[i]];
        if (i + 1 < heap->order.count)
            core_prefetch_bytes(&heap->blocks.at[heap->order.at[i + 1]], sizeof *block);
        uint32_t stale = loops->measure(heap, block);
        prefetch_contacts(world, block, stale);
        for (uint32_t lanes = stale; lanes; lanes &= lanes - 1, measurements++)
            if (!refill(world, block, __builtin_ctz(lanes)))
                heap->opened.at[heap->opened.count++] =
                    block->details.contacts[__builtin_ctz(lanes)];
        if (stale)
            loops->measure(heap, block);
    }
    drop_opened(world);
    order_blocks(heap);
    world->work += heap->order.count + measurements / MEASUREMENTS_PER_WORK;
}
