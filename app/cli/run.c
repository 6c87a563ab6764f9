/* carom-cli run: simulates a scene, writes its tables and prints a summary. */
#include "arguments.h"
#include "commands.h"
#include "console.h"
#include "files/output-file.h"
#include "formats/csv.h"
#include "load.h"
#include "paths.h"
#include "presses.h"
#include "run/emitted.h"

#include <inttypes.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#define LARGE_BLOCK (1 << 20)

typedef struct {
    const char *scene_path;
    char *until, *every, *scale, *table_paths[CAROM_CSV_COUNT];
    char **assignments, **presses;
} Arguments;

/* A frame would give this too, but holds every body at once. */
static double measure_kinetic_energy(const CaromSim *sim)
{
    const CaromScene *scene = carom_sim_get_scene(sim);
    double energy = 0;
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        CaromBodyState state;
        if (carom_sim_get_body(sim, object->key, &state))
            energy +=
                carom_object_get_kinetic_energy(object, state.motion.velocity, state.motion.spin);
    }
    CaromEmittedIterator emitted = {0};
    while (carom_sim_next_emitted(sim, &emitted))
        energy += carom_object_get_kinetic_energy(&emitted.draft, emitted.state.motion.velocity,
                                                  emitted.state.motion.spin);
    carom_buffer_clear(&emitted.name);
    return energy;
}

static void print_summary(FILE *stream, const CaromSim *sim, double seconds)
{
    const CaromWorld *world = carom_sim_get_world(sim);
    CaromStats stats = carom_world_get_stats(world);
    char texts[4][CAROM_VALUE_TEXT_SIZE];
    fprintf(stream,
            "{\"time\": %s, \"bodies\": %" PRIu64 ", \"collisions\": %" PRIu64
            ", \"kinetic_energy\": %s, \"state_hash\": \"%016" PRIx64
            "\", \"seconds\": %s, \"score\": %s}\n",
            carom_number_format(stats.time, texts[0]), stats.bodies, stats.impacts,
            carom_number_format(measure_kinetic_energy(sim), texts[1]), carom_world_hash(world),
            carom_number_format(round(seconds * G_USEC_PER_SEC) / G_USEC_PER_SEC, texts[2]),
            carom_number_format(stats.score, texts[3]));
}

/* Each report is for one file: the tables, then the scene. */
static bool record(const Arguments *args, const CaromExport *job, CaromSim *sim, double *seconds,
                   CaromReport reports[CAROM_CSV_COUNT + 1])
{
    CaromOutputFile *files[CAROM_CSV_COUNT] = {NULL};
    CaromRecording recording = {0};
    GError *errors[CAROM_CSV_COUNT] = {NULL};
    bool done = true;
    for (int i = 0; i < CAROM_CSV_COUNT && done; i++) {
        if (!args->table_paths[i])
            continue;
        files[i] = carom_output_file_open(carom_cli_get_output_path(args->table_paths[i]),
                                          job->cancellable, &errors[i]);
        recording.streams[i] = files[i] ? carom_output_file_get_stream(files[i]) : NULL;
        done = files[i] != NULL;
    }
    done = done && carom_csv_record(job, sim, &recording, &reports[CAROM_CSV_COUNT]);
    for (int i = 0; i < CAROM_CSV_COUNT; i++) {
        if (files[i] && (done || ferror(recording.streams[i])))
            done = carom_output_file_commit(files[i], NULL, NULL, &errors[i]) && done;
        if (errors[i])
            carom_report_add(&reports[i], CAROM_ERROR, 0, "%s", errors[i]->message);
        g_clear_error(&errors[i]);
        g_clear_pointer(&files[i], carom_output_file_free);
    }
    *seconds = recording.seconds;
    return done;
}

static int simulate(const Arguments *args, const CaromScene *scene, const GArray *presses,
                    const CaromExportOptions *options)
{
    bool is_stdout_taken = false;
    for (CaromCsvTable table = 0; table < CAROM_CSV_COUNT; table++) {
        const char *path = args->table_paths[table];
        g_autofree char *refusal = path ? carom_csv_check_row_count(table, scene, options) : NULL;
        if (refusal)
            return carom_console_usage_error("--every: %s", refusal);
        is_stdout_taken = is_stdout_taken || carom_cli_is_dash(path);
    }
    gint64 start = g_get_monotonic_time();
    CaromSim *sim = carom_sim_new(scene);
    double building_seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    CaromExport job = carom_export_default(scene, carom_cli_new_run(scene, presses));
    job.options = *options;
    CaromReport reports[CAROM_CSV_COUNT + 1] = {0};
    if (!sim || !job.run)
        carom_report_add(&reports[CAROM_CSV_COUNT], CAROM_ERROR, 0, CAROM_OUT_OF_MEMORY);

    double seconds = 0;
    carom_console_watch(&job);
    bool done = sim && job.run && record(args, &job, sim, &seconds, reports);
    carom_console_unwatch(&job);
    for (int i = 0; i <= CAROM_CSV_COUNT; i++)
        carom_console_print_report(i < CAROM_CSV_COUNT ? args->table_paths[i] : args->scene_path,
                                   &reports[i]);
    if (done)
        print_summary(is_stdout_taken ? stderr : stdout, sim, building_seconds + seconds);
    carom_sim_free(sim);
    carom_run_unref(job.run);
    return done ? CAROM_EXIT_OK : CAROM_EXIT_BAD_FILE;
}

static int check_paths(const Arguments *args)
{
    for (int i = 0; i < CAROM_CSV_COUNT; i++) {
        const char *path = args->table_paths[i];
        if (carom_cli_overwrites_input(path, args->scene_path))
            return carom_console_usage_error(
                "%s is the scene's file: give each table a file of its own", path);
        for (int earlier = 0; earlier < i; earlier++)
            if (carom_cli_outputs_collide(args->table_paths[earlier], path))
                return carom_console_usage_error(
                    "%s and %s are one file: give each table a file of its own",
                    args->table_paths[earlier], path);
    }
    return CAROM_EXIT_OK;
}

/* Once glibc has freed a large block it keeps later ones in its heap, where outgrown arrays pile
 * up: 20 MiB of them for a million bodies. A fixed threshold hands them back. */
static void return_large_blocks(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
#endif
}

static int execute(const Arguments *args)
{
    CaromExportOptions options = {0};
    if (!args->until)
        return carom_console_usage_error("--until is missing: say how many seconds to simulate");
    if (!carom_arguments_parse_time("until", "to", args->until, &options.to) ||
        !carom_arguments_parse_time("every", "every", args->every, &options.every))
        return CAROM_EXIT_USAGE;
    g_autoptr(GArray) presses = carom_cli_parse_presses(args->presses);
    if (!presses || check_paths(args) != CAROM_EXIT_OK)
        return CAROM_EXIT_USAGE;
    if (args->every && !args->table_paths[CAROM_CSV_STATES] && !args->table_paths[CAROM_CSV_JOINTS])
        fprintf(stderr, "%s: warning: --every has no effect without --states or --joints\n",
                g_get_prgname());
    return_large_blocks();
    CaromScene *scene;
    int status = carom_cli_load(args->scene_path, args->scale, args->assignments, &scene);
    if (status == CAROM_EXIT_OK)
        status = simulate(args, scene, presses, &options);
    carom_scene_unref(scene);
    return status;
}

int carom_cli_run(int argc, char **argv)
{
    Arguments args = {0};
    const GOptionEntry entries[] = {
        {"until", 0, 0, G_OPTION_ARG_FILENAME, &args.until, "Simulate this many seconds", "T"},
        {"every", 0, 0, G_OPTION_ARG_FILENAME, &args.every,
         "Also write states and joints at 0, DT, 2 DT and so on", "DT"},
        {"states", 0, 0, G_OPTION_ARG_FILENAME, &args.table_paths[CAROM_CSV_STATES],
         "Write each body's position and velocity as CSV", "FILE"},
        {"joints", 0, 0, G_OPTION_ARG_FILENAME, &args.table_paths[CAROM_CSV_JOINTS],
         "Write each joint's position, force and torque as CSV", "FILE"},
        {"events", 0, 0, G_OPTION_ARG_FILENAME, &args.table_paths[CAROM_CSV_EVENTS],
         "Write impacts, sensor events and breaks as CSV", "FILE"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new("SCENE --until T");
    g_option_context_set_summary(
        context, "Simulates a scene and prints a summary as JSON.\n"
                 "A FILE of - is standard output; the summary then goes to standard error.");
    g_option_context_add_main_entries(context, entries, NULL);
    carom_cli_add_set_option(context, &args.assignments);
    carom_cli_add_scale_option(context, &args.scale);
    carom_cli_add_press_option(context, &args.presses);
    int status = CAROM_EXIT_USAGE;
    if (carom_arguments_parse(context, "SCENE", argc, argv)) {
        args.scene_path = argv[1];
        status = execute(&args);
    }
    g_free(args.until);
    g_free(args.every);
    g_free(args.scale);
    for (int i = 0; i < CAROM_CSV_COUNT; i++)
        g_free(args.table_paths[i]);
    g_strfreev(args.presses);
    g_strfreev(args.assignments);
    return status;
}
