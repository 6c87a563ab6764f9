/* Box2D with the step and iteration counts that its manual advises. */
#include "table-friction.h"

#include <box2d/box2d.h>
#include <cmath>
#include <vector>

constexpr int VELOCITY_ITERATIONS = 8;
constexpr int POSITION_ITERATIONS = 3;

struct BenchEngine : b2ContactListener {
    CaromSettings settings{};
    b2World world{b2Vec2_zero};
    b2Body *ground = nullptr;
    std::vector<b2Body *> bodies;

    /* Box2D would take the larger of the two restitutions. */
    void BeginContact(b2Contact *contact) override
    {
        if (contact->GetFixtureA()->GetBody() == ground ||
            contact->GetFixtureB()->GetBody() == ground)
            contact->SetRestitution(static_cast<float>(settings.wall_restitution));
    }
};

static b2Vec2 to_peer(CaromVec vector)
{
    return {static_cast<float>(vector.x), static_cast<float>(vector.y)};
}

BenchEngine *bench_engine_new(const BenchOptions *options)
{
    auto *self = new BenchEngine;
    b2BodyDef ground;
    self->settings = options->settings;
    self->ground = self->world.CreateBody(&ground);
    self->world.SetGravity(to_peer(self->settings.gravity));
    self->world.SetAllowSleeping(!options->is_elastic);
    self->world.SetContactListener(self);
    return self;
}

static void add_shape(BenchEngine *self, b2Body *body, const b2Shape &shape)
{
    b2FixtureDef def;
    def.shape = &shape;
    def.density = 1;
    def.friction = static_cast<float>(self->settings.friction);
    def.restitution = static_cast<float>(self->settings.restitution);
    /* By default no impact below 1 m/s bounces, which settles a pile but would freeze a gas. */
    if (self->world.GetGravity() == b2Vec2_zero)
        def.restitutionThreshold = 0;
    body->CreateFixture(&def);
}

static void add_circle(BenchEngine *self, const CaromObjectDef *def)
{
    b2CircleShape circle;
    circle.m_radius = static_cast<float>(def->radius);
    if (def->kind == CAROM_FIXED_CIRCLE) {
        circle.m_p = to_peer(def->motion.position);
        add_shape(self, self->ground, circle);
        return;
    }
    b2BodyDef body;
    body.type = b2_dynamicBody;
    body.position = to_peer(def->motion.position);
    body.linearVelocity = to_peer(def->motion.velocity);
    body.linearDamping = body.angularDamping = static_cast<float>(self->settings.air_drag);
    self->bodies.push_back(self->world.CreateBody(&body));
    add_shape(self, self->bodies.back(), circle);
}

void bench_engine_add(BenchEngine *self, const CaromObjectDef *def)
{
    if (def->kind == CAROM_CIRCLE || def->kind == CAROM_FIXED_CIRCLE) {
        add_circle(self, def);
        return;
    }
    size_t edges = def->kind == CAROM_POLYGON ? def->point_count : def->point_count - 1;
    for (size_t i = 0; i < edges; i++) {
        b2EdgeShape edge;
        edge.SetTwoSided(to_peer(def->points[i]), to_peer(def->points[(i + 1) % def->point_count]));
        add_shape(self, self->ground, edge);
    }
}

static void slow_by_table_friction(BenchEngine *self)
{
    for (b2Body *body : self->bodies) {
        b2Vec2 velocity = body->GetLinearVelocity();
        double share =
            table_friction_get_kept_share(self->settings.table_friction, velocity.Length());
        body->SetLinearVelocity(static_cast<float>(share) * velocity);
    }
}

uint64_t bench_engine_run(BenchEngine *self, double seconds)
{
    for (long steps = std::lround(seconds * PEER_STEPS_PER_SECOND); steps > 0; steps--) {
        if (self->settings.table_friction > 0)
            slow_by_table_friction(self);
        self->world.Step(1.0f / PEER_STEPS_PER_SECOND, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
    }
    return 0;
}

CaromMotion bench_engine_get_motion(const BenchEngine *self, size_t body)
{
    const b2Body *peer = self->bodies[body];
    b2Vec2 position = peer->GetPosition(), velocity = peer->GetLinearVelocity();
    return {{position.x, position.y},
            {velocity.x, velocity.y},
            peer->GetAngle(),
            peer->GetAngularVelocity()};
}
