/* Short ways to build and run worlds. Each asserts that the call worked. */
#ifndef TESTS_CORE_FIXTURE_H
#define TESTS_CORE_FIXTURE_H

#include "carom.h"
#include "vec.h"

#include <glib.h>

#define GRAVITY 10.0

#define assert_ok(call) g_assert_cmpint((call), ==, CAROM_OK)
#define assert_near g_assert_cmpfloat_with_epsilon

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromWorld, carom_world_free)

/* GRAVITY, with one restitution for everything. */
CaromSettings falling(double restitution, double friction);

CaromWorld *world_of(CaromSettings settings);
CaromWorld *copy_of(const CaromWorld *world);

CaromObjectDef circle(double x, double y, double radius);
CaromObjectDef box(double x, double y, double width, double height);
CaromObjectDef rotating_box(double x, double y, double width, double height);
CaromObjectDef ring(double x, double y, double radius);
CaromObjectDef round_sensor(double x, double y, double radius, CaromSensorAction action);
CaromObjectDef box_sensor(double x, double y, double width, double height);
CaromObjectDef outline(CaromKind kind, const CaromVec *points, size_t count);
CaromObjectDef moving(CaromObjectDef def, double vx, double vy);

CaromId add(CaromWorld *world, CaromObjectDef def);
CaromId add_segment(CaromWorld *world, double x0, double y0, double x1, double y1);
CaromId add_floor(CaromWorld *world);
/* With one corner at the origin. */
CaromId add_room(CaromWorld *world, double width, double height);

void advance(CaromWorld *world, double until);
CaromBodyState state_of(const CaromWorld *world, CaromId body);
CaromMotion motion_of(const CaromWorld *world, CaromId body);
double energy_of(const CaromWorld *world, CaromId body); /* Kinetic. */
CaromSensorState sensor_state_of(const CaromWorld *world, CaromId sensor);

/* The least gap between the parts of two bodies that have no contact, as a share of the size. */
double free_gap(const CaromWorld *world, uint32_t body, uint32_t other);

/* Scenes that between them use every mechanism. Each lies in a room of SAMPLE_ROOM metres a side,
 * and its first object is a body. */
typedef enum {
    SAMPLE_GAS,
    SAMPLE_MIXTURE,
    SAMPLE_DRAG,
    SAMPLE_TABLE,
    SAMPLE_PILE,
    SAMPLE_TOYS,
    SAMPLE_RULES,
    SAMPLE_KINDS,
} SampleKind;

#define SAMPLE_ROOM 8.0
#define SAMPLE_END 2.0
#define SAMPLE_FIRST_BODY ((CaromId){1, 1})

const char *sample_name(SampleKind kind);
CaromWorld *sample_of(SampleKind kind);
/* Discs, boxes, triangles and L shapes, in rows of 20 that are about to fall into a room. Body i
 * has slot i + 1. */
CaromWorld *rubble_of(int count);

/* After one advance to SAMPLE_END. */
uint64_t sample_final_hash(SampleKind kind);

#endif
