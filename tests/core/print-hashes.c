/* Prints what golden-hashes.txt should hold. */
#include "scribble.h"

#include <inttypes.h>
#include <stdio.h>

/* Between them they make every kind of change. */
enum { SCRIBBLES = 40 };

int main(void)
{
    for (CrowdKind kind = 0; kind < CROWD_KINDS; kind++)
        printf("%016" PRIx64 " %s\n", crowd_final_hash(kind), crowd_name(kind));
    uint64_t combined = 0;
    for (int seed = 1; seed <= SCRIBBLES; seed++) {
        g_autofree Script *script = scribble(seed, false);
        combined ^= script_final_hash(script);
    }
    printf("%016" PRIx64 " scribbles\n", combined);
    return 0;
}
