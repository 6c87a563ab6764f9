/* Prints what golden-hashes.txt should hold. */
#include "stage.h"

#include <inttypes.h>
#include <stdio.h>

int main(void)
{
    for (CrowdKind kind = 0; kind < CROWD_KINDS; kind++)
        printf("%016" PRIx64 " %s\n", crowd_final_hash(kind), crowd_name(kind));
    return 0;
}
