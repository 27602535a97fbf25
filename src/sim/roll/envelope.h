/* The lowest curve that keeps a given distance from a terrain of points. */
#ifndef SIM_ROLL_ENVELOPE_H
#define SIM_ROLL_ENVELOPE_H

#include <stddef.h>

#include "sim/roll/piece.h"
#include "sim/roll/terrain.h"

/*
 * Returns `*count` pieces from left to right, for free(), and after them an empty piece that
 * starts where the last one ends. The curve goes half way round each end of the terrain.
 */
struct roll_piece *envelope_of(const struct roll_terrain *terrain, double radius, size_t *count);

#endif
