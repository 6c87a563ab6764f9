/* Fills in the CaromEvent records. */
#include "state/events.h"

#include "state/clock.h"
#include "state/path.h"
#include "state/rules.h"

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
        .source_a = core_rule_of(world, world->shapes.at[body].slot)->source,
        .source_b = core_rule_of(world, core_partner_slot(world, partner))->source,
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

CaromEvent core_event_new(const CaromWorld *world, CaromEventKind kind, uint32_t slot,
                          uint32_t body)
{
    CaromParty party = body_party(world, body);
    return (CaromEvent){
        .kind = kind,
        .time = core_clock_true_time(&world->clock, world->now),
        .a = fixed_party(world, slot),
        .b = party,
        .point = party.position,
        .source_a = core_rule_of(world, slot)->source,
        .source_b = core_rule_of(world, party.id.slot)->source,
    };
}

void core_record_wall_removal(CaromWorld *world, uint32_t slot)
{
    if (!world->recording)
        return;
    const CoreSlot *wall = &world->slots.at[slot];
    CoreAabb box = CORE_EMPTY_AABB;
    for (uint32_t i = 0; i < wall->edge_count; i++)
        box = core_aabb_union(box, core_edge_aabb(&world->edges.at[wall->index + i]));
    world->events.at[world->events.count++] = (CaromEvent){
        .kind = CAROM_EVENT_REMOVE,
        .time = core_clock_true_time(&world->clock, world->now),
        .a = fixed_party(world, slot),
        .b = fixed_party(world, slot),
        .point = vec_scale(vec_add(box.low, box.high), 0.5),
    };
}

void core_record_event(CaromWorld *world, CaromEventKind kind, uint32_t slot, uint32_t body)
{
    if (world->recording)
        world->events.at[world->events.count++] = core_event_new(world, kind, slot, body);
}

bool core_record_begin(CaromWorld *world)
{
    if (!world->events_unread)
        world->events.count = 0;
    if (!CORE_RESERVE(world->events, world->events.count + world->pending_events.count))
        return false;
    for (size_t i = 0; i < world->pending_events.count; i++)
        world->events.at[world->events.count++] = world->pending_events.at[i];
    world->pending_events.count = 0;
    return true;
}
