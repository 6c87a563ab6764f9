/* The Box tool. */
#include "placer.h"
#include "scene/kinds/kinds.h"

#include <glib/gi18n.h>

static CaromObject make_box(const CaromPlacer *placer)
{
    CaromObject draft = carom_object_draft(&carom_box_kind);
    draft.width = placer->size.x;
    draft.height = placer->size.y;
    return draft;
}

static void box_init(CaromTool *tool)
{
    CaromPlacer *placer = (CaromPlacer *)tool;
    placer->make_draft = make_box;
    placer->undo_label = _("Draw Box");
}

const CaromToolClass carom_box_tool = {
    .info = {.id = "box", .label = N_("Box"), .accessible_name = N_("Box tool"), .accel = "b"},
    .size = sizeof(CaromPlacer),
    .init = box_init,
    CAROM_PLACER_HOOKS,
};
