/* The clipboard holds scene XML as plain text, so that other windows and text editors can use it.
 */
#include "canvas.h"
#include "editor/commands.h"
#include "formats/svg.h"
#include "report-text.h"
#include "scene/io/file-type.h"
#include "window-private.h"

#include <glib/gi18n.h>
#include <string.h>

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

/* Inkscape offers a drawing as such a type. Figma and Illustrator offer it as text. */
static const char *drawing_types[] = {"image/x-inkscape-svg", "image/svg+xml", NULL};

static void paste_drawing(CaromWindow *self, const char *bytes, size_t size)
{
    CaromReport report = {0};
    CaromScene *scene = carom_svg_read(bytes, size, &report);
    CaromVec at;
    if (!carom_canvas_get_pointer(CAROM_CANVAS(self->canvas), &at))
        at = carom_editor_get_viewport(self->editor)->centre;
    if (scene)
        carom_window_add_scene(self, scene, &report, &at, _("Paste"));
    else
        carom_report_show_failure(GTK_WIDGET(self), _("Cannot paste the drawing"), &report);
    carom_scene_unref(scene);
    carom_report_clear(&report);
}

static void on_text(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(CaromWindow) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (carom_window_is_closed(self))
        return;
    if (!text) {
        carom_editor_say(self->editor, _("The clipboard holds no scene XML and no SVG"));
        return;
    }
    if (carom_file_type_has_root(&(CaromSource){text, text + strlen(text)}, "svg")) {
        paste_drawing(self, text, strlen(text));
        return;
    }
    carom_toolbox_finish(self->toolbox);
    CaromVec at;
    bool pointed = carom_canvas_get_pointer(CAROM_CANVAS(self->canvas), &at);
    carom_editor_paste(self->editor, text, pointed ? &at : NULL);
}

static void on_drawing_copied(GObject *copy, GAsyncResult *result, gpointer data)
{
    g_autoptr(CaromWindow) self = data;
    g_autoptr(GError) error = NULL;
    gssize size = g_output_stream_splice_finish(G_OUTPUT_STREAM(copy), result, &error);
    if (carom_window_is_closed(self))
        return;
    if (size < 0)
        carom_editor_say(self->editor, _("Nothing pasted: %s"), error->message);
    else
        paste_drawing(self, g_memory_output_stream_get_data(G_MEMORY_OUTPUT_STREAM(copy)),
                      (size_t)size);
}

static void on_drawing_offered(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    CaromWindow *self = data;
    g_autoptr(GInputStream) stream =
        gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, NULL);
    if (!stream) {
        gdk_clipboard_read_text_async(GDK_CLIPBOARD(clipboard), NULL, on_text, self);
        return;
    }
    g_autoptr(GOutputStream) copy = g_memory_output_stream_new_resizable();
    g_output_stream_splice_async(copy, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE,
                                 G_PRIORITY_DEFAULT, self->closing, on_drawing_copied, self);
}

void carom_window_paste(CaromWindow *self)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(self));
    GdkContentFormats *formats = gdk_clipboard_get_formats(clipboard);
    bool has_drawing = false;
    for (const char **type = drawing_types; *type; type++)
        has_drawing = has_drawing || gdk_content_formats_contain_mime_type(formats, *type);
    if (has_drawing)
        gdk_clipboard_read_async(clipboard, drawing_types, G_PRIORITY_DEFAULT, NULL,
                                 on_drawing_offered, g_object_ref(self));
    else
        gdk_clipboard_read_text_async(clipboard, NULL, on_text, g_object_ref(self));
}
