/* Convex shapes, and the pairs of them whose gap must stay open. */
#ifndef CORE_GEOMETRY_CONVEX_H
#define CORE_GEOMETRY_CONVEX_H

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

/* Writes the vertices of `shape` at `pose`, as seen from `frame`. */
static inline void core_convex_transform(const CoreConvex *shape, const CorePose *pose,
                                         const CorePose *frame, CaromVec *points)
{
    CoreRotation turn = core_relative_rotation(frame->rotation, pose->rotation);
    CaromVec origin = core_to_local(frame, pose->position);
    for (uint32_t i = 0; i < shape->count; i++)
        points[i] = vec_add(origin, core_rotate(turn, shape->vertices[i].point));
}

static inline double core_face_separation(const CoreVertex *face, const CaromVec *points,
                                          uint32_t count)
{
    double least = CORE_NEVER;
    for (uint32_t i = 0; i < count; i++)
        least = core_min(least, vec_dot(face->normal, points[i]));
    return least - vec_dot(face->normal, face->point);
}

/* The face of `shape` that the points, in its frame, are farthest outside. */
static inline CoreFace core_best_face(const CoreConvex *shape, const CaromVec *points,
                                      uint32_t count)
{
    CoreFace best = {-CORE_NEVER, 0};
    for (uint32_t face = 0; face < shape->count; face++) {
        double separation = core_face_separation(&shape->vertices[face], points, count);
        best.face = separation > best.separation ? face : best.face;
        best.separation = core_max(separation, best.separation);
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
    CoreFace best = core_best_face(shape, &point, 1);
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
