/* Edits the world's values, and adds a main slider for its two restitutions. */
#include "world-folder.h"

#include "editor/presets.h"
#include "material-counts.h"
#include "pane/choice.h"
#include "pane/pane.h"
#include "panels-resources.h"
#include "property-row.h"

#include <glib/gi18n.h>

struct _CaromWorldFolder {
    CaromPanel parent;
    CaromFolder *folder, *resistance_folder;
    GtkWidget *preset_row;
    GtkBox *content;
    CaromPaneValue *preset;
    /* Two copies of the table's "restitution": one sets the walls' too, the other does not. */
    CaromProperty main_restitution, ball_restitution;
    CaromProperty wall_restitution; /* With a label that suits its place below the main one. */
    CaromPropertyRow *main_row;
    CaromPropertyRow *rows[CAROM_MAX_TABLE_ROWS]; /* By index; NULL for the second of a pair. */
    CaromMaterialCounts counts;
    const CaromScene *counted_scene; /* Only compared. */
};

G_DEFINE_FINAL_TYPE(CaromWorldFolder, carom_world_folder, CAROM_TYPE_PANEL)

static bool is_restitution(const CaromProperty *property)
{
    return property->offset == offsetof(CaromSettings, restitution) ||
           property->offset == offsetof(CaromSettings, wall_restitution);
}

static void apply_edit(CaromPanel *panel, const CaromProperty *property,
                       const CaromPaneValueEdit *edit, const char *label)
{
    CaromEditor *editor = carom_panel_get_editor(panel);
    CaromSettings settings = *carom_editor_get_settings(editor);
    carom_property_apply_edit(property, edit, &settings);
    if (property == &CAROM_WORLD_FOLDER(panel)->main_restitution)
        settings.wall_restitution = settings.restitution;
    carom_editor_set_settings(editor, &settings, label);
    carom_panel_queue_refresh(panel);
}

static void on_preset_edited(CaromWorldFolder *self, const CaromPaneValueEdit *edit)
{
    carom_editor_apply_preset(carom_panel_get_editor(self), (int)edit->numbers[0]);
    carom_panel_queue_refresh(self);
}

static void show_rows(CaromWorldFolder *self, const CaromSettings *settings)
{
    bool same = settings->restitution == settings->wall_restitution;
    carom_property_row_show_number(self->main_row, 0,
                                   (settings->restitution + settings->wall_restitution) / 2,
                                   same ? CAROM_PANE_VALUE_SET : CAROM_PANE_VALUE_MIXED);
    g_autofree char *main_reason = carom_material_counts_explain(&self->counts, settings, NULL);
    carom_property_row_set_note(self->main_row, main_reason);

    size_t resistances = 0;
    for (size_t i = 0; i < carom_world_properties.count; i++) {
        const CaromProperty *property = &carom_world_properties.rows[i];
        if (!self->rows[i])
            continue;
        carom_property_row_show(self->rows[i], settings);
        g_autofree char *reason =
            carom_material_counts_explain(&self->counts, settings, property->key);
        carom_property_row_set_note(self->rows[i],
                                    main_reason && is_restitution(property) ? NULL : reason);
        resistances += property->section == CAROM_SECTION_RESISTANCE &&
                       !carom_property_is_default(property, settings);
    }
    carom_folder_set_count(self->resistance_folder, resistances);
}

static void refresh(CaromPanel *panel, bool full)
{
    CaromWorldFolder *self = CAROM_WORLD_FOLDER(panel);
    CaromEditor *editor = carom_panel_get_editor(self);
    const CaromScene *scene = carom_editor_get_frame(editor)->scene;
    if (full || scene != self->counted_scene) {
        self->counts = carom_material_counts_from_scene(scene);
        self->counted_scene = scene;
        int preset = carom_editor_find_preset(editor);
        carom_pane_value_show(self->preset, 0, MAX(preset, 0),
                              preset < 0 ? CAROM_PANE_VALUE_UNSET : CAROM_PANE_VALUE_SET);
    }
    carom_folder_set_remark(
        self->folder, self->counts.bodies.count ? NULL : _("No effect until there is a body"));
    show_rows(self, carom_editor_get_settings(editor));
}

static CaromPropertyRow *add_row(CaromWorldFolder *self, const CaromProperty *property)
{
    CaromPropertyRow *row = carom_property_row_new(property, NULL, carom_panel_get_editor(self));
    g_signal_connect_swapped(row, "edited", G_CALLBACK(carom_panel_edit_property), self);
    if (property->section == CAROM_SECTION_RESISTANCE)
        carom_folder_append(self->resistance_folder, GTK_WIDGET(row));
    else
        gtk_box_append(self->content, GTK_WIDGET(row));
    return row;
}

static void add_rows(CaromWorldFolder *self)
{
    const CaromPropertyTable *table = &carom_world_properties;
    for (size_t i = 0; i < table->count; i += carom_property_count_axes(&table->rows[i])) {
        const CaromProperty *property = &table->rows[i];
        if (property->offset == offsetof(CaromSettings, restitution)) {
            self->main_restitution = self->ball_restitution = *property;
            self->main_restitution.help =
                N_("Sets the two below together: 0 is dead, 1 loses nothing");
            self->ball_restitution.key = "ball-restitution";
            self->ball_restitution.label = N_("between bodies");
            self->main_row = add_row(self, &self->main_restitution);
            property = &self->ball_restitution;
        } else if (is_restitution(property)) {
            self->wall_restitution = *property;
            self->wall_restitution.label = N_("against walls");
            property = &self->wall_restitution;
        }
        self->rows[i] = add_row(self, property);
        carom_pane_set_class(self->rows[i], "nested", is_restitution(property));
    }
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(carom_world_folder_parent_class)->constructed(object);
    CaromWorldFolder *self = CAROM_WORLD_FOLDER(object);
    g_autoptr(CaromPaneValue) preset =
        carom_pane_value_new(&(CaromPaneValueSpec){.unset = N_("Custom")});
    self->preset = preset; /* The control keeps it alive. */
    g_signal_connect_object(preset, "edited", G_CALLBACK(on_preset_edited), self,
                            G_CONNECT_SWAPPED);
    g_object_set(self->preset_row, "control",
                 carom_choice_new(preset, carom_preset_labels, _("preset")), NULL);
    add_rows(self);

    carom_panel_follow(self, carom_panel_get_document(self), "changed");
    carom_panel_follow(self, carom_panel_get_document(self), "replaced");
    carom_panel_watch(self, carom_editor_get_playback(carom_panel_get_editor(self)),
                      "frame-changed");
}

static void carom_world_folder_class_init(CaromWorldFolderClass *class)
{
    G_OBJECT_CLASS(class)->constructed = constructed;
    CAROM_PANEL_CLASS(class)->refresh = refresh;
    CAROM_PANEL_CLASS(class)->apply_edit = apply_edit;

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    carom_pane_set_template(class, carom_panels_get_resource(), "world-folder.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromWorldFolder, preset_row);
    gtk_widget_class_bind_template_child(widget_class, CaromWorldFolder, content);
    gtk_widget_class_bind_template_child(widget_class, CaromWorldFolder, folder);
    gtk_widget_class_bind_template_child(widget_class, CaromWorldFolder, resistance_folder);
}

static void carom_world_folder_init(CaromWorldFolder *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
