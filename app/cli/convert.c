/* carom-cli convert and render, which differ only in the formats that they offer. */
#include "arguments.h"
#include "commands.h"
#include "console.h"
#include "files/path.h"
#include "formats/csv.h"
#include "load.h"
#include "paths.h"
#include "presses.h"

typedef struct {
    bool pictures_only;
    const char *in, *out;
    char *format_name, *at;
    char **assignments, **selected_ids, **presses;
    CaromTableOptions export_options, view_options;
} Arguments;

static bool is_drawn(const CaromFormat *format)
{
    return format->kind == CAROM_FORMAT_PICTURE || format->kind == CAROM_FORMAT_VIDEO;
}

static bool offers(const Arguments *args, const CaromFormat *format)
{
    return format && format->write && (is_drawn(format) || !args->pictures_only);
}

static char *list_formats(const Arguments *args)
{
    GString *names = g_string_new(NULL);
    for (const CaromFormat *const *format = carom_formats; *format; format++)
        if (offers(args, *format))
            g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", (*format)->name);
    return g_string_free(names, FALSE);
}

static const CaromFormat *choose_format(const Arguments *args)
{
    const CaromFormat *format = args->format_name ? carom_format_find(args->format_name)
                                                  : carom_format_find_for_path(args->out);
    if (offers(args, format))
        return format;
    g_autofree char *names = list_formats(args);
    if (!args->format_name && carom_cli_is_dash(args->out))
        carom_console_usage_error("standard output needs --format, with one of %s", names);
    else
        carom_console_usage_error("\"%s\" names no format that this command writes: use one of %s",
                                  args->format_name ? args->format_name : args->out, names);
    return NULL;
}

static size_t get_scale_row(void)
{
    return (size_t)(carom_property_find(&carom_export_properties, "pixels-per-metre") -
                    carom_export_properties.rows);
}

static bool uses_view_option(const CaromFormat *format, const char *key)
{
    static const char *const of_pages[] = {"trails", "trail-seconds", "forces", NULL};
    return is_drawn(format) ||
           (format == carom_format_find("html") && g_strv_contains(of_pages, key));
}

static const char *find_useless_option(const Arguments *args, const CaromFormat *format)
{
    for (size_t row = 0; row < carom_export_properties.count; row++)
        if (carom_table_options_has(&args->export_options, row) &&
            !(row == get_scale_row() && carom_cli_is_drawing(args->in)) &&
            !carom_format_uses_option(format, carom_export_properties.rows[row].key))
            return carom_export_properties.rows[row].key;
    for (size_t row = 0; row < carom_view_properties.count; row++)
        if (carom_table_options_has(&args->view_options, row) &&
            !uses_view_option(format, carom_view_properties.rows[row].key))
            return carom_view_properties.rows[row].key;
    if (args->at && format->kind != CAROM_FORMAT_PICTURE)
        return "at";
    if (args->presses && format->kind == CAROM_FORMAT_SCENE)
        return "press";
    return args->selected_ids && !is_drawn(format) ? "select" : NULL;
}

static int read_options(const Arguments *args, const CaromFormat *format, CaromExport *job)
{
    const char *useless = find_useless_option(args, format);
    if (useless)
        return carom_console_usage_error("--%s does not apply to the format %s", useless,
                                         format->name);
    if (format->kind == CAROM_FORMAT_PICTURE)
        job->options.to = 0;
    if (!carom_table_options_apply(&args->export_options, &job->options) ||
        !carom_table_options_apply(&args->view_options, &job->view) ||
        !carom_arguments_parse_time("at", "to", args->at, &job->options.to))
        return CAROM_EXIT_USAGE;
    if (job->options.from > job->options.to)
        return carom_console_usage_error("--from must not be later than --to");
    return CAROM_EXIT_OK;
}

static int write_output(const Arguments *args, const CaromFormat *format, const GArray *presses,
                        CaromExport job)
{
    CaromCsvTable table =
        format == carom_format_find("joints") ? CAROM_CSV_JOINTS : CAROM_CSV_STATES;
    g_autofree char *refusal = carom_format_uses_option(format, "every")
                                   ? carom_csv_check_row_count(table, job.scene, &job.options)
                                   : NULL;
    if (refusal)
        return carom_console_usage_error("--every: %s", refusal);
    g_autoptr(GArray) selected = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    for (char **id = args->selected_ids; id && *id; id++) {
        const CaromObject *object = carom_cli_find_object(job.scene, *id);
        if (!object)
            return CAROM_EXIT_USAGE;
        g_array_append_val(selected, object->key);
    }
    job.selected = (const CaromKey *)selected->data;
    job.selected_count = selected->len;
    job.run = carom_cli_new_run(job.scene, presses);
    CaromReport report = {0};
    if (!job.run)
        carom_report_add(&report, CAROM_ERROR, 0, CAROM_OUT_OF_MEMORY);
    carom_console_watch(&job);
    bool done = job.run && carom_format_write_file(format, &job,
                                                   carom_cli_get_output_path(args->out), &report);
    carom_console_unwatch(&job);
    carom_console_print_report(args->out, &report);
    carom_run_unref(job.run);
    return done ? CAROM_EXIT_OK : CAROM_EXIT_BAD_FILE;
}

/* Rewriting XML or JSON as itself is how a script edits a scene with --set. Any other output would
 * lose something of the file that it replaced. */
static bool is_edit_in_place(const Arguments *args, const CaromFormat *format)
{
    const CaromFormat *xml = carom_format_find("xml");
    const CaromFormat *input = carom_format_find_for_path(args->in);
    return format == (input ? input : xml) &&
           (format == xml || format == carom_format_find("json")) &&
           !carom_path_is_standard_output(carom_cli_get_output_path(args->out));
}

static int execute(const Arguments *args)
{
    const CaromFormat *format = choose_format(args);
    CaromExport job = carom_export_default(NULL, NULL);
    if (!format || read_options(args, format, &job) != CAROM_EXIT_OK)
        return CAROM_EXIT_USAGE;
    g_autoptr(GArray) presses = carom_cli_parse_presses(args->presses);
    if (!presses)
        return CAROM_EXIT_USAGE;
    if (carom_cli_overwrites_input(args->out, args->in) && !is_edit_in_place(args, format))
        return carom_console_usage_error(
            "%s is the scene's file: give the output a file of its own", args->out);
    CaromScene *scene;
    const char *scale =
        carom_cli_is_drawing(args->in) ? args->export_options.texts[get_scale_row()] : NULL;
    int status = carom_cli_load(args->in, scale, args->assignments, &scene);
    job.scene = scene;
    if (status == CAROM_EXIT_OK)
        status = write_output(args, format, presses, job);
    carom_scene_unref(scene);
    return status;
}

static int parse_and_execute(Arguments *args, const char *usage, const char *summary, int argc,
                             char **argv)
{
    g_autofree char *names = list_formats(args);
    g_autofree char *description =
        g_strdup_printf("Formats: %s.\nAn OUT of - is standard output, and needs --format.\n"
                        "Each switch among the options has an opposite, such as --no-grid.\n",
                        names);
    const GOptionEntry entries[] = {
        {"format", 0, 0, G_OPTION_ARG_FILENAME, &args->format_name,
         "Write this format, whatever the extension", "NAME"},
        {"at", 0, 0, G_OPTION_ARG_FILENAME, &args->at,
         "The moment that a picture shows (default: 0 s)", "T"},
        {"select", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &args->selected_ids,
         "Draw this body's future or forces, or follow it; repeatable", "ID"},
        G_OPTION_ENTRY_NULL,
    };
    GOptionContext *context = g_option_context_new(usage);
    g_option_context_set_summary(context, summary);
    g_option_context_set_description(context, description);
    g_option_context_add_main_entries(context, entries, NULL);
    carom_cli_add_set_option(context, &args->assignments);
    carom_cli_add_press_option(context, &args->presses);
    carom_table_options_add(&args->export_options, context, &carom_export_properties, "export",
                            "Export options:");
    carom_table_options_add(
        &args->view_options, context, &carom_view_properties, "view",
        "View options, for pictures and video; a web page takes trails and forces:");
    int status = CAROM_EXIT_USAGE;
    if (carom_arguments_parse(context, usage, argc, argv)) {
        args->in = argv[1];
        args->out = argv[2];
        status = execute(args);
    }
    g_option_context_free(context);
    carom_table_options_clear(&args->export_options);
    carom_table_options_clear(&args->view_options);
    g_free(args->format_name);
    g_free(args->at);
    g_strfreev(args->assignments);
    g_strfreev(args->selected_ids);
    g_strfreev(args->presses);
    return status;
}

int carom_cli_convert(int argc, char **argv)
{
    return parse_and_execute(&(Arguments){0}, "IN OUT",
                             "Reads IN and writes OUT, each in the format of its extension.", argc,
                             argv);
}

int carom_cli_render(int argc, char **argv)
{
    return parse_and_execute(&(Arguments){.pictures_only = true}, "SCENE OUT",
                             "Draws a picture of one moment, or a video of a time range.", argc,
                             argv);
}
