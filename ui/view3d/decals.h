/* What is painted on the table: sensors, pockets, trails, the forecast and the selection. */
#ifndef CAROM_DECALS_H
#define CAROM_DECALS_H

#include "camera.h"
#include "draw/renderer.h"
#include "gpu-records.h"

#include <glib.h>

/* Appends CaromDecals, lowest first. Of the bodies, only the CaromFrameBodys in `bodies` are
 * marked. */
void carom_decals_add(GArray *decals, const CaromTableLayout *layout, const CaromCamera *camera,
                      const CaromPicture *picture, const GArray *bodies);

#endif
