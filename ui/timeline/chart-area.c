/* Shows a chart in a drawing area, and follows the pointer. */
#include "chart-area.h"

#include "draw/cairo-canvas.h"
#include "widgets/dialogs.h"

#include <glib/gi18n.h>

struct _CaromChartArea {
    GtkDrawingArea parent;
    CaromEditor *editor;
    CaromChart *chart;
    CaromChartView view;
};

G_DEFINE_FINAL_TYPE(CaromChartArea, carom_chart_area, GTK_TYPE_DRAWING_AREA)

typedef struct {
    GtkWidget *parent; /* Weak. */
    CaromChart *chart;
} PendingSave;

/* From the style sheet, which has larger text for presenting. */
static double get_text_size(GtkWidget *widget)
{
    const PangoFontDescription *font =
        pango_context_get_font_description(gtk_widget_get_pango_context(widget));
    double size = (double)pango_font_description_get_size(font) / PANGO_SCALE;
    return pango_font_description_get_size_is_absolute(font) ? size : size * 96 / 72;
}

/* Returns the key under the pointer, or NAN. */
static double draw_chart(CaromChartArea *self, cairo_t *cr)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->view.box.max = vec(gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    self->view.palette = carom_palette_get(carom_editor_get_options(self->editor)->theme);
    self->view.text_size = get_text_size(widget);
    g_auto(CaromCanvas) canvas = {.cr = cr};
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    return self->chart ? carom_chart_draw(self->chart, &canvas, &self->view) : NAN;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    draw_chart(CAROM_CHART_AREA(area), cr);
}

static void hover(CaromChartArea *self, double x, double y)
{
    self->view.has_pointer = true;
    self->view.pointer = vec(x, y);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void leave(CaromChartArea *self)
{
    self->view.has_pointer = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* Only drawing lays the chart out, and a click may come before the next frame. */
static void pick(CaromChartArea *self, int clicks, double x, double y)
{
    hover(self, x, y);
    cairo_surface_t *scratch = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    cairo_t *cr = cairo_create(scratch);
    double key = draw_chart(self, cr);
    cairo_destroy(cr);
    cairo_surface_destroy(scratch);
    if (!isnan(key))
        g_signal_emit_by_name(self, "picked", key);
}

static void carom_chart_area_finalize(GObject *object)
{
    CaromChartArea *self = CAROM_CHART_AREA(object);
    carom_chart_free(self->chart);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(carom_chart_area_parent_class)->finalize(object);
}

static void carom_chart_area_class_init(CaromChartAreaClass *class)
{
    G_OBJECT_CLASS(class)->finalize = carom_chart_area_finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "chart");
    g_signal_new("picked", CAROM_TYPE_CHART_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_DOUBLE);
}

static void carom_chart_area_init(CaromChartArea *self)
{
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(hover), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(pick), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}

GtkWidget *carom_chart_area_new(CaromEditor *editor, bool has_titles)
{
    CaromChartArea *self =
        g_object_new(CAROM_TYPE_CHART_AREA, "hexpand", TRUE, "vexpand", TRUE, NULL);
    self->editor = g_object_ref(editor);
    self->view.has_titles = has_titles;
    g_signal_connect_object(editor, "options-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

/* The legend in words, for those who cannot see it. */
static void describe(CaromChartArea *self)
{
    const CaromChart *chart = self->chart;
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; chart && i < chart->curve_count; i++) {
        const CaromCurve *curve = &chart->curves[i];
        char value[CAROM_QUANTITY_SIZE];
        if (!curve->run[0] && !isnan(curve->now.y))
            g_string_append_printf(text, "%s%s %s", text->len ? ", " : "", curve->name,
                                   carom_chart_format_value(&chart->y, curve->now.y, value));
    }
    if (chart && chart->note[0])
        g_string_append_printf(text, "%s%s", text->len ? ", " : "", chart->note);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text->str, -1);
}

void carom_chart_area_set_chart(CaromChartArea *self, CaromChart *chart)
{
    carom_chart_free(self->chart);
    self->chart = chart;
    if (!carom_playback_is_playing(carom_editor_get_playback(self->editor)))
        describe(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void save_to(const char *path, gpointer data)
{
    PendingSave *save = data;
    g_autoptr(GError) error = NULL;
    if (path && !carom_chart_save(save->chart, path, &error) && save->parent)
        carom_dialog_tell(save->parent, _("The graph was not saved"), error->message);
    g_clear_weak_pointer(&save->parent);
    carom_chart_free(save->chart);
    g_free(save);
}

void carom_chart_area_save(CaromChartArea *self, CaromChart *chart, const char *extension)
{
    PendingSave *save = g_new0(PendingSave, 1);
    save->chart = chart;
    g_set_weak_pointer(&save->parent, GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))));
    g_autofree char *stem = g_strdelimit(g_strdup(chart->y.title), " /\\:.\t\r\n", '-');
    g_autofree char *name = g_strconcat(stem, ".", extension, NULL);
    carom_dialog_save_file(GTK_WIDGET(self), _("Save Graph"), name, save_to, save);
}
