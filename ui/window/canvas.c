/* Draws the editor's picture, and turns pointer positions into world positions. */
#include "canvas.h"

#include "menus.h"
#include "widgets/dialogs.h"
#include "widgets/input.h"

#include <glib/gi18n.h>

#define KEY_PAN_PIXELS 60.0
/* The clipboard answers a little after the menu has closed. */
#define MENU_MEMORY_MICROSECONDS (G_USEC_PER_SEC / 2)

struct _CaromCanvas {
    GtkDrawingArea parent_instance;
    CaromEditor *editor;
    CaromToolbox *toolbox;
    CaromRenderer *renderer;
    GtkWidget *menu;
    CaromVec menu_at;
    gint64 menu_closed_time;
    const char *cursor;
    bool presenting, has_size;
};

G_DEFINE_FINAL_TYPE(CaromCanvas, carom_canvas, GTK_TYPE_DRAWING_AREA)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    CaromCanvas *self = CAROM_CANVAS(area);
    /* clang-format off */
    const char *const legend_controls[] = {
        _("Space"), _("play or pause"),
        "R", _("reset"),
        ", .", _("step a frame"),
        "< >", _("previous or next impact"),
        "[ ]", _("slower or faster"),
        _("wheel"), _("zoom"),
        _("middle drag"), _("pan"),
        _("Ctrl+0"), _("fit"),
        "T V D", _("trails, velocities, debug"),
        _("Shift+F"), _("forces"),
        "L", _("hide this"),
        "F1", _("all keys"),
        NULL,
    };
    /* clang-format on */
    gint64 began = g_get_monotonic_time();
    CaromPicture picture = carom_editor_get_picture(self->editor);
    picture.hint = self->presenting ? NULL : carom_toolbox_get_hint(self->toolbox);
    picture.controls = legend_controls;
    picture.without_arrow = carom_toolbox_get_velocity_handle_key(self->toolbox);
    picture.large_text = self->presenting;
    carom_renderer_draw(self->renderer, cr, &picture,
                        gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    carom_toolbox_draw(self->toolbox, cr, NULL, NULL);
    double seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
    carom_editor_add_frame_time(self->editor, seconds);
}

static void on_redraw(CaromCanvas *self)
{
    const char *cursor = g_intern_string(carom_toolbox_get_cursor(self->toolbox));
    if (cursor != self->cursor)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), cursor);
    self->cursor = cursor;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* A larger window shows the same part of the scene larger. */
static void carom_canvas_resize(GtkDrawingArea *area, int width, int height)
{
    CaromCanvas *self = CAROM_CANVAS(area);
    if (width <= 0 || height <= 0)
        return;
    CaromViewport viewport = *carom_editor_get_viewport(self->editor);
    if (self->has_size)
        viewport.zoom *= MIN(width, height) / MIN(viewport.width, viewport.height);
    viewport.width = width;
    viewport.height = height;
    carom_editor_set_viewport(self->editor, &viewport);
    if (!self->has_size)
        carom_editor_fit(self->editor);
    self->has_size = true;
    gtk_popover_present(GTK_POPOVER(self->menu));
}

static bool locate(GtkWidget *view, CaromVec at, CaromPointer *pointer)
{
    const CaromViewport *viewport = carom_editor_get_viewport(CAROM_CANVAS(view)->editor);
    pointer->position = carom_viewport_to_world(viewport, at);
    pointer->pixel = 1 / viewport->zoom;
    return true;
}

static void pan(GtkWidget *view, guint button, CaromModifiers modifiers, CaromVec moved)
{
    CaromEditor *editor = CAROM_CANVAS(view)->editor;
    if (button == GDK_BUTTON_PRIMARY)
        return;
    CaromViewport viewport = *carom_editor_get_viewport(editor);
    carom_viewport_pan(&viewport, moved);
    carom_editor_set_viewport(editor, &viewport);
}

static void zoom(GtkWidget *view, CaromVec at, double factor)
{
    CaromEditor *editor = CAROM_CANVAS(view)->editor;
    CaromViewport viewport = *carom_editor_get_viewport(editor);
    carom_viewport_zoom_at(&viewport, at, factor);
    carom_editor_set_viewport(editor, &viewport);
}

static void open_menu(GtkWidget *view, CaromVec at)
{
    CaromCanvas *self = CAROM_CANVAS(view);
    self->menu_at = at;
    gtk_popover_set_pointing_to(GTK_POPOVER(self->menu),
                                &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(self->menu));
}

static bool pan_by_key(GtkWidget *view, guint keyval, CaromModifiers modifiers)
{
    CaromVec step = vec((keyval == GDK_KEY_Left) - (keyval == GDK_KEY_Right),
                        (keyval == GDK_KEY_Up) - (keyval == GDK_KEY_Down));
    if (!modifiers.control || vec_equal(step, vec(0, 0)))
        return false;
    pan(view, GDK_BUTTON_MIDDLE, modifiers, vec_scale(step, KEY_PAN_PIXELS));
    return true;
}

static CaromVec get_middle(CaromCanvas *self)
{
    const CaromViewport *viewport = carom_editor_get_viewport(self->editor);
    return vec(viewport->width / 2, viewport->height / 2);
}

void carom_canvas_zoom(CaromCanvas *self, double factor)
{
    zoom(GTK_WIDGET(self), get_middle(self), factor);
}

void carom_canvas_open_menu(CaromCanvas *self)
{
    CaromVec at;
    bool pointed = carom_input_get_position(GTK_WIDGET(self), &at);
    open_menu(GTK_WIDGET(self), pointed ? at : get_middle(self));
}

bool carom_canvas_get_pointer(CaromCanvas *self, CaromVec *world)
{
    CaromVec at = self->menu_at;
    bool from_menu = g_get_monotonic_time() - self->menu_closed_time < MENU_MEMORY_MICROSECONDS;
    if (!from_menu && !carom_input_get_position(GTK_WIDGET(self), &at))
        return false;
    *world = carom_viewport_to_world(carom_editor_get_viewport(self->editor), at);
    return true;
}

void carom_canvas_set_presenting(CaromCanvas *self, bool presenting)
{
    self->presenting = presenting;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_menu_closed(CaromCanvas *self)
{
    self->menu_closed_time = g_get_monotonic_time();
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void carom_canvas_init(CaromCanvas *self)
{
    self->renderer = carom_renderer_new();
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    carom_widget_set_label(GTK_WIDGET(self), _("Canvas"));

    g_autoptr(GMenuModel) model = carom_menus_make_context();
    self->menu = gtk_popover_menu_new_from_model(model);
    gtk_popover_set_has_arrow(GTK_POPOVER(self->menu), FALSE);
    gtk_widget_set_halign(self->menu, GTK_ALIGN_START);
    gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
    g_signal_connect_swapped(self->menu, "closed", G_CALLBACK(on_menu_closed), self);
}

static void carom_canvas_dispose(GObject *object)
{
    CaromCanvas *self = CAROM_CANVAS(object);
    g_clear_pointer(&self->menu, gtk_widget_unparent);
    g_clear_pointer(&self->renderer, carom_renderer_free);
    G_OBJECT_CLASS(carom_canvas_parent_class)->dispose(object);
    g_clear_object(&self->toolbox);
    g_clear_object(&self->editor);
}

static void carom_canvas_class_init(CaromCanvasClass *class)
{
    G_OBJECT_CLASS(class)->dispose = carom_canvas_dispose;
    GTK_DRAWING_AREA_CLASS(class)->resize = carom_canvas_resize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

GtkWidget *carom_canvas_new(CaromEditor *editor, CaromToolbox *toolbox)
{
    static const CaromViewHooks hooks = {
        .locate = locate, .drag = pan, .zoom = zoom, .menu = open_menu, .key = pan_by_key};
    CaromCanvas *self = g_object_new(CAROM_TYPE_CANVAS, NULL);
    self->editor = g_object_ref(editor);
    self->toolbox = g_object_ref(toolbox);
    carom_input_attach(GTK_WIDGET(self), toolbox, &hooks);
    g_signal_connect_object(editor, "redraw", G_CALLBACK(on_redraw), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
