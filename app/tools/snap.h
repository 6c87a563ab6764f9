/* Snaps a point to what is near it. Holding Ctrl suspends that; Shift forces the angle. A point
 * that snaps to nothing is rounded to the pixel, so that it too is a short decimal. */
#ifndef CAROM_SNAP_H
#define CAROM_SNAP_H

#include "tool.h"

#define CAROM_SNAP_EDGE_PIXELS 6.0

/* Weakest first. */
typedef enum {
    CAROM_SNAP_NONE,
    CAROM_SNAP_GRID,
    CAROM_SNAP_ANGLE,
    CAROM_SNAP_TOUCH,
    CAROM_SNAP_CENTRE,
    CAROM_SNAP_VERTEX,
} CaromSnapKind;

typedef struct {
    CaromVec position;
    double radius;         /* Of a circle that may touch things; 0 for a bare point. */
    bool is_body;          /* A body never snaps onto a vertex or into a solid. */
    const CaromVec *from;  /* Where the line to it starts, for angles; or NULL. */
    const CaromVec *extra; /* Vertices that are not in the scene yet. */
    size_t extra_count;
    bool skip_selection; /* It is part of what is being dragged. */
    bool skip_edges;     /* It does not snap to touching. */
} CaromSnapRequest;

typedef struct {
    CaromSnapKind kind;
    CaromVec position;
    bool on_grid_x, on_grid_y;
    bool on_ray; /* From `from`. */
    CaromVec from;
    CaromVec contacts[2];
    size_t contact_count;
} CaromSnap;

/* These take the modifiers and the pixel size from the context's pointer. */

/* Those in force: none while snapping is off or suspended. */
CaromSnapOptions carom_snap_get_options(const CaromToolContext *context);

CaromSnap carom_snap_find(const CaromToolContext *context, const CaromSnapRequest *request);
CaromSnap carom_snap_point(const CaromToolContext *context, CaromVec position);

/* The position for a shape whose corners snap too, so that it lands on things. */
CaromSnap carom_snap_corners(const CaromToolContext *context, const CaromSnapRequest *request,
                             CaromShape shape);

/* The radius, near the request's, for a circle that stays where it is. */
double carom_snap_radius(const CaromToolContext *context, const CaromSnapRequest *request,
                         CaromSnap *snap);

/* The angle of a handle `arm` away from its pivot: a multiple of 15°, or else of 0.1°. */
double carom_snap_angle(const CaromToolContext *context, double angle, double arm, bool *snapped);

/* Marks what the point has snapped to. */
void carom_snap_draw(const CaromSnap *snap, const CaromOverlay *overlay);

#endif
