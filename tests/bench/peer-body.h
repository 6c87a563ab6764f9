/* A body as the peers need it: its mass, and a polygon in convex parts. */
#ifndef CAROM_BENCH_PEER_BODY_H
#define CAROM_BENCH_PEER_BODY_H

#include "carom.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Box2D's limit. */
#define PEER_MAX_PART_POINTS 8
#define PEER_MAX_PARTS 8

/* Counter-clockwise, about the centre of mass. */
typedef struct {
    CaromVec points[PEER_MAX_PART_POINTS];
    int count;
} PeerPart;

typedef struct {
    double mass, inertia;
    PeerPart parts[PEER_MAX_PARTS]; /* The ones that Carom itself uses. A disc has none. */
    int part_count;
} PeerBody;

PeerBody peer_body_describe(const CaromObjectDef *def);

/* These end the program for what the peers would silently simulate as something else. */
void peer_check_object(const CaromObjectDef *def);
void peer_check_joint(const CaromJointDef *def);

#ifdef __cplusplus
}
#endif

#endif
