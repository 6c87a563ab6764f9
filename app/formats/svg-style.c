/* A cascade of simple CSS selectors over a few properties. */
#include "svg-style.h"

#include "scene/text.h"
#include "svg-values.h"

#include <pango/pango.h>
#include <string.h>

/* A channel this near to 0 or 255 counts as that. */
#define NEAR_EXTREME 0x28

/* Those before FILL decide whether and where an element is drawn. */
enum {
    DISPLAY,
    VISIBILITY,
    OPACITY,
    TRANSFORM,
    FILL,
    STROKE,
    COLOR,
    FILL_OPACITY,
    STROKE_OPACITY,
    TRANSFORM_ORIGIN,
    CLIP_PATH,
    MASK,
    PROPERTY_COUNT
};

static const char *const property_names[PROPERTY_COUNT] = {
    "display", "visibility",   "opacity",        "transform",        "fill",      "stroke",
    "color",   "fill-opacity", "stroke-opacity", "transform-origin", "clip-path", "mask"};

/* A declaration's rank is the sum of these and its place in the sheets. Attributes have rank 0. */
#define RANK_ELEMENT (UINT64_C(1) << 32)
#define RANK_CLASS (UINT64_C(1) << 33)
#define RANK_ID (UINT64_C(1) << 34)
#define RANK_INLINE (UINT64_C(1) << 35)
#define RANK_IMPORTANT (UINT64_C(1) << 36)

typedef struct {
    const char *values[PROPERTY_COUNT];
    uint64_t ranks[PROPERTY_COUNT];
} Block;

struct CaromSvgSheet {
    GHashTable *blocks; /* By selector. */
    GPtrArray *texts;
    char *inline_text;
    uint64_t count;
};

const CaromSvgStyle carom_svg_style_initial = {.fill.type = CAROM_PAINT_COLOR,
                                               .current.type = CAROM_PAINT_COLOR};

CaromSvgSheet *carom_svg_sheet_new(void)
{
    CaromSvgSheet *sheet = g_new0(CaromSvgSheet, 1);
    sheet->blocks = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    sheet->texts = g_ptr_array_new_with_free_func(g_free);
    return sheet;
}

void carom_svg_sheet_free(CaromSvgSheet *sheet)
{
    g_hash_table_unref(sheet->blocks);
    g_ptr_array_unref(sheet->texts);
    g_free(sheet->inline_text);
    g_free(sheet);
}

static char *copy_without_comments(const char *text)
{
    char *copy = g_strdup(text);
    for (char *at = copy; *at; at++) {
        if (at[0] != '/' || at[1] != '*')
            continue;
        char *end = at + 2;
        while (*end && (end[0] != '*' || end[1] != '/'))
            end++;
        memset(at, ' ', (size_t)(end - at) + (*end ? 2 : 0));
    }
    return copy;
}

/* Ends the text at `mark`, moves on past that, and returns the piece without its padding. */
static char *cut(char **text, char mark)
{
    char *start = *text, *end = strchr(start, mark);
    *text = end ? end + 1 : start + strlen(start);
    if (end)
        *end = '\0';
    return g_strstrip(start);
}

/* The block borrows pieces of `text`. */
static Block parse_declarations(char *text)
{
    Block block = {0};
    while (*text) {
        char *rest = cut(&text, ';');
        const char *name = cut(&rest, ':'), *value = cut(&rest, '!');
        uint64_t rank = *rest ? RANK_IMPORTANT : 0;
        for (int i = 0; i < PROPERTY_COUNT; i++) {
            if (*value && carom_text_equal_names(name, property_names[i]) &&
                rank >= block.ranks[i]) {
                block.values[i] = value;
                block.ranks[i] = rank;
            }
        }
    }
    return block;
}

static void merge(Block *block, const Block *other, uint64_t rank)
{
    for (int i = 0; other && i < PROPERTY_COUNT; i++) {
        if (other->values[i] && other->ranks[i] + rank >= block->ranks[i]) {
            block->values[i] = other->values[i];
            block->ranks[i] = other->ranks[i] + rank;
        }
    }
}

static bool add_rule(CaromSvgSheet *sheet, char *selectors, char *declarations)
{
    Block rule = parse_declarations(declarations);
    bool matters = false, is_whole = true;
    for (int i = 0; i < FILL; i++)
        matters = matters || rule.values[i];
    sheet->count++;
    while (*selectors) {
        char *selector = cut(&selectors, ',');
        const char *mark = strpbrk(selector, ".#");
        if (strpbrk(selector, " \t\r\n>+~[:") || (mark && strpbrk(mark + 1, ".#"))) {
            is_whole = !matters;
            continue;
        }
        Block *block = g_hash_table_lookup(sheet->blocks, selector);
        if (!block)
            g_hash_table_insert(sheet->blocks, selector, block = g_new0(Block, 1));
        merge(block, &rule,
              sheet->count + (mark != selector && *selector != '*' ? RANK_ELEMENT : 0) +
                  (!mark          ? 0
                   : *mark == '.' ? RANK_CLASS
                                  : RANK_ID));
    }
    return is_whole;
}

/* Past a rule such as @media or @import. */
static char *skip_at_rule(char *at)
{
    at += strcspn(at, ";{");
    for (size_t depth = 0; *at; at++) {
        depth += (size_t)(*at == '{') - (size_t)(*at == '}');
        if (depth == 0)
            return at + 1;
    }
    return at;
}

bool carom_svg_sheet_add(CaromSvgSheet *sheet, const char *text)
{
    char *at = copy_without_comments(text);
    g_ptr_array_add(sheet->texts, at);
    bool is_whole = true;
    while (*(at += strspn(at, " \t\r\n"))) {
        if (*at == '@') {
            at = skip_at_rule(at);
            continue;
        }
        char *selectors = cut(&at, '{');
        is_whole = add_rule(sheet, selectors, cut(&at, '}')) && is_whole;
    }
    return is_whole;
}

/* As in ".wall" and "rect.wall". */
static void match(const CaromSvgSheet *sheet, const CaromNode *node, const char *mark,
                  const char *name, Block *block)
{
    g_autofree char *selector = g_strconcat(node->name, mark, name, NULL);
    merge(block, g_hash_table_lookup(sheet->blocks, selector), 0);
    merge(block, g_hash_table_lookup(sheet->blocks, *mark ? selector + strlen(node->name) : "*"),
          0);
}

static Block cascade(CaromSvgSheet *sheet, const CaromNode *node)
{
    Block block = {0};
    for (int i = 0; i < PROPERTY_COUNT; i++)
        block.values[i] = carom_node_get(node, property_names[i]);
    if (g_hash_table_size(sheet->blocks) > 0) {
        const char *list = carom_node_get(node, "class");
        g_auto(GStrv) classes = g_strsplit_set(list ? list : "", " \t\r\n", -1);
        match(sheet, node, "", "", &block);
        for (char **name = classes; *name; name++)
            match(sheet, node, ".", *name, &block);
        if (carom_node_get(node, "id"))
            match(sheet, node, "#", carom_node_get(node, "id"), &block);
    }
    if (carom_node_get(node, "style")) {
        g_free(sheet->inline_text);
        sheet->inline_text = copy_without_comments(carom_node_get(node, "style"));
        Block own = parse_declarations(sheet->inline_text);
        merge(&block, &own, RANK_INLINE);
    }
    for (int i = 0; i < PROPERTY_COUNT; i++)
        if (block.values[i] && carom_text_is_word(block.values[i], "inherit"))
            block.values[i] = NULL;
    return block;
}

static uint32_t parse_color(const char *text)
{
    g_autofree char *name = g_strstrip(g_strdup(text));
    PangoColor named;
    if (pango_color_parse_with_alpha(&named, &(guint16){0}, name))
        return (uint32_t)(named.red >> 8 << 16 | named.green >> 8 << 8 | named.blue >> 8);
    if (g_ascii_strncasecmp(name, "rgb", strlen("rgb")) != 0 || !strchr(name, '('))
        return CAROM_COLOR_AUTO;
    CaromSvgScanner scanner = carom_svg_scanner_start(strchr(name, '(') + 1);
    uint32_t color = 0;
    for (int i = 0; i < 3; i++) {
        double channel;
        if (carom_svg_scan_numbers(&scanner, &channel, 1) == 0)
            return CAROM_COLOR_AUTO;
        if (*scanner.at == '%') {
            scanner.at++;
            channel *= 2.55;
        }
        color = color << 8 | (uint32_t)round(CLAMP(channel, 0, 255));
    }
    return color;
}

static bool is_word(const char *text, const char *word)
{
    return text && carom_text_is_word(text, word);
}

static bool is_zero(const char *text)
{
    double number;
    return carom_svg_parse_length(text, 1, &number) && number <= 0;
}

static void set_paint(CaromSvgPaint *paint, const char *text, const char *opacity)
{
    if (opacity)
        paint->is_clear = is_zero(opacity);
    if (!text)
        return;
    paint->is_stated = true;
    paint->type = is_word(text, "none") || is_word(text, "transparent") ? CAROM_PAINT_NONE
                  : is_word(text, "currentColor")                       ? CAROM_PAINT_CURRENT
                                                                        : CAROM_PAINT_COLOR;
    paint->color = paint->type == CAROM_PAINT_COLOR ? parse_color(text) : CAROM_COLOR_AUTO;
}

CaromSvgStyle carom_svg_style_compute(CaromSvgSheet *sheet, const CaromNode *node,
                                      const CaromSvgStyle *parent)
{
    Block block = cascade(sheet, node);
    const char *const *values = block.values;
    CaromSvgStyle style = *parent;
    set_paint(&style.fill, values[FILL], values[FILL_OPACITY]);
    set_paint(&style.stroke, values[STROKE], values[STROKE_OPACITY]);
    set_paint(&style.current, values[COLOR], NULL);
    if (values[VISIBILITY])
        style.is_invisible = !is_word(values[VISIBILITY], "visible");
    style.is_hidden = is_word(values[DISPLAY], "none") || is_zero(values[OPACITY]);
    style.transform = values[TRANSFORM];
    style.transform_origin = values[TRANSFORM_ORIGIN];
    style.clip = is_word(values[CLIP_PATH], "none") ? NULL : values[CLIP_PATH];
    style.mask = is_word(values[MASK], "none") ? NULL : values[MASK];
    return style;
}

static bool is_black_or_white(uint32_t color)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8)
        sum += ((color >> shift & 0xff) > 0xff - NEAR_EXTREME) -
               ((color >> shift & 0xff) < NEAR_EXTREME);
    return sum == 3 || sum == -3;
}

static bool is_seen(const CaromSvgPaint *paint)
{
    return paint->type != CAROM_PAINT_NONE && !paint->is_clear;
}

bool carom_svg_style_is_area(const CaromSvgStyle *style)
{
    return style->fill.is_stated && is_seen(&style->fill) && !is_seen(&style->stroke);
}

bool carom_svg_style_get_color(const CaromSvgStyle *style, bool prefers_stroke, uint32_t *color)
{
    bool fills = is_seen(&style->fill);
    bool strokes = is_seen(&style->stroke);
    const CaromSvgPaint *paint =
        strokes && (prefers_stroke || !fills) ? &style->stroke : &style->fill;
    *color = paint->type == CAROM_PAINT_CURRENT ? style->current.color : paint->color;
    if (is_black_or_white(*color))
        *color = CAROM_COLOR_AUTO;
    return !style->is_invisible && (fills || strokes);
}
