/* The property table of the 3D view's settings. */
#include "options.h"

#include "view3d.h"

#include <glib/gi18n.h>

static const char *const edges[] = {N_("auto"), N_("fast"), N_("fine"), NULL};
static const char *const shadows[] = {N_("low"), N_("medium"), N_("high"), NULL};

#define FIELD(name) .offset = offsetof(CaromView3dOptions, name)
#define SLIDER(low, high, first)                                                                   \
    .type = CAROM_PROPERTY_NUMBER, .min = (low), .max = (high), .slider_min = (low),               \
    .slider_max = (high), .fallback = (first)

static const CaromProperty rows[] = {
    {.key = "roughness",
     .label = N_("roughness"),
     FIELD(roughness),
     SLIDER(0, 1, 0.15),
     .help = N_("From polished balls to matt ones")},
    {.key = "table-color",
     .label = N_("table color"),
     FIELD(table_color),
     .type = CAROM_PROPERTY_COLOR,
     .max = 0xffffff,
     .fallback = CAROM_COLOR_AUTO,
     .unset = N_("auto"),
     .help = N_("Green cloth for a table and slate blue for an upright board, unless it is set")},
    {.key = "light-angle",
     .label = N_("light angle"),
     .unit = "°",
     FIELD(light_angle),
     SLIDER(-180, 180, 0),
     .help = N_("Turns the two spotlights around the table")},
    {.key = "light-height",
     .label = N_("light height"),
     FIELD(light_height),
     SLIDER(0.25, 3, 0.8),
     .help = N_("In table lengths; low lights cast long shadows")},
    {.key = "light-intensity",
     .label = N_("intensity"),
     FIELD(light_intensity),
     SLIDER(0, 3, 1),
     .help = N_("How bright the spotlights are")},
    {.key = "field-of-view",
     .label = N_("field of view"),
     .unit = "°",
     FIELD(field_of_view),
     SLIDER(10, 90, 32),
     .help = N_("From nearly flat to a deep perspective")},
    {.key = "edge-quality",
     .label = N_("edge quality"),
     FIELD(edges),
     .type = CAROM_PROPERTY_CHOICE,
     .choices = edges,
     .max = CAROM_EDGES_FINE,
     .fallback = CAROM_EDGES_AUTO,
     .help = N_("Fine takes four samples a pixel; auto does so unless that would slow the motion")},
    {.key = "shadow-quality",
     .label = N_("shadows"),
     FIELD(shadows),
     .type = CAROM_PROPERTY_CHOICE,
     .choices = shadows,
     .max = CAROM_SHADOWS_HIGH,
     .fallback = CAROM_SHADOWS_MEDIUM,
     .help = N_("How finely shadows are drawn")},
};

const CaromPropertyTable carom_view3d_properties = {rows, G_N_ELEMENTS(rows)};

void *carom_view3d_options_new(void)
{
    CaromView3dOptions *options = g_new0(CaromView3dOptions, 1);
    carom_property_reset_all(&carom_view3d_properties, options);
    return options;
}
