/* Walks an SVG drawing as a renderer would, and builds a wall for each outline that it draws. */
#include "svg.h"

#include "scene/groups.h"
#include "scene/kinds/kinds.h"
#include "scene/text.h"
#include "svg-shapes.h"
#include "svg-style.h"
#include "svg-values.h"

#include <math.h>
#include <string.h>

#define MAX_EDGES 4000000
/* Coordinates are rounded to about this many parts of a pixel, and bulges to so many parts of 1. */
#define PIXEL_PARTS 1e9
#define BULGE_PARTS 1e12
#define BYTES_PER_ELEMENT (sizeof(CaromObject) + 64)

typedef struct Level Level;

/* An element that is being drawn, inside its parent or the <use> that copies it. */
struct Level {
    Level *outer;
    size_t depth;
    CaromSvgElement element;
    CaromSvgStyle style;
    cairo_matrix_t matrix; /* To pixels from the world's origin, with y up. */
    const char *name;      /* For its wall or its group; NULL to generate one. */
    bool is_group, is_copy;
    bool is_opened; /* The next two are set. */
    CaromKey group;
    size_t group_depth;
};

typedef struct {
    CaromBuilder builder;
    CaromTree *tree;
    CaromSvgSheet *sheet;
    GHashTable *by_id;
    GHashTable *copies; /* How often each name has been taken. */
    double pixels_per_metre;
    double metre_parts; /* A power of ten, so that short decimals stay short. */
    size_t edges_left;
    Level *shape; /* That the pen is drawing. */
} Reader;

static void read_element(Reader *reader, Level *outer, const CaromNode *node);

/* What visiting it counts as, against the limit on copies. */
static size_t measure(const CaromNode *node)
{
    const char *end = node->attributes;
    for (int is_name = 1; *end || !is_name; is_name = !is_name)
        end += strlen(end) + 1;
    return BYTES_PER_ELEMENT + (size_t)(end - node->attributes);
}

/* Figma writes a name's UTF-8 with a character reference for each byte, as in "&#195;&#169;". */
static char *decode_name(const char *name)
{
    g_autofree char *bytes = g_convert(name, -1, "ISO-8859-1", "UTF-8", NULL, NULL, NULL);
    return g_strdup(bytes && g_utf8_validate(bytes, -1, NULL) ? bytes : name);
}

/* A path with several outlines, and a copy, are named as in "logo-2". */
static void set_id(Reader *reader, const Level *level)
{
    if (!level->name || !*level->name)
        return;
    g_autofree char *name = decode_name(level->name), *id = g_strdup(name);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(reader->copies, level->name));
    /* A copy leaves each id to the element that has it. */
    const Level *named = level;
    while (named->outer && named->outer->name == level->name)
        named = named->outer;
    bool is_owner =
        !named->is_copy && g_hash_table_lookup(reader->by_id, level->name) == named->element.node;
    while (carom_builder_has_id(&reader->builder, id) ||
           (!is_owner && g_hash_table_contains(reader->by_id, id))) {
        g_free(id);
        id = g_strdup_printf("%s-%u", name, ++number + 1);
        is_owner = false;
    }
    g_hash_table_insert(reader->copies, (char *)level->name, GUINT_TO_POINTER(number));
    carom_tree_spend(reader->tree, strlen(id));
    carom_builder_set_text(&reader->builder, "id", id);
}

/* Groups are made for their first wall, so that none is empty. */
static void open_groups(Reader *reader, Level *level)
{
    if (level->is_opened)
        return;
    level->is_opened = true;
    if (level->outer) {
        open_groups(reader, level->outer);
        level->group = level->outer->group;
        level->group_depth = level->outer->group_depth;
    }
    if (!level->is_group || level->group_depth == CAROM_MAX_GROUP_DEPTH)
        return;
    CaromBuilder *builder = &reader->builder;
    CaromKey key = carom_scene_get_next_key(builder->scene);
    carom_builder_begin_object(builder, &carom_group_kind);
    builder->draft.group = level->group;
    set_id(reader, level);
    carom_builder_end_object(builder);
    level->group = key;
    level->group_depth++;
}

static double to_metres(const Reader *reader, double pixels)
{
    return round(pixels / reader->pixels_per_metre * reader->metre_parts) / reader->metre_parts +
           0.0;
}

static CaromVec to_world(const Reader *reader, CaromVec point)
{
    return vec(to_metres(reader, point.x), to_metres(reader, point.y));
}

static void begin_wall(Reader *reader, CaromShapeType type, bool closed,
                       char reason[CAROM_REASON_SIZE])
{
    CaromBuilder *builder = &reader->builder;
    open_groups(reader, reader->shape);
    carom_tree_spend(reader->tree, BYTES_PER_ELEMENT);
    carom_builder_begin_attempt(builder, carom_kind_from_shape(CAROM_ROLE_WALL, type, closed),
                                reason);
    builder->draft.group = reader->shape->group;
    carom_svg_style_get_color(&reader->shape->style, !closed, &builder->draft.color);
    const char *own = carom_node_get(reader->shape->element.node, CAROM_SVG_COLOR);
    double color;
    char fault[CAROM_REASON_SIZE];
    if (own &&
        carom_property_parse(carom_builder_find_property(builder, "color"), own, &color, fault))
        builder->draft.color = (uint32_t)color;
    set_id(reader, reader->shape);
}

static void end_wall(Reader *reader, const char *reason)
{
    if (!carom_builder_end_attempt(&reader->builder))
        carom_builder_warn(&reader->builder, "a shape is left out, as %s", reason);
}

static void add_outline(const CaromEdge *edges, size_t count, bool closed, void *data)
{
    Reader *reader = data;
    CaromBuilder *builder = &reader->builder;
    bool is_curved = false;
    for (size_t i = 0; i < count; i++)
        is_curved = is_curved || round(edges[i].bulge * BULGE_PARTS) != 0;
    /* There and back is one segment. */
    if (closed && count < 3 && !is_curved) {
        closed = false;
        count = 1;
    }
    if (!carom_tree_spend(reader->tree, count * sizeof *edges))
        return;
    char reason[CAROM_REASON_SIZE];
    begin_wall(reader, CAROM_SHAPE_PATH, closed, reason);
    for (size_t i = 0; i < count; i++) {
        CaromVec from = to_world(reader, edges[i].from);
        if (vec_equal(from, to_world(reader, edges[i].to)))
            continue;
        carom_builder_add_point(builder, from);
        if (is_curved)
            carom_builder_add_bulge(builder,
                                    round(edges[i].bulge * BULGE_PARTS) / BULGE_PARTS + 0.0);
    }
    if (!closed)
        carom_builder_add_point(builder, to_world(reader, edges[count - 1].to));
    end_wall(reader, reason);
}

static void add_circle(Reader *reader, CaromVec centre, double radius)
{
    char reason[CAROM_REASON_SIZE];
    begin_wall(reader, CAROM_SHAPE_DISC, true, reason);
    carom_builder_set_number(&reader->builder, "x", to_metres(reader, centre.x));
    carom_builder_set_number(&reader->builder, "y", to_metres(reader, centre.y));
    carom_builder_set_number(&reader->builder, "r", to_metres(reader, radius));
    end_wall(reader, reason);
}

static void warn_of_hidden(Reader *reader)
{
    carom_builder_warn(&reader->builder,
                       "what is hidden, or has no fill and no stroke, is left out");
}

static void read_shape(Reader *reader, Level *level)
{
    if (!carom_svg_style_get_color(&level->style, false, &(uint32_t){0})) {
        warn_of_hidden(reader);
        return;
    }
    reader->shape = level;
    CaromPen pen = {.matrix = level->matrix,
                    .take = add_outline,
                    .data = reader,
                    .closes = carom_svg_style_is_area(&level->style),
                    .edges_left = reader->edges_left};
    CaromVec centre, radii;
    if (!carom_svg_get_ellipse(&level->element, &centre, &radii))
        carom_svg_draw_shape(&pen, &level->element);
    else if (carom_matrix_gives_circle(&level->matrix, radii))
        add_circle(reader, carom_matrix_apply(&level->matrix, centre),
                   radii.x * carom_matrix_get_stretch(&level->matrix).x);
    else
        carom_svg_draw_ellipse(&pen, centre, radii);
    if (pen.edges_left == 0)
        carom_builder_fail(&reader->builder,
                           "the drawing has more edges than the limit of %d million",
                           MAX_EDGES / 1000000);
    carom_pen_finish(&pen);
    reader->edges_left = pen.edges_left;
    reader->shape = NULL;
    if (!level->is_opened)
        carom_builder_warn(&reader->builder, "a shape with no size is left out");
}

/* By "#id" or "url(#id)". */
static const CaromNode *find_linked(const Reader *reader, const char *link)
{
    if (!link)
        return NULL;
    link += strspn(link, " ");
    if (g_str_has_prefix(link, "url("))
        link += strlen("url(") + strspn(link + strlen("url("), " '\"");
    if (*link != '#')
        return NULL;
    const CaromNode *node = g_hash_table_lookup(reader->by_id, link + 1);
    g_autofree char *id = g_strndup(link + 1, strcspn(link + 1, ")'\" "));
    return node ? node : g_hash_table_lookup(reader->by_id, id);
}

static void read_use(Reader *reader, Level *level)
{
    const CaromNode *node = level->element.node;
    const char *link = carom_node_get(node, "href");
    const CaromNode *target = find_linked(reader, link ? link : carom_node_get(node, "xlink:href"));
    for (const Level *outer = level; target && outer; outer = outer->outer) {
        if (outer->element.node == target) {
            carom_builder_warn(&reader->builder, "a <use> is left out, as it copies itself");
            return;
        }
    }
    CaromVec place = carom_svg_get_point(&level->element, "x", "y", vec(0, 0));
    level->matrix = carom_matrix_then(carom_matrix_move(place), level->matrix);
    if (target)
        read_element(reader, level, target);
    else
        carom_builder_warn(&reader->builder,
                           "a <use> is left out, as it names nothing in this file");
}

/* Sets up the inside of an <svg> or <symbol> of this size. */
static void enter_viewport(Level *level, CaromVec size)
{
    const CaromNode *node = level->element.node;
    CaromBounds box;
    level->element.viewport = size;
    if (!carom_svg_parse_view_box(carom_node_get(node, "viewBox"), &box))
        return;
    level->matrix = carom_matrix_then(
        carom_svg_fit_view_box(box, size, carom_node_get(node, "preserveAspectRatio")),
        level->matrix);
    level->element.viewport = carom_bounds_size(box);
}

static void enter_inner_viewport(Level *level)
{
    CaromVec place = carom_svg_get_point(&level->element, "x", "y", vec(0, 0));
    CaromVec size =
        carom_svg_get_point(&level->element, "width", "height", level->element.viewport);
    if (carom_node_is(level->outer->element.node, "use"))
        size = carom_svg_get_point(&level->outer->element, "width", "height", size);
    level->matrix = carom_matrix_then(carom_matrix_move(place), level->matrix);
    enter_viewport(level, size);
}

static void read_children(Reader *reader, Level *level)
{
    bool takes_one = carom_node_is(level->element.node, "switch");
    for (const CaromNode *child = level->element.node->first; child && !reader->builder.failed;
         child = child->next) {
        /* Illustrator offers its own data first, and the drawing to all who cannot read that. */
        if (carom_node_is(child, "symbol") || carom_node_get(child, "requiredExtensions") ||
            (takes_one && (carom_node_is(child, "title") || carom_node_is(child, "desc")))) {
            carom_tree_spend(reader->tree, measure(child));
            continue;
        }
        read_element(reader, level, child);
        if (takes_one)
            return;
    }
}

/* Figma clips each drawing to its frame, which cuts off nothing that is on the page. */
static bool is_frame(Reader *reader, const Level *level)
{
    const CaromNode *shape = carom_node_first(find_linked(reader, level->style.clip));
    if (!shape || !carom_tree_spend(reader->tree, measure(shape)))
        return false;
    CaromSvgElement clip = {&reader->builder, shape, level->element.viewport};
    CaromVec size = carom_svg_get_point(&clip, "width", "height", vec(0, 0));
    return carom_node_is(shape, "rect") && !shape->next && size.x >= clip.viewport.x &&
           size.y >= clip.viewport.y;
}

static void apply_style(Reader *reader, Level *level)
{
    const CaromSvgStyle *style = &level->style;
    cairo_matrix_t own;
    char excerpt[CAROM_EXCERPT_SIZE];
    if (!carom_svg_parse_transform(style->transform, &own))
        carom_builder_warn(&reader->builder, "the transform \"%s\" is ignored, as it is malformed",
                           carom_text_excerpt(style->transform, excerpt));
    if (style->transform && style->transform_origin)
        carom_builder_warn(&reader->builder,
                           "transform-origin is ignored, so a shape may be misplaced");
    level->matrix = carom_matrix_then(own, level->matrix);
    if (style->mask || (style->clip && !is_frame(reader, level)))
        carom_builder_warn(&reader->builder,
                           "a clip or mask is ignored, so its shapes are read whole");
}

/* A group's label is what its maker shows for it. A copy is named after its <use>. */
static const char *choose_name(const Level *level)
{
    const CaromNode *node = level->element.node, *outer = level->outer->element.node;
    const char *const names[] = {
        carom_node_is(outer, "use") ? level->outer->name : NULL,
        level->is_group ? carom_node_get(node, "inkscape:label") : NULL,
        level->is_group ? carom_node_get(node, "data-name") : NULL,
        carom_node_get(node, "id"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (names[i] && *names[i])
            return names[i];
    return NULL;
}

static void read_element(Reader *reader, Level *outer, const CaromNode *node)
{
    CaromBuilder *builder = &reader->builder;
    builder->line = node->line;
    bool has_viewport = carom_node_is(node, "svg") || carom_node_is(node, "symbol");
    bool holds_others = has_viewport || carom_node_is(node, "g") || carom_node_is(node, "a") ||
                        carom_node_is(node, "switch");
    if (!carom_tree_spend(reader->tree, measure(node)) ||
        !carom_builder_check_depth(builder, outer->depth + 1) ||
        carom_node_get(node, CAROM_SVG_DECORATION))
        return;
    if (carom_node_is(node, "text") || carom_node_is(node, "flowRoot"))
        carom_builder_warn(builder, "text is left out: turn it into paths to make walls of it");
    else if (carom_node_is(node, "image") || carom_node_is(node, "foreignObject"))
        carom_builder_warn(builder,
                           "a picture or other embedded content is left out, as it has no outline");
    if (!holds_others && !carom_node_is(node, "use") && !carom_svg_is_shape(node->name))
        return;
    Level level = {.outer = outer,
                   .depth = outer->depth + 1,
                   .element = {builder, node, outer->element.viewport},
                   .style = carom_svg_style_compute(reader->sheet, node, &outer->style),
                   .matrix = outer->matrix,
                   .is_copy = outer->is_copy || carom_node_is(outer->element.node, "use"),
                   .is_group = has_viewport || carom_node_is(node, "g")};
    if (level.style.is_hidden) {
        warn_of_hidden(reader);
        return;
    }
    level.name = choose_name(&level);
    apply_style(reader, &level);
    if (has_viewport)
        enter_inner_viewport(&level);
    if (holds_others)
        read_children(reader, &level);
    else if (carom_node_is(node, "use"))
        read_use(reader, &level);
    else
        read_shape(reader, &level);
}

/* Ids and style sheets count wherever they stand. */
static void index_ids_and_styles(Reader *reader, const CaromNode *node)
{
    const char *id = carom_node_get(node, "id");
    if (id && !g_hash_table_contains(reader->by_id, id))
        g_hash_table_insert(reader->by_id, (char *)id, (void *)node);
    reader->builder.line = node->line;
    if (carom_node_is(node, "style") && !carom_svg_sheet_add(reader->sheet, node->text))
        carom_builder_warn(&reader->builder,
                           "a style rule is ignored, as its selector is more than an element with "
                           "one class or id");
    for (const CaromNode *child = node->first; child; child = child->next)
        index_ids_and_styles(reader, child);
}

/* In pixels. What the root does not state comes from its view box, or else is 0. */
static CaromVec measure_page(const CaromSvgElement *root)
{
    CaromVec size = carom_svg_get_point(root, "width", "height", vec(0, 0));
    CaromBounds box;
    if (!carom_svg_parse_view_box(carom_node_get(root->node, "viewBox"), &box) ||
        (size.x > 0 && size.y > 0))
        return size;
    CaromVec shown = carom_bounds_size(box);
    return vec_scale(shown, size.x > 0 ? size.x / shown.x : size.y > 0 ? size.y / shown.y : 1);
}

static void read_root(Reader *reader, const CaromNode *root)
{
    CaromBuilder *builder = &reader->builder;
    index_ids_and_styles(reader, root);
    builder->line = root->line;
    Level level = {.depth = 1,
                   .element = {builder, root, {0, 0}},
                   .style = carom_svg_style_compute(reader->sheet, root, &carom_svg_style_initial)};
    CaromVec page = measure_page(&level.element);
    double origin[2] = {0, page.y}, scale = 0;
    CaromSvgScanner scanner = carom_svg_scanner_start(carom_node_get(root, CAROM_SVG_ORIGIN));
    carom_svg_scan_numbers(&scanner, origin, 2);
    carom_svg_parse_length(carom_node_get(root, CAROM_SVG_SCALE), 0, &scale);
    if (reader->pixels_per_metre == 0)
        reader->pixels_per_metre = scale > 0 ? scale : CAROM_DEFAULT_PIXELS_PER_METRE;
    reader->metre_parts = pow(10, floor(log10(reader->pixels_per_metre * PIXEL_PARTS)));
    level.matrix = (cairo_matrix_t){.xx = 1, .yy = -1, .x0 = -origin[0], .y0 = origin[1]};
    apply_style(reader, &level);
    enter_viewport(&level, page);
    read_children(reader, &level);
    builder->line = root->line;
    if (carom_scene_get_count(builder->scene) == 0)
        carom_builder_warn(builder, "the drawing gives an empty scene, as it shows no shapes");
}

CaromScene *carom_svg_import(const char *bytes, size_t size, const CaromImport *import,
                             CaromReport *report)
{
    static const CaromTreeSyntax syntax = {.is_object = carom_svg_is_shape, .is_drawing = true};
    g_autoptr(CaromSvgSheet) sheet = carom_svg_sheet_new();
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) copies = g_hash_table_new(g_str_hash, g_str_equal);
    Reader reader = {.sheet = sheet,
                     .by_id = by_id,
                     .copies = copies,
                     .pixels_per_metre = import->pixels_per_metre,
                     .edges_left = MAX_EDGES + 1};
    CaromBuilder *builder = &reader.builder;
    if (!carom_builder_start(builder, CAROM_FILE_SVG, bytes, size, report))
        return carom_builder_finish(builder);
    g_autoptr(CaromTree) tree = reader.tree = carom_tree_new(builder);
    const CaromNode *root = carom_tree_read_xml(tree, builder, &syntax);
    if (carom_tree_check_root(tree, root, "svg", "an SVG drawing"))
        read_root(&reader, root);
    return carom_builder_finish(builder);
}

CaromScene *carom_svg_read(const char *bytes, size_t size, CaromReport *report)
{
    return carom_svg_import(bytes, size, &(CaromImport){0}, report);
}
