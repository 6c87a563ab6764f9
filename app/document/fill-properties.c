/* The settings of a fill and of a new table, as the pane shows them. */
#include "fill.h"
#include "rooms.h"

#include <glib/gi18n.h>

#define FILL(field) .offset = offsetof(CaromFillSettings, field)
#define TABLE(field) .offset = offsetof(CaromTableSettings, field)
#define RADIUS                                                                                     \
    .unit = "m", .fallback = 0.1, .above_min = true, .max = CAROM_MAX_MAGNITUDE,                   \
    .slider_min = 0.001, .slider_max = 0.05, .scale = CAROM_SCALE_LENGTH
#define SIDE .unit = "m", .min = 0.01, .max = 1e6, .slider_min = 0.5, .slider_max = 10
#define COUNT .type = CAROM_PROPERTY_INTEGER, .min = 1, .max = CAROM_MAX_FILL_COUNT, .slider_min = 1
#define SEED                                                                                       \
    .key = "seed", .label = N_("seed"), .type = CAROM_PROPERTY_INTEGER, .fallback = 1, .max = 1e9, \
    .slider_max = 100, .help = N_("Another number gives other random choices")

static const char *const patterns[] = {[CAROM_FILL_ROW] = N_("row"),
                                       [CAROM_FILL_GRID] = N_("grid"),
                                       [CAROM_FILL_HEXAGONAL] = N_("hexagonal"),
                                       [CAROM_FILL_RACK] = N_("rack"),
                                       [CAROM_FILL_SCATTER] = N_("scatter"),
                                       [CAROM_FILL_RING] = N_("ring"),
                                       [CAROM_FILL_OUTLINE] = N_("outline"),
                                       NULL};

/* clang-format off */
static const CaromProperty fill_rows[] = {
    {.key = "pattern", .label = N_("pattern"), FILL(pattern), .type = CAROM_PROPERTY_CHOICE,
     .help = N_("How the circles are laid out"),
     .choices = patterns, .fallback = CAROM_FILL_HEXAGONAL, .max = CAROM_FILL_OUTLINE},
    {.key = "fixed", .label = N_("fixed"), FILL(fixed), .type = CAROM_PROPERTY_BOOL,
     .help = N_("Makes fixed circles, such as pegs"), .max = 1},
    {.key = "count", .label = N_("count"), FILL(count), COUNT, .fallback = 60, .slider_max = 500,
     .help = N_("How many circles to spread over the region")},
    {.key = "spacing", .label = N_("spacing"), .unit = "m", FILL(spacing), .unset = N_("auto"),
     .help = N_("The distance from centre to centre, which then decides the count"),
     .above_min = true, .max = CAROM_MAX_MAGNITUDE},
    {.key = "rows", .label = N_("rows"), FILL(rows), .type = CAROM_PROPERTY_INTEGER,
     .help = N_("How many rows, or rings inside each other"),
     .unset = N_("auto"), .min = 1, .max = CAROM_MAX_FILL_ROWS},
    {.key = "offset", .label = N_("offset"), .unit = "m", FILL(offset), .unset = N_("auto"),
     .help = N_("How far inside or above its ring or outline the first row lies; negative for the other side"),
     .fallback = CAROM_FILL_AUTO_OFFSET, .min = -CAROM_MAX_MAGNITUDE, .max = CAROM_MAX_MAGNITUDE},
    {.key = "min-radius", .label = N_("minimum radius"), FILL(min_radius), RADIUS,
     .help = N_("The smallest circle's radius")},
    {.key = "max-radius", .label = N_("maximum radius"), FILL(max_radius), RADIUS,
     .help = N_("The largest circle's radius, and that of every ball in a rack")},
    {.key = "speed", .label = N_("speed"), .unit = "m/s", FILL(speed),
     .help = N_("Each moving circle starts this fast, in a random direction"),
     .max = CAROM_MAX_MAGNITUDE, .slider_max = 2, .scale = CAROM_SCALE_SPEED},
    {SEED, FILL(seed)},
};

static const CaromProperty table_rows[] = {
    {.key = "width", .label = N_("width"), TABLE(width), SIDE, .fallback = 4,
     .help = N_("Between the left and right cushions")},
    {.key = "height", .label = N_("height"), TABLE(height), SIDE, .fallback = 2.5,
     .help = N_("Between the bottom and top cushions")},
    {.key = "count", .label = N_("balls"), TABLE(count), COUNT, .fallback = 40, .slider_max = 500,
     .help = N_("How many balls; they shrink to leave room to move")},
    {SEED, TABLE(seed)},
};
/* clang-format on */

const CaromPropertyTable carom_fill_properties = {fill_rows, G_N_ELEMENTS(fill_rows)};
const CaromPropertyTable carom_table_properties = {table_rows, G_N_ELEMENTS(table_rows)};
