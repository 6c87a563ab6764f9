/* Splits JavaScript and JSON into tokens. */
#include "lexer.h"

#include "scene/number.h"
#include "scene/text.h"

#include <glib.h>
#include <string.h>

static bool is_name_part(char c)
{
    return g_ascii_isalnum(c) || c == '_' || c == '$' || (unsigned char)c >= 0x80;
}

/* Code copied from a web page often has no-break spaces. */
static size_t measure_space(const char *at, const char *end)
{
    if (g_ascii_isspace(*at))
        return 1;
    return *at == '\xc2' && at + 1 < end && at[1] == '\xa0' ? 2 : 0;
}

static bool starts_comment(const char *at, const char *end)
{
    return *at == '/' && at + 1 < end && (at[1] == '/' || at[1] == '*');
}

static bool ends_line(const char *at, const char *end)
{
    return *at == '\n' || (*at == '\r' && (at + 1 == end || at[1] != '\n'));
}

static const char *find_line_end(const char *at, const char *end)
{
    while (at < end && !ends_line(at, end))
        at++;
    return at;
}

static const char *skip_comment(CaromLexer *lexer, const char *at)
{
    lexer->builder->line = lexer->line;
    carom_builder_notice_comment(lexer->builder);
    if (at[1] == '/')
        return find_line_end(at, lexer->end);
    const char *close = carom_source_find(at + 2, lexer->end, "*/");
    if (close == lexer->end) {
        carom_builder_fail(lexer->builder, "a comment starts here and is never closed");
        return close;
    }
    lexer->line += carom_source_count_line_ends(at, close);
    return close + 2;
}

static const char *skip_blanks(CaromLexer *lexer, const char *at)
{
    while (at < lexer->end) {
        size_t space = measure_space(at, lexer->end);
        lexer->line += ends_line(at, lexer->end);
        if (space > 0)
            at += space;
        else if (starts_comment(at, lexer->end))
            at = skip_comment(lexer, at);
        else
            break;
    }
    return at;
}

static const char *skip_name(const char *at, const char *end)
{
    while (at < end && is_name_part(*at) && !measure_space(at, end))
        at++;
    return at;
}

static void scan_number(CaromToken *token, const char *end)
{
    const char *at = token->text;
    bool has_leading_zero = *at == '0' && at + 1 < end && carom_char_is_digit(at[1]);
    if (*at == '0' && carom_source_starts_with(at, end, "0x") && at + 2 < end &&
        g_ascii_isxdigit(at[2])) {
        token->number = 0;
        for (at += 2; at < end && g_ascii_isxdigit(*at); at++)
            token->number = token->number * 16 + carom_char_get_hex_value(*at);
    } else {
        at = carom_number_scan(at, end, &token->number);
    }
    token->end = skip_name(at, end);
    /* JavaScript may read 010 as eight. */
    token->kind = token->end == at && !has_leading_zero ? CAROM_TOKEN_NUMBER : CAROM_TOKEN_OTHER;
}

/* A string, a template or a regular expression. Only a template spans lines. */
static void scan_quoted(CaromLexer *lexer)
{
    CaromToken *token = &lexer->token;
    char quote = *token->text;
    bool in_class = false;
    bool is_plain = quote != '/';
    const char *at = token->text + 1;
    for (; at < lexer->end && (*at != quote || in_class) &&
           (!ends_line(at, lexer->end) || quote == '`');
         at++) {
        if (*at == '\\' && at + 1 < lexer->end)
            at++;
        else if (quote == '/' && (*at == '[' || *at == ']'))
            in_class = *at == '[';
        else if (quote == '`' && *at == '{' && at[-1] == '$')
            is_plain = false;
        lexer->line += ends_line(at, lexer->end);
    }
    bool is_closed = at < lexer->end && *at == quote;
    token->kind = is_closed && is_plain ? CAROM_TOKEN_STRING : CAROM_TOKEN_OTHER;
    token->end = is_closed ? at + 1 : at;
}

/* After a value a slash divides; elsewhere it starts a regular expression. */
static bool allows_regular_expression(const CaromToken *previous)
{
    if (previous->kind == CAROM_TOKEN_MARK)
        return !strchr(")]}+-<", *previous->text);
    return previous->kind == CAROM_TOKEN_END || carom_token_is_name(previous, "return");
}

void carom_lexer_next(CaromLexer *lexer)
{
    CaromToken *token = &lexer->token;
    const char *end = lexer->end;
    const char *at = lexer->builder->failed ? end : skip_blanks(lexer, token->end);
    bool is_quoted = at < end && (*at == '"' || *at == '\'' || *at == '`' ||
                                  (*at == '/' && allows_regular_expression(token)));
    *token = (CaromToken){CAROM_TOKEN_END, at, at, lexer->line, 0};
    if (at == end)
        return;
    if (is_quoted) {
        scan_quoted(lexer);
    } else if (carom_char_is_digit(*at) ||
               (*at == '.' && at + 1 < end && carom_char_is_digit(at[1]))) {
        scan_number(token, end);
    } else {
        token->kind = is_name_part(*at) ? CAROM_TOKEN_NAME : CAROM_TOKEN_MARK;
        token->end = is_name_part(*at) ? skip_name(at, end) : at + 1;
    }
}

bool carom_lexer_check_encoding(CaromBuilder *builder)
{
    const CaromSource *source = &builder->source;
    const char *bad;
    if (g_utf8_validate_len(source->text, (size_t)(source->end - source->text), &bad))
        return true;
    builder->line = carom_source_get_line(source, bad);
    return carom_builder_fail(builder, "the file is not UTF-8 text: save it as UTF-8");
}

CaromLexer carom_lexer_start(CaromBuilder *builder, const char *text, const char *end)
{
    CaromLexer lexer = {builder, {.text = text, .end = text}, end, builder->line};
    carom_lexer_next(&lexer);
    return lexer;
}

bool carom_token_is_name(const CaromToken *token, const char *name)
{
    return token->kind == CAROM_TOKEN_NAME && *token->text == *name &&
           (size_t)(token->end - token->text) == strlen(name) &&
           memcmp(token->text, name, strlen(name)) == 0;
}

bool carom_lexer_accept(CaromLexer *lexer, char mark)
{
    if (!carom_token_is_mark(&lexer->token, mark))
        return false;
    carom_lexer_next(lexer);
    return true;
}

bool carom_lexer_refuse(CaromLexer *lexer, const char *wanted)
{
    const CaromToken *token = &lexer->token;
    lexer->builder->line = token->line;
    if (token->kind == CAROM_TOKEN_END)
        return carom_builder_fail(lexer->builder, "expected %s, but the text ends", wanted);
    g_autofree char *text =
        g_strndup(token->text, MIN((size_t)(token->end - token->text), CAROM_EXCERPT_SIZE));
    char excerpt[CAROM_EXCERPT_SIZE];
    return carom_builder_fail(lexer->builder, "expected %s, but found '%s'", wanted,
                              carom_text_excerpt(text, excerpt));
}

bool carom_lexer_expect(CaromLexer *lexer, char mark)
{
    return carom_lexer_accept(lexer, mark) ||
           carom_lexer_refuse(lexer, (char[]){'\'', mark, '\'', '\0'});
}

/* Whether `key` stands between `start` and the colon, with perhaps a quote and spaces after it. */
static bool is_key_before(const char *start, const char *colon, const char *key)
{
    const char *end = colon;
    while (end > start && (carom_char_is_space(end[-1]) || end[-1] == '"' || end[-1] == '\''))
        end--;
    ptrdiff_t length = (ptrdiff_t)strlen(key);
    return end - start > length && carom_source_starts_with(end - length, end, key) &&
           !is_name_part(end[-length - 1]);
}

static size_t count_braces(const char *at, const char *end)
{
    size_t count = 0;
    for (; (at = memchr(at, '{', (size_t)(end - at))); at++)
        count++;
    return count;
}

/* Tokens cost too much here, as each number is worked out, so only comments and strings count. */
void carom_lexer_count_objects(CaromLexer *lexer, const char *key)
{
    if (count_braces(lexer->token.text, lexer->end) <= CAROM_MAX_OBJECTS)
        return;
    size_t count = 0;
    CaromLexer ahead = *lexer;
    for (const char *at = lexer->token.text; at < lexer->end && !lexer->builder->failed;) {
        if (*at == '"' || *at == '\'' || *at == '`') {
            ahead.token.text = at;
            scan_quoted(&ahead);
            at = ahead.token.end;
        } else if (starts_comment(at, lexer->end)) {
            at = at[1] == '/' ? find_line_end(at, lexer->end)
                              : carom_source_find(at + 2, lexer->end, "*/");
            at += at < lexer->end && *at == '*' ? 2 : 0;
        } else if (*at++ == ':' && is_key_before(lexer->token.text, at - 1, key) &&
                   ++count > CAROM_MAX_OBJECTS) {
            carom_builder_refuse_object_at(lexer->builder, at);
        }
    }
}

/* Gives 0, which no text may hold, for a bad digit. A string's closing quote is such a digit. */
static gunichar read_hex(const char **at, int digits)
{
    gunichar value = 0;
    for (int i = 0; i < digits; i++, (*at)++) {
        int digit = carom_char_get_hex_value(**at);
        if (digit < 0)
            return 0;
        value = value * 16 + (gunichar)digit;
    }
    return value;
}

/* `*at` is just past the backslash. Gives 0 for a bad escape. */
static gunichar read_escape(const char **at)
{
    static const char letters[] = "bfnrtv";
    char letter = *(*at)++;
    if (letter == 'x')
        return read_hex(at, 2);
    if (letter != 'u') {
        const char *known = strchr(letters, letter);
        return known ? (gunichar) "\b\f\n\r\t\v"[known - letters] : (gunichar)letter;
    }
    gunichar high = read_hex(at, 4);
    if (high < 0xd800 || high > 0xdbff || (*at)[0] != '\\' || (*at)[1] != 'u')
        return high;
    *at += 2;
    gunichar low = read_hex(at, 4);
    return low >= 0xdc00 && low <= 0xdfff ? 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00) : 0;
}

/* Whether a backslash starts no escape, as in a Windows path. */
static bool has_stray_backslash(const char *at, const char *end)
{
    for (; at < end && (at = memchr(at, '\\', (size_t)(end - at))); at += 2) {
        int digits = at[1] == 'u' ? 4 : at[1] == 'x' ? 2 : 0;
        if (digits == 0 && !strchr("\"'`\\/bfnrtv", at[1]))
            return true;
        for (int i = 0; i < digits; i++)
            if (!g_ascii_isxdigit(at[2 + i]))
                return true;
    }
    return false;
}

static bool decode_string(CaromLexer *lexer, CaromBuffer *buffer)
{
    const char *at = lexer->token.text + 1;
    const char *end = lexer->token.end - 1;
    /* Its writer did not escape, so the \t of "art\sprites\toad.png" is no tab either. */
    if (has_stray_backslash(at, end)) {
        lexer->builder->line = lexer->token.line;
        carom_builder_warn(lexer->builder, "a text has a backslash that starts no escape, so it is "
                                           "kept as typed: write each backslash as \\\\");
        return carom_builder_append(lexer->builder, buffer, at, (size_t)(end - at));
    }
    const char *escape;
    while ((escape = memchr(at, '\\', (size_t)(end - at)))) {
        carom_builder_append(lexer->builder, buffer, at, (size_t)(escape - at));
        at = escape + 1;
        gunichar character = read_escape(&at);
        if (character == 0 || !g_unichar_validate(character))
            return carom_lexer_refuse(lexer, "a string whose escapes are characters");
        char bytes[6];
        carom_builder_append(lexer->builder, buffer, bytes,
                             (size_t)g_unichar_to_utf8(character, bytes));
    }
    return carom_builder_append(lexer->builder, buffer, at, (size_t)(end - at));
}

const char *carom_lexer_take_string(CaromLexer *lexer, CaromBuffer *buffer)
{
    carom_buffer_truncate(buffer, 0);
    if (lexer->token.kind != CAROM_TOKEN_STRING) {
        carom_lexer_refuse(lexer, "text in quotes");
        return NULL;
    }
    if (!decode_string(lexer, buffer))
        return NULL;
    char reason[CAROM_REASON_SIZE];
    if (!carom_scene_check_text(buffer->bytes, reason)) {
        lexer->builder->line = lexer->token.line;
        carom_builder_fail(lexer->builder, "%s", reason);
        return NULL;
    }
    carom_lexer_next(lexer);
    return buffer->bytes;
}

bool carom_lexer_accept_null(CaromLexer *lexer)
{
    if (!carom_token_is_name(&lexer->token, "null"))
        return false;
    carom_lexer_next(lexer);
    return true;
}

const char *carom_lexer_take_text(CaromLexer *lexer, CaromBuffer *buffer)
{
    if (lexer->token.kind == CAROM_TOKEN_STRING)
        return carom_lexer_take_string(lexer, buffer);
    carom_buffer_truncate(buffer, 0);
    bool negative = carom_lexer_accept(lexer, '-');
    const CaromToken token = lexer->token;
    if (token.kind != CAROM_TOKEN_NUMBER && (negative || !(carom_token_is_name(&token, "true") ||
                                                           carom_token_is_name(&token, "false"))))
        carom_lexer_refuse(lexer, "a finite number, text in quotes, true or false");
    carom_builder_append(lexer->builder, buffer, "-", negative);
    carom_builder_append(lexer->builder, buffer, token.text, (size_t)(token.end - token.text));
    carom_lexer_next(lexer);
    return lexer->builder->failed ? NULL : buffer->bytes;
}

const char *carom_lexer_take_key(CaromLexer *lexer, CaromBuffer *buffer)
{
    CaromToken key = lexer->token;
    carom_buffer_truncate(buffer, 0);
    if (key.kind == CAROM_TOKEN_NAME)
        carom_builder_append(lexer->builder, buffer, key.text, (size_t)(key.end - key.text));
    else if (key.kind == CAROM_TOKEN_STRING)
        decode_string(lexer, buffer);
    else
        carom_lexer_refuse(lexer, "a key");
    carom_lexer_next(lexer);
    if (!carom_lexer_expect(lexer, ':'))
        return NULL;
    lexer->builder->line = key.line;
    return buffer->bytes;
}

bool carom_lexer_next_item(CaromLexer *lexer, char closing, size_t *count)
{
    if (*count > 0 && !carom_lexer_accept(lexer, ',') &&
        !carom_token_is_mark(&lexer->token, closing))
        return carom_lexer_refuse(lexer, closing == '}'   ? "',' or '}'"
                                         : closing == ']' ? "',' or ']'"
                                                          : "',' or ')'");
    if (lexer->builder->failed || carom_lexer_accept(lexer, closing))
        return false;
    (*count)++;
    return true;
}

void carom_lexer_skip_item(CaromLexer *lexer, size_t depth)
{
    const CaromToken *token = &lexer->token;
    for (size_t open = 0; token->kind != CAROM_TOKEN_END; carom_lexer_next(lexer)) {
        if (token->kind != CAROM_TOKEN_MARK)
            continue;
        char mark = *token->text;
        bool closes = mark == ')' || mark == ']' || mark == '}';
        if (open == 0 && (closes || mark == ','))
            return;
        /* A missing comma must not make the next member vanish with this one. */
        if (open == 0 && mark == ':' && !carom_lexer_refuse(lexer, "',' before this key"))
            return;
        open += (mark == '(' || mark == '[' || mark == '{') - closes;
        lexer->builder->line = token->line;
        carom_builder_check_depth(lexer->builder, depth + open);
    }
}
