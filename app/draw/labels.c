#include "labels.h"

#include "draw-context.h"
#include "text.h"

#include <string.h>

#define CELL_PIXELS 4.0
#define MAX_LABELS 250
#define MAX_CHARACTERS 48
/* A monospace character's cell, as shares of the text size. Measuring each text would cost more
 * than drawing the few that are kept. */
#define CHARACTER_WIDTH 0.64
#define CHARACTER_HEIGHT 1.2
#define PATCH_MARGIN 2.0
#define PATCH_ALPHA 0.78
/* Small letters need more contrast than the lines that they name. */
#define TEXT_BOOST 0.25
/* Steps of this share of a list stay the most evenly spread. */
#define GOLDEN_SHARE 0.618034

typedef struct {
    CaromLabel label;
    char *text;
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
    size_t stride = (size_t)(GOLDEN_SHARE * (double)count) + 1;
    while (get_common_divisor(stride, count) != 1)
        stride++;
    return stride;
}

/* A label whose point is on screen slides in from the edge. */
static CaromBounds place(const CaromLabels *labels, CaromLabel label, CaromVec size)
{
    CaromVec corner =
        vec(label.at.x - label.anchor.x * size.x, label.at.y - label.anchor.y * size.y);
    CaromBounds within = carom_bounds_grow(labels->screen, -PATCH_MARGIN);
    if (carom_bounds_contain(labels->screen, (CaromBounds){label.at, label.at}))
        corner = vec(CLAMP(corner.x, within.min.x, within.max.x - size.x),
                     CLAMP(corner.y, within.min.y, within.max.y - size.y));
    return (CaromBounds){corner, vec_add(corner, size)};
}

/* The width of the part that is shown, which stops at `end`. */
static double measure(const CaromLabels *labels, const char *text, const char **end)
{
    int cells = 0;
    for (; *text && cells < MAX_CHARACTERS; text = g_utf8_next_char(text))
        cells += g_unichar_iswide(g_utf8_get_char(text)) ? 2 : 1;
    *end = text;
    return (cells + (*text != 0)) * CHARACTER_WIDTH * labels->text_size;
}

double carom_labels_estimate_width(const CaromLabels *labels, const char *text)
{
    const char *end;
    return measure(labels, text, &end);
}

bool carom_labels_add(CaromLabels *labels, CaromLabel label, const char *text)
{
    const char *end;
    CaromBounds box = place(labels, label,
                            vec(measure(labels, text, &end), CHARACTER_HEIGHT * labels->text_size));
    if (!is_free(labels, box))
        return false;
    reserve(labels, carom_bounds_grow(box, PATCH_MARGIN));
    labels->entries[labels->count++] =
        (Entry){label, g_strdup_printf("%.*s%s", (int)(end - text), text, *end ? "…" : "")};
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
                            double now, CaromVec centre, double rim)
{
    const CaromGhost *ghost = &forecast->ghosts[index];
    uint32_t color = carom_object_get_color(ghost->object);
    char text[CAROM_QUANTITY_SIZE];
    g_snprintf(text, sizeof text, "%u", ghost->order);
    CaromLabel number = {centre, {0.5, 0.5}, color};
    if (rim < 0.8 * labels->text_size)
        number = (CaromLabel){vec(centre.x + rim + 2 * PATCH_MARGIN, centre.y), {0, 0.5}, color};
    carom_labels_add(labels, number, text);
    if (index > 0)
        return;

    double wait = fmax(ghost->time - now, 0);
    g_autofree char *countdown = g_strconcat(
        "in ", g_ascii_formatd(text, sizeof text, wait < 0.1 ? "%.3f" : "%.2f", wait), " s", NULL);
    double lift = fmax(rim, labels->text_size) + 2 * CELL_PIXELS;
    CaromLabel above = {vec(centre.x, centre.y - lift), {0.5, 1}, color};
    CaromLabel below = {vec(centre.x, centre.y + lift), {0.5, 0}, color};
    CaromVec room = vec(carom_labels_estimate_width(labels, countdown) + rim,
                        lift + 2 * labels->text_size + rim);
    if (has_body_above(forecast, ghost, carom_body_get_half_size(ghost->object).y / rim, room) ||
        !carom_labels_add(labels, above, countdown))
        carom_labels_add(labels, below, countdown);
}

static void draw_entry(const CaromLabels *labels, cairo_t *cr, PangoLayout *layout,
                       const Entry *entry)
{
    CaromVec size = carom_text_set(layout, CAROM_FACE_FIGURES, labels->text_size, entry->text);
    CaromBounds box = place(labels, entry->label, size);
    CaromVec margin = vec(PATCH_MARGIN, 0);
    CaromBounds patch = {vec_sub(box.min, margin), vec_add(box.max, margin)};
    carom_paint_trace_rounded(cr, patch, PATCH_MARGIN);
    carom_paint_color(cr, labels->palette->background, PATCH_ALPHA);
    cairo_fill(cr);
    uint32_t color = carom_paint_legible(labels->palette, entry->label.color);
    carom_paint_color(cr, carom_paint_mix(color, labels->palette->text, TEXT_BOOST), 1);
    carom_text_show(layout, cr, box.min);
}

void carom_labels_finish(CaromLabels *labels, cairo_t *cr)
{
    g_autoptr(PangoLayout) layout = labels->count ? carom_text_new_layout(cr) : NULL;
    for (size_t i = 0; i < labels->count; i++) {
        draw_entry(labels, cr, layout, &labels->entries[i]);
        g_free(labels->entries[i].text);
    }
    g_free(labels->taken);
    g_free(labels);
}
