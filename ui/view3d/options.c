/* The property table of the 3D view's settings. */
#include "options.h"

#include "view3d.h"

static const char *const edges[] = {"auto", "fast", "fine", NULL};
static const char *const shadows[] = {"low", "medium", "high", NULL};

#define FIELD(name) .offset = offsetof(CaromView3dOptions, name)
#define SLIDER(low, high, first)                                                                   \
    .type = CAROM_PROPERTY_NUMBER, .min = (low), .max = (high), .slider_min = (low),               \
    .slider_max = (high), .fallback = (first)

/* clang-format off */
static const CaromProperty rows[] = {
    {.key = "roughness", .label = "roughness", FIELD(roughness), SLIDER(0, 1, 0.15),
     .help = "From polished balls to matt ones"},
    {.key = "table-color", .label = "table color", FIELD(table_color),
     .type = CAROM_PROPERTY_COLOR, .max = 0xffffff, .fallback = CAROM_COLOR_AUTO, .unset = "auto",
     .help = "Green cloth for a table and slate blue for an upright board, unless it is set"},
    {.key = "light-angle", .label = "light angle", .unit = "°", FIELD(light_angle),
     SLIDER(-180, 180, 0), .help = "Turns the two spotlights around the table"},
    {.key = "light-height", .label = "light height", FIELD(light_height), SLIDER(0.25, 3, 0.8),
     .help = "In table lengths; low lights cast long shadows"},
    {.key = "light-intensity", .label = "intensity", FIELD(light_intensity), SLIDER(0, 3, 1),
     .help = "How bright the spotlights are"},
    {.key = "field-of-view", .label = "field of view", .unit = "°", FIELD(field_of_view),
     SLIDER(10, 90, 32), .help = "From nearly flat to a deep perspective"},
    {.key = "edge-quality", .label = "edge quality", FIELD(edges), .type = CAROM_PROPERTY_CHOICE,
     .choices = edges, .max = CAROM_EDGES_FINE, .fallback = CAROM_EDGES_AUTO,
     .help = "Fine takes four samples a pixel; auto does so unless that would slow the motion"},
    {.key = "shadow-quality", .label = "shadows", FIELD(shadows), .type = CAROM_PROPERTY_CHOICE,
     .choices = shadows, .max = CAROM_SHADOWS_HIGH, .fallback = CAROM_SHADOWS_MEDIUM,
     .help = "How finely shadows are drawn"},
};
/* clang-format on */

const CaromPropertyTable carom_view3d_properties = {rows, G_N_ELEMENTS(rows)};

void *carom_view3d_options_new(void)
{
    CaromView3dOptions *options = g_new0(CaromView3dOptions, 1);
    carom_property_reset_all(&carom_view3d_properties, options);
    return options;
}
