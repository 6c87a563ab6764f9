/* Runs one scene on the engine that it is linked with, and prints the measurements as JSON. */
#include "engine.h"
#include "peak-memory.h"

#include "overlap/carom-overlap.h"
#include "scene/io/xml.h"

#include <glib.h>
#include <time.h>

typedef struct {
    CaromMotion motion;
    double radius;
} Disc;

static double get_cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static double get_energy(const Disc *disc, CaromVec gravity)
{
    const CaromMotion *motion = &disc->motion;
    double rim = disc->radius * motion->spin, mass = CAROM_PI * disc->radius * disc->radius;
    return mass * (vec_dot(motion->velocity, motion->velocity) / 2 + rim * rim / 4 -
                   vec_dot(gravity, motion->position));
}

static void get_box(void *item, CaromTrackerBox *box, void *data)
{
    const Disc *disc = item;
    CaromVec centre = disc->motion.position;
    *box = (CaromTrackerBox){{centre.x - disc->radius, centre.y - disc->radius},
                             {centre.x + disc->radius, centre.y + disc->radius}};
}

static void note_overlap(void *one, void *other, const double push[3], void *data)
{
    const Disc *a = one, *b = other;
    double *worst = data;
    double depth = a->radius + b->radius - vec_distance(a->motion.position, b->motion.position);
    *worst = fmax(*worst, depth / fmin(a->radius, b->radius));
}

/* As a share of the smaller radius. */
static double get_worst_overlap(Disc *discs, size_t count)
{
    double worst = 0;
    CaromTrackerDef def = carom_tracker_def_default();
    def.get_box = get_box;
    def.collide = note_overlap;
    def.data = &worst;
    CaromTracker *tracker = NULL;
    CaromStatus status = carom_tracker_new(&def, &tracker);
    for (size_t i = 0; i < count && status == CAROM_OK; i++)
        status = carom_tracker_add(tracker, &discs[i], NULL);
    if (status != CAROM_OK || carom_tracker_refresh(tracker) != CAROM_OK)
        g_error("The overlaps could not be measured");
    carom_tracker_free(tracker);
    return worst;
}

static bool is_ball(const CaromObject *object)
{
    return carom_object_is_body(object) && carom_object_is_disc(object);
}

static void print_accuracy(const BenchEngine *engine, const CaromScene *scene)
{
    Disc *discs = g_new(Disc, carom_scene_get_count(scene));
    CaromVec gravity = carom_scene_get_settings(scene)->gravity;
    double before = 0, after = 0;
    size_t count = 0;
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        if (!is_ball(object))
            continue;
        discs[count] = (Disc){bench_engine_get_motion(engine, count), object->radius};
        before += get_energy(&(Disc){object->motion, object->radius}, gravity);
        after += get_energy(&discs[count++], gravity);
    }
    printf("\"energy_change\": %.6g, \"overlap\": %.6g", (after - before) / fabs(before),
           get_worst_overlap(discs, count));
    g_free(discs);
}

static BenchEngine *build(const CaromScene *scene, double cell_size)
{
    const CaromSettings *settings = carom_scene_get_settings(scene);
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    BenchOptions options = {*settings, 0, cell_size,
                            settings->restitution >= 1 && settings->wall_restitution >= 1 &&
                                settings->table_friction == 0 && settings->air_drag == 0};
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        options.body_count += is_ball(objects[i]);
    BenchEngine *engine = bench_engine_new(&options);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        CaromObjectDef def = carom_object_get_def(objects[i]);
        bench_engine_add(engine, &def);
    }
    return engine;
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        g_printerr("usage: %s SCENE SECONDS CELL_SIZE\n", argv[0]);
        return 2;
    }
    CaromReport report = {0};
    CaromScene *scene = carom_xml_read_file(argv[1], &report);
    if (!scene)
        g_error("%s: %s", argv[1], carom_report_get_error(&report)->text);
    BenchEngine *engine = build(scene, g_ascii_strtod(argv[3], NULL));
    double loaded = get_cpu_seconds();
    uint64_t impacts = bench_engine_run(engine, g_ascii_strtod(argv[2], NULL));
    double seconds = get_cpu_seconds() - loaded;
    printf("{\"load_seconds\": %.6f, \"seconds\": %.6f, \"mebibytes\": %.1f, \"impacts\": %.0f, ",
           loaded, seconds, get_peak_mebibytes(), (double)impacts);
    print_accuracy(engine, scene);
    printf("}\n");
    return 0;
}
