/* Collects the text of a Godot scene, whose resources must come before the nodes that use them. */
#include "tscn.h"

#include "draw/color.h"

#include <float.h>
#include <string.h>

/* clang-format off */
static const CaromTscnDialect dialects[] = {
    {.file_format = 2,
     .id_quote = "",
     .points_type = "PoolVector2Array", .bytes_type = "PoolByteArray", .sprite_type = "Sprite",
     .rectangle_size = "extents", .rectangle_factor = 1,
     .force = "applied_force",
     .own_damping = "",
     .own_inertia = "mode = 0\n", /* Or 3.2 would ignore the mass. */
     .upright = "mode = 2\n",
     .camera_is_on = "current = true\n",
     .texture_size = "size",
     .zoom_magnifies = false,
     .metadata_are_properties = false,
     .window_size = {1024, 600}, .solver_passes = 8},
    {.file_format = 3,
     .id_quote = "\"",
     .points_type = "PackedVector2Array", .bytes_type = "PackedByteArray", .sprite_type = "Sprite2D",
     .rectangle_size = "size", .rectangle_factor = 2,
     .force = "constant_force",
     .own_damping = "linear_damp_mode = 1\nangular_damp_mode = 1\n",
     .own_inertia = "center_of_mass_mode = 1\n",
     .upright = "lock_rotation = true\n",
     .camera_is_on = "",
     .texture_size = NULL,
     .zoom_magnifies = true,
     .metadata_are_properties = true,
     .window_size = {1152, 648}, .solver_passes = 16},
};
/* clang-format on */

void carom_tscn_init(CaromTscn *self, int version, double scale)
{
    *self = (CaromTscn){
        .dialect = &dialects[version == 4],
        .scale = scale,
        .nodes = g_string_new(NULL),
        .resources = g_string_new(NULL),
        .resource = g_string_new(NULL),
        .references = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    };
    self->out = self->nodes;
}

void carom_tscn_clear(CaromTscn *self)
{
    g_string_free(self->nodes, TRUE);
    g_string_free(self->resources, TRUE);
    g_string_free(self->resource, TRUE);
    g_hash_table_unref(self->references);
}

bool carom_tscn_write(const CaromTscn *self, FILE *stream)
{
    fprintf(stream, "[gd_scene load_steps=%u format=%d]\n", g_hash_table_size(self->references) + 1,
            self->dialect->file_format);
    fputs(self->resources->str, stream);
    fputs(self->nodes->str, stream);
    return !ferror(stream);
}

char *carom_tscn_make_name(const char *text)
{
    char *name = g_strdup(text[0] ? text : "_");
    for (char *at = name; *at; at++)
        if (strchr(".:@/\"%", *at) || g_ascii_iscntrl(*at))
            *at = '_';
    return name;
}

void carom_tscn_append(CaromTscn *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(self->out, format, arguments);
    va_end(arguments);
}

static void append_string(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (; *text; text++) {
        if (strchr("\"\\\n\r", *text))
            g_string_append_c(out, '\\');
        g_string_append_c(out, *text == '\n' ? 'n' : *text == '\r' ? 'r' : *text);
    }
    g_string_append_c(out, '"');
}

void carom_tscn_begin_node(CaromTscn *self, const char *parent, const char *name, const char *type)
{
    g_string_append(self->nodes, "\n[node name=");
    append_string(self->nodes, name);
    g_string_append_printf(self->nodes, " type=\"%s\"", type);
    if (parent) {
        g_string_append(self->nodes, " parent=");
        append_string(self->nodes, parent);
    }
    g_string_append(self->nodes, "]\n");
}

/* The type is the first line, until the resource has an id. */
void carom_tscn_begin_resource(CaromTscn *self, const char *type)
{
    self->out = self->resource;
    g_string_printf(self->resource, "%s\n", type);
}

const char *carom_tscn_end_resource(CaromTscn *self)
{
    const char *text = self->resource->str, *properties = strchr(text, '\n');
    char *reference = g_hash_table_lookup(self->references, text);
    self->out = self->nodes;
    if (reference)
        return reference;
    const char *quote = self->dialect->id_quote;
    g_autofree char *id =
        g_strdup_printf("%s%u%s", quote, g_hash_table_size(self->references) + 1, quote);
    g_string_append_printf(self->resources, "\n[sub_resource type=\"%.*s\" id=%s]%s",
                           (int)(properties - text), text, id, properties);
    reference = g_strdup_printf("SubResource(%s)", id);
    g_hash_table_insert(self->references, g_strdup(text), reference);
    return reference;
}

static void begin_value(CaromTscn *self, const char *key, const char *opening)
{
    carom_tscn_append(self, "%s%s%s", key ? key : "", key ? " = " : "", opening);
}

static void end_value(CaromTscn *self, const char *key, const char *closing)
{
    carom_tscn_append(self, "%s%s", closing, key ? "\n" : "");
}

/* With the digits of Godot's single precision. */
static void append_number(CaromTscn *self, const char *before, double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    self->overflows |= !(fabs(value) <= FLT_MAX);
    g_string_append(self->out, before);
    g_string_append(self->out, g_ascii_formatd(text, sizeof text, "%.8g", value + 0.0));
}

void carom_tscn_set_text(CaromTscn *self, const char *key, const char *text)
{
    begin_value(self, key, "");
    append_string(self->out, text);
    end_value(self, key, "");
}

void carom_tscn_set_number(CaromTscn *self, const char *key, double value)
{
    begin_value(self, key, "");
    size_t start = self->out->len;
    append_number(self, "", value);
    end_value(self, key, strpbrk(self->out->str + start, ".e") ? "" : ".0");
}

void carom_tscn_set_pair(CaromTscn *self, const char *key, double x, double y)
{
    begin_value(self, key, "Vector2(");
    append_number(self, "", x);
    append_number(self, ", ", y);
    end_value(self, key, ")");
}

void carom_tscn_set_vector(CaromTscn *self, const char *key, CaromVec vector)
{
    carom_tscn_set_pair(self, key, vector.x * self->scale, -vector.y * self->scale);
}

void carom_tscn_set_points(CaromTscn *self, const char *key, const CaromVec *points, size_t count)
{
    begin_value(self, key, self->dialect->points_type);
    g_string_append_c(self->out, '(');
    for (size_t i = 0; i < count; i++) {
        append_number(self, i > 0 ? ", " : "", points[i].x * self->scale);
        append_number(self, ", ", -points[i].y * self->scale);
    }
    end_value(self, key, ")");
}

void carom_tscn_set_color(CaromTscn *self, const char *key, uint32_t color, double opacity)
{
    begin_value(self, key, "Color(");
    for (int shift = 16; shift >= 0; shift -= 8)
        append_number(self, shift < 16 ? ", " : "", carom_color_get_channel(color, shift));
    append_number(self, ", ", opacity);
    end_value(self, key, ")");
}

void carom_tscn_set_path(CaromTscn *self, const char *key, const char *from, const char *to)
{
    g_autoptr(GString) way = g_string_new(g_str_equal(from, ".") || !to[0] ? "" : "../");
    for (const char *at = from; to[0] && (at = strchr(at, '/')); at++)
        g_string_append(way, "../");
    g_string_append(way, to);
    begin_value(self, key, "NodePath(");
    append_string(self->out, way->str);
    end_value(self, key, ")");
}

void carom_tscn_set_pose(CaromTscn *self, CaromPose pose)
{
    if (!vec_equal(pose.position, vec(0, 0)))
        carom_tscn_set_vector(self, "position", pose.position);
    if (pose.angle != 0)
        carom_tscn_set_number(self, "rotation", -pose.angle);
}
