/* Seeded random numbers (SplitMix64). Recordings depend on the exact sequence. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdbool.h>
#include <stdint.h>

struct rng {
    uint64_t state;
};

struct rng rng_seeded(uint64_t seed);
uint64_t rng_next(struct rng *rng);

/* A whole number from 0 to bound - 1; `bound` is positive. */
int rng_below(struct rng *rng, int bound);

/* True `times` in `out_of`. */
bool rng_chance(struct rng *rng, int times, int out_of);

/* Uniform in [low, high). */
double rng_between(struct rng *rng, double low, double high);

#endif
