/* The numbers that a control may take, and how they are spaced, stepped and written. */
#ifndef CAROM_RANGE_H
#define CAROM_RANGE_H

#include <stdbool.h>

#define CAROM_RANGE_TEXT_SIZE 40

typedef struct {
    double min, max;  /* What is valid. */
    double low, high; /* What a slider spans. */
    bool above_min;   /* `min` itself is not valid. */
    bool logarithmic; /* While `low` is positive. */
    bool integer;
} CaromRange;

/* NULL if `number` is valid; otherwise the reason, to be freed with g_free. */
char *carom_range_check(const CaromRange *range, double number);

/* Widens the slider's span, if need be, to hold a valid `number`. Returns whether it did. */
bool carom_range_include(CaromRange *range, double number);

/* From 0 to 1. */
double carom_range_to_fraction(const CaromRange *range, double number);

/* These two return a valid number with few digits. A step is about a hundredth of the span. */
double carom_range_from_fraction(const CaromRange *range, double fraction);
double carom_range_step(const CaromRange *range, double number, double steps);

/* Rounded to fit in `width` characters where that is possible. Both return `text`. */
char *carom_range_format(const CaromRange *range, double number, int width,
                         char text[CAROM_RANGE_TEXT_SIZE]);
/* With all the digits that it takes to read `number` back. */
char *carom_range_format_exact(double number, char text[CAROM_RANGE_TEXT_SIZE]);

#endif
