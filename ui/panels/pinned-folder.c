/* Keeps one row for each pinned control of the document. */
#include "pinned-folder.h"

#include "pane/pane.h"
#include "pinned-row.h"

#include <glib/gi18n.h>

struct _CaromPinnedFolder {
    CaromPanel parent;
    GtkWidget *folder;
    GtkBox *rows;
};

G_DEFINE_FINAL_TYPE(CaromPinnedFolder, carom_pinned_folder, CAROM_TYPE_PANEL)

static GtkWidget *get_row_after(CaromPinnedFolder *self, GtkWidget *last)
{
    return last ? gtk_widget_get_next_sibling(last)
                : gtk_widget_get_first_child(GTK_WIDGET(self->rows));
}

static void refresh(CaromPanel *panel, bool full)
{
    CaromPinnedFolder *self = CAROM_PINNED_FOLDER(panel);
    const CaromScene *scene = carom_document_get_scene(carom_panel_get_document(self));
    GtkWidget *last = NULL, *row;
    size_t shown = 0;
    for (size_t i = 0; i < carom_scene_get_count(scene) && shown < CAROM_MAX_SHOWN_PINS; i++) {
        const CaromObject *control = carom_scene_get_objects(scene)[i];
        CaromPin pin;
        if (!carom_object_is_pin(control) || !carom_pin_resolve(control, scene, &pin))
            continue;
        row = get_row_after(self, last);
        if (!row || !carom_pinned_row_is_for(CAROM_PINNED_ROW(row), control, &pin)) {
            row = carom_panel_new_for(self, CAROM_TYPE_PINNED_ROW);
            gtk_box_insert_child_after(self->rows, row, last);
        }
        carom_pinned_row_show(CAROM_PINNED_ROW(row), control, &pin);
        last = row;
        shown++;
    }
    while ((row = get_row_after(self, last)))
        gtk_box_remove(self->rows, row);
    gtk_widget_set_visible(self->folder, shown > 0);
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(carom_pinned_folder_parent_class)->constructed(object);
    carom_panel_follow(object, carom_panel_get_document(object), "changed");
    carom_panel_follow(object, carom_panel_get_document(object), "replaced");
}

static void carom_pinned_folder_class_init(CaromPinnedFolderClass *class)
{
    G_OBJECT_CLASS(class)->constructed = constructed;
    CAROM_PANEL_CLASS(class)->refresh = refresh;
}

static void carom_pinned_folder_init(CaromPinnedFolder *self)
{
    self->folder = carom_folder_new(_("Controls"), true);
    self->rows = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, CAROM_ROW_SPACING));
    carom_folder_append(CAROM_FOLDER(self->folder), GTK_WIDGET(self->rows));
    gtk_widget_set_visible(self->folder, FALSE);
    gtk_widget_set_parent(self->folder, GTK_WIDGET(self));
}
