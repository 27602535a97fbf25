/* A trained network as text: "cellcade-network 1", a line "weight W" for each weight, and "end". */
#ifndef FORMATS_MARBLE_NETWORK_H
#define FORMATS_MARBLE_NETWORK_H

#include <stdint.h>
#include <stdio.h>

#include "base/input.h"
#include "sim/marble/network.h"

bool marble_network_read(struct marble_network *network, const struct input *input,
                         struct error *err);

/* The seed and the generations, done and planned, go in a comment. */
void marble_network_write(const struct marble_network *network, uint64_t seed, int done,
                          int planned, FILE *out);

#endif
