/* Convex shapes, and the pairs of them whose gap must stay open. */
#ifndef CORE_GEOMETRY_CONVEX_H
#define CORE_GEOMETRY_CONVEX_H

#include "base/xy.h"
#include "geometry/arc.h"
#include "geometry/pose.h"

enum { CORE_MAX_CONVEX_VERTICES = 64 };

typedef struct {
    CaromVec point;
    CaromVec normal; /* Outward, of the face from here to the next vertex counter-clockwise. */
} CoreVertex;

/* In its body's frame: a polygon, a segment with its two faces, or with no vertices a disc. */
typedef struct {
    const CoreVertex *vertices;
    uint32_t count;
    double radius; /* Of a disc. */
    double extent; /* Of its farthest point from the body's centre. */
} CoreConvex;

typedef enum {
    CORE_CONTACT_SOLID,  /* The two shapes may not overlap. */
    CORE_CONTACT_TETHER, /* The anchors may not part by more than `limit`: a rope, or a ring. */
    CORE_CONTACT_TRAVEL, /* The centre of a stays on the `axis` side of b's anchor. */
    CORE_CONTACT_ANGLE,  /* The gap is `scale` times the turn of a against b beyond `limit`. */
    /* A tether to the centre of an arc, and a solid against its disc: see arc-contact.h. */
    CORE_CONTACT_INSIDE_ARC,
    CORE_CONTACT_OUTSIDE_ARC,
    CORE_CONTACT_ARC_GUARD, /* A solid against one point of an arc: see core_arc_guard. */
} CoreContactKind;

/* What a contact keeps apart. It points into itself, so it may not be copied. */
typedef struct {
    CoreContactKind kind;
    CorePose poses[2];
    CoreConvex shapes[2];
    CaromVec anchors[2], axis; /* In the bodies' frames. */
    double limit, scale;
    double size;           /* Of the smaller body. */
    CoreVertex segment[2]; /* The vertices of a wall's edge. */
    /* The directions in which the wall goes on smoothly from them, or zero. */
    CaromVec continuations[2];
    /* The rest is for an arc. A corner inside one points along `axis`. */
    CoreArc arc;
    CaromVec part_centre; /* In the body's frame. */
    bool persistent;      /* Its side is known already, and its manifold ignores the ends. */
} CoreShapePair;

static inline bool core_pair_is_arc(const CoreShapePair *pair)
{
    return pair->kind >= CORE_CONTACT_INSIDE_ARC;
}

typedef struct {
    double separation;
    uint32_t face;
} CoreFace;

typedef struct {
    double distance; /* Negative inside. */
    CaromVec normal;
    const CoreVertex *corner; /* NULL if a face is nearest. */
    double to_end;            /* Along that face. */
} CoreNearestFeature;

/* A shape's vertices, two to a vector. The last is repeated to fill at least two. */
typedef struct {
    CoreXY x[CORE_MAX_CONVEX_VERTICES / 2], y[CORE_MAX_CONVEX_VERTICES / 2];
    uint32_t count;
} CorePoints;

static inline CaromVec core_point_at(const CorePoints *points, uint32_t index)
{
    return vec(((const double *)points->x)[index], ((const double *)points->y)[index]);
}

/* Writes the vertices of `shape` at `pose`, as seen from `frame`. It must have some. */
static inline void core_convex_transform(const CoreConvex *shape, const CorePose *pose,
                                         const CorePose *frame, CorePoints *points)
{
    CoreRotation turn = core_relative_rotation(frame->rotation, pose->rotation);
    CaromVec origin = core_to_local(frame, pose->position);
    uint32_t last = shape->count - 1;
    points->count = shape->count;
    for (uint32_t i = 0; i < 4 || i <= last; i += 2) {
        CaromVec a = shape->vertices[i < last ? i : last].point,
                 b = shape->vertices[i + 1 < last ? i + 1 : last].point;
        CoreXY x = {a.x, b.x}, y = {a.y, b.y};
        points->x[i / 2] = origin.x + (turn.cos * x - turn.sin * y);
        points->y[i / 2] = origin.y + (turn.sin * x + turn.cos * y);
    }
}

static inline double core_face_separation(const CoreVertex *face, const CorePoints *points)
{
    CaromVec normal = face->normal;
    CoreXY least = core_xy_min(normal.x * points->x[0] + normal.y * points->y[0],
                               normal.x * points->x[1] + normal.y * points->y[1]);
    for (uint32_t i = 2; 2 * i < points->count; i++)
        least = core_xy_min(least, normal.x * points->x[i] + normal.y * points->y[i]);
    return core_min(least[0], least[1]) - vec_dot(normal, face->point);
}

static inline void core_offer_face(CoreFace *best, uint32_t face, double separation)
{
    best->face = separation > best->separation ? face : best->face;
    best->separation = core_max(separation, best->separation);
}

/* The face of `shape` that the points, in its frame, are farthest outside. */
static inline CoreFace core_best_face(const CoreConvex *shape, const CorePoints *points)
{
    CoreFace best = {-CORE_NEVER, 0};
    for (uint32_t face = 0; face < shape->count; face++)
        core_offer_face(&best, face, core_face_separation(&shape->vertices[face], points));
    return best;
}

/* The same for one point. */
static inline CoreFace core_face_towards(const CoreConvex *shape, CaromVec point)
{
    CoreFace best = {-CORE_NEVER, 0};
    for (uint32_t face = 0; face < shape->count; face++) {
        const CoreVertex *vertex = &shape->vertices[face];
        core_offer_face(&best, face,
                        vec_dot(vertex->normal, point) - vec_dot(vertex->normal, vertex->point));
    }
    return best;
}

static inline uint32_t core_next_vertex(const CoreConvex *shape, uint32_t vertex)
{
    return vertex + 1 < shape->count ? vertex + 1 : 0;
}

/* For a point in the frame of a shape that has vertices. */
static inline CoreNearestFeature core_nearest_feature(const CoreConvex *shape, CaromVec point)
{
    CoreFace best = core_face_towards(shape, point);
    const CoreVertex *from = &shape->vertices[best.face];
    const CoreVertex *to = &shape->vertices[core_next_vertex(shape, best.face)];
    CaromVec along = vec_perp(from->normal);
    double past_start = vec_dot(vec_sub(point, from->point), along),
           before_end = vec_dot(vec_sub(to->point, point), along);
    const CoreVertex *corner = past_start < 0 ? from : before_end < 0 ? to : NULL;
    CaromVec offset = corner ? vec_sub(point, corner->point) : vec(0, 0);
    double distance = vec_length(offset);
    if (best.separation < 0 || distance == 0)
        return (CoreNearestFeature){best.separation, from->normal, NULL,
                                    core_min(past_start, before_end)};
    return (CoreNearestFeature){distance, vec_scale(offset, 1 / distance), corner, 0};
}

#endif
