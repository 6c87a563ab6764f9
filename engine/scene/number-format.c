/* Writes numbers with the shortest digits that read back the same, much faster than printf. */
#include "number.h"

#include "text.h"

#include <float.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* The largest power of ten that a double holds exactly, and of five that 63 bits hold. */
#define MAX_EXACT_POWER 22
#define MAX_POWER_OF_FIVE 27
#define LOG10_OF_2 0.3010299956639812

/* digits x 10^exponent. Having no decimal mark, it means the same to strtod in every locale. */
typedef struct {
    char digits[48];
    size_t count;
    uint64_t whole; /* The digits as a number. */
    int64_t exponent;
} Decimal;

#ifdef __SIZEOF_INT128__
static uint64_t raise_five(int power)
{
    uint64_t result = 1;
    for (uint64_t square = 5; power > 0; power /= 2, square *= square)
        result *= power % 2 ? square : 1;
    return result;
}

/* Saved scenes are full of 17-digit numbers, for which strtod takes several times as long. The
 * quotient has over 64 bits, and its last one notes a remainder, so it rounds correctly. */
static double divide_by_power_of_ten(uint64_t whole, int power)
{
    uint64_t divisor = raise_five(power);
    int shift = 64 + __builtin_clzll(whole);
    __uint128_t dividend = (__uint128_t)whole << shift;
    __uint128_t quotient = dividend / divisor;
    return ldexp((double)(quotient | (quotient * divisor != dividend)), -shift - power);
}
#endif

static double decimal_to_double(Decimal *decimal)
{
    static const double powers[MAX_EXACT_POWER + 1] = {
        1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
        1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    if (decimal->whole == 0)
        return 0;
    /* Both operands are exact here, so the one operation rounds correctly. */
    if (decimal->count <= DBL_DIG && llabs(decimal->exponent) <= MAX_EXACT_POWER) {
        double whole = (double)decimal->whole;
        return decimal->exponent < 0 ? whole / powers[-decimal->exponent]
                                     : whole * powers[decimal->exponent];
    }
#ifdef __SIZEOF_INT128__
    if (decimal->exponent <= 0 && decimal->exponent >= -MAX_POWER_OF_FIVE)
        return divide_by_power_of_ten(decimal->whole, (int)-decimal->exponent);
#endif
    snprintf(decimal->digits + decimal->count, sizeof decimal->digits - decimal->count, "e%" PRId64,
             decimal->exponent);
    return strtod(decimal->digits, NULL);
}

static void set_digits(Decimal *decimal, uint64_t whole, int64_t exponent)
{
    for (; whole > 0 && whole % 10 == 0; whole /= 10)
        exponent++;
    decimal->exponent = exponent;
    decimal->whole = whole;
    decimal->count = 1;
    for (uint64_t rest = whole / 10; rest > 0; rest /= 10)
        decimal->count++;
    for (size_t i = decimal->count; i-- > 0; whole /= 10)
        decimal->digits[i] = (char)('0' + whole % 10);
}

/* Rounds to `precision` digits, whose last has the place 10^*exponent. */
static uint64_t round_by_printing(double size, int precision, int *exponent)
{
    char printed[48];
    snprintf(printed, sizeof printed, "%.*e", precision - 1, size);
    uint64_t whole = 0;
    const char *at = printed;
    for (; *at != 'e'; at++)
        if (carom_char_is_digit(*at))
            whole = whole * 10 + (uint64_t)(*at - '0');
    *exponent = (int)strtol(at + 1, NULL, 10) - (precision - 1);
    return whole;
}

/* The same, many times faster for the sizes that scenes have, where 128 bits hold it exactly. */
static uint64_t round_to_digits(double size, int precision, int *exponent)
{
#ifdef __SIZEOF_INT128__
    int binary_exponent;
    uint64_t mantissa = (uint64_t)ldexp(frexp(size, &binary_exponent), DBL_MANT_DIG);
    uint64_t too_many = raise_five(precision) << precision;
    /* The binary exponent puts the first digit in its place, or one place too low. */
    int power = precision - 1 - (int)floor((binary_exponent - 1) * LOG10_OF_2);
    for (; power >= 0 && power <= MAX_POWER_OF_FIVE; power--) {
        int shift = DBL_MANT_DIG - binary_exponent - power;
        if (shift < 1)
            break;
        __uint128_t scaled = (__uint128_t)mantissa * raise_five(power);
        uint64_t whole = (uint64_t)(scaled >> shift);
        if (whole < too_many) {
            __uint128_t below_half = ((__uint128_t)1 << (shift - 1)) - 1;
            *exponent = -power;
            return (uint64_t)((scaled + below_half + whole % 2) >> shift); /* Ties go to even. */
        }
    }
#endif
    return round_by_printing(size, precision, exponent);
}

/* Rounds to `precision` digits, and tells whether those read back as `size`. */
static bool try_precision(Decimal *decimal, double size, int precision)
{
    int exponent;
    uint64_t whole = round_to_digits(size, precision, &exponent);
    set_digits(decimal, whole, exponent);
    if (decimal_to_double(decimal) == size)
        return true;
    /* Doubles lie twice as far apart above a power of two, so rounding up may still serve. */
    int binary_exponent;
    if (frexp(size, &binary_exponent) != 0.5)
        return false;
    set_digits(decimal, whole + 1, exponent);
    return decimal_to_double(decimal) == size;
}

static void find_shortest(Decimal *decimal, double size)
{
    /* Most numbers that people type have six decimals at most, and need no printf. */
    double millionths = nearbyint(size * 1e6);
    if (millionths < 1e15 && millionths / 1e6 == size) {
        set_digits(decimal, (uint64_t)millionths, size == 0 ? 0 : -6);
        return;
    }
    int precision = size < DBL_MIN ? 1 : DBL_DIG;
    while (!try_precision(decimal, size, precision) && precision < DBL_DECIMAL_DIG)
        precision++;
}

/* `point` is how many of the digits stand before the decimal point. */
static char *spell_digits(char *out, const Decimal *decimal, int point)
{
    int count = (int)decimal->count;
    for (int place = point > 0 ? 0 : point - 1; place < count || place < point; place++) {
        if (place == point)
            *out++ = '.';
        *out++ = place >= 0 && place < count ? decimal->digits[place] : '0';
    }
    *out = '\0';
    return out;
}

char *carom_number_format(double value, char text[CAROM_VALUE_TEXT_SIZE])
{
    if (!isfinite(value)) {
        snprintf(text, CAROM_VALUE_TEXT_SIZE, "%s",
                 isnan(value) ? "NaN" : (value < 0 ? "-Infinity" : "Infinity"));
        return text;
    }
    Decimal decimal;
    find_shortest(&decimal, fabs(value));
    char *out = text;
    if (signbit(value))
        *out++ = '-';
    int point = (int)decimal.count + (int)decimal.exponent;
    if (point > -6 && point <= DBL_DECIMAL_DIG) {
        spell_digits(out, &decimal, point);
    } else {
        out = spell_digits(out, &decimal, 1);
        snprintf(out, CAROM_VALUE_TEXT_SIZE - (size_t)(out - text), "e%d", point - 1);
    }
    return text;
}
