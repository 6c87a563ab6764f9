#include "custom-rows.h"
#include "pane/field.h"
#include "pane/pane.h"
#include "panels.h"
#include "refresher.h"

typedef struct {
    CaromDocument *document;
    GtkWidget *name_field, *description_field, *custom_rows;
} Scene;

static CaromSceneInfo get_info(Scene *self)
{
    return *carom_scene_get_info(carom_document_get_scene(self->document));
}

/* Returns the reason for a refusal, or NULL. */
static char *set_info(Scene *self, const CaromSceneInfo *info, const char *label)
{
    g_autoptr(GError) error = NULL;
    carom_document_begin(self->document, label);
    bool accepted = carom_document_set_info(self->document, info, &error);
    carom_document_commit(self->document);
    return accepted ? NULL : g_strdup(error->message);
}

static char *commit_name(GtkWidget *field, const char *text, void *data)
{
    CaromSceneInfo info = get_info(data);
    info.name = text;
    return set_info(data, &info, "Rename scene");
}

static char *commit_description(GtkWidget *field, const char *text, void *data)
{
    CaromSceneInfo info = get_info(data);
    info.description = text;
    return set_info(data, &info, "Change description");
}

static void change_custom(const CaromCustomChange *change, const char *label, void *data)
{
    Scene *self = data;
    CaromSceneInfo info = get_info(self);
    g_autofree CaromCustom *customs =
        carom_custom_change_apply(change, info.customs, &info.custom_count);
    info.customs = customs;
    g_autofree char *reason = set_info(self, &info, label);
    carom_row_report(self->custom_rows, reason);
}

static void refresh(void *data, bool thorough)
{
    Scene *self = data;
    CaromSceneInfo info = get_info(self);
    carom_field_show(self->name_field, info.name, NULL, false);
    carom_field_show(self->description_field, info.description, NULL, false);
    CaromCustomList customs = {0};
    carom_custom_list_add(&customs, info.customs, info.custom_count);
    carom_custom_rows_show(self->custom_rows, &customs);
}

GtkWidget *carom_scene_folder_new(CaromEditor *editor)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    Scene *self = carom_panel_attach(content, sizeof *self);
    self->document = carom_editor_get_document(editor);
    self->name_field = carom_field_new("scene name", commit_name, self);
    self->description_field = carom_text_area_new("scene description", commit_description, self);
    self->custom_rows = carom_custom_rows_new("scene", change_custom, self);

    GtkBox *box = GTK_BOX(content);
    gtk_box_append(box, carom_row_new("name", "The scene's title", self->name_field));
    gtk_box_append(box, carom_row_new("description", "What to try; Shift+Enter starts a new line",
                                      self->description_field));
    gtk_box_append(box, self->custom_rows);
    carom_row_add_error_line(content);

    CaromRefresher *refresher = carom_refresher_new(content, refresh, self);
    carom_refresher_follow(refresher, self->document, "changed");
    carom_refresher_follow(refresher, self->document, "replaced");
    g_signal_connect_object(self->document, "replaced", G_CALLBACK(carom_field_revert), content,
                            G_CONNECT_SWAPPED);

    GtkWidget *folder = carom_folder_new("Scene", false);
    carom_folder_append(folder, content);
    return folder;
}
