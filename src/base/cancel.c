#include "base/cancel.h"

#include <stddef.h>

static _Thread_local const atomic_bool *watched;

bool cancel_is_requested(void)
{
    return watched != NULL && atomic_load_explicit(watched, memory_order_relaxed);
}

void cancel_watch(const atomic_bool *flag)
{
    watched = flag;
}
