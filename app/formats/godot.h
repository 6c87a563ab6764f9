/* What the parts of the Godot export share. */
#ifndef CAROM_FORMATS_GODOT_H
#define CAROM_FORMATS_GODOT_H

#include "format.h"
#include "tscn.h"

typedef struct {
    const CaromExport *job;
    const CaromScene *scene;
    CaromReport *report;
    CaromTscn tscn;
    double extent;        /* The scene's size, or 1 m if it has none. */
    GStringChunk *texts;  /* Owns every name and path. */
    GHashTable *taken;    /* The names that objects and joints' parts have. */
    GHashTable *nodes;    /* A CaromGodotNode by key. */
    GHashTable *ids;      /* An object by id. */
    GHashTable *textures; /* A CaromGodotTexture by file, or NULL if it cannot be read. */
    GPtrArray *bodies;
    const CaromObject *typical_body; /* See godot-materials.c. */
    const char *world_path;          /* Of the body for joints to the world, once there is one. */
} CaromGodot;

typedef struct {
    const char *parent, *name, *path;
    bool written;
} CaromGodotNode;

typedef struct {
    const char *reference;
    CaromVec size; /* In its own pixels. */
} CaromGodotTexture;

/* godot-nodes.c */

/* Gives each object that is carried a node: its id, inside its group or the body that it rides. */
void carom_godot_name_objects(CaromGodot *self, bool (*is_carried)(const CaromObject *object));

/* NULL for an object that has none. */
CaromGodotNode *carom_godot_find_node(const CaromGodot *self, CaromKey key);

/* A node under `parent` that no object is named like. `unique` keeps later ones from its name too.
 */
CaromGodotNode carom_godot_make_node(CaromGodot *self, const char *parent, const char *name,
                                     bool unique);

/* Makes and begins a node that needs no unique name, such as a body's shape. */
CaromGodotNode carom_godot_begin_child(CaromGodot *self, const char *parent, const char *name,
                                       const char *type);

/* Begins an object's node, with its metadata and whether it is hidden. */
const CaromGodotNode *carom_godot_begin_object(CaromGodot *self, const CaromObject *object,
                                               const char *type);

void carom_godot_set_metadata(CaromGodot *self, const char *path, const CaromCustom *customs,
                              uint32_t count, bool locked);

/* The body that an image rides on, or NULL. */
const CaromObject *carom_godot_get_carrier(const CaromGodot *self, const CaromObject *object);

/* godot-materials.c */

/* Call before the next. Warns if some pair's restitution or friction cannot be matched. */
void carom_godot_plan_materials(CaromGodot *self);
void carom_godot_set_material(CaromGodot *self, const CaromObject *solid);

/* godot-objects.c */

void carom_godot_write_body(CaromGodot *self, const CaromObject *body);
void carom_godot_write_wall(CaromGodot *self, const CaromObject *wall);
void carom_godot_write_sensor(CaromGodot *self, const CaromObject *sensor);
void carom_godot_write_image(CaromGodot *self, const CaromObject *image);

/* The properties that give a body the scene's gravity and drag in place of the project's. */
void carom_godot_set_mass(CaromGodot *self, double mass, double inertia, bool has_weight);

/* Each adds to the node at `parent`: a shape to collide with, and a line to see. */
void carom_godot_add_circle(CaromGodot *self, const char *parent, double radius);
void carom_godot_draw_line(CaromGodot *self, const char *parent, const CaromVec *points,
                           size_t count, uint32_t color);

/* godot-joints.c */

void carom_godot_write_joint(CaromGodot *self, const CaromObject *object);

/* Lets bodies that are mounted on walls pass through them. False when memory runs out. */
bool carom_godot_write_mountings(CaromGodot *self);

#endif
