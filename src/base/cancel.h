/* Lets long work find out that nobody wants its result any more. */
#ifndef BASE_CANCEL_H
#define BASE_CANCEL_H

#include <stdatomic.h>
#include <stdbool.h>

/*
 * Cheap enough to call every few microseconds. Once it is true, the work may return any result that
 * can be safely freed; it will not be used.
 */
bool cancel_is_requested(void);

/* From now on, this thread's work is cancelled when `*flag` is set. Null means never. */
void cancel_watch(const atomic_bool *flag);

#endif
