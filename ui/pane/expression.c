/* A recursive-descent parser that evaluates as it reads. */
#include "expression.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_DEPTH 64
#define DIGITS "0123456789"

typedef struct {
    const char *next;
    int depth;
    bool in_degrees; /* Plain numbers are degrees here, so `deg` leaves one as it is. */
    char *reason;    /* The first failure; after one, results mean nothing. */
} Parser;

typedef struct {
    const char *name;
    double (*apply)(double);
    double (*apply_to_degrees)(double); /* NULL unless it takes an angle. */
} Function;

/* Exact wherever the result is rational: at 0, 30 and 90 degrees and their mirror images. */
static double sin_degrees(double angle)
{
    double turn = remainder(angle, 360);
    double acute = fabs(turn) > 90 ? copysign(180, turn) - turn : turn;
    return fabs(acute) == 30 ? copysign(0.5, acute) : sin(acute / 180 * G_PI);
}

static double cos_degrees(double angle)
{
    return sin_degrees(90 - fabs(remainder(angle, 360)));
}

static double tan_degrees(double angle)
{
    return sin_degrees(angle) / cos_degrees(angle);
}

static const Function functions[] = {
    {"sqrt", sqrt, NULL},      {"abs", fabs, NULL},       {"sin", sin, sin_degrees},
    {"cos", cos, cos_degrees}, {"tan", tan, tan_degrees},
};

static double parse_sum(Parser *parser);
static double parse_signed(Parser *parser);

G_GNUC_PRINTF(2, 3) static double fail(Parser *parser, const char *format, ...)
{
    if (!parser->reason) {
        va_list arguments;
        va_start(arguments, format);
        parser->reason = g_strdup_vprintf(format, arguments);
        va_end(arguments);
    }
    return 0;
}

static void skip_space(Parser *parser)
{
    while (g_unichar_isspace(g_utf8_get_char(parser->next)))
        parser->next = g_utf8_next_char(parser->next);
}

static bool accept_token(Parser *parser, const char *token)
{
    skip_space(parser);
    if (parser->reason || g_ascii_strncasecmp(parser->next, token, strlen(token)) != 0)
        return false;
    parser->next += strlen(token);
    return true;
}

static double fail_unexpected(Parser *parser)
{
    if (!*parser->next)
        return fail(parser, _("A number is missing at the end"));
    g_autofree char *rest =
        g_utf8_substring(parser->next, 0, MIN(g_utf8_strlen(parser->next, -1), 16));
    return fail(parser, _("Cannot read “%s”"), rest);
}

static size_t measure_exponent(const char *text)
{
    if (*text != 'e' && *text != 'E')
        return 0;
    size_t prefix = text[1] == '+' || text[1] == '-' ? 2 : 1;
    size_t digits = strspn(text + prefix, DIGITS);
    return digits ? prefix + digits : 0;
}

static double parse_number(Parser *parser)
{
    const char *start = parser->next;
    size_t whole = strspn(start, DIGITS);
    bool marked = start[whole] == '.' || start[whole] == ',';
    size_t decimals = marked ? strspn(start + whole + 1, DIGITS) : 0;
    if (whole + decimals == 0)
        return fail_unexpected(parser);

    size_t length = whole + marked + decimals;
    length += measure_exponent(start + length);
    g_autofree char *digits = g_strndup(start, length);
    if (start[whole] == ',' && decimals == 3 && whole >= 1 && whole <= 3 && *start != '0')
        return fail(parser, _("The comma in %s could mark thousands; use a point or no mark"),
                    digits);
    parser->next += length;
    return g_ascii_strtod(g_strdelimit(digits, ",", '.'), NULL);
}

static double parse_bracket(Parser *parser)
{
    double value = parse_sum(parser);
    if (accept_token(parser, ")"))
        return value;
    return *parser->next ? fail_unexpected(parser)
                         : fail(parser, _("A closing bracket is missing"));
}

static bool starts_with(const char *text, const char *token)
{
    return g_ascii_strncasecmp(text, token, strlen(token)) == 0;
}

static bool starts_with_angle_function(const char *text)
{
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++) {
        if (functions[i].apply_to_degrees && starts_with(text, functions[i].name))
            return true;
    }
    return false;
}

/* Whether the angle that starts here and runs to the end of its bracket has `pi` or `rad` in it.
 * The arguments of its sines, cosines and tangents are angles of their own. */
static bool is_in_radians(const char *text)
{
    int depth = 0, argument_depth = G_MAXINT;
    for (; *text && depth >= 0; text++) {
        depth += (*text == '(') - (*text == ')');
        if (*text == ')' && depth < argument_depth)
            argument_depth = G_MAXINT;
        else if (depth >= argument_depth)
            continue;
        else if (starts_with_angle_function(text))
            argument_depth = depth + 1;
        else if (starts_with(text, "pi") || starts_with(text, "π") || starts_with(text, "rad"))
            return true;
    }
    return false;
}

static double parse_call(Parser *parser, const Function *function)
{
    if (!function->apply_to_degrees)
        return function->apply(parse_bracket(parser));
    bool outside = parser->in_degrees, inside = !is_in_radians(parser->next);
    parser->in_degrees = inside;
    double angle = parse_bracket(parser);
    parser->in_degrees = outside;
    return inside ? function->apply_to_degrees(angle) : function->apply(angle);
}

static double parse_name(Parser *parser)
{
    const char *start = parser->next;
    while (g_ascii_isalpha(*parser->next))
        parser->next++;
    g_autofree char *name = g_ascii_strdown(start, parser->next - start);
    if (g_str_equal(name, "pi"))
        return G_PI;
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++) {
        if (!g_str_equal(name, functions[i].name))
            continue;
        return accept_token(parser, "(") ? parse_call(parser, &functions[i])
                                         : fail(parser, _("Write %s(…) with brackets"), name);
    }
    return fail(parser, _("“%.16s” is not a number"), name);
}

static double parse_atom(Parser *parser)
{
    if (accept_token(parser, "("))
        return parse_bracket(parser);
    if (accept_token(parser, "π"))
        return G_PI;
    return g_ascii_isalpha(*parser->next) ? parse_name(parser) : parse_number(parser);
}

static double parse_power(Parser *parser)
{
    double value = parse_atom(parser);
    if (accept_token(parser, "deg") || accept_token(parser, "°"))
        value = parser->in_degrees ? value : value / 180 * G_PI;
    else
        accept_token(parser, "rad");
    return accept_token(parser, "^") ? pow(value, parse_signed(parser)) : value;
}

static bool accept_minus(Parser *parser)
{
    return accept_token(parser, "-") || accept_token(parser, "−");
}

/* Every recursion passes through here, so this bounds the stack. */
static double parse_signed(Parser *parser)
{
    if (parser->depth == MAX_DEPTH)
        return fail(parser, _("This is nested more than %d deep"), MAX_DEPTH);
    parser->depth++;
    double value;
    if (accept_minus(parser))
        value = -parse_signed(parser);
    else
        value = accept_token(parser, "+") ? parse_signed(parser) : parse_power(parser);
    parser->depth--;
    return value;
}

static double parse_product(Parser *parser)
{
    double value = parse_signed(parser);
    for (;;) {
        if (accept_token(parser, "*") || accept_token(parser, "×")) {
            value *= parse_signed(parser);
        } else if (accept_token(parser, "/")) {
            double divisor = parse_signed(parser);
            value = divisor == 0 ? fail(parser, _("This divides by zero")) : value / divisor;
        } else {
            return value;
        }
    }
}

static double parse_sum(Parser *parser)
{
    double value = parse_product(parser);
    for (;;) {
        if (accept_token(parser, "+"))
            value += parse_product(parser);
        else if (accept_minus(parser))
            value -= parse_product(parser);
        else
            return value;
    }
}

char *carom_expression_evaluate(const char *text, bool in_degrees, double *value)
{
    if (!g_utf8_validate(text, -1, NULL))
        return g_strdup(_("This is not UTF-8 text"));
    Parser parser = {.next = text, .in_degrees = in_degrees && !is_in_radians(text)};
    double result = parse_sum(&parser);
    if (in_degrees && !parser.in_degrees)
        result = result / G_PI * 180;
    if (*parser.next)
        fail_unexpected(&parser);
    if (!isfinite(result))
        fail(&parser, _("The result is not a finite number"));
    if (!parser.reason)
        *value = result + 0.0; /* Turns -0 into 0. */
    return parser.reason;
}

char *carom_expression_evaluate_in(const char *text, const char *unit, double *value)
{
    g_autofree char *bare = g_strchomp(g_strdup(text));
    bool in_degrees = unit && g_str_has_prefix(unit, "°");
    /* Of "°/s" only "/s" is cut, as the angle before it may be in radians. */
    const char *suffix = in_degrees ? unit + strlen("°") : unit;
    if (suffix && strlen(bare) > strlen(suffix) && g_str_has_suffix(bare, suffix)) {
        size_t end = strlen(bare) - strlen(suffix);
        /* "5 cm" is not 5 of something in metres. */
        if (in_degrees || !g_ascii_isalpha(bare[end - 1]))
            bare[end] = '\0';
    }
    return carom_expression_evaluate(bare, in_degrees, value);
}
