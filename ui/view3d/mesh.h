/* Triangles for shapes that rise from an outline, and the shadows that they cast. */
#ifndef CAROM_MESH_H
#define CAROM_MESH_H

#include "gpu-records.h"
#include "vec.h"

#include <glib.h>

typedef struct {
    GArray *vertices; /* CaromVertex */
    GArray *indices;  /* uint32_t, three to a triangle */
    GArray *casters;  /* CaromCaster */
} CaromMesh;

typedef struct {
    uint32_t color;
    float roughness, metal, grain;
} CaromMaterial;

/* No point repeats the one before it, and a closed outline runs counter-clockwise. */
typedef struct {
    const CaromVec *points;
    size_t count;
    bool closed;
} CaromContour;

/* One point of a cross-section. */
typedef struct {
    double offset; /* To the right of the outline: outwards, if it is closed. */
    double z;
    double tilt; /* Of the normal: 1 faces right, 0 up and -1 left. */
} CaromProfilePoint;

CaromMesh carom_mesh_new(void);
void carom_mesh_empty(CaromMesh *mesh);
void carom_mesh_free(CaromMesh *mesh);

/* Where a point of the contour lies when its edges move `offset` to the right. */
CaromVec carom_contour_offset(CaromContour contour, size_t index, double offset);

void carom_mesh_add_sweep(CaromMesh *mesh, CaromContour contour, const CaromProfilePoint *profile,
                          size_t count, CaromMaterial material);

/* A level face inside an odd number of the contours. */
void carom_mesh_add_face(CaromMesh *mesh, const CaromContour *contours, size_t count, double z,
                         CaromMaterial material);

/* The same for one convex contour, with fewer triangles. */
void carom_mesh_add_convex_face(CaromMesh *mesh, CaromContour contour, double z,
                                CaromMaterial material);

/* One for each edge, or one for a single point. */
void carom_mesh_add_shadow_casters(CaromMesh *mesh, CaromContour contour, double radius,
                                   double height);

#endif
