/* Upright text on the canvas, which may ride on a body. */
#include "kinds.h"
#include "rows.h"
#include "scene/annotation.h"
#include "scene/transform.h"

#include <math.h>
#include <string.h>

/* clang-format off */
static const CaromProperty text =
    {.key = "text", .label = N_("text"), FIELD(text), .type = CAROM_PROPERTY_TEXT,
     .help = N_("What the label says"), .required = true, .appearance_only = true};

static const CaromProperty size =
    {.key = "size", .label = N_("text size"), FIELD(text_size),
     .help = N_("The height of the letters in the scene"),
     .fallback = 0.25, LENGTH, SLIDER(0.005, 0.1, LENGTH), .appearance_only = true};

static const CaromProperty wrap =
    {.key = "wrap", .label = N_("wrap at"), FIELD(width),
     .help = N_("A line that is wider than this goes on in the next"),
     .unset = N_("never"), LENGTH, SLIDER(0.05, 1, LENGTH), .appearance_only = true};
/* clang-format on */

static const CaromKindProperty properties[] = {
    {ROW(ID)},      {.row = &text}, {ROW(X)},     {ROW(Y)},  {.row = &size},
    {.row = &wrap}, {ROW(ON)},      {ROW(COLOR)}, TREE_ROWS,
};

static const CaromRiderPoint centre = {&carom_common_rows[CAROM_ROW_ON], FIELD(motion.position),
                                       .keeps_offset = true};

/* Of one byte of UTF-8, as a share of the text size. A little generous for common fonts. */
static double estimate_width(char byte)
{
    unsigned char code = (unsigned char)byte;
    if (code >= 0x80)
        return code < 0xc0 ? 0 : (code < 0xe3 ? 0.65 : 1.05); /* From U+3000 on, they are square. */
    if (strchr(" !'(),./:;I[]fijlrt|", byte))
        return 0.33;
    if (strchr("%@MWmw", byte))
        return 0.92;
    return byte >= 'A' && byte <= 'Z' ? 0.7 : 0.6;
}

CaromLabelLine carom_label_get_line(const CaromObject *label, const char *start)
{
    double room = label->width > 0 ? label->width / label->text_size : INFINITY;
    CaromLabelLine line = {.start = start}, last_break = {0};
    for (const char *at = start; *at; at++, line.length++) {
        line.next = at + 1;
        if (*at == '\n')
            return line;
        double width = estimate_width(*at);
        if (*at == ' ') {
            last_break = line;
        } else if (width > 1 && at > start) {
            last_break = line;
            last_break.next = at;
        }
        line.width += width;
        if (line.width > room && last_break.length > 0)
            return last_break;
    }
    line.next = NULL;
    return line;
}

/* An empty label keeps the room of one letter, so that it can be picked. */
static CaromShape get_shape(const CaromObject *label)
{
    double width = 1, height = 0;
    for (const char *start = label->text ? label->text : ""; start;) {
        CaromLabelLine line = carom_label_get_line(label, start);
        width = fmax(width, line.width);
        height += CAROM_LABEL_LINE_HEIGHT;
        start = line.next;
    }
    return carom_shape_rectangle((CaromPose){label->motion.position, 0}, width * label->text_size,
                                 height * label->text_size);
}

static void transform_label(CaromObject *label, const CaromTransform *transform, CaromVec *points)
{
    double factor = fmin(fabs(transform->scale.x), fabs(transform->scale.y));
    label->motion.position = carom_transform_point(transform, label->motion.position);
    label->text_size *= factor;
    label->width *= factor;
}

const CaromKindClass carom_label_kind = {
    .name = "label",
    .label = N_("Label"),
    NP_("%zu label", "%zu labels"),
    .role = CAROM_ROLE_DECORATION,
    .version = 3,
    .shapes = CAROM_SHAPE_BIT(CAROM_SHAPE_RECTANGLE),
    .closed = true,
    PROPERTIES(properties),
    .rider_points = &centre,
    .rider_point_count = 1,
    .get_shape = get_shape,
    .transform = transform_label,
    .annotation_type = CAROM_ANNOTATION_LABEL,
};
