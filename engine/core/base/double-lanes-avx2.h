/* Four doubles at a time, for x86 processors with AVX2. */
#ifndef CORE_BASE_DOUBLE_LANES_AVX2_H
#define CORE_BASE_DOUBLE_LANES_AVX2_H

#include <immintrin.h>

#define LANES_FUNCTION static inline __attribute__((always_inline, target("avx2")))

LANES_FUNCTION __m256d lanes_min(__m256d a, __m256d b)
{
    return _mm256_min_pd(a, b);
}

LANES_FUNCTION __m256d lanes_max(__m256d a, __m256d b)
{
    return _mm256_max_pd(a, b);
}

LANES_FUNCTION __m256d lanes_sqrt(__m256d a)
{
    return _mm256_sqrt_pd(a);
}

#endif
