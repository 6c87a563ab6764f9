/* Walks the list of a body's persistent contacts. */
#ifndef CORE_STATE_CONTACT_LIST_H
#define CORE_STATE_CONTACT_LIST_H

#include "state/world.h"

static inline uint32_t core_contact_next(const CoreContact *contact, uint32_t body)
{
    return contact->next[contact->body != body];
}

/* A loop over a body's contacts, which may not drop them. */
#define CORE_EACH_CONTACT(world, body, contact)                                                    \
    for (CoreContact * (contact) = &(world)->contacts.at[(world)->bodies.at[body].first_contact];  \
         (contact) != (world)->contacts.at;                                                        \
         (contact) = &(world)->contacts.at[core_contact_next(contact, body)])

#endif
