/* Remembers which value a public call refused. It is kept for each thread, like errno, because some
 * calls have no world to keep it in. */
#ifndef CORE_BASE_REFUSAL_H
#define CORE_BASE_REFUSAL_H

#include "carom.h"

/* `name` is a static string. */
void core_note_refusal(const char *name);

static inline CaromStatus core_refuse(const char *name)
{
    core_note_refusal(name);
    return CAROM_BAD_VALUE;
}

/* Returns `valid`, and refuses `name` unless it is. */
static inline bool core_require(bool valid, const char *name)
{
    if (!valid)
        core_note_refusal(name);
    return valid;
}

#endif
