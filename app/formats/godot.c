/* Writes a scene for Godot: its row of the format table, its root and camera, and the order of its
 * nodes. */
#include "godot.h"

#include "scene/groups.h"
#include "scene/joint.h"

#include <glib/gi18n.h>

/* The share of the window that the camera fills with the scene. */
#define CAMERA_FILL 0.9

static bool carries_object(const CaromObject *object)
{
    return carom_object_is_solid(object) || carom_object_is_sensor(object) ||
           carom_object_is_joint(object) || carom_object_is_group(object) ||
           carom_object_get_image_file(object);
}

/* A node comes after its parent. */
static void write_object(CaromGodot *self, const CaromObject *object)
{
    const CaromGodotNode *node = object ? carom_godot_find_node(self, object->key) : NULL;
    if (!node || node->written)
        return;
    write_object(self, carom_object_get_group(object, self->scene));
    write_object(self, carom_godot_get_carrier(self, object));
    if (carom_object_is_body(object))
        carom_godot_write_body(self, object);
    else if (carom_object_is_wall(object))
        carom_godot_write_wall(self, object);
    else if (carom_object_is_sensor(object))
        carom_godot_write_sensor(self, object);
    else if (carom_object_is_joint(object))
        carom_godot_write_joint(self, object);
    else if (carom_object_is_group(object))
        carom_godot_begin_object(self, object, "Node2D");
    else
        carom_godot_write_image(self, object);
}

static void write_root(CaromGodot *self)
{
    const CaromSceneInfo *info = carom_scene_get_info(self->scene);
    g_autofree char *name = carom_tscn_make_name(info->name[0] ? info->name : "Scene");
    carom_tscn_begin_node(&self->tscn, NULL, name, "Node2D");
    carom_godot_set_metadata(self, ".", info->customs, info->custom_count, false);
    if (info->description[0]) /* Godot 3 keeps it among the metadata, so it must follow them. */
        carom_tscn_set_text(&self->tscn, "editor_description", info->description);
}

/* Without it, Godot's window would show only what lies right of the origin and below it. */
static void write_camera(CaromGodot *self, CaromBounds bounds)
{
    const CaromTscnDialect *dialect = self->tscn.dialect;
    CaromVec size = vec_scale(carom_bounds_size(bounds), self->tscn.scale / CAMERA_FILL);
    double shrink = fmax(size.x / dialect->window_size.x, size.y / dialect->window_size.y);
    if (!(shrink > 0))
        return;
    double zoom = dialect->zoom_magnifies ? 1 / shrink : shrink;
    carom_godot_begin_child(self, ".", "Camera", "Camera2D");
    carom_tscn_set_pose(&self->tscn, (CaromPose){carom_bounds_centre(bounds), 0});
    carom_tscn_set_pair(&self->tscn, "zoom", zoom, zoom);
    carom_tscn_append(&self->tscn, "%s", dialect->camera_is_on);
}

static bool write_nodes(CaromGodot *self)
{
    const CaromObject *const *objects = carom_scene_get_objects(self->scene);
    size_t count = carom_scene_get_count(self->scene);
    CaromBounds bounds = carom_scene_get_bounds(self->scene);
    CaromVec size = carom_bounds_size(bounds);
    self->extent = fmax(size.x, size.y) > 0 ? fmax(size.x, size.y) : 1;
    for (size_t i = 0; i < count; i++)
        if (carom_object_is_body(objects[i]))
            g_ptr_array_add(self->bodies, (void *)objects[i]);
    carom_godot_name_objects(self, carries_object);
    carom_godot_plan_materials(self);
    write_root(self);
    for (size_t i = 0; i < count; i++) {
        if (!carom_export_report_progress(self->job, (double)i / (double)count))
            return false;
        write_object(self, objects[i]);
    }
    if (!carom_godot_write_mountings(self)) {
        carom_report_add(self->report, CAROM_ERROR, 0, CAROM_OUT_OF_MEMORY);
        return false;
    }
    write_camera(self, bounds);
    if (self->tscn.overflows)
        carom_report_add(self->report, CAROM_ERROR, 0,
                         _("a mass, force or size is beyond the range of Godot's numbers"));
    return !self->tscn.overflows;
}

static bool write_godot(const CaromExport *job, FILE *stream, CaromReport *report)
{
    CaromGodot self = {
        .job = job,
        .scene = job->scene,
        .report = report,
        .bodies = g_ptr_array_new(),
        .texts = g_string_chunk_new(BUFSIZ),
        .taken = g_hash_table_new(g_str_hash, g_str_equal),
        .ids = g_hash_table_new(g_str_hash, g_str_equal),
        .nodes = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .textures = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
    };
    double scale = job->options.pixels_per_metre;
    carom_tscn_init(&self.tscn, job->options.godot == CAROM_GODOT_3 ? 3 : 4,
                    scale > 0 ? scale : CAROM_DEFAULT_PIXELS_PER_METRE);
    bool written = write_nodes(&self) && carom_tscn_write(&self.tscn, stream);
    carom_tscn_clear(&self.tscn);
    g_hash_table_unref(self.textures);
    g_hash_table_unref(self.nodes);
    g_hash_table_unref(self.ids);
    g_hash_table_unref(self.taken);
    g_string_chunk_free(self.texts);
    g_ptr_array_unref(self.bodies);
    return written;
}

/* clang-format off */
static const CaromCoverage coverage = {
    .heading = N_("the Godot scene leaves out"),
    .carries_object = carries_object,
    .keys = (const char *const[]){
        "gravity-x", "gravity-y", "wall-restitution", "air-drag",
        "id", "color", "group", "hidden", "locked", "layers",
        "points", "x", "y", "r", "width", "height", "angle", "rotates", "vx", "vy", "spin",
        "mass", "restitution", "friction", "surface-speed",
        "a", "b", "ax", "ay", "bx", "by", "axis", "length", "stiffness", "damping",
        "min-angle", "max-angle", "min-travel", "max-travel",
        "file", "opacity", "mirrored", "on", NULL},
    .info = true,
    .customs = true,
};
/* clang-format on */

const CaromFormat carom_format_godot = {
    .name = "tscn",
    .label = N_("Godot scene"),
    .extension = "tscn",
    .kind = CAROM_FORMAT_SCENE,
    .options = (const char *const[]){"godot", "pixels-per-metre", NULL},
    .carries = &coverage,
    .write = write_godot,
};
