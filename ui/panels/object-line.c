/* Shows one object in the list, and locks it. */
#include "object-line.h"

#include "draw/paint.h"
#include "pane/pane.h"
#include "panels-resources.h"
#include "scene/joint.h"

#include <glib/gi18n.h>

struct _CaromObjectLine {
    CaromPanel parent;
    GtkWidget *dot, *lock;
    GtkInscription *id;
    GtkLabel *kind;
    GtkImage *lock_icon;
    CaromKey key;
    uint32_t color;
    CaromRole role;
};

G_DEFINE_FINAL_TYPE(CaromObjectLine, carom_object_line, CAROM_TYPE_PANEL)

static void draw_dot(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const CaromObjectLine *self = data;
    carom_paint_color(cr, self->color, 1);
    double radius = width / 2.0 - 1;
    if (self->role == CAROM_ROLE_JOINT) {
        cairo_move_to(cr, 1, height / 2.0 + radius);
        cairo_rel_line_to(cr, 2 * radius, -2 * radius);
    } else {
        cairo_arc(cr, width / 2.0, height / 2.0, radius, 0, 2 * G_PI);
    }
    if (self->role == CAROM_ROLE_BODY)
        cairo_fill_preserve(cr);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
}

static void on_lock_toggled(CaromObjectLine *self, GtkToggleButton *button)
{
    bool locked = gtk_toggle_button_get_active(button);
    gtk_image_set_from_icon_name(self->lock_icon,
                                 locked ? "changes-prevent-symbolic" : "changes-allow-symbolic");
    carom_document_set_locked(carom_panel_get_document(self), self->key, locked);
}

static void on_enter(CaromObjectLine *self)
{
    carom_editor_set_hovered(carom_panel_get_editor(self), self->key);
}

static void on_leave(CaromObjectLine *self)
{
    carom_editor_set_hovered(carom_panel_get_editor(self), CAROM_NO_KEY);
}

/* A joint's id is followed by its bodies'. */
static char *make_title(const CaromObject *object, const CaromScene *scene)
{
    GString *title = g_string_new(object->id);
    for (int end = 0; end < 2 && carom_object_is_joint(object); end++) {
        const CaromObject *body = carom_scene_find(scene, object->links[end]);
        if (body)
            g_string_append_printf(title, end == 0 ? " · %s" : ", %s", body->id);
    }
    return g_string_free(title, FALSE);
}

void carom_object_line_show(CaromObjectLine *self, CaromKey key)
{
    CaromDocument *document = carom_panel_get_document(self);
    const CaromObject *object = carom_scene_find(carom_document_get_scene(document), key);
    if (!object)
        return;
    self->key = key;
    uint32_t color = carom_object_get_color(object);
    if (color != self->color || carom_object_get_role(object) != self->role)
        gtk_widget_queue_draw(self->dot);
    self->color = color;
    self->role = carom_object_get_role(object);
    g_autofree char *title = make_title(object, carom_document_get_scene(document));
    gtk_inscription_set_text(self->id, title);
    /* The middle of a joint's title is no place to shorten it: its own id comes first. */
    gtk_inscription_set_text_overflow(self->id, carom_object_is_joint(object)
                                                    ? GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END
                                                    : GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_MIDDLE);
    gtk_label_set_text(self->kind, _(carom_object_get_kind(object)->label));
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->lock),
                                 carom_document_is_locked(document, key));
    carom_pane_set_name(self, _("row %s"), object->id);
    carom_pane_set_name(self->lock, _("lock %s"), object->id);
}

static void carom_object_line_class_init(CaromObjectLineClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    carom_pane_set_template(class, carom_panels_get_resource(), "object-line.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromObjectLine, dot);
    gtk_widget_class_bind_template_child(widget_class, CaromObjectLine, id);
    gtk_widget_class_bind_template_child(widget_class, CaromObjectLine, kind);
    gtk_widget_class_bind_template_child(widget_class, CaromObjectLine, lock);
    gtk_widget_class_bind_template_child(widget_class, CaromObjectLine, lock_icon);
    gtk_widget_class_bind_template_callback(widget_class, on_lock_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_enter);
    gtk_widget_class_bind_template_callback(widget_class, on_leave);
}

static void carom_object_line_init(CaromObjectLine *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->dot), draw_dot, self, NULL);
}
