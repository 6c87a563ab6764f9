/* Prints what golden-hashes.txt should hold. */
#include "random-scene.h"

#include <inttypes.h>
#include <stdio.h>

/* Between them they make every kind of change. */
enum { RANDOM_SCENES = 40, CURVED_SCENES = 8 };
/* Enough for every fast path of a large island. */
enum { RUBBLE_PIECES = 320 };

static void print_random_scenes(SceneStyle style, int count, const char *name)
{
    uint64_t combined = 0;
    for (int seed = 1; seed <= count; seed++) {
        g_autofree Script *script = random_scene(seed, style);
        combined ^= script_final_hash(script);
    }
    printf("%016" PRIx64 " %s\n", combined, name);
}

int main(void)
{
    for (SampleKind kind = 0; kind < SAMPLE_KINDS; kind++)
        printf("%016" PRIx64 " %s\n", sample_final_hash(kind), sample_name(kind));
    print_random_scenes(SCENE_PLAIN, RANDOM_SCENES, "random-scenes");
    print_random_scenes(SCENE_MACHINE, RANDOM_SCENES, "machines");
    print_random_scenes(SCENE_CURVED | SCENE_MACHINE, CURVED_SCENES, "curves");
    g_autoptr(CaromWorld) rubble = rubble_of(RUBBLE_PIECES);
    advance(rubble, 1);
    printf("%016" PRIx64 " rubble\n", carom_world_hash(rubble));
    return 0;
}
