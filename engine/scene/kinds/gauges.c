/* The ruler and the protractor, each of whose points may follow a body. */
#include "kinds.h"
#include "rows.h"
#include "scene/annotation.h"
#include "scene/riders.h"
#include "scene/transform.h"

#define COORDINATE(name, title, field)                                                             \
    .key = (name), .label = (title), FIELD(gauge.points field), .unit = "m", SIGNED,               \
    SLIDER(-1, 1, LENGTH), .required = true, .appearance_only = true
/* A gauge outlives its bodies, and then stays where it was at the start. */
#define BODY(name, title, index)                                                                   \
    .key = (name), .label = (title), FIELD(gauge.bodies[index]), .type = CAROM_PROPERTY_REFERENCE, \
    .targets = CAROM_ROLE_BIT(CAROM_ROLE_BODY), .weak = true, .appearance_only = true

enum { AX, AY, A, BX, BY, B, X, Y, ON };

/* clang-format off */
static const CaromProperty ruler_rows[] = {
    [AX] = {COORDINATE("ax", N_("first end"), [0].x), .starts_pair = true,
            .help = N_("Where the ruler starts, to the right of the origin")},
    [AY] = {COORDINATE("ay", N_("first end"), [0].y),
            .help = N_("Where the ruler starts, above the origin")},
    [A] = {BODY("a", N_("first end on"), 0), .help = N_("The body that the first end follows")},
    [BX] = {COORDINATE("bx", N_("second end"), [1].x), .starts_pair = true,
            .help = N_("Where the ruler ends, to the right of the origin")},
    [BY] = {COORDINATE("by", N_("second end"), [1].y),
            .help = N_("Where the ruler ends, above the origin")},
    [B] = {BODY("b", N_("second end on"), 1), .help = N_("The body that the second end follows")},
};

static const CaromProperty protractor_rows[] = {
    [X] = {COORDINATE("x", N_("vertex"), [CAROM_PROTRACTOR_VERTEX].x), .starts_pair = true,
           .help = N_("Where the arms meet, to the right of the origin")},
    [Y] = {COORDINATE("y", N_("vertex"), [CAROM_PROTRACTOR_VERTEX].y),
           .help = N_("Where the arms meet, above the origin")},
    [ON] = {BODY("on", N_("vertex on"), CAROM_PROTRACTOR_VERTEX),
            .help = N_("The body that the vertex follows")},
    [AX] = {COORDINATE("ax", N_("first arm"), [CAROM_PROTRACTOR_A].x), .starts_pair = true,
            .help = N_("The tip of the first arm, to the right of the origin")},
    [AY] = {COORDINATE("ay", N_("first arm"), [CAROM_PROTRACTOR_A].y),
            .help = N_("The tip of the first arm, above the origin")},
    [A] = {BODY("a", N_("first arm on"), CAROM_PROTRACTOR_A),
           .help = N_("The body that the first arm follows; without one, it keeps its direction")},
    [BX] = {COORDINATE("bx", N_("second arm"), [CAROM_PROTRACTOR_B].x), .starts_pair = true,
            .help = N_("The tip of the second arm, to the right of the origin")},
    [BY] = {COORDINATE("by", N_("second arm"), [CAROM_PROTRACTOR_B].y),
            .help = N_("The tip of the second arm, above the origin")},
    [B] = {BODY("b", N_("second arm on"), CAROM_PROTRACTOR_B),
           .help = N_("The body that the second arm follows; without one, it keeps its direction")},
};

static const CaromKindProperty ruler_properties[] = {
    {ROW(ID)},
    {.row = &ruler_rows[AX]}, {.row = &ruler_rows[AY]}, {.row = &ruler_rows[A]},
    {.row = &ruler_rows[BX]}, {.row = &ruler_rows[BY]}, {.row = &ruler_rows[B]},
    {ROW(COLOR)}, TREE_ROWS,
};

static const CaromKindProperty protractor_properties[] = {
    {ROW(ID)},
    {.row = &protractor_rows[X]}, {.row = &protractor_rows[Y]}, {.row = &protractor_rows[ON]},
    {.row = &protractor_rows[AX]}, {.row = &protractor_rows[AY]}, {.row = &protractor_rows[A]},
    {.row = &protractor_rows[BX]}, {.row = &protractor_rows[BY]}, {.row = &protractor_rows[B]},
    {ROW(COLOR)}, TREE_ROWS,
};

static const CaromRiderPoint ruler_points[] = {
    {&ruler_rows[A], FIELD(gauge.points[0])},
    {&ruler_rows[B], FIELD(gauge.points[1])},
};

static const CaromRiderPoint protractor_points[] = {
    {&protractor_rows[A], FIELD(gauge.points[CAROM_PROTRACTOR_A])},
    {&protractor_rows[ON], FIELD(gauge.points[CAROM_PROTRACTOR_VERTEX]), .leads = true},
    {&protractor_rows[B], FIELD(gauge.points[CAROM_PROTRACTOR_B])},
};
/* clang-format on */

static CaromShape get_shape(const CaromObject *gauge)
{
    return carom_shape_path(gauge->gauge.points, (uint32_t)carom_rider_count_points(gauge), false);
}

static void transform_gauge(CaromObject *gauge, const CaromTransform *transform, CaromVec *points)
{
    for (size_t i = 0; i < carom_rider_count_points(gauge); i++)
        gauge->gauge.points[i] = carom_transform_point(transform, gauge->gauge.points[i]);
}

#define GAUGE(points)                                                                              \
    .role = CAROM_ROLE_DECORATION, .version = 3, .shapes = CAROM_SHAPE_BIT(CAROM_SHAPE_PATH),      \
    .rider_points = (points), .rider_point_count = sizeof(points) / sizeof *(points),              \
    .get_shape = get_shape, .transform = transform_gauge

const CaromKindClass carom_ruler_kind = {
    .name = "ruler",
    .label = N_("Ruler"),
    NP_("%zu ruler", "%zu rulers"),
    PROPERTIES(ruler_properties),
    GAUGE(ruler_points),
    .annotation_type = CAROM_ANNOTATION_RULER,
};

const CaromKindClass carom_protractor_kind = {
    .name = "protractor",
    .label = N_("Protractor"),
    NP_("%zu protractor", "%zu protractors"),
    PROPERTIES(protractor_properties),
    GAUGE(protractor_points),
    .annotation_type = CAROM_ANNOTATION_PROTRACTOR,
};
