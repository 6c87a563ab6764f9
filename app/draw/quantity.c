/* Numbers with units, the same in every locale. */
#include "quantity.h"

#include <glib.h>
#include <math.h>
#include <string.h>

static char *append_unit(char text[CAROM_QUANTITY_SIZE], const char *unit)
{
    if (unit && *unit) {
        g_strlcat(text, " ", CAROM_QUANTITY_SIZE);
        g_strlcat(text, unit, CAROM_QUANTITY_SIZE);
    }
    return text;
}

char *carom_paint_format_quantity(double value, const char *unit, char text[CAROM_QUANTITY_SIZE])
{
    double size = fabs(value);
    if (size == 0) {
        g_strlcpy(text, "0", CAROM_QUANTITY_SIZE);
    } else if (size >= 100 && size < 1e6) {
        g_ascii_formatd(text, CAROM_QUANTITY_SIZE, "%.0f", value);
    } else {
        g_ascii_formatd(text, CAROM_QUANTITY_SIZE, "%.3g", value);
        if (size < 10 && !strpbrk(text, ".e"))
            g_strlcat(text, ".0", CAROM_QUANTITY_SIZE);
    }
    return append_unit(text, unit);
}

char *carom_quantity_format_round(double value, const char *unit, char text[CAROM_QUANTITY_SIZE])
{
    g_ascii_formatd(text, CAROM_QUANTITY_SIZE, "%g", value);
    return append_unit(text, unit);
}
