/* Chooses between a name from the file format and a translated label. */
#include "names.h"

#include <glib/gi18n.h>

static bool is_translated(const char *text)
{
    return _(text) != text; /* gettext returns its argument if it has no translation. */
}

static char *add_prefix(const char *prefix, const char *name)
{
    return prefix ? g_strdup_printf(C_("owner, property", "%s %s"), prefix, name) : g_strdup(name);
}

static char *name_by_key(const CaromProperty *property, const char *prefix)
{
    g_autofree char *words = g_strdelimit(g_strdup(property->key), "-", ' ');
    return add_prefix(prefix, words);
}

char *carom_property_make_name(const CaromProperty *property, const char *prefix)
{
    return property->starts_pair || is_translated(property->label)
               ? add_prefix(prefix, _(property->label))
               : name_by_key(property, prefix);
}

char *carom_property_make_axis_name(const CaromProperty *pair, int axis, const char *prefix)
{
    if (!is_translated(pair->label))
        return name_by_key(&pair[axis], prefix);
    g_autofree char *name = g_strdup_printf(axis == 0 ? _("%s x") : _("%s y"), _(pair->label));
    return add_prefix(prefix, name);
}
