#include "table.h"

#include "recipes.h"

static GArray *get_drafts(const CaromScene *table)
{
    GArray *drafts = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    for (size_t i = 0; i < carom_scene_get_count(table); i++)
        g_array_append_vals(drafts, carom_scene_get_objects(table)[i], 1);
    return drafts;
}

void carom_table_load(CaromToolContext *context)
{
    CaromRecipe recipe = {0};
    carom_property_reset_all(&carom_table_properties, &recipe.table);
    CaromScene *table = carom_table_make(&recipe.table);
    g_autoptr(GArray) drafts = get_drafts(table);
    carom_document_replace(context->document, table);
    carom_recipes_begin(context->tables, NULL, "Change Table");
    carom_recipes_commit(context->tables, recipe, (CaromObject *)drafts->data, drafts->len);
    carom_scene_unref(table);
}

static void report_shortfall(CaromEditor *editor, const GArray *drafts, int wanted)
{
    int balls = 0;
    for (size_t i = 0; i < drafts->len; i++)
        balls += g_array_index(drafts, CaromObject, i).kind == CAROM_CIRCLE;
    if (balls < wanted)
        carom_editor_say(editor, "Only %d of %d balls fit on this table", balls, wanted);
}

void carom_table_redo(CaromToolContext *context, const CaromProperty *property, double value,
                      bool last)
{
    const CaromRecipe *latest = carom_recipes_get_latest(context->tables);
    if (!latest)
        return;
    CaromRecipe old = *latest, recipe = old;
    carom_property_set(property, &recipe.table, value);
    CaromScene *table = carom_table_make(&recipe.table);
    g_autoptr(GArray) drafts = get_drafts(table);

    bool was_playing = carom_playback_is_playing(context->playback);
    carom_editor_reset(context->editor);
    carom_recipes_begin(context->tables, &old, "Change Table");
    g_autoptr(GError) error = NULL;
    bool added =
        carom_document_add(context->document, (CaromObject *)drafts->data, drafts->len, &error);
    carom_recipes_commit(context->tables, recipe, (CaromObject *)drafts->data,
                         added ? drafts->len : 0);
    carom_playback_set_playing(context->playback, was_playing);

    CaromBounds view = carom_viewport_get_bounds(carom_editor_get_viewport(context->editor));
    if (last || !carom_bounds_contain(view, carom_scene_get_bounds(table)))
        carom_editor_fit(context->editor);
    if (!added)
        carom_editor_say(context->editor, "%s", error->message);
    else if (last)
        report_shortfall(context->editor, drafts, recipe.table.count);
    carom_scene_unref(table);
}
