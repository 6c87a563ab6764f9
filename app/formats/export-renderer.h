/* Plays an export's run forward and draws its moments, for pictures and videos. */
#ifndef CAROM_EXPORT_RENDERER_H
#define CAROM_EXPORT_RENDERER_H

#include "format.h"

typedef struct CaromExportRenderer CaromExportRenderer;

/* Borrows `job` and `report`, where every failure below leaves its cause. The size is in real
 * pixels. NULL on failure. */
CaromExportRenderer *carom_export_renderer_new(const CaromExport *job, int width, int height,
                                               CaromReport *report);
void carom_export_renderer_free(CaromExportRenderer *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromExportRenderer, carom_export_renderer_free)

/* Time only moves forward. The export's progress goes from `progress` to `end_progress` on the way.
 */
bool carom_export_renderer_advance(CaromExportRenderer *self, double time, double progress,
                                   double end_progress);

/* An image surface is filled with pixels, and any other with vectors. */
bool carom_export_renderer_draw(CaromExportRenderer *self, cairo_surface_t *surface);
/* The same, but walls and bodies go to `solids`. */
bool carom_export_renderer_draw_apart(CaromExportRenderer *self, cairo_surface_t *surface,
                                      const CaromSolidWriter *solids);

#endif
