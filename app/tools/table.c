/* Loads and regenerates the scene of New Table. */
#include "table.h"

#include "generator-history.h"

#include <glib/gi18n.h>

/* A table's first object is its cushions, and the rest are balls. */
#define WALL_COUNT 1

static GArray *get_drafts(const CaromScene *table, CaromUserEdits *edits)
{
    GArray *drafts = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    for (size_t i = 0; i < carom_scene_get_count(table); i++)
        g_array_append_vals(drafts, carom_scene_get_objects(table)[i], 1);
    carom_user_edits_apply(edits, drafts);
    return drafts;
}

void carom_table_load(CaromToolContext *context)
{
    CaromGeneratorRecord record = {.edits = carom_user_edits_new(WALL_COUNT)};
    carom_property_reset_all(&carom_table_properties, &record.table);
    CaromScene *table = carom_table_make(&record.table);
    g_autoptr(GArray) drafts = get_drafts(table, record.edits);
    carom_document_replace(context->document, table);
    carom_generator_history_begin(context->tables, NULL, _("Change Table"));
    carom_generator_history_commit(context->tables, record, (CaromObject *)drafts->data,
                                   drafts->len);
    carom_scene_unref(table);
}

static void report_shortfall(CaromEditor *editor, const CaromScene *table, int wanted)
{
    int balls = (int)carom_scene_get_count(table) - WALL_COUNT;
    if (balls < wanted)
        carom_editor_say(editor,
                         ngettext("Only %d of %d balls fits on this table",
                                  "Only %d of %d balls fit on this table", balls),
                         balls, wanted);
}

/* The CaromGeneratedValues in which changing this setting overrides the user's edits. */
static unsigned get_controlled_values(const CaromProperty *setting)
{
    switch (setting->offset) {
    case offsetof(CaromTableSettings, count):
        return CAROM_GENERATED_LAYOUT;
    case offsetof(CaromTableSettings, seed):
        return CAROM_GENERATED_LAYOUT | CAROM_GENERATED_VELOCITY;
    default:
        return CAROM_GENERATED_LAYOUT | CAROM_GENERATED_POINTS;
    }
}

void carom_table_redo(CaromToolContext *context, const CaromProperty *property, double value,
                      bool last)
{
    const CaromGeneratorRecord *latest = carom_generator_history_get_latest(context->tables);
    if (!latest)
        return;
    CaromGeneratorRecord old = *latest, record = old;
    carom_property_set(property, &record.table, value);
    record.edits = carom_user_edits_collect(old.edits, carom_document_get_scene(context->document),
                                            get_controlled_values(property));
    CaromScene *table = carom_table_make(&record.table);
    g_autoptr(GArray) drafts = get_drafts(table, record.edits);

    bool was_playing = carom_playback_is_playing(context->playback);
    carom_editor_reset(context->editor);
    carom_generator_history_begin(context->tables, &old, _("Change Table"));
    g_autoptr(GError) error = NULL;
    bool added =
        carom_document_add(context->document, (CaromObject *)drafts->data, drafts->len, &error);
    if (!added)
        carom_editor_say(context->editor, "%s", error->message);
    else if (last)
        report_shortfall(context->editor, table, record.table.count);
    carom_generator_history_commit(context->tables, record, (CaromObject *)drafts->data,
                                   added ? drafts->len : 0);
    carom_playback_set_playing(context->playback, was_playing);

    CaromBounds view = carom_viewport_get_bounds(carom_editor_get_viewport(context->editor));
    if (last || !carom_bounds_contain(view, carom_scene_get_bounds(table)))
        carom_editor_fit(context->editor);
    carom_scene_unref(table);
}
