/* A value of the world or of an object, pinned for the reader of the scene to change. */
#include "kinds.h"
#include "rows.h"
#include "scene/parameter.h"

#include <math.h>
#include <stdio.h>

enum { OF, VALUE, LABEL, MIN, MAX };

/* clang-format off */
static const CaromProperty rows[] = {
    [OF] =
    {.key = "of", .label = N_("object"), .type = CAROM_PROPERTY_REFERENCE, FIELD(links[0]),
     .help = N_("The object whose value it sets; without one, the world"),
     .targets = ~CAROM_ROLE_BIT(CAROM_ROLE_INSTRUMENT)},
    [VALUE] =
    {.key = "value", .label = N_("value"), .type = CAROM_PROPERTY_TEXT, FIELD(pin.value),
     .help = N_("What it sets, by its name in the scene file, or speed, direction or gravity"),
     .example = "restitution", .required = true, .appearance_only = true},
    [LABEL] =
    {.key = "label", .label = N_("label"), .type = CAROM_PROPERTY_TEXT, FIELD(pin.label),
     .help = N_("What the control is called; without one, the name of its value"),
     .appearance_only = true},
    [MIN] =
    {.key = "min", .label = N_("from"), FIELD(pin.min), .help = N_("Where the slider starts"),
     .fallback = -INFINITY, .unset = N_("auto"), .min = -1e90, .max = 1e90, .appearance_only = true},
    [MAX] =
    {.key = "max", .label = N_("to"), FIELD(pin.max), .help = N_("Where the slider ends"),
     .fallback = INFINITY, .unset = N_("auto"), .min = -1e90, .max = 1e90, .appearance_only = true},
};
/* clang-format on */

static const CaromKindProperty properties[] = {
    {ROW(ID)},           {.row = &rows[OF]},  {.row = &rows[VALUE]}, {.row = &rows[LABEL]},
    {.row = &rows[MIN]}, {.row = &rows[MAX]},
};

static CaromShape get_shape(const CaromObject *control)
{
    return (CaromShape){.type = CAROM_SHAPE_NONE};
}

static bool check(const CaromObject *draft, char reason[CAROM_REASON_SIZE])
{
    if (draft->pin.min >= draft->pin.max) {
        snprintf(reason, CAROM_REASON_SIZE, "\"min\" must be below \"max\"");
        return false;
    }
    return carom_parameter_check_key(draft->pin.value ? draft->pin.value : "",
                                     draft->links[0] == CAROM_NO_KEY, reason);
}

const CaromKindClass carom_control_kind = {
    .name = "control",
    .label = N_("Pinned control"),
    NP_("%zu pinned control", "%zu pinned controls"),
    .role = CAROM_ROLE_INSTRUMENT,
    .version = 3,
    PROPERTIES(properties),
    .get_shape = get_shape,
    .check = check,
};

bool carom_object_is_pin(const CaromObject *object)
{
    return carom_object_get_kind(object) == &carom_control_kind;
}

CaromObject carom_pin_draft(CaromKey target, const CaromProperty *row)
{
    CaromObject control = carom_object_draft(&carom_control_kind);
    control.links[0] = target;
    control.pin.value = row->key;
    return control;
}
