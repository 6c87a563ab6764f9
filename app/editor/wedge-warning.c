/* Words the warning about wedged bodies. */
#include "wedge-warning.h"

#include "scene/text.h"

#include <glib/gi18n.h>

CaromWedgeWarning carom_wedge_warning_find(const CaromScene *scene)
{
    CaromWedgeWarning warning = {0};
    if (!carom_scene_find_wedged(scene, &warning.bodies) || warning.bodies.count == 0)
        return warning;
    size_t count = warning.bodies.count;
    char excerpt[CAROM_EXCERPT_SIZE];
    const char *id =
        carom_text_excerpt(carom_scene_find(scene, warning.bodies.keys[0])->id, excerpt);
    g_autofree char *fault =
        count == 1
            ? g_strdup_printf(_("“%s” is wedged with no room to bounce, so a blow across it loses "
                                "energy whatever the restitution."),
                              id)
            : g_strdup_printf(ngettext("%zu body, such as “%s”, is wedged with no room to bounce, "
                                       "so a blow across it loses energy whatever the restitution.",
                                       "%zu bodies, such as “%s”, are wedged with no room to "
                                       "bounce, so a blow across them loses energy whatever the "
                                       "restitution.",
                                       count),
                              count, id);
    warning.text = g_strjoin(" ", fault, _("Leave a little room, or lower the restitution."), NULL);
    return warning;
}

void carom_wedge_warning_clear(CaromWedgeWarning *warning)
{
    carom_wedged_clear(&warning->bodies);
    g_clear_pointer(&warning->text, g_free);
}

bool carom_wedge_warning_take(CaromWedgeWarning *warning, CaromWedgeWarning *newer)
{
    size_t count = newer->bodies.count;
    bool differs = warning->bodies.count != count || g_strcmp0(warning->text, newer->text) != 0 ||
                   (count > 0 && memcmp(warning->bodies.keys, newer->bodies.keys,
                                        count * sizeof(CaromKey)) != 0);
    carom_wedge_warning_clear(warning);
    *warning = *newer;
    *newer = (CaromWedgeWarning){0};
    return differs;
}
