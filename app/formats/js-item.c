/* Reads one entry of the JavaScript arrays. */
#include "js-item.h"

#include "scene/text.h"

#include <string.h>

/* Brackets around an item's members: its array's and its own. */
#define ITEM_DEPTH 2
/* Of the fixed circle that stands for a point. */
#define POINT_RADIUS 1e-9

const char *const carom_js_array_names[CAROM_JS_ARRAY_COUNT] = {"circleArray", "fixedCircleArray",
                                                                "fixedPolygonArray"};

enum { ID, COLOR, FIRST_OWN };
enum { XS = FIRST_OWN, YS, IS_CLOSED };

/* Each array's own keys start with those that it requires. */
static const struct {
    CaromRole role;
    CaromShapeType shape;
    const char *keys[9];
    int required_count;
} layouts[CAROM_JS_ARRAY_COUNT] = {
    {CAROM_ROLE_BODY, CAROM_SHAPE_DISC, {"id", "color", "cx", "cy", "r", "m", "vx", "vy"}, 3},
    {CAROM_ROLE_WALL, CAROM_SHAPE_DISC, {"id", "color", "cx", "cy", "r"}, 3},
    {CAROM_ROLE_WALL, CAROM_SHAPE_PATH, {"id", "color", "x", "y", "isClosed"}, 2},
};

/* The scene's names for the keys of the two arrays of circles. */
static const char *const scene_keys[] = {"id", "color", "x", "y", "r", "mass", "vx", "vy"};

typedef struct {
    CaromLexer *lexer;
    const CaromJsScope *scope;
    CaromJsArray array;
    CaromBuffer text, coordinates[2];
    unsigned given;
    bool is_closed;
} Item;

CaromJsArray carom_js_get_array(const CaromObject *object)
{
    CaromRole role = carom_object_get_role(object);
    CaromShapeType shape = carom_object_get_shape(object).type;
    CaromJsArray array = 0;
    while (array < CAROM_JS_ARRAY_COUNT &&
           (layouts[array].role != role || layouts[array].shape != shape))
        array++;
    return array;
}

static const CaromKindClass *get_kind(CaromJsArray array, bool closed)
{
    return carom_kind_from_shape(layouts[array].role, layouts[array].shape, closed);
}

static bool take_number(Item *item, double *value)
{
    CaromLexer *lexer = item->lexer;
    const char *wanted = carom_js_evaluate(lexer, item->scope, value);
    return !wanted || carom_lexer_refuse(lexer, wanted);
}

static void read_coordinates(Item *item, CaromBuffer *coordinates)
{
    carom_lexer_expect(item->lexer, '[');
    double value;
    for (size_t count = 0; carom_lexer_next_item(item->lexer, ']', &count);)
        if (take_number(item, &value))
            carom_builder_append(item->lexer->builder, coordinates, &value, sizeof value);
}

static void read_is_closed(Item *item)
{
    const CaromToken *token = &item->lexer->token;
    bool is_number = token->kind == CAROM_TOKEN_NUMBER;
    item->is_closed = is_number ? token->number != 0 : carom_token_is_name(token, "true");
    if (!is_number && !item->is_closed && !carom_token_is_name(token, "false"))
        carom_lexer_refuse(item->lexer, "true or false");
    carom_lexer_next(item->lexer);
}

/* The demos give these two no meaning, so one that a scene cannot hold is only a warning. */
static void read_id_or_color(Item *item, int key)
{
    CaromLexer *lexer = item->lexer;
    CaromBuilder *builder = lexer->builder;
    const char *text = lexer->token.kind == CAROM_TOKEN_STRING
                           ? carom_lexer_take_string(lexer, &item->text)
                           : NULL;
    bool is_whole =
        carom_token_is_mark(&lexer->token, ',') || carom_token_is_mark(&lexer->token, '}');
    char reason[CAROM_REASON_SIZE];
    double color;
    if (text && is_whole &&
        (key == ID ? !carom_builder_has_id(builder, text)
                   : carom_property_parse(carom_builder_find_property(builder, "color"), text,
                                          &color, reason)))
        carom_builder_set_text(builder, scene_keys[key], text);
    else
        carom_builder_warn(builder, "the %s is ignored, as it is not %s", scene_keys[key],
                           key == ID ? "unique text in quotes" : "\"#rgb\" or \"#rrggbb\"");
    carom_lexer_skip_item(lexer, ITEM_DEPTH);
}

static void read_value(Item *item, int key)
{
    CaromLexer *lexer = item->lexer;
    double value;
    if (key < FIRST_OWN) {
        read_id_or_color(item, key);
    } else if (item->array == CAROM_JS_POLYGONS) {
        if (key == IS_CLOSED)
            read_is_closed(item);
        else
            read_coordinates(item, &item->coordinates[key - XS]);
    } else if (lexer->token.kind == CAROM_TOKEN_STRING) {
        if (carom_lexer_take_string(lexer, &item->text))
            carom_builder_set_text(lexer->builder, scene_keys[key], item->text.bytes);
    } else if (take_number(item, &value)) {
        carom_builder_set_number(lexer->builder, scene_keys[key], value);
    }
}

static void read_member(Item *item)
{
    CaromLexer *lexer = item->lexer;
    const char *const *keys = layouts[item->array].keys;
    CaromLexer at_key = *lexer;
    carom_lexer_next(lexer);
    /* As in {cx, cy, r}, where each key is also its value. */
    bool is_shorthand =
        at_key.token.kind == CAROM_TOKEN_NAME &&
        (carom_token_is_mark(&lexer->token, ',') || carom_token_is_mark(&lexer->token, '}'));
    *lexer = at_key;
    carom_buffer_truncate(&item->text, 0);
    if (is_shorthand)
        carom_builder_append(lexer->builder, &item->text, at_key.token.text,
                             (size_t)(at_key.token.end - at_key.token.text));
    else if (!carom_lexer_take_key(lexer, &item->text))
        return;
    const char *name = carom_buffer_get_text(&item->text);
    int key = 0;
    while (keys[key] && !carom_text_equal_names(keys[key], name))
        key++;
    if (!keys[key]) {
        carom_builder_warn_unknown(lexer->builder, "key", name, keys);
        carom_lexer_skip_item(lexer, ITEM_DEPTH);
        return;
    }
    if (item->given >> key & 1)
        carom_builder_fail(lexer->builder, "\"%s\" is given twice", keys[key]);
    item->given |= 1u << key;
    read_value(item, key);
}

/* In the demos, bodies bounce off a polygon of one vertex. */
static void make_point(CaromBuilder *builder, CaromVec point)
{
    carom_object_set_kind(&builder->draft, get_kind(CAROM_JS_FIXED_CIRCLES, true));
    carom_builder_set_number(builder, "x", point.x);
    carom_builder_set_number(builder, "y", point.y);
    carom_builder_set_number(builder, "r", POINT_RADIUS);
}

static void add_points(Item *item)
{
    CaromBuilder *builder = item->lexer->builder;
    size_t count = item->coordinates[0].size / sizeof(double);
    size_t y_count = item->coordinates[1].size / sizeof(double);
    if (count != y_count)
        carom_builder_fail(builder, "x has %zu numbers but y has %zu", count, y_count);
    const double *xs = (const double *)item->coordinates[0].bytes;
    const double *ys = (const double *)item->coordinates[1].bytes;
    size_t like_first = 0;
    while (!builder->failed && like_first < count && xs[like_first] == xs[0] &&
           ys[like_first] == ys[0])
        like_first++;
    if (count > 0 && like_first == count) {
        make_point(builder, vec(xs[0], ys[0]));
        return;
    }
    for (size_t i = 0; i < count && !builder->failed; i++)
        carom_builder_add_point(builder, vec(xs[i], ys[i]));
    /* Closing an outline of two points only doubles its one segment. */
    if (item->is_closed && count > 2)
        carom_object_set_kind(&builder->draft, get_kind(item->array, true));
}

void carom_js_read_item(CaromLexer *lexer, const CaromJsScope *scope, CaromJsArray array)
{
    CaromBuilder *builder = lexer->builder;
    Item item = {.lexer = lexer, .scope = scope, .array = array};
    size_t line = lexer->token.line;
    if (!carom_lexer_accept(lexer, '{')) {
        carom_lexer_refuse(lexer, "an entry in braces (Carom runs no code)");
        return;
    }
    builder->line = line;
    carom_builder_begin_object(builder, get_kind(array, false));
    for (size_t count = 0; carom_lexer_next_item(lexer, '}', &count);)
        read_member(&item);
    builder->line = line;
    for (int key = FIRST_OWN; key < FIRST_OWN + layouts[array].required_count; key++)
        if (!(item.given >> key & 1))
            carom_builder_fail(builder, "an entry of %s is missing its required key \"%s\"",
                               carom_js_array_names[array], layouts[array].keys[key]);
    if (array == CAROM_JS_POLYGONS)
        add_points(&item);
    carom_builder_end_object(builder);
    carom_buffer_clear(&item.text);
    carom_buffer_clear(&item.coordinates[0]);
    carom_buffer_clear(&item.coordinates[1]);
}
