/* A disc or rectangle that blocks nothing, and counts or removes the bodies that enter it. */
#include "engine-object.h"
#include "kinds.h"
#include "rows.h"
#include "scene/transform.h"

#include <stdio.h>

static const char *const actions[] = {
    [CAROM_SENSOR_COUNT] = N_("count"), [CAROM_SENSOR_REMOVE] = N_("remove"), NULL};

static const char *const readings[] = {
    [CAROM_SHOWS_ENTRIES] = N_("entries"), [CAROM_SHOWS_OCCUPANTS] = N_("occupants"), NULL};

static const CaromProperty action = {
    .key = "action",
    .label = N_("action"),
    FIELD(action),
    .type = CAROM_PROPERTY_CHOICE,
    .help = N_("Whether the sensor only counts bodies, or takes them out like a pocket"),
    .choices = actions,
    .max = CAROM_SENSOR_REMOVE,
};

static const CaromProperty shows = {
    .key = "shows",
    .label = N_("shows"),
    FIELD(shows),
    .type = CAROM_PROPERTY_CHOICE,
    .help = N_("Whether the sensor's number is the entries so far, or the bodies inside it now"),
    .choices = readings,
    .max = CAROM_SHOWS_OCCUPANTS,
    .version = 2,
    .appearance_only = true,
};

static bool is_round(const CaromObject *sensor)
{
    return sensor->radius > 0;
}

static bool is_rectangular(const CaromObject *sensor)
{
    return !is_round(sensor);
}

static const CaromKindProperty properties[] = {
    {ROW(ID)},
    {ROW(X)},
    {ROW(Y)},
    {ROW(RADIUS), .applies = is_round},
    {ROW(WIDTH), .applies = is_rectangular},
    {ROW(HEIGHT), .applies = is_rectangular},
    {.row = &action},
    {.row = &shows},
    {ROW(SCORE)},
    {ROW(LAYERS)},
    {ROW(COLOR)},
    TREE_ROWS,
};

static CaromShape get_shape(const CaromObject *sensor)
{
    CaromPose pose = {sensor->motion.position, 0};
    return is_round(sensor) ? carom_shape_disc(pose, sensor->radius)
                            : carom_shape_rectangle(pose, sensor->width, sensor->height);
}

static bool check_file(const CaromObject *sensor, char reason[CAROM_REASON_SIZE])
{
    int side_count = (sensor->width > 0) + (sensor->height > 0);
    if (side_count == (is_round(sensor) ? 0 : 2))
        return true;
    snprintf(reason, CAROM_REASON_SIZE, "a sensor needs either \"r\", or \"width\" and \"height\"");
    return false;
}

const CaromKindClass carom_sensor_kind = {
    .name = "sensor",
    .label = N_("Sensor"),
    NP_("%zu sensor", "%zu sensors"),
    .role = CAROM_ROLE_SENSOR,
    .shapes = CAROM_SHAPE_BIT(CAROM_SHAPE_DISC) | CAROM_SHAPE_BIT(CAROM_SHAPE_RECTANGLE),
    .closed = true,
    PROPERTIES(properties),
    .get_shape = get_shape,
    .check_file = check_file,
    .transform = carom_transform_centred,
    ENGINE_OBJECT(CAROM_SENSOR),
};
