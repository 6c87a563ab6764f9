/* carom-cli run */
#include "arguments.h"
#include "commands.h"
#include "console.h"
#include "formats/csv.h"
#include "load.h"
#include "scene/output.h"

#include <inttypes.h>
#include <sys/stat.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#define LARGE_BLOCK (1 << 20)

enum { STATES, EVENTS, TABLE_COUNT };

typedef struct {
    const char *scene_path;
    char *until, *every, *table_paths[TABLE_COUNT];
    char **assignments;
} Call;

/* A frame would give this too, but holds every body at once. */
static double measure_kinetic_energy(const CaromSim *sim)
{
    const CaromScene *scene = carom_sim_get_scene(sim);
    double energy = 0;
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        CaromBodyState state;
        if (carom_sim_get_body(sim, object->key, &state))
            energy += carom_kinetic_energy(state.mass, object->radius, state.motion.velocity,
                                           state.motion.spin);
    }
    return energy;
}

static void print_summary(const CaromSim *sim, double seconds)
{
    const CaromWorld *world = carom_sim_get_world(sim);
    CaromStats stats = carom_world_get_stats(world);
    char texts[3][CAROM_VALUE_TEXT_SIZE];
    printf("{\"time\": %s, \"bodies\": %" PRIu64 ", \"collisions\": %" PRIu64
           ", \"kinetic_energy\": %s, \"state_hash\": \"%016" PRIx64 "\", \"seconds\": %s}\n",
           carom_number_format(stats.time, texts[0]), stats.bodies, stats.impacts,
           carom_number_format(measure_kinetic_energy(sim), texts[1]), carom_world_hash(world),
           carom_number_format(round(seconds * G_USEC_PER_SEC) / G_USEC_PER_SEC, texts[2]));
}

/* Each of the three reports is for one file: the two tables, then the scene. */
static bool record(const Call *call, const CaromExport *job, CaromSim *sim, double *seconds,
                   CaromReport reports[TABLE_COUNT + 1])
{
    CaromOutput outputs[TABLE_COUNT] = {0};
    bool done = true;
    for (int i = 0; i < TABLE_COUNT && done; i++)
        done = !call->table_paths[i] ||
               carom_output_open(&outputs[i], call->table_paths[i], &reports[i]);
    CaromRecording recording = {outputs[STATES].stream, outputs[EVENTS].stream, 0};
    done = done && carom_csv_record(job, sim, &recording, &reports[TABLE_COUNT]);
    for (int i = 0; i < TABLE_COUNT; i++) {
        if (done || (outputs[i].stream && ferror(outputs[i].stream)))
            done = carom_output_commit(&outputs[i], &reports[i]) && done;
        carom_output_abandon(&outputs[i]);
    }
    *seconds = recording.seconds;
    return done;
}

static int simulate(const Call *call, const CaromScene *scene, const CaromExportOptions *options)
{
    gint64 start = g_get_monotonic_time();
    CaromSim *sim = carom_sim_new(scene);
    double building_seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    CaromExport job = carom_export_default(scene, carom_run_new(scene));
    job.options = *options;
    CaromReport reports[TABLE_COUNT + 1] = {0};
    if (!sim || !job.run)
        carom_report_add(&reports[TABLE_COUNT], CAROM_ERROR, 0, CAROM_OUT_OF_MEMORY);

    double seconds = 0;
    carom_console_watch(&job);
    bool done = sim && job.run && record(call, &job, sim, &seconds, reports);
    carom_console_unwatch(&job);
    for (int i = 0; i <= TABLE_COUNT; i++)
        carom_console_tell(i < TABLE_COUNT ? call->table_paths[i] : call->scene_path, &reports[i]);
    if (done)
        print_summary(sim, building_seconds + seconds);
    carom_sim_free(sim);
    carom_run_unref(job.run);
    return done ? CAROM_EXIT_OK : CAROM_EXIT_BAD_FILE;
}

/* Either may be NULL. A device such as /dev/null can be shared. */
static bool is_same_file(const char *path, const char *other_path)
{
    struct stat file;
    struct stat other;
    if (!path || !other_path)
        return false;
    if (stat(path, &file) != 0 || stat(other_path, &other) != 0)
        return g_str_equal(path, other_path);
    return S_ISREG(file.st_mode) && file.st_dev == other.st_dev && file.st_ino == other.st_ino;
}

/* Once glibc has freed a large block it keeps later ones in its heap, where outgrown arrays pile
 * up: 20 MiB of them for a million bodies. A fixed threshold hands them back. */
static void return_large_blocks(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
#endif
}

static int perform(const Call *call)
{
    CaromExportOptions options = {0};
    if (!call->until)
        return carom_console_refuse("--until is missing: say how many seconds to simulate");
    if (!carom_arguments_parse_time("until", "to", call->until, &options.to) ||
        !carom_arguments_parse_time("every", "every", call->every, &options.every))
        return CAROM_EXIT_BAD_CALL;
    for (int i = 0; i < TABLE_COUNT; i++)
        if (is_same_file(call->table_paths[i], call->scene_path) ||
            is_same_file(call->table_paths[i], call->table_paths[TABLE_COUNT - 1 - i]))
            return carom_console_refuse("%s is named twice: give each table a file of its own",
                                        call->table_paths[i]);
    return_large_blocks();
    CaromScene *scene;
    int status = carom_cli_load(call->scene_path, call->assignments, &scene);
    if (status == CAROM_EXIT_OK)
        status = simulate(call, scene, &options);
    carom_scene_unref(scene);
    return status;
}

int carom_cli_run(int argc, char **argv)
{
    Call call = {0};
    const GOptionEntry entries[] = {
        {"until", 0, 0, G_OPTION_ARG_FILENAME, &call.until, "Simulate this many seconds", "T"},
        {"every", 0, 0, G_OPTION_ARG_FILENAME, &call.every,
         "Also write states at 0, DT, 2 DT and so on", "DT"},
        {"states", 0, 0, G_OPTION_ARG_FILENAME, &call.table_paths[STATES],
         "Write each body's position and velocity as CSV", "FILE"},
        {"events", 0, 0, G_OPTION_ARG_FILENAME, &call.table_paths[EVENTS],
         "Write impacts and sensor events as CSV", "FILE"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new("SCENE --until T");
    g_option_context_set_summary(context, "Simulates a scene and prints a summary as JSON.");
    g_option_context_add_main_entries(context, entries, NULL);
    carom_cli_add_set_option(context, &call.assignments);
    int status = CAROM_EXIT_BAD_CALL;
    if (carom_arguments_parse(context, "SCENE", argc, argv)) {
        call.scene_path = argv[1];
        status = perform(&call);
    }
    g_free(call.until);
    g_free(call.every);
    g_free(call.table_paths[STATES]);
    g_free(call.table_paths[EVENTS]);
    g_strfreev(call.assignments);
    return status;
}
