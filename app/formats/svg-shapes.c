/* Draws the basic shapes and paths with a pen. */
#include "svg-shapes.h"

#include "scene/text.h"
#include "svg-values.h"

#include <math.h>

double carom_svg_get_length(const CaromSvgElement *element, const char *name, double whole,
                            double fallback)
{
    const char *text = carom_node_get(element->node, name);
    char excerpt[CAROM_EXCERPT_SIZE];
    if (text && !carom_svg_parse_length(text, whole, &fallback) &&
        !carom_text_is_word(text, "auto"))
        carom_builder_warn(element->builder, "%s=\"%s\" is ignored, as it is no length", name,
                           carom_text_excerpt(text, excerpt));
    return fallback;
}

CaromVec carom_svg_get_point(const CaromSvgElement *element, const char *x, const char *y,
                             CaromVec fallback)
{
    double first = carom_svg_get_length(element, x, element->viewport.x, fallback.x);
    return vec(first, carom_svg_get_length(element, y, element->viewport.y, fallback.y));
}

bool carom_svg_is_shape(const char *element)
{
    static const char *const names[] = {"path", "rect",     "circle", "ellipse",
                                        "line", "polyline", "polygon"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (carom_text_equal_names(element, names[i]))
            return true;
    return false;
}

/* One that is absent equals the other. */
static CaromVec get_radii(const CaromSvgElement *element)
{
    CaromVec radii = carom_svg_get_point(element, "rx", "ry", vec(-1, -1));
    return vec(radii.x < 0 ? radii.y : radii.x, radii.y < 0 ? radii.x : radii.y);
}

bool carom_svg_get_ellipse(const CaromSvgElement *element, CaromVec *centre, CaromVec *radii)
{
    if (carom_node_is(element->node, "ellipse"))
        *radii = get_radii(element);
    else if (carom_node_is(element->node, "circle"))
        radii->x = radii->y =
            carom_svg_get_length(element, "r", vec_length(element->viewport) / sqrt(2), 0);
    else
        return false;
    *centre = carom_svg_get_point(element, "cx", "cy", vec(0, 0));
    return radii->x > 0 && radii->y > 0;
}

void carom_svg_draw_ellipse(CaromPen *pen, CaromVec centre, CaromVec radii)
{
    carom_pen_move(pen, vec(centre.x + radii.x, centre.y));
    carom_pen_arc(pen, radii, 0, false, true, vec(centre.x - radii.x, centre.y));
    carom_pen_arc(pen, radii, 0, false, true, pen->start);
    carom_pen_close(pen);
}

static void draw_rectangle(CaromPen *pen, const CaromSvgElement *element)
{
    CaromVec corner = carom_svg_get_point(element, "x", "y", vec(0, 0));
    CaromVec size = carom_svg_get_point(element, "width", "height", vec(0, 0));
    CaromVec radii = get_radii(element);
    if (!(size.x > 0 && size.y > 0))
        return;
    radii = radii.x > 0 && radii.y > 0 ? vec(fmin(radii.x, size.x / 2), fmin(radii.y, size.y / 2))
                                       : vec(0, 0);
    /* The ends of the top, right, bottom and left sides. */
    const CaromVec sides[][2] = {{{radii.x, 0}, {size.x - radii.x, 0}},
                                 {{size.x, radii.y}, {size.x, size.y - radii.y}},
                                 {{size.x - radii.x, size.y}, {radii.x, size.y}},
                                 {{0, size.y - radii.y}, {0, radii.y}}};
    carom_pen_move(pen, vec_add(corner, sides[0][0]));
    for (size_t i = 0; i < 4; i++) {
        carom_pen_line(pen, vec_add(corner, sides[i][1]));
        carom_pen_arc(pen, radii, 0, false, true, vec_add(corner, sides[(i + 1) % 4][0]));
    }
    carom_pen_close(pen);
}

/* Returns where the points go wrong, or NULL. */
static const char *draw_points(CaromPen *pen, const char *text)
{
    CaromSvgScanner scanner = carom_svg_scanner_start(text);
    for (bool is_first = true; carom_svg_scanner_peek(&scanner); is_first = false) {
        const char *start = scanner.at;
        double pair[2];
        if (carom_svg_scan_numbers(&scanner, pair, 2) < 2)
            return start;
        (is_first ? carom_pen_move : carom_pen_line)(pen, vec(pair[0], pair[1]));
    }
    return NULL;
}

void carom_svg_draw_shape(CaromPen *pen, const CaromSvgElement *element)
{
    const CaromNode *node = element->node;
    const char *fault = NULL;
    if (carom_node_is(node, "rect")) {
        draw_rectangle(pen, element);
    } else if (carom_node_is(node, "line")) {
        carom_pen_move(pen, carom_svg_get_point(element, "x1", "y1", vec(0, 0)));
        carom_pen_line(pen, carom_svg_get_point(element, "x2", "y2", vec(0, 0)));
    } else if (carom_node_is(node, "path")) {
        fault = carom_pen_draw_path(pen, carom_node_get(node, "d"));
    } else {
        fault = draw_points(pen, carom_node_get(node, "points"));
    }
    if (carom_node_is(node, "polygon"))
        carom_pen_close(pen);
    char excerpt[CAROM_EXCERPT_SIZE];
    if (fault)
        carom_builder_warn(element->builder, "a shape is read only up to its mistake, at \"%s\"",
                           carom_text_excerpt(fault, excerpt));
}
