/* The Circle and Fixed circle tools. */
#include "placer.h"
#include "scene/kinds/kinds.h"

#include <glib/gi18n.h>

static CaromObject make_circle(const CaromPlacer *placer)
{
    bool fixed = placer->tool.class == &carom_fixed_circle_tool;
    CaromObject draft = carom_object_draft(fixed ? &carom_fixed_circle_kind : &carom_circle_kind);
    draft.radius = placer->radius;
    return draft;
}

static void circle_init(CaromTool *tool)
{
    CaromPlacer *placer = (CaromPlacer *)tool;
    placer->make_draft = make_circle;
    placer->undo_label =
        tool->class == &carom_circle_tool ? _("Draw Circle") : _("Draw Fixed Circle");
}

const CaromToolClass carom_circle_tool = {
    .info = {.id = "circle",
             .label = N_("Circle"),
             .accessible_name = N_("Circle tool"),
             .accel = "c",
             .group = CAROM_TOOLS_BODIES},
    .size = sizeof(CaromPlacer),
    .init = circle_init,
    CAROM_PLACER_HOOKS,
};

const CaromToolClass carom_fixed_circle_tool = {
    .info = {.id = "fixed-circle",
             .label = N_("Fixed circle"),
             .accessible_name = N_("Fixed circle tool"),
             .accel = "f",
             .group = CAROM_TOOLS_WALLS},
    .size = sizeof(CaromPlacer),
    .init = circle_init,
    CAROM_PLACER_HOOKS,
};
