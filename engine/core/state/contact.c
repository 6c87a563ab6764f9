/* Adds, measures and drops persistent contacts. */
#include "state/contact.h"

#include "geometry/separation.h"
#include "state/coverage.h"
#include "state/crowding.h"
#include "state/material.h"
#include "state/pair.h"
#include "state/path.h"
#include "state/pile-rows.h"
#include "state/work.h"

/* Turning inwards adds this slope squared to the energy, so tighter turns are left to events. */
#define MAX_INWARD_SLOPE 0.1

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

/* Which of a contact's two sides `body` is. */
static int side_of(const CoreContact *contact, uint32_t body)
{
    return contact->body != body;
}

static void link_side(CaromWorld *world, uint32_t index, int side, uint32_t body)
{
    CoreContact *contacts = world->contacts.at;
    uint32_t next = contacts[index].next[side] = world->bodies.at[body].first_contact;
    if (next)
        contacts[next].previous[side_of(&contacts[next], body)] = index;
    world->bodies.at[body].first_contact = index;
}

static void unlink_side(CaromWorld *world, uint32_t index, int side, uint32_t body)
{
    CoreContact *contacts = world->contacts.at;
    uint32_t next = contacts[index].next[side], previous = contacts[index].previous[side];
    if (next)
        contacts[next].previous[side_of(&contacts[next], body)] = previous;
    if (previous)
        contacts[previous].next[side_of(&contacts[previous], body)] = next;
    else
        world->bodies.at[body].first_contact = next;
}

CoreContact *core_contact_add(CaromWorld *world, uint32_t body, uint32_t partner, CaromVec normal,
                              double gap, double size)
{
    uint32_t index = world->free_contact;
    if (index)
        world->free_contact = world->contacts.at[index].next[0];
    else
        index = world->contacts.count++;
    if (!(partner & CORE_FIXED) &&
        vec_equal(world->paths.at[body].position, world->paths.at[partner].position))
        normal = core_parting_direction(world, body, partner);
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
    bool deep = both[1] && core_overlap_is_deep(world, body, both[1], gap, size);
    if (both[1] && gap < -size && !(world->paths.at[body].flags & CORE_TRIED_SPREADING)) {
        world->spreading.seed = body;
        world->rules.next = 0;
    }
    for (int side = 0; side < 2 && both[side]; side++) {
        link_side(world, index, side, both[side]);
        contact->crowds[side] = both[1] && core_crowds(world, both[!side], both[side], deep);
        core_crowding_add(world, both[side], contact->crowds[side]);
        CorePartners *partners = &world->partners.at[both[side]];
        partners->unknown += !replace_partner(partners, 0, core_contact_other(contact, both[side]));
        core_path_start_ticking(world, both[side]);
        core_heap_list_unassigned(world, both[side]);
    }
    world->contact_count++;
    world->fixed_contact_count += !both[1];
    core_contact_set_depth_limit(world, contact);
    if (!(world->paths.at[body].flags & CORE_OWN_TICK))
        core_contact_list_awake(world, index);
    return contact;
}

void core_contact_drop(CaromWorld *world, uint32_t index)
{
    CoreContact *contact = &world->contacts.at[index];
    const uint32_t both[] = {contact->body, core_partner_body(contact->partner)};
    if (contact->heap_lane)
        core_heap_free_lane(world, contact);
    for (int side = 0; side < 2 && both[side]; side++) {
        unlink_side(world, index, side, both[side]);
        core_crowding_add(world, both[side], -contact->crowds[side]);
        CorePartners *partners = &world->partners.at[both[side]];
        partners->unknown -= !replace_partner(partners, core_contact_other(contact, both[side]), 0);
    }
    if (both[1])
        core_list_parted_pair(world, both[0], both[1]);
    else
        world->predictions.at[both[0]].clear_of_walls = false;
    contact->body = 0;
    world->contact_count--;
    world->fixed_contact_count -= !both[1];
    if (contact->pile_lane)
        core_pile_free_lane(&world->pile, contact);
    else if (contact->awake)
        return;
    core_contact_free(world, index);
}

void core_contact_renumber(CaromWorld *world, CoreContact *contact, uint32_t partner)
{
    replace_partner(&world->partners.at[contact->body], contact->partner, partner);
    contact->partner = partner;
    world->predictions.at[contact->body].clear_of_walls = false;
}

void core_contact_free(CaromWorld *world, uint32_t index)
{
    world->contacts.at[index].next[0] = world->free_contact;
    world->free_contact = index;
}

void core_contacts_mark_partners(CaromWorld *world, uint32_t body, bool marked)
{
    core_charge_tests(world, world->partners.at[body].unknown);
    CORE_EACH_CONTACT (world, body, contact) {
        uint32_t partner = core_contact_other(contact, body);
        if (partner & CORE_FIXED) {
            core_partner_edge(world, partner)->marked = marked;
        } else {
            uint32_t *flags = &world->paths.at[partner].flags;
            *flags = marked ? *flags | CORE_MARKED : *flags & ~CORE_MARKED;
        }
    }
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
    if (other) {
        separation =
            core_round_separation(vec_sub(a->position, b->position), a->radius + b->radius);
        contact->size = core_min(a->radius, b->radius);
        if (vec_equal(a->position, b->position))
            separation.normal = contact->normal;
    } else {
        CorePair pair = core_pair(world, contact->body, contact->partner);
        separation = core_separation(&pair, pair.offset);
        double along = vec_cross(separation.normal, a->velocity);
        contact->size = pair.size;
        contact->concave = pair.kind == CORE_PAIR_INSIDE;
        /* A straight step along the inside of a ring must turn inwards to end on it. Against a
         * second contact, that would squeeze the body out ever faster. */
        bool turns_inwards =
            contact->concave && !contact->next[0] &&
            contact == &world->contacts.at[world->bodies.at[contact->body].first_contact];
        double slope =
            turns_inwards ? fabs(along) * core_tick_length(world) / (2 * pair.radius) : 0;
        contact->curvature_speed = fabs(along) * core_min(slope, MAX_INWARD_SLOPE);
    }
    contact->gap = separation.gap;
    return separation.normal;
}

void core_contacts_scale(CaromWorld *world, double factor)
{
    core_pile_truncate(world, 0);
    for (size_t index = 1; index < world->contacts.count; index++) {
        CoreContact *contact = &world->contacts.at[index];
        core_heap_evict(world, contact);
        contact->normal_impulse *= factor;
        contact->friction_impulse *= factor;
        contact->position_impulse *= factor;
        contact->rolling_impulse[0] *= factor;
        contact->rolling_impulse[1] *= factor;
    }
}
