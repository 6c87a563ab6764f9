/* Forms for the editor's view options and the toolbox's snap options. */
#include "view-folders.h"

#include "pane/folder.h"
#include "property-form.h"
#include "property-row.h"

#include <glib/gi18n.h>

struct _CaromViewFolders {
    CaromPanel parent;
    CaromPropertyForm *view_forms[CAROM_MAX_TABLE_ROWS], *snap_form;
    size_t view_form_count;
};

G_DEFINE_FINAL_TYPE(CaromViewFolders, carom_view_folders, CAROM_TYPE_PANEL)

static void on_view_changed(CaromViewFolders *self, const CaromProperty *property, double value)
{
    CaromViewOptions options = *carom_editor_get_options(carom_panel_get_editor(self));
    carom_property_set(property, &options, value);
    carom_editor_set_options(carom_panel_get_editor(self), &options);
}

static void on_snap_changed(CaromViewFolders *self, const CaromProperty *property, double value)
{
    carom_property_set(property, carom_toolbox_get_snap_options(carom_panel_get_toolbox(self)),
                       value);
    carom_editor_redraw(carom_panel_get_editor(self));
}

static void refresh(CaromPanel *panel, bool full)
{
    CaromViewFolders *self = CAROM_VIEW_FOLDERS(panel);
    for (size_t i = 0; i < self->view_form_count; i++)
        carom_property_form_show(self->view_forms[i],
                                 carom_editor_get_options(carom_panel_get_editor(self)));
    carom_property_form_show(self->snap_form,
                             carom_toolbox_get_snap_options(carom_panel_get_toolbox(self)));
}

static const char *get_title(CaromPropertySection section)
{
    switch (section) {
    case CAROM_SECTION_CANVAS:
        return _("Canvas");
    case CAROM_SECTION_OVERLAYS:
        return _("Overlays");
    case CAROM_SECTION_PREDICTION:
        return _("Prediction");
    default:
        break;
    }
    return _("View");
}

static CaromPropertyForm *add_folder(CaromViewFolders *self, const char *title, const char *prefix,
                                     GCallback changed)
{
    CaromPropertyForm *form = carom_property_form_new_empty(prefix, carom_panel_get_editor(self));
    g_signal_connect_swapped(form, "changed", changed, self);
    GtkWidget *folder = carom_folder_new(title, true);
    carom_folder_append(CAROM_FOLDER(folder), GTK_WIDGET(form));
    gtk_widget_set_parent(folder, GTK_WIDGET(self));
    return form;
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(carom_view_folders_parent_class)->constructed(object);
    CaromViewFolders *self = CAROM_VIEW_FOLDERS(object);
    const CaromPropertyTable *table = &carom_view_properties;
    for (size_t i = 0; i < table->count; i += carom_property_count_axes(&table->rows[i])) {
        const CaromProperty *property = &table->rows[i];
        if (i == 0 || property->section != property[-1].section)
            self->view_forms[self->view_form_count++] = add_folder(
                self, get_title(property->section), _("view"), G_CALLBACK(on_view_changed));
        carom_property_form_add(self->view_forms[self->view_form_count - 1], property);
    }
    self->snap_form = add_folder(self, _("Snapping"), _("snap"), G_CALLBACK(on_snap_changed));
    carom_property_form_add_table(self->snap_form, &carom_snap_properties);

    carom_panel_follow(self, carom_panel_get_editor(self), "options-changed");
    carom_panel_follow(self, carom_panel_get_toolbox(self), "settings-changed");
    /* Snapping has no signal of its own. */
    carom_panel_watch(self, carom_panel_get_editor(self), "redraw");
}

static void carom_view_folders_class_init(CaromViewFoldersClass *class)
{
    G_OBJECT_CLASS(class)->constructed = constructed;
    CAROM_PANEL_CLASS(class)->refresh = refresh;
}

static void carom_view_folders_init(CaromViewFolders *self)
{
}
