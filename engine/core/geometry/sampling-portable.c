/* The sampler for any processor. */
#include "base/float-lanes-portable.h"

#include "geometry/sampling-loops.h"

const CoreSampler core_sampler_portable = {sample};
