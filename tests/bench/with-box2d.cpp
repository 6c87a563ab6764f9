/* Box2D with the step and iteration counts that its manual advises. */
#include "peer-body.h"
#include "table-friction.h"

#include <box2d/box2d.h>
#include <vector>

constexpr int VELOCITY_ITERATIONS = 8;
constexpr int POSITION_ITERATIONS = 3;

struct BenchEngine : b2ContactListener {
    CaromSettings settings{};
    b2World world{b2Vec2_zero};
    b2Body *ground = nullptr;
    std::vector<b2Body *> bodies; /* By tag, as are the entries. */
    std::vector<uint64_t> entries;
    long steps = 0;

    void BeginContact(b2Contact *contact) override
    {
        for (b2Fixture *fixture : {contact->GetFixtureA(), contact->GetFixtureB()}) {
            if (fixture->IsSensor())
                entries[fixture->GetUserData().pointer]++;
            /* Box2D would take the larger of the two restitutions. */
            else if (fixture->GetBody() == ground)
                contact->SetRestitution(static_cast<float>(settings.wall_restitution));
        }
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
    self->bodies.resize(options->tag_count, self->ground);
    self->entries.resize(options->tag_count);
    self->world.SetGravity(to_peer(self->settings.gravity));
    self->world.SetAllowSleeping(!options->is_elastic);
    self->world.SetContactListener(self);
    return self;
}

static void add_shape(BenchEngine *self, b2Body *body, const b2Shape &shape)
{
    b2FixtureDef def;
    def.shape = &shape;
    def.friction = static_cast<float>(self->settings.friction);
    def.restitution = static_cast<float>(self->settings.restitution);
    /* By default no impact below 1 m/s bounces, which settles a pile but would freeze a gas. */
    if (self->world.GetGravity() == b2Vec2_zero)
        def.restitutionThreshold = 0;
    body->CreateFixture(&def);
}

static void add_body(BenchEngine *self, const CaromObjectDef *def)
{
    b2BodyDef start;
    start.type = b2_dynamicBody;
    start.position = to_peer(def->motion.position);
    start.linearVelocity = to_peer(def->motion.velocity);
    start.angle = static_cast<float>(def->motion.angle);
    start.angularVelocity = static_cast<float>(def->motion.spin);
    start.linearDamping = start.angularDamping = static_cast<float>(self->settings.air_drag);
    b2Body *body = self->bodies[def->tag] = self->world.CreateBody(&start);
    if (def->kind == CAROM_CIRCLE) {
        b2CircleShape circle;
        circle.m_radius = static_cast<float>(def->radius);
        add_shape(self, body, circle);
    }
    PeerBody described = peer_body_describe(def);
    for (int i = 0; i < described.part_count; i++) {
        const PeerPart &part = described.parts[i];
        b2Vec2 points[PEER_MAX_PART_POINTS];
        for (int j = 0; j < part.count; j++)
            points[j] = to_peer(part.points[j]);
        /* It keeps its skin of 0.01 m, on which its continuous collisions rely. */
        b2PolygonShape polygon;
        polygon.Set(points, part.count);
        add_shape(self, body, polygon);
    }
    b2MassData mass{static_cast<float>(described.mass), b2Vec2_zero,
                    static_cast<float>(described.inertia)};
    body->SetMassData(&mass);
}

static void add_fixed_circle(BenchEngine *self, const CaromObjectDef *def)
{
    b2CircleShape circle;
    circle.m_radius = static_cast<float>(def->radius);
    circle.m_p = to_peer(def->motion.position);
    add_shape(self, self->ground, circle);
}

static void add_outline(BenchEngine *self, const CaromObjectDef *def)
{
    size_t edges = def->kind == CAROM_POLYGON ? def->point_count : def->point_count - 1;
    for (size_t i = 0; i < edges; i++) {
        b2EdgeShape edge;
        edge.SetTwoSided(to_peer(def->points[i]), to_peer(def->points[(i + 1) % def->point_count]));
        add_shape(self, self->ground, edge);
    }
}

static void add_sensor(BenchEngine *self, const CaromObjectDef *def)
{
    b2PolygonShape box;
    box.SetAsBox(static_cast<float>(def->width / 2), static_cast<float>(def->height / 2),
                 to_peer(def->motion.position), 0);
    b2FixtureDef sensor;
    sensor.shape = &box;
    sensor.isSensor = true;
    sensor.userData.pointer = def->tag;
    /* On a body of its own, as Box2D searches a body's contacts for each new pair. */
    b2BodyDef fixed;
    self->world.CreateBody(&fixed)->CreateFixture(&sensor);
}

void bench_engine_add(BenchEngine *self, const CaromObjectDef *def)
{
    peer_check_object(def);
    if (def->kind == CAROM_FIXED_CIRCLE)
        add_fixed_circle(self, def);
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
    b2RevoluteJointDef hinge;
    /* Its motor turns the second body against the first. */
    hinge.Initialize(self->bodies[b], self->bodies[a], to_peer(def->anchor_a));
    hinge.enableMotor = def->motor_strength > 0;
    hinge.motorSpeed = static_cast<float>(def->motor_speed);
    hinge.maxMotorTorque = static_cast<float>(def->motor_strength);
    self->world.CreateJoint(&hinge);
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

double bench_engine_step(BenchEngine *self, double /*until*/)
{
    if (self->settings.table_friction > 0)
        slow_by_table_friction(self);
    self->world.Step(1.0f / PEER_STEPS_PER_SECOND, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
    return static_cast<double>(++self->steps) / PEER_STEPS_PER_SECOND;
}

uint64_t bench_engine_count_impacts(const BenchEngine * /*self*/)
{
    return 0;
}

uint64_t bench_engine_count_entries(const BenchEngine *self, uint32_t sensor)
{
    return self->entries[sensor];
}

CaromMotion bench_engine_get_motion(const BenchEngine *self, uint32_t body)
{
    const b2Body *peer = self->bodies[body];
    b2Vec2 position = peer->GetPosition(), velocity = peer->GetLinearVelocity();
    return {{position.x, position.y},
            {velocity.x, velocity.y},
            peer->GetAngle(),
            peer->GetAngularVelocity()};
}
