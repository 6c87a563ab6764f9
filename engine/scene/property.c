/* Finds property rows, and reads, checks, parses and formats their scalar values. */
#include "property.h"

#include "layers.h"
#include "number.h"
#include "text.h"
#include "value.h"

#include <stdio.h>
#include <string.h>

#define MAX_COLOR 0xffffff

const CaromProperty *carom_property_find(const CaromPropertyTable *table, const char *key)
{
    for (size_t i = 0; i < table->count; i++)
        if (carom_text_equal_names(table->rows[i].key, key))
            return &table->rows[i];
    return NULL;
}

const CaromProperty *carom_kind_find_property(const CaromKindClass *kind, const char *key)
{
    for (size_t i = 0; i < kind->property_count; i++)
        if (carom_text_equal_names(kind->properties[i].row->key, key))
            return kind->properties[i].row;
    return NULL;
}

size_t carom_object_list_properties(const CaromObject *object,
                                    const CaromProperty *rows[CAROM_MAX_TABLE_ROWS])
{
    const CaromKindClass *kind = carom_object_get_kind(object);
    size_t count = 0;
    for (size_t i = 0; i < kind->property_count; i++)
        if (!kind->properties[i].applies || kind->properties[i].applies(object))
            rows[count++] = kind->properties[i].row;
    return count;
}

size_t carom_object_list_stated(const CaromObject *object,
                                const CaromProperty *rows[CAROM_MAX_TABLE_ROWS])
{
    size_t count = carom_object_list_properties(object, rows), kept = 0;
    for (size_t i = 0; i < count; i++)
        if (rows[i]->required || !carom_property_is_default(rows[i], object))
            rows[kept++] = rows[i];
    return kept;
}

size_t carom_kinds_list_properties(const CaromProperty *rows[CAROM_MAX_OBJECT_ROWS])
{
    size_t count = 0;
    for (size_t k = 0; k < carom_kind_count; k++) {
        /* Backwards, so that a new row goes just before the one that follows it in its kind. */
        size_t place = count;
        for (size_t i = carom_kinds[k]->property_count; i-- > 0;) {
            const CaromProperty *row = carom_kinds[k]->properties[i].row;
            size_t found = 0;
            while (found < count && rows[found] != row)
                found++;
            if (found < count) {
                place = found;
            } else if (count < CAROM_MAX_OBJECT_ROWS) {
                memmove(&rows[place + 1], &rows[place],
                        (count++ - place) * sizeof(const CaromProperty *));
                rows[place] = row;
            }
        }
    }
    return count;
}

bool carom_property_applies(const CaromProperty *property, const CaromObject *object)
{
    const CaromKindClass *kind = carom_object_get_kind(object);
    for (size_t i = 0; i < kind->property_count; i++)
        if (kind->properties[i].row == property)
            return !kind->properties[i].applies || kind->properties[i].applies(object);
    return false;
}

bool carom_property_is_default(const CaromProperty *property, const void *owner)
{
    if (property->type == CAROM_PROPERTY_TEXT)
        return *carom_value_get_text(property, owner) == '\0';
    if (property->type == CAROM_PROPERTY_POINTS)
        return ((const CaromObject *)owner)->point_count == 0;
    if (property->type == CAROM_PROPERTY_BULGES)
        return !carom_object_is_curved(owner);
    if (property->type == CAROM_PROPERTY_REFERENCE)
        return carom_value_get_reference(property, owner) == CAROM_NO_KEY;
    double value = carom_property_get(property, owner);
    return value == property->fallback && !signbit(value) == !signbit(property->fallback);
}

double carom_property_get(const CaromProperty *property, const void *owner)
{
    const void *field = (const char *)owner + property->offset;
    switch (property->type) {
    case CAROM_PROPERTY_NUMBER:
        return *(const double *)field;
    case CAROM_PROPERTY_BOOL:
        return *(const bool *)field;
    case CAROM_PROPERTY_LAYERS:
    case CAROM_PROPERTY_COLOR:
        return *(const uint32_t *)field;
    default:
        return *(const int *)field;
    }
}

void carom_property_set(const CaromProperty *property, void *owner, double value)
{
    void *field = (char *)owner + property->offset;
    switch (property->type) {
    case CAROM_PROPERTY_NUMBER:
        *(double *)field = value;
        break;
    case CAROM_PROPERTY_BOOL:
        *(bool *)field = value != 0;
        break;
    case CAROM_PROPERTY_LAYERS:
    case CAROM_PROPERTY_COLOR:
        *(uint32_t *)field = (uint32_t)value;
        break;
    default:
        *(int *)field = (int)lround(value);
    }
}

void carom_property_reset_all(const CaromPropertyTable *table, void *owner)
{
    for (size_t i = 0; i < table->count; i++)
        carom_property_set(&table->rows[i], owner, table->rows[i].fallback);
}

static bool is_unset(const CaromProperty *property, double value)
{
    return property->unset && value == property->fallback;
}

static size_t count_choices(const CaromProperty *property)
{
    size_t count = 0;
    while (property->choices[count])
        count++;
    return count;
}

static bool is_in_range(const CaromProperty *property, double value)
{
    if (property->type != CAROM_PROPERTY_NUMBER && value != floor(value))
        return false;
    switch (property->type) {
    case CAROM_PROPERTY_BOOL:
        return value == 0 || value == 1;
    case CAROM_PROPERTY_CHOICE:
        return value >= 0 && value < (double)count_choices(property);
    case CAROM_PROPERTY_COLOR:
        return value >= 0 && value <= MAX_COLOR;
    default:
        return isfinite(value) && value <= property->max &&
               (property->above_min ? value > property->min : value >= property->min);
    }
}

static void append(char reason[CAROM_REASON_SIZE], const char *first, const char *second)
{
    size_t used = strlen(reason);
    snprintf(reason + used, CAROM_REASON_SIZE - used, "%s%s", first, second);
}

/* Limits are round numbers, so "1e9" reads better than its ten digits. */
static char *format_limit(double limit, char text[CAROM_VALUE_TEXT_SIZE])
{
    if (fabs(limit) != CAROM_MAX_MAGNITUDE)
        return carom_number_format(limit, text);
    snprintf(text, CAROM_VALUE_TEXT_SIZE, "%s1e%d", limit < 0 ? "-" : "",
             (int)lround(log10(CAROM_MAX_MAGNITUDE)));
    return text;
}

static void append_range(char reason[CAROM_REASON_SIZE], const CaromProperty *property)
{
    char limit[CAROM_VALUE_TEXT_SIZE];
    switch (property->type) {
    case CAROM_PROPERTY_BOOL:
        append(reason, "true", " or false");
        break;
    case CAROM_PROPERTY_CHOICE:
        for (const char *const *choice = property->choices; *choice; choice++)
            append(reason, choice == property->choices ? "" : (choice[1] ? ", " : " or "), *choice);
        break;
    case CAROM_PROPERTY_LAYERS:
        append(reason, "numbers from 1 to 32, as in \"1 3\"", ", or all");
        break;
    case CAROM_PROPERTY_COLOR:
        append(reason, "#rgb", " or #rrggbb");
        break;
    default:
        append(reason, property->type == CAROM_PROPERTY_INTEGER ? "a whole " : "a ", "number ");
        append(reason, property->above_min ? "above " : "from ",
               format_limit(property->min, limit));
        append(reason, property->above_min ? " and up to " : " to ",
               format_limit(property->max, limit));
    }
}

static bool refuse(const CaromProperty *property, const char *text, char reason[CAROM_REASON_SIZE])
{
    char excerpt[CAROM_EXCERPT_SIZE];
    snprintf(reason, CAROM_REASON_SIZE, "%s=\"%s\" is out of range: use ", property->key,
             carom_text_excerpt(text, excerpt));
    append_range(reason, property);
    if (property->type != CAROM_PROPERTY_CHOICE || strlen(reason) < CAROM_REASON_SIZE - 1)
        return false;
    /* There are too many choices to list. */
    CaromSuggestion suggestion = {.typed = text};
    for (const char *const *choice = property->choices; *choice; choice++)
        carom_suggestion_consider(&suggestion, *choice);
    snprintf(reason, CAROM_REASON_SIZE, "%s=\"%s\" is unknown; the nearest known name is \"%s\"",
             property->key, excerpt, suggestion.nearest);
    return false;
}

bool carom_property_check_number(const CaromProperty *property, double value,
                                 char reason[CAROM_REASON_SIZE])
{
    char text[CAROM_VALUE_TEXT_SIZE];
    return is_in_range(property, value) ||
           refuse(property, carom_number_format(value, text), reason);
}

bool carom_property_check(const CaromProperty *property, double value,
                          char reason[CAROM_REASON_SIZE])
{
    return is_unset(property, value) || carom_property_check_number(property, value, reason);
}

/* These three give NaN for text that they cannot read, which is outside every range. */

static double parse_bool(const char *text)
{
    static const char *const words[] = {"false", "true", "0", "1", "no", "yes", "off", "on"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (carom_text_is_word(text, words[i]))
            return (double)(i % 2);
    return NAN;
}

static double parse_choice(const CaromProperty *property, const char *text)
{
    for (size_t i = 0; property->choices[i]; i++)
        if (carom_text_is_word(text, property->choices[i]))
            return (double)i;
    return NAN;
}

static double parse_color(const char *text)
{
    while (carom_char_is_space(*text))
        text++;
    if (*text++ != '#')
        return NAN;
    size_t length = strspn(text, "0123456789abcdefABCDEF");
    if ((length != 3 && length != 6) || !carom_text_is_word(text + length, ""))
        return NAN;
    double color = 0;
    for (size_t i = 0; i < 6; i++)
        color = color * 16 + carom_char_get_hex_value(text[length == 3 ? i / 2 : i]);
    return color;
}

bool carom_property_parse(const CaromProperty *property, const char *text, double *value,
                          char reason[CAROM_REASON_SIZE])
{
    if (property->unset && carom_text_is_word(text, property->unset)) {
        *value = property->fallback;
        return true;
    }
    double parsed;
    const char *fault = NULL;
    if (property->type == CAROM_PROPERTY_BOOL)
        parsed = parse_bool(text);
    else if (property->type == CAROM_PROPERTY_CHOICE)
        parsed = parse_choice(property, text);
    else if (property->type == CAROM_PROPERTY_COLOR)
        parsed = parse_color(text);
    else if (property->type == CAROM_PROPERTY_LAYERS)
        parsed = carom_layers_parse(text);
    else
        fault = carom_number_parse(text, &parsed);
    if (fault) {
        char excerpt[CAROM_EXCERPT_SIZE];
        snprintf(reason, CAROM_REASON_SIZE, "%s=\"%s\" %s", property->key,
                 carom_text_excerpt(text, excerpt), fault);
        return false;
    }
    if (!is_in_range(property, parsed))
        return refuse(property, text, reason);
    *value = parsed;
    return true;
}

char *carom_property_format(const CaromProperty *property, double value,
                            char text[CAROM_VALUE_TEXT_SIZE])
{
    if (is_unset(property, value))
        snprintf(text, CAROM_VALUE_TEXT_SIZE, "%s", property->unset);
    else if (property->type == CAROM_PROPERTY_BOOL)
        snprintf(text, CAROM_VALUE_TEXT_SIZE, "%s", value != 0 ? "true" : "false");
    else if (property->type == CAROM_PROPERTY_CHOICE && is_in_range(property, value))
        snprintf(text, CAROM_VALUE_TEXT_SIZE, "%s", property->choices[(size_t)value]);
    else if (property->type == CAROM_PROPERTY_COLOR && is_in_range(property, value))
        snprintf(text, CAROM_VALUE_TEXT_SIZE, "#%06x", (unsigned)value);
    else if (property->type == CAROM_PROPERTY_LAYERS && is_in_range(property, value))
        carom_layers_format((uint32_t)value, text);
    else
        carom_number_format(value, text);
    return text;
}
