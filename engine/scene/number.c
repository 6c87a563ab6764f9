/* Reads decimal numbers with strtod in the C locale. */
#include "number.h"

#include "text.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#define NOT_A_NUMBER "is not a finite number"

static const char *skip_sign(const char *at, const char *end)
{
    return at < end && (*at == '-' || *at == '+') ? at + 1 : at;
}

static const char *skip_digits(const char *at, const char *end)
{
    while (at < end && carom_char_is_digit(*at))
        at++;
    return at;
}

/* Only for this thread and this call, as the program that embeds Carom owns the locale. */
static double convert(const char *text, char **stop)
{
    locale_t c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    locale_t previous = uselocale(c_locale);
    double value = strtod(text, stop);
    uselocale(previous);
    if (c_locale)
        freelocale(c_locale);
    return value;
}

/* strtod needs a terminator, and would also take "inf" or "0x1", so it gets a copy of only what
 * could be a decimal number. */
static const char *scan_with_mark(const char *text, const char *end, char mark, double *value)
{
    const char *point = skip_digits(skip_sign(text, end), end);
    bool has_point = point < end && *point == mark;
    const char *last = has_point ? skip_digits(point + 1, end) : point;
    if (last < end && carom_char_lower(*last) == 'e')
        last = skip_digits(skip_sign(last + 1, end), end);
    size_t length = (size_t)(last - text);
    char small[64];
    char *copy = length < sizeof small ? small : malloc(length + 1);
    if (!copy)
        return NULL;
    memcpy(copy, text, length);
    copy[length] = '\0';
    if (has_point)
        copy[point - text] = '.';
    char *stop;
    *value = convert(copy, &stop);
    last = stop == copy ? NULL : text + (stop - copy);
    if (copy != small)
        free(copy);
    return last;
}

const char *carom_number_scan(const char *text, const char *end, double *value)
{
    return scan_with_mark(text, end, '.', value);
}

/* As in 1,500 but not in 0,125 or 1234,567. */
static bool could_mark_thousands(const char *text, const char *comma, const char *end)
{
    text = skip_sign(text, end);
    return comma - text >= 1 && comma - text <= 3 && *text != '0' && end - comma == 4 &&
           carom_char_is_digit(comma[1]) && carom_char_is_digit(comma[2]);
}

const char *carom_number_parse(const char *text, double *value)
{
    /* Nearly every number is clean, and needs no copy. */
    if (*text && text[strspn(text, "0123456789.-+eE")] == '\0') {
        char *stop;
        *value = convert(text, &stop);
        return *stop == '\0' && isfinite(*value) ? NULL : NOT_A_NUMBER;
    }
    while (carom_char_is_space(*text))
        text++;
    const char *end = text + strlen(text);
    while (end > text && carom_char_is_space(end[-1]))
        end--;
    const char *comma = strchr(text, ',');
    if (scan_with_mark(text, end, comma ? ',' : '.', value) != end || !isfinite(*value))
        return NOT_A_NUMBER;
    if (comma && could_mark_thousands(text, comma, end))
        return "is ambiguous, as the comma could mark thousands: use a decimal point or no mark";
    return NULL;
}
