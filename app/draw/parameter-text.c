/* Names parameters and pinned controls. */
#include "parameter-text.h"

#include <glib.h>
#include <glib/gi18n.h>

char *carom_parameter_make_name(const CaromProperty *row, const CaromObject *object)
{
    const char *axis = carom_parameter_get_axis(row, object);
    return axis ? g_strdup_printf(*axis == 'x' ? _("%s x") : _("%s y"), _(row->label))
                : g_strdup_printf("%s", _(row->label));
}

char *carom_pin_make_name(const CaromObject *control, const CaromPin *pin)
{
    if (*control->pin.label)
        return g_strdup_printf("%s", control->pin.label);
    if (!pin->target)
        return carom_parameter_make_name(pin->row, NULL);
    g_autofree char *name = carom_parameter_make_name(pin->row, pin->target);
    /* Translators: an object's id and the name of one of its values, as in "ball speed". */
    return g_strdup_printf(_("%s %s"), pin->target->id, name);
}
