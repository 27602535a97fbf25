/* Does one piece of work at a time on another thread, so that a scene can go on taking keys. */
#ifndef ENGINE_WORKER_H
#define ENGINE_WORKER_H

#include <stdbool.h>

struct worker;

struct worker *worker_new(void);

/* The worker must be idle. `data` is the work's alone until worker_collect() returns true. */
void worker_start(struct worker *worker, void (*work)(void *data), void *data);

/* From worker_start() until worker_collect() returns true. */
bool worker_is_busy(const struct worker *worker);

/* Can be read when the work has ended; or -1. */
int worker_descriptor(const struct worker *worker);

/* Waits at most so long for the work to end, and returns whether it has. */
bool worker_collect(struct worker *worker, int timeout_ms);

/* Asks the work to end early; see base/cancel.h. It must still be collected. */
void worker_cancel(struct worker *worker);
bool worker_was_cancelled(const struct worker *worker);

/*
 * Cancels any work and frees the worker. `clean_up` is called once no work is running: before this
 * returns, or if the work is slow to end, later and on its thread.
 */
void worker_free(struct worker *worker, void (*clean_up)(void *data), void *data);

#endif
