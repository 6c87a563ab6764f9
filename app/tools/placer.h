/* What the tools for one round or rectangular object share: a drag sizes it, and a click gives the
 * last size. */
#ifndef CAROM_PLACER_H
#define CAROM_PLACER_H

#include "snap-drag.h"

typedef struct CaromPlacer CaromPlacer;

struct CaromPlacer {
    CaromTool tool;
    /* Set by the tool: the object that a click would make, anywhere. */
    CaromObject (*make_draft)(const CaromPlacer *placer);
    const char *undo_label;
    double radius; /* The last sizes. */
    CaromVec size;

    CaromSnapDrag drag;
    CaromObject draft;
};

void carom_placer_adapt_to_scene(CaromTool *tool);
void carom_placer_hover(CaromTool *tool, const CaromPointer *pointer);
bool carom_placer_press(CaromTool *tool, const CaromPointer *pointer);
void carom_placer_drag(CaromTool *tool, const CaromPointer *pointer);
void carom_placer_release(CaromTool *tool, const CaromPointer *pointer);
const char *carom_placer_get_hint(CaromTool *tool);
void carom_placer_draw(CaromTool *tool, const CaromOverlay *overlay);

#define CAROM_PLACER_HOOKS                                                                         \
    .cursor = "crosshair", .adapt_to_scene = carom_placer_adapt_to_scene,                          \
    .hover = carom_placer_hover, .press = carom_placer_press, .drag = carom_placer_drag,           \
    .release = carom_placer_release, .get_hint = carom_placer_get_hint, .draw = carom_placer_draw

#endif
