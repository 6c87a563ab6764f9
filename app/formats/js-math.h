/* Works out JavaScript arithmetic without running any code. */
#ifndef CAROM_JS_MATH_H
#define CAROM_JS_MATH_H

#include "lexer.h"

/* The numbers that a script has given names to, such as `const R = 30`. */
typedef struct CaromJsScope CaromJsScope;

CaromJsScope *carom_js_scope_new(void);
void carom_js_scope_free(CaromJsScope *scope);

/* Until the block that is `depth` braces deep ends. NaN hides an outer meaning of the name. */
void carom_js_scope_define(CaromJsScope *scope, const CaromToken *name, double value, size_t depth);

/* For a name that code assigns to: what it holds can no longer be known. */
void carom_js_scope_forget(CaromJsScope *scope, const CaromToken *name);

/* Drops what was defined deeper than `depth`. */
void carom_js_scope_leave(CaromJsScope *scope, size_t depth);

/* Reads numbers, named numbers, brackets, + - * / % ** and the pure members of Math. Returns NULL,
 * or what should stand where the lexer stopped. Only too deep a nesting fails the builder. */
const char *carom_js_evaluate(CaromLexer *lexer, const CaromJsScope *scope, double *value);

#endif
