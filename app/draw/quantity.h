/* Numbers with units, as pictures show them. */
#ifndef CAROM_DRAW_QUANTITY_H
#define CAROM_DRAW_QUANTITY_H

/* "3.0 m/s": about three significant digits, a decimal point in any locale. `unit` may be NULL.
 * Returns `text`. */
#define CAROM_QUANTITY_SIZE 48
char *carom_paint_format_quantity(double value, const char *unit, char text[CAROM_QUANTITY_SIZE]);

/* For a round number: no trailing zeros. Returns `text`. */
char *carom_quantity_format_round(double value, const char *unit, char text[CAROM_QUANTITY_SIZE]);

#endif
