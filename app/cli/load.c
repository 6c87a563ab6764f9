/* Loads a command's scene, and applies --set. */
#include "load.h"

#include "arguments.h"
#include "commands.h"
#include "console.h"
#include "paths.h"
#include "scene/groups.h"
#include "scene/joint.h"
#include "scene/text.h"
#include "scene/value.h"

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

/* Among the rows of `owner`, such as "world". Prints an error and returns NULL if none has the key.
 * The id names the object, so it cannot be set. */
static const CaromProperty *find_row(const CaromProperty *const *rows, size_t count,
                                     const char *owner, const char *key)
{
    CaromSuggestion suggestion = {.typed = key};
    for (size_t i = 0; i < count; i++) {
        if (g_str_equal(rows[i]->key, "id"))
            continue;
        if (carom_text_equal_names(rows[i]->key, key))
            return rows[i];
        carom_suggestion_consider(&suggestion, rows[i]->key);
    }
    carom_console_usage_error("--set: the %s has no \"%s\"; the nearest known name is \"%s\"",
                              owner, key, suggestion.nearest);
    return NULL;
}

static int set_on_world(CaromScene *scene, const char *key, const char *text)
{
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    for (size_t i = 0; i < carom_world_properties.count; i++)
        rows[i] = &carom_world_properties.rows[i];
    const CaromProperty *row = find_row(rows, carom_world_properties.count, "world", key);
    if (!row)
        return CAROM_EXIT_USAGE;
    char reason[CAROM_REASON_SIZE];
    double value;
    if (!carom_property_parse(row, text, &value, reason))
        return carom_console_usage_error("--set: %s", reason);
    CaromSettings settings = *carom_scene_get_settings(scene);
    carom_property_set(row, &settings, value);
    carom_scene_set_settings(scene, &settings);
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

/* What the object needs in order to have a value that others of its kind have, or NULL. */
static const char *find_need(const CaromObject *object, const char *key)
{
    const CaromKindClass *kind = carom_object_get_kind(object);
    for (size_t i = 0; i < kind->property_count; i++)
        if (carom_text_equal_names(kind->properties[i].row->key, key) &&
            !carom_property_applies(kind->properties[i].row, object))
            return kind->properties[i].needs;
    return NULL;
}

static int set_on_object(CaromScene *scene, const char *id, const char *key, const char *text,
                         GArray *changed_keys)
{
    const CaromObject *old = carom_cli_find_object(scene, id);
    if (!old)
        return CAROM_EXIT_USAGE;
    const char *need = find_need(old, key);
    if (need)
        return carom_console_usage_error("--set: \"%s\" has no \"%s\" without %s", id, key, need);
    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS];
    size_t count = carom_object_list_properties(old, rows);
    const CaromProperty *row = find_row(rows, count, carom_object_get_kind(old)->name, key);
    if (!row)
        return CAROM_EXIT_USAGE;
    CaromObject changed = *old;
    g_auto(CaromBuffer) storage = {0};
    char reason[CAROM_REASON_SIZE];
    if (!carom_value_parse(row, &changed, text, scene, &storage, reason))
        return carom_console_usage_error("--set: %s", reason);
    g_array_append_val(changed_keys, changed.key);
    const CaromObject *object = carom_object_new(&changed);
    bool is_stored = object && carom_scene_put(scene, object);
    carom_object_unref(object);
    return is_stored ? CAROM_EXIT_OK : carom_console_usage_error(CAROM_OUT_OF_MEMORY);
}

/* An id may hold dots and equals signs, but no key or value holds an equals sign. */
static int assign(CaromScene *scene, const char *assignment, GArray *changed_keys)
{
    if (!g_utf8_validate(assignment, -1, NULL))
        return carom_console_usage_error("--set needs text in UTF-8");
    g_autofree char *name = g_strdup(assignment);
    char *equals = strrchr(name, '=');
    if (!equals)
        return carom_console_usage_error("--set needs NAME=VALUE, not \"%s\"", assignment);
    *equals = '\0';
    char *dot = strrchr(name, '.');
    if (dot) {
        *dot = '\0';
        return set_on_object(scene, name, dot + 1, equals + 1, changed_keys);
    }
    return set_on_world(scene, name, equals + 1);
}

/* Objects are checked once all is set, as values such as a joint's two limits only fit together. */
static int assign_all(CaromScene *scene, char **assignments)
{
    g_autoptr(GArray) changed_keys = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    for (; assignments && *assignments; assignments++)
        if (assign(scene, *assignments, changed_keys) != CAROM_EXIT_OK)
            return CAROM_EXIT_USAGE;
    char reason[CAROM_REASON_SIZE];
    for (guint i = 0; i < changed_keys->len; i++)
        if (!carom_object_check(carom_scene_find(scene, g_array_index(changed_keys, CaromKey, i)),
                                reason))
            return carom_console_usage_error("--set: %s", reason);
    const CaromObject *const *objects = carom_scene_get_objects(scene);
    size_t count = changed_keys->len > 0 ? carom_scene_get_count(scene) : 0;
    if (carom_joints_find_excess(objects, count, reason) ||
        (count > 0 && (!carom_scene_check_attractors(scene, 0, reason) ||
                       carom_scene_find_group_fault(scene, reason))))
        return carom_console_usage_error("--set: %s", reason);
    return CAROM_EXIT_OK;
}

void carom_cli_add_scale_option(GOptionContext *context, char **scale)
{
    const GOptionEntry entries[] = {
        {"pixels-per-metre", 0, 0, G_OPTION_ARG_FILENAME, scale,
         "The scale at which an SVG drawing is read (default: 100)", "N"},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, NULL);
}

bool carom_cli_is_drawing(const char *path)
{
    const CaromFormat *format = carom_format_find_for_path(path);
    return format && format->read && format->kind == CAROM_FORMAT_PICTURE;
}

int carom_cli_load(const char *path, const char *scale, char **assignments, CaromScene **scene)
{
    *scene = NULL;
    double pixels_per_metre = 0;
    if (scale && !carom_cli_is_drawing(path))
        return carom_console_usage_error("--pixels-per-metre applies only to an SVG drawing");
    if (!carom_arguments_parse_time("pixels-per-metre", "pixels-per-metre", scale,
                                    &pixels_per_metre))
        return CAROM_EXIT_USAGE;
    CaromReport report = {0};
    *scene =
        carom_format_read_scaled_file(carom_cli_get_input_path(path), pixels_per_metre, &report);
    carom_console_print_report(path, &report);
    return *scene ? assign_all(*scene, assignments) : CAROM_EXIT_BAD_FILE;
}
