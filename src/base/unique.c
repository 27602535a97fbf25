#include "base/unique.h"

#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

#include "base/hash.h"

uint64_t unique_id(void)
{
    static atomic_uint calls;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t instant = hash_integer(hash_integer(HASH_START, now.tv_sec), now.tv_nsec);
    return hash_integer(hash_integer(instant, getpid()), calls++);
}

uint64_t unique_seed(void)
{
    return 1 + unique_id() % 999999999;
}
