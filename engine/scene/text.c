/* Compares, hashes and quotes text, and suggests names. */
#include "text.h"

#include <string.h>

/* Names are compared by this many letters at most. */
#define LONGEST_NAME 40

int carom_char_get_hex_value(char c)
{
    if (carom_char_is_digit(c))
        return c - '0';
    return carom_char_lower(c) >= 'a' && carom_char_lower(c) <= 'f' ? carom_char_lower(c) - 'a' + 10
                                                                    : -1;
}

size_t carom_text_clip(const char *text, size_t limit)
{
    size_t length = strnlen(text, limit);
    while (length > 0 && (text[length] & 0xc0) == 0x80)
        length--;
    return length;
}

bool carom_text_is_word(const char *text, const char *word)
{
    while (carom_char_is_space(*text))
        text++;
    for (; *word && carom_char_lower(*text) == carom_char_lower(*word); word++)
        text++;
    while (carom_char_is_space(*text))
        text++;
    return !*word && !*text;
}

/* FNV-1a, then a finaliser so that names which differ in one digit differ in every bit. */
uint32_t carom_text_hash(const char *text)
{
    uint32_t hash = 2166136261u;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 16777619u;
    hash = (hash ^ hash >> 16) * 0x85ebca6bu;
    return hash ^ hash >> 13;
}

char *carom_text_excerpt(const char *text, char excerpt[CAROM_EXCERPT_SIZE])
{
    static const char ellipsis[] = "...";
    size_t length = carom_text_clip(text, CAROM_EXCERPT_SIZE - sizeof ellipsis - 3);
    for (size_t i = 0; i < length; i++) {
        excerpt[i] = text[i];
        if ((unsigned char)text[i] < ' ')
            excerpt[i] = carom_char_is_space(text[i]) ? ' ' : '?';
    }
    excerpt[length] = '\0';
    if (text[length])
        memcpy(excerpt + length, ellipsis, sizeof ellipsis);
    return excerpt;
}

/* Edit distance, in which a wrong letter costs as much as dropping one and adding another. That
 * prefers names with letters in common to names that are merely short. */
static size_t measure_distance(const char *typed, const char *known)
{
    size_t length = strnlen(known, LONGEST_NAME);
    size_t row[LONGEST_NAME + 1];
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (size_t i = 0; typed[i] && i < LONGEST_NAME; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t above = row[j];
            size_t edited = 1 + (above < row[j - 1] ? above : row[j - 1]);
            row[j] =
                carom_char_lower(typed[i]) == carom_char_lower(known[j - 1]) ? diagonal : edited;
            diagonal = above;
        }
    }
    return row[length];
}

void carom_suggestion_consider(CaromSuggestion *suggestion, const char *known)
{
    /* A shared first letter counts for a little: "radius" is nearer to "r" than to "mass". */
    size_t distance =
        2 * measure_distance(suggestion->typed, known) +
        (carom_char_lower(suggestion->typed[0]) == carom_char_lower(known[0]) ? 0 : 3);
    if (!suggestion->nearest || distance < suggestion->distance) {
        suggestion->nearest = known;
        suggestion->distance = distance;
    }
}
