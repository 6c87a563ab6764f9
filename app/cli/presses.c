/* Reads --press, and makes a run in which the keys go down and up. */
#include "presses.h"

#include "commands.h"
#include "console.h"
#include "scene/motor-keys.h"
#include "scene/number.h"

#include <string.h>

typedef struct {
    double time;
    uint32_t key;
    bool down;
} KeyEvent;

void carom_cli_add_press_option(GOptionContext *context, char ***texts)
{
    const GOptionEntry entries[] = {
        {"press", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, texts,
         "Hold a motor's key down between two times (left@0.5:2); repeatable", "KEY@FROM:TO"},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, NULL);
}

static int add_press(GArray *events, const char *text)
{
    if (!g_utf8_validate(text, -1, NULL))
        return carom_console_usage_error("--press needs text in UTF-8");
    g_autofree char *name = g_strdup(text);
    char *at = strchr(name, '@'), *colon = at ? strchr(at, ':') : NULL;
    if (!colon)
        return carom_console_usage_error("--press needs KEY@FROM:TO, as in left@0.5:2, not \"%s\"",
                                         text);
    *at = *colon = '\0';
    uint32_t key = carom_motor_key_from_name(name);
    if (key == CAROM_KEY_NONE)
        return carom_console_usage_error(
            "--press %s: \"%s\" is no key: use left, right, up, down, a letter or a digit", text,
            name);
    const char *times[] = {at + 1, colon + 1};
    KeyEvent ends[] = {{0, key, true}, {0, key, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        const char *fault = carom_number_parse(times[i], &ends[i].time);
        if (fault || ends[i].time < 0)
            return carom_console_usage_error("--press %s: the time \"%s\" %s", text, times[i],
                                             fault ? fault : "lies before the start");
    }
    if (ends[1].time <= ends[0].time)
        return carom_console_usage_error("--press %s: a press must end after it starts", text);
    g_array_append_vals(events, ends, G_N_ELEMENTS(ends));
    return CAROM_EXIT_OK;
}

static int compare_times(const void *a, const void *b)
{
    double first = ((const KeyEvent *)a)->time, second = ((const KeyEvent *)b)->time;
    return (first > second) - (first < second);
}

GArray *carom_cli_parse_presses(char **texts)
{
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(KeyEvent));
    for (; texts && *texts; texts++)
        if (add_press(events, *texts) != CAROM_EXIT_OK)
            return NULL;
    g_array_sort(events, compare_times);
    return g_steal_pointer(&events);
}

static void warn_of_unused_keys(const CaromScene *scene, const GArray *events)
{
    uint32_t keys[CAROM_MOTOR_KEY_COUNT];
    bool known[CAROM_KEY_COUNT] = {false};
    size_t count = events->len > 0 ? carom_scene_list_motor_keys(scene, keys) : 0;
    for (size_t i = 0; i < count; i++)
        known[keys[i]] = true;
    for (guint i = 0; i < events->len; i++) {
        uint32_t key = g_array_index(events, KeyEvent, i).key;
        if (!known[key])
            fprintf(stderr,
                    "%s: warning: --press: no motor or emitter of the scene has the key \"%s\"\n",
                    g_get_prgname(), carom_motor_key_get_name(key));
        known[key] = true;
    }
}

const CaromRun *carom_cli_new_run(const CaromScene *scene, const GArray *presses)
{
    warn_of_unused_keys(scene, presses);
    const CaromRun *run = carom_run_new(scene);
    const KeyEvent *events = (const KeyEvent *)presses->data;
    /* Presses may overlap, so a key is down while any of them holds it. */
    int holds[CAROM_KEY_COUNT] = {0};
    bool down[CAROM_KEY_COUNT] = {false};
    for (guint i = 0; run && i < presses->len;) {
        CaromEdit edit = {events[i].time, CAROM_ORIGIN_GESTURE, "Key"};
        for (; i < presses->len && events[i].time == edit.time; i++)
            holds[events[i].key] += events[i].down ? 1 : -1;
        CaromChange changes[CAROM_MOTOR_KEY_COUNT];
        size_t count = 0;
        for (uint32_t key = 0; key < CAROM_KEY_COUNT; key++) {
            if (down[key] == (holds[key] > 0))
                continue;
            down[key] = !down[key];
            changes[count++] =
                (CaromChange){.kind = CAROM_CHANGE_KEY, .motor_key = key, .down = down[key]};
        }
        const CaromRun *longer = carom_run_add_edit(run, &edit, changes, count);
        carom_run_unref(run);
        run = longer;
    }
    return run;
}
