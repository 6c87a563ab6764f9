/* Adds, reorders and removes folders to match the toolbox's forms. */
#include "tool-folders.h"

#include "pane/field.h"
#include "pane/pane.h"
#include "property-form.h"

#include <glib/gi18n.h>

typedef struct {
    const void *values; /* Identifies the toolbox's form. */
    GtkWidget *folder;
    CaromPropertyForm *rows;
} Entry;

struct _CaromToolFolders {
    CaromPanel parent;
    GArray *entries; /* In the order shown. */
};

G_DEFINE_FINAL_TYPE(CaromToolFolders, carom_tool_folders, CAROM_TYPE_PANEL)

static Entry *find_entry(CaromToolFolders *self, const CaromForm *form)
{
    for (guint i = 0; i < self->entries->len; i++) {
        if (g_array_index(self->entries, Entry, i).values == form->values)
            return &g_array_index(self->entries, Entry, i);
    }
    return NULL;
}

static void on_changed(CaromToolFolders *self, const CaromProperty *property, double value,
                       gboolean last, CaromPropertyForm *rows)
{
    CaromToolbox *toolbox = carom_panel_get_toolbox(self);
    CaromForm form;
    for (size_t i = 0; carom_toolbox_get_form(toolbox, i, &form); i++) {
        const Entry *entry = find_entry(self, &form);
        if (entry && entry->rows == rows) {
            carom_toolbox_set_value(toolbox, i, property, value, last);
            break;
        }
    }
    carom_panel_queue_refresh(self);
}

static Entry make_entry(CaromToolFolders *self, const CaromForm *form)
{
    g_autofree char *prefix = g_utf8_strdown(_(form->title), -1);
    Entry entry = {form->values, carom_folder_new(_(form->title), true),
                   carom_property_form_new_empty(prefix, carom_panel_get_editor(self))};
    carom_property_form_add_table(entry.rows, form->table);
    g_signal_connect_swapped(entry.rows, "changed", G_CALLBACK(on_changed), self);
    carom_folder_append(CAROM_FOLDER(entry.folder), GTK_WIDGET(entry.rows));
    return entry;
}

/* A folder whose form is still offered is reused, since the pointer or the focus may be in it. */
static void refresh(CaromPanel *panel, bool full)
{
    CaromToolFolders *self = CAROM_TOOL_FOLDERS(panel);
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    GtkWidget *previous = NULL;
    CaromForm form;
    for (size_t i = 0; carom_toolbox_get_form(carom_panel_get_toolbox(self), i, &form); i++) {
        const Entry *existing = find_entry(self, &form);
        Entry entry = existing ? *existing : make_entry(self, &form);
        if (!existing || gtk_widget_get_prev_sibling(entry.folder) != previous)
            gtk_widget_insert_after(entry.folder, GTK_WIDGET(self), previous);
        carom_property_form_show(entry.rows, form.values);
        g_array_append_val(entries, entry);
        previous = entry.folder;
    }
    g_array_unref(self->entries);
    self->entries = entries;
    for (GtkWidget *stale; (stale = carom_pane_get_child(GTK_WIDGET(self), entries->len));) {
        carom_field_revert_all(stale);
        gtk_widget_unparent(stale);
    }
}

static void constructed(GObject *object)
{
    G_OBJECT_CLASS(carom_tool_folders_parent_class)->constructed(object);
    carom_panel_follow(object, carom_panel_get_toolbox(object), "tool-changed");
    carom_panel_follow(object, carom_panel_get_toolbox(object), "settings-changed");
}

static void finalize(GObject *object)
{
    g_array_unref(CAROM_TOOL_FOLDERS(object)->entries);
    G_OBJECT_CLASS(carom_tool_folders_parent_class)->finalize(object);
}

static void carom_tool_folders_class_init(CaromToolFoldersClass *class)
{
    G_OBJECT_CLASS(class)->constructed = constructed;
    G_OBJECT_CLASS(class)->finalize = finalize;
    CAROM_PANEL_CLASS(class)->refresh = refresh;
}

static void carom_tool_folders_init(CaromToolFolders *self)
{
    self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
}
