/* What is painted on the table: sensors, pockets, trails, the forecast and the selection. */
#ifndef CAROM_MARKINGS_H
#define CAROM_MARKINGS_H

#include "camera.h"
#include "draw/renderer.h"
#include "shapes.h"

#include <glib.h>

/* Appends CaromDecals, lowest first. */
void carom_markings_add(GArray *decals, const CaromStage *stage, const CaromCamera *camera,
                        const CaromPicture *picture);

#endif
