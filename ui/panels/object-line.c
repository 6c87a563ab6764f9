/* Shows one object in the tree, and folds, renames, hides or locks it. */
#include "object-line.h"

#include "document/tree.h"
#include "draw/paint.h"
#include "pane/field.h"
#include "pane/pane.h"
#include "panels-resources.h"
#include "scene/groups.h"
#include "scene/joint.h"

#include <glib/gi18n.h>

/* In pixels. Deeper levels are not indented further, so that the id keeps some room. */
#define INDENT 12
#define MAX_INDENTS 8
#define ARROW_ROOM 18

struct _CaromObjectLine {
    CaromPanel parent;
    CaromObjectList *list;
    GtkWidget *arrow, *dot, *hide, *lock;
    CaromField *field; /* Made when first needed. */
    GtkInscription *id;
    GtkLabel *kind;
    GtkImage *arrow_icon, *hide_icon, *lock_icon;
    bool is_showing; /* The toggles are being set by this code, not by the user. */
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
    } else if (self->role == CAROM_ROLE_GROUP || self->role == CAROM_ROLE_DECORATION) {
        cairo_rectangle(cr, 1, height / 2.0 - radius, 2 * radius, 2 * radius);
    } else {
        cairo_arc(cr, width / 2.0, height / 2.0, radius, 0, 2 * G_PI);
    }
    if (self->role == CAROM_ROLE_BODY || self->role == CAROM_ROLE_GROUP)
        cairo_fill_preserve(cr);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
}

static const CaromObject *get_object(CaromObjectLine *self)
{
    return carom_scene_find(carom_document_get_scene(carom_panel_get_document(self)), self->key);
}

static void on_flag_toggled(CaromObjectLine *self, GtkToggleButton *button)
{
    if (self->is_showing)
        return;
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    g_array_append_val(keys, self->key);
    carom_tree_set_flag(carom_panel_get_document(self), keys,
                        GTK_WIDGET(button) == self->hide ? CAROM_TREE_HIDDEN : CAROM_TREE_LOCKED,
                        gtk_toggle_button_get_active(button));
}

static void on_arrow_clicked(CaromObjectLine *self)
{
    carom_object_list_fold(self->list, self->key,
                           !carom_object_list_is_folded(self->list, self->key));
    carom_panel_queue_refresh(self);
}

static char *on_id_commit(CaromObjectLine *self, const char *text)
{
    if (!get_object(self))
        return NULL;
    g_autofree char *id = g_strstrip(g_strdup(text));
    CaromObject draft = *get_object(self);
    draft.id = id;
    CaromDocument *document = carom_panel_get_document(self);
    g_autoptr(GError) error = NULL;
    carom_document_begin(document, _("Rename"));
    bool renamed = carom_document_update(document, &draft, 1, &error);
    carom_document_commit(document);
    if (renamed)
        return NULL;
    carom_editor_say(carom_panel_get_editor(self), _("Not renamed: %s"), error->message);
    return g_strdup(error->message);
}

static void show_field(CaromObjectLine *self, bool shown)
{
    gtk_widget_set_visible(GTK_WIDGET(self->field), shown);
    gtk_widget_set_visible(GTK_WIDGET(self->id), !shown);
    gtk_widget_set_visible(GTK_WIDGET(self->kind), !shown);
}

/* The field may not be hidden while GTK is still moving the focus out of it. */
static void on_field_left(CaromObjectLine *self)
{
    carom_panel_queue_refresh(self);
}

void carom_object_line_rename(CaromObjectLine *self)
{
    if (!self->field) {
        self->field = g_object_new(CAROM_TYPE_FIELD, "xalign", 0.0, "accessible-name", _("new id"),
                                   "hexpand", TRUE, NULL);
        gtk_widget_insert_after(GTK_WIDGET(self->field), GTK_WIDGET(self), GTK_WIDGET(self->id));
        g_signal_connect_swapped(self->field, "commit", G_CALLBACK(on_id_commit), self);
        GtkEventController *focus = gtk_event_controller_focus_new();
        g_signal_connect_object(focus, "leave", G_CALLBACK(on_field_left), self, G_CONNECT_SWAPPED);
        gtk_widget_add_controller(GTK_WIDGET(self->field), focus);
    }
    carom_field_show(self->field, get_object(self)->id, NULL, false);
    carom_field_revert_all(GTK_WIDGET(self->field));
    show_field(self, true);
    gtk_widget_grab_focus(carom_field_get_input(self->field));
    gtk_editable_select_region(GTK_EDITABLE(carom_field_get_input(self->field)), -1, 0);
}

CaromKey carom_object_line_get_key(CaromObjectLine *self)
{
    return self->key;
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

static void show_branch(CaromObjectLine *self, const CaromObject *object, const CaromScene *scene)
{
    const CaromObject *groups[CAROM_MAX_GROUP_DEPTH];
    bool is_tree = carom_object_list_shows_groups(self->list);
    bool is_folded = carom_object_list_is_folded(self->list, object->key);
    size_t depth = is_tree ? carom_object_list_groups(object, scene, groups) : 0;
    bool has_arrow = is_tree && carom_object_is_group(object);
    int indent = INDENT * (int)MIN(depth, MAX_INDENTS);
    gtk_widget_set_visible(self->arrow, has_arrow);
    gtk_widget_set_margin_start(self->arrow, indent);
    gtk_widget_set_margin_start(self->dot, is_tree && !has_arrow ? indent + ARROW_ROOM : 0);
    if (!has_arrow)
        return;
    gtk_image_set_from_icon_name(self->arrow_icon,
                                 is_folded ? "pan-end-symbolic" : "pan-down-symbolic");
    carom_pane_set_name(self->arrow, is_folded ? _("unfold %s") : _("fold %s"), object->id);
}

/* An icon shows what a group imposes too, and its button only the object's own flag. */
static void show_flags(CaromObjectLine *self, const CaromObject *object, const CaromScene *scene)
{
    bool is_hidden = carom_object_is_hidden(object, scene);
    self->is_showing = true;
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->hide), object->hidden);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->lock), object->locked);
    self->is_showing = false;
    gtk_image_set_from_icon_name(self->hide_icon,
                                 is_hidden ? "view-conceal-symbolic" : "view-reveal-symbolic");
    gtk_image_set_from_icon_name(self->lock_icon, carom_object_is_locked(object, scene)
                                                      ? "changes-prevent-symbolic"
                                                      : "changes-allow-symbolic");
    carom_pane_set_class(self->id, "pane-label", is_hidden);
    gtk_widget_set_child_visible(self->hide, carom_object_can_join_groups(object));
    gtk_widget_set_child_visible(self->lock, carom_object_can_join_groups(object));
    carom_pane_set_name(self->hide, _("hide %s"), object->id);
    carom_pane_set_name(self->lock, _("lock %s"), object->id);
}

void carom_object_line_show(CaromObjectLine *self, CaromObjectList *list, CaromKey key)
{
    CaromDocument *document = carom_panel_get_document(self);
    const CaromObject *object = carom_scene_find(carom_document_get_scene(document), key);
    if (!object)
        return;
    if (self->field && (key != self->key || !gtk_widget_get_focus_child(GTK_WIDGET(self->field)))) {
        carom_field_revert_all(GTK_WIDGET(self->field));
        show_field(self, false);
    }
    self->key = key;
    self->list = list;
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
    carom_pane_set_name(self, _("row %s"), object->id);
    show_branch(self, object, carom_document_get_scene(document));
    show_flags(self, object, carom_document_get_scene(document));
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
    gtk_widget_class_bind_template_child(widget_class, CaromObjectLine, arrow);
    gtk_widget_class_bind_template_child(widget_class, CaromObjectLine, arrow_icon);
    gtk_widget_class_bind_template_child(widget_class, CaromObjectLine, hide);
    gtk_widget_class_bind_template_child(widget_class, CaromObjectLine, hide_icon);
    gtk_widget_class_bind_template_callback(widget_class, on_flag_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_arrow_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_enter);
    gtk_widget_class_bind_template_callback(widget_class, on_leave);
}

static void carom_object_line_init(CaromObjectLine *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->dot), draw_dot, self, NULL);
}
