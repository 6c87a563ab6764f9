/* Single-precision vectors, for the solvers of piles and heaps. */
#ifndef CORE_BASE_FLOATS_H
#define CORE_BASE_FLOATS_H

enum {
    CORE_FLOAT_LANES = 8,
    /* The first entries of each body array are all the ground. With only one, each block of lanes
     * would wait for the previous block's store. */
    CORE_GROUNDS = 8,
};

typedef float CoreFloats[CORE_FLOAT_LANES];

typedef float CoreQuad __attribute__((vector_size(4 * sizeof(float))));

typedef struct {
    float x, y;
} CoreFloatPair;

static inline unsigned core_lane_index(unsigned body)
{
    return body + CORE_GROUNDS;
}

/* Two floats hold a coordinate about as well as a double. */
static inline CoreQuad core_split_position(double x, double y)
{
    return (CoreQuad){(float)x, (float)y, (float)(x - (float)x), (float)(y - (float)y)};
}

#endif
