/* The property table of the view options. */
#include "view-options.h"

#include <glib/gi18n.h>

static const char *const themes[] = {N_("dark"), N_("light"), NULL};
static const char *const colorings[] = {N_("object"), N_("speed"), NULL};
static const char *const predictions[] = {N_("off"), N_("selection"), N_("all"), NULL};

#define ROW(key_, field, section_, label_, help_)                                                  \
    .key = (key_), .offset = offsetof(CaromViewOptions, field),                                    \
    .section = CAROM_SECTION_##section_, .label = (label_), .help = (help_)
#define SWITCH(on) .type = CAROM_PROPERTY_BOOL, .max = 1, .fallback = (on)
#define CHOICE(names, last, first)                                                                 \
    .type = CAROM_PROPERTY_CHOICE, .choices = (names), .max = (last), .fallback = (first)

static const CaromProperty rows[] = {
    {ROW("theme", theme, CANVAS, N_("theme"), N_("Dark, or light for projectors and print")),
     CHOICE(themes, CAROM_THEME_LIGHT, CAROM_THEME_DARK)},
    {ROW("color-by", color_by, CANVAS, N_("color by"),
         N_("Give bodies their own color, or one that shows their speed")),
     CHOICE(colorings, CAROM_COLOR_BY_SPEED, CAROM_COLOR_BY_OBJECT)},
    {ROW("grid", grid, CANVAS, N_("grid"), N_("Show the grid and the numbered axes")),
     SWITCH(true)},
    {ROW("grid-size", grid_size, CANVAS, N_("grid size"),
         N_("The distance between grid lines, which drawing snaps to; auto follows the zoom")),
     .type = CAROM_PROPERTY_NUMBER, .unit = "m", .unset = N_("auto"), .min = 1e-6, .max = 1e6},
    {ROW("hints", hints, CANVAS, N_("hints"), N_("Show one line on how to use the tool")),
     SWITCH(true)},
    {ROW("follow", follow, CANVAS, N_("follow"),
         N_("Keep the selection in the middle of the view")),
     SWITCH(false)},
    {ROW("trails", trails, OVERLAYS, N_("trails"), N_("Show where bodies have been")),
     SWITCH(false)},
    {ROW("trail-seconds", trail_seconds, OVERLAYS, N_("trail length"),
         N_("How far back trails reach")),
     .type = CAROM_PROPERTY_NUMBER, .unit = "s", .fallback = 1.5, .min = 0.05, .max = 60,
     .slider_min = 0.1, .slider_max = 10},
    {ROW("velocities", velocities, OVERLAYS, N_("velocities"),
         N_("Show velocity arrows with speeds")),
     SWITCH(false)},
    {ROW("forces", forces, OVERLAYS, N_("forces"),
         N_("Show the forces on the selected bodies, or on all of a small scene")),
     SWITCH(false)},
    {ROW("legend", legend, OVERLAYS, N_("legend"), N_("List the controls and the values in force")),
     SWITCH(false)},
    {ROW("debug", debug, OVERLAYS, N_("debug"),
         N_("Show ids, coordinates, bounding boxes, contacts, sleeping bodies and the frame time")),
     SWITCH(false)},
    {ROW("predict", predict, PREDICTION, N_("predict"), N_("Whose coming impacts to show")),
     CHOICE(predictions, CAROM_PREDICT_ALL, CAROM_PREDICT_SELECTION)},
    {ROW("predicted-impacts", predicted_impacts, PREDICTION, N_("impacts"),
         N_("How many coming impacts to show")),
     .type = CAROM_PROPERTY_INTEGER, .fallback = 3, .min = 1, .max = 50, .slider_min = 1,
     .slider_max = 50},
    {ROW("predicted-path", predicted_path, PREDICTION, N_("path"),
         N_("Show the path that the selection will take")),
     SWITCH(true)},
};

const CaromPropertyTable carom_view_properties = {rows, sizeof rows / sizeof *rows};

CaromViewOptions carom_view_options_default(void)
{
    CaromViewOptions options = {0};
    carom_property_reset_all(&carom_view_properties, &options);
    return options;
}
