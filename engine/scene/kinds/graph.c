/* A graph of one quantity against another, which the editor and the web page show. */
#include "scene/graph.h"

#include "kinds.h"
#include "rows.h"

#include <stdio.h>

#define MEASURED                                                                                   \
    .type = CAROM_PROPERTY_REFERENCE, .appearance_only = true,                                     \
    .targets = CAROM_ROLE_BIT(CAROM_ROLE_BODY) | CAROM_ROLE_BIT(CAROM_ROLE_WALL) |                 \
               CAROM_ROLE_BIT(CAROM_ROLE_SENSOR) | CAROM_ROLE_BIT(CAROM_ROLE_JOINT) |              \
               CAROM_ROLE_BIT(CAROM_ROLE_EMITTER) | CAROM_ROLE_BIT(CAROM_ROLE_GROUP)
#define QUANTITY                                                                                   \
    .type = CAROM_PROPERTY_CHOICE, .appearance_only = true, .choices = carom_quantity_names,       \
    .max = CAROM_QUANTITY_COUNT - 1

enum { QUANTITY_ROW, OF, AGAINST, AGAINST_OF, SPAN, AVERAGE };

/* clang-format off */
static const CaromProperty rows[] = {
    [QUANTITY_ROW] =
    {.key = "quantity", .label = N_("quantity"), QUANTITY, FIELD(graph.quantity),
     .help = N_("What the graph shows"), .required = true},
    [OF] =
    {.key = "of", .label = N_("object"), MEASURED, FIELD(links[0]),
     .help = N_("The object or group that it measures; without one, the whole scene")},
    [AGAINST] =
    {.key = "against", .label = N_("against"), QUANTITY, FIELD(graph.against),
     .help = N_("The quantity along the x axis")},
    [AGAINST_OF] =
    {.key = "against-of", .label = N_("x axis object"), MEASURED, FIELD(links[1]),
     .help = N_("What the x axis measures, if that is another object or group")},
    [SPAN] =
    {.key = "span", .label = N_("time shown"), .unit = "s", FIELD(graph.span), NOT_NEGATIVE,
     .help = N_("How much of the run it shows at once, or 0 for all of it"),
     .fallback = 10, .slider_max = 60, .appearance_only = true},
    [AVERAGE] =
    {.key = "average", .label = N_("average over"), .unit = "s", FIELD(graph.average),
     .help = N_("Each point is the mean over so long before it"), .max = 10, .slider_max = 2,
     .fallback = CAROM_AVERAGE_AUTO, .unset = N_("auto"), .appearance_only = true},
};
/* clang-format on */

static const CaromKindProperty properties[] = {
    {ROW(ID)},
    {.row = &rows[QUANTITY_ROW]},
    {.row = &rows[OF]},
    {.row = &rows[AGAINST]},
    {.row = &rows[AGAINST_OF]},
    {.row = &rows[SPAN]},
    {.row = &rows[AVERAGE]},
};

static CaromShape get_shape(const CaromObject *graph)
{
    return (CaromShape){.type = CAROM_SHAPE_NONE};
}

static bool check(const CaromObject *draft, char reason[CAROM_REASON_SIZE])
{
    if (draft->graph.against != CAROM_QUANTITY_SPEEDS)
        return true;
    snprintf(reason, CAROM_REASON_SIZE,
             "\"speeds\" is a histogram, so a graph cannot be drawn against it");
    return false;
}

const CaromKindClass carom_graph_kind = {
    .name = "graph",
    .label = N_("Graph"),
    NP_("%zu graph", "%zu graphs"),
    .role = CAROM_ROLE_INSTRUMENT,
    .version = 3,
    PROPERTIES(properties),
    .get_shape = get_shape,
    .check = check,
};

bool carom_object_is_graph(const CaromObject *object)
{
    return carom_object_get_kind(object) == &carom_graph_kind;
}

CaromObject carom_graph_draft(CaromQuantity quantity)
{
    CaromObject draft = carom_object_draft(&carom_graph_kind);
    draft.graph.quantity = (int)quantity;
    return draft;
}
