#include "base/rng.h"

#include <assert.h>

struct rng rng_seeded(uint64_t seed)
{
    return (struct rng){seed};
}

/* Steele, Lea and Flood, "Fast splittable pseudorandom number generators", 2014. */
uint64_t rng_next(struct rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = rng->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

int rng_below(struct rng *rng, int bound)
{
    assert(bound > 0);
    return (int)(((rng_next(rng) >> 32) * (uint64_t)bound) >> 32);
}

bool rng_chance(struct rng *rng, int times, int out_of)
{
    return rng_below(rng, out_of) < times;
}

double rng_between(struct rng *rng, double low, double high)
{
    return low + (high - low) * ((double)(rng_next(rng) >> 11) * 0x1p-53);
}
