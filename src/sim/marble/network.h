/* A small neural network that steers by its velocity, the ground near it and the goal's bearing. */
#ifndef SIM_MARBLE_NETWORK_H
#define SIM_MARBLE_NETWORK_H

#include "sim/marble/drive.h"

enum {
    NETWORK_MOTION_INPUTS = 7, /* a constant, velocity, two of distance, and the slope underfoot */
    NETWORK_RINGS = 3,
    NETWORK_BEARINGS = 7,
    NETWORK_INPUTS = NETWORK_MOTION_INPUTS + NETWORK_RINGS * NETWORK_BEARINGS,
    NETWORK_HIDDEN = 12,
    NETWORK_OUTPUT_INPUTS = NETWORK_HIDDEN + NETWORK_MOTION_INPUTS,
    NETWORK_WEIGHTS = NETWORK_INPUTS * NETWORK_HIDDEN + 2 * NETWORK_OUTPUT_INPUTS,
};

/* For each input, its weight in each hidden unit; then the weights of each of the two outputs. */
struct marble_network {
    double weights[NETWORK_WEIGHTS];
};

/* Compiled from data/network/driver.txt. */
extern const struct marble_network marble_built_in_network;

/* The network must outlive the controller. */
struct marble_controller marble_network_controller(const struct marble_network *network);

#endif
