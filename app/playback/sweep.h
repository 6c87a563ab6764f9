/* A sweep runs a scene many times with one value changed, and reads a quantity in each run. The
 * runs take turns on a thread.
 *
 * "changed": it has another result, or has stopped. */
#ifndef CAROM_SWEEP_H
#define CAROM_SWEEP_H

#include "run/probe.h"
#include "scene/property.h"

#include <glib-object.h>

#define CAROM_MAX_SWEEP_RUNS 200

typedef struct {
    /* The parameter, as in scene/parameter.h. Its values are those on screen: angles are degrees.
     */
    CaromKey owner;
    const CaromProperty *row;
    double from, to;
    int runs;

    CaromProbe probe;
    double average; /* Seconds, for what impacts add to. */

    /* It reads at `time`, or else at the first such event until then. An event must involve
     * `witness`, if there is one, and the body that is measured, if that is one. */
    double time;
    bool at_event;
    CaromEventKind event;
    CaromKey witness;
} CaromSweepSpec;

typedef struct {
    double value;
    double reading; /* NAN if the event did not come, or the object was gone. */
} CaromSweepResult;

#define CAROM_TYPE_SWEEP carom_sweep_get_type()
G_DECLARE_FINAL_TYPE(CaromSweep, carom_sweep, CAROM, SWEEP, GObject)

/* Starts at once, and stops when it is freed. */
CaromSweep *carom_sweep_new(const CaromScene *scene, const CaromSweepSpec *spec);

/* The results so far stay. */
void carom_sweep_cancel(CaromSweep *self);

bool carom_sweep_is_running(CaromSweep *self);

/* Why it stopped early, such as a value that is out of range; or NULL. */
const char *carom_sweep_get_error(CaromSweep *self);

/* Borrowed until the main loop runs. */
const CaromSweepResult *carom_sweep_get_results(CaromSweep *self, size_t *count);

#endif
