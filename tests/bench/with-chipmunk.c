/* Chipmunk multiplies the two shapes' coefficients, so each shape gets a factor of the pair's. */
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

struct BenchEngine {
    CaromSettings settings;
    cpSpace *space;
    cpBody **bodies;
    size_t body_count;
};

static cpVect to_peer(CaromVec vector)
{
    return cpv(vector.x, vector.y);
}

BenchEngine *bench_engine_new(const BenchOptions *options)
{
    BenchEngine *self = g_new0(BenchEngine, 1);
    self->settings = options->settings;
    self->bodies = g_new(cpBody *, options->body_count);
    self->space = cpSpaceNew();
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
    cpShapeSetElasticity(shape, is_wall ? self->settings.wall_restitution / ball : ball);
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

static void add_circle(BenchEngine *self, const CaromObjectDef *def)
{
    double mass = cpAreaForCircle(0, def->radius);
    cpBody *body = cpBodyNew(mass, cpMomentForCircle(mass, 0, def->radius, cpvzero));
    cpBodySetPosition(body, to_peer(def->motion.position));
    cpBodySetVelocity(body, to_peer(def->motion.velocity));
    if (self->settings.table_friction > 0) {
        cpBodySetUserData(body, &self->settings);
        cpBodySetVelocityUpdateFunc(body, slow_by_table_friction);
    }
    self->bodies[self->body_count++] = cpSpaceAddBody(self->space, body);
    add_shape(self, cpCircleShapeNew(body, def->radius, cpvzero));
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
    if (def->kind == CAROM_CIRCLE)
        add_circle(self, def);
    else if (def->kind == CAROM_FIXED_CIRCLE)
        add_shape(self, cpCircleShapeNew(cpSpaceGetStaticBody(self->space), def->radius,
                                         to_peer(def->motion.position)));
    else
        add_outline(self, def);
}

uint64_t bench_engine_run(BenchEngine *self, double seconds)
{
    for (long steps = lround(seconds * PEER_STEPS_PER_SECOND); steps > 0; steps--)
        cpSpaceStep(self->space, 1.0 / PEER_STEPS_PER_SECOND);
    return 0;
}

CaromMotion bench_engine_get_motion(const BenchEngine *self, size_t body)
{
    const cpBody *peer = self->bodies[body];
    cpVect position = cpBodyGetPosition(peer), velocity = cpBodyGetVelocity(peer);
    return (CaromMotion){{position.x, position.y},
                         {velocity.x, velocity.y},
                         cpBodyGetAngle(peer),
                         cpBodyGetAngularVelocity(peer)};
}
