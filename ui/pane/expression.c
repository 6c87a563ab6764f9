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
    bool in_degrees;  /* Here `deg` leaves a number as it is. */
    bool saw_radians; /* `pi` or `rad` stood where numbers were in degrees. */
    char *reason;     /* The first failure; after one, results mean nothing. */
} Parser;

static const struct {
    const char *name;
    double (*apply)(double);
} functions[] = {{"sqrt", sqrt}, {"abs", fabs}, {"sin", sin}, {"cos", cos}, {"tan", tan}};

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

static double get_pi(Parser *parser)
{
    parser->saw_radians |= parser->in_degrees;
    return G_PI;
}

/* Functions take radians in every field. */
static double parse_argument(Parser *parser)
{
    bool in_degrees = parser->in_degrees;
    parser->in_degrees = false;
    double value = parse_bracket(parser);
    parser->in_degrees = in_degrees;
    return value;
}

static double parse_name(Parser *parser)
{
    const char *start = parser->next;
    while (g_ascii_isalpha(*parser->next))
        parser->next++;
    g_autofree char *name = g_ascii_strdown(start, parser->next - start);
    if (g_str_equal(name, "pi"))
        return get_pi(parser);
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++) {
        if (!g_str_equal(name, functions[i].name))
            continue;
        return accept_token(parser, "(") ? functions[i].apply(parse_argument(parser))
                                         : fail(parser, _("Write %s(…) with brackets"), name);
    }
    return fail(parser, _("“%.16s” is not a number"), name);
}

static double parse_atom(Parser *parser)
{
    if (accept_token(parser, "("))
        return parse_bracket(parser);
    if (accept_token(parser, "π"))
        return get_pi(parser);
    return g_ascii_isalpha(*parser->next) ? parse_name(parser) : parse_number(parser);
}

static double parse_power(Parser *parser)
{
    double value = parse_atom(parser);
    if (accept_token(parser, "deg") || accept_token(parser, "°"))
        value = parser->in_degrees ? value : value / 180 * G_PI;
    else if (accept_token(parser, "rad"))
        parser->saw_radians |= parser->in_degrees;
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
    Parser parser = {.next = text, .in_degrees = in_degrees};
    double result = parse_sum(&parser);
    if (parser.saw_radians && !parser.reason) {
        parser = (Parser){.next = text};
        result = parse_sum(&parser) / G_PI * 180;
    }
    if (*parser.next)
        fail_unexpected(&parser);
    if (!isfinite(result))
        fail(&parser, _("The result is not a finite number"));
    if (!parser.reason)
        *value = result + 0.0; /* Turns -0 into 0. */
    return parser.reason;
}
