/* Cairo gives no ids and no circles, so it draws only what lies under, between and over the walls
 * and bodies. Each such layer is an SVG document of its own, whose content is copied in. */
#include "svg-write.h"

#include "draw/cairo-canvas.h"
#include "draw/solid-writer.h"
#include "scene/io/xml-escape.h"
#include "svg.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* Enough digits that a short decimal in metres comes back. */
#define PIXEL_PARTS 1e10

typedef struct {
    const CaromExport *job;
    FILE *stream;
    CaromViewport viewport; /* In the file's pixels. */
    double scale;           /* Of those to a logical pixel. */
    cairo_surface_t *layer;
    cairo_t *cr; /* NULL on the first layer, where the renderer has its own. */
    GString *text;
    int layer_count;
    cairo_status_t status;
} Writer;

static cairo_status_t collect(void *text, const unsigned char *bytes, unsigned size)
{
    g_string_append_len(text, (const char *)bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

static void start_layer(Writer *writer)
{
    writer->layer = cairo_svg_surface_create_for_stream(
        collect, writer->text, writer->job->options.width, writer->job->options.height);
    cairo_svg_surface_set_document_unit(writer->layer, CAIRO_SVG_UNIT_PX);
}

/* Every layer numbers its glyphs and clips from 0, so its ids get a prefix. */
static void copy_layer(Writer *writer, const char *at, const char *end)
{
    static const char *const leads[] = {" id=\"", "href=\"#", "url(#"};
    fputs("<g " CAROM_SVG_DECORATION "=\"true\">", writer->stream);
    const char *copied = at;
    for (const char *start = at; at < end; at++) {
        for (size_t i = 0; (*at == '"' || *at == '#') && i < G_N_ELEMENTS(leads); i++) {
            size_t length = strlen(leads[i]);
            if ((size_t)(at + 1 - start) < length || memcmp(at + 1 - length, leads[i], length) != 0)
                continue;
            fwrite(copied, 1, (size_t)(at + 1 - copied), writer->stream);
            fprintf(writer->stream, "carom-layer-%d-", writer->layer_count);
            copied = at + 1;
        }
    }
    fwrite(copied, 1, (size_t)(end - copied), writer->stream);
    fputs("</g>\n", writer->stream);
}

static void end_layer(Writer *writer)
{
    if (writer->cr && !writer->status)
        writer->status = cairo_status(writer->cr);
    g_clear_pointer(&writer->cr, cairo_destroy);
    cairo_surface_finish(writer->layer);
    if (!writer->status)
        writer->status = cairo_surface_status(writer->layer);
    g_clear_pointer(&writer->layer, cairo_surface_destroy);
    const char *root = strstr(writer->text->str, "<svg");
    const char *start = root ? strchr(root, '>') : NULL;
    const char *end = start ? g_strrstr(start, "</svg>") : NULL;
    writer->layer_count++;
    if (end)
        copy_layer(writer, start + 1, end);
    g_string_truncate(writer->text, 0);
}

static void write_number(const Writer *writer, const char *before, double number)
{
    char text[CAROM_VALUE_TEXT_SIZE];
    fputs(before, writer->stream);
    fputs(carom_number_format(round(number * PIXEL_PARTS) / PIXEL_PARTS + 0.0, text),
          writer->stream);
}

static void write_point(const Writer *writer, const char *before, const char *between,
                        CaromVec world)
{
    CaromVec point = carom_viewport_to_screen(&writer->viewport, world);
    write_number(writer, before, point.x);
    write_number(writer, between, point.y);
}

static void write_root(Writer *writer, const CaromViewport *viewport)
{
    int width = writer->job->options.width, height = writer->job->options.height;
    writer->scale = width / viewport->width;
    writer->viewport = (CaromViewport){.centre = viewport->centre,
                                       .zoom = viewport->zoom * writer->scale,
                                       .width = width,
                                       .height = height};
    char text[CAROM_VALUE_TEXT_SIZE];
    fprintf(
        writer->stream,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" " CAROM_SVG_SCALE "=\"%s",
        width, height, width, height, carom_number_format(writer->viewport.zoom, text));
    write_point(writer, "\" " CAROM_SVG_ORIGIN "=\"", " ", vec(0, 0));
    fputs("\">\n", writer->stream);
}

static void begin_solids(void *data, CaromCanvas *canvas, const CaromViewport *viewport)
{
    Writer *writer = data;
    if (writer->layer_count == 0)
        write_root(writer, viewport);
    cairo_line_join_t join = cairo_get_line_join(canvas->cr);
    cairo_fill_rule_t rule = cairo_get_fill_rule(canvas->cr);
    end_layer(writer);
    start_layer(writer);
    canvas->cr = writer->cr = cairo_create(writer->layer);
    cairo_scale(canvas->cr, writer->scale, writer->scale);
    cairo_set_line_join(canvas->cr, join);
    cairo_set_fill_rule(canvas->cr, rule);
}

static void write_path(const Writer *writer, const CaromShape *shape)
{
    write_point(writer, " d=\"M", " ", carom_shape_get_vertex(shape, 0));
    for (uint32_t i = 0, count = carom_shape_get_edge_count(shape); i < count; i++) {
        CaromEdge edge = carom_shape_get_edge(shape, i);
        if (edge.bulge != 0 && !vec_equal(edge.from, edge.to)) {
            double radius = writer->viewport.zoom / fabs(carom_edge_get_curvature(edge));
            write_number(writer, " A", radius);
            write_number(writer, " ", radius);
            fprintf(writer->stream, " 0 %d %d", fabs(edge.bulge) > 1, edge.bulge < 0);
            write_point(writer, " ", " ", edge.to);
        } else if (!shape->closed || i + 1 < count) {
            write_point(writer, " L", " ", edge.to);
        }
    }
    fputs(shape->closed ? " Z\" fill-rule=\"evenodd" : "\" stroke-linecap=\"round", writer->stream);
}

static void write_rectangle(const Writer *writer, const CaromShape *shape)
{
    CaromVec centre = shape->pose.position, half = shape->half_size;
    write_point(writer, " x=\"", "\" y=\"", vec(centre.x - half.x, centre.y + half.y));
    write_number(writer, "\" width=\"", 2 * half.x * writer->viewport.zoom);
    write_number(writer, "\" height=\"", 2 * half.y * writer->viewport.zoom);
    if (shape->pose.angle == 0)
        return;
    write_number(writer, "\" transform=\"rotate(", -shape->pose.angle * (180 / CAROM_PI));
    write_point(writer, " ", " ", centre);
    fputc(')', writer->stream);
}

static void write_solid(void *data, const CaromObject *object, const CaromShape *shape,
                        CaromStyle fill, CaromStyle stroke)
{
    const Writer *writer = data;
    FILE *stream = writer->stream;
    fputs(shape->type == CAROM_SHAPE_DISC   ? "<circle"
          : shape->type == CAROM_SHAPE_PATH ? "<path"
                                            : "<rect",
          stream);
    carom_xml_write_attribute(stream, "id", object->id);
    if (shape->type == CAROM_SHAPE_DISC) {
        write_point(writer, " cx=\"", "\" cy=\"", shape->pose.position);
        write_number(writer, "\" r=\"", shape->radius * writer->viewport.zoom);
    } else if (shape->type == CAROM_SHAPE_PATH) {
        write_path(writer, shape);
    } else {
        write_rectangle(writer, shape);
    }
    if (fill.alpha > 0)
        fprintf(stream, "\" fill=\"#%06x", (unsigned)fill.color);
    else
        fputs("\" fill=\"none", stream);
    if (stroke.width > 0) {
        fprintf(stream, "\" stroke=\"#%06x\" stroke-linejoin=\"round", (unsigned)stroke.color);
        write_number(writer, "\" stroke-width=\"", stroke.width * writer->scale);
    }
    if (object->color == CAROM_COLOR_AUTO)
        fputs("\" " CAROM_SVG_COLOR "=\"auto\"/>\n", stream);
    else
        fprintf(stream, "\" " CAROM_SVG_COLOR "=\"#%06x\"/>\n", (unsigned)object->color);
}

bool carom_svg_write_picture(CaromExportRenderer *renderer, const CaromExport *job, FILE *stream,
                             CaromReport *report)
{
    g_autoptr(GString) text = g_string_new(NULL);
    Writer writer = {.job = job, .stream = stream, .text = text};
    start_layer(&writer);
    bool is_drawn = carom_export_renderer_draw_apart(
        renderer, writer.layer, &(CaromSolidWriter){begin_solids, write_solid, &writer});
    end_layer(&writer);
    fputs("</svg>\n", stream);
    if (is_drawn && writer.status)
        carom_report_add(report, CAROM_ERROR, 0, _("cannot write the picture: %s"),
                         cairo_status_to_string(writer.status));
    return is_drawn && !writer.status && !ferror(stream);
}
