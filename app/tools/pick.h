/* Hit-testing in the current frame. Locked objects are never picked, nor hidden ones. */
#ifndef CAROM_TOOLS_PICK_H
#define CAROM_TOOLS_PICK_H

#include "tool.h"

#define CAROM_PICK_PIXELS 6.0

/* Return false to stop. The draft lasts only for the call. */
typedef bool (*CaromVisit)(const CaromObject *draft, void *data);

/* Every object but a joint whose bounds meet `region`, locked or not, where it is now. */
void carom_pick_visit(const CaromToolContext *context, CaromBounds region, CaromVisit visit,
                      void *data);

/* An object, or CAROM_NO_KEY. A joint's pin beats a small thing, that an edge or a joint's line,
 * and those an area; the inside of a ring or polygon that holds other objects is empty space. An
 * emitted body stands for its emitter. */
CaromKey carom_pick_object(const CaromToolContext *context, const CaromPointer *pointer);

/* The body that is nearest to the pointer and within `pixels` of it. It may be hidden, as an image
 * often stands for it. */
CaromKey carom_pick_body(const CaromToolContext *context, const CaromPointer *pointer,
                         double pixels);

/* Appends the CaromKey of each object that a rubber band catches. */
void carom_pick_region(const CaromToolContext *context, CaromBounds region, double pixel,
                       GArray *keys);

#endif
