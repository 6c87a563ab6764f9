/* Asks for a picture file, or takes a dropped one, and makes an image of it. */
#include "window-private.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const suffixes[] = {"png", "jpg", "jpeg", "gif", "bmp", NULL};

/* NULL, with a message unless the user cancelled. */
static const char *get_path(CaromWindow *self, GFile *file)
{
    if (!file || carom_window_is_closed(self))
        return NULL;
    const char *path = g_file_peek_path(file);
    if (!path)
        carom_editor_say(self->editor,
                         _("A picture must be a local file: copy it beside the scene"));
    return path;
}

static void add(CaromWindow *self, GFile *file, const CaromVec *at)
{
    const char *path = get_path(self, file);
    if (!path)
        return;
    carom_window_finish_edits(self);
    if (carom_editor_add_image(self->editor, path, at))
        carom_toolbox_choose(self->toolbox, "select");
}

static void on_added(GFile *file, gpointer window)
{
    add(window, file, NULL);
    g_object_unref(window);
}

static void on_replaced(GFile *file, gpointer window)
{
    const char *path = get_path(window, file);
    if (path)
        carom_editor_replace_picture(CAROM_WINDOW(window)->editor, path);
    g_object_unref(window);
}

static void choose(CaromWindow *self, const char *title, CaromFileChosen chosen)
{
    g_autoptr(GtkFileFilter) pictures = gtk_file_filter_new();
    gtk_file_filter_set_name(pictures, _("Pictures"));
    for (const char *const *suffix = suffixes; *suffix; suffix++)
        gtk_file_filter_add_suffix(pictures, *suffix);
    carom_dialog_open_file(GTK_WIDGET(self), title, pictures, carom_storage_get_path(self->storage),
                           chosen, g_object_ref(self));
}

void carom_window_add_image(CaromWindow *self)
{
    choose(self, _("Add Image"), on_added);
}

void carom_window_replace_picture(CaromWindow *self)
{
    size_t count;
    const CaromKey *keys = carom_document_get_selection(self->document, &count);
    for (size_t i = 0; i < count; i++) {
        const CaromObject *object =
            carom_scene_find(carom_document_get_scene(self->document), keys[i]);
        if (object && carom_object_get_image_file(object)) {
            choose(self, _("Replace Picture"), on_replaced);
            return;
        }
    }
    carom_editor_say(self->editor, _("Select an image to give it another picture"));
}

bool carom_window_drop_image(CaromWindow *self, GFile *file, double x, double y)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *suffix = g_ascii_strdown(strrchr(uri, '.') ? strrchr(uri, '.') + 1 : "", -1);
    if (!g_strv_contains(suffixes, suffix))
        return false;
    CaromVec at;
    add(self, file, carom_window_locate(self, x, y, &at) ? &at : NULL);
    return true;
}
