/* The clipboard holds scene XML as plain text, so that other windows and text editors can use it.
 */
#include "canvas.h"
#include "editor/commands.h"
#include "window-private.h"

#include <glib/gi18n.h>

void carom_window_copy(CaromWindow *self)
{
    carom_toolbox_finish(self->toolbox);
    g_autofree char *text = carom_editor_copy(self->editor);
    if (text)
        gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
}

void carom_window_cut(CaromWindow *self)
{
    carom_window_copy(self);
    g_action_group_activate_action(G_ACTION_GROUP(self), "delete", NULL);
}

static void on_text(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(CaromWindow) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (carom_window_is_closed(self))
        return;
    if (!text) {
        carom_editor_say(self->editor, _("The clipboard holds no scene XML"));
        return;
    }
    carom_toolbox_finish(self->toolbox);
    CaromVec at;
    bool pointed = carom_canvas_get_pointer(CAROM_CANVAS(self->canvas), &at);
    carom_editor_paste(self->editor, text, pointed ? &at : NULL);
}

void carom_window_paste(CaromWindow *self)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), NULL, on_text,
                                  g_object_ref(self));
}
