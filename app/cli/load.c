/* Loads a command's scene, and applies --set. */
#include "load.h"

#include "commands.h"
#include "console.h"
#include "paths.h"
#include "scene/points.h"
#include "scene/text.h"

#include <string.h>

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromBuffer, carom_buffer_clear)

void carom_cli_add_set_option(GOptionContext *context, char ***assignments)
{
    const GOptionEntry entries[] = {
        {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, assignments,
         "Change the world (gravity-y=-1) or an object (ball.vx=2); repeatable", "NAME=VALUE"},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, NULL);
}

/* Of the object, or with NULL of the world. */
static int set_value(CaromObject *object, CaromSettings *settings, const char *key,
                     const char *text)
{
    const CaromPropertyTable *table = object ? &carom_object_properties : &carom_world_properties;
    const CaromProperty *property = carom_property_find(table, key);
    if (!property || (object && !carom_property_applies(property, object))) {
        CaromSuggestion suggestion = {.typed = key};
        for (size_t i = 0; i < table->count; i++)
            if (!object || carom_property_applies(&table->rows[i], object))
                carom_suggestion_consider(&suggestion, table->rows[i].key);
        return carom_console_usage_error(
            "--set: the %s has no \"%s\"; the nearest known name is \"%s\"",
            object ? carom_kind_get_name(object->kind) : "world", key, suggestion.nearest);
    }
    char reason[CAROM_REASON_SIZE];
    double value;
    if (!carom_property_parse(property, text, &value, reason))
        return carom_console_usage_error("--set: %s", reason);
    carom_property_set(property, object ? (void *)object : (void *)settings, value);
    return CAROM_EXIT_OK;
}

static int refuse_id(const CaromScene *scene, const char *id)
{
    CaromSuggestion suggestion = {.typed = id};
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        carom_suggestion_consider(&suggestion, carom_scene_get_objects(scene)[i]->id);
    if (!suggestion.nearest)
        return carom_console_usage_error("no object has the id \"%s\": the scene is empty", id);
    char excerpt[CAROM_EXCERPT_SIZE];
    return carom_console_usage_error("no object has the id \"%s\"; the nearest is \"%s\"", id,
                                     carom_text_excerpt(suggestion.nearest, excerpt));
}

const CaromObject *carom_cli_find_object(const CaromScene *scene, const char *id)
{
    const CaromObject *object = carom_scene_find_id(scene, id);
    if (!object)
        refuse_id(scene, id);
    return object;
}

static int set_on_object(CaromScene *scene, const char *id, const char *key, const char *text)
{
    const CaromObject *old = carom_cli_find_object(scene, id);
    if (!old)
        return CAROM_EXIT_USAGE;
    CaromObject changed = *old;
    g_auto(CaromBuffer) points = {0};
    char reason[CAROM_REASON_SIZE];
    if (carom_kind_is_outline(changed.kind) && carom_text_equal_names(key, "points")) {
        if (!carom_points_parse(text, &points, reason))
            return carom_console_usage_error("--set: %s", reason);
        carom_points_assign(&points, &changed);
    } else if (set_value(&changed, NULL, key, text) != CAROM_EXIT_OK) {
        return CAROM_EXIT_USAGE;
    }
    if (!carom_object_check(&changed, reason))
        return carom_console_usage_error("--set: %s", reason);
    const CaromObject *object = carom_object_new(&changed);
    bool is_stored = object && carom_scene_put(scene, object);
    carom_object_unref(object);
    return is_stored ? CAROM_EXIT_OK : carom_console_usage_error(CAROM_OUT_OF_MEMORY);
}

/* An id may hold dots and equals signs, but no key or value holds an equals sign. */
static int assign(CaromScene *scene, const char *assignment)
{
    g_autofree char *name = g_strdup(assignment);
    char *equals = strrchr(name, '=');
    if (!equals)
        return carom_console_usage_error("--set needs NAME=VALUE, not \"%s\"", assignment);
    *equals = '\0';
    char *dot = strrchr(name, '.');
    if (dot) {
        *dot = '\0';
        return set_on_object(scene, name, dot + 1, equals + 1);
    }
    CaromSettings settings = *carom_scene_get_settings(scene);
    int status = set_value(NULL, &settings, name, equals + 1);
    carom_scene_set_settings(scene, &settings);
    return status;
}

int carom_cli_load(const char *path, char **assignments, CaromScene **scene)
{
    CaromReport report = {0};
    *scene = carom_format_read_file(carom_cli_get_input_path(path), &report);
    carom_console_print_report(path, &report);
    int status = *scene ? CAROM_EXIT_OK : CAROM_EXIT_BAD_FILE;
    for (; status == CAROM_EXIT_OK && assignments && *assignments; assignments++)
        status = assign(*scene, *assignments);
    return status;
}
