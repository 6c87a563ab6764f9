/* The handles around the selection, in the flat view. */
#ifndef CAROM_HANDLES_H
#define CAROM_HANDLES_H

#include "snap.h"
#include "tool.h"

typedef enum {
    CAROM_HANDLE_NONE, /* Dragging by no handle moves the selection. */
    CAROM_HANDLE_VELOCITY,
    CAROM_HANDLE_RADIUS,
    CAROM_HANDLE_VERTEX,
    CAROM_HANDLE_BEND, /* These two are a wall's: of an edge, and of a corner to round. */
    CAROM_HANDLE_CORNER,
    CAROM_HANDLE_RESIZE, /* One box or sensor. */
    CAROM_HANDLE_SCALE,
    CAROM_HANDLE_ROTATE,
    CAROM_HANDLE_FLIP,
    CAROM_HANDLE_PIVOT,       /* The pivot, or until there is one a button to drag it from. */
    CAROM_HANDLE_GAUGE_POINT, /* These three are an annotation's. */
    CAROM_HANDLE_TEXT_SIZE,
    CAROM_HANDLE_TEXT_WRAP,
    CAROM_HANDLE_ANCHOR, /* These three are a joint's. */
    CAROM_HANDLE_LIMIT,
    CAROM_HANDLE_AXIS,
} CaromHandleKind;

typedef struct {
    CaromHandleKind kind;
    CaromVec pixel;
    CaromVec side; /* -1, 0 or 1 on each axis: the edge or corner, or the axis that flips. */
    size_t index;  /* Of a vertex or edge, of a link's end, or 1 for the upper limit. */
} CaromHandle;

static inline bool carom_handle_is_on_joint(const CaromHandle *handle)
{
    return handle->kind >= CAROM_HANDLE_ANCHOR;
}

static inline bool carom_handle_is_on_curve(const CaromHandle *handle)
{
    return handle->kind == CAROM_HANDLE_BEND || handle->kind == CAROM_HANDLE_CORNER;
}

static inline bool carom_handle_is_on_annotation(const CaromHandle *handle)
{
    return handle->kind >= CAROM_HANDLE_GAUGE_POINT && handle->kind <= CAROM_HANDLE_TEXT_WRAP;
}

/* What dragging it does, translated. */
const char *carom_handle_get_hint(CaromHandleKind kind);

/* Starts zeroed. */
typedef struct {
    GArray *handles;
    CaromBounds frame; /* In pixels; empty for none. */

    uint64_t generation; /* Of the cached `bounds`, which are slow to find for a large selection. */
    CaromBounds bounds;
} CaromHandles;

void carom_handles_clear(CaromHandles *self);

/* Call it before the two below. */
void carom_handles_lay_out(CaromHandles *self, const CaromToolContext *context);

CaromHandle carom_handles_find(const CaromHandles *self, const CaromToolContext *context);

/* `only_active` hides all but the `active` one, as during its drag. */
void carom_handles_draw(const CaromHandles *self, const CaromToolContext *context,
                        const CaromOverlay *overlay, const CaromHandle *active, bool only_active);

/* A velocity arrow is as long as the distance that the body would go in this time. */
double carom_handles_get_arrow_seconds(const CaromToolContext *context);

/* The round velocity whose arrow reaches from `centre` to the pointer, and how its angle snapped.
 */
CaromVec carom_handles_find_velocity(const CaromToolContext *context, CaromVec centre,
                                     CaromSnap *snap);

#endif
