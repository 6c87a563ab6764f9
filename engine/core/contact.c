#include "contact.h"

#include "material.h"
#include "path.h"

static void list_awake(CaromWorld *world, uint32_t index)
{
    world->contacts.at[index].awake = true;
    world->awake_contacts.at[world->awake_contacts.count++] = index;
}

CoreContact *core_contact_add(CaromWorld *world, uint32_t body, uint32_t partner, CaromVec normal,
                              double gap, double size)
{
    uint32_t index = world->free_contact;
    if (index)
        world->free_contact = world->contacts.at[index].next[0];
    else
        index = world->contacts.count++;
    CoreContact *contact = &world->contacts.at[index];
    *contact = (CoreContact){
        .body = body,
        .partner = partner,
        .normal = normal,
        .friction = core_friction(world, body, partner),
    };
    const uint32_t both[] = {body, core_partner_body(partner)};
    for (int side = 0; side < 2 && both[side]; side++) {
        contact->next[side] = world->bodies.at[both[side]].first_contact;
        world->bodies.at[both[side]].first_contact = index;
        core_path_enlist(world, both[side]);
    }
    core_contact_set_gap(world, contact, gap, size);
    list_awake(world, index);
    return contact;
}

void core_contact_drop(CaromWorld *world, uint32_t index)
{
    CoreContact *contact = &world->contacts.at[index];
    const uint32_t both[] = {contact->body, core_partner_body(contact->partner)};
    for (int side = 0; side < 2 && both[side]; side++) {
        uint32_t *link = &world->bodies.at[both[side]].first_contact;
        while (*link != index) {
            CoreContact *earlier = &world->contacts.at[*link];
            link = &earlier->next[earlier->body != both[side]];
        }
        *link = contact->next[side];
        world->paths.at[both[side]].leeway = 0;
    }
    contact->body = 0;
}

void core_contacts_drop_all(CaromWorld *world, uint32_t body)
{
    core_wake(world, body);
    while (world->bodies.at[body].first_contact)
        core_contact_drop(world, world->bodies.at[body].first_contact);
}

/* It stays still until the next tick, so every prediction that involves it holds. */
static void wake_one(CaromWorld *world, uint32_t body)
{
    CorePath *path = &world->paths.at[body];
    if (!(path->flags & CORE_ASLEEP))
        return;
    path->flags ^= CORE_ASLEEP | CORE_HELD;
    world->holds.at[body].calm = 0;
    core_path_enlist(world, body);
}

void core_wake(CaromWorld *world, uint32_t body)
{
    size_t next = world->ticked.count;
    wake_one(world, body);
    for (; next < world->ticked.count; next++) {
        uint32_t woken = world->ticked.at[next];
        for (uint32_t index = world->bodies.at[woken].first_contact; index;) {
            const CoreContact *contact = &world->contacts.at[index];
            if (!contact->awake)
                list_awake(world, index);
            wake_one(world, core_partner_body(core_contact_other(contact, woken)));
            index = core_contact_next(contact, woken);
        }
    }
}

void core_contacts_scale(CaromWorld *world, double factor)
{
    for (size_t index = 1; index < world->contacts.count; index++) {
        CoreContact *contact = &world->contacts.at[index];
        contact->load *= factor;
        contact->grip *= factor;
        contact->push *= factor;
        contact->roll[0] *= factor;
        contact->roll[1] *= factor;
    }
}

void core_contacts_refresh(CaromWorld *world, uint32_t body)
{
    core_wake(world, body);
    for (uint32_t index = world->bodies.at[body].first_contact; index;) {
        CoreContact *contact = &world->contacts.at[index];
        contact->friction = core_friction(world, contact->body, contact->partner);
        if (world->settings.rolling_resistance == 0)
            contact->roll[0] = contact->roll[1] = 0;
        index = core_contact_next(contact, body);
    }
}
