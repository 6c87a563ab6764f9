/* The state of a world. Records refer to each other by index, so a copy is a copy of its arrays.
 *
 * A body is one index into several arrays, split by who reads them: a neighbour's prediction needs
 * only its CorePath, and an impact only that and its CoreBody. Body 0 is the ground: it stands for
 * every fixed object, and for "none". */
#ifndef CORE_STATE_WORLD_H
#define CORE_STATE_WORLD_H

#include "base/queue.h"
#include "geometry/edge.h"
#include "state/grid-data.h"
#include "state/heap-data.h"
#include "state/neighbour-data.h"
#include "state/pile-data.h"
#include "state/rack-data.h"
#include "state/rigid-data.h"
#include "state/rules-data.h"
#include "state/sensor-index-data.h"
#include "state/solver-data.h"

enum {
    CORE_ALIVE = 1 << 0,
    CORE_POLYGON = 1 << 1,     /* A box is one. */
    CORE_SPREADING = 1 << 2,   /* See api/spreading.h. */
    CORE_CONSTRAINED = 1 << 3, /* The solver owns its velocity, so its path is straight. */
    CORE_ASLEEP = 1 << 4,
    CORE_RESPAWNS = 1 << 5,
    /* Nothing has struck it since the solver gave it its velocity. */
    CORE_UNDISTURBED = 1 << 6,
    CORE_MARKED = 1 << 7,      /* Scratch for one pass, which clears it again. */
    CORE_OVERCROWDED = 1 << 8, /* See state/crowding.h. */
    CORE_JOINTED = 1 << 9,
    CORE_OWN_TICK = 1 << 10,       /* See state/own-tick.h. */
    CORE_PREDICTION_DUE = 1 << 11, /* It will be predicted for before anything else happens. */
    /* With either, its angle matters to others, so its path has an even spin of its own. */
    CORE_ORIENTED = CORE_POLYGON | CORE_JOINTED,
    CORE_IN_OVERSIZED_RACK = 1 << 12, /* See impact/rack.h. */
    CORE_ONE_DEFLECTION = 1 << 13,    /* With the next bit, a count; see impact/ties.h. */
    CORE_DEFLECTIONS = 3 * CORE_ONE_DEFLECTION,
    CORE_TRIED_SPREADING = 1 << 15,               /* Since it was last placed. */
    CORE_TICKED = 1 << 16,                        /* On the tick list. */
    CORE_IN_HEAP = CORE_TICKED << CORE_HEAP_LIST, /* See solver/heap/heap.h. */
    /* See broad-phase/neighbour-list.h. Like CORE_TICKED, each is shifted by the list's kind. */
    CORE_TRACKED = 1 << 18,
    CORE_COVERED = 1 << 20,
    CORE_LEVEL_SHIFT = 24, /* The bits from here up hold its level in the grid. */
};

typedef struct {
    CaromVec position, velocity; /* The path's values at `time`. */
    double time;
    double radius; /* The radius of the bounding circle. */
    uint32_t next; /* The next body in a cell's overflow list, or in the free list. */
    /* Changes with the path, which invalidates the impacts that others have predicted with it. */
    uint32_t epoch;
    uint32_t flags;
    /* Of a polygon. It is here so that a search can fetch the vertices early. */
    uint32_t first_part;
} CorePath;

typedef struct {
    double inverse_mass;
    double chatter, last_impact;
    double angle, spin; /* At the path's time. */
    double restitution, friction;
    uint32_t first_contact;
    uint32_t solver_body; /* Its index in a solver, during a tick or an impact. */
} CoreBody;

/* All zero unless the body ticks or sleeps. */
typedef struct {
    /* Path velocity less physical velocity. It carries no momentum. */
    CaromVec velocity_bias;

    double seam_margin;   /* How deep it may lie in what it rests on. */
    uint32_t lock_id;     /* Shared by bodies that are locked together, or 0; see state/lock.h. */
    uint32_t still_ticks; /* Ticks spent below the sleep speed. */
} CoreRestingState;

typedef struct {
    double size; /* Twice its area over its perimeter, which for a disc is the radius. */
    double mass, inverse_inertia;
    uint32_t slot;
    uint32_t crowding; /* How many of its contacts crowd it. */
} CoreShape;

typedef enum {
    CORE_NEXT_RECHECK,
    CORE_NEXT_IMPACT,
    CORE_NEXT_CELL,
    CORE_NEXT_STOP,
    CORE_NEXT_LIMIT,
    CORE_NEXT_TICK,
} CorePredictionKind;

/* A body's pending event; the queue has its time. */
typedef struct {
    /* When it hits `partner`, after crossing cells; negative if not known. */
    double impact_time;
    uint32_t partner, partner_epoch;
    int32_t cell[2];
    /* For an impact, its own part and, 16 bits up, the partner's. For a limit, twice the joint plus
     * the side. */
    uint32_t detail;
    uint8_t kind; /* CorePredictionKind */
    /* The side by which it leaves its cell: twice the axis, plus one for upwards. */
    uint8_t side;
    bool has_walls; /* Its cell lists edges. */
    /* While it is covered, it can touch none of those but the ones that it has contacts with. */
    bool clear_of_walls;
} CorePrediction;

enum { CORE_KNOWN_PARTNERS = 7 };

/* A cache of the partners in a body's persistent contacts, so that a search need not walk their
 * list. */
typedef struct {
    uint32_t known[CORE_KNOWN_PARTNERS]; /* 0 for an unused entry. */
    uint32_t unknown;                    /* How many did not fit. */
} CorePartners;

/* A slot's kind is a CaromKind, or one of these. */
enum { CORE_EMITTER_SLOT = 14, CORE_JOINT_SLOT = 15 };

/* What an id names. Slot 0 is never used. */
typedef struct {
    uint32_t generation; /* Odd while in use. */
    uint32_t tag;
    uint32_t index; /* The body, sensor or joint, the first edge or the next free slot. */
    uint32_t kind : 4, edge_count : 28;
} CoreSlot;

typedef struct {
    CaromVec centre, half;
    double radius;
    uint64_t entered, inside;
    uint32_t slot;
    bool removes;
    bool marked; /* Scratch for one pass, which clears it again. */
} CoreSensor;

/* A body's state with respect to the sensors. */
typedef struct {
    CaromVec anchor;
    double clearance; /* Nothing changes while the body stays this close to the anchor. */
    /* When its centre enters the sensor in slot `remover`, if that is not 0. */
    double removal_time;
    uint32_t remover;
    uint32_t first_overlap;
} CoreSensing;

/* A body is inside the sensor in `slot`. Overlap 0 stands for "none". */
typedef struct {
    uint32_t slot, next;
} CoreOverlap;

/* What follows from the settings and the objects. */
typedef struct {
    double gravity;                  /* The size of gravity, plus the strongest attraction. */
    double table_deceleration, drag; /* `drag` is 0 while the clock handles it. */
    double tick;                     /* The length of a tick. */
    double slow_speed, sleep_speed;  /* See CORE_SLOW_TICKS and CORE_SLEEP_SPEED. */
    double smallest;                 /* The smallest body size that counts for the tick. */
    double smallest_of_all;          /* With those that do not. */
    uint32_t smaller_arrivals;       /* Such bodies that have been placed since the last update. */
    double extent; /* The size of the box round the walls and the starting positions. */
    double typical_mass;
    /* No parabola is exact, so free bodies get a new one at each tick. */
    bool approximate_paths;
    bool has_arcs;
    bool force_free; /* Discs alone, with no forces and no layers. */
} CoreScales;

/* While drag is the only force, the world runs without it on a clock that slows down. */
typedef struct {
    double drag;  /* The drag, or 0 if the clock is true. */
    double start; /* When it last agreed with true time. */
    double end;   /* When, by its own reading, it is next synchronised. */
} CoreClock;

/* How far the steps that an advance can pause in have got: the next body, or 0 when done. */
typedef struct {
    uint32_t next_body;    /* To predict for. */
    uint32_t next_sensing; /* To predict sensor crossings for. */
    /* To test against the sensors, because a change may have put it into one or out of one. */
    uint32_t next_overlap;
} CoreRebuilding;

/* Work since the last event began, with that of any changes; see state/work.h. */
typedef struct {
    uint64_t work, sensor_work;
} CoreUnpaused;

/* All are on. A test turns one off to get its plain reference, in which... */
typedef struct {
    bool chain_solver, heap_solver; /* ...the rigid solver takes chains, or heaps. */
    bool flying_pairs;              /* ...polygons in flight are tested like any others. */
    bool kept_paths;                /* ...every impact changes both paths. */
    bool long_ticks;                /* ...a pile keeps to the usual tick. */
    bool neighbour_lists;           /* ...every body searches at each tick. */
    bool sensor_index;              /* ...every search finds every sensor. */
    bool widest_simd;               /* ...the portable loops run. */
} CoreFastPaths;

struct CaromWorld {
    CaromSettings settings;
    CoreScales scales;
    CoreClock clock;
    double time; /* True time, as of the last pause. */
    double now;  /* The present, by the clock. */
    double next_tick, earliest_tick;
    uint64_t impacts;
    uint64_t work; /* Done so far, in units of budget. */
    CoreUnpaused unpaused;
    CoreRebuilding rebuilding;
    bool partway; /* It rests among the events of one instant. */
    bool stale;   /* The scales, the grid and all predictions await the next advance. */
    bool edges_removed;
    bool recording;
    bool events_unread; /* Their advance stopped early, so the next adds to them. */
    CoreFastPaths fast_paths;

    CoreAabb placed_bounds; /* Around every position that the user gave a body. */
    double fastest;         /* The fastest speed that the user gave. */
    uint32_t tick_count;    /* From 1; it may wrap round. */
    uint32_t tick_multiple; /* The world's present tick is so many times `scales.tick`: 1 or 2. */
    uint32_t correction_count; /* Paths that guards have changed since the last tick. */
    uint32_t last_lock_id;
    uint32_t grabbed;
    CaromVec grab_target, grab_anchor; /* The anchor is in the body's frame. */
    double grab_forces[3];             /* For the rigid solver's warm start. */
    bool keys_down[CAROM_KEY_COUNT];

    CORE_ARRAY(CoreSlot) slots;
    uint32_t free_slot;

    CORE_ARRAY(CorePath) paths;
    CORE_ARRAY(CaromVec) accelerations;
    CORE_ARRAY(CoreBody) bodies;
    CORE_ARRAY(CoreRestingState) resting_states;
    /* On the world's tick, a constrained velocity is that of mid-tick, and changes at this rate.
     * Only ticks lengthen it. Zero unless the body is ticked. */
    CORE_ARRAY(CoreTwist) tick_accelerations;
    CORE_ARRAY(CorePartners) partners;
    CORE_ARRAY(CoreShape) shapes;
    CORE_ARRAY(CorePrediction) predictions;
    /* Only as long as the last body that respawns needs. */
    CORE_ARRAY(CaromMotion) spawn_motions;
    CORE_ARRAY(uint32_t) ticked; /* May hold removed bodies until the next tick. */
    uint32_t body_count, free_body;

    CORE_ARRAY(CoreEdge) edges;
    CORE_ARRAY(CoreAabb) edge_blocks;             /* Scratch: the bounds of each run of edges. */
    CORE_ARRAY(CoreEdgeVelocity) edge_velocities; /* Empty until a wall is dragged. */
    double walls_dragged_until;
    CORE_ARRAY(CoreMovingWall) moving_walls; /* See state/moving-wall.h. */
    double next_wall_step;
    /* A force and a torque. Only as long as the last body that was given one needs. */
    CORE_ARRAY(CoreTwist) applied_forces;

    /* Empty until there is a polygon, a joint, a moving wall or a grab. */
    CORE_ARRAY(CoreRigidState) rigid_states;
    uint32_t own_tick_count;
    CORE_ARRAY(CorePart) parts;
    CORE_ARRAY(CoreVertex) vertices;
    size_t unused_vertices;

    CORE_ARRAY(CoreJoint) joints;
    uint32_t joint_count, free_joint;
    CORE_ARRAY(CoreMechanism) mechanisms;
    CORE_ARRAY(uint32_t) mechanism_bodies, mechanism_joints;
    bool mechanisms_stale;

    uint32_t free_contact, contact_count, fixed_contact_count;
    CORE_ARRAY(CoreContact) contacts;
    CORE_ARRAY(uint32_t) awake_contacts; /* May hold dropped ones until the next tick. */

    CORE_ARRAY(CoreSensor) sensors;
    CORE_ARRAY(CoreSensing) sensing; /* Empty until there is a sensor. */
    CORE_ARRAY(CoreOverlap) overlaps;
    uint32_t free_overlap;
    bool sensor_queue_stale; /* Crossings await the next advance. */
    bool has_had_remover;    /* Otherwise no prediction looks for a removing sensor. */
    CoreQueue sensor_queue;
    CoreSensorIndex sensor_index;

    CoreRules rules;
    CoreAttraction attraction;
    CoreSpreading spreading;

    CoreQueue queue;
    CoreGrid grid;
    CoreNeighbourList neighbours[CORE_LIST_COUNT];
    CoreSolver solver;
    CorePile pile;
    CoreHeap heap;
    CoreSystem system;
    CoreRack rack;
    CORE_ARRAY(CaromEvent) events;
    CORE_ARRAY(CaromEvent) pending_events; /* From changes, for the next advance to report. */
    CORE_ARRAY(CaromVec) lent_points;      /* See carom_world_get_object. */
    CORE_ARRAY(double) lent_bulges;
};

static inline CoreEdge *core_partner_edge(const CaromWorld *world, uint32_t partner)
{
    return &world->edges.at[partner & ~CORE_FIXED];
}

/* The ground, for a fixed partner. */
static inline uint32_t core_partner_body(uint32_t partner)
{
    return partner & CORE_FIXED ? 0 : partner;
}

/* What carom_world_set_wall_velocity gave a fixed partner; zero for any other. */
static inline CaromVec core_steady_velocity(const CaromWorld *world, uint32_t partner)
{
    uint32_t edge = partner ^ CORE_FIXED;
    return edge < world->edge_velocities.count && world->edge_velocities.at[edge].steady
               ? world->edge_velocities.at[edge].start
               : vec(0, 0);
}

/* A wall that has a velocity carries bodies too. */
static inline bool core_is_conveyor(const CaromWorld *world, uint32_t partner)
{
    return partner & CORE_FIXED && (core_partner_edge(world, partner)->surface_speed != 0 ||
                                    !core_is_zero(core_steady_velocity(world, partner)));
}

static inline CoreTwist core_applied_force(const CaromWorld *world, uint32_t body)
{
    return body < world->applied_forces.count ? world->applied_forces.at[body]
                                              : (CoreTwist){{0, 0}, 0};
}

/* Such a body stays with the rigid solver, and awake. */
static inline bool core_has_applied_force(const CaromWorld *world, uint32_t body)
{
    CoreTwist force = core_applied_force(world, body);
    return !core_is_zero(force.linear) || force.angular != 0;
}

/* Gives every body, from now on, a rigid state. */
bool core_world_reserve_rigid(CaromWorld *world);

/* Makes room for bodies below `count` in every array that must never fail to take one. */
bool core_world_reserve_bodies(CaromWorld *world, size_t count);

uint64_t core_world_bytes(const CaromWorld *world);

static inline void core_contact_list_awake(CaromWorld *world, uint32_t index)
{
    world->contacts.at[index].awake = true;
    world->awake_contacts.at[world->awake_contacts.count++] = index;
}

/* Each returns NULL if memory runs out. */
CaromWorld *core_world_new(const CaromSettings *settings);
CaromWorld *core_world_copy(const CaromWorld *world);

void core_world_free(CaromWorld *world);

#endif
