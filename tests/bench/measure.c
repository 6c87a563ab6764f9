/* Runs one scene on the engine that it is linked with, and prints the measurements as JSON. */
#include "accuracy.h"
#include "peak-memory.h"

#include "scene/io/xml.h"
#include "scene/joint.h"

#include <glib.h>
#include <malloc.h>
#include <time.h>

#define LARGE_BLOCK (1 << 20)

static double get_cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static int compare_doubles(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static double get_median_width(const CaromScene *scene)
{
    g_autoptr(GArray) widths = g_array_new(false, false, sizeof(double));
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        if (!carom_object_is_body(object))
            continue;
        CaromShape shape = carom_object_get_shape(object);
        double width = 2 * carom_shape_get_outer_radius(&shape);
        g_array_append_val(widths, width);
    }
    g_array_sort(widths, compare_doubles);
    return widths->len > 0 ? g_array_index(widths, double, widths->len / 2) : 0;
}

static BenchEngine *build(const CaromScene *scene, double cell_size)
{
    const CaromSettings *settings = carom_scene_get_settings(scene);
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    size_t count = carom_scene_get_count(scene);
    BenchOptions options = {
        .settings = *settings,
        .tag_count = carom_scene_get_next_key(scene),
        .cell_size = cell_size,
        .is_elastic = settings->restitution >= 1 && settings->wall_restitution >= 1 &&
                      settings->table_friction == 0 && settings->air_drag == 0,
    };
    for (size_t i = 0; i < count; i++)
        options.body_count += carom_object_is_body(objects[i]);
    BenchEngine *engine = bench_engine_new(&options);
    for (size_t i = 0; i < count; i++) {
        if (carom_object_is_joint(objects[i]))
            continue;
        CaromObjectDef def = carom_object_get_def(objects[i]);
        bench_engine_add(engine, &def);
    }
    for (size_t i = 0; i < count; i++) {
        if (!carom_object_is_joint(objects[i]))
            continue;
        CaromJointDef def = carom_joint_get_def(objects[i], scene);
        bench_engine_add_joint(engine, &def, objects[i]->links[0], objects[i]->links[1]);
    }
    return engine;
}

static uint64_t count_entries(const BenchEngine *engine, const CaromScene *scene)
{
    uint64_t entries = 0;
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        if (carom_object_is_sensor(object))
            entries += bench_engine_count_entries(engine, object->key);
    }
    return entries;
}

int main(int argc, char **argv)
{
    if (argc != 5) {
        g_printerr("usage: %s SCENE SECONDS CPU_LIMIT CELL_SIZE_IN_BODY_WIDTHS\n", argv[0]);
        return 2;
    }
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK); /* As in `carom-cli run`. */
    double until = g_ascii_strtod(argv[2], NULL), limit = g_ascii_strtod(argv[3], NULL);
    double cell_size = g_ascii_strtod(argv[4], NULL);
    CaromReport report = {0};
    CaromScene *scene = carom_xml_read_file(argv[1], &report);
    if (!scene)
        g_error("%s: %s", argv[1], carom_report_get_error(&report)->text);
    if (cell_size > 0)
        cell_size *= get_median_width(scene);
    BenchEngine *engine = build(scene, cell_size);

    double loaded = get_cpu_seconds(), reached = 0, seconds = 0;
    while (reached < until && seconds < limit) {
        reached = bench_engine_step(engine, until);
        seconds = get_cpu_seconds() - loaded;
    }
    printf("{\"load_seconds\": %.6f, \"seconds\": %.6f, \"mebibytes\": %.1f, ", loaded, seconds,
           get_peak_mebibytes());
    printf("\"stopped\": %s, \"reached\": %.6g, \"cell_size\": %.6g, ",
           reached < until ? "true" : "false", reached, cell_size);
    printf("\"impacts\": %.0f, \"entries\": %.0f, ", (double)bench_engine_count_impacts(engine),
           (double)count_entries(engine, scene));
    BenchAccuracy accuracy = bench_accuracy_measure(engine, scene);
    printf("\"energy_change\": %.6g, \"overlap\": %.6g, \"hinge_gap\": %.6g}\n",
           accuracy.energy_change, accuracy.overlap, accuracy.hinge_gap);
    return 0;
}
