/* The pointer and keys of the 3D view. */
#include "view-private.h"
#include "widgets/input.h"

#define KEY_PIXELS 30.0
/* The pointer may move this far during a click. */
#define CLICK_PIXELS 5.0

bool carom_view3d_tool_drags(CaromView3d *self)
{
    const CaromToolInfo *tool = carom_toolbox_get_active(self->toolbox);
    return tool->works_in_3d && !g_str_equal(tool->id, "select");
}

static void aim(CaromView3d *self, CaromVec at, CaromPointer *pointer)
{
    CaromCamera camera = carom_view3d_get_camera(self);
    if (!self->button_down)
        self->plane =
            carom_drag_plane_find(&self->layout, &camera, carom_editor_get_frame(self->editor), at);
    CaromVec3 point = carom_drag_plane_locate(&self->plane, &camera, at);
    pointer->position = carom_table_to_world(&self->layout, vec(point.x, point.y));
    pointer->pixel = carom_camera_get_pixel_size(&camera, point) * self->layout.length;
    pointer->in_perspective = true;
}

static bool locate(GtkWidget *view, CaromVec at, CaromPointer *pointer)
{
    CaromView3d *self = CAROM_VIEW3D(view);
    aim(self, at, pointer);
    if (!carom_toolbox_get_active(self->toolbox)->works_in_3d)
        return false;
    return carom_view3d_tool_drags(self) || !self->button_down;
}

static void move_camera(CaromView3d *self, bool pans, CaromVec pixels)
{
    CaromCamera camera = carom_view3d_get_camera(self);
    if (pans)
        carom_orbit_pan(&self->orbit, &camera, pixels);
    else
        carom_orbit_turn(&self->orbit, &self->layout, pixels);
    carom_view3d_refresh(GTK_WIDGET(self));
}

static void drag(GtkWidget *view, guint button, CaromModifiers modifiers, CaromVec moved)
{
    CaromView3d *self = CAROM_VIEW3D(view);
    CaromVec at;
    carom_input_get_position(view, &at);
    self->dragged |= vec_distance(at, self->pressed_at) > CLICK_PIXELS;
    if (self->dragged)
        move_camera(self, button == GDK_BUTTON_MIDDLE || modifiers.shift, moved);
}

static void zoom(GtkWidget *view, CaromVec at, double factor)
{
    CaromView3d *self = CAROM_VIEW3D(view);
    CaromCamera camera = carom_view3d_get_camera(self);
    carom_orbit_zoom_at(&self->orbit, &camera, at, factor);
    carom_view3d_refresh(view);
}

void carom_view3d_zoom(GtkWidget *view, double factor)
{
    zoom(view, vec(gtk_widget_get_width(view) / 2.0, gtk_widget_get_height(view) / 2.0), factor);
}

static bool key(GtkWidget *view, guint keyval, CaromModifiers modifiers)
{
    CaromVec step = vec((keyval == GDK_KEY_Left) - (keyval == GDK_KEY_Right),
                        (keyval == GDK_KEY_Up) - (keyval == GDK_KEY_Down));
    if (vec_equal(step, vec(0, 0)))
        return false;
    move_camera(CAROM_VIEW3D(view), modifiers.control || modifiers.shift,
                vec_scale(step, KEY_PIXELS));
    return true;
}

/* Select only picks here: it sees a click once that is known not to be the start of an orbit. */
static void click(CaromView3d *self, GdkModifierType state)
{
    CaromPointer pointer = {.button = CAROM_BUTTON_PRIMARY,
                            .clicks = 1,
                            .modifiers.shift = state & GDK_SHIFT_MASK,
                            .time = (double)g_get_monotonic_time() / G_USEC_PER_SEC};
    aim(self, self->pressed_at, &pointer);
    if (carom_toolbox_press(self->toolbox, &pointer))
        carom_toolbox_release(self->toolbox, &pointer);
}

/* Runs before the shared input sees the press. */
static void on_press(GtkGestureDrag *gesture, double x, double y, CaromView3d *self)
{
    CaromCamera camera = carom_view3d_get_camera(self);
    self->pressed_at = vec(x, y);
    self->plane = carom_drag_plane_find(&self->layout, &camera,
                                        carom_editor_get_frame(self->editor), self->pressed_at);
    self->button_down = true;
    self->dragged = false;
}

static void on_release(GtkGestureDrag *gesture, double dx, double dy, CaromView3d *self)
{
    bool selects =
        carom_toolbox_get_active(self->toolbox)->works_in_3d && !carom_view3d_tool_drags(self);
    if (selects && !self->dragged &&
        gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) == GDK_BUTTON_PRIMARY)
        click(self, gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)));
    self->button_down = false;
}

void carom_view3d_attach_input(CaromView3d *self)
{
    static const CaromViewHooks hooks = {.locate = locate, .drag = drag, .zoom = zoom, .key = key};
    carom_input_attach(GTK_WIDGET(self), self->toolbox, &hooks);

    GtkGesture *buttons = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(buttons), 0);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(buttons), GTK_PHASE_CAPTURE);
    g_signal_connect(buttons, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect(buttons, "drag-end", G_CALLBACK(on_release), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(buttons));
}
