/* Applies an impact's restitution and friction, and creates persistent contacts. */
#include "impact/impact.h"

#include "geometry/bounce.h"
#include "geometry/separation.h"
#include "impact/guard.h"

#include "impact/rebound.h"
#include "predict/predict.h"
#include "predict/straight.h"
#include "state/contact.h"
#include "state/events.h"
#include "state/material.h"
#include "state/pair.h"
#include "state/path.h"
#include "state/rules.h"
#include "state/scales.h"
#include "state/wake.h"

typedef struct {
    uint32_t body, other, partner;
    uint32_t flags; /* The flags of both bodies together. */
    CoreSeparation separation;
    double size;
    double inner_radius; /* The radius that the centre moves on inside a ring, or 0. */
    CaromVec velocity;   /* The body's physical velocity, relative to the other. */
    double speed;        /* The speed of approach, at least 0. */
} Impact;

CORE_INLINE CaromVec physical_velocity(const CaromWorld *world, uint32_t body, uint32_t flags)
{
    const CorePath *path = &world->paths.at[body];
    if (!(flags & path->flags & CORE_TICKED))
        return path->velocity;
    const CoreRestingState *resting = &world->resting_states.at[body];
    return vec_add_scaled(vec_sub(path->velocity, resting->velocity_bias),
                          core_tick_acceleration(world, body).linear,
                          core_time_since_mid_tick(world, world->now));
}

CORE_INLINE double physical_spin(const CaromWorld *world, uint32_t body, uint32_t flags)
{
    double spin = world->bodies.at[body].spin;
    if (!(flags & world->paths.at[body].flags & CORE_TICKED))
        return spin;
    return spin + core_tick_acceleration(world, body).angular *
                      core_time_since_mid_tick(world, world->now);
}

CORE_INLINE void restart(CaromWorld *world, uint32_t body, uint32_t flags)
{
    if (!(flags & CORE_TICKED) && world->scales.force_free)
        core_path_restart_straight(world, body);
    else
        core_path_restart(world, body);
}

/* `flags` are those of both bodies together. Neither is asleep. */
CORE_INLINE void describe(CaromWorld *world, uint32_t body, uint32_t partner, uint32_t flags,
                          Impact *impact)
{
    uint32_t other = core_partner_body(partner);
    const CorePath *first = &world->paths.at[body], *second = &world->paths.at[other];
    restart(world, body, flags);
    if (other)
        restart(world, other, flags);
    impact->body = body;
    impact->other = other;
    impact->partner = partner;
    impact->flags = flags;
    impact->velocity =
        vec_sub(physical_velocity(world, body, flags), physical_velocity(world, other, flags));
    if (other) {
        impact->separation = core_round_separation(vec_sub(first->position, second->position),
                                                   first->radius + second->radius);
        impact->size = core_min(first->radius, second->radius);
        impact->inner_radius = 0;
    } else {
        CorePair pair = core_pair(world, body, partner);
        impact->separation = core_separation(&pair, pair.offset);
        impact->size = pair.size;
        impact->inner_radius = pair.kind == CORE_PAIR_INSIDE ? pair.radius : 0;
    }
    impact->speed = core_max(-vec_dot(impact->velocity, impact->separation.normal), 0);
}

CORE_INLINE double restitution_of(const CaromWorld *world, const Impact *impact)
{
    double restitution = core_restitution(world, impact->body, impact->partner);
    if (restitution <= 1)
        return restitution;
    double fastest = core_max(vec_length(physical_velocity(world, impact->body, impact->flags)),
                              vec_length(physical_velocity(world, impact->other, impact->flags)));
    return core_capped_restitution(world, restitution, fastest);
}

CORE_INLINE bool is_pressed(const CaromWorld *world, const Impact *impact, double restitution)
{
    CaromVec normal = impact->separation.normal;
    double pressing_acceleration = 0;
    if (!world->scales.force_free)
        pressing_acceleration = vec_dot(normal, vec_sub(world->accelerations.at[impact->other],
                                                        world->accelerations.at[impact->body]));
    if (impact->inner_radius > 0) {
        double along = vec_cross(normal, impact->velocity);
        pressing_acceleration += along * along / impact->inner_radius;
    }
    return core_rebound_is_brief(world, impact->body, impact->other, restitution, impact->speed,
                                 pressing_acceleration,
                                 world->tick_multiple * core_disc_size_factor(world, impact->size));
}

/* A locked path is fixed until the tick, so there only the physical velocity changes. */
CORE_INLINE void apply_impulse(CaromWorld *world, uint32_t body, uint32_t flags, CaromVec impulse)
{
    CorePath *path = &world->paths.at[body];
    CaromVec change = vec_scale(impulse, world->bodies.at[body].inverse_mass);
    if (flags & path->flags & CORE_TICKED && world->resting_states.at[body].lock_id)
        world->resting_states.at[body].velocity_bias =
            vec_sub(world->resting_states.at[body].velocity_bias, change);
    else
        path->velocity = vec_add(path->velocity, change);
}

/* Spins both bodies, and returns the tangent impulse that stops their slip or reaches `limit`. */
CORE_INLINE CaromVec apply_friction(CaromWorld *world, const Impact *impact, double limit)
{
    const CorePath *path = &world->paths.at[impact->body];
    const CorePath *other_path = &world->paths.at[impact->other];
    CoreBody *body = &world->bodies.at[impact->body], *other = &world->bodies.at[impact->other];
    double rim_response = core_rim_response(body->inverse_mass);
    double other_rim_response = core_rim_response(other->inverse_mass);
    CaromVec tangent = vec_perp(impact->separation.normal);
    double slip = vec_dot(impact->velocity, tangent) -
                  physical_spin(world, impact->body, impact->flags) * path->radius -
                  physical_spin(world, impact->other, impact->flags) * other_path->radius;
    double inverse_mass_sum =
        body->inverse_mass + other->inverse_mass + rim_response + other_rim_response;
    double friction_impulse = core_clamp(-slip / inverse_mass_sum, -limit, limit);
    body->spin -= friction_impulse * rim_response / path->radius;
    if (impact->other)
        other->spin -= friction_impulse * other_rim_response / other_path->radius;
    return vec_scale(tangent, friction_impulse);
}

/* Returns the size of the normal impulse. */
CORE_INLINE double bounce(CaromWorld *world, const Impact *impact, double restitution)
{
    double inverse_mass_sum =
        world->bodies.at[impact->body].inverse_mass + world->bodies.at[impact->other].inverse_mass;
    CaromVec impulse =
        core_bounce(impact->separation.axis, impact->velocity, restitution, inverse_mass_sum);
    double size = fabs(vec_dot(impulse, impact->separation.normal));
    double friction = core_friction(world, impact->body, impact->partner);
    if (friction > 0)
        impulse = vec_add(impulse, apply_friction(world, impact, friction * size));
    apply_impulse(world, impact->body, impact->flags, impulse);
    if (impact->other)
        apply_impulse(world, impact->other, impact->flags, vec_scale(impulse, -1));
    return size;
}

CORE_INLINE void resolve(CaromWorld *world, const Impact *impact)
{
    uint32_t body = impact->body, other = impact->other;
    CoreContact *contact =
        impact->flags & CORE_TICKED ? core_contact_find(world, body, impact->partner) : NULL;
    bool resting = contact && !core_contact_is_shock(world, contact, impact->speed);
    double restitution = resting ? 0 : restitution_of(world, impact);
    bool lands = !contact && !other && is_pressed(world, impact, restitution);
    double chatter = lands ? 0
                           : core_guard_add_chatter(world, body, other, restitution, impact->speed,
                                                    impact->size);
    bool jams = chatter > CORE_JAM_CHATTER;
    if (jams)
        restitution = 0;
    bool deep = impact->separation.gap < -CORE_DEEP_OVERLAP * impact->size;
    if (!contact && (deep || is_pressed(world, impact, restitution)))
        contact = core_contact_add(world, body, impact->partner, impact->separation.normal,
                                   impact->separation.gap, impact->size);
    if (contact && jams)
        contact->jammed = world->tick_count;
    if (impact->flags & CORE_UNDISTURBED && !resting && !jams) {
        world->paths.at[body].flags &= ~CORE_UNDISTURBED;
        world->paths.at[other].flags &= ~CORE_UNDISTURBED;
    }
    if (impact->speed > 0) {
        /* What a resting contact takes between ticks is support, not an impact. */
        bool counts =
            !resting && !(contact && core_landing_is_rounding(world, impact->speed, impact->size));
        world->impacts += counts;
        if (world->rules.by_slot.count && counts)
            core_rules_note_disc_impact(world, body, impact->partner, impact->separation.normal);
        CaromEvent *event = NULL;
        if (world->recording && counts)
            event =
                core_record_disc_impact(world, body, impact->partner, impact->separation.normal);
        double impulse = bounce(world, impact, restitution);
        if (event)
            core_record_outcome(world, event, impulse);
    }
    if (contact || impact->flags & CORE_TICKED)
        core_guard_paths(world, body, other, impact->separation.axis, chatter);
}

CORE_INLINE void collide(CaromWorld *world, uint32_t body, uint32_t partner, uint32_t flags)
{
    Impact impact;
    describe(world, body, partner, flags, &impact);
    uint32_t other = impact.other;

    resolve(world, &impact);
    if (!world->scales.force_free) {
        core_path_update_acceleration(world, body);
        if (other)
            core_path_update_acceleration(world, other);
    }
    if (other && core_all_straight(world)) {
        core_straight_predict_both(world, body, other);
        return;
    }
    core_predict(world, body);
    if (other)
        core_predict(world, other);
}

void core_impact(CaromWorld *world, uint32_t body, uint32_t partner)
{
    uint32_t other = core_partner_body(partner);
    const CorePath *first = &world->paths.at[body], *second = &world->paths.at[other];
    if ((first->flags | second->flags) & CORE_ASLEEP) {
        core_wake_struck(world, body);
        core_wake_struck(world, other);
    }
    uint32_t flags = (first->flags | second->flags) &
                     (CORE_TICKED | CORE_CONSTRAINED | CORE_ASLEEP | CORE_UNDISTURBED);
    /* The constant makes the compiler specialise the commonest case, two discs in flight. */
    if (!(partner & CORE_FIXED) && other && !flags)
        collide(world, body, partner, 0);
    else
        collide(world, body, partner, flags);
}
