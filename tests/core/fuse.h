/* Makes one of the engine's allocations fail. */
#ifndef FUSE_H
#define FUSE_H

/* Counts allocations down; the one that finds it at 1 fails. */
extern unsigned fuse;

/* Only one allocation fails, so a second try must get past it. */
#define retried(call) ((call) == CAROM_OK ? CAROM_OK : (call))

#endif
