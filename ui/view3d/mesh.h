/* Triangles for shapes that rise from an outline, and the shadows that they cast. */
#ifndef CAROM_MESH_H
#define CAROM_MESH_H

#include "gpu-records.h"
#include "vec3.h"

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

extern const CaromMaterial carom_material_brass, carom_material_steel;

/* In a colour that the user chose, unless that is CAROM_COLOR_AUTO. */
CaromMaterial carom_material_paint(CaromMaterial material, uint32_t color);

/* No point repeats the one before it, and a closed outline runs counter-clockwise. */
typedef struct {
    const CaromVec *points;
    size_t count;
    bool closed;
} CaromContour;

/* An outline is an array of CaromVec. */
GArray *carom_outline_new(void);
GArray *carom_outline_new_circle(CaromVec centre, double radius);
void carom_outline_add_arc(GArray *points, CaromVec centre, double radius, double from, double step,
                           int count);

static inline CaromContour carom_contour_of(const GArray *outline, bool closed)
{
    return (CaromContour){&g_array_index(outline, CaromVec, 0), outline->len, closed};
}

/* One point of a cross-section. */
typedef struct {
    double offset; /* To the right of the outline: outwards, if it is closed. */
    double z;
    double tilt; /* Of the normal: 1 faces right, 0 up and -1 left. */
} CaromProfilePoint;

CaromMesh carom_mesh_new(void);
void carom_mesh_empty(CaromMesh *mesh);
void carom_mesh_free(CaromMesh *mesh);

void carom_mesh_add_sweep(CaromMesh *mesh, CaromContour contour, const CaromProfilePoint *profile,
                          size_t count, CaromMaterial material);

/* A level face inside an odd number of the contours. */
void carom_mesh_add_face(CaromMesh *mesh, const CaromContour *contours, size_t count, double z,
                         CaromMaterial material);

/* The same for one convex contour, with fewer triangles. */
void carom_mesh_add_convex_face(CaromMesh *mesh, CaromContour contour, double z,
                                CaromMaterial material);

/* A closed contour that rises from the table. It casts no shadow by itself. */
void carom_mesh_add_prism(CaromMesh *mesh, CaromContour contour, bool convex, double height,
                          double bevel, CaromMaterial material);

/* An upright cylinder with its shadow. */
void carom_mesh_add_peg(CaromMesh *mesh, CaromVec centre, double radius, double height,
                        CaromMaterial material);

/* Round, through two or more points, and with open ends. */
void carom_mesh_add_tube(CaromMesh *mesh, const CaromVec3 *points, size_t count, double radius,
                         CaromMaterial material);

/* A tube with its shadow. */
void carom_mesh_add_wire(CaromMesh *mesh, const CaromVec3 *points, size_t count, double radius,
                         CaromMaterial material);

/* One for each edge, or one for a single point. */
void carom_mesh_add_shadow_casters(CaromMesh *mesh, CaromContour contour, double radius,
                                   double height);

#endif
