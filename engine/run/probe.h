/* Measures one moment of a run. A probe is a quantity and the objects that it is measured for. */
#ifndef CAROM_RUN_PROBE_H
#define CAROM_RUN_PROBE_H

#include "scene/graph.h"
#include "sim.h"

#define CAROM_MAX_SUBJECT_KEYS 6

/* Some objects, with the members of groups and the bodies of emitters. Unused places hold
 * CAROM_NO_KEY, and a subject without keys is the whole scene. */
typedef struct {
    CaromKey keys[CAROM_MAX_SUBJECT_KEYS];
} CaromSubject;

typedef struct {
    CaromQuantity quantity;
    CaromSubject of;
} CaromProbe;

static inline CaromSubject carom_subject_of(CaromKey key)
{
    return (CaromSubject){{key}};
}

static inline bool carom_subject_is_scene(const CaromSubject *subject)
{
    return subject->keys[0] == CAROM_NO_KEY;
}

bool carom_subject_equal(const CaromSubject *a, const CaromSubject *b);

/* `object` may be NULL, which only the whole scene holds. */
bool carom_subject_holds(const CaromSubject *subject, const CaromObject *object,
                         const CaromScene *scene);

/* The same for one of the frame's bodies, and for either party to an event. */
bool carom_subject_holds_body(const CaromSubject *subject, const CaromFrameBody *body,
                              const CaromFrame *frame);
bool carom_subject_holds_party(const CaromSubject *subject, const CaromEvent *event,
                               const CaromScene *scene);

/* The subject's only object, which may be a group. NULL for the whole scene, for several, or if the
 * scene lacks it. */
const CaromObject *carom_subject_get_object(const CaromSubject *subject, const CaromScene *scene);

/* Reads `count` probes, in the units of their quantities. NAN stands for what is not there.
 *
 * Accelerations need `sim`, which is otherwise optional. The force and pressure on walls are those
 * of the frame's contacts alone, and impacts are 0: a CaromMeter adds the rest. */
void carom_probes_read(const CaromProbe *probes, size_t count, const CaromFrame *frame,
                       const CaromSim *sim, double *values);

/* Whether a frame alone gives its whole value. */
bool carom_probe_is_in_frame(const CaromProbe *probe, const CaromScene *scene);

/* Whether impacts add to it. They do not to the force in a joint. */
bool carom_probe_counts_impacts(const CaromProbe *probe, const CaromScene *scene);

/* What one impact adds to such a probe's integral over time, before pressure's division. */
double carom_probe_weigh_impact(const CaromProbe *probe, const CaromEvent *impact,
                                const CaromScene *scene);

/* What turns a force on the subject's walls into a pressure: their length. NAN without walls. */
double carom_subject_get_wall_length(const CaromSubject *subject, const CaromFrame *frame);

#endif
