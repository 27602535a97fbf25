/*
 * Evolving a network on generated courses, by an evolution strategy with mirrored samples. The
 * result depends on the seed and the number of generations, and not on the machine or its cores.
 */
#ifndef SIM_MARBLE_TRAINING_H
#define SIM_MARBLE_TRAINING_H

#include <stdint.h>

#include "sim/marble/network.h"

/* The results of one generation's runs, which are made by perturbed copies of the network. */
struct marble_generation {
    double arrived; /* the share that did */
    double time;    /* the mean of those, over the least time on level ground; NaN if none */
};

struct marble_training;

/* Its courses have seeds of 2^63 and more, so any course with a smaller seed is new to it. */
struct marble_training *marble_training_new(uint64_t seed, int generations);
void marble_training_free(struct marble_training *training);

/* One generation, on this many threads. */
struct marble_generation marble_training_step(struct marble_training *training, int threads);

const struct marble_network *marble_training_network(const struct marble_training *training);

#endif
