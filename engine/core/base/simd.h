/* Picks, at run time, one of the tables of inner loops that are compiled for each instruction
 * set. */
#ifndef CORE_BASE_SIMD_H
#define CORE_BASE_SIMD_H

#ifdef __x86_64__
#define CORE_SIMD_DISPATCH(world, table)                                                           \
    ((world)->fast_paths.widest_simd && __builtin_cpu_supports("avx2") ? &table##_avx2             \
                                                                       : &table##_portable)
#else
#define CORE_SIMD_DISPATCH(world, table) (&table##_portable)
#endif

#endif
