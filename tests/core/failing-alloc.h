/* Makes one of the engine's allocations fail. */
#ifndef TESTS_CORE_FAILING_ALLOC_H
#define TESTS_CORE_FAILING_ALLOC_H

/* Counts allocations down; the one that finds it at 1 fails. */
extern unsigned allocations_until_failure;

/* Only one allocation fails, so a second try must get past it. */
#define retried(call) ((call) == CAROM_OK ? CAROM_OK : (call))

#endif
