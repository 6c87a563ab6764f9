/* Eight floats at a time, for x86 processors with AVX2. */
#ifndef CORE_BASE_FLOAT_LANES_AVX2_H
#define CORE_BASE_FLOAT_LANES_AVX2_H

#include "base/floats.h"

#include <immintrin.h>
#include <stdint.h>

#define LANES_FUNCTION static inline __attribute__((always_inline, target("avx2")))

enum { WIDTH = 8, HALF = WIDTH / 2 };

typedef float Lanes __attribute__((vector_size(WIDTH * sizeof(float))));
typedef int32_t Mask __attribute__((vector_size(sizeof(Lanes))));

LANES_FUNCTION Lanes lanes_min(Lanes a, Lanes b)
{
    return _mm256_min_ps(a, b);
}

LANES_FUNCTION Lanes lanes_max(Lanes a, Lanes b)
{
    return _mm256_max_ps(a, b);
}

LANES_FUNCTION Lanes lanes_sqrt(Lanes a)
{
    return _mm256_sqrt_ps(a);
}

LANES_FUNCTION uint32_t lanes_bits(Mask mask)
{
    return _mm256_movemask_ps((Lanes)mask);
}

/* Of eight floats in `vectors`, those that follow the ones in vector `index`. The last has none. */
LANES_FUNCTION Lanes lanes_next(const Lanes *vectors, int index)
{
    return _mm256_permutevar8x32_ps(vectors[index], _mm256_setr_epi32(1, 2, 3, 4, 5, 6, 7, 7));
}

/* Within each half. */
LANES_FUNCTION void transpose(Lanes *four)
{
    Lanes low_01 = _mm256_unpacklo_ps(four[0], four[1]),
          low_23 = _mm256_unpacklo_ps(four[2], four[3]);
    Lanes high_01 = _mm256_unpackhi_ps(four[0], four[1]);
    Lanes high_23 = _mm256_unpackhi_ps(four[2], four[3]);
    four[0] = _mm256_shuffle_ps(low_01, low_23, _MM_SHUFFLE(1, 0, 1, 0));
    four[1] = _mm256_shuffle_ps(low_01, low_23, _MM_SHUFFLE(3, 2, 3, 2));
    four[2] = _mm256_shuffle_ps(high_01, high_23, _MM_SHUFFLE(1, 0, 1, 0));
    four[3] = _mm256_shuffle_ps(high_01, high_23, _MM_SHUFFLE(3, 2, 3, 2));
}

LANES_FUNCTION void lanes_gather(const CoreQuad *from, const uint32_t *indices, Lanes *four)
{
    for (int i = 0; i < HALF; i++)
        four[i] = _mm256_set_m128(from[indices[i + HALF]], from[indices[i]]);
    transpose(four);
}

LANES_FUNCTION void lanes_scatter(CoreQuad *to, const uint32_t *indices, Lanes *four)
{
    transpose(four);
    for (int i = 0; i < HALF; i++) {
        to[indices[i]] = _mm256_castps256_ps128(four[i]);
        to[indices[i + HALF]] = _mm256_extractf128_ps(four[i], 1);
    }
}

LANES_FUNCTION __m128 load_two(const CoreFloatPair *from, const uint32_t *indices)
{
    __m128 low = _mm_castsi128_ps(_mm_loadl_epi64((const __m128i *)&from[indices[0]]));
    return _mm_loadh_pi(low, (const __m64 *)&from[indices[1]]);
}

LANES_FUNCTION void store_two(CoreFloatPair *to, const uint32_t *indices, __m128 two)
{
    _mm_storel_pi((__m64 *)&to[indices[0]], two);
    _mm_storeh_pi((__m64 *)&to[indices[1]], two);
}

LANES_FUNCTION void lanes_gather_pairs(const CoreFloatPair *from, const uint32_t *indices,
                                       Lanes *two)
{
    Lanes first = _mm256_set_m128(load_two(from, indices + HALF), load_two(from, indices));
    Lanes second = _mm256_set_m128(load_two(from, indices + HALF + 2), load_two(from, indices + 2));
    two[0] = _mm256_shuffle_ps(first, second, _MM_SHUFFLE(2, 0, 2, 0));
    two[1] = _mm256_shuffle_ps(first, second, _MM_SHUFFLE(3, 1, 3, 1));
}

LANES_FUNCTION void lanes_scatter_pairs(CoreFloatPair *to, const uint32_t *indices,
                                        const Lanes *two)
{
    Lanes first = _mm256_unpacklo_ps(two[0], two[1]), second = _mm256_unpackhi_ps(two[0], two[1]);
    store_two(to, indices, _mm256_castps256_ps128(first));
    store_two(to, indices + 2, _mm256_castps256_ps128(second));
    store_two(to, indices + HALF, _mm256_extractf128_ps(first, 1));
    store_two(to, indices + HALF + 2, _mm256_extractf128_ps(second, 1));
}

#endif
