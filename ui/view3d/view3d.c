/* The GtkGLArea widget of the 3D view. */
#include "captions.h"
#include "gpu.h"
#include "view-private.h"
#include "widgets/dialogs.h"

#include <glib/gi18n.h>

/* A software renderer draws fine edges only once the picture has been still for this long. */
#define IDLE_MILLISECONDS 250
#define CAMERA_HINT                                                                                \
    N_("Click selects · Drag orbits · Shift-drag pans · Wheel zooms · Ctrl+0 restores the view")

G_DEFINE_FINAL_TYPE(CaromView3d, carom_view3d, GTK_TYPE_GL_AREA)

static const char *const legend_messages[][2] = {
    {N_("Space"), N_("play or pause")},
    {"R", N_("reset")},
    {N_("drag, arrows"), N_("orbit")},
    {N_("with Shift"), N_("pan")},
    {N_("wheel"), N_("zoom")},
    {N_("Ctrl+0"), N_("restore the view")},
    {"K Z H X", N_("cue, aim, grab, blast")},
    {"L", N_("hide this")},
};

/* The same, translated and ending in NULL, for CaromPicture. */
static const char *legend_controls[2 * G_N_ELEMENTS(legend_messages) + 1];

bool carom_view3d_check(GdkDisplay *display, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GdkGLContext) context = carom_gpu_new_context(display, NULL, &cause);
    if (context)
        gdk_gl_context_clear_current();
    else
        g_set_error(error, cause->domain, cause->code,
                    _("It needs OpenGL 3.3 or OpenGL ES 3.0: %s"), cause->message);
    return context != NULL;
}

CaromCamera carom_view3d_get_camera(CaromView3d *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    carom_table_layout_update(&self->layout, carom_editor_get_frame(self->editor)->scene);
    return carom_camera_make(&self->layout, &self->orbit, self->options->field_of_view,
                             vec(gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
}

static CaromRenderParams make_params(CaromView3d *self, const CaromPicture *picture)
{
    CaromRenderParams params = {.picture = picture,
                                .layout = &self->layout,
                                .options = self->options,
                                .camera = carom_view3d_get_camera(self),
                                .device_scale = gtk_widget_get_scale_factor(GTK_WIDGET(self))};
    bool affordable = params.device_scale == 1 && (!self->is_software || self->is_idle);
    params.fine = self->options->edges == CAROM_EDGES_AUTO
                      ? affordable
                      : self->options->edges == CAROM_EDGES_FINE;
    return params;
}

static CaromPicture make_picture(CaromView3d *self)
{
    CaromPicture picture = carom_editor_get_picture(self->editor);
    if (!self->presenting)
        picture.hint =
            carom_view3d_tool_drags(self) ? carom_toolbox_get_hint(self->toolbox) : _(CAMERA_HINT);
    picture.controls = legend_controls;
    picture.large_text = self->presenting;
    return picture;
}

/* Only a move in time recentres, so that a click on a body does not shift the view. */
static void follow_selection(CaromView3d *self)
{
    CaromPicture picture = carom_editor_get_picture(self->editor);
    bool time_moved = picture.frame->time != self->followed_time;
    self->followed_time = picture.options.follow ? picture.frame->time : NAN;
    CaromVec centre;
    if (!picture.options.follow || !time_moved || self->button_down ||
        !carom_picture_find_followed(picture.frame, picture.selected, picture.selected_count,
                                     &centre))
        return;
    CaromVec target = carom_view3d_get_camera(self).target;
    self->orbit.shift =
        vec_add(self->orbit.shift, vec_sub(carom_table_from_world(&self->layout, centre), target));
}

static gboolean carom_view3d_render(GtkGLArea *area, GdkGLContext *context)
{
    CaromView3d *self = CAROM_VIEW3D(area);
    CaromPicture picture = make_picture(self);
    CaromRenderParams params = make_params(self, &picture);
    carom_table_renderer_draw(self->renderer, &params);
    return TRUE;
}

typedef struct {
    const CaromRenderParams *params;
    double z;
} Projection;

static CaromVec project(CaromVec world, void *data)
{
    const Projection *projection = data;
    CaromVec point = carom_table_from_world(projection->params->layout, world);
    return carom_camera_project(&projection->params->camera, vec3_above(point, projection->z));
}

static gboolean on_idle(gpointer data)
{
    CaromView3d *self = data;
    self->idle_timer = 0;
    if (!carom_playback_is_playing(carom_editor_get_playback(self->editor)) && !self->button_down) {
        self->is_idle = true;
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    return G_SOURCE_REMOVE;
}

static void carom_view3d_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    CaromView3d *self = CAROM_VIEW3D(widget);
    gint64 began = g_get_monotonic_time();
    follow_selection(self);
    GTK_WIDGET_CLASS(carom_view3d_parent_class)->snapshot(widget, snapshot);
    if (!self->renderer)
        return;
    CaromPicture picture = make_picture(self);
    CaromRenderParams params = make_params(self, &picture);
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, params.camera.size.x, params.camera.size.y));
    if (carom_view3d_tool_drags(self))
        carom_toolbox_draw(self->toolbox, cr, project, &(Projection){&params, self->plane.z});
    carom_captions_draw(cr, &params);
    cairo_destroy(cr);
    double seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
    carom_editor_add_frame_time(self->editor, seconds);

    g_clear_handle_id(&self->idle_timer, g_source_remove);
    if (self->is_software && !self->is_idle && self->options->edges == CAROM_EDGES_AUTO)
        self->idle_timer = g_timeout_add(IDLE_MILLISECONDS, on_idle, self);
}

static GdkGLContext *carom_view3d_create_context(GtkGLArea *area)
{
    CaromView3d *self = CAROM_VIEW3D(area);
    GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(GTK_WIDGET(area)));
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkGLContext) context = carom_gpu_new_context(NULL, surface, &error);
    if (context)
        self->renderer = carom_table_renderer_new(&error);
    if (!self->renderer) {
        gtk_gl_area_set_error(area, error);
        return NULL;
    }
    self->is_software = carom_gpu_is_software();
    return g_steal_pointer(&context);
}

static void carom_view3d_unrealize(GtkWidget *widget)
{
    CaromView3d *self = CAROM_VIEW3D(widget);
    g_clear_handle_id(&self->idle_timer, g_source_remove);
    if (self->renderer)
        gtk_gl_area_make_current(GTK_GL_AREA(self));
    g_clear_pointer(&self->renderer, carom_table_renderer_free);
    GTK_WIDGET_CLASS(carom_view3d_parent_class)->unrealize(widget);
}

static void carom_view3d_finalize(GObject *object)
{
    CaromView3d *self = CAROM_VIEW3D(object);
    carom_table_layout_clear(&self->layout);
    g_object_unref(self->toolbox);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(carom_view3d_parent_class)->finalize(object);
}

static void carom_view3d_class_init(CaromView3dClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_view3d_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = carom_view3d_snapshot;
    GTK_WIDGET_CLASS(class)->unrealize = carom_view3d_unrealize;
    GTK_GL_AREA_CLASS(class)->create_context = carom_view3d_create_context;
    GTK_GL_AREA_CLASS(class)->render = carom_view3d_render;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(legend_messages); i++)
        legend_controls[i] = _(legend_messages[i / 2][i % 2]);
}

static void carom_view3d_init(CaromView3d *self)
{
    gtk_widget_set_hexpand(GTK_WIDGET(self), TRUE);
    gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
    carom_widget_set_label(GTK_WIDGET(self), _("3D table"));
}

void carom_view3d_refresh(GtkWidget *view)
{
    CaromView3d *self = CAROM_VIEW3D(view);
    const char *cursor = g_intern_string(
        carom_view3d_tool_drags(self) ? carom_toolbox_get_cursor(self->toolbox) : "default");
    if (cursor != self->cursor)
        gtk_widget_set_cursor_from_name(view, cursor);
    self->cursor = cursor;
    self->is_idle = false;
    gtk_widget_queue_draw(view);
}

GtkWidget *carom_view3d_new(CaromEditor *editor, CaromToolbox *toolbox, const void *options)
{
    CaromView3d *self = g_object_new(CAROM_TYPE_VIEW3D, NULL);
    self->editor = g_object_ref(editor);
    self->toolbox = g_object_ref(toolbox);
    self->options = options;
    carom_view3d_attach_input(self);
    g_signal_connect_object(editor, "redraw", G_CALLBACK(carom_view3d_refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(carom_editor_get_document(editor), "replaced",
                            G_CALLBACK(carom_view3d_reset_camera), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

void carom_view3d_reset_camera(GtkWidget *view)
{
    CAROM_VIEW3D(view)->orbit = (CaromOrbit){0};
    carom_view3d_refresh(view);
}

void carom_view3d_set_presenting(GtkWidget *view, bool presenting)
{
    CAROM_VIEW3D(view)->presenting = presenting;
    carom_view3d_refresh(view);
}

static cairo_status_t append_bytes(void *array, const unsigned char *bytes, unsigned size)
{
    g_byte_array_append(array, bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

bool carom_view3d_save_png(GtkWidget *view, const char *path, GError **error)
{
    CaromView3d *self = CAROM_VIEW3D(view);
    if (!self->renderer) {
        g_set_error_literal(error, GDK_GL_ERROR, GDK_GL_ERROR_NOT_AVAILABLE,
                            _("The 3D view is not showing."));
        return false;
    }
    CaromPicture picture = make_picture(self);
    picture.hint = NULL;
    picture.controls = NULL;
    picture.hovered = CAROM_NO_KEY;
    picture.selected_count = 0;
    if (picture.options.predict == CAROM_PREDICT_SELECTION)
        picture.forecast = NULL;
    CaromRenderParams params = make_params(self, &picture);
    params.fine = true;
    gtk_gl_area_make_current(GTK_GL_AREA(self));
    cairo_surface_t *image = carom_table_renderer_capture(self->renderer, &params);
    cairo_t *cr = cairo_create(image);
    carom_captions_draw(cr, &params);
    cairo_destroy(cr);

    g_autoptr(GByteArray) png = g_byte_array_new();
    cairo_status_t status = cairo_surface_write_to_png_stream(image, append_bytes, png);
    cairo_surface_destroy(image);
    if (status != CAIRO_STATUS_SUCCESS) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string(status));
        return false;
    }
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return g_file_replace_contents(file, (const char *)png->data, png->len, NULL, FALSE,
                                   G_FILE_CREATE_NONE, NULL, NULL, error);
}
