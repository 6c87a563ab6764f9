#include "object-line.h"

#include "draw/paint.h"
#include "pane/pane.h"
#include "panels.h"

#define DOT_SIZE 10

typedef struct {
    CaromEditor *editor;
    CaromKey key;
    uint32_t color;
    bool solid;
    GtkWidget *dot, *id, *kind, *lock;
} Line;

static void draw_dot(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Line *self = data;
    carom_paint_color(cr, self->color, 1);
    cairo_arc(cr, width / 2.0, height / 2.0, DOT_SIZE / 2.0 - 1, 0, 2 * G_PI);
    if (self->solid)
        cairo_fill_preserve(cr);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
}

static void lock_toggled(GtkToggleButton *button, Line *self)
{
    bool locked = gtk_toggle_button_get_active(button);
    gtk_image_set_from_icon_name(GTK_IMAGE(gtk_button_get_child(GTK_BUTTON(button))),
                                 locked ? "changes-prevent-symbolic" : "changes-allow-symbolic");
    carom_document_set_locked(carom_editor_get_document(self->editor), self->key, locked);
}

static void entered(Line *self)
{
    carom_editor_set_hovered(self->editor, self->key);
}

static void left(Line *self)
{
    carom_editor_set_hovered(self->editor, CAROM_NO_KEY);
}

void carom_object_line_show(GtkWidget *line, CaromKey key)
{
    Line *self = carom_panel_get(line);
    CaromDocument *document = carom_editor_get_document(self->editor);
    const CaromObject *object = carom_scene_find(carom_document_get_scene(document), key);
    if (!object)
        return;
    self->key = key;
    uint32_t color = carom_object_get_color(object);
    if (color != self->color || carom_kind_is_body(object->kind) != self->solid)
        gtk_widget_queue_draw(self->dot);
    self->color = color;
    self->solid = carom_kind_is_body(object->kind);
    gtk_inscription_set_text(GTK_INSCRIPTION(self->id), object->id);
    gtk_inscription_set_text(GTK_INSCRIPTION(self->kind), carom_kind_get_name(object->kind));
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->lock),
                                 carom_document_is_locked(document, key));
    carom_pane_set_name(line, "row %s", object->id);
    carom_pane_set_name(self->lock, "lock %s", object->id);
}

GtkWidget *carom_object_line_new(CaromEditor *editor)
{
    GtkWidget *line = carom_pane_group_new(GTK_ORIENTATION_HORIZONTAL, 6);
    Line *self = carom_panel_attach(line, sizeof *self);
    self->editor = editor;
    self->dot = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", DOT_SIZE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->dot), draw_dot, self, NULL);
    self->id = g_object_new(GTK_TYPE_INSCRIPTION, "hexpand", TRUE, "text-overflow",
                            GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_MIDDLE, NULL);
    self->kind = g_object_new(GTK_TYPE_INSCRIPTION, "xalign", 1.0, "min-chars", 13, NULL);
    gtk_widget_add_css_class(self->kind, "pane-label");
    self->lock = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child",
                              gtk_image_new_from_icon_name("changes-allow-symbolic"), "focusable",
                              FALSE, "tooltip-text", "Lock against clicks on the canvas", NULL);
    gtk_widget_add_css_class(self->lock, "pane-lock");
    g_signal_connect(self->lock, "toggled", G_CALLBACK(lock_toggled), self);

    GtkWidget *parts[] = {self->dot, self->id, self->kind, self->lock};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(line), parts[i]);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(entered), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(left), self);
    gtk_widget_add_controller(line, motion);
    return line;
}
