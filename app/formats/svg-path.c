/* The grammar of SVG's path data. */
#include "svg-outline.h"
#include "svg-values.h"

#include <string.h>

#define COMMANDS "MLHVCSQTAZ"
#define ARGUMENT_COUNTS "2211644270"

typedef struct {
    CaromPen *pen;
    char previous;    /* In upper case. */
    CaromVec control; /* The last of the previous command, if that was a curve. */
} Path;

/* An arc's two flags are single digits, which need nothing after them. */
static bool scan_arguments(CaromSvgScanner *scanner, char command, double values[7])
{
    int count = ARGUMENT_COUNTS[strchr(COMMANDS, command) - COMMANDS] - '0';
    for (int i = 0; i < count; i++) {
        char next = carom_svg_scanner_peek(scanner);
        if (command != 'A' || (i != 3 && i != 4)) {
            if (carom_svg_scan_numbers(scanner, &values[i], 1) == 0)
                return false;
        } else if (next == '0' || next == '1') {
            values[i] = *scanner->at++ == '1';
        } else {
            return false;
        }
    }
    return true;
}

/* The handle that continues the previous curve, if that was one of `family`. */
static CaromVec reflect(const Path *path, const char *family)
{
    CaromVec point = path->pen->point;
    return strchr(family, path->previous) ? vec_sub(vec_scale(point, 2), path->control) : point;
}

static void draw_cubic(Path *path, CaromVec first, CaromVec second, CaromVec to)
{
    path->control = second;
    carom_pen_curve(path->pen, first, second, to);
}

static void draw_quadratic(Path *path, CaromVec control, CaromVec to)
{
    CaromVec from = path->pen->point;
    path->control = control;
    carom_pen_curve(path->pen, vec_add_scaled(from, vec_sub(control, from), 2.0 / 3),
                    vec_add_scaled(to, vec_sub(control, to), 2.0 / 3), to);
}

static void draw(Path *path, char command, CaromVec base, const double values[7])
{
    CaromPen *pen = path->pen;
    CaromVec first = vec_add(base, vec(values[0], values[1]));
    CaromVec second = vec_add(base, vec(values[2], values[3]));
    switch (command) {
    case 'M':
        carom_pen_move(pen, first);
        break;
    case 'L':
        carom_pen_line(pen, first);
        break;
    case 'H':
        carom_pen_line(pen, vec(first.x, pen->point.y));
        break;
    case 'V':
        carom_pen_line(pen, vec(pen->point.x, base.y + values[0]));
        break;
    case 'C':
        draw_cubic(path, first, second, vec_add(base, vec(values[4], values[5])));
        break;
    case 'S':
        draw_cubic(path, reflect(path, "CS"), first, second);
        break;
    case 'Q':
        draw_quadratic(path, first, second);
        break;
    case 'T':
        draw_quadratic(path, reflect(path, "QT"), first);
        break;
    case 'A':
        carom_pen_arc(pen, vec(values[0], values[1]), values[2], values[3] != 0, values[4] != 0,
                      vec_add(base, vec(values[5], values[6])));
        break;
    default:
        carom_pen_close(pen);
    }
    path->previous = command;
}

const char *carom_pen_draw_path(CaromPen *pen, const char *data)
{
    CaromSvgScanner scanner = carom_svg_scanner_start(data);
    Path path = {.pen = pen};
    char letter = 0;
    for (char next; pen->edges_left > 0 && (next = carom_svg_scanner_peek(&scanner));) {
        const char *start = scanner.at;
        if (strchr(COMMANDS, g_ascii_toupper(next)))
            letter = *scanner.at++;
        else if (path.previous == 'M')
            letter = letter == 'M' ? 'L' : 'l';
        else if (path.previous == 'Z')
            return start;
        char command = g_ascii_toupper(letter);
        double values[7] = {0};
        if ((!path.previous && command != 'M') || !scan_arguments(&scanner, command, values))
            return start;
        draw(&path, command, letter == command ? vec(0, 0) : pen->point, values);
    }
    return NULL;
}
