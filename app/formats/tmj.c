/* Turns Tiled's JSON into the elements that the same file has as XML. */
#include "tmx-map.h"

#include "lexer.h"
#include "scene/text.h"

#include <string.h>

typedef struct {
    CaromTree *tree;
    CaromBuilder *file;
    CaromLexer lexer;
    CaromBuffer text;
} Reader;

static void read_element(Reader *reader, CaromNode *node, size_t depth);

static CaromNode *add(Reader *reader, CaromNode *parent, const char *name)
{
    reader->file->line = reader->lexer.token.line;
    return carom_tree_add(reader->tree, reader->file, parent, name);
}

static bool is_at(const Reader *reader, char mark)
{
    return carom_token_is_mark(&reader->lexer.token, mark);
}

/* It lasts until the next. NULL for null, and on failure. */
static const char *take_scalar(Reader *reader)
{
    if (carom_lexer_accept_null(&reader->lexer))
        return NULL;
    bool is_string = reader->lexer.token.kind == CAROM_TOKEN_STRING;
    const char *text = carom_lexer_take_text(&reader->lexer, &reader->text);
    /* Scripts write whole numbers so, and ids are compared as text. */
    if (text && !is_string && g_str_has_suffix(text, ".0"))
        carom_buffer_truncate(&reader->text, reader->text.size - strlen(".0"));
    return text;
}

/* The next member's key, to be freed, or NULL after the last. */
static char *next_key(Reader *reader, size_t *count)
{
    return carom_lexer_next_item(&reader->lexer, '}', count)
               ? g_strdup(carom_lexer_take_key(&reader->lexer, &reader->text))
               : NULL;
}

static void set_attributes(Reader *reader, CaromNode *node, const char *const *pairs)
{
    g_autoptr(GString) attributes = g_string_new(NULL);
    for (; *pairs; pairs += 2)
        if (pairs[1])
            carom_attributes_append(attributes, pairs[0], pairs[1]);
    node->attributes = carom_tree_keep(reader->tree, attributes);
}

static void read_points(Reader *reader, CaromNode *shape, size_t depth)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t count = 0; carom_lexer_next_item(&reader->lexer, ']', &count);) {
        CaromNode point = {.name = "point", .attributes = ""};
        read_element(reader, &point, depth + 1);
        const char *x = carom_node_get(&point, "x"), *y = carom_node_get(&point, "y");
        g_string_append_printf(text, "%s,%s ", x ? x : "0", y ? y : "0");
    }
    set_attributes(reader, shape, (const char *const[]){"points", text->str, NULL});
}

/* An array of numbers becomes CSV, and a string is base64 already. */
static void read_data(Reader *reader, CaromNode *owner)
{
    CaromNode *data = add(reader, owner, "data");
    g_autoptr(GString) text = g_string_new(NULL);
    bool is_array = carom_lexer_accept(&reader->lexer, '[');
    const char *value;
    if (!is_array && (value = take_scalar(reader)))
        g_string_append(text, value);
    for (size_t count = 0; is_array && carom_lexer_next_item(&reader->lexer, ']', &count);)
        if ((value = take_scalar(reader)))
            g_string_append_c(g_string_append(text, value), ',');
    set_attributes(reader, data,
                   (const char *const[]){"encoding", is_array ? "csv" : "base64", NULL});
    data->text = carom_tree_keep(reader->tree, text);
}

/* Members that are plain values: those of a class, and the properties of a map from before 1.2. */
static void read_members(Reader *reader, CaromNode *owner, size_t depth)
{
    CaromNode *properties = add(reader, owner, "properties");
    carom_builder_check_depth(reader->file, depth);
    char *key;
    for (size_t count = 0; (key = next_key(reader, &count)); g_free(key)) {
        CaromNode *member = add(reader, properties, "property");
        CaromTokenKind kind = reader->lexer.token.kind;
        const char *type = "class", *value = NULL;
        if (carom_lexer_accept(&reader->lexer, '{')) {
            read_members(reader, member, depth + 1);
        } else if (carom_lexer_accept(&reader->lexer, '[')) {
            type = "list";
            for (size_t items = 0; carom_lexer_next_item(&reader->lexer, ']', &items);)
                read_element(reader, add(reader, member, "item"), depth + 2);
        } else {
            value = take_scalar(reader);
            type = kind == CAROM_TOKEN_STRING ? NULL : kind == CAROM_TOKEN_NAME ? "bool" : "float";
        }
        set_attributes(reader, member,
                       (const char *const[]){"name", key, "type", type, "value", value, NULL});
    }
}

static const char *find_item_name(const char *key)
{
    static const char *const names[][2] = {
        {"layers", "layer"}, {"objects", "object"},      {"tilesets", "tileset"}, {"tiles", "tile"},
        {"chunks", "chunk"}, {"properties", "property"}, {"value", "item"}};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (carom_text_equal_names(key, names[i][0]))
            return names[i][1];
    return NULL;
}

static void read_items(Reader *reader, CaromNode *owner, const char *name, size_t depth)
{
    if (g_str_equal(name, "property") || g_str_equal(name, "chunk"))
        owner = add(reader, owner, g_str_equal(name, "chunk") ? "data" : "properties");
    for (size_t count = 0; carom_lexer_next_item(&reader->lexer, ']', &count);) {
        CaromNode *item = add(reader, owner, name);
        read_element(reader, item, depth + 1);
        const char *type = carom_node_get(item, "type");
        if (g_str_equal(name, "layer") && type && !g_str_equal(type, "tilelayer"))
            item->name = type;
    }
}

/* Before 1.2 the tiles were members, named by their ids. */
static void read_numbered_tiles(Reader *reader, CaromNode *tileset, size_t depth)
{
    char *key;
    for (size_t count = 0; (key = next_key(reader, &count)); g_free(key)) {
        CaromNode *tile = add(reader, tileset, "tile");
        read_element(reader, tile, depth + 1);
        set_attributes(
            reader, tile,
            (const char *const[]){"id", key, "type", carom_node_get(tile, "type"), NULL});
    }
}

static bool is_any(const char *key, const char *const *names)
{
    for (; *names; names++)
        if (carom_text_equal_names(key, *names))
            return true;
    return false;
}

#define IS_ANY(key, ...) is_any(key, (const char *const[]){__VA_ARGS__, NULL})

static void read_compound(Reader *reader, CaromNode *node, const char *key, size_t depth)
{
    CaromLexer *lexer = &reader->lexer;
    if (IS_ANY(key, "polygon", "polyline") && carom_lexer_accept(lexer, '['))
        read_points(reader, add(reader, node, key), depth);
    else if (find_item_name(key) && carom_lexer_accept(lexer, '['))
        read_items(reader, node, find_item_name(key), depth);
    else if (IS_ANY(key, "properties", "value") && carom_lexer_accept(lexer, '{'))
        read_members(reader, node, depth);
    else if (IS_ANY(key, "tiles") && carom_lexer_accept(lexer, '{'))
        read_numbered_tiles(reader, node, depth);
    else if (IS_ANY(key, "objectgroup", "object", "tileset", "tileoffset", "grid", "text") &&
             is_at(reader, '{'))
        read_element(reader, add(reader, node, key), depth);
    else
        carom_lexer_skip_item(lexer, depth);
}

static void read_element(Reader *reader, CaromNode *node, size_t depth)
{
    if (!carom_builder_check_depth(reader->file, depth) || !carom_lexer_expect(&reader->lexer, '{'))
        return;
    g_autoptr(GString) attributes = g_string_new(NULL);
    char *key;
    for (size_t count = 0; (key = next_key(reader, &count)); g_free(key)) {
        const char *value;
        if (IS_ANY(key, "data") && !is_at(reader, '{'))
            read_data(reader, node);
        else if (is_at(reader, '{') || is_at(reader, '['))
            read_compound(reader, node, key, depth + 1);
        else if (!(value = take_scalar(reader)))
            continue;
        else if (IS_ANY(key, "ellipse", "capsule", "point") && g_str_equal(value, "true"))
            add(reader, node, key);
        else
            carom_attributes_append(attributes, key, value);
    }
    node->attributes = carom_tree_keep(reader->tree, attributes);
}

const CaromNode *carom_tmj_read_tree(CaromTree *tree, CaromBuilder *file)
{
    if (!carom_lexer_check_encoding(file))
        return NULL;
    file->noticed_comment = true;
    Reader reader = {tree, file, carom_lexer_start(file, file->source.text, file->source.end), {0}};
    CaromNode *root = add(&reader, NULL, "");
    read_element(&reader, root, 1);
    if (reader.lexer.token.kind != CAROM_TOKEN_END)
        carom_lexer_refuse(&reader.lexer, "nothing after the last brace");
    carom_buffer_clear(&reader.text);
    const char *type = carom_node_get(root, "type");
    root->name = type                                  ? type
                 : carom_node_get(root, "orientation") ? "map"
                 : carom_node_get(root, "tilewidth")   ? "tileset"
                                                       : "object";
    return file->failed ? NULL : root;
}
