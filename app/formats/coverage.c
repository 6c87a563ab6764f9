/* Compares a scene with what a format carries. */
#include "coverage.h"

#include "scene/property.h"

#include <glib/gi18n.h>

static bool carries_key(const CaromCoverage *coverage, const char *key)
{
    return !coverage->keys || g_strv_contains(coverage->keys, key);
}

static void list_objects(GStrvBuilder *list, const CaromCoverage *coverage, const CaromScene *scene)
{
    size_t counts[CAROM_MAX_KINDS] = {0};
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        if (!coverage->carries_object(object))
            counts[carom_kind_get_index(carom_object_get_kind(object))]++;
    }
    for (size_t i = 0; i < carom_kind_count; i++) {
        char text[CAROM_COUNT_TEXT_SIZE];
        const char *form =
            ngettext(carom_kinds[i]->count_one, carom_kinds[i]->count_many, counts[i]);
        if (counts[i] > 0)
            g_strv_builder_add(list, carom_kind_format_count(form, counts[i], text));
    }
}

static void list_settings(GStrvBuilder *list, const CaromCoverage *coverage,
                          const CaromScene *scene)
{
    for (size_t i = 0; i < carom_world_properties.count; i++) {
        const CaromProperty *row = &carom_world_properties.rows[i];
        if (!carom_property_is_default(row, carom_scene_get_settings(scene)) &&
            !(coverage->keys && carries_key(coverage, row->key)))
            g_strv_builder_add(list, row->key);
    }
}

/* The values that carried objects set, but for their ids and arcs. */
static void list_values(GStrvBuilder *list, const CaromCoverage *coverage, const CaromScene *scene)
{
    g_autoptr(GHashTable) stated = g_hash_table_new(g_str_hash, g_str_equal);
    const CaromProperty *rows[CAROM_MAX_OBJECT_ROWS];
    for (size_t i = 0; i < carom_scene_get_count(scene); i++) {
        const CaromObject *object = carom_scene_get_objects(scene)[i];
        size_t count =
            coverage->carries_object(object) ? carom_object_list_stated(object, rows) : 0;
        for (size_t row = 0; row < count; row++)
            g_hash_table_add(stated, (char *)rows[row]->key);
    }
    g_hash_table_remove(stated, "id");
    g_hash_table_remove(stated, "bulges");
    size_t count = carom_kinds_list_properties(rows);
    for (size_t row = 0; row < count; row++) {
        if (g_hash_table_remove(stated, rows[row]->key) && !carries_key(coverage, rows[row]->key)) {
            /* Translators: %s is the name of an attribute in the scene file, such as "spin". */
            g_autofree char *text = g_strdup_printf(_("objects' %s"), rows[row]->key);
            g_strv_builder_add(list, text);
        }
    }
}

static bool has_customs(const CaromScene *scene)
{
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        if (carom_scene_get_objects(scene)[i]->custom_count > 0)
            return true;
    return carom_scene_get_info(scene)->custom_count > 0;
}

static bool has_arcs(const CaromScene *scene)
{
    for (size_t i = 0; i < carom_scene_get_count(scene); i++)
        if (carom_object_is_curved(carom_scene_get_objects(scene)[i]))
            return true;
    return false;
}

void carom_coverage_report_omissions(const CaromCoverage *coverage, const CaromScene *scene,
                                     CaromReport *report)
{
    const CaromSceneInfo *info = carom_scene_get_info(scene);
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    list_objects(list, coverage, scene);
    if (!coverage->settings)
        list_settings(list, coverage, scene);
    if (coverage->keys)
        list_values(list, coverage, scene);
    if (has_arcs(scene))
        g_strv_builder_add(list, _("true arcs (they become fine segments)"));
    if (!coverage->customs && has_customs(scene))
        g_strv_builder_add(list, _("custom properties"));
    if (!coverage->info && info->name[0])
        g_strv_builder_add(list, _("the name"));
    if (!coverage->info && info->description[0])
        g_strv_builder_add(list, _("the description"));
    if (!carries_key(coverage, "id") && carom_scene_get_count(scene) > 0)
        g_strv_builder_add(list, _("ids"));
    g_auto(GStrv) items = g_strv_builder_end(list);
    g_autofree char *text = g_strjoinv(", ", items);
    if (items[0])
        carom_report_add(report, CAROM_WARNING, 0, "%s: %s", _(coverage->heading), text);
}
