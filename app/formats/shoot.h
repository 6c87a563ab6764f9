/* Plays an export's run forward and draws its moments, for pictures and videos. */
#ifndef CAROM_SHOOT_H
#define CAROM_SHOOT_H

#include "format.h"

typedef struct CaromShoot CaromShoot;

/* Borrows `job` and `report`, where every failure below leaves its cause. The size is in real
 * pixels. NULL on failure. */
CaromShoot *carom_shoot_new(const CaromExport *job, int width, int height, CaromReport *report);
void carom_shoot_free(CaromShoot *shoot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromShoot, carom_shoot_free)

/* Time only moves forward. The export's progress goes from `share` to `end_share` on the way. */
bool carom_shoot_advance(CaromShoot *shoot, double time, double share, double end_share);

/* An image surface is filled with pixels, and any other with vectors. */
bool carom_shoot_draw(CaromShoot *shoot, cairo_surface_t *surface);

#endif
