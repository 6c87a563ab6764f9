#include "editor/presets.h"
#include "material-counts.h"
#include "pane/controls.h"
#include "pane/pane.h"
#include "panels.h"
#include "property-row.h"
#include "refresher.h"
#include "undoable.h"

typedef struct {
    CaromEditor *editor;
    CaromUndoable undoable;
    CaromRefresher *refresher;
    CaromMaterialCounts census;
    const CaromScene *counted; /* Only compared. */
    CaromValue *preset;
    /* The main slider and its first part, which the table knows by one name. */
    CaromProperty both, ball;
    GtkWidget *both_row, *empty_note;
    GtkWidget *rows[]; /* By index in the table; NULL for the second of a pair. */
} World;

static void apply(const CaromProperty *property, const CaromValueEdit *edit, const char *label,
                  void *data)
{
    World *self = data;
    CaromSettings settings = *carom_editor_get_settings(self->editor);
    carom_property_apply_edit(property, edit, &settings);
    if (property == &self->both)
        settings.wall_restitution = settings.restitution;
    carom_editor_set_settings(self->editor, &settings, label);
    carom_refresher_request(self->refresher);
}

static void choose_preset(World *self, const CaromValueEdit *edit)
{
    carom_editor_apply_preset(self->editor, (int)edit->numbers[0]);
    carom_refresher_request(self->refresher);
}

static void explain(World *self, GtkWidget *row, const char *key, bool silent)
{
    g_autofree char *reason =
        silent ? NULL
               : carom_material_counts_explain(&self->census,
                                               carom_editor_get_settings(self->editor), key);
    bool top_down = g_strcmp0(key, "table-friction") == 0;
    carom_row_set_note(row, top_down ? "The cloth of a top-down table" : reason);
    carom_pane_set_class(row, "idle", reason != NULL);
}

static void show_main_restitution(World *self, const CaromSettings *settings)
{
    bool same = settings->restitution == settings->wall_restitution;
    carom_value_show(carom_property_row_get_value(self->both_row), 0,
                     (settings->restitution + settings->wall_restitution) / 2,
                     same ? CAROM_VALUE_SET : CAROM_VALUE_MIXED);
    explain(self, self->both_row, NULL, false);
}

static void refresh(void *data, bool thorough)
{
    World *self = data;
    const CaromScene *scene = carom_editor_get_frame(self->editor)->scene;
    if (thorough || scene != self->counted) {
        self->census = carom_material_counts_take(scene);
        self->counted = scene;
        int preset = carom_editor_find_preset(self->editor);
        carom_value_show(self->preset, 0, MAX(preset, 0),
                         preset < 0 ? CAROM_VALUE_UNSET : CAROM_VALUE_SET);
    }
    gtk_widget_set_visible(self->empty_note, self->census.bodies.count == 0);

    const CaromSettings *settings = carom_editor_get_settings(self->editor);
    show_main_restitution(self, settings);
    bool explained = gtk_widget_has_css_class(self->both_row, "idle");
    for (size_t i = 0; i < carom_world_properties.count; i++) {
        GtkWidget *row = self->rows[i];
        if (!row)
            continue;
        carom_property_row_show(row, settings);
        explain(self, row, carom_world_properties.rows[i].key,
                explained && gtk_widget_has_css_class(row, "nested"));
    }
}

static GtkWidget *preset_row_new(World *self)
{
    g_autoptr(CaromValue) preset = carom_value_new(&(CaromValueSpec){.unset = "Custom"});
    self->preset = preset;
    g_signal_connect_swapped(preset, "edited", G_CALLBACK(choose_preset), self);
    return carom_row_new("preset", "Sets every value below, to suit this scene's size",
                         carom_list_new(preset, carom_preset_labels, "preset"));
}

static void add_rows(World *self, GtkWidget *folder)
{
    CaromRowOwner owner = {NULL, self->editor, carom_undoable_edit, &self->undoable};
    for (size_t i = 0; i < carom_world_properties.count;) {
        const CaromProperty *property = &carom_world_properties.rows[i];
        bool nested = g_str_has_suffix(property->key, "restitution");
        if (g_str_equal(property->key, "restitution")) {
            self->both = self->ball = *property;
            self->both.help = "Sets the two below together: 0 is dead, 1 loses nothing";
            self->ball.key = "ball-restitution";
            self->ball.label = "ball restit.";
            self->both_row = carom_property_row_new(&self->both, &owner);
            carom_folder_append(folder, self->both_row);
            property = &self->ball;
        }
        self->rows[i] = carom_property_row_new(property, &owner);
        carom_pane_set_class(self->rows[i], "nested", nested);
        carom_folder_append(folder, self->rows[i]);
        i += carom_property_count_axes(property);
    }
}

GtkWidget *carom_world_folder_new(CaromEditor *editor)
{
    GtkWidget *folder = carom_folder_new("World", true);
    World *self = carom_panel_attach(folder, sizeof *self + carom_world_properties.count *
                                                                sizeof(GtkWidget *));
    self->editor = editor;
    self->undoable = (CaromUndoable){.editor = editor, .apply = apply, .data = self};
    carom_folder_append(folder, preset_row_new(self));
    add_rows(self, folder);
    self->empty_note = carom_note_new("No effect yet: draw a circle or a box");
    gtk_widget_add_css_class(self->empty_note, "idle");
    carom_folder_append(folder, self->empty_note);

    self->refresher = carom_refresher_new(folder, refresh, self);
    carom_refresher_follow(self->refresher, carom_editor_get_document(editor), "changed");
    carom_refresher_follow(self->refresher, carom_editor_get_document(editor), "replaced");
    carom_refresher_watch(self->refresher, carom_editor_get_playback(editor), "frame-changed");
    return folder;
}
