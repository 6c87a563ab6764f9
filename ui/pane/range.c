/* Validates, steps and formats the numbers of a range. */
#include "range.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define SHOWN_DIGITS 4
/* A number that would be rounded by more than this share gets an exponent instead. */
#define FIXED_TOLERANCE 0.05

static char *print(char *text, char conversion, int precision, double number)
{
    char format[16];
    g_snprintf(format, sizeof format, "%%.%d%c", precision, conversion);
    return g_ascii_formatd(text, CAROM_RANGE_TEXT_SIZE, format, number + 0.0);
}

static int get_decade(double number)
{
    return (int)floor(log10(fabs(number)) + 1e-9);
}

/* Goes through text, because multiplying by a power of ten leaves noise in the last digits. */
static double round_to_decade(double number, int decade)
{
    char text[CAROM_RANGE_TEXT_SIZE];
    g_snprintf(text, sizeof text, "%.0fe%d", round(number / pow(10, decade)) + 0.0, decade);
    return g_ascii_strtod(text, NULL);
}

static bool is_logarithmic(const CaromRange *range)
{
    return range->logarithmic && range->low > 0;
}

/* The power of ten that one step from `number` covers. */
static int get_step_decade(const CaromRange *range, double number)
{
    int decade = -2;
    if (is_logarithmic(range))
        decade = get_decade(fmax(number, range->low)) - 1;
    else if (range->high > range->low)
        decade = get_decade((range->high - range->low) / 50);
    return range->integer ? MAX(decade, 0) : decade;
}

static double make_valid(const CaromRange *range, double number, int decade)
{
    if (range->above_min && number <= range->min)
        number = range->min + round_to_decade(pow(10, decade), decade);
    return CLAMP(number, range->min, range->max);
}

char *carom_range_check(const CaromRange *range, double number)
{
    char limit[CAROM_RANGE_TEXT_SIZE];
    if (range->above_min && number <= range->min)
        return g_strdup_printf(_("Must be above %s"), carom_range_format_exact(range->min, limit));
    if (number <= 0 && range->min > 0 && range->min < 1e-9) /* Such a limit is no help to read. */
        return g_strdup_printf(_("Must be above %s"), "0");
    if (number < range->min)
        return g_strdup_printf(_("Must be at least %s"),
                               carom_range_format_exact(range->min, limit));
    if (number > range->max)
        return g_strdup_printf(_("Must be at most %s"),
                               carom_range_format_exact(range->max, limit));
    if (range->integer && number != floor(number))
        return g_strdup(_("Must be a whole number"));
    return NULL;
}

bool carom_range_include(CaromRange *range, double number)
{
    bool valid =
        (range->above_min ? number > range->min : number >= range->min) && number <= range->max;
    if (!valid || range->low == range->high || (number >= range->low && number <= range->high))
        return false;
    bool symmetric = range->low == -range->high;
    double new_end = number == 0 ? 0 : round_to_decade(2 * number, get_decade(number));
    if (symmetric || number > range->high)
        range->high = fmin(fabs(new_end), range->max);
    if (symmetric || number < range->low)
        range->low = fmax(symmetric ? -range->high : fmin(new_end, number), range->min);
    return true;
}

double carom_range_to_fraction(const CaromRange *range, double number)
{
    if (number <= range->low)
        return 0;
    if (number >= range->high)
        return 1;
    if (is_logarithmic(range))
        return log(number / range->low) / log(range->high / range->low);
    return (number - range->low) / (range->high - range->low);
}

double carom_range_from_fraction(const CaromRange *range, double fraction)
{
    double number = is_logarithmic(range) ? range->low * pow(range->high / range->low, fraction)
                                          : range->low + fraction * (range->high - range->low);
    int decade = get_step_decade(range, number);
    number = round_to_decade(number, decade);
    if (fraction <= 0 || number < range->low)
        number = range->low;
    if (fraction >= 1 || number > range->high)
        number = range->high;
    return make_valid(range, range->integer ? round(number) : number, decade);
}

double carom_range_step(const CaromRange *range, double number, double steps)
{
    if (steps == 0)
        return number;
    int decade = range->integer ? 0 : get_step_decade(range, number);
    double change = steps * pow(10, decade);
    if (range->integer)
        return make_valid(range, number + copysign(ceil(fabs(change)), change), 0);

    double stepped = round_to_decade(number + change, decade - 1);
    /* Near an exclusive minimum, make_valid could turn a step down into a step up. */
    double valid = make_valid(range, stepped, decade);
    return steps < 0 && number > range->min ? fmin(valid, number) : valid;
}

/* "1.5e-07" as "1.5e-7". */
static char *shorten_exponent(char *text)
{
    char *exponent = strchr(text, 'e');
    if (exponent)
        g_snprintf(exponent, CAROM_RANGE_TEXT_SIZE - (exponent - text), "e%d",
                   (int)g_ascii_strtoll(exponent + 1, NULL, 10));
    return text;
}

static char *format_scientific(double number, int width, char *text)
{
    for (int decimals = SHOWN_DIGITS - 1; decimals >= 0; decimals--) {
        char *exponent = strchr(print(text, 'e', decimals, number), 'e');
        bool padded = decimals > 0 && exponent[-1] == '0';
        if (!padded && (int)strlen(shorten_exponent(text)) <= width)
            break;
    }
    return text;
}

/* Two decimals where they fit, and more only if they are not zeros. */
static char *format_fixed(double number, int width, char *text)
{
    int decimals = number == 0 ? 2 : MAX(SHOWN_DIGITS - 1 - get_decade(number), 2);
    for (decimals = MIN(decimals, width); decimals > 0; decimals--) {
        int length = (int)strlen(print(text, 'f', decimals, number));
        if (length <= width && (decimals <= 2 || text[length - 1] != '0'))
            return text;
    }
    return print(text, 'f', 0, number);
}

char *carom_range_format(const CaromRange *range, double number, int width,
                         char text[CAROM_RANGE_TEXT_SIZE])
{
    if (fabs(number) >= pow(10, width))
        return format_scientific(number, width, text);
    if (range->integer)
        print(text, 'f', 0, number);
    else
        format_fixed(number, width, text);
    bool accurate = fabs(g_ascii_strtod(text, NULL) - number) <= FIXED_TOLERANCE * fabs(number);
    return accurate && (int)strlen(text) <= width ? text : format_scientific(number, width, text);
}

char *carom_range_format_exact(double number, char text[CAROM_RANGE_TEXT_SIZE])
{
    for (int digits = 15; digits <= 17; digits++) {
        if (g_ascii_strtod(print(text, 'g', digits, number), NULL) == number)
            break;
    }
    return shorten_exponent(text);
}
