/* The Box tool. */
#include "placer.h"
#include "scene/kinds/kinds.h"

#include <glib/gi18n.h>

typedef struct {
    bool rotates;
} BoxSettings;

typedef struct {
    CaromPlacer placer;
    BoxSettings settings;
} BoxTool;

static const CaromProperty box_rows[] = {
    {.key = "rotates",
     .label = N_("rotates"),
     .help = N_("Whether the next box can tip and tumble. Otherwise it stays upright."),
     .type = CAROM_PROPERTY_BOOL,
     .offset = offsetof(BoxSettings, rotates),
     .fallback = 1,
     .max = 1},
};

static CaromObject make_box(const CaromPlacer *placer)
{
    CaromObject draft = carom_object_draft(&carom_box_kind);
    draft.width = placer->size.x;
    draft.height = placer->size.y;
    draft.rotates = ((const BoxTool *)placer)->settings.rotates;
    return draft;
}

static void box_init(CaromTool *tool)
{
    CaromPlacer *placer = (CaromPlacer *)tool;
    placer->make_draft = make_box;
    placer->undo_label = _("Draw Box");
}

const CaromToolClass carom_box_tool = {
    .info = {.id = "box",
             .label = N_("Box"),
             .accessible_name = N_("Box tool"),
             .accel = "b",
             .group = CAROM_TOOLS_BODIES},
    .size = sizeof(BoxTool),
    .form_title = N_("Box tool"),
    .form = &(const CaromPropertyTable){box_rows, G_N_ELEMENTS(box_rows)},
    .form_offset = offsetof(BoxTool, settings),
    .init = box_init,
    CAROM_PLACER_HOOKS,
};
