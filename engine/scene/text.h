/* UTF-8 text and names, whatever the locale. */
#ifndef CAROM_SCENE_TEXT_H
#define CAROM_SCENE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CAROM_EXCERPT_SIZE 64

static inline bool carom_char_is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

static inline bool carom_char_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline int carom_char_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

/* The value of a hexadecimal digit, or -1. */
int carom_char_get_hex_value(char c);

/* The length of UTF-8 text if it is cut to at most `limit` bytes between two characters. */
size_t carom_text_clip(const char *text, size_t limit);

/* Ignores ASCII letter case. */
static inline bool carom_text_equal_names(const char *a, const char *b)
{
    for (; *a && (*a == *b || carom_char_lower(*a) == carom_char_lower(*b)); a++)
        b++;
    return *a == *b;
}

/* Also ignores white space around `text`. */
bool carom_text_is_word(const char *text, const char *word);

uint32_t carom_text_hash(const char *text);

/* The start of `text`, fit to quote in a one-line message. Returns `excerpt`. */
char *carom_text_excerpt(const char *text, char excerpt[CAROM_EXCERPT_SIZE]);

/* The search for the known name that is most like a mistyped one. Start with only `typed` set. */
typedef struct {
    const char *typed, *nearest;
    size_t distance;
} CaromSuggestion;

void carom_suggestion_consider(CaromSuggestion *suggestion, const char *known);

#endif
