/* Arithmetic as people type it into a number field. */
#ifndef CAROM_EXPRESSION_H
#define CAROM_EXPRESSION_H

#include <stdbool.h>

/* Takes + - * / ^, brackets, pi, sqrt, abs, sin, cos and tan, `deg`, `°` or `rad` after an angle,
 * and either decimal mark. With `in_degrees` the result is in degrees, and so is the text unless it
 * has `pi` or `rad` outside a function. Returns NULL and sets a finite `*value`, or returns the
 * reason why not, to be freed with g_free. */
char *carom_expression_evaluate(const char *text, bool in_degrees, double *value);

#endif
