/* Prediction's inner loops for x86 processors with AVX2. */
#include "predict/filter.h"

#ifdef __x86_64__

#include "base/double-lanes-avx2.h"

#define FILTER_FUNCTION LANES_FUNCTION

enum { LANES = 4 };

typedef double Lanes __attribute__((vector_size(LANES * sizeof(double))));
typedef int64_t Mask __attribute__((vector_size(sizeof(Lanes))));

FILTER_FUNCTION Lanes lanes_all(double value)
{
    return _mm256_set1_pd(value);
}

FILTER_FUNCTION Lanes lanes_count_up(void)
{
    return (Lanes){0, 1, 2, 3};
}

FILTER_FUNCTION Lanes lanes_choose(Mask mask, Lanes a, Lanes otherwise)
{
    return _mm256_blendv_pd(otherwise, a, (Lanes)mask);
}

FILTER_FUNCTION uint32_t lanes_bits(Mask mask)
{
    return _mm256_movemask_pd((Lanes)mask);
}

/* The least of the lanes, in every lane. */
FILTER_FUNCTION Lanes lanes_reduce_min(Lanes a)
{
    enum { SWAP_HALVES = 0x01, SWAP_NEIGHBOURS = 0x05 };
    a = lanes_min(a, _mm256_permute2f128_pd(a, a, SWAP_HALVES));
    return lanes_min(a, _mm256_permute_pd(a, SWAP_NEIGHBOURS));
}

/* Two adjacent fields of the records at `indices`. */
FILTER_FUNCTION void lanes_gather(const double *field, size_t record_size, const uint32_t *indices,
                                  Lanes *first, Lanes *second)
{
    size_t step = record_size / sizeof *field;
    Lanes even = _mm256_loadu2_m128d(field + indices[2] * step, field + indices[0] * step);
    Lanes odd = _mm256_loadu2_m128d(field + indices[3] * step, field + indices[1] * step);
    *first = _mm256_unpacklo_pd(even, odd);
    *second = _mm256_unpackhi_pd(even, odd);
}

#include "predict/filter-loops.h"

const CoreFilter core_filter_avx2 = {nearest_of, candidates_of, closing_of};

#endif
