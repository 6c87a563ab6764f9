/* carom-cli convert and render, which differ only in the formats that they offer. */
#include "arguments.h"
#include "commands.h"
#include "console.h"
#include "load.h"

typedef struct {
    bool pictures_only;
    const char *in, *out;
    char *format_name, *at;
    char **assignments, **selected_ids;
    CaromTableOptions export_options, view_options;
} Call;

static bool is_drawn(const CaromFormat *format)
{
    return format->kind == CAROM_FORMAT_PICTURE || format->kind == CAROM_FORMAT_VIDEO;
}

static bool offers(const Call *call, const CaromFormat *format)
{
    return format && format->write && (is_drawn(format) || !call->pictures_only);
}

static char *list_formats(const Call *call)
{
    GString *names = g_string_new(NULL);
    for (const CaromFormat *const *format = carom_formats; *format; format++)
        if (offers(call, *format))
            g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", (*format)->name);
    return g_string_free(names, FALSE);
}

static const CaromFormat *choose_format(const Call *call)
{
    const CaromFormat *format = call->format_name ? carom_format_find(call->format_name)
                                                  : carom_format_find_for_path(call->out);
    if (offers(call, format))
        return format;
    g_autofree char *names = list_formats(call);
    carom_console_refuse("\"%s\" names no format that this command writes: use one of %s",
                         call->format_name ? call->format_name : call->out, names);
    return NULL;
}

static const char *find_useless_option(const Call *call, const CaromFormat *format)
{
    for (size_t row = 0; row < carom_export_properties.count; row++)
        if (carom_table_options_has(&call->export_options, row) &&
            !carom_format_uses_option(format, carom_export_properties.rows[row].key))
            return carom_export_properties.rows[row].key;
    for (size_t row = 0; row < carom_view_properties.count; row++)
        if (carom_table_options_has(&call->view_options, row) && !is_drawn(format))
            return carom_view_properties.rows[row].key;
    if (call->at && format->kind != CAROM_FORMAT_PICTURE)
        return "at";
    return call->selected_ids && !is_drawn(format) ? "select" : NULL;
}

static int read_options(const Call *call, const CaromFormat *format, CaromExport *job)
{
    const char *useless = find_useless_option(call, format);
    if (useless)
        return carom_console_refuse("--%s does not apply to the format %s", useless, format->name);
    if (format->kind == CAROM_FORMAT_PICTURE)
        job->options.to = 0;
    if (!carom_table_options_apply(&call->export_options, &job->options) ||
        !carom_table_options_apply(&call->view_options, &job->view) ||
        !carom_arguments_parse_time("at", "to", call->at, &job->options.to))
        return CAROM_EXIT_BAD_CALL;
    if (job->options.from > job->options.to)
        return carom_console_refuse("--from must not be later than --to");
    return CAROM_EXIT_OK;
}

static int write_out(const Call *call, const CaromFormat *format, CaromExport job)
{
    g_autoptr(GArray) selected = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    for (char **id = call->selected_ids; id && *id; id++) {
        const CaromObject *object = carom_cli_find_object(job.scene, *id);
        if (!object)
            return CAROM_EXIT_BAD_CALL;
        g_array_append_val(selected, object->key);
    }
    job.selected = (const CaromKey *)selected->data;
    job.selected_count = selected->len;
    job.run = carom_run_new(job.scene);
    CaromReport report = {0};
    if (!job.run)
        carom_report_add(&report, CAROM_ERROR, 0, CAROM_OUT_OF_MEMORY);
    carom_console_watch(&job);
    bool done = job.run && carom_format_write_file(format, &job, call->out, &report);
    carom_console_unwatch(&job);
    carom_console_tell(call->out, &report);
    carom_run_unref(job.run);
    return done ? CAROM_EXIT_OK : CAROM_EXIT_BAD_FILE;
}

static int perform(const Call *call)
{
    const CaromFormat *format = choose_format(call);
    CaromExport job = carom_export_default(NULL, NULL);
    if (!format || read_options(call, format, &job) != CAROM_EXIT_OK)
        return CAROM_EXIT_BAD_CALL;
    CaromScene *scene;
    int status = carom_cli_load(call->in, call->assignments, &scene);
    job.scene = scene;
    if (status == CAROM_EXIT_OK)
        status = write_out(call, format, job);
    carom_scene_unref(scene);
    return status;
}

static int parse_and_perform(Call *call, const char *usage, const char *summary, int argc,
                             char **argv)
{
    g_autofree char *names = list_formats(call);
    g_autofree char *description = g_strdup_printf(
        "Formats: %s.\nEach switch among the options has an opposite, such as --no-grid.\n", names);
    const GOptionEntry entries[] = {
        {"format", 0, 0, G_OPTION_ARG_FILENAME, &call->format_name,
         "Write this format, whatever the extension", "NAME"},
        {"at", 0, 0, G_OPTION_ARG_FILENAME, &call->at,
         "The moment that a picture shows (default: 0 s)", "T"},
        {"select", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->selected_ids,
         "Draw this body's future, or follow it; repeatable", "ID"},
        G_OPTION_ENTRY_NULL,
    };
    GOptionContext *context = g_option_context_new(usage);
    g_option_context_set_summary(context, summary);
    g_option_context_set_description(context, description);
    g_option_context_add_main_entries(context, entries, NULL);
    carom_cli_add_set_option(context, &call->assignments);
    carom_table_options_add(&call->export_options, context, &carom_export_properties, "export",
                            "Export options:");
    carom_table_options_add(&call->view_options, context, &carom_view_properties, "view",
                            "View options, for pictures and video:");
    int status = CAROM_EXIT_BAD_CALL;
    if (carom_arguments_parse(context, usage, argc, argv)) {
        call->in = argv[1];
        call->out = argv[2];
        status = perform(call);
    }
    g_option_context_free(context);
    carom_table_options_clear(&call->export_options);
    carom_table_options_clear(&call->view_options);
    g_free(call->format_name);
    g_free(call->at);
    g_strfreev(call->assignments);
    g_strfreev(call->selected_ids);
    return status;
}

int carom_cli_convert(int argc, char **argv)
{
    return parse_and_perform(&(Call){0}, "IN OUT",
                             "Reads IN and writes OUT, each in the format of its extension.", argc,
                             argv);
}

int carom_cli_render(int argc, char **argv)
{
    return parse_and_perform(&(Call){.pictures_only = true}, "SCENE OUT",
                             "Draws a picture of one moment, or a video of a time range.", argc,
                             argv);
}
