/* The operations on four doubles that C's vectors lack, for x86 processors with AVX2. */
#ifndef CORE_SOLVER_LANES_AVX2_H
#define CORE_SOLVER_LANES_AVX2_H

#include "base/double-lanes-avx2.h"
#include "base/scalar.h"
#include "state/solver-data.h"

LANES_FUNCTION void lanes_transpose(CoreLanes *a, CoreLanes *b, CoreLanes *c, CoreLanes *d)
{
    enum { LOW_HALVES = 0x20, HIGH_HALVES = 0x31 };
    __m256d even_ab = _mm256_unpacklo_pd(*a, *b), odd_ab = _mm256_unpackhi_pd(*a, *b);
    __m256d even_cd = _mm256_unpacklo_pd(*c, *d), odd_cd = _mm256_unpackhi_pd(*c, *d);
    *a = _mm256_permute2f128_pd(even_ab, even_cd, LOW_HALVES);
    *b = _mm256_permute2f128_pd(odd_ab, odd_cd, LOW_HALVES);
    *c = _mm256_permute2f128_pd(even_ab, even_cd, HIGH_HALVES);
    *d = _mm256_permute2f128_pd(odd_ab, odd_cd, HIGH_HALVES);
}

#include "solver/lanes.h"

#endif
