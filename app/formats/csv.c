/* Writes the states, joint readings and events of a run as CSV. */
#include "csv.h"
#include "run/emitted.h"

#include <glib/gi18n.h>
#include <string.h>

/* Work between two reports of progress; it also bounds the events held at once. */
#define BUDGET 50000
/* As a fraction of the interval: a sample this close to the end is the end, but for rounding. */
#define SAME_TIME 1e-9
/* A row takes about 100 bytes, so a slip of the exponent in `every` could fill a disk. */
#define MAX_SAMPLES 1e7
#define MAX_ROWS 1e9

void carom_csv_write_text(FILE *stream, const char *text)
{
    char first = text[strspn(text, " ")];
    bool is_formula = first && strchr("=+-@\t\r\n", first);
    if (!is_formula && !strpbrk(text, ",;\"\t\r\n")) {
        fputs(text, stream);
        return;
    }
    fputs(is_formula ? "\"'" : "\"", stream);
    for (; *text; text++) {
        if (*text == '"')
            fputc('"', stream);
        fputc(*text, stream);
    }
    fputc('"', stream);
}

static void end_row(FILE *stream, const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char text[CAROM_VALUE_TEXT_SIZE];
        fputc(',', stream);
        fputs(carom_number_format(numbers[i], text), stream);
    }
    fputc('\n', stream);
}

static void write_sample(FILE *stream, const char *time, const CaromObject *object,
                         const double *numbers, size_t count)
{
    fprintf(stream, "%s,", time);
    carom_csv_write_text(stream, object->id);
    end_row(stream, numbers, count);
}

static void write_state(FILE *stream, const char *time, const CaromObject *body,
                        const CaromMotion *motion)
{
    double numbers[] = {motion->position.x, motion->position.y, motion->velocity.x,
                        motion->velocity.y, motion->angle,      motion->spin};
    write_sample(stream, time, body, numbers, G_N_ELEMENTS(numbers));
}

static void write_samples(const CaromRecording *recording, const CaromSim *sim, double time)
{
    FILE *states = recording->streams[CAROM_CSV_STATES];
    FILE *joints = recording->streams[CAROM_CSV_JOINTS];
    char time_text[CAROM_VALUE_TEXT_SIZE];
    carom_number_format(time, time_text);
    const CaromScene *scene = carom_sim_get_scene(sim);
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        CaromBodyState body;
        CaromJointState joint;
        if (states && carom_sim_get_body(sim, objects[i]->key, &body)) {
            write_state(states, time_text, objects[i], &body.motion);
        } else if (joints && carom_sim_get_joint(sim, objects[i]->key, &joint)) {
            double numbers[] = {joint.position, joint.force, joint.torque};
            write_sample(joints, time_text, objects[i], numbers, G_N_ELEMENTS(numbers));
        }
    }
    CaromEmittedIterator emitted = {0};
    while (states && carom_sim_next_emitted(sim, &emitted))
        write_state(states, time_text, &emitted.draft, &emitted.state.motion);
    carom_buffer_clear(&emitted.name);
}

static void write_parties(FILE *stream, const CaromScene *scene, const CaromEvent *event)
{
    CaromBuffer scratch = {0};
    for (int side = 0; side < 2; side++) {
        fputc(',', stream);
        carom_csv_write_text(stream, carom_event_get_name(event, side, scene, &scratch));
    }
    carom_buffer_clear(&scratch);
}

static void write_events(FILE *stream, const CaromSim *sim, double from)
{
    size_t count;
    const CaromEvent *events = carom_world_get_events(carom_sim_get_world(sim), &count);
    for (size_t i = 0; i < count; i++) {
        const CaromEvent *event = &events[i];
        if (event->time < from)
            continue;
        char time[CAROM_VALUE_TEXT_SIZE];
        fprintf(stream, "%s,%s", carom_number_format(event->time, time),
                carom_event_get_type_name(event));
        write_parties(stream, carom_sim_get_scene(sim), event);
        end_row(stream, (double[]){event->point.x, event->point.y, event->impulse}, 3);
    }
}

static bool has_failed(const CaromRecording *recording)
{
    for (CaromCsvTable table = 0; table < CAROM_CSV_COUNT; table++)
        if (recording->streams[table] && ferror(recording->streams[table]))
            return true;
    return false;
}

static bool advance(const CaromExport *job, CaromSim *sim, double until, CaromRecording *recording,
                    CaromReport *report)
{
    CaromStatus status = CAROM_UNFINISHED;
    while (status == CAROM_UNFINISHED) {
        gint64 start = g_get_monotonic_time();
        status = carom_run_advance(job->run, sim, until, BUDGET);
        recording->seconds += (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
        if (recording->streams[CAROM_CSV_EVENTS])
            write_events(recording->streams[CAROM_CSV_EVENTS], sim, job->options.from);
        double fraction = job->options.to > 0 ? carom_sim_get_time(sim) / job->options.to : 1;
        if (has_failed(recording) || !carom_export_report_progress(job, fraction))
            return false;
    }
    if (status != CAROM_OK)
        carom_report_add(report, CAROM_ERROR, 0, "%s", carom_status_describe(status));
    return status == CAROM_OK;
}

/* Three times 0.1 is 0.30000000000000004, but whoever asks for tenths expects 0.3. */
static double get_sample_time(const CaromExportOptions *options, uint64_t index)
{
    double time = options->from + (double)index * options->every;
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(text, sizeof text, "%.13g", options->every);
    if (index == 0 || g_ascii_strtod(text, NULL) != options->every)
        return time;
    return fmax(options->from,
                g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.15g", time), NULL));
}

char *carom_csv_check_row_count(CaromCsvTable table, const CaromScene *scene,
                                const CaromExportOptions *options)
{
    if (table == CAROM_CSV_EVENTS)
        return NULL;
    double samples = options->every > 0 ? (options->to - options->from) / options->every : 0;
    if (samples > MAX_SAMPLES)
        return g_strdup_printf(
            _("the table would have %.3g rows for each object, and the limit is 10 million: "
              "choose a longer time between rows"),
            samples);
    CaromRole role = table == CAROM_CSV_JOINTS ? CAROM_ROLE_JOINT : CAROM_ROLE_BODY;
    double rows = 0;
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        if (carom_object_get_role(carom_scene_get_objects(scene)[i]) == role)
            rows += samples;
    if (rows > MAX_ROWS)
        return g_strdup_printf(
            _("the table would have %.3g rows, and the limit is 1,000 million: choose a "
              "longer time between rows"),
            rows);
    return NULL;
}

bool carom_csv_record(const CaromExport *job, CaromSim *sim, CaromRecording *recording,
                      CaromReport *report)
{
    static const char *const headers[CAROM_CSV_COUNT] = {
        [CAROM_CSV_STATES] = "time,id,x,y,vx,vy,angle,spin\n",
        [CAROM_CSV_JOINTS] = "time,id,position,force,torque\n",
        [CAROM_CSV_EVENTS] = "time,kind,a,b,x,y,impulse\n",
    };
    static const char *const with_units[CAROM_CSV_COUNT] = {
        [CAROM_CSV_STATES] = "time (s),id,x (m),y (m),vx (m/s),vy (m/s),angle (rad),spin (rad/s)\n",
        [CAROM_CSV_JOINTS] = "time (s),id,position (m or rad),force (N),torque (N·m)\n",
        [CAROM_CSV_EVENTS] = "time (s),kind,a,b,x (m),y (m),impulse (N·s)\n",
    };
    for (CaromCsvTable table = 0; table < CAROM_CSV_COUNT; table++)
        if (recording->streams[table])
            fputs((job->names_units ? with_units : headers)[table], recording->streams[table]);
    if (recording->streams[CAROM_CSV_EVENTS])
        carom_world_record_events(carom_sim_get_world(sim), true);

    const CaromExportOptions *options = &job->options;
    bool is_sampled = recording->streams[CAROM_CSV_STATES] || recording->streams[CAROM_CSV_JOINTS];
    double last = options->to - SAME_TIME * fmin(options->every, options->to - options->from);
    for (uint64_t i = 0; is_sampled && options->every > 0; i++) {
        double time = get_sample_time(options, i);
        if (time >= last)
            break;
        if (!advance(job, sim, time, recording, report))
            return false;
        write_samples(recording, sim, time);
    }
    if (!advance(job, sim, options->to, recording, report))
        return false;
    if (is_sampled)
        write_samples(recording, sim, options->to);
    return !has_failed(recording);
}

static bool export_table(CaromCsvTable table, const CaromExport *job, FILE *stream,
                         CaromReport *report)
{
    g_autofree char *refusal =
        carom_csv_check_row_count(table, carom_run_get_start(job->run), &job->options);
    if (refusal) {
        carom_report_add(report, CAROM_ERROR, 0, "%s", refusal);
        return false;
    }
    CaromRecording recording = {0};
    recording.streams[table] = stream;
    CaromSim *sim = carom_sim_new(carom_run_get_start(job->run));
    if (!sim)
        carom_report_add(report, CAROM_ERROR, 0, CAROM_OUT_OF_MEMORY);
    bool done = sim && carom_csv_record(job, sim, &recording, report);
    carom_sim_free(sim);
    return done;
}

static bool export_states(const CaromExport *job, FILE *stream, CaromReport *report)
{
    return export_table(CAROM_CSV_STATES, job, stream, report);
}

static bool export_joints(const CaromExport *job, FILE *stream, CaromReport *report)
{
    return export_table(CAROM_CSV_JOINTS, job, stream, report);
}

static bool export_events(const CaromExport *job, FILE *stream, CaromReport *report)
{
    return export_table(CAROM_CSV_EVENTS, job, stream, report);
}

const CaromFormat carom_format_states = {
    .name = "states",
    .label = N_("States as CSV"),
    .extension = "csv",
    .kind = CAROM_FORMAT_DATA,
    .options = (const char *const[]){"from", "to", "every", NULL},
    .write = export_states,
};

const CaromFormat carom_format_joints = {
    .name = "joints",
    .label = N_("Joints as CSV"),
    .extension = "csv",
    .kind = CAROM_FORMAT_DATA,
    .options = (const char *const[]){"from", "to", "every", NULL},
    .write = export_joints,
};

const CaromFormat carom_format_events = {
    .name = "events",
    .label = N_("Events as CSV"),
    .extension = "csv",
    .kind = CAROM_FORMAT_DATA,
    .options = (const char *const[]){"from", "to", NULL},
    .write = export_events,
};
