/* Typed arithmetic, ranges and values: all that the controls do without a display. */
#include "pane/expression.h"
#include "pane/value.h"

#include <math.h>
#include <string.h>

static const CaromRange bounce = {.max = 1.5, .high = 1.5};

static void test_expressions(void)
{
    const struct {
        const char *text;
        double value;
    } cases[] = {
        {" 1.5 ", 1.5},
        {"1,5", 1.5},
        {"0,125", 0.125},
        {".5", 0.5},
        {"5.", 5},
        {"1E-05", 1e-5},
        {"2*pi", 2 * G_PI},
        {"1+2*3", 7},
        {"(1+2)*3", 9},
        {"8/4/2", 1},
        {"5-3-1", 1},
        {"-2^2", -4},
        {"2^-1", 0.5},
        {"2^3^2", 512},
        {"--1", 1},
        {"−9,81", -9.81},
        {"SQRT(16)", 4},
        {"abs(-3)×2", 6},
        {"90°", G_PI / 2},
        {"cos(180 deg)", -1},
        {"cos(60)", 0.5},
        {"cos(90)", 0},
        {"10*sin(-210)", 5},
        {"tan(45)", 1},
        {"cos(pi)", -1},
        {"sin(0.5 rad)", sin(0.5)},
        {"cos(abs(-pi))", -1},
        {"cos(60*sin(pi/2))", 0.5},
        {"cos(2*sin(30)*pi)", -1},
        {"pi*cos(60)", G_PI / 2},
        {"1234,500", 1234.5},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        double value = NAN;
        g_autofree char *reason = carom_expression_evaluate(cases[i].text, false, &value);
        g_assert_cmpstr(reason, ==, NULL);
        g_assert_cmpfloat(value, ==, cases[i].value);
    }
}

static void test_degrees(void)
{
    const struct {
        const char *text;
        double degrees;
    } cases[] = {
        {"30", 30},          {"30°", 30},           {"45 + 10deg", 55},    {"pi/2", 90},
        {"π/2 rad", 90},     {"pi/2 + 10deg", 100}, {"2 rad", 360 / G_PI}, {"20*sin(30deg)", 10},
        {"20*cos(pi)", -20},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        double value = NAN;
        g_autofree char *reason = carom_expression_evaluate(cases[i].text, true, &value);
        g_assert_cmpstr(reason, ==, NULL);
        g_assert_cmpfloat_with_epsilon(value, cases[i].degrees, 1e-12);
    }
}

static void test_a_field_takes_its_own_unit(void)
{
    const struct {
        const char *text, *unit;
        double value; /* NAN if it is refused. */
    } cases[] = {
        {"2 m", "m", 2},      {"2m ", "m", 2},          {"-9,81 m/s²", "m/s²", -9.81},
        {"90°/s", "°/s", 90}, {"pi rad/s", "°/s", 180}, {"3", NULL, 3},
        {"5 cm", "m", NAN},   {"5 ms", "s", NAN},       {"2 kg", "m", NAN},
        {"m", "m", NAN},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        double value = NAN;
        g_autofree char *reason =
            carom_expression_evaluate_in(cases[i].text, cases[i].unit, &value);
        g_assert_true(reason ? isnan(cases[i].value) : value == cases[i].value);
    }
}

static void test_refusals_name_their_cause(void)
{
    g_autofree char *deep = g_strnfill(100000, '(');
    const char *cases[][2] = {
        {"", "missing"},       {"1+", "missing"},      {"(1", "closing bracket"},
        {"1)", "“)”"},         {"1 2", "“2”"},         {"1.2.3", "“.3”"},
        {"nan", "“nan”"},      {"0x10", "“x10”"},      {"1/0", "zero"},
        {"1e999", "finite"},   {"sqrt(-1)", "finite"}, {"sqrt 4", "brackets"},
        {"tan(90)", "finite"}, {"1,500", "thousands"}, {"\xff", "UTF-8"},
        {deep, "nested"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        double value = 7;
        g_autofree char *reason = carom_expression_evaluate(cases[i][0], false, &value);
        g_assert_true(reason && strstr(reason, cases[i][1]));
        g_assert_cmpfloat(value, ==, 7);
    }
}

static void test_formats(void)
{
    const struct {
        double number;
        const char *text;
    } cases[] = {
        {0, "0.00"},         {-0.0, "0.00"},      {0.9, "0.90"},      {0.025, "0.025"},
        {-9.81, "-9.81"},    {1.0 / 3, "0.3333"}, {200, "200.00"},    {2827.43, "2827.4"},
        {123456, "123456"},  {1.5e9, "1.5e9"},    {3.1e-6, "3.1e-6"}, {-0.0004, "-4e-4"},
        {999.999, "1000.0"}, {0.00015, "1.5e-4"}, {0.002, "0.002"},   {0.0012, "0.0012"},
    };
    char text[CAROM_RANGE_TEXT_SIZE];
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(carom_range_format(&bounce, cases[i].number, 6, text), ==, cases[i].text);
    g_assert_cmpstr(carom_range_format(&(CaromRange){.integer = true}, 12, 6, text), ==, "12");
}

static void test_any_number_fits_and_reads_back(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 5000; i++) {
        double number = g_rand_double_range(random, 1, 10) * (i % 2 ? -1 : 1) *
                        pow(10, g_rand_int_range(random, -20, 20));
        char text[CAROM_RANGE_TEXT_SIZE];
        g_assert_cmpuint(strlen(carom_range_format(&bounce, number, 6, text)), <=, 6);
        g_assert_cmpfloat(fabs(g_ascii_strtod(text, NULL) / number - 1), <, 0.34);

        double read = 0;
        g_autofree char *reason =
            carom_expression_evaluate(carom_range_format_exact(number, text), false, &read);
        g_assert_null(reason);
        g_assert_cmpfloat(read, ==, number);
    }
}

static void test_sliders_give_round_valid_numbers(void)
{
    g_assert_cmpfloat(carom_range_from_fraction(&bounce, 0.4713), ==, 0.71);
    const CaromRange ranges[] = {
        bounce,
        {.max = 1e9, .above_min = true, .high = 2e-4},
        {.min = -1e9, .max = 1e9, .low = -G_PI, .high = G_PI},
        {.min = 1, .max = 1e5, .low = 1, .high = 1e5, .logarithmic = true, .integer = true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ranges); i++) {
        double previous = -INFINITY;
        for (int pixel = 0; pixel <= 200; pixel++) {
            double number = carom_range_from_fraction(&ranges[i], pixel / 200.0);
            g_autofree char *reason = carom_range_check(&ranges[i], number);
            g_assert_null(reason);
            g_assert_cmpfloat(number, >=, previous);
            g_assert_cmpfloat_with_epsilon(carom_range_to_fraction(&ranges[i], number),
                                           pixel / 200.0, 0.04);
            previous = number;
        }
        g_assert_cmpfloat(previous, ==, ranges[i].high);
    }
}

static void test_steps(void)
{
    g_assert_cmpfloat(carom_range_step(&bounce, 0.06, 1), ==, 0.07);
    g_assert_cmpfloat(carom_range_step(&bounce, 0.3, -10), ==, 0.2);
    g_assert_cmpfloat(carom_range_step(&bounce, 0.3, 0.1), ==, 0.301);
    g_assert_cmpfloat(carom_range_step(&bounce, 1.45, 10), ==, 1.5);

    const CaromRange radius = {.max = 1e9, .above_min = true, .high = 1};
    g_assert_cmpfloat(carom_range_step(&radius, 0.05, -10), ==, 0.01);
    g_assert_cmpfloat(carom_range_step(&radius, 0.001, -1), ==, 0.001);
    const CaromRange count = {.max = 1e5, .high = 1e5, .integer = true};
    g_assert_cmpfloat(carom_range_step(&count, 500, 0.1), ==, 501);
}

static void test_span_widens(void)
{
    CaromRange position = {.min = -1e9, .max = 1e9, .low = -1, .high = 1};
    g_assert_false(carom_range_include(&position, 0.5));
    g_assert_true(carom_range_include(&position, -30));
    g_assert_cmpfloat(position.low, ==, -60);
    g_assert_cmpfloat(position.high, ==, 60);

    CaromRange radius = {.max = 300, .above_min = true, .low = 1, .high = 80};
    g_assert_false(carom_range_include(&radius, 0));
    g_assert_true(carom_range_include(&radius, 200));
    g_assert_true(carom_range_include(&radius, 0.1));
    g_assert_cmpfloat(radius.low, ==, 0.1);
    g_assert_cmpfloat(radius.high, ==, 300);
}

static void record(GString *log, const CaromPaneValueEdit *edit)
{
    for (int axis = 0; axis < CAROM_MAX_AXES; axis++) {
        if (edit->axes[axis])
            g_string_append_printf(log, "%c%g", "xy"[axis], edit -> numbers[axis]);
    }
    g_string_append(log, edit->cancelled ? "!" : edit->last ? "." : " ");
}

static CaromPaneValue *logged_value_new(CaromPaneValueSpec spec, GString *log)
{
    spec.range = bounce;
    CaromPaneValue *value = carom_pane_value_new(&spec);
    g_signal_connect_swapped(value, "edited", G_CALLBACK(record), log);
    return value;
}

static void test_drag_ends_once(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(CaromPaneValue) value = logged_value_new((CaromPaneValueSpec){0}, log);
    g_assert_false(carom_pane_value_finish(value));
    carom_pane_value_drag(value, 0, 0.5);
    carom_pane_value_drag(value, 0, 0.5);
    carom_pane_value_show(value, 0, 0.1, CAROM_PANE_VALUE_SET);
    g_assert_cmpfloat(carom_pane_value_get_number(value, 0), ==, 0.5);
    carom_pane_value_drag(value, 0, 1);
    g_assert_true(carom_pane_value_finish(value));
    g_assert_false(carom_pane_value_cancel(value));
    carom_pane_value_enter(value, 0, 1);
    g_assert_cmpstr(log->str, ==, "x0.5 x1 x1.");
}

static void test_cancel_restores_state(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(CaromPaneValue) value = logged_value_new(
        (CaromPaneValueSpec){.has_default = true, .fallback = {-1}, .unset = "world"}, log);
    carom_pane_value_show(value, 0, 0.9, CAROM_PANE_VALUE_UNSET);
    g_assert_false(carom_pane_value_can_reset(value));
    carom_pane_value_drag(value, 0, 0.9);
    carom_pane_value_cancel(value);
    g_assert_cmpstr(carom_pane_value_get_word(value, 0), ==, "world");

    carom_pane_value_show(value, 0, 0.2, CAROM_PANE_VALUE_MIXED);
    carom_pane_value_drag(value, 0, 1);
    carom_pane_value_cancel(value);
    g_assert_cmpstr(carom_pane_value_get_word(value, 0), ==, "mixed");
    carom_pane_value_reset(value);
    g_assert_cmpstr(log->str, ==, "x0.9 x-1!x1 !x-1.");
}

static void test_point_moves_as_one(void)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(CaromPaneValue) value =
        logged_value_new((CaromPaneValueSpec){.is_point = true, .has_default = true}, log);
    carom_pane_value_drag_point(value, 1, 0.5);
    carom_pane_value_drag_point(value, 1, 0.25);
    carom_pane_value_finish(value);
    carom_pane_value_reset_axis(value, 1);
    g_assert_cmpstr(log->str, ==, "x1y0.5 x1y0.25 x1y0.25.y0.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/expression/values", test_expressions);
    g_test_add_func("/expression/degrees", test_degrees);
    g_test_add_func("/expression/refusals", test_refusals_name_their_cause);
    g_test_add_func("/range/formats", test_formats);
    g_test_add_func("/range/any-number", test_any_number_fits_and_reads_back);
    g_test_add_func("/range/sliders", test_sliders_give_round_valid_numbers);
    g_test_add_func("/range/steps", test_steps);
    g_test_add_func("/range/widening", test_span_widens);
    g_test_add_func("/value/drag", test_drag_ends_once);
    g_test_add_func("/value/cancel", test_cancel_restores_state);
    g_test_add_func("/value/point", test_point_moves_as_one);
    g_test_add_func("/expression/units", test_a_field_takes_its_own_unit);
    return g_test_run();
}
