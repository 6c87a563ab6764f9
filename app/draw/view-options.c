#include "view-options.h"

static const char *const themes[] = {"dark", "light", NULL};
static const char *const colorings[] = {"object", "speed", NULL};
static const char *const predictions[] = {"off", "selection", "all", NULL};

#define ROW(key_, field, group_, label_, help_)                                                    \
    .key = (key_), .offset = offsetof(CaromViewOptions, field), .group = (group_),                 \
    .label = (label_), .help = (help_)
#define SWITCH(on) .type = CAROM_PROPERTY_BOOL, .max = 1, .fallback = (on)
#define CHOICE(names, last, first)                                                                 \
    .type = CAROM_PROPERTY_CHOICE, .choices = (names), .max = (last), .fallback = (first)

static const CaromProperty rows[] = {
    {ROW("theme", theme, "Canvas", "theme",
         "A dark canvas, or a light one for projectors and print"),
     CHOICE(themes, CAROM_THEME_LIGHT, CAROM_THEME_DARK)},
    {ROW("color-by", color_by, "Canvas", "color by",
         "Give bodies their own color, or one that shows their speed"),
     CHOICE(colorings, CAROM_COLOR_BY_SPEED, CAROM_COLOR_BY_OBJECT)},
    {ROW("grid", grid, "Canvas", "grid", "Show the grid, the axes and the scale bar"),
     SWITCH(true)},
    {ROW("hints", hints, "Canvas", "hints", "Show one line on how to use the tool"), SWITCH(true)},
    {ROW("follow", follow, "Canvas", "follow", "Keep the selection in the middle of the view"),
     SWITCH(false)},
    {ROW("trails", trails, "Overlays", "trails", "Show where bodies have been"), SWITCH(false)},
    {ROW("trail-seconds", trail_seconds, "Overlays", "trail length", "How far back trails reach"),
     .type = CAROM_PROPERTY_NUMBER, .unit = "s", .fallback = 1.5, .min = 0.05, .max = 60,
     .slider_min = 0.1, .slider_max = 10},
    {ROW("velocities", velocities, "Overlays", "velocities", "Show velocity arrows with speeds"),
     SWITCH(false)},
    {ROW("legend", legend, "Overlays", "legend", "List the controls and the values in force"),
     SWITCH(false)},
    {ROW("debug", debug, "Overlays", "debug",
         "Show ids, coordinates, bounding boxes, contacts and sleeping bodies"),
     SWITCH(false)},
    {ROW("predict", predict, "Prediction", "predict", "Whose coming impacts to show"),
     CHOICE(predictions, CAROM_PREDICT_ALL, CAROM_PREDICT_SELECTION)},
    {ROW("predicted-impacts", predicted_impacts, "Prediction", "impacts",
         "How many coming impacts to show"),
     .type = CAROM_PROPERTY_INTEGER, .fallback = 3, .min = 1, .max = 50, .slider_min = 1,
     .slider_max = 50},
    {ROW("predicted-path", predicted_path, "Prediction", "path",
         "Show the path that the selection will take"),
     SWITCH(true)},
};

const CaromPropertyTable carom_view_properties = {rows, sizeof rows / sizeof *rows};

CaromViewOptions carom_view_options_default(void)
{
    CaromViewOptions options = {0};
    carom_property_reset_all(&carom_view_properties, &options);
    return options;
}
