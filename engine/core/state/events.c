/* Fills in the CaromEvent records. */
#include "state/events.h"

#include "state/clock.h"
#include "state/path.h"

static CaromParty fixed_party(const CaromWorld *world, uint32_t slot)
{
    return (CaromParty){.id = {slot, world->slots.at[slot].generation},
                        .tag = world->slots.at[slot].tag};
}

static CaromParty body_party(const CaromWorld *world, uint32_t body)
{
    CaromParty party = fixed_party(world, world->shapes.at[body].slot);
    CaromMotion motion = core_clock_true_motion(world, body);
    party.mass = world->shapes.at[body].mass;
    party.position = motion.position;
    party.velocity_before = party.velocity_after = motion.velocity;
    party.spin_before = party.spin_after = motion.spin;
    return party;
}

CaromEvent *core_record_impact(CaromWorld *world, uint32_t body, uint32_t partner, CaromVec point,
                               CaromVec normal)
{
    CaromEvent *event = &world->events.at[world->events.count++];
    *event = (CaromEvent){
        .kind = CAROM_EVENT_IMPACT,
        .time = core_clock_true_time(&world->clock, world->now),
        .a = body_party(world, body),
        .b = partner & CORE_FIXED ? fixed_party(world, core_partner_edge(world, partner)->slot)
                                  : body_party(world, partner),
        .point = point,
        .normal = normal,
    };
    return event;
}

CaromEvent *core_record_disc_impact(CaromWorld *world, uint32_t body, uint32_t partner,
                                    CaromVec normal)
{
    CaromVec point =
        vec_add_scaled(core_position(world, body), normal, -world->paths.at[body].radius);
    return core_record_impact(world, body, partner, point, normal);
}

static void store_after(const CaromWorld *world, CaromParty *party)
{
    if (party->mass == 0)
        return;
    CaromMotion motion = core_clock_true_motion(world, world->slots.at[party->id.slot].index);
    party->velocity_after = motion.velocity;
    party->spin_after = motion.spin;
}

void core_record_outcome(const CaromWorld *world, CaromEvent *event, double impulse)
{
    store_after(world, &event->a);
    store_after(world, &event->b);
    event->impulse = impulse * core_clock_time_scale(world);
}

void core_record_event(CaromWorld *world, CaromEventKind kind, uint32_t slot, uint32_t body)
{
    if (!world->recording)
        return;
    CaromParty party = body_party(world, body);
    world->events.at[world->events.count++] = (CaromEvent){
        .kind = kind,
        .time = core_clock_true_time(&world->clock, world->now),
        .a = fixed_party(world, slot),
        .b = party,
        .point = party.position,
    };
}
