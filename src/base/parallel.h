/* Sharing independent jobs among the processors. */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

/*
 * Starts a thread that leaves signals to the caller's, except those of its own faults: if one of
 * those were blocked, the program would die without restoring the terminal.
 */
bool parallel_start_thread(pthread_t *thread, size_t stack_bytes, void *(*run)(void *data),
                           void *data);

/* At least 1. */
int parallel_processors(void);

/*
 * Calls `job` once for each index below `count`, in any order, on up to `threads` threads, and
 * returns when all are done.
 */
void parallel_for(size_t count, int threads, void (*job)(void *context, size_t index),
                  void *context);

#endif
