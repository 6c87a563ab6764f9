/* Leaves out bodies that nearly coincide with others. Hundreds of large bodies on one spot would
 * each shade the same pixels, which takes seconds a frame on a software renderer. */
#ifndef CAROM_CULLING_H
#define CAROM_CULLING_H

#include "camera.h"

#include <glib.h>

/* Replaces the contents of `bodies` with the CaromFrameBodys to draw. That is all of them unless
 * they cover the view several times over, and a body that overlaps no other is always kept. */
void carom_cull_bodies(GArray *bodies, const CaromFrame *frame, const CaromTableLayout *layout,
                       const CaromCamera *camera);

#endif
