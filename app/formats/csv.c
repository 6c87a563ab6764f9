/* Writes the states and events of a run as CSV. */
#include "csv.h"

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

static void write_states(FILE *stream, const CaromSim *sim, double time)
{
    char time_text[CAROM_VALUE_TEXT_SIZE];
    carom_number_format(time, time_text);
    const CaromScene *scene = carom_sim_get_scene(sim);
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        CaromBodyState state;
        if (!carom_sim_get_body(sim, objects[i]->key, &state))
            continue;
        fprintf(stream, "%s,", time_text);
        carom_csv_write_text(stream, objects[i]->id);
        const CaromMotion *motion = &state.motion;
        double numbers[] = {motion->position.x, motion->position.y, motion->velocity.x,
                            motion->velocity.y, motion->angle,      motion->spin};
        end_row(stream, numbers, G_N_ELEMENTS(numbers));
    }
}

static void write_object_id(FILE *stream, const CaromScene *scene, const CaromParty *party)
{
    const CaromObject *object = carom_scene_find(scene, party->tag);
    fputc(',', stream);
    carom_csv_write_text(stream, object ? object->id : "");
}

static void write_events(FILE *stream, const CaromSim *sim, double from)
{
    static const char *const kinds[] = {
        [CAROM_EVENT_IMPACT] = "impact",
        [CAROM_EVENT_ENTER] = "enter",
        [CAROM_EVENT_LEAVE] = "leave",
        [CAROM_EVENT_REMOVE] = "remove",
    };
    size_t count;
    const CaromEvent *events = carom_world_get_events(carom_sim_get_world(sim), &count);
    for (size_t i = 0; i < count; i++) {
        const CaromEvent *event = &events[i];
        if (event->time < from)
            continue;
        char time[CAROM_VALUE_TEXT_SIZE];
        fprintf(stream, "%s,%s", carom_number_format(event->time, time), kinds[event->kind]);
        write_object_id(stream, carom_sim_get_scene(sim), &event->a);
        write_object_id(stream, carom_sim_get_scene(sim), &event->b);
        end_row(stream, (double[]){event->point.x, event->point.y, event->impulse}, 3);
    }
}

static bool has_failed(const CaromRecording *recording)
{
    return (recording->states && ferror(recording->states)) ||
           (recording->events && ferror(recording->events));
}

static bool advance(const CaromExport *job, CaromSim *sim, double until, CaromRecording *recording,
                    CaromReport *report)
{
    CaromStatus status = CAROM_UNFINISHED;
    while (status == CAROM_UNFINISHED) {
        gint64 start = g_get_monotonic_time();
        status = carom_run_advance(job->run, sim, until, BUDGET);
        recording->seconds += (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
        if (recording->events)
            write_events(recording->events, sim, job->options.from);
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

char *carom_csv_check_row_count(const CaromScene *scene, const CaromExportOptions *options)
{
    double samples = options->every > 0 ? (options->to - options->from) / options->every : 0;
    if (samples > MAX_SAMPLES)
        return g_strdup_printf(
            _("the states would have %.3g rows for each body, and the limit is 10 million: "
              "choose a longer time between rows"),
            samples);
    double rows = 0;
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        if (carom_object_is_body(carom_scene_get_objects(scene)[i]))
            rows += samples;
    if (rows > MAX_ROWS)
        return g_strdup_printf(
            _("the states would have %.3g rows, and the limit is 1,000 million: choose a "
              "longer time between rows"),
            rows);
    return NULL;
}

bool carom_csv_record(const CaromExport *job, CaromSim *sim, CaromRecording *recording,
                      CaromReport *report)
{
    const CaromExportOptions *options = &job->options;
    if (recording->events) {
        carom_world_record_events(carom_sim_get_world(sim), true);
        fputs("time,kind,a,b,x,y,impulse\n", recording->events);
    }
    if (recording->states)
        fputs("time,id,x,y,vx,vy,angle,spin\n", recording->states);
    double last = options->to - SAME_TIME * fmin(options->every, options->to - options->from);
    for (uint64_t i = 0; recording->states && options->every > 0; i++) {
        double time = get_sample_time(options, i);
        if (time >= last)
            break;
        if (!advance(job, sim, time, recording, report))
            return false;
        write_states(recording->states, sim, time);
    }
    if (!advance(job, sim, options->to, recording, report))
        return false;
    if (recording->states)
        write_states(recording->states, sim, options->to);
    return !has_failed(recording);
}

static bool record_from_start(const CaromExport *job, CaromRecording recording, CaromReport *report)
{
    CaromSim *sim = carom_sim_new(carom_run_get_start(job->run));
    if (!sim)
        carom_report_add(report, CAROM_ERROR, 0, CAROM_OUT_OF_MEMORY);
    bool done = sim && carom_csv_record(job, sim, &recording, report);
    carom_sim_free(sim);
    return done;
}

static bool export_states(const CaromExport *job, FILE *stream, CaromReport *report)
{
    g_autofree char *refusal =
        carom_csv_check_row_count(carom_run_get_start(job->run), &job->options);
    if (refusal)
        carom_report_add(report, CAROM_ERROR, 0, "%s", refusal);
    return !refusal && record_from_start(job, (CaromRecording){.states = stream}, report);
}

static bool export_events(const CaromExport *job, FILE *stream, CaromReport *report)
{
    return record_from_start(job, (CaromRecording){.events = stream}, report);
}

const CaromFormat carom_format_states = {
    .name = "states",
    .label = N_("States as CSV"),
    .extension = "csv",
    .kind = CAROM_FORMAT_DATA,
    .options = (const char *const[]){"from", "to", "every", NULL},
    .write = export_states,
};

const CaromFormat carom_format_events = {
    .name = "events",
    .label = N_("Events as CSV"),
    .extension = "csv",
    .kind = CAROM_FORMAT_DATA,
    .options = (const char *const[]){"from", "to", NULL},
    .write = export_events,
};
