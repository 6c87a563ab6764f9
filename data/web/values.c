/* The values that the reader may change: the world's, and the scene's pinned controls. JavaScript
 * names a control by its index, and has its angles in degrees. */
#include "player.h"

#include "draw/parameter-text.h"
#include "scene/io/report.h"
#include "scene/number.h"

#include <glib.h>
#include <math.h>

/* As a share of a range, whose ends are rounded on their way to degrees. */
#define RANGE_TOLERANCE 1e-4

typedef struct {
    CaromPin pin; /* In the original scene, so that its range stays as it is. */
    CaromKey key;
    char *name;
    double direction; /* The last that a speed had, for when it comes back from zero. */
} Control;

static Control controls[CAROM_MAX_SHOWN_PINS];
static size_t control_count;
static char reason[CAROM_REASON_SIZE];

static bool differ(const CaromSettings *a, const CaromSettings *b)
{
    for (size_t i = 0; i < carom_world_properties.count; i++)
        if (carom_property_get(&carom_world_properties.rows[i], a) !=
            carom_property_get(&carom_world_properties.rows[i], b))
            return true;
    return false;
}

static CaromStatus change_run(const CaromScene *scene)
{
    size_t count = carom_scene_get_count(scene), changed = 0;
    g_autofree CaromChange *changes = g_new(CaromChange, count + 1);
    const CaromSettings *settings = carom_scene_get_settings(scene);
    if (differ(settings, carom_scene_get_settings(web_player.scene)))
        changes[changed++] = (CaromChange){CAROM_CHANGE_SETTINGS, .settings = *settings};
    for (size_t i = 0; i < count; i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        if (object != carom_scene_get_objects(web_player.scene)[i])
            changes[changed++] = (CaromChange){CAROM_CHANGE_PUT, object->key, .object = object};
    }
    return carom_sim_apply(web_player.sim, changes, changed);
}

/* Takes the reference to a scene with the same objects. Returns NULL, or why it is refused. */
static const char *adopt(const CaromScene *scene, bool restarts)
{
    CaromStatus status = restarts ? web_restart(scene) : change_run(scene);
    carom_scene_unref(status == CAROM_OK ? web_player.scene : scene);
    if (status != CAROM_OK)
        return carom_status_describe(status);
    web_player.scene = scene;
    web_graphs_plan();
    return NULL;
}

static const char *set_parameter(CaromKey key, const CaromProperty *row, double value,
                                 bool restarts)
{
    CaromScene *scene = carom_scene_make_writable(carom_scene_ref(web_player.scene));
    if (!scene)
        return CAROM_OUT_OF_MEMORY;
    if (carom_scene_set_parameter(scene, key, row, value, reason))
        return adopt(scene, restarts);
    carom_scene_unref(scene);
    return reason;
}

static double get_parameter(const CaromScene *scene, CaromKey key, const CaromProperty *row)
{
    return carom_parameter_get(row, carom_scene_find(scene, key), scene);
}

EXPORT(double, get_setting, const char *key)
{
    return get_parameter(web_player.scene, CAROM_NO_KEY, carom_parameter_find(NULL, key));
}

/* Acts at once, and outlasts a reset. Every setter here returns NULL, or why it refuses. */
EXPORT(const char *, set_setting, const char *key, double value)
{
    return set_parameter(CAROM_NO_KEY, carom_parameter_find(NULL, key), value, false);
}

/* The bodies and walls that do not take the world's friction, or else its restitution. */
EXPORT(size_t, count_own_values, bool of_friction)
{
    const CaromObject *const *objects = carom_scene_get_objects(web_player.scene);
    size_t count = 0;
    for (size_t i = 0; i < carom_scene_get_count(web_player.scene); i++)
        count += carom_object_is_solid(objects[i]) &&
                 (of_friction ? objects[i]->friction : objects[i]->restitution) != CAROM_FROM_WORLD;
    return count;
}

/* Call this once, before the others for controls. Returns their number. */
EXPORT(size_t, list_pins, void)
{
    const CaromScene *scene = web_player.original;
    for (size_t i = 0; i < carom_scene_get_count(scene) && control_count < CAROM_MAX_SHOWN_PINS;
         i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        CaromPin pin;
        if (carom_object_is_pin(object) && carom_pin_resolve(object, scene, &pin))
            controls[control_count++] =
                (Control){pin, object->links[0], carom_pin_make_name(object, &pin), NAN};
    }
    return control_count;
}

bool web_has_pins(void)
{
    return control_count > 0;
}

bool web_pins_set_a_velocity(void)
{
    for (size_t i = 0; i < control_count; i++) {
        const CaromPin *pin = &controls[i].pin;
        if (pin->target && carom_object_is_body(pin->target) &&
            (pin->row->scale == CAROM_SCALE_SPEED || carom_parameter_is_direction(pin->row)))
            return true;
    }
    return false;
}

static const CaromProperty *get_row(size_t index)
{
    return controls[index].pin.row;
}

/* The shown unit to one of the scene's. */
static double get_factor(size_t index)
{
    return carom_property_is_angular(get_row(index)) ? 180 / CAROM_PI : 1;
}

EXPORT(const char *, get_pin_name, size_t index)
{
    return controls[index].name;
}

/* It names the template of page.html that shows it. */
EXPORT(const char *, get_pin_type, size_t index)
{
    static const char *const types[] = {
        [CAROM_PROPERTY_NUMBER] = "number", [CAROM_PROPERTY_INTEGER] = "number",
        [CAROM_PROPERTY_BOOL] = "flag",     [CAROM_PROPERTY_CHOICE] = "choice",
        [CAROM_PROPERTY_LAYERS] = "text",   [CAROM_PROPERTY_COLOR] = "color"};
    return types[get_row(index)->type];
}

EXPORT(bool, is_pin_whole, size_t index)
{
    return get_row(index)->type == CAROM_PROPERTY_INTEGER;
}

/* The texts here are valid until the next call. */
EXPORT(const char *, get_pin_unit, size_t index)
{
    static char text[CAROM_VALUE_TEXT_SIZE];
    const CaromProperty *row = get_row(index);
    if (!carom_property_is_angular(row))
        return row->unit ? row->unit : "";
    snprintf(text, sizeof text, "°%s", row->unit + strlen("rad"));
    return text;
}

/* NULL after the last. */
EXPORT(const char *, get_pin_choice, size_t index, size_t choice)
{
    return get_row(index)->choices[choice];
}

EXPORT(double, get_pin_end, size_t index, bool is_max)
{
    return (is_max ? controls[index].pin.max : controls[index].pin.min) * get_factor(index);
}

static double get_value(size_t index)
{
    return get_parameter(web_player.scene, controls[index].key, get_row(index));
}

EXPORT(double, get_pin_number, size_t index)
{
    return get_value(index) * get_factor(index);
}

/* As a file spells it. */
EXPORT(const char *, get_pin_text, size_t index)
{
    static char text[CAROM_VALUE_TEXT_SIZE];
    return carom_property_format(get_row(index), get_value(index), text);
}

/* Whether setting it begins the run again. */
EXPORT(bool, is_pin_of_start, size_t index)
{
    return carom_parameter_is_of_start(get_row(index), controls[index].pin.target);
}

static const char *set_value(size_t index, double value)
{
    Control *control = &controls[index];
    const CaromProperty *direction = carom_parameter_get_direction(get_row(index));
    bool restarts = web_is_pin_of_start(index), was_zero = direction && get_value(index) == 0;
    if (direction && !was_zero)
        control->direction = get_parameter(web_player.scene, control->key, direction);
    const char *refusal = set_parameter(control->key, get_row(index), value, restarts);
    return refusal || !was_zero || isnan(control->direction)
               ? refusal
               : set_parameter(control->key, direction, control->direction, restarts);
}

EXPORT(const char *, set_pin_number, size_t index, double value)
{
    return set_value(index, value / get_factor(index));
}

/* A typed number is in the shown unit, and keeps to the range that the scene's author gave. */
static const char *set_typed_number(size_t index, const char *text)
{
    double value, min = web_get_pin_end(index, false), max = web_get_pin_end(index, true);
    double slack = RANGE_TOLERANCE * (max - min);
    if (!carom_number_parse(text, &value) && value >= min - slack && value <= max + slack)
        return web_set_pin_number(index, value);
    snprintf(reason, sizeof reason, "type a number from %g to %g", min, max);
    return reason;
}

EXPORT(const char *, set_pin_text, size_t index, const char *text)
{
    double value;
    if (get_row(index)->type <= CAROM_PROPERTY_INTEGER)
        return set_typed_number(index, text);
    return carom_property_parse(get_row(index), text, &value, reason) ? set_value(index, value)
                                                                      : reason;
}

EXPORT(bool, has_changed_values, void)
{
    return web_player.scene != web_player.original;
}

EXPORT(bool, has_changed_start, void)
{
    for (size_t i = 0; i < control_count; i++)
        if (web_is_pin_of_start(i) &&
            get_value(i) != get_parameter(web_player.original, controls[i].key, get_row(i)))
            return true;
    return false;
}

EXPORT(const char *, restore_values, void)
{
    return adopt(carom_scene_ref(web_player.original), web_has_changed_start());
}
