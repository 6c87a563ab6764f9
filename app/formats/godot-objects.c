/* Writes bodies, walls, sensors and images as Godot nodes, each with a shape and something to see.
 */
#include "godot.h"

#include <float.h>

/* As a share of the scene's size. */
#define LINE_WIDTH 0.004
#define SENSOR_OPACITY 0.3

static const CaromPose origin = {{0, 0}, 0};

enum { DISC_SIDES = 32, RING_SIDES = 256, MAX_TEXTURE_SIDE = 1024 };

/* In the frame of the object's node. A disc gets so many sides. The caller frees it. */
static GArray *list_outline(const CaromShape *shape, uint32_t sides)
{
    GArray *outline = g_array_new(FALSE, FALSE, sizeof(CaromVec));
    bool is_disc = shape->type == CAROM_SHAPE_DISC;
    for (uint32_t i = 0; i < (is_disc ? sides : carom_shape_get_vertex_count(shape)); i++) {
        CaromVec point =
            is_disc ? carom_vec_rotate(vec(shape->radius, 0), 2 * CAROM_PI * i / sides)
                    : carom_pose_carry(shape->pose, origin, carom_shape_get_vertex(shape, i));
        g_array_append_val(outline, point);
    }
    return outline;
}

static const CaromVec *points_of(const GArray *outline)
{
    return (const CaromVec *)outline->data;
}

static void draw_fill(CaromGodot *self, const char *parent, const GArray *outline, uint32_t color,
                      double opacity)
{
    carom_godot_begin_child(self, parent, "Fill", "Polygon2D");
    carom_tscn_set_color(&self->tscn, "color", color, opacity);
    carom_tscn_set_points(&self->tscn, "polygon", points_of(outline), outline->len);
}

void carom_godot_draw_line(CaromGodot *self, const char *parent, const CaromVec *points,
                           size_t count, uint32_t color)
{
    carom_godot_begin_child(self, parent, "Line", "Line2D");
    carom_tscn_set_points(&self->tscn, "points", points, count);
    carom_tscn_set_number(&self->tscn, "width", LINE_WIDTH * self->extent * self->tscn.scale);
    carom_tscn_set_color(&self->tscn, "default_color", color, 1);
}

static void set_layers(CaromGodot *self, const CaromObject *object)
{
    uint32_t layers = carom_object_get_layers(object);
    if (layers != 1)
        carom_tscn_append(&self->tscn, "collision_layer = %u\ncollision_mask = %u\n", layers,
                          layers);
}

/* For the shape resource that has been begun. */
static void add_shape(CaromGodot *self, const char *parent)
{
    const char *shape = carom_tscn_end_resource(&self->tscn);
    carom_godot_begin_child(self, parent, "Shape", "CollisionShape2D");
    carom_tscn_append(&self->tscn, "shape = %s\n", shape);
}

static void add_polygon(CaromGodot *self, const char *parent, const GArray *outline, bool is_hollow)
{
    carom_godot_begin_child(self, parent, "Shape", "CollisionPolygon2D");
    if (is_hollow)
        carom_tscn_append(&self->tscn, "build_mode = 1\n");
    carom_tscn_set_points(&self->tscn, "polygon", points_of(outline), outline->len);
}

static void add_segments(CaromGodot *self, const char *parent, const CaromVec *points, size_t count)
{
    CaromVec *ends = g_new(CaromVec, 2 * (count - 1));
    for (size_t i = 0; i < 2 * (count - 1); i++)
        ends[i] = points[(i + 1) / 2];
    carom_tscn_begin_resource(&self->tscn, "ConcavePolygonShape2D");
    carom_tscn_set_points(&self->tscn, "segments", ends, 2 * (count - 1));
    g_free(ends);
    add_shape(self, parent);
}

void carom_godot_add_circle(CaromGodot *self, const char *parent, double radius)
{
    carom_tscn_begin_resource(&self->tscn, "CircleShape2D");
    carom_tscn_set_number(&self->tscn, "radius", radius * self->tscn.scale);
    add_shape(self, parent);
}

static void add_solid(CaromGodot *self, const char *parent, const CaromShape *shape,
                      const GArray *outline)
{
    CaromTscn *tscn = &self->tscn;
    if (shape->type == CAROM_SHAPE_DISC) {
        carom_godot_add_circle(self, parent, shape->radius);
    } else if (shape->type == CAROM_SHAPE_RECTANGLE) {
        CaromVec size = vec_scale(shape->half_size, tscn->dialect->rectangle_factor * tscn->scale);
        carom_tscn_begin_resource(tscn, "RectangleShape2D");
        carom_tscn_set_pair(tscn, tscn->dialect->rectangle_size, size.x, size.y);
        add_shape(self, parent);
    } else {
        add_polygon(self, parent, outline, false);
    }
}

void carom_godot_set_mass(CaromGodot *self, double mass, double inertia, bool has_weight)
{
    CaromTscn *tscn = &self->tscn;
    const CaromSettings *settings = carom_scene_get_settings(self->scene);
    tscn->overflows |= mass < FLT_MIN;
    carom_tscn_set_number(tscn, "mass", mass);
    if (inertia > 0)
        carom_tscn_set_number(tscn, "inertia", inertia * tscn->scale * tscn->scale);
    carom_tscn_append(tscn, "%s",
                      inertia > 0 ? tscn->dialect->own_inertia : tscn->dialect->upright);
    /* Godot's threshold for sleep is a fixed speed, which would stop slow bodies in mid-swing. */
    carom_tscn_append(tscn, "gravity_scale = 0.0\ncan_sleep = false\n%s",
                      tscn->dialect->own_damping);
    carom_tscn_set_number(tscn, "linear_damp", settings->air_drag);
    carom_tscn_set_number(tscn, "angular_damp", settings->air_drag);
    if (has_weight && !vec_equal(settings->gravity, vec(0, 0)))
        carom_tscn_set_vector(tscn, tscn->dialect->force, vec_scale(settings->gravity, mass));
}

void carom_godot_write_body(CaromGodot *self, const CaromObject *body)
{
    CaromShape shape = carom_object_get_shape(body);
    double mass = carom_object_get_mass(body);
    const char *path = carom_godot_begin_object(self, body, "RigidBody2D")->path;
    carom_tscn_set_pose(&self->tscn, shape.pose);
    set_layers(self, body);
    carom_godot_set_material(self, body);
    carom_godot_set_mass(
        self, mass, carom_object_can_spin(body) ? mass * carom_shape_get_inertia(&shape) : 0, true);
    carom_tscn_append(&self->tscn, "continuous_cd = 1\n"); /* Walls have no thickness. */
    if (!vec_equal(body->motion.velocity, vec(0, 0)))
        carom_tscn_set_vector(&self->tscn, "linear_velocity", body->motion.velocity);
    if (body->motion.spin != 0)
        carom_tscn_set_number(&self->tscn, "angular_velocity", -body->motion.spin);
    g_autoptr(GArray) outline = list_outline(&shape, DISC_SIDES);
    add_solid(self, path, &shape, outline);
    draw_fill(self, path, outline, carom_object_get_color(body), 1);
}

void carom_godot_write_sensor(CaromGodot *self, const CaromObject *sensor)
{
    CaromShape shape = carom_object_get_shape(sensor);
    const char *path = carom_godot_begin_object(self, sensor, "Area2D")->path;
    carom_tscn_set_pose(&self->tscn, shape.pose);
    set_layers(self, sensor);
    g_autoptr(GArray) outline = list_outline(&shape, DISC_SIDES);
    add_solid(self, path, &shape, outline);
    draw_fill(self, path, outline, carom_object_get_color(sensor), SENSOR_OPACITY);
}

/* Whether a body starts inside a fixed circle, which then cannot be a solid disc. */
static bool holds_a_body(const CaromGodot *self, const CaromObject *wall)
{
    double radius = carom_object_get_shape(wall).radius;
    for (size_t i = 0; i < self->bodies->len; i++) {
        const CaromObject *body = self->bodies->pdata[i];
        if (vec_distance(body->motion.position, wall->motion.position) < radius &&
            carom_objects_share_a_layer(body, wall))
            return true;
    }
    return false;
}

/* A static body's surface has one velocity, so each edge of a bent conveyor is a body. */
static void add_conveyor_edges(CaromGodot *self, const char *path, const CaromObject *wall,
                               const GArray *line)
{
    for (const CaromVec *from = points_of(line); from + 1 < points_of(line) + line->len; from++) {
        double length = vec_distance(from[0], from[1]);
        if (length == 0)
            continue;
        const char *parent = path;
        if (line->len > 2) {
            g_autofree char *name = g_strdup_printf("Edge%td", from - points_of(line) + 1);
            parent = carom_godot_begin_child(self, path, name, "StaticBody2D").path;
            set_layers(self, wall);
            carom_godot_set_material(self, wall);
        }
        carom_tscn_set_vector(&self->tscn, "constant_linear_velocity",
                              vec_scale(vec_sub(from[1], from[0]), wall->surface_speed / length));
        add_segments(self, parent, from, 2);
    }
}

void carom_godot_write_wall(CaromGodot *self, const CaromObject *wall)
{
    CaromShape shape = carom_object_get_shape(wall);
    bool is_disc = shape.type == CAROM_SHAPE_DISC, is_peg = is_disc && !holds_a_body(self, wall);
    const char *path = carom_godot_begin_object(self, wall, "StaticBody2D")->path;
    carom_tscn_set_pose(&self->tscn, shape.pose);
    set_layers(self, wall);
    carom_godot_set_material(self, wall);
    if (is_disc && wall->surface_speed != 0)
        carom_tscn_set_number(&self->tscn, "constant_angular_velocity",
                              -wall->surface_speed / shape.radius);
    g_autoptr(GArray) outline = list_outline(&shape, is_peg ? DISC_SIDES : RING_SIDES);
    g_autoptr(GArray) line = g_array_copy(outline);
    if (shape.closed)
        g_array_append_vals(line, outline->data, 1);
    if (is_peg)
        add_solid(self, path, &shape, outline);
    else if (!is_disc && wall->surface_speed != 0)
        add_conveyor_edges(self, path, wall, line);
    else if (shape.closed)
        add_polygon(self, path, outline, true);
    else
        add_segments(self, path, points_of(line), line->len);
    if (is_peg)
        draw_fill(self, path, outline, carom_object_get_color(wall), 1);
    else
        carom_godot_draw_line(self, path, points_of(line), line->len, carom_object_get_color(wall));
}

static void append_pixels(CaromTscn *tscn, cairo_surface_t *surface, int width, int height)
{
    const unsigned char *data = cairo_image_surface_get_data(surface);
    bool is_opaque = cairo_image_surface_get_format(surface) == CAIRO_FORMAT_RGB24;
    for (int y = 0; y < height; y++) {
        const uint32_t *row =
            (const void *)(data + (size_t)y * cairo_image_surface_get_stride(surface));
        for (int x = 0; x < width; x++) {
            /* Cairo's channels are multiplied by the alpha. */
            unsigned alpha = is_opaque ? 255 : row[x] >> 24, divisor = MAX(alpha, 1);
            carom_tscn_append(
                tscn, "%s%u,%u,%u,%u", x + y > 0 ? "," : "", (row[x] >> 16 & 255) * 255 / divisor,
                (row[x] >> 8 & 255) * 255 / divisor, (row[x] & 255) * 255 / divisor, alpha);
        }
    }
}

/* The pixels go into the scene, which then opens wherever it is put, with nothing to import. */
static CaromGodotTexture *add_texture(CaromTscn *tscn, CaromImageFile *file)
{
    CaromVec full = carom_image_file_get_size(file);
    CaromVec least = vec_scale(full, MAX_TEXTURE_SIDE / 2.0 / fmax(full.x, full.y));
    cairo_surface_t *surface = carom_image_file_get_reduced(file, floor(least.x), floor(least.y));
    int width = cairo_image_surface_get_width(surface);
    int height = cairo_image_surface_get_height(surface);
    carom_tscn_begin_resource(tscn, "Image");
    carom_tscn_append(tscn, "data = {\n\"data\": %s(", tscn->dialect->bytes_type);
    append_pixels(tscn, surface, width, height);
    carom_tscn_append(tscn,
                      "),\n\"format\": \"RGBA8\",\n\"height\": %d,\n\"mipmaps\": false,\n"
                      "\"width\": %d\n}\n",
                      height, width);
    const char *pixels = carom_tscn_end_resource(tscn);
    carom_tscn_begin_resource(tscn, "ImageTexture");
    carom_tscn_append(tscn, "image = %s\n", pixels);
    if (tscn->dialect->texture_size)
        carom_tscn_set_pair(tscn, tscn->dialect->texture_size, width, height);
    CaromGodotTexture texture = {carom_tscn_end_resource(tscn), vec(width, height)};
    return g_memdup2(&texture, sizeof texture);
}

static const CaromGodotTexture *find_texture(CaromGodot *self, const CaromObject *image)
{
    const char *path = carom_object_get_image_file(image);
    if (!g_hash_table_contains(self->textures, path)) {
        CaromImageFile *file = carom_export_get_image(self->job, image, self->report);
        g_hash_table_insert(self->textures, (char *)path,
                            file ? add_texture(&self->tscn, file) : NULL);
    }
    return g_hash_table_lookup(self->textures, path);
}

void carom_godot_write_image(CaromGodot *self, const CaromObject *image)
{
    CaromTscn *tscn = &self->tscn;
    CaromShape shape = carom_object_get_shape(image);
    const CaromObject *carrier = carom_godot_get_carrier(self, image);
    CaromPose frame = carrier ? carom_object_get_shape(carrier).pose : origin;
    const CaromGodotTexture *texture = find_texture(self, image);
    carom_godot_begin_object(self, image, tscn->dialect->sprite_type);
    carom_tscn_set_pose(tscn, (CaromPose){carom_pose_carry(frame, origin, shape.pose.position),
                                          shape.pose.angle - frame.angle});
    if (!carrier) /* As in Carom, it lies behind the rest. */
        carom_tscn_append(tscn, "z_index = -1\n");
    if (image->opacity < 1)
        carom_tscn_set_color(tscn, "modulate", 0xffffff, image->opacity);
    if (image->mirrored)
        carom_tscn_append(tscn, "flip_h = true\n");
    if (!texture)
        return;
    CaromVec size = vec_scale(shape.half_size, 2 * tscn->scale);
    carom_tscn_set_pair(tscn, "scale", size.x / texture->size.x, size.y / texture->size.y);
    carom_tscn_append(tscn, "texture = %s\n", texture->reference);
}
