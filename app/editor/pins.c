/* Adds and removes pinned controls, and turns their values into edits. */
#include "pins.h"

#include "document/storing.h"

#include <glib/gi18n.h>
#include <math.h>

static CaromObject make_control(CaromEditor *self, CaromKey key, const CaromProperty *row)
{
    const CaromScene *scene = carom_document_get_scene(carom_editor_get_document(self));
    CaromObject control = carom_pin_draft(key, row);
    CaromPin pin;
    if (!carom_pin_resolve(&control, scene, &pin) || row->type > CAROM_PROPERTY_INTEGER)
        return control;
    double scale = carom_editor_get_scale(self, row->scale);
    double min = fmax(row->slider_min * scale, row->min),
           max = fmin(row->slider_max * scale, row->max);
    double value = carom_parameter_get(row, pin.target, scene);
    /* A linear slider cannot span the several powers of ten that one for a size or a mass does. */
    bool suits = min <= 0 && min < max && (!isfinite(value) || (value >= min && value <= max));
    control.pin.min = suits ? min : pin.min;
    control.pin.max = suits ? max : pin.max;
    return control;
}

void carom_editor_set_pinned(CaromEditor *self, CaromKey key, const CaromProperty *row, bool pinned)
{
    CaromDocument *document = carom_editor_get_document(self);
    const CaromObject *old = carom_pin_find(carom_document_get_scene(document), key, row);
    if (pinned == (old != NULL))
        return;
    g_autoptr(GError) error = NULL;
    CaromObject control = old ? *old : make_control(self, key, row);
    carom_document_begin(document, pinned ? _("Pin") : _("Unpin"));
    if (!pinned)
        carom_document_remove(document, &control.key, 1);
    else if (!carom_document_add(document, &control, 1, &error))
        carom_editor_say(self, _("Not changed: %s"), error->message);
    carom_document_commit(document);
}

/* It is done to a copy of the scene, and whatever differs there is the edit. */
static bool set_at_start(CaromEditor *self, CaromKey key, const CaromProperty *row, double value,
                         const char *label)
{
    const CaromScene *scene = carom_document_get_scene(carom_editor_get_document(self));
    CaromScene *copy = carom_scene_make_writable(carom_scene_ref(scene));
    carom_require_memory(copy != NULL);
    char reason[CAROM_REASON_SIZE];
    bool is_set = carom_scene_set_parameter(copy, key, row, value, reason);
    g_autoptr(GArray) drafts = g_array_new(FALSE, FALSE, sizeof(CaromObject));
    for (size_t i = 0; is_set && i < carom_scene_get_count(copy); i++)
        if (carom_scene_get_objects(copy)[i] != carom_scene_get_objects(scene)[i])
            g_array_append_vals(drafts, carom_scene_get_objects(copy)[i], 1);
    if (is_set)
        is_set = carom_editor_update(self, (CaromObject *)drafts->data, drafts->len, label);
    else
        carom_editor_say(self, _("Not changed: %s"), reason);
    carom_scene_unref(copy);
    return is_set;
}

bool carom_editor_set_parameter(CaromEditor *self, CaromKey key, const CaromProperty *row,
                                double value, const char *label)
{
    if (key == CAROM_NO_KEY) {
        CaromSettings settings = *carom_editor_get_settings(self);
        carom_parameter_set(row, &settings, value);
        return carom_editor_set_settings(self, &settings, label);
    }
    const CaromScene *scene = carom_document_get_scene(carom_editor_get_document(self));
    CaromObject draft;
    if (!carom_parameter_is_of_start(row, carom_scene_find(scene, key)) &&
        carom_editor_get_object(self, key, &draft)) {
        carom_parameter_set(row, &draft, value);
        return carom_editor_update(self, &draft, 1, label);
    }
    if (carom_editor_is_live(self))
        carom_editor_reset(self);
    return set_at_start(self, key, row, value, label);
}
