/* Parses the values of SVG attributes. */
#include "svg-values.h"

#include "scene/number.h"
#include "scene/text.h"

#include <glib.h>
#include <string.h>

#define PIXELS_PER_INCH 96.0
#define FONT_SIZE 16.0

typedef struct {
    const char *name;
    double size;
} Unit;

static const Unit length_units[] = {{"px", 1},
                                    {"in", PIXELS_PER_INCH},
                                    {"cm", PIXELS_PER_INCH / 2.54},
                                    {"mm", PIXELS_PER_INCH / 25.4},
                                    {"q", PIXELS_PER_INCH / 101.6},
                                    {"pt", PIXELS_PER_INCH / 72},
                                    {"pc", PIXELS_PER_INCH / 6},
                                    {"em", FONT_SIZE},
                                    {"rem", FONT_SIZE},
                                    {"ex", FONT_SIZE / 2},
                                    {NULL, 1}};

static const Unit angle_units[] = {
    {"deg", 1}, {"rad", 180 / CAROM_PI}, {"grad", 0.9}, {"turn", 360}, {NULL, 1}};

CaromSvgScanner carom_svg_scanner_start(const char *text)
{
    text = text ? text : "";
    return (CaromSvgScanner){text, text + strlen(text)};
}

char carom_svg_scanner_peek(CaromSvgScanner *scanner)
{
    while (*scanner->at == ',' || carom_char_is_space(*scanner->at))
        scanner->at++;
    return *scanner->at;
}

size_t carom_svg_scan_numbers(CaromSvgScanner *scanner, double *numbers, size_t most)
{
    for (size_t count = 0; count < most; count++) {
        carom_svg_scanner_peek(scanner);
        double number;
        const char *next = carom_number_scan(scanner->at, scanner->end, &number);
        if (!next || !isfinite(number))
            return count;
        numbers[count] = number;
        scanner->at = next;
    }
    return most;
}

static bool accept(CaromSvgScanner *scanner, const char *word)
{
    if (g_ascii_strncasecmp(scanner->at, word, strlen(word)) != 0)
        return false;
    scanner->at += strlen(word);
    return true;
}

/* The size of the unit that follows a number, which is 1 if none does. */
static double scan_unit(CaromSvgScanner *scanner, const Unit *units)
{
    while (units->name && !accept(scanner, units->name))
        units++;
    return units->size;
}

bool carom_svg_parse_length(const char *text, double whole, double *length)
{
    CaromSvgScanner scanner = carom_svg_scanner_start(text);
    double number;
    if (carom_svg_scan_numbers(&scanner, &number, 1) == 0)
        return false;
    carom_svg_scanner_peek(&scanner);
    number *= accept(&scanner, "%") ? whole / 100 : scan_unit(&scanner, length_units);
    if (carom_svg_scanner_peek(&scanner))
        return false;
    *length = number;
    return true;
}

static double get_slope(double degrees)
{
    return tan(degrees * (CAROM_PI / 180));
}

static bool make_transform(const char *name, const double *values, size_t count,
                           cairo_matrix_t *matrix)
{
    double a = values[0], b = values[1];
    bool is_x = g_str_has_suffix(name, "x"), is_y = g_str_has_suffix(name, "y");
    if (g_str_equal(name, "matrix")) {
        *matrix = (cairo_matrix_t){a, b, values[2], values[3], values[4], values[5]};
        return count == 6;
    }
    if (g_str_equal(name, "rotate")) {
        CaromVec pivot = vec(b, values[2]);
        *matrix = carom_matrix_then(
            carom_matrix_then(carom_matrix_move(vec_scale(pivot, -1)), carom_matrix_turn(a)),
            carom_matrix_move(pivot));
        return count == 1 || count == 3;
    }
    size_t stem = strlen(name) - (is_x || is_y);
    if (stem == strlen("translate") && g_str_has_prefix(name, "translate"))
        *matrix = carom_matrix_move(is_y ? vec(0, a) : vec(a, b));
    else if (stem == strlen("scale") && g_str_has_prefix(name, "scale"))
        *matrix = carom_matrix_scale(is_y ? 1 : a, is_x ? 1 : count == 2 ? b : a);
    else if (stem == strlen("skew") && g_str_has_prefix(name, "skew"))
        *matrix = (cairo_matrix_t){
            .xx = 1, .yy = 1, .xy = is_y ? 0 : get_slope(a), .yx = get_slope(is_y ? a : b)};
    else
        return false;
    return count == 1 || (count == 2 && !is_x && !is_y);
}

static bool scan_transform(CaromSvgScanner *scanner, cairo_matrix_t *matrix)
{
    char name[16] = "";
    for (size_t i = 0; i + 1 < sizeof name && g_ascii_isalpha(*scanner->at); i++)
        name[i] = g_ascii_tolower(*scanner->at++);
    carom_svg_scanner_peek(scanner);
    if (!accept(scanner, "("))
        return false;
    double values[6] = {0};
    size_t count = 0;
    for (; count < G_N_ELEMENTS(values) && carom_svg_scan_numbers(scanner, &values[count], 1);
         count++)
        values[count] *= scan_unit(scanner, length_units) * scan_unit(scanner, angle_units);
    carom_svg_scanner_peek(scanner);
    return accept(scanner, ")") && make_transform(name, values, count, matrix);
}

bool carom_svg_parse_transform(const char *text, cairo_matrix_t *matrix)
{
    cairo_matrix_t whole = *matrix = CAROM_MATRIX_IDENTITY, part;
    if (!text || carom_text_is_word(text, "none"))
        return true;
    CaromSvgScanner scanner = carom_svg_scanner_start(text);
    while (carom_svg_scanner_peek(&scanner)) {
        if (!scan_transform(&scanner, &part))
            return false;
        whole = carom_matrix_then(part, whole);
    }
    *matrix = whole;
    return true;
}

bool carom_svg_parse_view_box(const char *text, CaromBounds *box)
{
    CaromSvgScanner scanner = carom_svg_scanner_start(text);
    double values[4];
    if (carom_svg_scan_numbers(&scanner, values, 4) < 4 || values[2] <= 0 || values[3] <= 0)
        return false;
    *box = (CaromBounds){{values[0], values[1]}, {values[0] + values[2], values[1] + values[3]}};
    return true;
}

static double get_alignment(const char *aspect, const char *least, const char *most)
{
    return strstr(aspect, least) ? 0 : strstr(aspect, most) ? 1 : 0.5;
}

cairo_matrix_t carom_svg_fit_view_box(CaromBounds box, CaromVec viewport, const char *aspect)
{
    aspect = aspect ? aspect : "";
    CaromVec size = carom_bounds_size(box);
    CaromVec scale = vec(viewport.x / size.x, viewport.y / size.y);
    if (!strstr(aspect, "none"))
        scale.x = scale.y =
            strstr(aspect, "slice") ? fmax(scale.x, scale.y) : fmin(scale.x, scale.y);
    CaromVec room = vec(viewport.x - size.x * scale.x, viewport.y - size.y * scale.y);
    return (cairo_matrix_t){
        .xx = scale.x,
        .yy = scale.y,
        .x0 = room.x * get_alignment(aspect, "xMin", "xMax") - box.min.x * scale.x,
        .y0 = room.y * get_alignment(aspect, "YMin", "YMax") - box.min.y * scale.y};
}
