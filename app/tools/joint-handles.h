/* The handles of one selected joint: its anchors, its limits and a slider's axis. Each function
 * takes the joint as carom_editor_get_object gives it. */
#ifndef CAROM_JOINT_HANDLES_H
#define CAROM_JOINT_HANDLES_H

#include "handles.h"
#include "snap.h"

/* Appends CaromHandle. */
void carom_joint_handles_add(GArray *handles, const CaromToolContext *context,
                             const CaromObject *joint);

/* The arc or rail that the limits' handles stand on. */
void carom_joint_handles_draw_range(const CaromToolContext *context, const CaromObject *joint,
                                    const CaromOverlay *overlay);

/* Alters the draft so that the handle is at the pointer, and returns what that has snapped to. If
 * the two ends of a link change places, the handle's index follows. */
CaromSnap carom_joint_handles_drag(const CaromToolContext *context, CaromObject *draft,
                                   CaromHandle *handle);

/* The value that the handle sets, beside the pointer. */
void carom_joint_handles_draw_readout(const CaromToolContext *context, const CaromObject *joint,
                                      const CaromHandle *handle, const CaromOverlay *overlay);

#endif
