/* Lists, reads and sets parameters, and resolves the controls that pin them. */
#include "parameter.h"

#include "follow.h"
#include "io/report.h"
#include "joint.h"
#include "kinds/rows.h"
#include "layout.h"
#include "text.h"
#include "value.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SETTING(field) .offset = offsetof(CaromSettings, field)
#define DIRECTION .unit = "rad", SIGNED, SLIDER(-CAROM_PI, CAROM_PI, NONE)

/* How far the slider goes for a value of zero that has no slider of its own, such as a count. */
#define PLAIN_REACH 20

enum { SPEED, HEADING, GRAVITY, GRAVITY_HEADING, POLAR_COUNT };

/* Each size is followed by its direction, and both have the offset of their vector. */
/* clang-format off */
static const CaromProperty polar_rows[POLAR_COUNT] = {
    [SPEED] =
    {.key = "speed", .label = N_("speed"), .unit = "m/s", FIELD(motion.velocity),
     .help = N_("The size of the velocity"), NOT_NEGATIVE, SLIDER(0, 2, SPEED)},
    [HEADING] =
    {.key = "direction", .label = N_("direction"), FIELD(motion.velocity),
     .help = N_("Where the velocity points, counter-clockwise from the right"), DIRECTION},
    [GRAVITY] =
    {.key = "gravity", .label = N_("gravity"), .unit = "m/s²", SETTING(gravity),
     .help = N_("The strength of gravity"), NOT_NEGATIVE, SLIDER(0, 2, ACCELERATION)},
    [GRAVITY_HEADING] =
    {.key = "gravity-direction", .label = N_("gravity direction"), SETTING(gravity),
     .help = N_("Where gravity points, counter-clockwise from the right"), DIRECTION},
};
/* clang-format on */

const CaromProperty *const carom_speed_parameter = &polar_rows[SPEED];
const CaromProperty *const carom_direction_parameter = &polar_rows[HEADING];

static bool is_polar(const CaromProperty *row)
{
    for (size_t i = 0; i < POLAR_COUNT; i++)
        if (row == &polar_rows[i])
            return true;
    return false;
}

static bool is_of_layout(const CaromProperty *row)
{
    return row == &carom_rod_length_parameter || row == &carom_slope_parameter;
}

bool carom_parameter_is_direction(const CaromProperty *row)
{
    return row == &polar_rows[HEADING] || row == &polar_rows[GRAVITY_HEADING];
}

const CaromProperty *carom_parameter_get_direction(const CaromProperty *row)
{
    return is_polar(row) && !carom_parameter_is_direction(row) ? row + 1 : NULL;
}

bool carom_parameter_is_of_start(const CaromProperty *row, const CaromObject *object)
{
    if (is_of_layout(row))
        return true;
    if (object && carom_object_is_joint(object))
        return carom_parameter_get_axis(row, object) || strcmp(row->key, "axis") == 0;
    return object && carom_object_is_body(object) && (is_polar(row) || carom_value_is_motion(row));
}

size_t carom_parameters_list(const CaromObject *object,
                             const CaromProperty *rows[CAROM_MAX_PARAMETERS])
{
    const CaromProperty *own[CAROM_MAX_TABLE_ROWS];
    size_t own_count =
        object ? carom_object_list_properties(object, own) : carom_world_properties.count;
    size_t count = 0;
    if (object && carom_layout_get_row(object))
        rows[count++] = carom_layout_get_row(object);
    for (size_t i = 0; i < own_count; i++) {
        const CaromProperty *row = object ? own[i] : &carom_world_properties.rows[i];
        if (strcmp(row->key, object ? "vx" : "gravity-x") == 0) {
            rows[count++] = &polar_rows[object ? SPEED : GRAVITY];
            rows[count++] = &polar_rows[object ? HEADING : GRAVITY_HEADING];
        }
        if (carom_property_is_scalar(row))
            rows[count++] = row;
    }
    return count;
}

const CaromProperty *carom_parameter_find(const CaromObject *object, const char *key)
{
    const CaromProperty *rows[CAROM_MAX_PARAMETERS];
    for (size_t i = 0, count = carom_parameters_list(object, rows); i < count; i++)
        if (carom_text_is_word(key, rows[i]->key))
            return rows[i];
    return NULL;
}

bool carom_parameter_check_key(const char *key, bool of_world, char reason[CAROM_REASON_SIZE])
{
    enum { DERIVED = 3 };
    const CaromProperty *rows[DERIVED + CAROM_MAX_OBJECT_ROWS] = {
        &polar_rows[SPEED], &polar_rows[HEADING], &carom_slope_parameter};
    size_t count = of_world ? carom_parameters_list(NULL, rows)
                            : DERIVED + carom_kinds_list_properties(rows + DERIVED);
    CaromSuggestion suggestion = {.typed = key};
    for (size_t i = 0; i < count; i++) {
        if (!carom_property_is_scalar(rows[i]))
            continue;
        if (carom_text_is_word(key, rows[i]->key))
            return true;
        carom_suggestion_consider(&suggestion, rows[i]->key);
    }
    char excerpt[CAROM_EXCERPT_SIZE];
    snprintf(reason, CAROM_REASON_SIZE,
             "%s value called \"%s\"; the nearest known name is \"%s\"%s",
             of_world ? "the world has no" : "no object has a", carom_text_excerpt(key, excerpt),
             suggestion.nearest, of_world ? ", and \"of\" names an object" : "");
    return false;
}

const char *carom_parameter_get_axis(const CaromProperty *row, const CaromObject *object)
{
    const CaromProperty *rows[CAROM_MAX_PARAMETERS];
    for (size_t i = 1, count = carom_parameters_list(object, rows); i < count; i++)
        if (rows[i] == row && rows[i - 1]->starts_pair)
            return "y";
    return row->starts_pair ? "x" : NULL;
}

/* Where a vector of size zero is taken to point. */
static CaromVec get_default_heading(const CaromProperty *row)
{
    return row == &polar_rows[GRAVITY] || row == &polar_rows[GRAVITY_HEADING] ? vec(0, -1)
                                                                              : vec(1, 0);
}

static double get_polar(const CaromProperty *row, const void *owner)
{
    CaromVec vector = *(const CaromVec *)((const char *)owner + row->offset);
    double size = vec_length(vector);
    CaromVec heading = size > 0 ? vector : get_default_heading(row);
    return carom_parameter_is_direction(row) ? atan2(heading.y, heading.x) : size;
}

/* The joint with its ends and length spelt out. */
static CaromObject resolve_link(const CaromObject *joint, const CaromScene *scene)
{
    CaromJointDef def = carom_joint_get_def(joint, scene);
    CaromObject resolved = *joint;
    resolved.joint.anchor_a = def.anchor_a;
    resolved.joint.anchor_b = def.anchor_b;
    resolved.joint.length = def.length;
    return resolved;
}

double carom_parameter_get(const CaromProperty *row, const CaromObject *object,
                           const CaromScene *scene)
{
    const CaromSettings *world = carom_scene_get_settings(scene);
    if (is_of_layout(row))
        return carom_layout_get_value(object, scene);
    if (is_polar(row))
        return get_polar(row, object ? (const void *)object : world);
    if (!object)
        return carom_property_get(row, world);
    CaromObject resolved = carom_object_is_joint(object) && carom_joint_has_two_ends(object)
                               ? resolve_link(object, scene)
                               : *object;
    return carom_value_get_effective(row, &resolved, world);
}

void carom_parameter_set(const CaromProperty *row, void *owner, double value)
{
    if (!is_polar(row)) {
        carom_property_set(row, owner, value);
        return;
    }
    CaromVec *vector = (CaromVec *)((char *)owner + row->offset);
    double size = vec_length(*vector);
    if (carom_parameter_is_direction(row)) {
        *vector = carom_vec_tidy(carom_vec_rotate(vec(size, 0), value), size);
        return;
    }
    CaromVec heading =
        size > 0 ? vec(vector->x / size, vector->y / size) : get_default_heading(row);
    *vector = carom_vec_tidy(vec_scale(heading, value), value);
}

/* An end of a link that was at its body's centre gets both of its coordinates. */
static void set_in_draft(CaromObject *draft, const CaromScene *scene, const CaromProperty *row,
                         double value)
{
    if (carom_object_is_joint(draft) && carom_joint_has_two_ends(draft) &&
        carom_parameter_get_axis(row, draft)) {
        CaromJointValues resolved = resolve_link(draft, scene).joint;
        if (*row->key == 'a')
            draft->joint.anchor_a = resolved.anchor_a;
        else
            draft->joint.anchor_b = resolved.anchor_b;
    }
    carom_parameter_set(row, draft, value);
}

/* The altered drafts of some objects of a scene, at the indices of those. */
typedef struct {
    const CaromScene *scene;
    const CaromObject **drafts;
    char *reason;
} Edit;

static bool add_draft(Edit *edit, const CaromObject *draft)
{
    const CaromObject **slot = &edit->drafts[carom_scene_get_index(edit->scene, draft->key)];
    return carom_object_check(draft, edit->reason) && (*slot = carom_object_new_draft(draft));
}

static const CaromObject *find_draft(CaromKey key, const void *data)
{
    const Edit *edit = data;
    size_t index = carom_scene_get_index(edit->scene, key);
    return index == CAROM_NO_INDEX ? NULL : edit->drafts[index];
}

static bool add_followers(Edit *edit)
{
    for (size_t i = 0; i < carom_scene_get_count(edit->scene); i++) {
        const CaromObject *object = carom_scene_get_objects(edit->scene)[i];
        if (edit->drafts[i] || !carom_object_can_follow(object))
            continue;
        CaromObject follower = *object;
        if (carom_object_follow_bodies(&follower, edit->scene, find_draft, edit) &&
            !carom_object_equal(&follower, object) && !add_draft(edit, &follower))
            return false;
    }
    return true;
}

static bool add_transformed(Edit *edit, const CaromObject *object, const CaromTransform *transform)
{
    const CaromKindClass *kind = carom_object_get_kind(object);
    if (!kind->transform)
        return true;
    CaromVec *points = calloc(carom_transform_get_room(object) + 1, sizeof *points);
    CaromObject draft = *object;
    if (points)
        kind->transform(&draft, transform, points);
    bool is_added = points && add_draft(edit, &draft);
    free(points);
    return is_added;
}

static bool add_changes(Edit *edit, const CaromObject *object, const CaromProperty *row,
                        double value)
{
    if (!is_of_layout(row)) {
        CaromObject draft = *object;
        set_in_draft(&draft, edit->scene, row, value);
        return add_draft(edit, &draft);
    }
    CaromTransform transform = carom_layout_get_transform(object, edit->scene, value);
    CaromBuffer keys = {0};
    bool is_added = carom_layout_list_moved(object, edit->scene, &keys);
    for (size_t i = 0; is_added && i < keys.size / sizeof(CaromKey); i++)
        is_added = add_transformed(
            edit, carom_scene_find(edit->scene, ((const CaromKey *)keys.bytes)[i]), &transform);
    carom_buffer_clear(&keys);
    return is_added;
}

static bool set_for_object(CaromScene *scene, const CaromObject *object, const CaromProperty *row,
                           double value, char reason[CAROM_REASON_SIZE])
{
    size_t count = carom_scene_get_count(scene);
    Edit edit = {scene, calloc(count, sizeof(const CaromObject *)), reason};
    snprintf(reason, CAROM_REASON_SIZE, CAROM_OUT_OF_MEMORY); /* Unless a check says otherwise. */
    bool is_set = edit.drafts && add_changes(&edit, object, row, value) && add_followers(&edit);
    for (size_t i = 0; edit.drafts && i < count; i++) {
        if (is_set && edit.drafts[i]) {
            const CaromObject *stored = carom_object_new(edit.drafts[i]);
            is_set = stored && carom_scene_put(scene, stored);
            carom_object_unref(stored);
        }
        carom_object_unref(edit.drafts[i]);
    }
    free(edit.drafts);
    return is_set;
}

bool carom_scene_set_parameter(CaromScene *scene, CaromKey key, const CaromProperty *row,
                               double value, char reason[CAROM_REASON_SIZE])
{
    if (!carom_property_check(row, value, reason))
        return false;
    if (key == CAROM_NO_KEY) {
        CaromSettings settings = *carom_scene_get_settings(scene);
        carom_parameter_set(row, &settings, value);
        carom_scene_set_settings(scene, &settings);
        return true;
    }
    const CaromObject *object = carom_scene_find(scene, key);
    if (!object || carom_parameter_find(object, row->key) != row) {
        snprintf(reason, CAROM_REASON_SIZE, "the object has no \"%s\"", row->key);
        return false;
    }
    return set_for_object(scene, object, row, value, reason);
}

static double clamp(double value, const CaromProperty *row)
{
    return fmax(row->min, fmin(value, row->max));
}

/* To one significant digit. */
static double round_up(double value)
{
    double exponent = floor(log10(value)), power = pow(10, fabs(exponent));
    return exponent < 0 ? ceil(value * power) / power : ceil(value / power) * power;
}

/* A row whose slider depends on the scene's scale reaches twice its value instead. */
static void suggest_range(CaromPin *pin, double value)
{
    const CaromProperty *row = pin->row;
    bool has_own = row->scale == CAROM_SCALE_NONE && row->slider_min < row->slider_max;
    double fallback = row->slider_max > 0 ? fmax(row->slider_max, 1) : PLAIN_REACH;
    double reach = isfinite(value) && value != 0 ? round_up(2 * fabs(value)) : fallback;
    pin->min = has_own ? row->slider_min : (row->min > 0 || row->above_min ? reach / 20 : -reach);
    pin->max = has_own ? row->slider_max : reach;
}

bool carom_pin_resolve(const CaromObject *control, const CaromScene *scene, CaromPin *pin)
{
    pin->target = carom_scene_find(scene, control->links[0]);
    pin->row = pin->target || control->links[0] == CAROM_NO_KEY
                   ? carom_parameter_find(pin->target, control->pin.value)
                   : NULL;
    if (!pin->row)
        return false;
    suggest_range(pin, carom_parameter_get(pin->row, pin->target, scene));
    double span = pin->max - pin->min, min = control->pin.min, max = control->pin.max;
    if (!isfinite(min))
        min = pin->min < max ? pin->min : max - span;
    if (!isfinite(max))
        max = pin->max > min ? pin->max : min + span;
    pin->min = clamp(min, pin->row);
    pin->max = clamp(max, pin->row);
    return true;
}

const CaromObject *carom_pin_find(const CaromScene *scene, CaromKey target,
                                  const CaromProperty *row)
{
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        if (carom_object_is_pin(object) && object->links[0] == target &&
            carom_text_is_word(object->pin.value, row->key))
            return object;
    }
    return NULL;
}
