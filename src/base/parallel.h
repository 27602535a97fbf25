/* Sharing independent jobs among the processors. */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include <stddef.h>

/* At least 1. */
int parallel_processors(void);

/*
 * Calls `job` once for each index below `count`, in any order, on up to `threads` threads, and
 * returns when all are done. Signals go to the caller's thread only.
 */
void parallel_for(size_t count, int threads, void (*job)(void *context, size_t index),
                  void *context);

#endif
