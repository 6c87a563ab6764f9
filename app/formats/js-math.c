/* Evaluates constant JavaScript expressions by recursive descent. */
#include "js-math.h"

#include <glib.h>
#include <string.h>

/* Bounds the memory that a script of nothing but declarations can take. */
#define MAX_DEFINITIONS 100000
#define NAME_SIZE 128

typedef struct Definition {
    char *name;
    double value;
    size_t depth;
    struct Definition *older, *hidden;
} Definition;

struct CaromJsScope {
    GHashTable *visible; /* Name to Definition. */
    Definition *newest;
    size_t count;
};

typedef struct {
    CaromLexer *lexer;
    const CaromJsScope *scope;
    const char *wanted; /* Set at the first fault; nothing is read after it. */
    size_t depth;
} Evaluation;

CaromJsScope *carom_js_scope_new(void)
{
    CaromJsScope *scope = g_new0(CaromJsScope, 1);
    scope->visible = g_hash_table_new(g_str_hash, g_str_equal);
    return scope;
}

static void drop_newest(CaromJsScope *scope)
{
    Definition *definition = scope->newest;
    if (definition->hidden)
        g_hash_table_replace(scope->visible, definition->hidden->name, definition->hidden);
    else
        g_hash_table_remove(scope->visible, definition->name);
    scope->newest = definition->older;
    scope->count--;
    g_free(definition->name);
    g_free(definition);
}

void carom_js_scope_leave(CaromJsScope *scope, size_t depth)
{
    while (scope->newest && scope->newest->depth > depth)
        drop_newest(scope);
}

void carom_js_scope_free(CaromJsScope *scope)
{
    while (scope->newest)
        drop_newest(scope);
    g_hash_table_unref(scope->visible);
    g_free(scope);
}

static Definition *look_up(const CaromJsScope *scope, const CaromToken *name)
{
    char text[NAME_SIZE];
    size_t length = (size_t)(name->end - name->text);
    if (length >= NAME_SIZE)
        return NULL;
    memcpy(text, name->text, length);
    text[length] = '\0';
    return g_hash_table_lookup(scope->visible, text);
}

void carom_js_scope_forget(CaromJsScope *scope, const CaromToken *name)
{
    Definition *definition = look_up(scope, name);
    if (definition)
        definition->value = NAN;
}

void carom_js_scope_define(CaromJsScope *scope, const CaromToken *name, double value, size_t depth)
{
    if (scope->count == MAX_DEFINITIONS || name->end - name->text >= NAME_SIZE) {
        carom_js_scope_forget(scope, name);
        return;
    }
    Definition *definition = g_new(Definition, 1);
    *definition = (Definition){g_strndup(name->text, (size_t)(name->end - name->text)), value,
                               depth, scope->newest, look_up(scope, name)};
    g_hash_table_replace(scope->visible, definition->name, definition);
    scope->newest = definition;
    scope->count++;
}

static double fault(Evaluation *evaluation, const char *wanted)
{
    if (!evaluation->wanted)
        evaluation->wanted = wanted;
    return NAN;
}

static bool accept(Evaluation *evaluation, char mark)
{
    return !evaluation->wanted && carom_lexer_accept(evaluation->lexer, mark);
}

static double read_sum(Evaluation *evaluation);

static double round_half_up(double value)
{
    return value - floor(value) >= 0.5 ? ceil(value) : floor(value);
}

typedef struct {
    const char *name;
    double constant;
    double (*of_one)(double);
    double (*of_two)(double, double);
    bool takes_more;
} MathMember;

static const MathMember math_members[] = {
    {"PI", .constant = G_PI},
    {"E", .constant = G_E},
    {"SQRT2", .constant = G_SQRT2},
    {"SQRT1_2", .constant = G_SQRT2 / 2},
    {"LN2", .constant = G_LN2},
    {"LN10", .constant = G_LN10},
    {"abs", .of_one = fabs},
    {"sqrt", .of_one = sqrt},
    {"cbrt", .of_one = cbrt},
    {"sin", .of_one = sin},
    {"cos", .of_one = cos},
    {"tan", .of_one = tan},
    {"asin", .of_one = asin},
    {"acos", .of_one = acos},
    {"atan", .of_one = atan},
    {"exp", .of_one = exp},
    {"log", .of_one = log},
    {"floor", .of_one = floor},
    {"ceil", .of_one = ceil},
    {"trunc", .of_one = trunc},
    {"round", .of_one = round_half_up},
    {"pow", .of_two = pow},
    {"atan2", .of_two = atan2},
    {"hypot", .of_two = hypot, .takes_more = true},
    {"min", .of_two = fmin, .takes_more = true},
    {"max", .of_two = fmax, .takes_more = true},
};

static double read_call(Evaluation *evaluation, const MathMember *member)
{
    if (!accept(evaluation, '('))
        return fault(evaluation, "'('");
    double value = read_sum(evaluation);
    if (member->of_one) {
        value = member->of_one(value);
    } else {
        if (!accept(evaluation, ','))
            return fault(evaluation, "',' and a second number");
        do {
            double next = read_sum(evaluation);
            value = isnan(value) || isnan(next) ? NAN : member->of_two(value, next);
        } while (member->takes_more && accept(evaluation, ','));
    }
    return accept(evaluation, ')') ? value : fault(evaluation, "')'");
}

static double read_math_member(Evaluation *evaluation)
{
    if (!accept(evaluation, '.'))
        return fault(evaluation, "'.'");
    for (size_t i = 0; i < G_N_ELEMENTS(math_members); i++) {
        const MathMember *member = &math_members[i];
        if (carom_token_is_name(&evaluation->lexer->token, member->name)) {
            carom_lexer_next(evaluation->lexer);
            return member->of_one || member->of_two ? read_call(evaluation, member)
                                                    : member->constant;
        }
    }
    return fault(evaluation, "a member of Math that always gives the same number, such as sqrt");
}

static double read_operand(Evaluation *evaluation)
{
    CaromLexer *lexer = evaluation->lexer;
    if (accept(evaluation, '(')) {
        double value = read_sum(evaluation);
        return accept(evaluation, ')') ? value : fault(evaluation, "')'");
    }
    if (carom_token_is_name(&lexer->token, "Math")) {
        carom_lexer_next(lexer);
        return read_math_member(evaluation);
    }
    double value = lexer->token.number;
    if (lexer->token.kind != CAROM_TOKEN_NUMBER) {
        const Definition *definition = lexer->token.kind == CAROM_TOKEN_NAME
                                           ? look_up(evaluation->scope, &lexer->token)
                                           : NULL;
        if (!definition || isnan(definition->value))
            return fault(evaluation, "a number or plain arithmetic (Carom runs no code)");
        value = definition->value;
    }
    carom_lexer_next(lexer);
    return value;
}

static bool is_doubled(const CaromLexer *lexer, char mark)
{
    return carom_token_is_mark(&lexer->token, mark) && lexer->token.end < lexer->end &&
           *lexer->token.end == mark;
}

static double read_factor(Evaluation *evaluation)
{
    CaromLexer *lexer = evaluation->lexer;
    lexer->builder->line = lexer->token.line;
    if (evaluation->wanted || !carom_builder_check_depth(lexer->builder, evaluation->depth + 1) ||
        is_doubled(lexer, '+') || is_doubled(lexer, '-'))
        return fault(evaluation, "a number");
    evaluation->depth++;
    double value;
    if (accept(evaluation, '-')) {
        value = -read_factor(evaluation);
    } else if (accept(evaluation, '+')) {
        value = read_factor(evaluation);
    } else {
        value = read_operand(evaluation);
        if (is_doubled(lexer, '*') && accept(evaluation, '*')) {
            accept(evaluation, '*');
            value = pow(value, read_factor(evaluation));
        }
    }
    evaluation->depth--;
    return value;
}

static double read_product(Evaluation *evaluation)
{
    double value = read_factor(evaluation);
    for (;;) {
        if (accept(evaluation, '*'))
            value *= read_factor(evaluation);
        else if (accept(evaluation, '/'))
            value /= read_factor(evaluation);
        else if (accept(evaluation, '%'))
            value = fmod(value, read_factor(evaluation));
        else
            return value;
    }
}

static double read_sum(Evaluation *evaluation)
{
    double value = read_product(evaluation);
    for (;;) {
        if (is_doubled(evaluation->lexer, '+') || is_doubled(evaluation->lexer, '-'))
            return fault(evaluation, "plain arithmetic (Carom runs no code)");
        if (accept(evaluation, '+'))
            value += read_product(evaluation);
        else if (accept(evaluation, '-'))
            value -= read_product(evaluation);
        else
            return value;
    }
}

const char *carom_js_evaluate(CaromLexer *lexer, const CaromJsScope *scope, double *value)
{
    Evaluation evaluation = {.lexer = lexer, .scope = scope};
    *value = read_sum(&evaluation);
    return evaluation.wanted;
}
