/* Random boards. */
#ifndef MODES_BOARD_GENERATE_H
#define MODES_BOARD_GENERATE_H

#include <stdint.h>

#include "base/error.h"
#include "base/input.h"
#include "base/vec2.h"

/*
 * The file of a board with that many rooms, laid out as the maze of the same size and seed. Holes
 * lie in its dead ends and outside its bends, and never across the middle of a way through.
 * People share seeds, so a seed must give the same board in every release.
 */
bool board_generate(struct input *file, struct point rooms, uint64_t seed, bool loops,
                    struct error *err);

#endif
