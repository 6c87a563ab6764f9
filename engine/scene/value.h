/* An object's values of every type, by their property rows. Scalars also have property.h. */
#ifndef CAROM_SCENE_VALUE_H
#define CAROM_SCENE_VALUE_H

#include "buffer.h"
#include "property.h"
#include "scene.h"

/* Never NULL. */
static inline const char *carom_value_get_text(const CaromProperty *row, const CaromObject *object)
{
    const char *text = *(const char *const *)((const char *)object + row->offset);
    return text ? text : "";
}

/* The draft borrows the text. */
static inline void carom_value_set_text(const CaromProperty *row, CaromObject *draft,
                                        const char *text)
{
    *(const char **)((char *)draft + row->offset) = text;
}

static inline CaromKey carom_value_get_reference(const CaromProperty *row,
                                                 const CaromObject *object)
{
    return *(const CaromKey *)((const char *)object + row->offset);
}

static inline void carom_value_set_reference(const CaromProperty *row, CaromObject *draft,
                                             CaromKey target)
{
    *(CaromKey *)((char *)draft + row->offset) = target;
}

bool carom_value_equal(const CaromProperty *row, const CaromObject *a, const CaromObject *b);

/* The draft borrows text, points and bulges. */
void carom_value_copy(const CaromProperty *row, CaromObject *draft, const CaromObject *from);

/* A scalar with "auto" or "world" resolved: the number in force. For those of a joint, see
 * carom_joint_get_def. */
double carom_value_get_effective(const CaromProperty *row, const CaromObject *object,
                                 const CaromSettings *world);

/* Whether this is a row of the object's motion, which a run changes for a body. */
bool carom_value_is_motion(const CaromProperty *row);

const CaromProperty *carom_value_get_velocity_row(void); /* The first of the pair. */

/* Whether it is the row of an image's file. */
bool carom_value_is_file(const CaromProperty *row);

/* The value as the scene format spells it: a reference is its target's id in `scene`. The text may
 * lie in `scratch`, and lasts until that is used again. NULL when memory runs out. */
const char *carom_value_format(const CaromProperty *row, const CaromObject *object,
                               const CaromScene *scene, CaromBuffer *scratch);

/* The reverse. The draft borrows `text`, or for points and bulges `storage`. Check the draft
 * afterwards. */
bool carom_value_parse(const CaromProperty *row, CaromObject *draft, const char *text,
                       const CaromScene *scene, CaromBuffer *storage,
                       char reason[CAROM_REASON_SIZE]);

#endif
