/* Chipmunk multiplies the two shapes' coefficients, so each shape gets a factor of the pair's. */
#include "peer-body.h"
#include "table-friction.h"

#include <chipmunk/chipmunk.h>
#include <glib.h>

/* Its default tolerances suit pixels. These are Box2D's, which suit metres. */
#define SLOP 0.005
#define IDLE_SPEED 0.01
#define SECONDS_BEFORE_SLEEP 0.5
/* It has no continuous collisions, so a room needs walls that no body crosses in one step. */
#define WALL_RADIUS 0.25
#define ITERATIONS 10
/* Its manual advises 10, but it runs these scenes about a tenth faster with 3. */
#define CELLS_PER_BODY 3
#define SENSOR_TYPE 1

struct BenchEngine {
    CaromSettings settings;
    cpSpace *space;
    cpBody **bodies; /* By tag, as are the entries. */
    uint64_t *entries;
    long steps;
};

static cpVect to_peer(CaromVec vector)
{
    return cpv(vector.x, vector.y);
}

BenchEngine *bench_engine_new(const BenchOptions *options)
{
    BenchEngine *self = g_new0(BenchEngine, 1);
    self->settings = options->settings;
    self->bodies = g_new(cpBody *, options->tag_count);
    self->entries = g_new0(uint64_t, options->tag_count);
    self->space = cpSpaceNew();
    self->bodies[0] = cpSpaceGetStaticBody(self->space);
    cpSpaceSetIterations(self->space, ITERATIONS);
    cpSpaceSetGravity(self->space, to_peer(self->settings.gravity));
    cpSpaceSetDamping(self->space, exp(-self->settings.air_drag));
    cpSpaceSetCollisionSlop(self->space, SLOP);
    if (!options->is_elastic) {
        cpSpaceSetSleepTimeThreshold(self->space, SECONDS_BEFORE_SLEEP);
        /* Under gravity it estimates a more generous speed by itself. */
        if (cpveql(to_peer(self->settings.gravity), cpvzero))
            cpSpaceSetIdleSpeedThreshold(self->space, IDLE_SPEED);
    }
    if (options->cell_size > 0)
        cpSpaceUseSpatialHash(self->space, options->cell_size,
                              (int)options->body_count * CELLS_PER_BODY);
    return self;
}

static void add_shape(BenchEngine *self, cpShape *shape)
{
    double ball = sqrt(self->settings.restitution);
    bool is_wall = cpShapeGetBody(shape) == cpSpaceGetStaticBody(self->space);
    cpShapeSetElasticity(shape,
                         is_wall && ball > 0 ? self->settings.wall_restitution / ball : ball);
    cpShapeSetFriction(shape, sqrt(self->settings.friction));
    cpSpaceAddShape(self->space, shape);
}

static void slow_by_table_friction(cpBody *body, cpVect gravity, cpFloat damping, cpFloat step)
{
    const CaromSettings *settings = cpBodyGetUserData(body);
    double speed = cpvlength(cpBodyGetVelocity(body));
    cpBodyUpdateVelocity(body, gravity,
                         damping * table_friction_get_kept_share(settings->table_friction, speed),
                         step);
}

static void add_body(BenchEngine *self, const CaromObjectDef *def)
{
    PeerBody described = peer_body_describe(def);
    cpBody *body = cpBodyNew(described.mass, described.inertia);
    cpBodySetPosition(body, to_peer(def->motion.position));
    cpBodySetVelocity(body, to_peer(def->motion.velocity));
    cpBodySetAngle(body, def->motion.angle);
    cpBodySetAngularVelocity(body, def->motion.spin);
    if (self->settings.table_friction > 0) {
        cpBodySetUserData(body, &self->settings);
        cpBodySetVelocityUpdateFunc(body, slow_by_table_friction);
    }
    self->bodies[def->tag] = cpSpaceAddBody(self->space, body);
    if (def->kind == CAROM_CIRCLE)
        add_shape(self, cpCircleShapeNew(body, def->radius, cpvzero));
    for (int i = 0; i < described.part_count; i++) {
        const PeerPart *part = &described.parts[i];
        cpVect points[PEER_MAX_PART_POINTS];
        for (int j = 0; j < part->count; j++)
            points[j] = to_peer(part->points[j]);
        /* Without a bevel, which would make it larger than in the other engines. */
        add_shape(self, cpPolyShapeNewRaw(body, part->count, points, 0));
    }
}

static cpBool count_entry(cpArbiter *arbiter, cpSpace *space, cpDataPointer data)
{
    CP_ARBITER_GET_SHAPES(arbiter, sensor, visitor);
    uint64_t *entries = cpShapeGetUserData(sensor);
    ++*entries;
    return cpTrue;
}

static void add_sensor(BenchEngine *self, const CaromObjectDef *def)
{
    cpBB box = cpBBNewForExtents(to_peer(def->motion.position), def->width / 2, def->height / 2);
    cpShape *shape = cpBoxShapeNew2(cpSpaceGetStaticBody(self->space), box, 0);
    cpShapeSetSensor(shape, cpTrue);
    cpShapeSetCollisionType(shape, SENSOR_TYPE);
    cpShapeSetUserData(shape, &self->entries[def->tag]);
    cpSpaceAddShape(self->space, shape);
    /* A wildcard handler would slow every pair, also those of two bodies. */
    cpSpaceAddCollisionHandler(self->space, SENSOR_TYPE, 0)->beginFunc = count_entry;
}

/* A polygon is a counter-clockwise room, whose walls grow outwards. */
static void add_outline(BenchEngine *self, const CaromObjectDef *def)
{
    bool is_room = def->kind == CAROM_POLYGON;
    double radius = is_room ? WALL_RADIUS : 0;
    for (size_t i = 0; i < def->point_count - !is_room; i++) {
        cpVect from = to_peer(def->points[i]);
        cpVect to = to_peer(def->points[(i + 1) % def->point_count]);
        cpVect outwards = cpvmult(cpvrperp(cpvnormalize(cpvsub(to, from))), radius);
        add_shape(self, cpSegmentShapeNew(cpSpaceGetStaticBody(self->space), cpvadd(from, outwards),
                                          cpvadd(to, outwards), radius));
    }
}

void bench_engine_add(BenchEngine *self, const CaromObjectDef *def)
{
    peer_check_object(def);
    if (def->kind == CAROM_FIXED_CIRCLE)
        add_shape(self, cpCircleShapeNew(cpSpaceGetStaticBody(self->space), def->radius,
                                         to_peer(def->motion.position)));
    else if (def->kind == CAROM_POLYGON || def->kind == CAROM_POLYLINE)
        add_outline(self, def);
    else if (def->kind == CAROM_SENSOR)
        add_sensor(self, def);
    else
        add_body(self, def);
}

void bench_engine_add_joint(BenchEngine *self, const CaromJointDef *def, uint32_t a, uint32_t b)
{
    peer_check_joint(def);
    cpConstraint *pivot = cpPivotJointNew(self->bodies[a], self->bodies[b], to_peer(def->anchor_a));
    cpConstraintSetCollideBodies(pivot, cpFalse); /* As in the other two. */
    cpSpaceAddConstraint(self->space, pivot);
    if (def->motor_strength > 0) {
        cpConstraint *motor = cpSimpleMotorNew(self->bodies[a], self->bodies[b], def->motor_speed);
        cpConstraintSetMaxForce(motor, def->motor_strength);
        cpSpaceAddConstraint(self->space, motor);
    }
}

double bench_engine_step(BenchEngine *self, double until)
{
    cpSpaceStep(self->space, 1.0 / PEER_STEPS_PER_SECOND);
    return (double)++self->steps / PEER_STEPS_PER_SECOND;
}

uint64_t bench_engine_count_impacts(const BenchEngine *self)
{
    return 0;
}

uint64_t bench_engine_count_entries(const BenchEngine *self, uint32_t sensor)
{
    return self->entries[sensor];
}

CaromMotion bench_engine_get_motion(const BenchEngine *self, uint32_t body)
{
    const cpBody *peer = self->bodies[body];
    cpVect position = cpBodyGetPosition(peer), velocity = cpBodyGetVelocity(peer);
    return (CaromMotion){{position.x, position.y},
                         {velocity.x, velocity.y},
                         cpBodyGetAngle(peer),
                         cpBodyGetAngularVelocity(peer)};
}
