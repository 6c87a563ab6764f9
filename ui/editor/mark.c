#include "mark.h"

#include "document/difference.h"

static char *describe_value(const CaromProperty *row, const char *name, const void *owner)
{
    double value = carom_property_get(row, owner);
    if (row->unset && value == row->fallback)
        return g_strdup_printf("%s %s", name, row->unset);
    const char *format = "%.2f";
    if (fabs(value) >= 100)
        format = "%.4g";
    else if (value != 0 && fabs(value) < 0.1)
        format = "%#.2g";
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup_printf("%s %s", name, g_ascii_formatd(text, sizeof text, format, value));
}

static char *describe_settings(const CaromSettings *before, const CaromSettings *after)
{
    /* The main slider moves both restitutions. */
    CaromSettings compared = *after;
    if (after->restitution != before->restitution)
        compared.wall_restitution = before->wall_restitution;
    size_t count;
    const CaromProperty *row =
        carom_properties_compare(&carom_world_properties, before, &compared, &count);
    if (count != 1)
        return NULL;
    g_autofree char *name = g_strdelimit(g_strdup(row->key), "-", ' ');
    return describe_value(row, name, after);
}

static char *describe_object(const CaromObjectDelta *delta)
{
    if (!delta->before || !delta->after)
        return NULL;
    size_t count;
    const CaromProperty *row =
        carom_properties_compare(&carom_object_properties, delta->before, delta->after, &count);
    if (count != 1 || row->type != CAROM_PROPERTY_NUMBER ||
        !carom_motion_equal(&delta->before->motion, &delta->after->motion))
        return NULL;
    return describe_value(row, row->label, delta->after);
}

char *carom_mark_describe(const CaromDelta *delta, const CaromScene *scene)
{
    char *text = NULL;
    if (delta->settings && delta->object_count == 0)
        text = describe_settings(delta->settings_before, carom_scene_get_settings(scene));
    else if (!delta->settings && delta->object_count == 1)
        text = describe_object(&delta->objects[0]);
    return text ? text : g_strconcat(delta->reversed ? "Undo " : "", delta->label, NULL);
}
