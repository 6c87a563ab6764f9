#include "contact.h"

#include "geometry.h"
#include "path.h"

/* Aiming inwards adds this share squared to the energy, so tighter turns are left to events. */
#define SHARPEST_AIM 0.1

/* A struck sleeper in the bed wakes this many. The shock, or the push, wakes the others. */
enum { WOKEN_BY_IMPACT = 8 };

void core_contact_list_awake(CaromWorld *world, uint32_t index)
{
    world->contacts.at[index].awake = true;
    world->awake_contacts.at[world->awake_contacts.count++] = index;
}

/* Returns false if `from` was not among those known. */
static bool replace_partner(CorePartners *partners, uint32_t from, uint32_t to)
{
    for (int i = 0; i < CORE_KNOWN_PARTNERS; i++) {
        if (partners->known[i] == from) {
            partners->known[i] = to;
            return true;
        }
    }
    return false;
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
        .gap = gap,
        .size = size,
        .friction = core_friction(world, body, partner),
    };
    const uint32_t both[] = {body, core_partner_body(partner)};
    for (int side = 0; side < 2 && both[side]; side++) {
        contact->next[side] = world->bodies.at[both[side]].first_contact;
        world->bodies.at[both[side]].first_contact = index;
        CorePartners *partners = &world->partners.at[both[side]];
        partners->unknown += !replace_partner(partners, 0, core_contact_other(contact, both[side]));
        core_path_enlist(world, both[side]);
    }
    world->contact_count++;
    world->fixed_contact_count += !both[1];
    core_contact_set_wall(world, contact);
    core_contact_list_awake(world, index);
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
        CorePartners *partners = &world->partners.at[both[side]];
        partners->unknown -= !replace_partner(partners, core_contact_other(contact, both[side]), 0);
        world->paths.at[both[side]].leeway = 0;
    }
    contact->body = 0;
    world->contact_count--;
    world->fixed_contact_count -= !both[1];
    if (contact->place) {
        core_bed_vacate(&world->bed, contact);
        core_contact_free(world, index);
    }
}

void core_contact_renumber(CaromWorld *world, CoreContact *contact, uint32_t partner)
{
    replace_partner(&world->partners.at[contact->body], contact->partner, partner);
    contact->partner = partner;
}

void core_contact_free(CaromWorld *world, uint32_t index)
{
    world->contacts.at[index].next[0] = world->free_contact;
    world->free_contact = index;
}

void core_contacts_unlist_sleeping(CaromWorld *world)
{
    size_t kept = 0;
    for (size_t i = 0; i < world->awake_contacts.count; i++) {
        CoreContact *contact = &world->contacts.at[world->awake_contacts.at[i]];
        uint32_t other = core_partner_body(contact->partner);
        contact->awake = !(world->paths.at[contact->body].flags &
                           world->paths.at[other ? other : contact->body].flags & CORE_ASLEEP);
        if (contact->awake)
            world->awake_contacts.at[kept++] = world->awake_contacts.at[i];
    }
    world->awake_contacts.count = kept;
}

CaromVec core_contact_measure(const CaromWorld *world, CoreContact *contact)
{
    uint32_t other = core_partner_body(contact->partner);
    const CorePath *a = &world->paths.at[contact->body], *b = &world->paths.at[other];
    CoreSeparation separation;
    if (other && !((a->flags | b->flags) & CORE_BOX)) {
        separation =
            core_round_separation(vec_sub(a->position, b->position), a->radius + b->radius);
        contact->size = core_min(a->radius, b->radius);
    } else {
        CorePair pair = core_pair(world, contact->body, contact->partner);
        separation = core_separation(&pair, pair.offset);
        double along = vec_cross(separation.normal, a->velocity);
        contact->size = pair.size;
        contact->concave = pair.kind == CORE_PAIR_INSIDE;
        /* A straight step along the inside of a ring must aim inwards to end on it. Against a
         * second contact, that aim would squeeze the body out ever faster. */
        bool aims = contact->concave && !contact->next[0] &&
                    contact == &world->contacts.at[world->bodies.at[contact->body].first_contact];
        double aim = aims ? fabs(along) * world->scales.tick / (2 * pair.radius) : 0;
        contact->bend = fabs(along) * core_min(aim, SHARPEST_AIM);
    }
    contact->gap = separation.gap;
    return separation.normal;
}

void core_contacts_drop_all(CaromWorld *world, uint32_t body)
{
    core_wake(world, body);
    while (world->bodies.at[body].first_contact)
        core_contact_drop(world, world->bodies.at[body].first_contact);
}

/* It stays still until the next tick, so every prediction that involves it holds. */
static void wake_one(CaromWorld *world, uint32_t body, uint32_t calm)
{
    CorePath *path = &world->paths.at[body];
    if (!(path->flags & CORE_ASLEEP))
        return;
    path->flags ^= CORE_ASLEEP | CORE_HELD;
    world->holds.at[body].calm = calm;
    core_path_enlist(world, body);
}

void core_wake_nearest(CaromWorld *world, uint32_t body, size_t most, uint32_t calm)
{
    size_t first = world->ticked.count;
    wake_one(world, body, calm);
    for (size_t next = first; next < world->ticked.count; next++) {
        uint32_t woken = world->ticked.at[next];
        CORE_EACH_CONTACT (world, woken, contact) {
            /* A row in the bed still takes this body for ground. */
            if (contact->awake)
                core_bed_evict(world, contact - world->contacts.at);
            else
                core_contact_list_awake(world, contact - world->contacts.at);
            if (world->ticked.count - first < most)
                wake_one(world, core_partner_body(core_contact_other(contact, woken)), calm);
        }
    }
}

void core_wake(CaromWorld *world, uint32_t body)
{
    core_wake_nearest(world, body, SIZE_MAX, 0);
    CORE_EACH_CONTACT (world, body, contact)
        core_wake_nearest(world, core_partner_body(core_contact_other(contact, body)), SIZE_MAX, 0);
}

void core_wake_struck(CaromWorld *world, uint32_t body)
{
    if (world->bed.open)
        core_bed_wake(world, body, WOKEN_BY_IMPACT);
    else
        core_wake_nearest(world, body, SIZE_MAX, 0);
}

void core_contacts_scale(CaromWorld *world, double factor)
{
    core_bed_shorten(world, 0);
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
    CORE_EACH_CONTACT (world, body, contact) {
        core_bed_evict(world, contact - world->contacts.at);
        contact->friction = core_friction(world, contact->body, contact->partner);
        if (world->settings.rolling_resistance == 0)
            contact->roll[0] = contact->roll[1] = 0;
    }
}
