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

/* Enough to fill the lanes that solve them side by side, and leave one over. */
static void print_chains(void)
{
    enum { CHAINS = 5, LINKS = 6 };
    g_autoptr(CaromWorld) world = world_of(falling(0.5, 0.3));
    for (int chain = 0; chain < CHAINS; chain++) {
        CaromJointDef hinge = carom_joint_def_default(CAROM_HINGE);
        for (int link = 0; link < LINKS; link++) {
            hinge.b = hinge.a;
            hinge.anchor_a = vec(2.5 * chain + 0.3 * link, 0);
            hinge.a =
                add(world, rotating_box(hinge.anchor_a.x + 0.15, 0, 0.26, 0.1 + 0.01 * chain));
            assert_ok(carom_world_add_joint(world, &hinge, NULL));
        }
    }
    advance(world, 3);
    printf("%016" PRIx64 " chains\n", carom_world_hash(world));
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
    print_chains();
    return 0;
}
