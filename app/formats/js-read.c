/* Finds the three arrays, and the named numbers that they may use, among any other code. */
#include "js.h"

#include "js-item.h"
#include "json.h"
#include "scene/text.h"

#include <string.h>

typedef struct {
    CaromBuilder builder;
    CaromLexer lexer;
    CaromJsScope *scope;
    CaromToken previous;
    size_t braces, brackets;  /* Open at the token; `brackets` counts all three shapes. */
    size_t declaration_depth; /* `brackets` plus one while in a const, let or var; else 0. */
    size_t filled_line[CAROM_JS_ARRAY_COUNT]; /* Where an array got its entries, or 0. */
    size_t unread_line[CAROM_JS_ARRAY_COUNT]; /* Where a block set it by code before that, or 0. */
    bool is_found[CAROM_JS_ARRAY_COUNT];
} Reader;

typedef struct {
    const char *tag, *text, *end;
} Script;

static bool is_any_mark(const CaromToken *token, const char *marks)
{
    return token->kind == CAROM_TOKEN_MARK && strchr(marks, *token->text);
}

static bool is_followed_by(const CaromLexer *lexer, const char *marks)
{
    return lexer->token.end < lexer->end && strchr(marks, *lexer->token.end);
}

static bool is_at_assignment(const CaromLexer *lexer)
{
    return carom_token_is_mark(&lexer->token, '=') && !is_followed_by(lexer, "=>");
}

/* Whether a value that was just read is all there is, with no operator or call after it. */
static bool is_at_value_end(const CaromLexer *lexer)
{
    return lexer->token.kind != CAROM_TOKEN_MARK || is_any_mark(&lexer->token, ",;})");
}

static void warn_of_code(Reader *reader, CaromJsArray array, size_t line)
{
    reader->builder.line = line;
    carom_builder_warn(&reader->builder, "what this does to %s is ignored, as Carom runs no code",
                       carom_js_array_names[array]);
}

static void read_entries(Reader *reader, CaromJsArray array, char closing, size_t line)
{
    size_t count = 0;
    while (carom_lexer_next_item(&reader->lexer, closing, &count))
        carom_js_read_item(&reader->lexer, reader->scope, array);
    reader->is_found[array] = true;
    if (count > 0)
        reader->filled_line[array] = line;
    if (!is_at_value_end(&reader->lexer))
        carom_lexer_refuse(&reader->lexer, "the end of the statement (Carom runs no code)");
}

static void read_assignment(Reader *reader, CaromJsArray array, size_t line)
{
    CaromLexer *lexer = &reader->lexer;
    reader->builder.line = line;
    if (reader->filled_line[array] && reader->braces == 0)
        carom_builder_fail(&reader->builder, "%s is set again: line %zu has filled it already",
                           carom_js_array_names[array], reader->filled_line[array]);
    else if (!reader->filled_line[array] && carom_lexer_accept(lexer, '['))
        read_entries(reader, array, ']', line);
    else if (reader->braces == 0)
        carom_lexer_refuse(lexer, "an array in square brackets (Carom runs no code)");
    else if (reader->is_found[array])
        warn_of_code(reader, array, line);
    else
        reader->unread_line[array] = line;
}

/* Whether the statement that follows `previous` runs exactly once. */
static bool is_unconditional(const Reader *reader, const CaromToken *previous)
{
    if (reader->brackets > 0 || carom_token_is_name(previous, "else"))
        return false;
    return previous->kind != CAROM_TOKEN_MARK || is_any_mark(previous, ";}]");
}

/* The lexer is just past the array's name. */
static void read_array_use(Reader *reader, CaromJsArray array, const CaromToken *name)
{
    CaromLexer *lexer = &reader->lexer;
    CaromLexer ahead = *lexer;
    carom_lexer_next(&ahead);
    if (is_at_assignment(lexer) ||
        (carom_token_is_mark(&lexer->token, ':') && carom_token_is_mark(&ahead.token, '['))) {
        *lexer = ahead;
        read_assignment(reader, array, name->line);
    } else if (carom_token_is_mark(&lexer->token, '.') &&
               carom_token_is_name(&ahead.token, "push")) {
        carom_lexer_next(&ahead);
        if (is_unconditional(reader, &reader->previous) && carom_lexer_accept(&ahead, '(')) {
            *lexer = ahead;
            read_entries(reader, array, ')', name->line);
        } else {
            warn_of_code(reader, array, name->line);
        }
    } else if (is_any_mark(&lexer->token, ".[") && is_unconditional(reader, &reader->previous)) {
        warn_of_code(reader, array, name->line);
    }
}

static bool is_declaring(const CaromToken *token)
{
    return carom_token_is_name(token, "const") || carom_token_is_name(token, "let") ||
           carom_token_is_name(token, "var");
}

static void read_declaration(Reader *reader, const CaromToken *name)
{
    CaromLexer ahead = reader->lexer;
    double value = NAN;
    if (!carom_lexer_accept(&ahead, '=') || carom_js_evaluate(&ahead, reader->scope, &value) ||
        !is_at_value_end(&ahead))
        value = NAN;
    carom_js_scope_define(reader->scope, name, value, reader->braces);
}

/* The lexer is just past a name: is it assigned to, as in a = 1, a += 1, a++ or ++a? */
static bool is_changed(const Reader *reader)
{
    const CaromLexer *lexer = &reader->lexer;
    const CaromToken *before = &reader->previous;
    if (is_any_mark(before, "+-") && before->text > reader->builder.source.text &&
        before->text[-1] == *before->text)
        return true;
    if (is_any_mark(&lexer->token, "+-") && is_followed_by(lexer, (char[]){*lexer->token.text, 0}))
        return true;
    return is_at_assignment(lexer) ||
           carom_source_starts_with(lexer->token.text, lexer->end, "**=") ||
           (is_any_mark(&lexer->token, "+-*/%&|^") && is_followed_by(lexer, "="));
}

/* CAROM_JS_ARRAY_COUNT for any other name. */
static CaromJsArray find_array(const CaromToken *name)
{
    CaromJsArray array = 0;
    while (array < CAROM_JS_ARRAY_COUNT && !carom_token_is_name(name, carom_js_array_names[array]))
        array++;
    return array;
}

static void read_name(Reader *reader, const CaromToken *name)
{
    CaromJsArray array = find_array(name);
    bool continues_declaration = carom_token_is_mark(&reader->previous, ',') &&
                                 reader->declaration_depth == reader->brackets + 1;
    if (array != CAROM_JS_ARRAY_COUNT)
        read_array_use(reader, array, name);
    else if (is_declaring(name))
        reader->declaration_depth = reader->brackets + 1;
    else if (is_declaring(&reader->previous) || continues_declaration)
        read_declaration(reader, name);
    else if (!carom_token_is_mark(&reader->previous, '.') && is_changed(reader))
        carom_js_scope_forget(reader->scope, name);
}

/* As in {"circleArray": [...]}. */
static void read_quoted_key(Reader *reader, const CaromToken *string)
{
    CaromToken name = {CAROM_TOKEN_NAME, string->text + 1, string->end - 1, string->line, 0};
    CaromJsArray array = find_array(&name);
    if (array != CAROM_JS_ARRAY_COUNT && carom_token_is_mark(&reader->lexer.token, ':'))
        read_array_use(reader, array, &name);
}

static void read_mark(Reader *reader, const CaromToken *mark)
{
    if (is_any_mark(mark, "([{")) {
        reader->braces += *mark->text == '{';
        reader->builder.line = mark->line;
        carom_builder_check_depth(&reader->builder, ++reader->brackets);
    } else if (is_any_mark(mark, ")]}") && reader->brackets > 0) {
        if (reader->brackets-- < reader->declaration_depth)
            reader->declaration_depth = 0;
        if (*mark->text == '}' && reader->braces > 0)
            carom_js_scope_leave(reader->scope, --reader->braces);
    } else if (*mark->text == ';') {
        reader->declaration_depth = 0;
    }
}

static void read_script(Reader *reader, const char *text, const char *end)
{
    CaromLexer *lexer = &reader->lexer;
    *lexer = carom_lexer_start(&reader->builder, text, end);
    carom_lexer_count_objects(lexer, "cx");
    reader->previous = (CaromToken){0};
    reader->braces = reader->brackets = reader->declaration_depth = 0;
    while (lexer->token.kind != CAROM_TOKEN_END) {
        CaromToken token = lexer->token;
        carom_lexer_next(lexer);
        if (token.kind == CAROM_TOKEN_NAME)
            read_name(reader, &token);
        else if (token.kind == CAROM_TOKEN_STRING)
            read_quoted_key(reader, &token);
        else if (token.kind == CAROM_TOKEN_MARK)
            read_mark(reader, &token);
        reader->previous = token;
    }
    carom_js_scope_leave(reader->scope, 0);
}

/* Moves `script` on from its end to the page's next script element. */
static bool find_script(Script *script, const char *end)
{
    const char *at = script->end;
    while ((at = carom_source_find(at, end, "<")) < end) {
        if (carom_source_starts_with(at, end, "<script")) {
            const char *close = carom_source_find(at, end, ">");
            *script =
                (Script){at, close + (close < end), carom_source_find(close, end, "</script")};
            return close < end;
        }
        at = carom_source_starts_with(at, end, "<!--") ? carom_source_find(at, end, "-->") : at + 1;
    }
    return false;
}

static bool read_exported_page(CaromBuilder *builder)
{
    const CaromSource *page = &builder->source;
    for (Script script = {.end = page->text}; find_script(&script, page->end);) {
        if (carom_source_find(script.tag, script.text, "carom-scene") < script.text) {
            builder->line = carom_source_get_line(page, script.text);
            carom_json_read_part(builder, script.text, script.end);
            return true;
        }
    }
    return false;
}

static void read_page(Reader *reader)
{
    const CaromSource *page = &reader->builder.source;
    const char *counted = page->text;
    size_t line = 1;
    for (Script script = {.end = page->text}; find_script(&script, page->end);) {
        line += carom_source_count_line_ends(counted, script.text);
        counted = script.text;
        reader->builder.line = line;
        read_script(reader, script.text, script.end);
    }
}

static void check_found(Reader *reader, bool is_page)
{
    CaromBuilder *builder = &reader->builder;
    bool is_any_found = false;
    for (int array = 0; array < CAROM_JS_ARRAY_COUNT; array++) {
        is_any_found = is_any_found || reader->is_found[array];
        builder->line = reader->unread_line[array];
        if (reader->unread_line[array] && !reader->is_found[array])
            carom_builder_fail(builder, "%s is not written out as an array (Carom runs no code)",
                               carom_js_array_names[array]);
        else if (reader->unread_line[array])
            warn_of_code(reader, (CaromJsArray)array, builder->line);
    }
    builder->line = 1;
    if (!is_any_found)
        carom_builder_fail(builder, "found no circleArray, fixedCircleArray or fixedPolygonArray%s",
                           is_page ? ": if the page loads them from a .js file, open that" : "");
}

static void read_source(Reader *reader)
{
    CaromBuilder *builder = &reader->builder;
    const CaromSource *source = &builder->source;
    bool is_page = *carom_source_skip_space(source->text, source->end) == '<';
    if (is_page && read_exported_page(builder))
        return;
    if (is_page)
        read_page(reader);
    else
        read_script(reader, source->text, source->end);
    check_found(reader, is_page);
}

CaromScene *carom_js_read(const char *bytes, size_t size, CaromReport *report)
{
    Reader reader = {.scope = carom_js_scope_new()};
    if (carom_builder_start(&reader.builder, CAROM_FILE_SCRIPT, bytes, size, report) &&
        carom_lexer_check_encoding(&reader.builder))
        read_source(&reader);
    carom_js_scope_free(reader.scope);
    return carom_builder_finish(&reader.builder);
}
