/* Builds Carom's six joints from Godot's three: the pin, the groove and the damped spring. */
#include "godot.h"

#include "scene/groups.h"
#include "scene/joint.h"
#include "scene/overlaps.h"

#include <glib/gi18n.h>

/* A link's mass, as a share of the body that it hangs on. Lighter ones stretch. One on the world
 * weighs on nothing, so it is made heavier than its load. */
#define LINK_MASS 0.1
#define FIXED_LINK_MASS 10.0
/* Its inertia, as a share of that of the body at its far end. */
#define LINK_INERTIA 0.002
/* A slider without limits gets them this many sizes of the scene away. */
#define ENDLESS_TRAVEL 20.0
/* The widest range of a hinge that a link can limit, in radians. */
#define WIDEST_LIMITS 2.8
/* In pixels. Godot takes a length of 0 to mean something else. */
#define SHORTEST 0.01

typedef struct {
    CaromGodot *godot;
    const CaromObject *object;
    const CaromObject *a, *b; /* `b` is NULL for the world. */
    const char *path_a, *path_b;
    CaromJointDef def;
    const CaromGodotNode *node;
} Joint;

/* A range along a line, measured from `origin`. */
typedef struct {
    CaromVec origin, direction;
    double from, to;
} Track;

static CaromGodotNode begin_sibling(const Joint *joint, const char *suffix, const char *type)
{
    g_autofree char *name = g_strjoin(" ", joint->node->name, suffix, NULL);
    CaromGodotNode node = carom_godot_make_node(joint->godot, joint->node->parent, name, true);
    carom_tscn_begin_node(&joint->godot->tscn, node.parent, node.name, type);
    return node;
}

/* The first joint node has the object's name. Further ones stand beside it. */
static void begin_joint(const Joint *joint, const char *type, const char *first, const char *second)
{
    CaromTscn *tscn = &joint->godot->tscn;
    const char *path = joint->node->written
                           ? begin_sibling(joint, "Part", type).path
                           : carom_godot_begin_object(joint->godot, joint->object, type)->path;
    carom_tscn_set_path(tscn, "node_a", path, first);
    carom_tscn_set_path(tscn, "node_b", path, second);
}

static void add_pin(const Joint *joint, const char *first, const char *second, CaromVec point)
{
    begin_joint(joint, "PinJoint2D", first, second);
    carom_tscn_set_pose(&joint->godot->tscn, (CaromPose){point, 0});
}

/* Grooves and springs run down their own y axis. */
static void set_track(CaromTscn *tscn, Track track)
{
    carom_tscn_set_pose(tscn, (CaromPose){vec_add_scaled(track.origin, track.direction, track.from),
                                          atan2(track.direction.x, -track.direction.y)});
    carom_tscn_set_number(tscn, "length", fmax((track.to - track.from) * tscn->scale, SHORTEST));
}

/* The point of `a` that is now at `start` along the track stays on it, and `owner` carries it. */
static void add_groove(const Joint *joint, const char *owner, Track track, double start)
{
    CaromTscn *tscn = &joint->godot->tscn;
    begin_joint(joint, "GrooveJoint2D", owner, joint->path_a);
    set_track(tscn, track);
    carom_tscn_set_number(tscn, "initial_offset", (start - track.from) * tscn->scale);
}

static Track track_between(CaromVec from, CaromVec to)
{
    double length = vec_distance(from, to);
    return (Track){from, length > 0 ? vec_scale(vec_sub(to, from), 1 / length) : vec(0, -1), 0,
                   length};
}

static double radius_of(const CaromObject *body)
{
    CaromShape shape = carom_object_get_shape(body);
    return carom_shape_get_outer_radius(&shape);
}

static CaromVec velocity_at(const CaromObject *body, CaromVec point)
{
    return body ? vec_add_scaled(body->motion.velocity,
                                 vec_perp(vec_sub(point, body->motion.position)), body->motion.spin)
                : vec(0, 0);
}

/* Keeps two points between two distances by a link: a body in no layer, which is pinned to `b` and
 * holds the point of `a` in a groove. */
static void add_link(const Joint *joint, CaromVec on_a, CaromVec on_b, double least, double most)
{
    CaromTscn *tscn = &joint->godot->tscn;
    Track track = track_between(on_b, on_a);
    double start = track.to, load = carom_object_get_mass(joint->a);
    CaromGodotNode link = begin_sibling(joint, "Link", "RigidBody2D");
    carom_tscn_set_pose(tscn, (CaromPose){on_b, 0});
    double reach = fmax(most, radius_of(joint->a));
    double mass = joint->b ? LINK_MASS * carom_object_get_mass(joint->b) : FIXED_LINK_MASS * load;
    double inertia = LINK_INERTIA * load * reach * reach;
    carom_tscn_append(tscn, "collision_layer = 0\ncollision_mask = 0\n");
    carom_godot_set_mass(joint->godot, mass, inertia, joint->b != NULL);
    carom_tscn_set_vector(tscn, "linear_velocity", velocity_at(joint->b, on_b));
    /* Godot 3 saves no inertia, so this shape has the same. */
    carom_godot_add_circle(joint->godot, link.path, sqrt(2 * inertia / mass));
    if (carom_joint_has_two_ends(joint->object) &&
        !carom_object_is_hidden(joint->object, joint->godot->scene))
        carom_godot_draw_line(joint->godot, link.path, (CaromVec[]){{0, 0}, vec_sub(on_a, on_b)}, 2,
                              carom_object_get_color(joint->object));
    track.from = least;
    track.to = most;
    if (least == most)
        add_pin(joint, link.path, joint->path_a, on_a);
    else
        add_groove(joint, link.path, track, start);
    add_pin(joint, joint->path_b, link.path, on_b);
}

/* Two points on a circle round the hinge, a quarter turn apart in mid-range, are as far apart as
 * the hinge has turned. */
static void limit_hinge(const Joint *joint)
{
    const CaromJointDef *def = &joint->def;
    double half = (def->max - def->min) / 2;
    if (!(2 * half <= WIDEST_LIMITS)) {
        if (isfinite(def->min) || isfinite(def->max))
            carom_report_add(joint->godot->report, CAROM_WARNING, 0,
                             _("the limits of \"%s\" are left out: in Godot a hinge needs both, "
                               "within %.0f degrees"),
                             joint->object->id, WIDEST_LIMITS * 180 / CAROM_PI);
        return;
    }
    Track arm = track_between(def->anchor_a, joint->a->motion.position);
    double radius = fmax(arm.to, radius_of(joint->a) / 2);
    CaromVec to_a = vec_scale(arm.direction, radius);
    CaromVec to_b = carom_vec_rotate(to_a, def->min + half - CAROM_PI / 2);
    add_link(joint, vec_add(def->anchor_a, to_a), vec_add(def->anchor_a, to_b),
             2 * radius * sin(CAROM_PI / 4 - half / 2), 2 * radius * sin(CAROM_PI / 4 + half / 2));
}

/* Two grooves on one line, so that it cannot turn. */
static void write_slider(const Joint *joint)
{
    double endless = ENDLESS_TRAVEL * joint->godot->extent, radius = radius_of(joint->a);
    Track track = {joint->def.anchor_a, carom_vec_rotate(vec(1, 0), joint->def.axis),
                   isfinite(joint->def.min) ? joint->def.min : fmin(joint->def.max, 0) - endless,
                   isfinite(joint->def.max) ? joint->def.max : fmax(joint->def.min, 0) + endless};
    add_groove(joint, joint->path_b, track, 0);
    track.to += 2 * radius;
    add_groove(joint, joint->path_b, track, radius);
}

static void write_weld(const Joint *joint)
{
    CaromVec centre = joint->def.anchor_a;
    Track towards_b = track_between(centre, joint->b ? joint->b->motion.position : centre);
    CaromVec across =
        vec_scale(vec_perp(towards_b.direction), fmax(radius_of(joint->a), towards_b.to));
    CaromVec middle = vec_add_scaled(centre, towards_b.direction, towards_b.to / 2);
    add_pin(joint, joint->path_b, joint->path_a, vec_add(middle, across));
    add_pin(joint, joint->path_b, joint->path_a, vec_sub(middle, across));
}

static void write_spring(const Joint *joint)
{
    CaromTscn *tscn = &joint->godot->tscn;
    begin_joint(joint, "DampedSpringJoint2D", joint->path_b, joint->path_a);
    carom_tscn_append(tscn, "disable_collision = false\n");
    set_track(tscn, track_between(joint->def.anchor_b, joint->def.anchor_a));
    carom_tscn_set_number(tscn, "rest_length", fmax(joint->def.length * tscn->scale, SHORTEST));
    carom_tscn_set_number(tscn, "stiffness", joint->def.stiffness);
    /* Godot applies the damping again in every second pass of its solver. */
    carom_tscn_set_number(tscn, "damping", 2 * joint->def.damping / tscn->dialect->solver_passes);
}

static const char *get_world_path(CaromGodot *self)
{
    if (!self->world_path)
        self->world_path = carom_godot_begin_child(self, ".", "World", "StaticBody2D").path;
    return self->world_path;
}

void carom_godot_write_joint(CaromGodot *self, const CaromObject *object)
{
    Joint joint = {
        .godot = self,
        .object = object,
        .a = carom_scene_find(self->scene, object->links[0]),
        .b = carom_scene_find(self->scene, object->links[1]),
        .def = carom_joint_get_def(object, self->scene),
        .node = carom_godot_find_node(self, object->key),
    };
    const CaromJointDef *def = &joint.def;
    joint.path_a = carom_godot_find_node(self, joint.a->key)->path;
    joint.path_b = joint.b ? carom_godot_find_node(self, joint.b->key)->path : get_world_path(self);
    switch (def->kind) {
    case CAROM_HINGE:
        add_pin(&joint, joint.path_b, joint.path_a, def->anchor_a);
        limit_hinge(&joint);
        break;
    case CAROM_SLIDER:
        write_slider(&joint);
        break;
    case CAROM_WELD:
        write_weld(&joint);
        break;
    case CAROM_ROD:
    case CAROM_ROPE:
        add_link(&joint, def->anchor_a, def->anchor_b,
                 def->kind == CAROM_ROD ? def->length : -def->length, def->length);
        break;
    case CAROM_SPRING:
        write_spring(&joint);
        break;
    }
}

typedef struct {
    CaromGodot *godot;
    GHashTable *joints; /* By body: its hinge, slider or weld to the world. */
    GHashTable *done;   /* The paths of each body and wall so far. */
} Mountings;

/* A wall that is smaller than the body, and within its thickness of the hinge. */
static bool is_post(const CaromObject *wall, const CaromObject *body, const CaromObject *joint)
{
    CaromShape shape = carom_object_get_shape(body);
    return carom_joint_get_type(joint) == CAROM_HINGE &&
           vec_length(carom_bounds_size(carom_object_get_bounds(wall))) < 2 * radius_of(body) &&
           fabs(carom_object_get_distance(wall, joint->joint.anchor_a)) <=
               2 * carom_shape_get_half_thickness(&shape);
}

/* Joined bodies do not collide, so a spring without strength lets the body through. */
static bool exempt(const CaromNeighbours *pair, void *data)
{
    Mountings *mountings = data;
    CaromGodot *self = mountings->godot;
    const CaromObject *object = g_hash_table_lookup(mountings->joints, pair->body);
    if (!object || !carom_object_is_wall(pair->other) ||
        !(pair->overlapping || is_post(pair->other, pair->body, object)))
        return true;
    const char *body = carom_godot_find_node(self, pair->body->key)->path;
    const char *wall = carom_godot_find_node(self, pair->other->key)->path;
    if (g_hash_table_add(mountings->done, g_strjoin(":", body, wall, NULL))) {
        Joint joint = {.godot = self, .node = carom_godot_find_node(self, object->key)};
        begin_joint(&joint, "DampedSpringJoint2D", wall, body);
        carom_tscn_append(&self->tscn, "stiffness = 0.0\ndamping = 0.0\n");
    }
    return true;
}

bool carom_godot_write_mountings(CaromGodot *self)
{
    g_autoptr(GHashTable) joints = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(CaromKey));
    for (size_t i = 0; i < carom_scene_get_count(self->scene); i++) {
        const CaromObject *object = carom_scene_get_objects(self->scene)[i];
        if (!carom_object_is_joint(object) || carom_joint_has_two_ends(object) ||
            object->links[1] != CAROM_NO_KEY)
            continue;
        g_hash_table_insert(joints, (void *)carom_scene_find(self->scene, object->links[0]),
                            (void *)object);
        g_array_append_val(keys, object->key);
    }
    if (keys->len == 0)
        return true;
    /* With these joints in it, the scene would leave out the very pairs that are wanted. */
    CaromScene *loose = carom_scene_make_writable(carom_scene_ref(self->scene));
    if (loose)
        carom_scene_remove(loose, (const CaromKey *)keys->data, keys->len);
    bool found =
        loose && carom_scene_find_neighbours(loose, exempt, &(Mountings){self, joints, done});
    carom_scene_unref(loose ? loose : self->scene);
    return found;
}
