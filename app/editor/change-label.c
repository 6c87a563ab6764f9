/* Builds the timeline label of a live edit from what it changed. */
#include "change-label.h"

#include "document/difference.h"
#include "scene/joint.h"

#include <glib/gi18n.h>

static char *format_value(const char *name, const char *value)
{
    /* Translators: a property and its new value, as in "friction 0.30". */
    return g_strdup_printf(C_("timeline label", "%s %s"), name, value);
}

/* The pane's label, unless that is abbreviated or shared by two rows. */
static const char *get_setting_name(const CaromProperty *row)
{
    switch (row->offset) {
    case offsetof(CaromSettings, gravity.x):
        return _("gravity x");
    case offsetof(CaromSettings, gravity.y):
        return _("gravity y");
    case offsetof(CaromSettings, wall_restitution):
        return _("wall restitution");
    case offsetof(CaromSettings, rolling_resistance):
        return _("rolling resistance");
    default:
        return _(row->label);
    }
}

static char *describe_value(const CaromProperty *row, const char *name, const void *owner)
{
    double value = carom_property_get(row, owner);
    if (row->unset && value == row->fallback)
        return format_value(name, _(row->unset));
    if (carom_property_is_angular(row))
        value *= 180 / G_PI;
    const char *format = "%.2f";
    if (fabs(value) >= 100)
        format = "%.4g";
    else if (value != 0 && fabs(value) < 0.1)
        format = "%#.2g";
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return format_value(name, g_ascii_formatd(text, sizeof text, format, value));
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
    return count == 1 ? describe_value(row, get_setting_name(row), after) : NULL;
}

/* NULL unless exactly one number differs. */
static const CaromProperty *find_changed_row(const CaromObjectDelta *delta)
{
    if (!delta->before || !delta->after ||
        carom_object_get_kind(delta->before) != carom_object_get_kind(delta->after))
        return NULL;
    if (!carom_object_is_joint(delta->after) &&
        !carom_motion_equal(&delta->before->motion, &delta->after->motion))
        return NULL;
    size_t count;
    const CaromProperty *row = carom_objects_compare(delta->before, delta->after, &count);
    return count == 1 && row->type == CAROM_PROPERTY_NUMBER ? row : NULL;
}

static char *describe_objects(const CaromObjectDelta *objects, size_t count)
{
    const CaromProperty *row = find_changed_row(&objects[0]);
    for (size_t i = 1; row && i < count; i++)
        if (find_changed_row(&objects[i]) != row ||
            carom_property_get(row, objects[i].after) != carom_property_get(row, objects[0].after))
            return NULL;
    return row ? describe_value(row, _(row->label), objects[0].after) : NULL;
}

char *carom_change_label_make(const CaromDelta *delta, const CaromScene *scene)
{
    char *text = NULL;
    if (delta->settings && delta->object_count == 0)
        text = describe_settings(delta->settings_before, carom_scene_get_settings(scene));
    else if (!delta->settings && delta->object_count > 0)
        text = describe_objects(delta->objects, delta->object_count);
    if (text)
        return text;
    /* Translators: %s is the name of an edit, such as "Move". */
    return delta->reversed ? g_strdup_printf(_("Undo %s"), delta->label) : g_strdup(delta->label);
}
