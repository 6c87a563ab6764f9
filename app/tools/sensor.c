/* The Sensor tool. */
#include "placer.h"
#include "scene/kinds/kinds.h"

#include <glib/gi18n.h>

typedef enum { SENSOR_RECTANGULAR, SENSOR_ROUND } SensorShape;

typedef struct {
    SensorShape shape;
    CaromSensorAction action;
} SensorSettings;

typedef struct {
    CaromPlacer placer;
    SensorSettings settings;
} SensorTool;

static const CaromProperty sensor_rows[] = {
    {.key = "shape",
     .label = N_("shape"),
     .help = N_("The shape of the next sensor."),
     .type = CAROM_PROPERTY_CHOICE,
     .offset = offsetof(SensorSettings, shape),
     .max = SENSOR_ROUND,
     .choices = (const char *const[]){N_("rectangular"), N_("round"), NULL}},
    {.key = "action",
     .label = N_("action"),
     .help = N_("Whether the next sensor counts bodies, or removes them like a pocket or a drain."),
     .type = CAROM_PROPERTY_CHOICE,
     .offset = offsetof(SensorSettings, action),
     .max = CAROM_SENSOR_REMOVE,
     .choices = (const char *const[]){N_("count"), N_("remove"), NULL}},
};

static CaromObject make_sensor(const CaromPlacer *placer)
{
    const SensorSettings *settings = &((const SensorTool *)placer)->settings;
    CaromObject draft = carom_object_draft(&carom_sensor_kind);
    draft.action = settings->action;
    if (settings->shape == SENSOR_ROUND) {
        draft.radius = placer->radius;
    } else {
        draft.width = placer->size.x;
        draft.height = placer->size.y;
    }
    return draft;
}

static void sensor_init(CaromTool *tool)
{
    CaromPlacer *placer = (CaromPlacer *)tool;
    placer->make_draft = make_sensor;
    placer->undo_label = _("Draw Sensor");
}

const CaromToolClass carom_sensor_tool = {
    .info = {.id = "sensor",
             .label = N_("Sensor"),
             .accessible_name = N_("Sensor tool"),
             .accel = "n",
             .group = CAROM_TOOLS_MORE},
    .size = sizeof(SensorTool),
    .form_title = N_("Sensor tool"),
    .form = &(const CaromPropertyTable){sensor_rows, G_N_ELEMENTS(sensor_rows)},
    .form_offset = offsetof(SensorTool, settings),
    .init = sensor_init,
    CAROM_PLACER_HOOKS,
};
