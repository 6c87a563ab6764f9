/* An edit with its changes, packed to their own sizes. Immutable, and shared between runs. */
#ifndef CAROM_PARCEL_H
#define CAROM_PARCEL_H

#include "run.h"
#include "shared.h"

typedef struct {
    atomic_size_t references;
    CaromEdit edit;
    size_t count;
    size_t bytes; /* With the objects that it keeps alive. */
    unsigned char packed[];
} CaromParcel;

/* NULL when memory runs out. */
const CaromParcel *carom_parcel_new(const CaromEdit *edit, const CaromChange *changes,
                                    size_t count);
void carom_parcel_unref(const CaromParcel *parcel); /* Accepts NULL. */

/* Reads the change at `position`, which starts as `packed`, and returns the next position. */
const unsigned char *carom_parcel_read(const unsigned char *position, CaromChange *change);

/* Whether `parcel` overwrites all that `earlier` did, at the same moment. */
bool carom_parcel_supersedes(const CaromParcel *parcel, const CaromParcel *earlier);

/* What the document's edits among `parcels` come to, done at `time`; it may hold no change. */
const CaromParcel *carom_parcel_merge(const CaromParcel *const *parcels, size_t count, double time);

CaromStatus carom_parcel_apply(const CaromParcel *parcel, CaromSim *sim);

#endif
