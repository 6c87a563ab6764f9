/* Edits the scene's own text, one undo step for each field. */
#include "scene-folder.h"

#include "custom-rows.h"
#include "pane/field.h"
#include "pane/pane.h"
#include "panels-resources.h"

#include <glib/gi18n.h>

struct _CaromSceneFolder {
    CaromPanel parent;
    CaromField *name_field, *description_field;
    CaromCustomRows *custom_rows;
    CaromNote *custom_error;
};

G_DEFINE_FINAL_TYPE(CaromSceneFolder, carom_scene_folder, CAROM_TYPE_PANEL)

static CaromSceneInfo get_info(CaromSceneFolder *self)
{
    return *carom_scene_get_info(carom_document_get_scene(carom_panel_get_document(self)));
}

/* Returns the error's message, or NULL. */
static char *set_info(CaromSceneFolder *self, const CaromSceneInfo *info, const char *label)
{
    CaromDocument *document = carom_panel_get_document(self);
    g_autoptr(GError) error = NULL;
    carom_document_begin(document, label);
    bool accepted = carom_document_set_info(document, info, &error);
    carom_document_commit(document);
    return accepted ? NULL : g_strdup(error->message);
}

static char *on_name_commit(CaromSceneFolder *self, const char *text)
{
    CaromSceneInfo info = get_info(self);
    info.name = text;
    return set_info(self, &info, _("Rename scene"));
}

static char *on_description_commit(CaromSceneFolder *self, const char *text)
{
    CaromSceneInfo info = get_info(self);
    info.description = text;
    return set_info(self, &info, _("Change description"));
}

static void on_custom_changed(CaromSceneFolder *self, const CaromCustomChange *change,
                              const char *label)
{
    CaromSceneInfo info = get_info(self);
    g_autofree CaromCustom *customs =
        carom_custom_change_apply(change, info.customs, &info.custom_count);
    info.customs = customs;
    g_autofree char *error = set_info(self, &info, label);
    carom_note_set_text(self->custom_error, error);
}

static void refresh(CaromPanel *panel, bool full)
{
    CaromSceneFolder *self = CAROM_SCENE_FOLDER(panel);
    CaromSceneInfo info = get_info(self);
    carom_field_show(self->name_field, info.name, NULL, false);
    carom_field_show(self->description_field, info.description, NULL, false);
    CaromCustomList customs = {0};
    carom_custom_list_add(&customs, info.customs, info.custom_count);
    carom_custom_rows_show(self->custom_rows, &customs);
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(carom_scene_folder_parent_class)->constructed(object);
    CaromDocument *document = carom_panel_get_document(object);
    carom_panel_follow(object, document, "changed");
    carom_panel_follow(object, document, "replaced");
    g_signal_connect_object(document, "replaced", G_CALLBACK(carom_field_revert_all), object,
                            G_CONNECT_SWAPPED);
}

static void carom_scene_folder_class_init(CaromSceneFolderClass *class)
{
    G_OBJECT_CLASS(class)->constructed = constructed;
    CAROM_PANEL_CLASS(class)->refresh = refresh;

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(CAROM_TYPE_CUSTOM_ROWS);
    carom_pane_set_template(class, carom_panels_get_resource(), "scene-folder.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromSceneFolder, name_field);
    gtk_widget_class_bind_template_child(widget_class, CaromSceneFolder, description_field);
    gtk_widget_class_bind_template_child(widget_class, CaromSceneFolder, custom_rows);
    gtk_widget_class_bind_template_child(widget_class, CaromSceneFolder, custom_error);
    gtk_widget_class_bind_template_callback(widget_class, on_name_commit);
    gtk_widget_class_bind_template_callback(widget_class, on_description_commit);
    gtk_widget_class_bind_template_callback(widget_class, on_custom_changed);
}

static void carom_scene_folder_init(CaromSceneFolder *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
