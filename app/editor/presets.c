/* The world presets, and how they scale with the scene. */
#include "presets.h"

#include "document/difference.h"
#include "editor-private.h"

#include <glib/gi18n.h>

enum { ELASTIC, GRAVITY, POOL, ARCADE_POOL, PRESET_COUNT };

const char *const carom_preset_labels[] = {
    [ELASTIC] = N_("Elastic"),         [GRAVITY] = N_("Gravity"), [POOL] = N_("Pool table"),
    [ARCADE_POOL] = N_("Arcade pool"), [PRESET_COUNT] = NULL,
};

/* For a scene of everyday size. */
static const CaromSettings presets[] = {
    [ELASTIC] = {.restitution = 1, .wall_restitution = 1},
    [GRAVITY] = {.gravity = {0, -9.81},
                 .restitution = 0.5,
                 .wall_restitution = 0.5,
                 .friction = 0.3,
                 .rolling_resistance = 0.01},
    [POOL] = {.restitution = 0.95, .wall_restitution = 0.75, .table_friction = 0.025},
    [ARCADE_POOL] = {.restitution = 0.95, .wall_restitution = 0.75, .table_friction = 0.15},
};

/* The nearest number with few digits, as the file will show it. */
static double scale_and_round(double value, double factor)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.6g", value * factor), NULL);
}

static CaromSettings make_settings(CaromEditor *editor, int preset)
{
    CaromSettings settings = presets[preset];
    settings.gravity.y = scale_and_round(settings.gravity.y, editor->scales.acceleration_factor);
    settings.table_friction =
        scale_and_round(settings.table_friction, editor->scales.acceleration_factor);
    return settings;
}

void carom_editor_apply_preset(CaromEditor *editor, int preset)
{
    g_return_if_fail(preset >= 0 && preset < PRESET_COUNT);
    CaromSettings settings = make_settings(editor, preset);
    const char *label = _(carom_preset_labels[preset]);
    /* A preset sets every value, in both the document and the run, which may differ. */
    carom_document_begin(editor->document, label);
    carom_document_set_settings(editor->document, &settings, NULL);
    carom_editor_set_settings(editor, &settings, label);
    carom_document_commit(editor->document);
}

int carom_editor_find_preset(CaromEditor *editor)
{
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        CaromSettings settings = make_settings(editor, preset);
        if (carom_settings_equal(&settings, carom_editor_get_settings(editor)))
            return preset;
    }
    return -1;
}
