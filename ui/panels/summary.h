/* What several objects have in common. Start from carom_summary_new and add each object. */
#ifndef CAROM_SUMMARY_H
#define CAROM_SUMMARY_H

#include "pane/value.h"
#include "scene/property.h"

typedef struct {
    bool applies;  /* To at least one of the objects. */
    double stored; /* By the first of those. */
    double number; /* The same, with "auto" or "world" resolved. */
    CaromValueState state;
} CaromSummaryEntry;

typedef struct {
    size_t count;
    unsigned kinds; /* CAROM_KIND_BIT of each. */
    bool motion_only;
    CaromSummaryEntry entries[]; /* By index in carom_object_properties. */
} CaromSummary;

/* With `motion_only`, no other property applies. Free it with g_free. */
CaromSummary *carom_summary_new(bool motion_only);
void carom_summary_add(CaromSummary *summary, const CaromObject *object,
                       const CaromSettings *world);

/* "Circle · ball", "3 polygons" or "5 objects", to be freed with g_free. `id` is the first one's.
 */
char *carom_summary_make_title(const CaromSummary *summary, CaromKind kind, const char *id);

#endif
