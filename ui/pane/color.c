/* A colour's swatch and field, and the picker that unfolds below them. */
#include "color.h"

#include "drag-area.h"
#include "field.h"
#include "pane-resources.h"
#include "pane.h"

#include <glib/gi18n.h>
#include <math.h>

#define WHITE 0xffffff
#define KEY_STEP 0.02

typedef struct {
    float hue, saturation, brightness;
} Hsv;

struct _CaromColorControl {
    CaromControl parent;
    GtkWidget *toggle, *swatch, *shade, *hue;
    CaromField *field;
    Hsv hsv; /* Kept beside the value, because grey and black have no hue to read back. */
};

G_DEFINE_FINAL_TYPE(CaromColorControl, carom_color_control, CAROM_TYPE_CONTROL)

static GdkRGBA to_rgba(Hsv hsv)
{
    GdkRGBA color = {.alpha = 1};
    gtk_hsv_to_rgb(hsv.hue, hsv.saturation, hsv.brightness, &color.red, &color.green, &color.blue);
    return color;
}

static guint32 pack(GdkRGBA color)
{
    return lroundf(color.red * 255) << 16 | lroundf(color.green * 255) << 8 |
           lroundf(color.blue * 255);
}

static void drag_to(CaromColorControl *self, Hsv hsv)
{
    self->hsv =
        (Hsv){CLAMP(hsv.hue, 0, 1), CLAMP(hsv.saturation, 0, 1), CLAMP(hsv.brightness, 0, 1)};
    carom_pane_value_drag(carom_control_get_value(self), 0, pack(to_rgba(self->hsv)));
    /* A marker can move although the colour stays, as on black. */
    gtk_widget_queue_draw(self->shade);
    gtk_widget_queue_draw(self->hue);
}

static void fill_area(cairo_t *cr, cairo_pattern_t *pattern, int width, int height)
{
    carom_cairo_rounded_rectangle(cr, 0, 0, width, height);
    cairo_set_source(cr, pattern);
    cairo_fill(cr);
    cairo_pattern_destroy(pattern);
}

static void add_stop(cairo_pattern_t *pattern, double offset, Hsv hsv, double alpha)
{
    GdkRGBA color = to_rgba(hsv);
    cairo_pattern_add_color_stop_rgba(pattern, offset, color.red, color.green, color.blue, alpha);
}

static void draw_marker(cairo_t *cr, double x, double y)
{
    cairo_arc(cr, x, y, 4.5, 0, 2 * G_PI);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.6);
    cairo_set_line_width(cr, 3.5);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
}

static void draw_shade(CaromColorControl *self, cairo_t *cr, int width, int height)
{
    Hsv hsv = self->hsv;
    cairo_pattern_t *tint = cairo_pattern_create_linear(0, 0, width, 0);
    add_stop(tint, 0, (Hsv){hsv.hue, 0, 1}, 1);
    add_stop(tint, 1, (Hsv){hsv.hue, 1, 1}, 1);
    fill_area(cr, tint, width, height);

    cairo_pattern_t *shadow = cairo_pattern_create_linear(0, 0, 0, height);
    add_stop(shadow, 0, (Hsv){0}, 0);
    add_stop(shadow, 1, (Hsv){0}, 1);
    fill_area(cr, shadow, width, height);
    draw_marker(cr, hsv.saturation * width, (1 - hsv.brightness) * height);
}

static void draw_hue(CaromColorControl *self, cairo_t *cr, int width, int height)
{
    cairo_pattern_t *rainbow = cairo_pattern_create_linear(0, 0, width, 0);
    for (int sixth = 0; sixth <= 6; sixth++)
        add_stop(rainbow, sixth / 6.0, (Hsv){sixth / 6.0F, 1, 1}, 1);
    fill_area(cr, rainbow, width, height);
    draw_marker(cr, self->hsv.hue * width, height / 2.0);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    CaromColorControl *self = data;
    CaromPaneValue *value = carom_control_get_value(self);
    /* An unset value that stands for no one colour is struck out. */
    if (carom_pane_value_get_number(value, 0) > WHITE) {
        carom_cairo_set_widget_color(cr, area, 0.5);
        cairo_set_line_width(cr, 1.5);
        cairo_move_to(cr, 4, height - 4);
        cairo_line_to(cr, width - 4, 4);
        cairo_stroke(cr);
        return;
    }
    GdkRGBA color = to_rgba(self->hsv);
    gdk_cairo_set_source_rgba(cr, &color);
    carom_cairo_rounded_rectangle(cr, 0, 0, width, height);
    cairo_clip(cr);
    cairo_move_to(cr, 0, 0);
    cairo_line_to(cr, width, 0);
    if (carom_pane_value_get_state(value, 0) != CAROM_PANE_VALUE_MIXED)
        cairo_line_to(cr, width, height);
    cairo_line_to(cr, 0, height);
    cairo_fill(cr);
}

static void on_shade_dragged(CaromColorControl *self, const CaromDragPoint *point)
{
    drag_to(self, (Hsv){self->hsv.hue, point->x / point->width, 1 - point->y / point->height});
}

static void on_shade_stepped(CaromColorControl *self, double right, double up)
{
    Hsv hsv = self->hsv;
    drag_to(self,
            (Hsv){hsv.hue, hsv.saturation + right * KEY_STEP, hsv.brightness + up * KEY_STEP});
}

static void on_hue_dragged(CaromColorControl *self, const CaromDragPoint *point)
{
    Hsv hsv = self->hsv;
    drag_to(self, (Hsv){point->x / point->width, hsv.saturation, hsv.brightness});
}

static void on_hue_stepped(CaromColorControl *self, double right, double up)
{
    Hsv hsv = self->hsv;
    drag_to(self, (Hsv){hsv.hue + (right + up) * KEY_STEP / 2, hsv.saturation, hsv.brightness});
}

static char *on_commit(CaromColorControl *self, const char *text)
{
    CaromPaneValue *value = carom_control_get_value(self);
    g_autofree char *trimmed = g_strstrip(g_ascii_strdown(text, -1));
    if (carom_pane_value_is_reset_text(value, trimmed)) {
        carom_pane_value_reset(value);
        return NULL;
    }
    g_autofree char *with_hash = g_strconcat("#", trimmed, NULL);
    GdkRGBA color;
    if ((!gdk_rgba_parse(&color, trimmed) && !gdk_rgba_parse(&color, with_hash)) || color.alpha < 1)
        /* Translators: "teal" is a CSS name, which must stay in English. */
        return g_strdup(_("Type an opaque color such as #f2b134, #fa0 or teal"));
    carom_pane_value_enter(value, 0, pack(color));
    return NULL;
}

static void show_value(CaromControl *control, CaromPaneValue *value)
{
    CaromColorControl *self = CAROM_COLOR_CONTROL(control);
    Hsv *hsv = &self->hsv;
    guint32 rgb = (guint32)fmin(carom_pane_value_get_number(value, 0), WHITE);
    if (pack(to_rgba(*hsv)) != rgb)
        gtk_rgb_to_hsv((rgb >> 16 & 255) / 255.0F, (rgb >> 8 & 255) / 255.0F, (rgb & 255) / 255.0F,
                       &hsv->hue, &hsv->saturation, &hsv->brightness);
    gtk_widget_queue_draw(self->swatch);

    const char *word = carom_pane_value_get_word(value, 0);
    g_autofree char *code = g_strdup_printf("#%06x", rgb);
    carom_field_show(self->field, word ? word : code, NULL,
                     word || carom_pane_value_is_implied(value, 0));
}

static void set_name(CaromControl *control, const char *name)
{
    CaromColorControl *self = CAROM_COLOR_CONTROL(control);
    carom_pane_set_name(self, _("%s controls"), name);
    carom_pane_set_name(self->toggle, _("%s picker"), name);
    carom_pane_set_name(self->shade, _("%s shade"), name);
    carom_pane_set_name(self->hue, _("%s hue"), name);
    carom_field_set_name(self->field, name);
}

static void carom_color_control_class_init(CaromColorControlClass *class)
{
    CAROM_CONTROL_CLASS(class)->show_value = show_value;
    CAROM_CONTROL_CLASS(class)->set_name = set_name;

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(CAROM_TYPE_DRAG_AREA);
    g_type_ensure(CAROM_TYPE_FIELD);
    carom_pane_set_template(class, carom_pane_get_resource(), "color.ui");
    gtk_widget_class_bind_template_child(widget_class, CaromColorControl, toggle);
    gtk_widget_class_bind_template_child(widget_class, CaromColorControl, swatch);
    gtk_widget_class_bind_template_child(widget_class, CaromColorControl, field);
    gtk_widget_class_bind_template_child(widget_class, CaromColorControl, shade);
    gtk_widget_class_bind_template_child(widget_class, CaromColorControl, hue);
    gtk_widget_class_bind_template_callback(widget_class, on_commit);
    gtk_widget_class_bind_template_callback(widget_class, draw_shade);
    gtk_widget_class_bind_template_callback(widget_class, on_shade_dragged);
    gtk_widget_class_bind_template_callback(widget_class, on_shade_stepped);
    gtk_widget_class_bind_template_callback(widget_class, draw_hue);
    gtk_widget_class_bind_template_callback(widget_class, on_hue_dragged);
    gtk_widget_class_bind_template_callback(widget_class, on_hue_stepped);
}

static void carom_color_control_init(CaromColorControl *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->swatch), draw_swatch, self, NULL);
}

GtkWidget *carom_color_control_new(CaromPaneValue *value, const char *name)
{
    return g_object_new(CAROM_TYPE_COLOR_CONTROL, "value", value, "accessible-name", name, NULL);
}
