/* Takes discs and their contacts off the lists of the world's tick, and puts them back. */
#include "state/hand-over.h"

#include "state/contact.h"
#include "state/own-tick.h"
#include "state/path.h"

static void take_body(CaromWorld *world, uint32_t body)
{
    CorePath *path = &world->paths.at[body];
    CoreRigidState *state = &world->rigid_states.at[body];
    double time = core_next_tick_at_level(world, 0);
    /* A ticked body's prediction holds only until the world's tick. */
    if (path->flags & CORE_TICKED)
        time = core_min(time, world->next_tick);
    core_own_tick_by(world, body, path->flags & CORE_ASLEEP ? CORE_NEVER : time);
    if (path->flags & CORE_TICKED) {
        state->acceleration = core_tick_acceleration(world, body);
        state->tick_end = world->next_tick;
    }
    core_clear_tick_acceleration(world, body);
    path->flags &= ~CORE_TICKED;
    state->tick_length = core_tick_length(world);
    state->in_large_island = world->pile.active && world->bodies.at[body].first_contact;
}

static void remove_taken_from_lists(CaromWorld *world)
{
    size_t kept = 0;
    for (size_t i = 0; i < world->ticked.count; i++)
        if (world->paths.at[world->ticked.at[i]].flags & CORE_TICKED)
            world->ticked.at[kept++] = world->ticked.at[i];
    world->ticked.count = kept;
    kept = 0;
    for (size_t i = 0; i < world->awake_contacts.count; i++) {
        CoreContact *contact = &world->contacts.at[world->awake_contacts.at[i]];
        contact->awake = !(world->paths.at[contact->body].flags & CORE_OWN_TICK);
        if (contact->awake)
            world->awake_contacts.at[kept++] = world->awake_contacts.at[i];
    }
    world->awake_contacts.count = kept;
}

void core_hand_to_rigid_solver(CaromWorld *world, uint32_t body)
{
    if (!body || world->paths.at[body].flags & CORE_OWN_TICK)
        return;
    bool listed = world->paths.at[body].flags & CORE_TICKED || world->bodies.at[body].first_contact;
    take_body(world, body);
    for (uint32_t last = body; body;) {
        CORE_EACH_CONTACT (world, body, contact) {
            core_pile_evict(world, contact - world->contacts.at);
            contact->curvature_speed = 0;
            core_contact_note_rest(contact);
            uint32_t other = core_partner_body(core_contact_other(contact, body));
            if (other && !(world->paths.at[other].flags & CORE_OWN_TICK)) {
                take_body(world, other);
                last = world->rigid_states.at[last].next = other;
            }
        }
        uint32_t next = world->rigid_states.at[body].next;
        world->rigid_states.at[body].next = 0;
        body = next;
    }
    if (listed)
        remove_taken_from_lists(world);
}

void core_hand_to_disc_solver(CaromWorld *world, uint32_t body)
{
    core_path_restart(world, body);
    CaromMotion motion = core_path_motion(world, body);
    core_own_tick_end(world, body);
    world->paths.at[body].velocity = motion.velocity;
    world->bodies.at[body].spin = motion.spin;
    world->resting_states.at[body] =
        (CoreRestingState){.seam_margin = world->resting_states.at[body].seam_margin};
    core_path_start_ticking(world, body);
    core_path_update_acceleration(world, body);
    CORE_EACH_CONTACT (world, body, contact)
        if (contact->body == body)
            core_contact_list_awake(world, contact - world->contacts.at);
}
