/* Keeps joints and riders on their bodies while those are moved, turned, scaled or flipped. */
#ifndef CAROM_DOCUMENT_FOLLOW_H
#define CAROM_DOCUMENT_FOLLOW_H

#include "scene/scene.h"

#include <glib.h>

/* `drafts` is a GArray of altered objects of `scene`. This appends a draft of every other joint and
 * rider on their bodies. The end of a rod, rope or spring on the world stays where it is. */
void carom_joints_follow_bodies(const CaromScene *scene, GArray *drafts);

#endif
