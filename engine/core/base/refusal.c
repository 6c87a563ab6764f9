/* The name of the last value that was refused. */
#include "base/refusal.h"

static _Thread_local const char *refused = "";

void core_note_refusal(const char *name)
{
    refused = name;
}

const char *carom_get_refused_name(void)
{
    return refused;
}
