/* Numbers read and write exactly, as the C library would. */
#include "scene/number.h"

#include <float.h>
#include <glib.h>
#include <string.h>

static void test_spellings(void)
{
    static const struct {
        const char *text;
        double value;
    } good[] = {{" +1 ", 1},
                {".5", 0.5},
                {"5.", 5},
                {"1E-05", 1e-5},
                {"1,5", 1.5},
                {"0,125", 0.125},
                {"1234,567", 1234.567},
                {"-1,25", -1.25},
                {"1,5e2", 150},
                {"007", 7},
                {"1e-999", 0},
                {"1,5000", 1.5}};
    static const char *const bad[] = {"",    ".",     "-",     "1e",      "1 2",     "NaN",   "inf",
                                      "0x1", "1e999", "1,500", "-12,000", "1.000,5", "1,2,3", "1m"};
    double value;
    for (size_t i = 0; i < G_N_ELEMENTS(good); i++) {
        g_assert_cmpstr(carom_number_parse(good[i].text, &value), ==, NULL);
        g_assert_cmpfloat(value, ==, good[i].value);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_nonnull(carom_number_parse(bad[i], &value));
}

/* 2^53 + 1 lies halfway between two doubles, so a digit a thousand places on decides. */
static void test_far_digits_round_correctly(void)
{
    g_autofree char *zeros = g_strnfill(1000, '0');
    g_autofree char *halfway = g_strconcat("9007199254740993.", zeros, NULL);
    g_autofree char *above = g_strconcat(halfway, "1", NULL);
    double value;
    carom_number_parse(halfway, &value);
    g_assert_cmpfloat(value, ==, 9007199254740992.0);
    carom_number_parse(above, &value);
    g_assert_cmpfloat(value, ==, 9007199254740994.0);
}

static void test_shortest_digits(void)
{
    static const struct {
        double value;
        const char *text;
    } cases[] = {{0, "0"},
                 {-0.0, "-0"},
                 {100, "100"},
                 {-9.81, "-9.81"},
                 {1e-5, "0.00001"},
                 {1.5e-7, "1.5e-7"},
                 {1e9, "1000000000"},
                 {1e23, "1e23"},
                 {0.1 + 0.2, "0.30000000000000004"},
                 {0x1p-44, "5.684341886080802e-14"},
                 {5e-324, "5e-324"},
                 {-DBL_MAX, "-1.7976931348623157e308"}};
    char text[CAROM_VALUE_TEXT_SIZE];
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(carom_number_format(cases[i].value, text), ==, cases[i].text);
}

static void test_round_trip(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 40000; i++) {
        double value =
            i % 2 ? ldexp(g_rand_double_range(random, -1, 1), g_rand_int_range(random, -1070, 1024))
                  : g_rand_int(random) / pow(10, i % 23);
        char text[CAROM_VALUE_TEXT_SIZE];
        double read;
        g_assert_null(carom_number_parse(carom_number_format(value, text), &read));
        g_assert_cmpfloat(read, ==, value);
        g_assert_cmpfloat(g_ascii_strtod(text, NULL), ==, value);
    }
}

static char *copy_significant_digits(const char *text)
{
    GString *digits = g_string_new(NULL);
    for (text += strspn(text, "0."); *text && *text != 'e'; text++)
        if (*text != '.')
            g_string_append_c(digits, *text);
    while (g_str_has_suffix(digits->str, "0"))
        g_string_truncate(digits, digits->len - 1);
    return g_string_free(digits, FALSE);
}

/* Every other value has few bits, so that it often lies halfway between two roundings. */
static void test_digits_are_the_c_library_s_shortest(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int i = 0; i < 50000; i++) {
        double fraction = i % 2 ? g_rand_double(random) : (g_rand_int(random) >> 12 | 1) / 0x1p20;
        double value = ldexp(1 + fraction, g_rand_int_range(random, -50, 60));
        char wanted[CAROM_VALUE_TEXT_SIZE];
        int precision = DBL_DIG;
        do
            g_snprintf(wanted, sizeof wanted, "%.*e", precision++ - 1, value);
        while (g_ascii_strtod(wanted, NULL) != value);
        char text[CAROM_VALUE_TEXT_SIZE];
        g_autofree char *digits = copy_significant_digits(carom_number_format(value, text));
        g_autofree char *wanted_digits = copy_significant_digits(wanted);
        g_assert_cmpstr(digits, ==, wanted_digits);
    }
}

static void test_agrees_with_the_c_library(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < 100000; i++) {
        /* Every other one lies on, or just beside, the midpoint of two doubles. */
        guint64 bits = (guint64)g_rand_int(random) << 32 | g_rand_int(random);
        guint64 midpoint = (bits >> 10 | 1 | G_GUINT64_CONSTANT(1) << 53) * 625 + bits % 3 - 1;
        char text[48];
        g_snprintf(text, sizeof text, "%" G_GUINT64_FORMAT "e%d",
                   i % 2 ? midpoint : bits >> (i % 15), i % 2 ? -4 : 2 - i % 33);
        double value;
        g_assert_null(carom_number_parse(text, &value));
        g_assert_cmpfloat(value, ==, g_ascii_strtod(text, NULL));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/number/spellings", test_spellings);
    g_test_add_func("/number/far-digits-round-correctly", test_far_digits_round_correctly);
    g_test_add_func("/number/shortest-digits", test_shortest_digits);
    g_test_add_func("/number/round-trip", test_round_trip);
    g_test_add_func("/number/agrees-with-the-c-library", test_agrees_with_the_c_library);
    g_test_add_func("/number/digits-are-the-c-librarys", test_digits_are_the_c_library_s_shortest);
    return g_test_run();
}
