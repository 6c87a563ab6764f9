/* Arithmetic as people type it into a number field. */
#ifndef CAROM_EXPRESSION_H
#define CAROM_EXPRESSION_H

#include <stdbool.h>

/* Takes + - * / ^, brackets, pi, sqrt, abs, sin, cos and tan, `deg`, `°` or `rad` after an angle,
 * and either decimal mark. An angle is in degrees unless it has `pi` or `rad` in it: that goes for
 * the argument of sin, cos and tan, and with `in_degrees` for the whole text, whose result is then
 * in degrees. Returns NULL and sets a finite `*value`, or returns the reason why not, to be freed
 * with g_free. */
char *carom_expression_evaluate(const char *text, bool in_degrees, double *value);

/* The same for a field in `unit`, which the text may end with. `unit` may be NULL. */
char *carom_expression_evaluate_in(const char *text, const char *unit, double *value);

#endif
