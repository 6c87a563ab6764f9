/* Parses options and operands with GOptionContext. */
#include "arguments.h"

#include "console.h"

#include <string.h>

static const char *intern(CaromTableOptions *options, char *text)
{
    const char *kept = g_string_chunk_insert(options->strings, text);
    g_free(text);
    return kept;
}

/* Values are taken as file names, which GLib alone leaves as they are in every locale. */
static void add_row(CaromTableOptions *options, GOptionGroup *group, size_t row)
{
    const CaromProperty *property = &options->table->rows[row];
    char fallback[CAROM_VALUE_TEXT_SIZE];
    carom_property_format(property, property->fallback, fallback);
    const char *help = intern(options, g_strdup_printf("%s (default: %s%s%s)", property->help,
                                                       fallback, property->unit ? " " : "",
                                                       property->unit ? property->unit : ""));
    GOptionEntry entries[3] = {
        {property->key, 0, 0, G_OPTION_ARG_FILENAME, &options->texts[row], help, "N"},
    };
    if (property->type == CAROM_PROPERTY_CHOICE)
        entries[0].arg_description = intern(options, g_strjoinv("|", (char **)property->choices));
    if (property->type == CAROM_PROPERTY_BOOL) {
        const char *negation = intern(options, g_strconcat("no-", property->key, NULL));
        entries[0] =
            (GOptionEntry){property->key, 0, 0, G_OPTION_ARG_NONE, &options->on[row], help, NULL};
        entries[1] = (GOptionEntry){
            negation, 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &options->off[row], "", NULL};
    }
    g_option_group_add_entries(group, entries);
}

void carom_table_options_add(CaromTableOptions *options, GOptionContext *context,
                             const CaromPropertyTable *table, const char *name, const char *heading)
{
    g_assert(table->count <= CAROM_MAX_TABLE_ROWS);
    *options = (CaromTableOptions){.table = table, .strings = g_string_chunk_new(1024)};
    const char *help = intern(options, g_strdup_printf("Show the %s options", name));
    GOptionGroup *group = g_option_group_new(name, heading, help, NULL, NULL);
    for (size_t row = 0; row < table->count; row++)
        add_row(options, group, row);
    g_option_context_add_group(context, group);
}

bool carom_table_options_has(const CaromTableOptions *options, size_t row)
{
    return options->texts[row] || options->on[row] || options->off[row];
}

static bool parse_value(const CaromProperty *property, const char *text, double *value)
{
    char reason[CAROM_REASON_SIZE];
    if (carom_property_parse(property, text, value, reason))
        return true;
    carom_console_usage_error("--%s", reason);
    return false;
}

bool carom_table_options_apply(const CaromTableOptions *options, void *owner)
{
    for (size_t row = 0; row < options->table->count; row++) {
        const CaromProperty *property = &options->table->rows[row];
        double value = !options->off[row];
        if (options->texts[row] && !parse_value(property, options->texts[row], &value))
            return false;
        if (carom_table_options_has(options, row))
            carom_property_set(property, owner, value);
    }
    return true;
}

void carom_table_options_clear(CaromTableOptions *options)
{
    for (size_t row = 0; row < CAROM_MAX_TABLE_ROWS; row++)
        g_clear_pointer(&options->texts[row], g_free);
    g_clear_pointer(&options->strings, g_string_chunk_free);
}

bool carom_arguments_parse(GOptionContext *context, const char *usage, int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error)) {
        carom_console_usage_error("%s", error->message);
        return false;
    }
    /* GLib leaves the "--" in place when an operand after it starts with a dash. */
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--") == 0) {
            memmove(&argv[i], &argv[i + 1], (size_t)(--argc - i) * sizeof *argv);
            break;
        }
    }
    g_auto(GStrv) operands = g_strsplit(usage, " ", -1);
    int wanted = (int)g_strv_length(operands);
    if (argc - 1 < wanted)
        carom_console_usage_error("%s is missing", operands[argc - 1]);
    else if (argc - 1 > wanted)
        carom_console_usage_error("unexpected argument \"%s\" after %s", argv[wanted + 1], usage);
    return argc - 1 == wanted;
}

bool carom_arguments_parse_time(const char *key, const char *like, const char *text, double *value)
{
    CaromProperty property = *carom_property_find(&carom_export_properties, like);
    property.key = key;
    return !text || parse_value(&property, text, value);
}
