/* What one event did to its bodies. No GTK. */
#ifndef CAROM_IMPACT_REPORT_H
#define CAROM_IMPACT_REPORT_H

#include "playback/event-log.h"

/* The event's two parties, the faster first, then both together. */
#define CAROM_IMPACT_REPORT_BODIES 3

typedef struct {
    const char *name; /* Borrowed from the scene. */
    uint32_t number;  /* Of an emitted body, whose `name` is its emitter's; or 0. */
    double mass;      /* 0 if there is no body, as for a wall. */
    CaromVec velocity[2], momentum[2]; /* Before and after. */
    double energy[2];                  /* Kinetic. */
    double spin[2];                    /* Radians a second; NAN for two bodies together. */
} CaromBodyReport;

typedef struct {
    double time;
    CaromBodyReport bodies[CAROM_IMPACT_REPORT_BODIES];
} CaromImpactReport;

/* `scene` gives the names, here and below. */
CaromImpactReport carom_impact_report_make(const CaromLoggedEvent *logged, const CaromScene *scene);

/* "ball" or "tap-3". Release it with g_free(). */
char *carom_body_report_make_name(const CaromBodyReport *body);

/* A table with tabs and every digit, for a spreadsheet. Release it with free(); NULL when memory
 * runs out. */
char *carom_impact_report_format(const CaromImpactReport *report);

/* "ball hits ramp". Release it with g_free(). */
char *carom_event_describe(const CaromEvent *event, const CaromScene *scene);

#endif
