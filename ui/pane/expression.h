/* Arithmetic as people type it into a number field. */
#ifndef CAROM_EXPRESSION_H
#define CAROM_EXPRESSION_H

/* Takes + - * / ^, brackets, pi, sqrt, abs, sin, cos and tan, `deg` or `°` after an angle, and
 * either decimal mark. Returns NULL and sets a finite `*value`, or returns the reason why not, to
 * be freed with g_free. */
char *carom_expression_evaluate(const char *text, double *value);

#endif
