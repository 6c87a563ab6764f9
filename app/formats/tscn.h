/* Godot's text scene format: nodes, resources and their properties, in the spelling of version 3 or
 * 4. Points and angles are given as Carom has them, and are written in pixels with y down. */
#ifndef CAROM_FORMATS_TSCN_H
#define CAROM_FORMATS_TSCN_H

#include "scene/shape.h"

#include <glib.h>
#include <stdio.h>

/* Every difference between the two versions. */
typedef struct {
    int file_format;
    const char *id_quote; /* Around a resource's id. */
    const char *points_type, *bytes_type, *sprite_type;
    const char *rectangle_size; /* The property, and its value for each half of a side. */
    double rectangle_factor;
    const char *force;        /* The property of a force that lasts. */
    const char *own_damping;  /* Lines that make a body's damping replace the project's. */
    const char *own_inertia;  /* Lines after a body's inertia, which is about its origin. */
    const char *upright;      /* Lines that keep it from turning. */
    const char *camera_is_on; /* Lines that make a camera the one in use. */
    const char *texture_size; /* The property, if a texture needs its image's size again. */
    bool zoom_magnifies;      /* Otherwise a camera's zoom shrinks. */
    /* Each item is a property, with an identifier for a name. Otherwise all are one dictionary. */
    bool metadata_are_properties;
    CaromVec window_size; /* Of a new project. */
    int solver_passes;    /* In a step, in a new project. */
} CaromTscnDialect;

typedef struct {
    const CaromTscnDialect *dialect;
    double scale;   /* Pixels in a metre. */
    bool overflows; /* A number was too large for Godot. */
    /* The rest is private. */
    GString *nodes, *resources, *resource, *out;
    GHashTable *references; /* By a resource's text. */
} CaromTscn;

/* `version` is 3 or 4. */
void carom_tscn_init(CaromTscn *self, int version, double scale);
void carom_tscn_clear(CaromTscn *self);
bool carom_tscn_write(const CaromTscn *self, FILE *stream);

/* With `_` for what a node's name may not hold. The caller frees it. */
char *carom_tscn_make_name(const char *text);

/* Each takes the properties that follow. `parent` is a path from the root, which is ".", or NULL
 * for the root itself. */
void carom_tscn_begin_node(CaromTscn *self, const char *parent, const char *name, const char *type);
void carom_tscn_begin_resource(CaromTscn *self, const char *type);

/* Goes back to the node. Returns a borrowed value that refers to the resource, or to an equal one.
 */
const char *carom_tscn_end_resource(CaromTscn *self);

/* Text that is in Godot's syntax already. */
void carom_tscn_append(CaromTscn *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Each of these writes a value alone if `key` is NULL. */
void carom_tscn_set_text(CaromTscn *self, const char *key, const char *text);
void carom_tscn_set_number(CaromTscn *self, const char *key, double value);
void carom_tscn_set_pair(CaromTscn *self, const char *key, double x, double y); /* As it is. */
void carom_tscn_set_vector(CaromTscn *self, const char *key, CaromVec vector);
void carom_tscn_set_points(CaromTscn *self, const char *key, const CaromVec *points, size_t count);
void carom_tscn_set_color(CaromTscn *self, const char *key, uint32_t color, double opacity);
/* The way between two nodes, each given by its path from the root. A `to` of "" is no node. */
void carom_tscn_set_path(CaromTscn *self, const char *key, const char *from, const char *to);

void carom_tscn_set_pose(CaromTscn *self, CaromPose pose);

#endif
