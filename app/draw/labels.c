/* Places labels on a coarse grid of cells that are free or taken. */
#include "labels.h"

#include "quantity.h"
#include "trace.h"

#include <glib.h>
#include <glib/gi18n.h>
#include <string.h>

#define CELL_PIXELS 4.0
#define MAX_LABELS 250
#define MAX_CHARACTERS 48
#define LEAST_TEXT_SIZE 7.0
/* A monospace character's cell, as shares of the text size. Measuring each text would cost more
 * than drawing the few that are kept. */
#define CHARACTER_WIDTH 0.64
#define CHARACTER_HEIGHT 1.2
/* Prose is narrower, so it may be this much larger and still fit those cells. */
#define PROSE_SIZE 1.15
#define BACKING_MARGIN 2.0
#define BACKING_ALPHA 0.78
/* Small letters need more contrast than the lines that they name. */
#define TEXT_BOOST 0.25
/* Steps of this share of a list stay the most evenly spread. */
#define GOLDEN_RATIO 0.618034

typedef struct {
    CaromLabel label;
    char *text;
    double vertical_size; /* The text size of a vertical label, else 0. */
    bool is_prose;
} Entry;

struct CaromLabels {
    const CaromPalette *palette;
    CaromBounds screen;
    double text_size;
    int columns, rows;
    bool *taken;
    Entry entries[MAX_LABELS];
    size_t count;
};

typedef struct {
    int left, right, top, bottom;
} CellRange;

CaromLabels *carom_labels_new(CaromVec size, double text_size, const CaromPalette *palette)
{
    CaromLabels *labels = g_new0(CaromLabels, 1);
    labels->palette = palette;
    labels->screen = (CaromBounds){{0, 0}, size};
    labels->text_size = text_size;
    labels->columns = (int)(size.x / CELL_PIXELS) + 1;
    labels->rows = (int)(size.y / CELL_PIXELS) + 1;
    labels->taken = g_new0(bool, labels->columns * labels->rows);
    return labels;
}

static int get_cell(double pixels, int count)
{
    return (int)CLAMP(pixels / CELL_PIXELS, 0, count - 1);
}

static CellRange get_cells(const CaromLabels *labels, CaromBounds box)
{
    return (CellRange){get_cell(box.min.x, labels->columns), get_cell(box.max.x, labels->columns),
                       get_cell(box.min.y, labels->rows), get_cell(box.max.y, labels->rows)};
}

static void reserve(CaromLabels *labels, CaromBounds box)
{
    CellRange cells = get_cells(labels, box);
    for (int y = cells.top; y <= cells.bottom; y++)
        memset(&labels->taken[y * labels->columns + cells.left], true,
               cells.right - cells.left + 1);
}

static bool is_free(const CaromLabels *labels, CaromBounds box)
{
    if (labels->count == MAX_LABELS || !carom_bounds_contain(labels->screen, box))
        return false;
    CellRange cells = get_cells(labels, box);
    for (int y = cells.top; y <= cells.bottom; y++)
        if (memchr(&labels->taken[y * labels->columns + cells.left], true,
                   cells.right - cells.left + 1))
            return false;
    return true;
}

bool carom_labels_have_room(const CaromLabels *labels, CaromVec at)
{
    return is_free(labels, (CaromBounds){at, at});
}

static size_t get_common_divisor(size_t a, size_t b)
{
    while (b) {
        size_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

uint64_t carom_labels_get_stride(size_t count)
{
    size_t stride = (size_t)(GOLDEN_RATIO * (double)count) + 1;
    while (get_common_divisor(stride, count) != 1)
        stride++;
    return stride;
}

/* A label whose point is on screen slides in from the edge. */
static CaromBounds place(const CaromLabels *labels, CaromLabel label, CaromVec size)
{
    CaromVec corner =
        vec(label.at.x - label.anchor.x * size.x, label.at.y - label.anchor.y * size.y);
    CaromBounds within = carom_bounds_grow(labels->screen, -BACKING_MARGIN);
    if (carom_bounds_contain(labels->screen, (CaromBounds){label.at, label.at}))
        corner = vec(CLAMP(corner.x, within.min.x, within.max.x - size.x),
                     CLAMP(corner.y, within.min.y, within.max.y - size.y));
    return (CaromBounds){corner, vec_add(corner, size)};
}

/* Of the part that is shown, which stops at `end`, and of the ellipsis after it. */
static int count_columns(const char *text, const char **end)
{
    int columns = 0;
    for (; *text && columns < MAX_CHARACTERS; text = g_utf8_next_char(text))
        columns += g_unichar_iswide(g_utf8_get_char(text)) ? 2 : 1;
    *end = text;
    return columns + (*text != 0);
}

static double measure(const CaromLabels *labels, const char *text, const char **end)
{
    return count_columns(text, end) * CHARACTER_WIDTH * labels->text_size;
}

double carom_labels_estimate_width(const CaromLabels *labels, const char *text)
{
    const char *end;
    return measure(labels, text, &end);
}

bool carom_labels_show_whole(const char *text)
{
    count_columns(text, &text);
    return *text == 0;
}

bool carom_labels_add(CaromLabels *labels, CaromLabel label, const char *text)
{
    const char *end;
    CaromBounds box = place(labels, label,
                            vec(measure(labels, text, &end), CHARACTER_HEIGHT * labels->text_size));
    if (!is_free(labels, box))
        return false;
    reserve(labels, carom_bounds_grow(box, BACKING_MARGIN));
    labels->entries[labels->count++] = (Entry){
        label, g_strdup_printf("%.*s%s", (int)(end - text), text, *end ? "…" : ""), 0, false};
    return true;
}

bool carom_labels_add_prose(CaromLabels *labels, CaromLabel label, const char *text)
{
    if (!carom_labels_add(labels, label, text))
        return false;
    labels->entries[labels->count - 1].is_prose = true;
    return true;
}

bool carom_labels_add_vertical(CaromLabels *labels, CaromVec top, double width, uint32_t color,
                               const char *text)
{
    double size = MIN(labels->text_size, floor(width));
    CaromVec bottom = vec(top.x, top.y + carom_labels_estimate_width(labels, text));
    if (size < LEAST_TEXT_SIZE || !is_free(labels, (CaromBounds){top, bottom}))
        return false;
    reserve(labels, (CaromBounds){{top.x - size / 2, top.y}, {top.x + size / 2, bottom.y}});
    labels->entries[labels->count++] =
        (Entry){{top, {0.5, 0}, color}, g_strdup_printf("%s", text), size, false};
    return true;
}

/* Whether the ghost's body is now in the place above it, where the countdown would hide it. */
static bool has_body_above(const CaromPaths *forecast, const CaromGhost *ghost, double pixel,
                           CaromVec room)
{
    for (size_t i = 0; i < forecast->path_count; i++) {
        const CaromPath *path = &forecast->paths[i];
        if (path->key != ghost->object->key || !path->count)
            continue;
        CaromVec offset = vec_sub(path->points[0], ghost->position);
        return offset.y > 0 && offset.y < room.y * pixel && fabs(offset.x) < room.x * pixel;
    }
    return false;
}

void carom_labels_add_ghost(CaromLabels *labels, const CaromPaths *forecast, size_t index,
                            double now, CaromVec centre, double radius)
{
    const CaromGhost *ghost = &forecast->ghosts[index];
    uint32_t color = carom_object_get_color(ghost->object);
    char text[CAROM_QUANTITY_SIZE];
    g_snprintf(text, sizeof text, "%u", ghost->order);
    CaromLabel number = {centre, {0.5, 0.5}, color};
    if (radius < 0.8 * labels->text_size)
        number =
            (CaromLabel){vec(centre.x + radius + 2 * BACKING_MARGIN, centre.y), {0, 0.5}, color};
    carom_labels_add(labels, number, text);
    if (index > 0)
        return;

    double wait = fmax(ghost->time - now, 0);
    g_ascii_formatd(text, sizeof text, wait < 0.1 ? "%.3f" : "%.2f", wait);
    /* Translators: the time until a predicted impact, in seconds. */
    g_autofree char *countdown = g_strdup_printf(_("in %s s"), text);
    double lift = fmax(radius, labels->text_size) + 2 * CELL_PIXELS;
    CaromLabel above = {vec(centre.x, centre.y - lift), {0.5, 1}, color};
    CaromLabel below = {vec(centre.x, centre.y + lift), {0.5, 0}, color};
    CaromVec room = vec(carom_labels_estimate_width(labels, countdown) + radius,
                        lift + 2 * labels->text_size + radius);
    CaromShape shape = carom_object_get_shape(ghost->object);
    if (has_body_above(forecast, ghost, carom_shape_get_half_thickness(&shape) / radius, room) ||
        !carom_labels_add(labels, above, countdown))
        carom_labels_add(labels, below, countdown);
}

static void draw_entry(const CaromLabels *labels, CaromCanvas *canvas, const Entry *entry)
{
    bool vertical = entry->vertical_size > 0;
    CaromVec size =
        entry->is_prose
            ? carom_canvas_set_prose(canvas, PROSE_SIZE * labels->text_size, entry->text)
            : carom_canvas_set_text(canvas, vertical ? entry->vertical_size : labels->text_size,
                                    entry->text);
    CaromBounds box = place(labels, entry->label, vertical ? vec(size.y, size.x) : size);
    CaromVec margin = vertical ? vec((entry->vertical_size - size.y) / 2, BACKING_MARGIN)
                               : vec(BACKING_MARGIN, 0);
    CaromBounds backing = {vec_sub(box.min, margin), vec_add(box.max, margin)};
    carom_trace_rounded_box(canvas, backing, BACKING_MARGIN);
    carom_canvas_fill(canvas, (CaromStyle){labels->palette->background, BACKING_ALPHA, 0});
    uint32_t color = carom_paint_readable(
        labels->palette, carom_paint_mix(entry->label.color, labels->palette->text, TEXT_BOOST));
    if (vertical)
        carom_canvas_show_text(canvas, vec(box.min.x, box.max.y), -CAROM_PI / 2, color);
    else
        carom_canvas_show_text(canvas, box.min, 0, color);
}

void carom_labels_flush(CaromLabels *labels, CaromCanvas *canvas)
{
    for (size_t i = 0; i < labels->count; i++) {
        if (canvas)
            draw_entry(labels, canvas, &labels->entries[i]);
        g_free(labels->entries[i].text);
    }
    g_free(labels->taken);
    g_free(labels);
}
