/* The numbers that shape the physics. docs/physics.md explains the mechanisms that use them.
 * Lengths are shares of r, the size of the smaller body of a pair; g is the size of gravity. */
#ifndef CORE_BASE_CONSTANTS_H
#define CORE_BASE_CONSTANTS_H

/* Table friction is a coefficient, so it needs a weight to act on. */
#define CORE_TABLE_GRAVITY 9.81

/* A scene without gravity may have no time scale of its own, so the tick has a ceiling. */
#define CORE_MAX_TICK (1.0 / 120)
/* The tick as a share of sqrt(r/g) and of 1/drag. At twice this, heavy bodies rebound off piles. */
#define CORE_TICK_SHARE 0.05

/* An approach is slow, and does not bounce off a persistent contact, if gravity could cause it in
 * this many ticks... */
#define CORE_SLOW_TICKS 4.0
/* ...or if it covers no more than this in one. */
#define CORE_SLOW_TRAVEL 0.01

/* Overlap that the solver leaves alone, so that resting contacts stay closed. */
#define CORE_SLOP 0.002
/* Overlap beyond this must be pushed out, so the pair is a persistent contact whatever its
 * speed. */
#define CORE_DEEP_OVERLAP (2 * CORE_SLOP)
/* How much deeper a persistent contact may get within one tick before an event stops it. */
#define CORE_SKIN 0.01
/* A persistent contact that opens wider than this goes back to exact events. */
#define CORE_BREAK_GAP 0.02
/* In the heap solver a row costs far less than an event, so it keeps wider ones. */
#define CORE_HEAP_BREAK_GAP 0.15
/* Past this overlap the skin shrinks to CORE_MIN_SKIN; otherwise deep piles ratchet ever deeper. */
#define CORE_MAX_DEPTH 0.04
#define CORE_MIN_SKIN 1e-6
/* The most that a body shrinks to clear the seams in a floor: enough for any resting overlap. */
#define CORE_MAX_SEAM_MARGIN 0.1

/* A normal that turns further than this cosine has jumped to another face of a polygon. */
#define CORE_SAME_FACE 0.7
/* A disc that fits its ring exactly gets this much room, to have a normal at all. */
#define CORE_MIN_INNER_RADIUS 1e-4

/* Points closer than this coincide: it is far below any size, and its square could underflow. */
#define CORE_COINCIDENT 1e-60

/* The relative rounding error of speeds. A slower approach is ignored. */
#define CORE_SPEED_NOISE 1e-14
/* A body that covers less than this in a tick is stopped. Decay would otherwise end in
 * denormals. */
#define CORE_STILL_TRAVEL 1e-20

/* A body counts as still below this share of sqrt(g r), and an island sleeps after so many still
 * ticks. */
#define CORE_SLEEP_SPEED 0.005
#define CORE_SLEEP_TICKS 100
/* Its forces must balance too: to this share of gravity, plus this many times what the solver's
 * last sweep changed. */
#define CORE_BALANCE 1e-10
#define CORE_RESIDUAL_FACTOR 32.0

#endif
