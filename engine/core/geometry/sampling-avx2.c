/* The sampler for x86 processors with AVX2. */
#include "geometry/sampling.h"

#ifdef __x86_64__

#include "base/float-lanes-avx2.h"

#include "geometry/sampling-loops.h"

const CoreSampler core_sampler_avx2 = {sample};

#endif
