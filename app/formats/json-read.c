/* Reads a scene from JSON. */
#include "json.h"

#include "lexer.h"
#include "scene/number.h"
#include "scene/text.h"

#include <string.h>

/* How many brackets deep each thing's members are. */
enum { SCENE_DEPTH = 1, WORLD_DEPTH, OBJECT_DEPTH };

typedef struct {
    CaromBuilder *builder;
    CaromLexer lexer;
    CaromBuffer key, text, custom_name;
} Reader;

static bool take_number(Reader *reader, double *value)
{
    CaromLexer *lexer = &reader->lexer;
    CaromLexer ahead = *lexer;
    if (lexer->token.kind == CAROM_TOKEN_STRING && carom_lexer_take_string(&ahead, &reader->text) &&
        !carom_number_parse(reader->text.bytes, value)) {
        *lexer = ahead;
        return true;
    }
    bool negative = carom_lexer_accept(lexer, '-');
    if (lexer->token.kind != CAROM_TOKEN_NUMBER)
        return carom_lexer_refuse(lexer, "a finite number");
    *value = negative ? -lexer->token.number : lexer->token.number;
    carom_lexer_next(lexer);
    return true;
}

/* The next member's key, or NULL after the last. A member that is null counts as absent. */
static const char *next_member(Reader *reader, CaromLexer *lexer, size_t *count)
{
    while (carom_lexer_next_item(lexer, '}', count)) {
        const char *key = carom_lexer_take_key(lexer, &reader->key);
        if (!key || !carom_lexer_accept_null(lexer))
            return key;
    }
    return NULL;
}

/* Members come in any order, but some say how to read the rest. NULL if it is absent. */
static const char *peek_member(Reader *reader, const char *wanted, size_t depth)
{
    CaromLexer ahead = reader->lexer;
    const char *key;
    for (size_t count = 0; (key = next_member(reader, &ahead, &count));) {
        if (carom_text_equal_names(key, wanted))
            return carom_lexer_take_text(&ahead, &reader->text);
        carom_lexer_skip_item(&ahead, depth);
    }
    return NULL;
}

static void read_custom(Reader *reader, size_t depth)
{
    CaromLexer *lexer = &reader->lexer;
    bool has_name = false;
    CaromCustomType type = CAROM_CUSTOM_TEXT;
    carom_buffer_truncate(&reader->text, 0);
    carom_lexer_expect(lexer, '{');
    const char *key;
    for (size_t count = 0; (key = next_member(reader, lexer, &count));) {
        if (carom_text_equal_names(key, "name")) {
            has_name = carom_lexer_take_text(lexer, &reader->custom_name) != NULL;
        } else if (carom_text_equal_names(key, "value")) {
            carom_lexer_take_text(lexer, &reader->text);
        } else if (carom_text_equal_names(key, "type")) {
            type = carom_builder_parse_custom_type(reader->builder,
                                                   carom_lexer_take_text(lexer, &reader->key));
        } else {
            carom_builder_warn_unknown(reader->builder, "key", key,
                                       (const char *const[]){"name", "value", "type", NULL});
            carom_lexer_skip_item(lexer, depth);
        }
    }
    if (has_name)
        carom_builder_add_typed_custom(
            reader->builder,
            (CaromCustom){reader->custom_name.bytes, carom_buffer_get_text(&reader->text), type});
    else
        carom_builder_fail(reader->builder, "the property is missing its required key \"name\"");
}

static void read_customs(Reader *reader, size_t depth)
{
    carom_lexer_expect(&reader->lexer, '[');
    for (size_t count = 0; carom_lexer_next_item(&reader->lexer, ']', &count);)
        read_custom(reader, depth + 2);
}

static void read_points(Reader *reader)
{
    CaromLexer *lexer = &reader->lexer;
    carom_lexer_expect(lexer, '[');
    for (size_t count = 0; carom_lexer_next_item(lexer, ']', &count);) {
        CaromVec point = {0};
        if (!carom_lexer_accept(lexer, '[')) {
            carom_lexer_refuse(lexer, "one of the points, as [x, y]");
        } else if (take_number(reader, &point.x) && carom_lexer_expect(lexer, ',') &&
                   take_number(reader, &point.y)) {
            carom_lexer_accept(lexer, ',');
            if (carom_lexer_expect(lexer, ']'))
                carom_builder_add_point(reader->builder, point);
        }
    }
}

static void read_bulges(Reader *reader)
{
    if (reader->builder->bulges.size > 0)
        carom_builder_fail(reader->builder, "\"bulges\" is given twice");
    double bulge = 0;
    for (size_t count = 0; carom_lexer_next_item(&reader->lexer, ']', &count);)
        if (take_number(reader, &bulge))
            carom_builder_add_bulge(reader->builder, bulge);
}

static bool is_at_compound(const CaromLexer *lexer)
{
    return carom_token_is_mark(&lexer->token, '[') || carom_token_is_mark(&lexer->token, '{');
}

static void read_value(Reader *reader, const char *key, size_t depth)
{
    CaromLexer *lexer = &reader->lexer;
    CaromBuilder *builder = reader->builder;
    if (!carom_builder_takes(builder, key)) {
        carom_builder_warn_unknown_key(builder, key);
        carom_lexer_skip_item(lexer, depth);
    } else if (carom_text_equal_names(key, "points") && lexer->token.kind != CAROM_TOKEN_STRING) {
        if (builder->points.size > 0)
            carom_builder_fail(builder, "\"points\" is given twice");
        read_points(reader);
    } else if (carom_text_equal_names(key, "bulges") && carom_lexer_accept(lexer, '[')) {
        read_bulges(reader);
    } else if (is_at_compound(lexer) && carom_builder_ignores_bad_value(builder, key)) {
        carom_builder_warn(builder, "\"%s\" is ignored, as it is not a single value", key);
        carom_lexer_skip_item(lexer, depth);
    } else if (carom_lexer_take_text(lexer, &reader->text)) {
        carom_builder_set_text(builder, key, reader->text.bytes);
    }
}

static void read_world(Reader *reader)
{
    carom_lexer_expect(&reader->lexer, '{');
    const char *key;
    for (size_t count = 0; (key = next_member(reader, &reader->lexer, &count));)
        read_value(reader, key, WORLD_DEPTH);
}

static bool begin_object(Reader *reader, size_t line)
{
    const char *name = peek_member(reader, "kind", OBJECT_DEPTH);
    reader->builder->line = line;
    if (!name)
        return carom_builder_fail(reader->builder,
                                  "the object is missing its required key \"kind\"");
    const CaromKindClass *kind = carom_kind_from_name(name);
    if (kind) {
        carom_builder_begin_object(reader->builder, kind);
        return true;
    }
    const char *known[CAROM_MAX_KINDS + 1] = {NULL};
    for (size_t i = 0; i < carom_kind_count; i++)
        known[i] = carom_kinds[i]->name;
    carom_builder_warn_unknown(reader->builder, "kind", name, known);
    return false;
}

static void read_object(Reader *reader)
{
    CaromLexer *lexer = &reader->lexer;
    size_t line = lexer->token.line;
    bool is_known = carom_lexer_expect(lexer, '{') && begin_object(reader, line);
    const char *key;
    for (size_t count = 0; (key = next_member(reader, lexer, &count));) {
        if (!is_known || carom_text_equal_names(key, "kind") ||
            carom_text_equal_names(key, "resolved-mass") ||
            carom_text_equal_names(key, "resolved-color"))
            carom_lexer_skip_item(lexer, OBJECT_DEPTH);
        else if (carom_text_equal_names(key, "properties"))
            read_customs(reader, OBJECT_DEPTH);
        else
            read_value(reader, key, OBJECT_DEPTH);
    }
    if (is_known)
        carom_builder_end_object(reader->builder);
}

static void read_objects(Reader *reader)
{
    carom_lexer_expect(&reader->lexer, '[');
    for (size_t count = 0; carom_lexer_next_item(&reader->lexer, ']', &count);)
        read_object(reader);
}

static void read_scene(Reader *reader)
{
    static const char *const known[] = {"version", "name",    "description", "properties",
                                        "world",   "objects", NULL};
    CaromLexer *lexer = &reader->lexer;
    CaromBuilder *builder = reader->builder;
    size_t line = lexer->token.line;
    bool has_objects = false;
    carom_lexer_expect(lexer, '{');
    const char *key;
    for (size_t count = 0; (key = next_member(reader, lexer, &count));) {
        if (carom_text_equal_names(key, "objects")) {
            has_objects = true;
            read_objects(reader);
        } else if (carom_text_equal_names(key, "version")) {
            if (carom_lexer_take_text(lexer, &reader->text))
                carom_builder_check_version(builder, reader->text.bytes);
        } else if (carom_text_equal_names(key, "world")) {
            read_world(reader);
        } else if (carom_text_equal_names(key, "name")) {
            carom_lexer_take_text(lexer, &builder->name);
        } else if (carom_text_equal_names(key, "description")) {
            carom_lexer_take_text(lexer, &builder->description);
        } else if (carom_text_equal_names(key, "properties")) {
            read_customs(reader, SCENE_DEPTH);
        } else {
            if (strcmp(key, "$schema") != 0)
                carom_builder_warn_unknown(builder, "key", key, known);
            carom_lexer_skip_item(lexer, SCENE_DEPTH);
        }
    }
    builder->line = line;
    if (!has_objects)
        carom_builder_fail(builder, "this is not a Carom scene: it has no \"objects\"");
}

void carom_json_read_part(CaromBuilder *builder, const char *text, const char *end)
{
    Reader reader = {.builder = builder, .lexer = carom_lexer_start(builder, text, end)};
    carom_lexer_count_objects(&reader.lexer, "kind");
    read_scene(&reader);
    if (reader.lexer.token.kind != CAROM_TOKEN_END)
        carom_lexer_refuse(&reader.lexer, "nothing after the scene");
    carom_buffer_clear(&reader.key);
    carom_buffer_clear(&reader.text);
    carom_buffer_clear(&reader.custom_name);
}

CaromScene *carom_json_read(const char *bytes, size_t size, CaromReport *report)
{
    CaromBuilder builder;
    if (carom_builder_start(&builder, CAROM_FILE_JSON, bytes, size, report) &&
        carom_lexer_check_encoding(&builder))
        carom_json_read_part(&builder, builder.source.text, builder.source.end);
    return carom_builder_finish(&builder);
}
