/* Tokens of JavaScript, and so of JSON. A lexer is a plain value: copy it to look ahead. */
#ifndef CAROM_LEXER_H
#define CAROM_LEXER_H

#include "scene/io/builder.h"

typedef enum {
    CAROM_TOKEN_END,
    CAROM_TOKEN_NUMBER, /* Without a sign. */
    CAROM_TOKEN_STRING,
    CAROM_TOKEN_NAME,
    CAROM_TOKEN_MARK,  /* One character of punctuation. */
    CAROM_TOKEN_OTHER, /* A regular expression, a malformed number or an unclosed string. */
} CaromTokenKind;

typedef struct {
    CaromTokenKind kind;
    const char *text, *end;
    size_t line;
    double number;
} CaromToken;

typedef struct {
    CaromBuilder *builder;
    CaromToken token; /* The next one to use. It is the end once the builder has failed. */
    const char *end;
    size_t line; /* At the token's end. */
} CaromLexer;

/* JSON and JavaScript files must be UTF-8. Fails the builder if its source is not. */
bool carom_lexer_check_encoding(CaromBuilder *builder);

/* `text` starts on the builder's line. */
CaromLexer carom_lexer_start(CaromBuilder *builder, const char *text, const char *end);
void carom_lexer_next(CaromLexer *lexer);

static inline bool carom_token_is_mark(const CaromToken *token, char mark)
{
    return token->kind == CAROM_TOKEN_MARK && *token->text == mark;
}

bool carom_token_is_name(const CaromToken *token, const char *name);

/* Moves past the mark if it is next. */
bool carom_lexer_accept(CaromLexer *lexer, char mark);
bool carom_lexer_accept_null(CaromLexer *lexer);

/* The rest fail the builder, at the token's line, when they return false or NULL. */

/* Says that `wanted`, such as "a number", should stand in the token's place. Returns false. */
bool carom_lexer_refuse(CaromLexer *lexer, const char *wanted);
bool carom_lexer_expect(CaromLexer *lexer, char mark);

/* Refuses a text of too many objects, each of which has this key, before any is built. */
void carom_lexer_count_objects(CaromLexer *lexer, const char *key);

/* Reads a string's text into `buffer`. A key may also be bare, and takes its colon along. */
const char *carom_lexer_take_string(CaromLexer *lexer, CaromBuffer *buffer);
const char *carom_lexer_take_key(CaromLexer *lexer, CaromBuffer *buffer);

/* A string, a number or a truth value, spelt as XML would. */
const char *carom_lexer_take_text(CaromLexer *lexer, CaromBuffer *buffer);

/* Steps through a list whose opening bracket has been read: true while an item follows. `count`
 * starts at 0 and counts them. A trailing comma is allowed. */
bool carom_lexer_next_item(CaromLexer *lexer, char closing, size_t *count);

/* Moves to the comma or closing bracket that ends an item, `depth` brackets deep. */
void carom_lexer_skip_item(CaromLexer *lexer, size_t depth);

#endif
