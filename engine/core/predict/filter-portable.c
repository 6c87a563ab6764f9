/* Prediction's inner loops for any processor. Most have vectors of two lanes. */
#include "predict/filter.h"

#define FILTER_FUNCTION static inline __attribute__((always_inline))

enum { LANES = 2 };

typedef double Lanes __attribute__((vector_size(LANES * sizeof(double))));
typedef int64_t Mask __attribute__((vector_size(sizeof(Lanes))));

FILTER_FUNCTION Lanes lanes_all(double value)
{
    return (Lanes){value, value};
}

FILTER_FUNCTION Lanes lanes_count_up(void)
{
    return (Lanes){0, 1};
}

FILTER_FUNCTION Lanes lanes_choose(Mask mask, Lanes a, Lanes otherwise)
{
    return (Lanes)((mask & (Mask)a) | (~mask & (Mask)otherwise));
}

FILTER_FUNCTION Lanes lanes_min(Lanes a, Lanes b)
{
    return lanes_choose(a < b, a, b);
}

FILTER_FUNCTION Lanes lanes_max(Lanes a, Lanes b)
{
    return lanes_choose(a > b, a, b);
}

FILTER_FUNCTION Lanes lanes_sqrt(Lanes a)
{
    return (Lanes){sqrt(a[0]), sqrt(a[1])};
}

FILTER_FUNCTION uint32_t lanes_bits(Mask mask)
{
    return (mask[0] & 1) | (mask[1] & 2);
}

FILTER_FUNCTION Lanes lanes_reduce_min(Lanes a)
{
    return lanes_all(core_min(a[0], a[1]));
}

FILTER_FUNCTION void lanes_gather(const double *field, size_t record_size, const uint32_t *indices,
                                  Lanes *first, Lanes *second)
{
    size_t step = record_size / sizeof *field;
    const double *a = field + indices[0] * step, *b = field + indices[1] * step;
    *first = (Lanes){a[0], b[0]};
    *second = (Lanes){a[1], b[1]};
}

#include "predict/filter-loops.h"

const CoreFilter core_filter_portable = {nearest_of, candidates_of, closing_of};
