/* The Fill tool: fills a region or an outline with circles, and regenerates the last fill. */
#include "fill.h"

#include "generator-history.h"
#include "pick.h"
#include "snap-drag.h"

#include <glib/gi18n.h>

/* A preview that takes longer than this waits until the pointer stops. */
#define QUICK_PREVIEW_MICROSECONDS 15000
#define QUICK_PREVIEW_COUNT 5000
#define PREVIEW_DELAY_MS 120
#define POOL_RACK_COUNT 15

typedef struct {
    CaromTool tool;
    CaromFillSettings settings; /* For the next fill. */
    CaromSnapDrag drag;
    CaromBounds region;
    GArray *preview; /* NULL while there is none for this region. */
    bool is_slow;
    unsigned preview_timer;
} FillTool;

static void fill_adapt_to_scene(CaromTool *tool)
{
    CaromFillSettings *settings = &((FillTool *)tool)->settings;
    settings->min_radius = settings->max_radius = carom_tool_suggest_radius(tool->context, true);
    settings->speed = settings->spacing = 0;
    settings->offset = CAROM_FILL_AUTO_OFFSET;
}

/* A rack defaults to 15 balls, a count replaces a spacing, and the radii are kept in order. */
static void adjust_related_settings(CaromFillSettings *settings, const CaromProperty *changed)
{
    if (changed->offset == offsetof(CaromFillSettings, pattern) &&
        settings->pattern == CAROM_FILL_RACK)
        settings->count = POOL_RACK_COUNT;
    else if (changed->offset == offsetof(CaromFillSettings, count))
        settings->spacing = 0;
    else if (changed->offset == offsetof(CaromFillSettings, max_radius))
        settings->min_radius = fmin(settings->min_radius, settings->max_radius);
    else
        settings->max_radius = fmax(settings->min_radius, settings->max_radius);
}

static void explain_no_effect(CaromEditor *editor, const CaromFillSettings *settings,
                              const CaromProperty *changed)
{
    bool is_rack = settings->pattern == CAROM_FILL_RACK;
    bool is_path = settings->pattern == CAROM_FILL_RING || settings->pattern == CAROM_FILL_OUTLINE;
    bool is_random = settings->pattern == CAROM_FILL_SCATTER ||
                     (!is_rack && settings->min_radius < settings->max_radius) ||
                     (!settings->fixed && settings->speed > 0);
    if (changed->offset == offsetof(CaromFillSettings, speed) && settings->fixed)
        carom_editor_say(editor, _("No effect: fixed circles have no speed"));
    else if (changed->offset == offsetof(CaromFillSettings, seed) && !is_random)
        carom_editor_say(editor,
                         _("No effect: only a scatter, a range of radii or a speed is random"));
    else if (changed->offset == offsetof(CaromFillSettings, min_radius) && is_rack &&
             settings->min_radius < settings->max_radius)
        carom_editor_say(editor, _("No effect: every ball in a rack has the maximum radius"));
    else if (changed->offset == offsetof(CaromFillSettings, offset) && !is_path)
        carom_editor_say(editor, _("No effect: only a ring or an outline has an offset"));
    else if (changed->offset == offsetof(CaromFillSettings, rows) && !is_path &&
             settings->pattern != CAROM_FILL_GRID && settings->pattern != CAROM_FILL_HEXAGONAL)
        carom_editor_say(editor, _("No effect: this pattern chooses its own rows"));
    else if (changed->offset == offsetof(CaromFillSettings, spacing) && settings->spacing > 0 &&
             !carom_fill_is_spaced(settings))
        carom_editor_say(editor, _("No effect: a rack or a scatter has no spacing"));
    else if (carom_fill_is_spaced(settings) && settings->spacing < 2 * settings->max_radius)
        carom_editor_say(editor, _("The circles touch, as the spacing is less than their width"));
}

static void fill_form_changed(CaromTool *tool, const CaromProperty *property)
{
    CaromFillSettings *settings = &((FillTool *)tool)->settings;
    adjust_related_settings(settings, property);
    explain_no_effect(tool->context->editor, settings, property);
}

static void report_shortfall(CaromEditor *editor, size_t made, int wanted)
{
    if (made == 0)
        carom_editor_say(editor, _("None fit. Use a smaller radius or a larger region"));
    else if (made < (size_t)wanted)
        carom_editor_say(editor,
                         ngettext("Only %zu of %d fits. Use a smaller radius or a larger region",
                                  "Only %zu of %d fit. Use a smaller radius or a larger region",
                                  made),
                         made, wanted);
}

/* The region follows a move of the whole fill. */
static void follow_move(CaromGeneratorRecord *record, const CaromScene *scene)
{
    const CaromObject *first = carom_scene_find(scene, record->first_key);
    const CaromObject *last = carom_scene_find(scene, record->end_key - 1);
    if (!first || !last)
        return;
    CaromVec shift = vec_sub(first->motion.position, record->first_position);
    CaromVec last_shift = vec_sub(last->motion.position, record->last_position);
    if (vec_distance(shift, last_shift) <= 1e-6 * vec_length(shift))
        record->region =
            (CaromBounds){vec_add(record->region.min, shift), vec_add(record->region.max, shift)};
}

/* A radius that the user gave to every circle becomes the setting, so that the next layout leaves
 * room for it. */
static void adopt_radius(CaromGeneratorRecord *record, const CaromScene *scene)
{
    double radius = 0;
    size_t count = 0;
    for (CaromKey key = record->first_key; key < record->end_key; key++) {
        const CaromObject *circle = carom_scene_find(scene, key);
        if (!circle)
            continue;
        if (count++ > 0 && circle->radius != radius)
            return;
        radius = circle->radius;
    }
    if (count > 1 && radius != record->fill.max_radius)
        record->fill.min_radius = record->fill.max_radius = radius;
}

/* The CaromGeneratedValues in which changing this setting overrides the user's edits. */
static unsigned get_controlled_values(const CaromProperty *setting)
{
    switch (setting->offset) {
    case offsetof(CaromFillSettings, fixed):
        return 0;
    case offsetof(CaromFillSettings, speed):
        return CAROM_GENERATED_VELOCITY;
    case offsetof(CaromFillSettings, min_radius):
    case offsetof(CaromFillSettings, max_radius):
        return CAROM_GENERATED_LAYOUT | CAROM_GENERATED_RADIUS;
    default:
        return CAROM_GENERATED_LAYOUT;
    }
}

static void make(CaromToolContext *context, CaromGeneratorRecord record,
                 const CaromGeneratorRecord *old, bool report)
{
    carom_generator_history_begin(context->fills, old, _("Fill"));
    g_autoptr(GArray) made =
        carom_fill_make(&record.fill, record.region, carom_document_get_scene(context->document));
    size_t fitted = made->len;
    if (carom_fill_is_spaced(&record.fill))
        record.fill.count = MAX((int)fitted, 1);
    carom_user_edits_apply(record.edits, made);
    CaromObject *drafts = (CaromObject *)made->data;
    bool added = made->len == 0 || carom_editor_add(context->editor, drafts, made->len, _("Fill"));
    if (added && report)
        report_shortfall(context->editor, fitted, record.fill.count);
    carom_generator_history_commit(context->fills, record, drafts, added ? made->len : 0);
}

void carom_fill_tool_redo(CaromTool *tool, const CaromProperty *property, double value, bool last)
{
    const CaromGeneratorRecord *latest = carom_generator_history_get_latest(tool->context->fills);
    if (!latest)
        return;
    FillTool *self = (FillTool *)tool;
    CaromGeneratorRecord old = *latest, record = old;
    const CaromScene *scene = carom_document_get_scene(tool->context->document);
    if (record.fill.pattern == CAROM_FILL_OUTLINE && record.fill.guide != CAROM_NO_KEY &&
        !carom_scene_find(scene, record.fill.guide)) {
        carom_editor_say(tool->context->editor,
                         _("Not redone: the outline that it followed is gone"));
        return;
    }
    follow_move(&record, scene);
    adopt_radius(&record, scene);
    record.edits = carom_user_edits_collect(old.edits, scene, get_controlled_values(property));
    self->settings = record.fill;
    carom_property_set(property, &self->settings, value);
    fill_form_changed(tool, property);
    record.fill = self->settings;
    self->settings.guide = CAROM_NO_KEY;
    make(tool->context, record, &old, last);
}

static bool fill_cancel(CaromTool *tool)
{
    FillTool *self = (FillTool *)tool;
    g_clear_handle_id(&self->preview_timer, g_source_remove);
    g_clear_pointer(&self->preview, g_array_unref);
    return false;
}

static void make_preview(FillTool *self)
{
    gint64 start = g_get_monotonic_time();
    self->preview = carom_fill_make(&self->settings, self->region,
                                    carom_document_get_scene(self->tool.context->document));
    self->is_slow = g_get_monotonic_time() - start > QUICK_PREVIEW_MICROSECONDS;
}

static gboolean on_preview_timeout(void *data)
{
    FillTool *self = data;
    self->preview_timer = 0;
    make_preview(self);
    carom_editor_redraw(self->tool.context->editor);
    return G_SOURCE_REMOVE;
}

/* The wall whose outline is under the pointer, or NULL. */
static const CaromObject *find_guide(const CaromToolContext *context)
{
    const CaromObject *wall = carom_scene_find(carom_document_get_scene(context->document),
                                               carom_pick_object(context, &context->pointer));
    return wall && carom_object_is_wall(wall) &&
                   fabs(carom_object_get_distance(wall, context->pointer.position)) <=
                       CAROM_PICK_PIXELS * context->pointer.pixel
               ? wall
               : NULL;
}

static void fill_hover(CaromTool *tool, const CaromPointer *pointer)
{
    const CaromObject *guide = find_guide(tool->context);
    carom_tool_highlight(tool->context, guide ? guide->key : CAROM_NO_KEY);
    carom_snap_drag_hover(&((FillTool *)tool)->drag, tool->context);
}

static bool fill_press(CaromTool *tool, const CaromPointer *pointer)
{
    FillTool *self = (FillTool *)tool;
    carom_snap_drag_start(&self->drag, tool->context);
    self->is_slow = self->settings.count > QUICK_PREVIEW_COUNT;
    return true;
}

static void fill_drag(CaromTool *tool, const CaromPointer *pointer)
{
    FillTool *self = (FillTool *)tool;
    if (!tool->context->dragged)
        return;
    fill_cancel(tool);
    self->region = carom_snap_drag_corner(&self->drag, tool->context);
    if (self->is_slow)
        self->preview_timer = g_timeout_add(PREVIEW_DELAY_MS, on_preview_timeout, self);
    else
        make_preview(self);
}

static void fill_release(CaromTool *tool, const CaromPointer *pointer)
{
    FillTool *self = (FillTool *)tool;
    fill_cancel(tool);
    CaromGeneratorRecord record = {.fill = self->settings, .region = self->region};
    if (!tool->context->dragged) {
        const CaromObject *guide = find_guide(tool->context);
        if (!guide) {
            carom_editor_say(
                tool->context->editor,
                _("Hold the button and drag over the region to fill, or click an outline"));
            return;
        }
        record.fill.pattern = CAROM_FILL_OUTLINE;
        record.fill.guide = guide->key;
        record.region = carom_object_get_bounds(guide);
    }
    record.edits = carom_user_edits_new(0);
    make(tool->context, record, NULL, true);
}

static const char *fill_get_hint(CaromTool *tool)
{
    if (tool->context->dragged)
        return _("Release to fill · Shift: square · Alt: from the centre · Esc cancels");
    return carom_generator_history_get_latest(tool->context->fills)
               ? _("Change Last fill in the pane to redo it, or drag another region")
               : _("Drag a region to fill, or click an outline · The pane has pattern and size");
}

static void draw_preview(const FillTool *self, const CaromOverlay *overlay)
{
    const CaromObject *drafts = (CaromObject *)self->preview->data;
    size_t count = self->preview->len;
    carom_paint_color(overlay->cr, overlay->palette->accent, 0.7);
    for (size_t i = 0; i < count; i++) {
        if (count > CAROM_MAX_PREVIEW_OUTLINES) {
            carom_overlay_dot(overlay, drafts[i].motion.position, 1);
        } else {
            carom_paint_trace(overlay->cr, overlay->viewport, &drafts[i]);
            cairo_fill(overlay->cr);
        }
    }
}

static void fill_draw(CaromTool *tool, const CaromOverlay *overlay)
{
    const FillTool *self = (FillTool *)tool;
    const CaromToolContext *context = tool->context;
    if (context->hovering || context->pressed)
        carom_snap_draw(&self->drag.end, overlay);
    if (!context->dragged)
        return;
    bool falls_short = self->preview && !carom_fill_is_spaced(&self->settings) &&
                       self->preview->len < (size_t)self->settings.count;
    carom_overlay_trace_bounds(overlay, self->region);
    carom_overlay_dash(overlay, falls_short ? overlay->palette->warning : overlay->palette->accent,
                       1);
    if (self->preview)
        draw_preview(self, overlay);
    if (falls_short)
        carom_overlay_label(overlay, context->pointer.position,
                            ngettext("%u of %d fits", "%u of %d fit", self->preview->len),
                            self->preview->len, self->settings.count);
    else
        carom_overlay_label_size(overlay, context->pointer.position,
                                 carom_bounds_size(self->region));
}

const CaromToolClass carom_fill_tool = {
    .info = {.id = "fill",
             .label = N_("Fill"),
             .accessible_name = N_("Fill tool"),
             .accel = "a",
             .group = CAROM_TOOLS_MORE},
    .size = sizeof(FillTool),
    .cursor = "crosshair",
    .needs_drag = true,
    .form_title = N_("Next fill"),
    .form = &carom_fill_properties,
    .form_offset = offsetof(FillTool, settings),
    .adapt_to_scene = fill_adapt_to_scene,
    .form_changed = fill_form_changed,
    .hover = fill_hover,
    .press = fill_press,
    .drag = fill_drag,
    .release = fill_release,
    .cancel = fill_cancel,
    .get_hint = fill_get_hint,
    .draw = fill_draw,
};
