#include "controls.h"
#include "field.h"
#include "gesture.h"
#include "pane.h"
#include "view.h"

#include <math.h>

#define SHADE_HEIGHT 80
#define HUE_HEIGHT 14
#define HSV_KEY "carom-hsv"
#define WHITE 0xffffff
#define KEY_STEP 0.02

/* Kept beside the value, because a grey or black colour has no hue to read back. */
typedef struct {
    float hue, saturation, brightness;
} Hsv;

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

static Hsv *get_hsv(CaromValue *value)
{
    Hsv *hsv = g_object_get_data(G_OBJECT(value), HSV_KEY);
    guint32 number = (guint32)fmin(carom_value_get_number(value, 0), WHITE);
    if (pack(to_rgba(*hsv)) != number)
        gtk_rgb_to_hsv((number >> 16 & 255) / 255.0F, (number >> 8 & 255) / 255.0F,
                       (number & 255) / 255.0F, &hsv->hue, &hsv->saturation, &hsv->brightness);
    return hsv;
}

static void drag_to(GtkWidget *surface, CaromValue *value, Hsv hsv)
{
    hsv = (Hsv){CLAMP(hsv.hue, 0, 1), CLAMP(hsv.saturation, 0, 1), CLAMP(hsv.brightness, 0, 1)};
    *get_hsv(value) = hsv;
    carom_value_drag(value, 0, pack(to_rgba(hsv)));
    gtk_widget_queue_draw(surface);
}

static void fill_tile(cairo_t *cr, cairo_pattern_t *pattern, int width, int height)
{
    carom_view_trace_tile(cr, 0, 0, width, height);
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

static void draw_shade(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer value)
{
    Hsv hsv = *get_hsv(value);
    cairo_pattern_t *tint = cairo_pattern_create_linear(0, 0, width, 0);
    add_stop(tint, 0, (Hsv){hsv.hue, 0, 1}, 1);
    add_stop(tint, 1, (Hsv){hsv.hue, 1, 1}, 1);
    fill_tile(cr, tint, width, height);

    cairo_pattern_t *shadow = cairo_pattern_create_linear(0, 0, 0, height);
    add_stop(shadow, 0, (Hsv){0}, 0);
    add_stop(shadow, 1, (Hsv){0}, 1);
    fill_tile(cr, shadow, width, height);
    draw_marker(cr, hsv.saturation * width, (1 - hsv.brightness) * height);
}

static void draw_hue(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer value)
{
    cairo_pattern_t *rainbow = cairo_pattern_create_linear(0, 0, width, 0);
    for (int sixth = 0; sixth <= 6; sixth++)
        add_stop(rainbow, sixth / 6.0, (Hsv){sixth / 6.0F, 1, 1}, 1);
    fill_tile(cr, rainbow, width, height);
    draw_marker(cr, get_hsv(value)->hue * width, height / 2.0);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer value)
{
    /* An unset value that stands for no one colour is struck out. */
    if (carom_value_get_number(value, 0) > WHITE) {
        carom_view_set_source(cr, area, 0.5);
        cairo_set_line_width(cr, 1.5);
        cairo_move_to(cr, 4, height - 4);
        cairo_line_to(cr, width - 4, 4);
        cairo_stroke(cr);
        return;
    }
    GdkRGBA color = to_rgba(*get_hsv(value));
    gdk_cairo_set_source_rgba(cr, &color);
    carom_view_trace_tile(cr, 0, 0, width, height);
    cairo_clip(cr);
    cairo_move_to(cr, 0, 0);
    cairo_line_to(cr, width, 0);
    if (carom_value_get_state(value, 0) != CAROM_VALUE_MIXED)
        cairo_line_to(cr, width, height);
    cairo_line_to(cr, 0, height);
    cairo_fill(cr);
}

static void shade_moved(GtkWidget *surface, CaromValue *value, const CaromDragPoint *point)
{
    drag_to(surface, value,
            (Hsv){get_hsv(value)->hue, point->x / point->width, 1 - point->y / point->height});
}

static void shade_stepped(GtkWidget *surface, CaromValue *value, double right, double up)
{
    Hsv hsv = *get_hsv(value);
    drag_to(surface, value,
            (Hsv){hsv.hue, hsv.saturation + right * KEY_STEP, hsv.brightness + up * KEY_STEP});
}

static void hue_moved(GtkWidget *surface, CaromValue *value, const CaromDragPoint *point)
{
    Hsv hsv = *get_hsv(value);
    drag_to(surface, value, (Hsv){point->x / point->width, hsv.saturation, hsv.brightness});
}

static void hue_stepped(GtkWidget *surface, CaromValue *value, double right, double up)
{
    Hsv hsv = *get_hsv(value);
    drag_to(surface, value,
            (Hsv){hsv.hue + (right + up) * KEY_STEP / 2, hsv.saturation, hsv.brightness});
}

static char *commit(GtkWidget *field, const char *text, void *data)
{
    CaromValue *value = data;
    const char *unset = carom_value_get_spec(value)->unset;
    g_autofree char *bare = g_strstrip(g_ascii_strdown(text, -1));
    if (!*bare || g_strcmp0(bare, unset) == 0) {
        carom_value_reset(value);
        return NULL;
    }
    g_autofree char *hashed = g_strconcat("#", bare, NULL);
    GdkRGBA color;
    if ((!gdk_rgba_parse(&color, bare) && !gdk_rgba_parse(&color, hashed)) || color.alpha < 1)
        return g_strdup("Type an opaque color such as #f2b134, #fa0 or teal");
    carom_value_enter(value, 0, pack(color));
    return NULL;
}

static void update_field(GtkWidget *field, CaromValue *value)
{
    const char *word = carom_value_get_word(value, 0);
    g_autofree char *code = g_strdup_printf("#%06x", (guint32)carom_value_get_number(value, 0));
    carom_field_show(field, word ? word : code, NULL, word != NULL);
}

static void update_swatch(GtkWidget *swatch, CaromValue *value)
{
    gtk_widget_queue_draw(swatch);
}

static GtkWidget *picker_new(CaromValue *value, const char *name)
{
    GtkWidget *shade = carom_surface_new(value, draw_shade, SHADE_HEIGHT);
    gtk_widget_add_css_class(shade, "pane-palette");
    carom_pane_set_name(shade, "%s shade", name);
    carom_gesture_add_pointer(shade, value, shade_moved);
    carom_gesture_add_arrows(shade, value, false, shade_stepped);

    GtkWidget *hue = carom_surface_new(value, draw_hue, HUE_HEIGHT);
    gtk_widget_add_css_class(hue, "pane-palette");
    carom_pane_set_name(hue, "%s hue", name);
    carom_gesture_add_pointer(hue, value, hue_moved);
    carom_gesture_add_arrows(hue, value, false, hue_stepped);

    GtkWidget *picker = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_box_append(GTK_BOX(picker), shade);
    gtk_box_append(GTK_BOX(picker), hue);
    return picker;
}

GtkWidget *carom_color_new(CaromValue *value, const char *name)
{
    if (!g_object_get_data(G_OBJECT(value), HSV_KEY))
        g_object_set_data_full(G_OBJECT(value), HSV_KEY, g_new0(Hsv, 1), g_free);

    GtkWidget *swatch = gtk_drawing_area_new();
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, value, NULL);
    carom_view_follow(swatch, value, update_swatch);
    GtkWidget *toggle = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", swatch, "focus-on-click",
                                     FALSE, "tooltip-text", "Pick a color", NULL);
    gtk_widget_add_css_class(toggle, "pane-swatch");
    carom_pane_set_name(toggle, "%s picker", name);

    GtkWidget *field = carom_field_new(name, commit, value);
    carom_view_follow(field, value, update_field);
    return carom_drawer_new(toggle, field, picker_new(value, name), name);
}
